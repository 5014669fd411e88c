package board

import (
	"image"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// fine is a hex width at which every centre and corner has a pixel of its own,
// and products of coordinates are still far from overflowing.
const fine = 256

// Track is an unbroken piece of a path. It has either Hexes or Corners: its
// stops, at least two, each next to the one before. A loop ends where it starts.
type Track struct {
	Line    *theme.Line
	Hexes   []hex.Coord
	Corners []hex.Corner
	// Start and End say how it stops. Unless that is [Free], the first or last of
	// Hexes is not entered: the track goes only as far as its edge.
	Start, End Ending
	// Leaves tells that its End is [Cut] by the map's edge, and not by what hides the rest of it.
	Leaves bool
	// Flow is, for each stop of a flowing line, how many steps of river drain through it.
	Flow []int
	// Straight tells that it runs from centre to centre without bending.
	Straight bool
	// Costs, if they are to be printed, is the running cost at each stop. One that may not be told is negative.
	Costs []float64
	// Label is set on just the longest piece of a path.
	Label string
	Place mistake.Place
	// New tells that the board's own step has added it.
	New      bool
	fleeting bool
}

// Ending is the reason that a track stops.
type Ending int

// The endings.
const (
	Free  Ending = iota // the path ends here
	Cut                 // by fog, the crop or the map's edge
	Shore               // a river meets open water
	Join                // a river runs into or out of another
)

// Len is the number of stops.
func (t *Track) Len() int { return len(t.Hexes) + len(t.Corners) }

// ToPoint returns the place of stop i, for hexes width pixels across the flats.
func (t *Track) ToPoint(i, width int) image.Point {
	if t.Hexes != nil {
		return t.Hexes[i].ToPoint(width)
	}
	return t.Corners[i].ToPoint(width)
}

// Lines returns each kind of line that is shown, in the order of first use.
func (b *Board) Lines() (lines []*theme.Line) {
	seen := map[*theme.Line]bool{}
	for _, t := range b.Tracks {
		if !seen[t.Line] {
			seen[t.Line], lines = true, append(lines, t.Line)
		}
	}
	return lines
}

// Loop reports whether the track runs on from its end into its start.
func (t *Track) Loop() bool {
	return t.Start == Free && t.End == Free && t.key(0) == t.key(t.Len()-1)
}

// key tells stop i from every other centre and corner.
func (t *Track) key(i int) image.Point { return t.ToPoint(i, fine) }

// Enters reports whether the track reaches stop i, not just the edge before it.
func (t *Track) Enters(i int) bool {
	return t.Hexes == nil || (i > 0 || t.Start == Free) && (i < t.Len()-1 || t.End == Free)
}

// piece returns the part from one stop to another.
func (t *Track) piece(first, last int) Track {
	p := *t
	p.Hexes, p.Corners, p.Flow = part(t.Hexes, first, last), part(t.Corners, first, last), part(t.Flow, first, last)
	p.Costs, p.Leaves = part(t.Costs, first, last), t.Leaves && last == t.Len()-1
	return p
}

// runOff appends a track with its ends cut where they leave the map. It still bridges
// the gaps between the map's parts, and a whole path that misses the map stays as it is.
func runOff(pieces []Track, t Track, whole hex.Area) []Track {
	if t.Corners != nil && t.End == Cut {
		// Fog cuts a line at the map's rim too, where the only edge that it could hide leads off the map.
		around := t.Corners[t.Len()-1].Hexes()
		t.Leaves = hex.AreaOf(around[:]...).Intersect(whole).Len() < 2
	}
	if t.Hexes == nil || t.Loop() {
		return append(pieces, t)
	}
	first, last := -1, -1
	for i, h := range t.Hexes {
		if t.Enters(i) && whole.Contains(h) {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	switch {
	case first < 0 && t.Start == Free && t.End == Free:
		return append(pieces, t)
	case first < 0:
		return pieces
	}
	p := t.piece(max(first-1, 0), min(last+1, t.Len()-1))
	if first > 0 {
		p.Start = Cut
	}
	if last < t.Len()-1 {
		p.End, p.Leaves = Cut, !whole.Contains(t.Hexes[last+1])
	}
	return append(pieces, p)
}

func part[T any](stops []T, first, last int) []T {
	if stops == nil {
		return nil
	}
	return stops[first : last+1 : last+1]
}

// turned returns a loop's stops so that it starts and ends at another of them.
func turned[T any](loop []T, start int) []T {
	if loop == nil {
		return nil
	}
	return slices.Concat(loop[start:], loop[1:start+1])
}

// filter chooses the parts of tracks to keep.
type filter struct {
	hex    func(hex.Coord) bool
	edge   func(flanks [2]hex.Coord) bool
	ending Ending // for the ends that it makes
}

// within returns the pieces of a track that are in the hexes of an area, or on their edges. A nil area has no bounds.
func within(area *hex.Area, t Track) []Track {
	if area == nil {
		return []Track{t}
	}
	beside := func(f [2]hex.Coord) bool { return area.Contains(f[0]) || area.Contains(f[1]) }
	return filter{area.Contains, beside, Cut}.split(t)
}

// keeps reports whether a track's hex i stays, or else its edge from corner i.
func (f filter) keeps(t *Track, i int) bool {
	if t.Hexes != nil {
		return t.Enters(i) && f.hex(t.Hexes[i])
	}
	return i+1 < len(t.Corners) && f.edge(flanks(t.Corners[i], t.Corners[i+1]))
}

// split returns the pieces of a track that the filter keeps.
func (f filter) split(t Track) (pieces []Track) {
	last := t.Len() - 1
	if t.Loop() {
		// Starting in a gap keeps the stretch across the old start in one piece.
		gap := 0
		for gap < last && f.keeps(&t, gap) {
			gap++
		}
		if gap < last {
			t.Hexes, t.Corners, t.Flow = turned(t.Hexes, gap), turned(t.Corners, gap), turned(t.Flow, gap)
			t.Costs, t.Start, t.End = turned(t.Costs, gap), f.ending, f.ending
		}
	}
	for next := 0; next <= last; next++ {
		first := next
		for next <= last && f.keeps(&t, next) {
			next++
		}
		if next == first {
			continue
		}
		cutBefore := first > 0 && t.Enters(first-1)
		cutAfter := next < last || next == last && t.Hexes != nil && t.End == Free
		if t.Hexes != nil {
			first = max(first-1, 0)
		}
		piece := t.piece(first, min(next, last))
		if cutBefore {
			piece.Start = f.ending
		}
		if cutAfter {
			piece.End = f.ending
		}
		pieces = append(pieces, piece)
	}
	return pieces
}
