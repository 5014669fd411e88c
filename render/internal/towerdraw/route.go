package towerdraw

import (
	"image/color"
	"strings"

	"hexfig/internal/shape"
	"hexfig/render/internal/text"
)

// routes draws pairs of pegs, as in A → C.
type routes struct {
	names []text.Line
	size  float64
	drawn map[[2]int]*shape.Symbol
}

// arrowEms is the width of the arrow, with the space around it.
const arrowEms = 1.5

func (r routes) between(from, to int) *shape.Symbol {
	key := [2]int{from, to}
	if r.drawn[key] != nil {
		return r.drawn[key]
	}
	first := r.names[from]
	glyphs := first.Place(nil, shape.Point{}, r.size, color.NRGBA{})
	glyphs = r.names[to].Place(glyphs, shape.Pt((first.Width+arrowEms)*r.size, 0), r.size, color.NRGBA{})

	// The fonts' own arrows are thin, and sit too low for capitals.
	const tail, neck, tip, shaft, head = 0.28, 0.85, arrowEms - 0.25, 0.045, 0.2
	var arrow shape.Path
	arrow.Polygon(shape.Pt(tail, -shaft), shape.Pt(neck, -shaft), shape.Pt(neck, -head), shape.Pt(tip, 0),
		shape.Pt(neck, head), shape.Pt(neck, shaft), shape.Pt(tail, shaft))
	arrow = arrow.Transform(shape.Scaling(r.size, shape.Pt(first.Width, -text.CapHeight/2).Mul(r.size)))
	r.drawn[key] = &shape.Symbol{Shapes: append(outlines(glyphs, shape.Inherited), shape.Shape{Path: arrow, Fill: shape.Inherited})}
	return r.drawn[key]
}

// shorten abbreviates a name to some letters, unless that would save nothing.
func shorten(name string, letters int) string {
	if runes := []rune(name); len(runes) > letters+1 {
		return strings.TrimSpace(string(runes[:letters])) + "."
	}
	return name
}
