package board

import (
	"image"
	"iter"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/theme"
)

const (
	// grownFlow is that of a river with no source in sight: one that comes out of
	// fog, runs in a circle, or is written as edges.
	grownFlow = 8
	// fullFlow keeps the sums from overflowing where rivers part and meet again.
	fullFlow = 1 << 20
)

// basin is all the rivers of a map, as a graph of their stops.
type basin map[image.Point]*riverStop

// riverStop is one stop of a basin.
type riverStop struct {
	hex     hex.Coord
	flow    int
	in, out []*riverStop
	waiting int // how many of in have yet to add their flow
}

func newBasin(paths [][]Track) basin {
	b := basin{}
	for t := range rivers(paths) {
		var above *riverStop
		for i := range t.Len() {
			here := b[t.key(i)]
			if here == nil || !t.Enters(i) {
				here = &riverStop{flow: 1}
			}
			if t.Enters(i) {
				b[t.key(i)] = here // a hex in fog joins nothing
			}
			if t.Hexes != nil {
				here.hex = t.Hexes[i]
			}
			if i == 0 && t.Start != Free {
				here.flow = grownFlow
			}
			if above != nil && !slices.Contains(above.out, here) {
				above.out, here.in = append(above.out, here), append(here.in, above)
			}
			above = here
		}
	}
	b.drain()
	return b
}

// drain adds up the flow from the sources down. The sums don't depend on the order.
func (b basin) drain() {
	var ready []*riverStop
	for _, r := range b {
		for _, above := range r.in {
			if len(above.in) == 0 {
				r.flow = min(r.flow+above.flow, fullFlow)
			} else {
				r.waiting++
			}
		}
		if r.waiting == 0 && len(r.in) > 0 {
			ready = append(ready, r)
		}
	}
	for len(ready) > 0 {
		r := ready[len(ready)-1]
		ready = ready[:len(ready)-1]
		for _, below := range r.out {
			below.flow = min(below.flow+r.flow, fullFlow)
			if below.waiting--; below.waiting == 0 {
				ready = append(ready, below)
			}
		}
	}
	for _, r := range b {
		if r.waiting > 0 {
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
		if below := other(mouth.out, t.Hexes[last-1]); below != nil {
			t.Hexes, t.Flow, t.End = append(t.Hexes, below.hex), append(t.Flow, mouth.flow), Join
		} else if next, ending := board.outlet(t.Hexes[last-1], t.Hexes[last], whole); ending != Free &&
			len(mouth.out) == 0 {
			t.Hexes, t.Flow, t.End = append(t.Hexes, next), append(t.Flow, mouth.flow), ending
		}
	}
	if t.Start == Free {
		if above := other(source.in, t.Hexes[1]); above != nil {
			t.Hexes, t.Flow, t.Start = slices.Insert(t.Hexes, 0, above.hex), slices.Insert(t.Flow, 0, above.flow), Join
		}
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

func rivers(paths [][]Track) iter.Seq[*Track] {
	return func(yield func(*Track) bool) {
		for _, pieces := range paths {
			for i := range pieces {
				if pieces[i].Line.Style == theme.Flowing && !yield(&pieces[i]) {
					return
				}
			}
		}
	}
}

func (b *Board) isWater(h hex.Coord) bool { return b.At(h).IsWater() }

// ashore appends the pieces of a track that are not lost in open water. A river
// that is all in water is a current, or a channel, and stays.
func (b *Board) ashore(pieces []Track, t Track) []Track {
	if t.Line.Style != theme.Flowing {
		return append(pieces, t)
	}
	dry := filter{
		hex:    func(h hex.Coord) bool { return !b.isWater(h) },
		edge:   func(f [2]hex.Coord) bool { return !b.isWater(f[0]) && !b.isWater(f[1]) },
		ending: Shore,
	}
	before := len(pieces)
	if pieces = dry.split(pieces, t); len(pieces) == before && t.Start == Free && t.End == Free {
		return append(pieces, t)
	}
	for i := before; i < len(pieces); i++ {
		// A river along edges is at the coast as soon as it touches water.
		if p := &pieces[i]; p.Corners != nil && !p.Loop() {
			if around := p.Corners[p.Len()-1].Hexes(); slices.ContainsFunc(around[:], b.isWater) {
				p.End = Shore
			}
		}
	}
	return pieces
}
