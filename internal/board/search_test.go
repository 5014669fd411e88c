package board_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

func told(t testing.TB, m *hexmap.Map) *board.Story {
	t.Helper()
	story, err := board.Tell(m)
	if err != nil {
		t.Fatal(err)
	}
	return story
}

// maze returns a random map, and the cost of each hex that can be entered.
func maze(r *rand.Rand) (*hexmap.Map, map[hex.Coord]int) {
	m, costs := disc(5), map[hex.Coord]int{}
	for _, h := range hex.Around(hex.Coord{}, 5).All() {
		terrain := []string{"land", "land", "land", "forest", "mountain", "inaccessible"}[r.IntN(6)]
		if h == (hex.Coord{}) {
			terrain = "land"
		}
		m.Layers[0].Paints = append(m.Layers[0].Paints, hexmap.Paint{Area: hex.AreaOf(h), Terrain: terrain})
		costs[h] = int(m.Theme.Terrains[terrain].Cost)
	}
	return m, costs
}

// plainSearch is the textbook's, with a list for its frontier and the manual's rules for ties.
func plainSearch(costs map[hex.Coord]int, s hexmap.Search) (order []hex.Coord, best map[hex.Coord]int) {
	key := func(h hex.Coord) []int {
		if s.By != hexmap.AStar {
			return []int{best[h]}
		}
		p, goal := h.ToPoint(256), s.To.ToPoint(256)
		aside := p.X*goal.Y - p.Y*goal.X
		return []int{best[h] + h.Distance(s.To), -best[h], max(aside, -aside), h.B(), h.A()}
	}
	best = map[hex.Coord]int{s.From: 0}
	for frontier := []hex.Coord{s.From}; len(frontier) > 0; {
		here := frontier[0]
		if s.By != hexmap.BreadthFirst {
			here = slices.MinFunc(frontier, func(g, h hex.Coord) int { return slices.Compare(key(g), key(h)) })
		}
		frontier = slices.DeleteFunc(frontier, func(h hex.Coord) bool { return h == here })
		if order = append(order, here); here == s.To {
			break
		}
		for _, next := range here.Neighbors() {
			cost := costs[next]
			if s.By == hexmap.BreadthFirst {
				cost = min(cost, 1)
			}
			if old, met := best[next]; cost > 0 && (!met || best[here]+cost < old) {
				if best[next] = best[here] + cost; !met {
					frontier = append(frontier, next)
				}
			}
		}
	}
	return order, best
}

func TestASearchVisitsAsAPlainOneDoes(t *testing.T) {
	r, unreachable := rand.New(rand.NewPCG(3, 3)), 0
	for round := range 300 {
		m, costs := maze(r)
		s := hexmap.Search{To: hex.New(r.IntN(4)+1, r.IntN(5)), By: hexmap.Algorithm(round % 3)}
		m.Steps = []hexmap.Step{{Search: &s}}
		story := told(t, m)
		want, best := plainSearch(costs, s)
		var got []hex.Coord
		shown := map[hex.Coord]float64{s.From: 0}
		for _, visit := range story.Last().Search.Visits {
			got = append(got, visit.Hex)
			for _, reached := range visit.Reached {
				shown[reached.Hex] = reached.Cost
			}
		}
		if !slices.Equal(got, want) || len(story.Steps) != len(want)+1 || len(shown) != len(best) {
			t.Fatalf("%+v: %d steps visit %v, want %v", s, len(story.Steps), got, want)
		}
		for h, cost := range best {
			if shown[h] != float64(cost) {
				t.Fatalf("%+v: %v costs %v, want %d", s, h, shown[h], cost)
			}
		}
		_, isReached := best[s.To]
		caption, tracks := story.Steps[len(want)].Caption, story.Last().Tracks
		if strings.Contains(caption, "no way leads") == isReached || (len(tracks) == 1) != isReached {
			t.Fatalf("%+v ends with %q and %d tracks", s, caption, len(tracks))
		}
		if !isReached {
			unreachable++
			continue
		}
		total := 0
		for _, h := range tracks[0].Hexes[1:] {
			if total += costs[h]; s.By == hexmap.BreadthFirst {
				total += 1 - costs[h]
			}
		}
		if total != best[s.To] {
			t.Fatalf("%+v: the route costs %d, want %d", s, total, best[s.To])
		}
	}
	if unreachable < 10 {
		t.Errorf("only %d goals were out of reach", unreachable)
	}
}

