// Package track lays a board's tracks on the page: it gives them lanes, bends them
// into curves, and works out the outlines of their ink.
package track

import (
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
)

// Extent returns a box round the ink that may lie outside the hexes, with the centre
// of <0,0,0> for its origin. It is empty if there is none.
func Extent(b *board.Board) (box shape.Box) {
	lattice := scene.Lattice{Width: b.Width.Pixels, Orientation: b.Orientation}
	for _, t := range b.Tracks {
		g := gauge{t.Line, float64(lattice.Width)}
		_, reach := g.sides()
		if t.Line.Style == theme.Arrow {
			reach += g.headLength()
		}
		for _, corner := range t.Corners {
			// An exact margin does not grow for a line on the map's rim.
			if around := corner.Hexes(); !b.ExactMargin || !slices.ContainsFunc(around[:], b.Area.Contains) {
				box = box.Union(shape.BoxOf(lattice.Corner(corner)).Grow(reach))
			}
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
	var point *head
	switch line.Style {
	case theme.Flowing:
		wave = shape.Pt(0, (size.Y-left-right)*0.7)
	case theme.Arrow:
		point = k.headAt(to, shape.Pt(1, 0))
		to = to.Sub(shape.Pt(k.headReach(), 0))
	}
	centre := from.Lerp(to, 0.5)
	half := func(from, to, lift shape.Point, flow int) segment {
		b, c := from.Lerp(to, 1.0/3).Add(lift), from.Lerp(to, 2.0/3).Add(lift)
		return segment{a: from, b: b, c: c, d: to, widths: [2]float64{k.riverWidth(flow), k.riverWidth(flow + 4)}}
	}
	halves := []segment{half(from, centre, wave.Mul(-0.5), 3), half(centre, to, wave.Mul(0.5), 7)}
	k.add(strand{segments: halves, head: point})
	return k
}

// Lengths in hundredths of a hex, as a line's own are.
const (
	laneGap    = 2
	casingSize = 1.5
	// tickPitch puts five ticks or sleepers on the side of a hex.
	tickPitch = 57.735 / 5
)

// gauge is a kind of line at one size.
type gauge struct {
	*theme.Line
	unit float64
}

func (g gauge) px(hundredths float64) float64 { return float64(hundredths * g.unit / 100) }

// width keeps a line visible on very small hexes.
func (g gauge) width() float64 { return max(g.px(g.Width), min(0.8, g.px(4*g.Width))) }

// dash repeats an odd number of lengths, so that dashes and gaps come in pairs.
func (g gauge) dash() (lengths []float64) {
	for _, length := range slices.Repeat(g.Dash, 1+len(g.Dash)%2) {
		lengths = append(lengths, g.px(length))
	}
	return lengths
}

func (g gauge) casing() float64 {
	if g.Casing.A == 0 {
		return 0
	}
	return g.px(casingSize)
}

func (g gauge) tickLength() float64 { return g.width() + g.px(12) }
func (g gauge) tieLength() float64  { return g.width() + g.px(7) }
func (g gauge) towerSize() float64  { return float64(g.width() * 2.3) }
func (g gauge) headLength() float64 { return float64(g.width()*2.4) + g.px(8) }

// sides returns how far the paint reaches to the left and to the right.
func (g gauge) sides() (left, right float64) {
	span := g.width()
	switch g.Style {
	case theme.Ties:
		span = g.tieLength()
	case theme.Blocks:
		span = g.towerSize()
	case theme.Hachure:
		return float64(span/2) + g.casing(), g.tickLength() + g.casing()
	}
	half := float64(span/2) + g.casing()
	return half, half
}

// riverWidth grows from a thread at the source toward the line's full width.
func (g gauge) riverWidth(flow int) float64 {
	const halfway = 4.5 // steps from the source
	if len(g.Dash) > 0 {
		return g.width()
	}
	thread := min(float64(g.width()/2), g.px(1.5))
	return thread + (g.width()-thread)*float64(flow)/(float64(flow)+halfway)
}
