// Package raster paints scenes into pixels, a band of rows at a time.
//
// gg draws each distinct thing once, as a pattern or a stamp, and the rest is
// copying. Bands depend on the picture alone, so any number of cores gives the
// same pixels.
package raster

import (
	"image"
	"image/color"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Picture is a scene sorted into bands. Its methods may run side by side.
type Picture struct {
	Size       image.Point
	Bands      []*Band
	background Pixel
	// ground is the first item if that is a tiling. Its colours have the background in them.
	ground     *tiling
	bandHeight int
}

// Band is some whole rows of a picture.
type Band struct {
	Rect   image.Rectangle
	layers []layer // above the ground
}

// Bare reports whether the band has nothing on it but the ground.
func (b *Band) Bare() bool { return len(b.layers) == 0 }

type layer interface{ paint(*Canvas[Pixel]) }

// bandPixels keeps a band in a core's cache while it is painted and packed.
const bandPixels = 1 << 18

// New prepares a scene for painting.
func New(s *scene.Scene) *Picture {
	const (
		fewestRows  = 8 // every band pays for one row that has none above it
		fewestBands = 6 // so that a small picture touches little memory, and uses every core
	)
	p := &Picture{Size: s.Pixels(), background: Premultiply(s.Background)}
	p.bandHeight = max(fewestRows, min(bandPixels/p.Size.X, max(p.Size.Y/fewestBands+1, bandPixels/4/p.Size.X)))
	for y := 0; y < p.Size.Y; y += p.bandHeight {
		p.Bands = append(p.Bands, &Band{Rect: image.Rect(0, y, p.Size.X, min(y+p.bandHeight, p.Size.Y))})
	}
	for i, item := range s.Items {
		switch item := item.(type) {
		case *scene.Tiling:
			p.addTiling(item, s, i == 0)
		case scene.Shape:
			p.addShape(shape.Shape(item), s.Scale)
		case scene.Uses:
			for _, use := range item {
				p.addUse(use, s.Scale)
			}
		}
	}
	return p
}

func (p *Picture) addTiling(t *scene.Tiling, s *scene.Scene, first bool) {
	if t.Area.Len() == 0 {
		return
	}
	var backdrop Pixel
	if first {
		backdrop = p.background
	}
	switch cells := newTiling(t, s, backdrop); {
	case cells == nil:
		for _, outline := range t.Shapes(s.Size) {
			p.addShape(outline, s.Scale)
		}
	case first:
		p.ground = cells
	default:
		for _, band := range p.Bands {
			band.layers = append(band.layers, cells)
		}
	}
}

func (p *Picture) addShape(s shape.Shape, scale float64) {
	m := shape.Scaling(scale, shape.Point{})
	bands := p.bandsIn(s.Bounds().Transform(m).Pixels())
	if len(bands) == 0 {
		return
	}
	for _, f := range fillsOf(s, m, color.NRGBA{}) {
		for top, polygons := range slice(f.polygons, alongY, bands[0].Rect.Min.Y, bands[len(bands)-1].Rect.Max.Y, p.bandHeight) {
			band := p.Bands[top/p.bandHeight]
			band.layers = append(band.layers, fill{polygons, f.color, f.evenOdd})
		}
	}
}

func (p *Picture) addUse(use scene.Use, scale float64) {
	const largestStamp = 1 << 20 // in pixels
	sprite := NewSprite(use, scale)
	rect := sprite.Rect()
	if rect.Dx()*rect.Dy() > largestStamp {
		use.At, use.Scale = use.At.Mul(scale), use.Scale*scale
		for _, band := range p.bandsIn(rect) {
			band.layers = append(band.layers, direct(use))
		}
		return
	}
	for _, band := range p.bandsIn(rect) {
		var top *sprites
		if n := len(band.layers); n > 0 {
			top, _ = band.layers[n-1].(*sprites)
		}
		if top == nil {
			top = new(sprites)
			band.layers = append(band.layers, top)
		}
		*top = append(*top, sprite)
	}
}

func (p *Picture) bandsIn(rect image.Rectangle) []*Band {
	if rect = rect.Intersect(image.Rectangle{Max: p.Size}); rect.Empty() {
		return nil
	}
	return p.Bands[rect.Min.Y/p.bandHeight : (rect.Max.Y-1)/p.bandHeight+1]
}

type sprites []Sprite

func (ss *sprites) paint(c *Canvas[Pixel]) {
	for _, s := range *ss {
		s.Paint(c)
	}
}

// direct is a use, in pixels, that is too large to keep as a stamp.
type direct scene.Use

func (d direct) paint(c *Canvas[Pixel]) { paintUse(c, scene.Use(d)) }

// Paint moves a canvas to a band and paints it.
func (p *Picture) Paint(c *Canvas[Pixel], band *Band) {
	c.Reset(band.Rect)
	paintGround(c, p.ground, p.background, (*tint).table)
	for _, layer := range band.layers {
		layer.paint(c)
	}
}
