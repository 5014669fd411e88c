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

// basin is all the rivers of a board, as a graph of their stops. It can be emptied, and filled for the next board.
type basin struct {
	stops map[image.Point]*riverStop
	// filled has those that its rivers pass.
	filled []*riverStop
}

// riverStop is one stop of a basin.
type riverStop struct {
	hex hex.Coord
	confluence
	// was is how it stood on the board before. changed tells that a river here may look otherwise now.
	was     confluence
	changed bool
	fed     int // how many of in have added their flow
}

// confluence is the water at a stop. Its flow is 0 if no river passes.
type confluence struct {
	flow    int
	in, out []*riverStop
}

// river is a flowing track, and its stops in a basin.
type river struct {
	Track
	stops []*riverStop
}

func (r river) hasChanged() bool {
	return slices.ContainsFunc(r.stops, func(s *riverStop) bool { return s.changed })
}

func (b *basin) riverOf(t Track) river {
	if b.stops == nil {
		b.stops = map[image.Point]*riverStop{}
	}
	r := river{t, make([]*riverStop, t.Len())}
	for i := range r.stops {
		here := b.stops[t.key(i)]
		if here == nil || !t.Enters(i) {
			here = new(riverStop)
		}
		if t.Enters(i) {
			b.stops[t.key(i)] = here // a hex in fog joins nothing
		}
		if r.stops[i] = here; t.Hexes != nil {
			here.hex = t.Hexes[i]
		}
	}
	return r
}

func (b *basin) empty() {
	for _, s := range b.filled {
		s.was, s.confluence, s.fed = s.confluence, confluence{0, s.was.in[:0], s.was.out[:0]}, 0
	}
	b.filled = b.filled[:0]
}

// add takes all the hexes of the map.
func (b *basin) add(r *river, whole hex.Area) {
	var above *riverStop
	for _, here := range r.stops {
		if here.flow == 0 {
			here.flow, b.filled = 1, append(b.filled, here)
		}
		if above != nil && !slices.Contains(above.out, here) {
			above.out, here.in = append(above.out, here), append(here.in, above)
		}
		above = here
	}
	if r.Start != Free || r.Corners != nil && isOnRim(r.Corners[0], whole) {
		r.stops[0].flow = grownFlow
	}
}

func isOnRim(c hex.Corner, whole hex.Area) bool {
	around := c.Hexes()
	return slices.ContainsFunc(around[:], func(h hex.Coord) bool { return !whole.Contains(h) })
}

// drain adds up the flow from the sources down. The sums don't depend on the order.
func (b *basin) drain() {
	ready := slices.DeleteFunc(slices.Clone(b.filled), func(s *riverStop) bool { return len(s.in) > 0 })
	for i := 0; i < len(ready); i++ {
		for _, below := range ready[i].out {
			below.flow = min(below.flow+ready[i].flow, fullFlow)
			if below.fed++; below.fed == len(below.in) {
				ready = append(ready, below)
			}
		}
	}
	for _, s := range b.filled {
		if s.fed < len(s.in) { // it lies on a circle, or below one
			s.flow = max(s.flow, grownFlow)
		}
	}
	hasSwollen := func(s *riverStop) bool { return s.flow != s.was.flow }
	for _, s := range b.filled {
		s.changed = hasSwollen(s) || slices.ContainsFunc(s.in, hasSwollen) ||
			!slices.Equal(s.in, s.was.in) || !slices.Equal(s.out, s.was.out)
	}
}

// connected returns a river's track with its flow, and with its ends carried on into the rivers that it
// meets there, or to the shore or the map's edge that it stops beside.
func (r river) connected(board *Board, whole hex.Area) Track {
	t, last := r.Track, r.Len()-1
	t.Flow = slices.Repeat([]int{grownFlow}, last+1)
	for i, s := range r.stops {
		if t.Enters(i) {
			t.Flow[i] = s.flow
		}
	}
	if t.Hexes == nil || t.Loop() {
		return t
	}
	source, mouth := r.stops[0], r.stops[last]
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
	return t
}

// insert gives a river one more stop. It is not entered, and so has no cost.
func (t *Track) insert(i int, h hex.Coord, flow int) {
	t.Hexes, t.Flow = slices.Insert(slices.Clip(t.Hexes), i, h), slices.Insert(t.Flow, i, flow)
	if t.Costs != nil {
		t.Costs = slices.Insert(slices.Clip(t.Costs), i, -1)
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
