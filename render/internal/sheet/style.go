package sheet

import (
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/page"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// Style is what a figure's furniture is lettered with.
type Style struct {
	*text.Setter
	text.Family
	// Em is the size of ordinary lettering, in pixels.
	Em  float64
	Ink color.NRGBA
	// Plate, unless it is transparent, is put behind the title.
	Plate color.NRGBA
}

// Lettering returns the style's ink at some size and alignment.
func (s Style) Lettering(size, align float64) Lettering {
	const leading = 1.15
	return Lettering{size, s.Ink, align, float64(leading * size)}
}

// Heading is the bounds that a title is set within.
type Heading struct {
	Largest, Smallest float64 // sizes, in pixels to the em
	Width             float64
	MostLines         int
}

// Title sets a page's title as large as it can be on one line, or else at the smallest size on several.
func (s Style) Title(p *page.Page, h Heading) (title Block) {
	words := s.Set(p.Title, s.Bold, p.PlaceOf("title"))
	if words.Empty() {
		return title
	}
	size := max(h.Smallest, min(h.Largest, h.Width/words.Line().Width))
	lines := words.Fold(min(len(words.Wrap(h.Width/size+0.01)), h.MostLines))
	title.Write(Lettering{size, s.Ink, 0.5, math.Round(1.2 * size)}, shape.Point{}, lines...)
	if s.Plate.A == 0 {
		return title
	}
	air := shape.Pt(0.45, 0.3).Mul(size)
	box := shape.FromPixels(shape.Box{Min: title.Box.Min.Sub(air), Max: title.Box.Max.Add(air)}.Pixels())
	plate := scene.Shape(shape.Filled(shape.Rounded(box, 0.35*size), s.Plate))
	return Block{append([]scene.Node{plate}, title.Nodes...), box}
}
