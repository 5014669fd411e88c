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
	// Plate, unless it is transparent, is put behind the heading and the footer.
	Plate color.NRGBA
}

// Lettering returns the style's ink at some size and alignment.
func (s Style) Lettering(size, align float64) Lettering {
	const leading = 1.15
	return Lettering{size, s.Ink, align, float64(leading * size)}
}

// Align returns that of a figure's heading and footer. A title alone is centred, and so is all of a
// serif theme, as in a book. Otherwise they are flush left, as in a newspaper.
func Align(p *page.Page) float64 {
	if p.Theme.Lettering.Serif || p.Subtitle == "" && p.Footer == "" {
		return 0.5
	}
	return 0
}

// Fit is the bounds that a title is set within.
type Fit struct {
	Largest, Smallest float64 // sizes, in pixels to the em
	Width             float64
	MostLines         int
}

// Heading sets a page's title, as large as it can be on one line or else at the smallest size on
// several, and its subtitle under that.
func (s Style) Heading(p *page.Page, fit Fit) (b Block) {
	size, baseline := fit.Smallest, 0.0
	if words := s.Set(p.Title, s.Bold, p.PlaceOf("title")); !words.Empty() {
		size = max(fit.Smallest, min(fit.Largest, fit.Width/words.Line().Width))
		lines := words.Fold(min(len(words.Wrap(fit.Width/size+0.01)), fit.MostLines))
		pitch := math.Round(1.2 * size)
		b.Write(Lettering{size, s.Ink, Align(p), pitch}, shape.Point{}, lines...)
		baseline = float64(pitch*float64(len(lines)-1)) + float64(0.35*size)
	}
	style, small := s.Regular, max(1.05*s.Em, 0.55*size)
	if p.Theme.Lettering.Serif {
		style = s.Italic
	}
	lines := s.Set(p.Subtitle, style, p.PlaceOf("subtitle")).Wrap(fit.Width / small)
	b.Write(s.Lettering(small, Align(p)), shape.Pt(0, baseline+float64(1.1*small)), lines...)
	return s.plated(b, size)
}

// Footer sets a page's small print within a width.
func (s Style) Footer(p *page.Page, width float64) (b Block) {
	size := float64(0.82 * s.Em)
	lines := s.Set(p.Footer, s.Regular, p.PlaceOf("footer")).Fill(width / size)
	b.Write(s.Lettering(size, Align(p)), shape.Point{}, lines...)
	return s.plated(b, size)
}

func (s Style) plated(b Block, size float64) Block {
	if s.Plate.A == 0 || b.Empty() {
		return b
	}
	air := shape.Pt(0.45, 0.3).Mul(size)
	box := shape.FromPixels(shape.Box{Min: b.Box.Min.Sub(air), Max: b.Box.Max.Add(air)}.Pixels())
	plate := scene.Shape(shape.Filled(shape.Rounded(box, 0.35*size), s.Plate))
	return Block{append([]scene.Node{plate}, b.Nodes...), box}
}