func TestFogOnlyRemovesFromASearch(t *testing.T) {
	r, shown := rand.New(rand.NewPCG(4, 4)), 0
	for round := range 300 {
		m, costs := maze(r)
		s := hexmap.Search{To: hex.New(r.IntN(4)+1, r.IntN(5)), By: hexmap.Algorithm(round % 3)}
		m.Steps, m.Revealed = []hexmap.Step{{Search: &s}}, new(hex.Around(hex.New(r.IntN(2), 0), 2+r.IntN(3)))
		real, _ := plainSearch(costs, s)
		_, least := plainSearch(costs, hexmap.Search{To: hex.New(99, 0), By: max(s.By, hexmap.Dijkstra)})
		visits := told(t, m).Last().Search.Visits
		for i, visit := range visits {
			// If the route is seen, the hexes that tie with its goal may come in another order.
			tied := least[visit.Hex] == least[s.To] || least[visit.Hex]+visit.Hex.Distance(s.To) == least[s.To]
			tied = tied && visits[len(visits)-1].Hex == s.To
			if shown++; !m.Revealed.Contains(visit.Hex) || !slices.Contains(real, visit.Hex) && !tied {
				t.Fatalf("%+v: visit %d, to %v, is in fog or is never made", s, i, visit.Hex)
			}
		}
	}
	if shown < 1000 {
		t.Errorf("only %d visits were shown", shown)
	}
}

func TestAStepsRoutesAndAreasStay(t *testing.T) {
	m := disc(2)
	wall := hexmap.Paint{Area: hex.AreaOf(hex.Coord{}), Terrain: "mountain"}
	across := hexmap.Layer{
		Paths:   []hexmap.Path{{Kind: "route", Route: east(-2, 2)}},
		Regions: []hexmap.Region{{Computed: []hexmap.Formula{hexmap.Where{Terrains: []string{"land"}}}}},
	}
	m.Steps = []hexmap.Step{{Layer: across}, {Layer: hexmap.Layer{Paints: []hexmap.Paint{wall}}}, {Layer: across}}
	b := told(t, m).Last()
	if !slices.Equal(b.Tracks[0].Hexes, east(-2, -1, 0, 1, 2)) || slices.Contains(b.Tracks[1].Hexes, hex.Coord{}) {
		t.Errorf("the routes are %v and %v", b.Tracks[0].Hexes, b.Tracks[1].Hexes)
	}
	if b.Zones[0].Area.Len() != 19 || b.Zones[1].Area.Len() != 18 {
		t.Errorf("the regions have %d and %d hexes", b.Zones[0].Area.Len(), b.Zones[1].Area.Len())
	}
}

func TestAComputedPaintGrowsAsTheFogLifts(t *testing.T) {
	m := strip(".T.T")
	forests := []hexmap.Formula{
		hexmap.Combined{Of: []hexmap.Formula{hexmap.Where{Terrains: []string{"forest"}}}, Grow: 1},
	}
	m.Layers[0].Paints = []hexmap.Paint{{Computed: forests, Label: new("Near")}}
	m.Steps = []hexmap.Step{{Reveal: new(hex.AreaOf(east(2)...))}, {Reveal: new(hex.AreaOf(east(3)...))}}
	if boards := told(t, m).Boards; boards[0].At(hex.New(2, 0)).Detail != nil ||
		boards[1].At(hex.New(2, 0)).Detail == nil {
		t.Error("the hex beside a forest is to be labelled once a forest is seen, and not before")
	}
}

func TestASearchGoesRightUpToTheFog(t *testing.T) {
	m := strip(".......")
	m.Revealed, m.Steps = new(hex.AreaOf(east(0, 1, 2, 3, 4)...)),
		[]hexmap.Step{{Search: &hexmap.Search{To: hex.New(6, 0)}}}
	if visits := told(t, m).Last().Search.Len(); visits != 5 {
		t.Errorf("%d visits, want 5", visits)
	}
}

func TestASearchTakesThePlaceOfTheLastAndOfItsRoute(t *testing.T) {
	m := strip(".....")
	m.Steps = []hexmap.Step{
		{Search: &hexmap.Search{To: hex.New(4, 0)}}, {Search: &hexmap.Search{To: hex.New(2, 0)}}, {},
	}
	boards := told(t, m).Boards
	if tracks := boards[4].Tracks; len(boards[2].Tracks) > 0 || len(tracks) != 1 || tracks[0].Len() != 3 {
		t.Errorf("the second search has the routes %v, and leaves %v", boards[2].Tracks, tracks)
	}
}

func TestASearchPastTheLimitOnStepsCanBeShownInPart(t *testing.T) {
	const radius = 200 // 120,601 hexes
	m := disc(radius)
	m.Steps = []hexmap.Step{{Search: &hexmap.Search{To: hex.New(radius, 0), By: hexmap.Dijkstra}}}
	wantRefusal(t, m, "the steps are past the limit of 100000")
	m.Range.Last = 2 * hexmap.MaxSteps
	wantRefusal(t, m, "the steps are past the limit of 100000")
	m.Range.Last = hexmap.MaxSteps
	story := told(t, m)
	last := story.Last().Search.Visits[story.Steps[hexmap.MaxSteps-1].Visits-1]
	// 99,919 hexes are within 182 steps.
	if got := last.Hex.Distance(hex.Coord{}); got != 183 || len(last.Reached) == 0 {
		t.Errorf("the last step visits %v, which is %d steps out", last, got)
	}
}
