package board

import (
	"iter"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// untold stands for a cost where there is no way, or where fog may not be seen through.
const untold = -1

func (s *survey) routes() *router {
	if s.ways == nil {
		s.ways = newRouter(newNetwork(s.assumed()))
	}
	return s.ways
}

// spread is [router.spread] for as long as the limit on looks allows.
func (s *survey) spread(from hex.Coord, place mistake.Place) iter.Seq2[hex.Coord, int] {
	return func(yield func(hex.Coord, int) bool) {
		if !s.startsAt(from) {
			return
		}
		for h, cost := range s.routes().spread(from, hexmap.Dijkstra) {
			if !s.looks.spend(1, place) || !yield(h, cost) {
				return
			}
		}
	}
}

// measure returns the tolls from one hex to each of an area, by its number there.
func (s *survey) measure(m *hexmap.Measure, area hex.Area) []int {
	s.looks.spend(area.Len()/hexesToALook, m.Place)
	if m.By == hexmap.ByCost {
		return s.costs(m, area)
	}
	tolls := make([]int, area.Len())
	for i, h := range area.All() {
		tolls[i] = h.Distance(m.From) * toll
	}
	return tolls
}

// costs leaves out each hex that a way through fog might reach for less. To leave out
// only those that one does reach for less would tell what is in the fog.
func (s *survey) costs(m *hexmap.Measure, area hex.Area) []int {
	costs, wanted, most := slices.Repeat([]int{untold}, area.Len()), 0, 0
	for _, h := range area.All() {
		if h == m.From || s.routes().tollAt(h) > 0 {
			wanted++
		}
	}
	for h, cost := range s.spread(m.From, m.Place) {
		if i, ok := area.Index(h); ok {
			costs[i], most, wanted = cost, cost, wanted-1
		}
		if wanted == 0 {
			break
		}
	}
	if s.opposite == s {
		return costs
	}
	for h, cost := range s.opposite.spread(m.From, m.Place) {
		if cost >= most {
			break
		}
		if i, ok := area.Index(h); ok && cost < costs[i] {
			costs[i] = untold
		}
	}
	return costs
}

// paintValues gives each hex of an area its measured value, or none.
func (p *builder) paintValues(area hex.Area, tolls []int) {
	type change struct {
		old   *Detail
		tolls int
	}
	changed := map[change]*Detail{}
	for i, h := range area.All() {
		index, _ := p.Area.Index(h)
		c := change{p.Hexes[index].Detail, tolls[i]}
		if c == (change{nil, untold}) {
			continue
		}
		if changed[c] == nil {
			d := p.detail(c.old, new(hexmap.Paint))
			if d.Value = nil; c.tolls != untold {
				d.Value = new(float64(c.tolls) / toll)
			}
			changed[c] = d
		}
		p.Hexes[index].Detail = changed[c]
	}
}

// runningCosts returns what a way has cost on reaching each of its hexes. Hexes off the map are
// free, and have no cost to tell. Nor has any from the first that is fogged or impassable on.
func (s *survey) runningCosts(way []hex.Coord) []float64 {
	costs, total := slices.Repeat([]float64{untold}, len(way)), 0
	for i, h := range way {
		if !s.Area.Contains(h) {
			continue
		}
		price := s.routes().tollAt(h)
		if i == 0 && !s.startsAt(h) || i > 0 && price == 0 {
			break
		} else if i > 0 {
			total += price
		}
		costs[i] = float64(total) / toll
	}
	return costs
}
