// Package track lays a board's tracks on the page: it gives them lanes, bends them
// into curves, and works out the outlines of their ink.
package track

import (
	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
)

// Path is where a track runs.
type Path struct {
	*board.Track
	Points []shape.Point
	// Width is the most that its ink spans, in pixels.
	Width float64
}

// Lay returns where each track of a board runs, and the ink of each kind of line.
func Lay(b *board.Board, lattice scene.Lattice) (paths []Path, inks []*Ink) {
	byLine := map[*theme.Line]*Ink{}
	for i, s := range strandsOf(planCourses(b, lattice)) {
		t := &b.Tracks[i]
		k := byLine[t.Line]
		if k == nil {
			k = &Ink{gauge: gauge{t.Line, float64(lattice.Width)}}
			byLine[t.Line], inks = k, append(inks, k)
		}
		k.add(s)
		_, reach := k.sides()
		paths = append(paths, Path{t, s.points(), 2 * reach})
	}
	return paths, inks
}

// Extent returns a box round the ink that may lie outside the hexes, with the centre
// of <0,0,0> for its origin. It is empty if there is none.
func Extent(b *board.Board) (box shape.Box) {
	lattice := scene.Lattice{Width: b.Width.Pixels, Orientation: b.Orientation}
	for i := range b.Tracks {
		t := &b.Tracks[i]
		g := gauge{t.Line, float64(lattice.Width)}
		_, reach := g.sides()
		if t.Line.Style == theme.Arrow {
			reach += g.headLength()
		}
		for _, corner := range t.Corners {
			at := lattice.Corner(corner)
			box = box.Union(shape.Box{Min: at, Max: at}.Grow(reach))
		}
		for j, h := range t.Hexes {
			if t.Enters(j) && !b.Area.Contains(h) {
				polygon := lattice.Polygon(h)
				box = box.Union(shape.BoxOf(polygon[:]...))
			}
		}
	}
	return box
}

// Sample returns a piece of a line that spans a box, for a legend. It is as on a map of
// the given hex width, unless that is too small to make out or too large to fit.
func Sample(line *theme.Line, unit float64, box shape.Box) *Ink {
	size := box.Size()
	k := &Ink{gauge: gauge{line, max(2.5*size.Y, min(unit, 4*size.Y))}}
	left, right := k.sides()
	if span := left + right; span > size.Y {
		k.unit *= size.Y / span
		left, right = k.sides()
	}
	middle := box.Center().Sub(shape.Pt(0, (right-left)/2))
	arm := shape.Pt(max(1, float64(size.X/2)-left), 0)
	from, to, wave := middle.Sub(arm), middle.Add(arm), shape.Point{}
	switch line.Style {
	case theme.Flowing:
		wave = shape.Pt(0, (size.Y-left-right)*0.7)
	case theme.Arrow:
		to = to.Sub(shape.Pt(k.headLength()*0.8, 0))
	}
	centre := from.Lerp(to, 0.5)
	half := func(from, to, lift shape.Point, flow int) segment {
		b, c := from.Lerp(to, 1.0/3).Add(lift), from.Lerp(to, 2.0/3).Add(lift)
		return segment{a: from, b: b, c: c, d: to, widths: [2]float64{k.riverWidth(flow), k.riverWidth(flow + 4)}}
	}
	k.add(strand{segments: []segment{half(from, centre, wave.Mul(-0.5), 3), half(centre, to, wave.Mul(0.5), 7)}})
	return k
}
