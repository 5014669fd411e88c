package board

import (
	"slices"

	"hexfig/model/hex"
)

// piece returns the part from one stop to another.
func (t *Track) piece(first, last int) Track {
	p := *t
	p.Hexes, p.Corners, p.Flow = part(t.Hexes, first, last), part(t.Corners, first, last), part(t.Flow, first, last)
	return p
}

// runOff appends a track with its ends cut where they leave the map. It still bridges
// the gaps between the map's parts, and a whole path that misses the map stays as it is.
func runOff(pieces []Track, t Track, whole hex.Area) []Track {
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
		p.End = Cut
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
			t.Start, t.End = f.ending, f.ending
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
