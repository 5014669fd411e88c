package board

import (
	"image"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/theme"
)

const (
	// grownFlow is that of a river with no source in sight: one that comes out of
	// fog or from beyond the map, runs in a circle, or is written as edges.
	grownFlow = 8
	// fullFlow is where a river stops growing, all but at its full width. So sums can't overflow where
	// rivers part and meet again, and a step that adds a brook need not redraw the great river below it.
	fullFlow = 256
)

// basin is all the rivers of a map, as a graph of their stops.
type basin map[image.Point]*riverStop

// riverStop is one stop of a basin.
type riverStop struct {
	hex     hex.Coord
	flow    int
	in, out []*riverStop
	fed     int // how many of in have added their flow
}

// newBasin takes all the hexes of the map.
func newBasin(rivers []*Track, whole hex.Area) basin {
	b := basin{}
	var stops []*riverStop
	for _, t := range rivers {
		var above *riverStop
		for i := range t.Len() {
			here := b[t.key(i)]
			if here == nil || !t.Enters(i) {
				here = &riverStop{flow: 1}
				stops = append(stops, here)
			}
			if t.Enters(i) {
				b[t.key(i)] = here // a hex in fog joins nothing
			}
			if t.Hexes != nil {
				here.hex = t.Hexes[i]
			}
			if i == 0 && (t.Start != Free || t.Corners != nil && isOnRim(t.Corners[0], whole)) {
				here.flow = grownFlow
			}
			if above != nil && !slices.Contains(above.out, here) {
				above.out, here.in = append(above.out, here), append(here.in, above)
			}
			above = here
		}
	}
	drain(stops)
	return b
}

func isOnRim(c hex.Corner, whole hex.Area) bool {
	around := c.Hexes()
	return slices.ContainsFunc(around[:], func(h hex.Coord) bool { return !whole.Contains(h) })
}

// drain adds up the flow from the sources down. The sums don't depend on the order.
func drain(stops []*riverStop) {
	ready := slices.DeleteFunc(slices.Clone(stops), func(r *riverStop) bool { return len(r.in) > 0 })
	for i := 0; i < len(ready); i++ {
		for _, below := range ready[i].out {
			below.flow = min(below.flow+ready[i].flow, fullFlow)
			if below.fed++; below.fed == len(below.in) {
				ready = append(ready, below)
			}
		}
	}
	for _, r := range stops {
		if r.fed < len(r.in) { // it lies on a circle, or below one
			r.flow = max(r.flow, grownFlow)
		}
	}
}

// connect sets a river's flow, and carries its ends on into the rivers that it
// meets there, or to the shore or the map's edge that it stops beside.
func (b basin) connect(t *Track, board *Board, whole hex.Area) {
	last := t.Len() - 1
	t.Flow = slices.Repeat([]int{grownFlow}, last+1)
	for i := range t.Flow {
		if t.Enters(i) {
			t.Flow[i] = b[t.key(i)].flow
		}
	}
	if t.Hexes == nil || t.Loop() {
		return
	}
	source, mouth := b[t.key(0)], b[t.key(last)]
	if t.End == Free {
		next, ending := board.outlet(t.Hexes[last-1], t.Hexes[last], whole)
		if below := other(mouth.out, t.Hexes[last-1]); below != nil {
			t.insert(t.Len(), below.hex, mouth.flow)
			t.End = Join
		} else if ending != Free && len(mouth.out) == 0 {
			t.insert(t.Len(), next, mouth.flow)
			t.End = ending
		}
	}
	if t.Start == Free {
		if above := other(source.in, t.Hexes[1]); above != nil {
			t.insert(0, above.hex, above.flow)
			t.Start = Join
		}
	}
}

// insert gives a river one more stop. It is not entered, and so has no cost.
func (t *Track) insert(i int, h hex.Coord, flow int) {
	if t.Hexes, t.Flow = slices.Insert(t.Hexes, i, h), slices.Insert(t.Flow, i, flow); t.Costs != nil {
		t.Costs = slices.Insert(t.Costs, i, -1)
	}
}

// other returns the first of some stops that is not in a given hex.
func other(stops []*riverStop, not hex.Coord) *riverStop {
	if i := slices.IndexFunc(stops, func(r *riverStop) bool { return r.hex != not }); i >= 0 {
		return stops[i]
	}
	return nil
}

// outlet returns where a river runs on to from its last hex: the water that takes
// the least turning to reach, or else off the map. It is [Free] if there is
// neither, or if the answer might lie in fog.
func (b *Board) outlet(from, at hex.Coord, whole hex.Area) (hex.Coord, Ending) {
	if b.isWater(from) || b.isWater(at) || !whole.Contains(at) {
		return at, Free
	}
	around := from.Neighbors()
	ahead := hex.Direction(slices.Index(around[:], at))
	out, ending := at, Free
	for i, turn := range [...]int{0, 1, -1, 2, -2} {
		switch next := at.Neighbor(ahead.Turn(turn)); {
		case b.isWater(next):
			return next, Shore
		case b.At(next).Fog:
			return at, Free
		case ending == Free && i < 3 && !whole.Contains(next):
			out, ending = next, Cut
		}
	}
	return out, ending
}

func (b *Board) isWater(h hex.Coord) bool { return b.At(h).IsWater() }

// ashore returns the pieces of a track that are not lost in open water. A river
// that is all in water is a current, or a channel, and stays.
func (b *Board) ashore(t Track) []Track {
	if t.Line.Style != theme.Flowing {
		return []Track{t}
	}
	dry := filter{
		hex:    func(h hex.Coord) bool { return !b.isWater(h) },
		edge:   func(f [2]hex.Coord) bool { return !b.isWater(f[0]) && !b.isWater(f[1]) },
		ending: Shore,
	}
	pieces := dry.split(t)
	if len(pieces) == 0 && t.Start == Free && t.End == Free {
		return []Track{t}
	}
	for i := range pieces {
		// A river along edges is at the coast as soon as it touches water.
		if p := &pieces[i]; p.Corners != nil && !p.Loop() {
			if around := p.Corners[p.Len()-1].Hexes(); slices.ContainsFunc(around[:], b.isWater) {
				p.End = Shore
			}
		}
	}
	return pieces
}
