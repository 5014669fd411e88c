package board

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// The names that a legend gives to the parts of a search.
const FrontierName, VisitedName = "Frontier", "Visited"

// Search is the course of a search. Its frontier starts with From, at no cost.
type Search struct {
	From, To hex.Coord
	Visits   []Visit
}

// Visit takes a hex from the frontier.
type Visit struct {
	Hex hex.Coord
	// Reached is the neighbours that join the frontier, or that are found to cost less.
	Reached []Reached
	// bound is the tolls by which the hex was chosen.
	bound int
}

// Reached is a hex of the frontier. A Cost that may not be told is negative.
type Reached struct {
	Hex  hex.Coord
	Cost float64
}

// Len returns the number of visits, which is 0 if there is no search.
func (s *Search) Len() int {
	if s == nil {
		return 0
	}
	return len(s.Visits)
}

// IsBrisk reports whether a search is too long for its single visits to be followed. Its steps then don't point
// out the latest, and don't count them, so that each changes the picture in just one small place.
func (s *Search) IsBrisk() bool { return s.Len() > 1000 }

// isOpen reports whether a search notes its visits. It stops once they are too many to be shown.
func (s *Search) isOpen() bool { return s != nil && len(s.Visits) <= hexmap.MaxSteps }

func (s *Search) visit(l lead) {
	if s.isOpen() {
		s.Visits = append(s.Visits, Visit{Hex: l.hex(), bound: l.bound})
	}
}

func (s *Search) reach(l lead, tolls int) {
	if s.isOpen() {
		last := &s.Visits[len(s.Visits)-1]
		last.Reached = append(last.Reached, Reached{l.hex(), float64(tolls) / toll})
	}
}

var algorithmNames = [...]string{hexmap.AStar: "A*", hexmap.Dijkstra: "Dijkstra", hexmap.BreadthFirst: "Breadth-first"}

// playSearch adds a step for each visit of a search, and one for its outcome. It returns the state after them.
func (t *teller) playSearch(step *hexmap.Step, s state) state {
	a, asked := s.acts[len(s.acts)-1], step.Search
	r := newRouter(a.painted.network())
	if err := cmp.Or(r.checkStops(asked.From), r.checkOnMap(asked.To)); err != nil {
		t.mistakes.Add(asked.Place.Errorf("%v", err))
		return s
	}
	s.search, s.route = &Search{From: asked.From, To: asked.To}, nil
	var way []hex.Coord
	outcome := fmt.Sprintf("no way leads from %s to %s", r.Spell(asked.From), r.Spell(asked.To))
	if r.find(*asked, s.search) {
		way = r.way()
		outcome = "the route costs " + strconv.FormatFloat(float64(r.costTo(asked.To))/toll, 'f', -1, 64)
		if asked.By == hexmap.BreadthFirst {
			outcome = "the route takes " + count(len(way)-1, "step", "steps")
		}
	}
	a.painted.affordVisits(r.visits, asked.Place)
	if s.revealed != nil {
		isSeen := way != nil && !slices.ContainsFunc(way, func(h hex.Coord) bool { return !s.revealed.Contains(h) })
		var isSure bool
		if s.search, isSure = a.painted.survey(a.painted.Hexes, s.revealed).search(asked, isSeen); !isSure {
			outcome = "the search goes on in the fog"
		}
	}
	name, pace := cmp.Or(step.Caption, algorithmNames[asked.By]), cmp.Or(step.Pace, t.m.Pace, hexmap.SearchPace)
	if s.search.Len() > 0 {
		t.add(t.show(s), s.search.steps(Step{IsVisit: true, Caption: name, Pace: pace, Place: step.Place})...)
	}
	if len(way) > 1 {
		s.route = &Track{Line: a.painted.line("route", asked.Place), Hexes: way, Straight: true, Place: asked.Place}
	}
	b := t.show(s)
	for _, track := range b.Tracks {
		track.New = false // each step of a search is one frame
	}
	caption := fmt.Sprintf("%s: %d visited; %s", name, s.search.Len(), outcome)
	t.add(b, Step{Visits: s.search.Len(), Caption: caption, Pace: max(pace, hexmap.UsualPace), Place: step.Place})
	return s
}

func count(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + several
}

// steps returns a step like the given one for each visit.
func (s *Search) steps(like Step) []Step {
	steps, met := make([]Step, len(s.Visits)), map[hex.Coord]bool{s.From: true}
	for i, v := range s.Visits {
		if steps[i] = like; !s.IsBrisk() {
			for _, r := range v.Reached {
				met[r.Hex] = true
			}
			steps[i].Caption = fmt.Sprintf("%s: %d visited, %d in the frontier", like.Caption, i+1, len(met)-i-1)
		}
		steps[i].Visits = i + 1
	}
	return steps
}

// search returns those visits that are made whatever the fog hides, and whether the outcome is sure too. It searches
// what is revealed. Unless the route is seen, it stops where a way through fog might have reached the goal.
func (s *survey) search(asked *hexmap.Search, routeIsSeen bool) (_ *Search, isSure bool) {
	known := &Search{From: asked.From, To: asked.To}
	if !s.startsAt(asked.From) {
		return known, false
	}
	s.routes().find(*asked, known)
	hopeful, least, hoped := s.opposite.routes(), math.MaxInt, new(Search)
	if hopeful.find(*asked, hoped) && !routeIsSeen {
		// As far as the best and the worst that the fog could hide give the same visits, so does the truth.
		sure := 0
		for sure < min(known.Len(), hoped.Len()) && known.Visits[sure].Hex == hoped.Visits[sure].Hex {
			sure++
		}
		for least = hopeful.costTo(asked.To); sure < known.Len() && known.Visits[sure].bound < least; {
			sure++
		}
		known.Visits = known.Visits[:sure]
	}
	// A cost is told only if no way through fog could be cheaper.
	most := 0
	for _, v := range known.Visits {
		for _, r := range v.Reached {
			most = max(most, inTolls(r.Cost))
		}
	}
	for _, r := range [...]*router{s.routes(), hopeful} {
		for _, cost := range r.spread(asked.From, max(asked.By, hexmap.Dijkstra)) {
			if cost > most {
				break
			}
		}
	}
	for _, v := range known.Visits {
		for i, r := range v.Reached {
			if hopeful.costTo(r.Hex) < s.routes().costTo(r.Hex) {
				v.Reached[i].Cost = untold
			}
		}
	}
	return known, routeIsSeen || least == math.MaxInt
}
