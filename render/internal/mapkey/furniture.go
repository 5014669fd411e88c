// Package mapkey makes the furniture that explains a map, and has the sheet place it.
package mapkey

import (
	"math"

	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// furnisher makes the blocks of one map. Their lengths are multiples of its Em.
type furnisher struct {
	*maplayout.Layout
	sheet.Style
}

// Furnish returns the sheet of a map: the title over it, the bars under it, and the legend where it takes least room.
func Furnish(l *maplayout.Layout, setter *text.Setter) *sheet.Sheet {
	const usual, readable = 0.22, 11 // of a hex; pixels
	lettered := l.Lettered()
	s := &sheet.Sheet{Drawing: l.Frame.Union(lettered)}
	size := s.Drawing.Size()
	distant := min(max(size.X, size.Y)/100, max(l.Unit/2, 18)) // a large map is seen from further away
	f := furnisher{l, sheet.Style{
		Setter: setter, Family: l.Family(), Em: l.TypeSize(max(usual*l.Unit, readable, distant)),
		Ink: tone.Legible(l.Theme.Lettering.Color, l.Theme.Background),
	}}
	s.Under(f.Em, float64(2.5*f.Em), f.colorBar(size.X), f.scaleBar(size.X))
	if legend, beside := f.legend(s.Box().Size()); beside {
		s.Beside(legend, float64(legendGap*f.Em))
	} else {
		s.Under(float64(legendGap*f.Em), 0, legend)
	}
	s.Over(f.title(s.Box().Size().X), float64(1.2*f.Em))
	s.Surround(l.Frame, l.Margin)
	s.Surround(lettered, l.Margin/4) // labels may use most of the margin before the sheet has to grow
	s.Surround(s.Furniture(), l.Margin)
	return s
}

func (f furnisher) title(width float64) sheet.Block {
	const least, most, narrowest = 1.45, 2.6, 11 // ems; the last are the title's own
	return f.Title(&f.Page, sheet.Heading{
		Largest: min(most*f.Em, width/24), Smallest: least * f.Em, Width: max(width, narrowest*least*f.Em),
		MostLines: math.MaxInt,
	})
}

// rule returns the width of the furniture's thin lines.
func (f furnisher) rule() float64 { return max(1, math.Round(f.Em/18)) }

// outline adds a thin line just inside a rectangle.
func (f furnisher) outline(b *sheet.Block, width, height float64) {
	rule := f.rule()
	b.Fill(0, 0, width, rule, f.Ink)
	b.Fill(0, height-rule, width, height, f.Ink)
	b.Fill(0, 0, rule, height, f.Ink)
	b.Fill(width-rule, 0, width, height, f.Ink)
}
