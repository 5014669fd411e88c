package raster

import (
	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// stencilled is layers that show only inside an outline.
type stencilled struct {
	// outside is what covers the rest of the band.
	outside, layers []layer
}

// stencil confines what is added from now on to an outline, until end is called.
func (s *sorter) stencil(outline shape.Path, m shape.Matrix) (end func()) {
	page := shape.Box{Max: shape.FromPixel(s.Size).Mul(1 / s.scale)}
	rest := shape.Filled(shape.Rounded(page.Grow(1), 0), tone.Opaque(s.background.Color()))
	rest.Path.Append(outline.Transform(m))
	rest.EvenOdd = true
	below := s.takeLayers()
	s.addShape(rest, scene.Identity)
	outside := s.takeLayers()
	return func() {
		for i, layers := range s.takeLayers() {
			if s.Bands[i].layers = below[i]; len(layers) > 0 {
				s.Bands[i].layers = append(below[i], stencilled{outside[i], layers})
			}
		}
	}
}

// paint lets the layers paint the whole canvas, and then puts back what was outside, which is mostly the lesser part.
func (l stencilled) paint(c *Canvas[Pixel]) {
	before := scratch.Get().(*Canvas[Pixel])
	defer scratch.Put(before)
	before.Reset(c.Rect)
	before.Copy(c)
	for _, layer := range l.layers {
		layer.paint(c)
	}
	mask := blank(c.Rect)
	defer scratch.Put(mask)
	for _, layer := range l.outside {
		layer.paint(mask)
	}
	for i, cover := range mask.Pix {
		if cover != 0 {
			c.Pix[i] = before.Pix[i].fade(cover.Alpha()) + c.Pix[i].fade(0xff-cover.Alpha())
		}
	}
}
