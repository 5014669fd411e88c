package mapkey

import (
	"cmp"
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// border is a frame that is being drawn, ring by ring from the inside out.
type border struct {
	sheet.Block
	// edge is the outside of the last ring.
	edge shape.Box
}

// ring adds a band of some width, which is rounded to whole pixels.
func (b *border) ring(width float64, c color.NRGBA) {
	inner := b.edge
	if b.edge = inner.Grow(max(1, math.Round(width))); c.A > 0 {
		path := shape.Rounded(b.edge, 0)
		path.Append(shape.Rounded(inner, 0))
		b.Draw(shape.Shape{Path: path, Fill: shape.Solid(c), EvenOdd: true})
	}
}

// ornamentInk returns the colour of the lines of the frame and the compass.
func (f furnisher) ornamentInk() color.NRGBA { return cmp.Or(f.Theme.Ornament.Color, f.Ink) }

// enclose draws the frame round all that a sheet has so far. That then counts as its drawing.
func (f furnisher) enclose(s *sheet.Sheet) {
	window := f.Frame
	if !f.Flush() {
		window = shape.FromPixels(s.Drawing.Union(grown(s.Furniture(), f.Em)).Pixels())
	}
	style, ink, rule := f.Theme.Ornament, f.ornamentInk(), f.rule()
	b, sides := border{edge: window}, f.sidesOf(window)
	if style.Engraved {
		b.ring(rule, ink)
		f.chequerBand(&b, sides)
	}
	b.ring(rule, ink)
	f.numberBand(&b, sides)
	if style.Engraved {
		b.ring(0.2*f.Em, ink)
	} else {
		b.ring(rule, ink)
	}
	s.Head.Add(b.Block, shape.Point{})
	s.Drawing = b.edge
}

// grown is [shape.Box.Grow] that leaves an empty box empty.
func grown(box shape.Box, by float64) shape.Box {
	if box == (shape.Box{}) {
		return box
	}
	return box.Grow(by)
}

// chequerBand adds a band that is dark beside every other column and row.
func (f furnisher) chequerBand(b *border, sides [4]side) {
	inner := b.edge
	b.ring(0.3*f.Em, f.Theme.Ornament.Fill)
	var dark shape.Path
	for _, s := range sides {
		band := s.band(inner, b.edge)
		for _, c := range s.cells {
			from, to := max(band.Min.X, math.Round(c.from)), min(band.Max.X, math.Round(c.to))
			if c.number/s.chequer%2 != 0 == (c.number >= 0) && from < to {
				dark.Append(shape.Rounded(s.onSheet(shape.Pt(from, band.Min.Y), shape.Pt(to, band.Max.Y)), 0))
			}
		}
	}
	// A line sets each corner off, so that the chequers end cleanly whichever colour they end in.
	for _, s := range sides {
		band := s.band(inner, b.edge)
		for _, x := range [...]float64{band.Min.X, band.Max.X - f.rule()} {
			dark.Append(shape.Rounded(s.onSheet(shape.Pt(x, band.Min.Y), shape.Pt(x+f.rule(), band.Max.Y)), 0))
		}
	}
	b.Draw(shape.Filled(dark, f.ornamentInk()))
}

// numberBand adds the band that carries the numbers of the columns and rows. With no numbers it is narrow.
func (f furnisher) numberBand(b *border, sides [4]side) {
	inner, style, size := b.edge, f.Theme.Ornament, float64(smallPrint*f.Em)
	ground, ink := style.Fill, f.Ink
	if style.Engraved {
		ground = color.NRGBA{}
	} else if ground.A >= 0x80 {
		ink = tone.Readable(tone.Legible(ink, ground), ground)
	}
	widest := 0.0
	for _, s := range sides {
		if s.upright {
			widest = max(widest, s.widest)
		}
	}
	switch {
	case widest > 0:
		b.ring(float64(max(widest, 0.9)*size)+float64(0.7*size), ground)
	case style.Engraved:
		b.ring(0.2*f.Em, ground)
	case ground.A > 0:
		b.ring(0.5*f.Em, ground)
	}
	for _, s := range sides {
		band, length := s.band(inner, b.edge), s.widest
		if s.upright {
			length = text.CapHeight
		}
		every := roundStep((length + 0.5) * size / s.pitch)
		for _, c := range s.cells {
			middle := shape.Pt((c.from+c.to)/2, band.Center().Y)
			if c.number%every == 0 && band.Min.X < middle.X && middle.X < band.Max.X {
				at := middle.SwapIf(s.upright).Add(shape.Pt(0, text.CapHeight*size/2))
				b.Write(sheet.Lettering{Size: size, Color: ink, Align: 0.5}, at, c.name)
			}
		}
	}
	if style.Engraved && widest > 0 {
		b.ring(f.rule(), f.ornamentInk())
		b.ring(0.12*f.Em, ground)
	}
}

// roundStep returns the first of 1, 2, 5, 10, 20 and so on that is no less than some number.
func roundStep(least float64) int {
	step := 1
	for i := 0; float64(step) < least; i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2
	}
	return step
}
