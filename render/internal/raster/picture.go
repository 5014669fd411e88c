// Package raster paints pages into pixels, a band of rows at a time.
//
// gg draws each distinct thing once, as a pattern or a stamp, and the rest is
// copying. Bands depend on the picture alone, so any number of cores gives the
// same pixels.
package raster

import (
	"image"
	"image/color"

	"hexfig/internal/parallel"
	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Picture is a page sorted into bands. Its methods may run side by side.
type Picture struct {
	Size  image.Point
	Bands []*Band
	// HasImages tells that it has more than shapes of flat colour.
	HasImages  bool
	background Pixel
	// ground is a tiling that lies on nothing but the background. Its colours are already blended with that.
	ground     *tiling
	bandHeight int
	scale      float64
	stamper    stamper
	inks       []color.NRGBA   // of the shapes
	fills      [][]color.NRGBA // of each tiling
}

// Band is some whole rows of a picture.
type Band struct {
	Rect   image.Rectangle
	layers []layer // above the ground
}

type layer interface{ paint(*Canvas[Pixel]) }

// bandPixels keeps a band in a core's cache while it is painted and packed.
const bandPixels = 1 << 17

// New prepares a page for painting.
func New(page *scene.Page) *Picture {
	const (
		fewestRows  = 8 // a band's first row can't be copied from the one above
		fewestBands = 6 // so that a small picture touches little memory, and uses every core
	)
	p := &Picture{Size: page.Pixels(), background: Premultiply(page.Background), scale: page.Scale}
	p.bandHeight = max(fewestRows, min(bandPixels/p.Size.X, max(p.Size.Y/fewestBands+1, bandPixels/4/p.Size.X)))
	p.cut()
	(&sorter{Picture: p}).sort(page.Root, shape.Scaling(1, crispNudge(page)))
	return p
}

// cut gives the picture its bands.
func (p *Picture) cut() {
	for y := 0; y < p.Size.Y; y += p.bandHeight {
		p.Bands = append(p.Bands, &Band{Rect: image.Rect(0, y, p.Size.X, min(y+p.bandHeight, p.Size.Y))})
	}
}

// crispNudge undoes the part of a pixel by which a bleed may move a whole page, which would only blur it.
func crispNudge(page *scene.Page) shape.Point {
	at := page.Root.At.Mul(page.Scale)
	return at.Round().Sub(at).Mul(1 / page.Scale)
}

// Paint moves a canvas to a band and paints it.
func (p *Picture) Paint(c *Canvas[Pixel], band *Band) {
	c.Reset(band.Rect)
	paintGround(c, p.ground, p.background, func(t *tint) *[256]Pixel { return t.colors })
	for _, layer := range band.layers {
		layer.paint(c)
	}
}

// Whole paints all of the picture.
func (p *Picture) Whole() *Canvas[Pixel] {
	whole := newCanvas(image.Rectangle{Max: p.Size})
	parallel.Each(len(p.Bands), func(i int) {
		rows := whole.Rows(p.Bands[i].Rect.Min.Y, p.Bands[i].Rect.Max.Y)
		p.Paint(&rows, p.Bands[i])
	})
	return whole
}
