package board

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// toll is what a cost of 1 counts as. Whole numbers add up alike in any order.
const toll = 10_000

func inTolls(cost float64) int { return int(math.Round(cost * toll)) }

// tollOf returns what a route pays to enter a terrain of some cost. Only an impassable one has 0.
func tollOf(cost float64) int {
	if cost > 0 {
		return max(1, inTolls(cost))
	}
	return 0
}

// router finds ways.
type router struct {
	*Board
	tolls      []int // by number in Area; 0 keeps routes out
	cheapest   int
	approaches []approach
	neighbours [][6]int32
	search     int32 // tells this search's approaches from stale ones
	visits     int
	frontier   frontier
}

// approach is the best way into a hex so far.
type approach struct {
	cost   int
	search int32
	back   int8 // the direction that it came from
}

func newRouter(b *Board) *router {
	n := len(b.Hexes)
	r := &router{Board: b, tolls: make([]int, n), approaches: make([]approach, n), cheapest: math.MaxInt}
	r.neighbours = make([][6]int32, n)
	land := b.Theme.Terrains["land"].Cost
	for i, h := range b.Hexes {
		cost := land
		if h.Terrain != nil {
			cost = h.Terrain.Cost
		}
		if r.tolls[i] = tollOf(cost); r.tolls[i] > 0 {
			r.cheapest = min(r.cheapest, r.tolls[i])
		}
	}
	return r
}

func (r *router) checkOnMap(stop hex.Coord) error {
	if !r.Area.Contains(stop) {
		return fmt.Errorf("the route's hex %s is not on the map", r.Spell(stop))
	}
	return nil
}

func (r *router) checkStop(stop hex.Coord) error {
	if r.Area.Contains(stop) && r.tollAt(stop) == 0 {
		return fmt.Errorf("the route's hex %s is impassable, since its terrain costs 0; "+
			"choose another hex, or give the terrain a cost", r.Spell(stop))
	}
	return r.checkOnMap(stop)
}

func tooManyVisits() error {
	return fmt.Errorf("finding routes takes more than the limit of %d looks at a hex; "+
		"use fewer or shorter ones, or write their hexes with through", hexmap.MaxRouteVisits)
}

// route joins stops by the cheapest way.
func (r *router) route(stops []hex.Coord) ([]hex.Coord, error) {
	for _, stop := range stops {
		if err := r.checkStop(stop); err != nil {
			return nil, err
		}
	}
	way := slices.Clone(stops[:1])
	for i, to := range stops[1:] {
		leg := &hexmap.Search{From: stops[i], To: to}
		found := r.find(leg, nil)
		if r.visits > hexmap.MaxRouteVisits {
			return nil, tooManyVisits()
		} else if !found {
			return nil, fmt.Errorf("no way leads from %s to %s: "+
				"impassable terrain or the edge of the map is in between", r.Spell(leg.From), r.Spell(to))
		}
		way = append(way, r.wayTo(leg)[1:]...)
	}
	return way, nil
}

// wayTo returns the hexes of the way that has just been found.
func (r *router) wayTo(s *hexmap.Search) []hex.Coord {
	way := []hex.Coord{s.To}
	for h := s.To; h != s.From; way = append(way, h) {
		index, _ := r.Area.Index(h)
		h = h.Neighbor(hex.Direction(r.approaches[index].back))
	}
	slices.Reverse(way)
	return way
}

// costTo returns the tolls to a hex that the last search has reached.
func (r *router) costTo(h hex.Coord) int {
	index, _ := r.Area.Index(h)
	return r.approaches[index].cost
}

// find reports whether there is a way, and leaves it in the approaches. It notes its course in log, unless that is nil.
func (r *router) find(s *hexmap.Search, log *Search) bool {
	r.search++
	// Among equals, A* takes the hex nearest to the straight line, and the others take the one that was met first.
	first, last, met, guess := s.From.ToPoint(fine), s.To.ToPoint(fine), 0, 0
	rank := func(hex.Coord) int { met++; return met }
	if s.By == hexmap.AStar {
		rank, guess = func(h hex.Coord) int { return offLine(h.ToPoint(fine), first, last) }, r.cheapest
	}
	start, _ := r.Area.Index(s.From)
	r.approaches[start] = approach{search: r.search}
	r.frontier.start(lead{at: s.From, index: int32(start)}, true)
	// Every way pays for the last hex, so a dear one need not wait its turn, unless the search is on show.
	end, hurries := r.Area.Index(s.To)
	hurries = hurries && log == nil
	for r.frontier.advance() && r.visits <= hexmap.MaxRouteVisits {
		here := r.frontier.take()
		if goal := &r.approaches[end]; hurries && goal.search == r.search && here.bound > goal.cost-r.tolls[end]+guess {
			return true
		}
		if here.cost > r.approaches[here.index].cost {
			continue
		}
		if log.visit(here); here.at == s.To {
			return true
		}
		r.visits++
		for d, i := range r.around(here) {
			if i < 0 || r.tolls[i] == 0 {
				continue
			}
			reached := approach{here.cost + r.tolls[i], r.search, int8((d + 3) % 6)}
			if s.By == hexmap.BreadthFirst {
				reached.cost = here.cost + toll
			}
			switch old := &r.approaches[i]; {
			case old.search != r.search || reached.cost < old.cost:
				next := here.at.Neighbor(hex.Direction(d))
				*old = reached
				r.frontier.put(lead{next, i, reached.cost, reached.cost + next.Distance(s.To)*guess, rank(next)})
				log.reach(next, reached.cost)
			case reached.cost == old.cost && s.By == hexmap.AStar &&
				here.rank < rank(here.at.Neighbor(hex.Direction(d)).Neighbor(hex.Direction(old.back))):
				*old = reached
			}
		}
	}
	return false
}

// around returns the numbers of a hex's neighbours, with -1 for those off the map. It remembers
// them, since many searches pass the same hexes.
func (r *router) around(l lead) *[6]int32 {
	around := &r.neighbours[l.index]
	if around[0] == 0 && around[1] == 0 {
		for d, next := range l.at.Neighbors() {
			around[d] = -1
			if i, ok := r.Area.Index(next); ok {
				around[d] = int32(i)
			}
		}
	}
	return around
}

// tollAt is 0 for a hex that is impassable or off the map.
func (r *router) tollAt(h hex.Coord) int {
	if i, ok := r.Area.Index(h); ok {
		return r.tolls[i]
	}
	return 0
}

// spread yields each hex that a route reaches from one of the map, with the least that it costs, cheapest first.
func (r *router) spread(from hex.Coord) iter.Seq2[hex.Coord, int] {
	return func(yield func(hex.Coord, int) bool) {
		r.search++
		start, _ := r.Area.Index(from)
		r.approaches[start] = approach{search: r.search}
		r.frontier.start(lead{at: from, index: int32(start)}, false)
		for r.frontier.advance() {
			here := r.frontier.take()
			if !yield(here.at, here.cost) {
				return
			}
			for d, i := range r.around(here) {
				// A hex costs the same from every side, so the first way into it is the cheapest.
				if i >= 0 && r.tolls[i] > 0 && r.approaches[i].search != r.search {
					cost := here.cost + r.tolls[i]
					r.approaches[i] = approach{cost: cost, search: r.search}
					r.frontier.put(lead{at: here.at.Neighbor(hex.Direction(d)), index: i, cost: cost, bound: cost})
				}
			}
		}
	}
}
