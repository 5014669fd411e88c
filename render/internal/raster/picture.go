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
	Size       image.Point
	Bands      []*Band
	background Pixel
	// ground is a tiling that lies on nothing but the background. Its colours are already blended with that.
	ground     *tiling
	bandHeight int
	scale      float64
	covered    image.Rectangle // holds all that has been added
	stamper    stamper
	glyphs     scene.Uses      // reused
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
const bandPixels = 1 << 18

// New prepares a page for painting.
func New(page *scene.Page) *Picture {
	const (
		fewestRows  = 8 // a band's first row can't be copied from the one above
		fewestBands = 6 // so that a small picture touches little memory, and uses every core
	)
	p := &Picture{Size: page.Pixels(), background: Premultiply(page.Background), scale: page.Scale}
	p.bandHeight = max(fewestRows, min(bandPixels/p.Size.X, max(p.Size.Y/fewestBands+1, bandPixels/4/p.Size.X)))
	p.cut()
	p.addGroup(page.Root, shape.Scaling(1, crispNudge(page)))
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

func (p *Picture) addGroup(g *scene.Group, parent shape.Matrix) {
	m := g.Within(parent)
	if g.Clip != (shape.Box{}) {
		defer p.clip(g.Clip.Transform(m.Then(shape.Scaling(p.scale, shape.Point{}))))()
	} else if !g.Stencil.Empty() {
		defer p.stencil(g.Stencil, m)()
	}
	for _, child := range g.Children {
		switch child := child.(type) {
		case *scene.Group:
			p.addGroup(child, m)
		case *scene.Tiling:
			p.addTiling(child, m)
		case scene.Shape:
			p.addShape(shape.Shape(child), m)
		case scene.Uses:
			p.addUses(child, m)
		case *scene.Text:
			p.glyphs = child.AppendUses(p.glyphs[:0])
			p.addUses(p.glyphs, m)
		}
	}
}

func (p *Picture) addTiling(t *scene.Tiling, m shape.Matrix) {
	if t.Area.Len() == 0 {
		return
	}
	rect := t.Bounds().Transform(m.Then(shape.Scaling(p.scale, shape.Point{}))).Pixels()
	p.fills = append(p.fills, t.Fills)
	var backdrop Pixel
	lowest := p.ground == nil && !rect.Overlaps(p.covered)
	if lowest {
		backdrop = p.background
	}
	switch cells := newTiling(t, m, p.scale, backdrop); {
	case cells == nil:
		for _, outline := range t.Shapes() {
			p.addShape(outline, m)
		}
	case lowest:
		p.ground = cells
	default:
		for _, band := range p.cover(rect) {
			band.layers = append(band.layers, cells)
		}
	}
}

func (p *Picture) addShape(s shape.Shape, m shape.Matrix) {
	m = m.Then(shape.Scaling(p.scale, shape.Point{}))
	bands := p.cover(s.Bounds().Transform(m).Pixels())
	if len(bands) == 0 {
		return
	}
	from, to := bands[0].Rect.Min.Y, bands[len(bands)-1].Rect.Max.Y
	for _, f := range fillsOf(s, m, color.NRGBA{}) {
		p.inks = append(p.inks, f.color)
		for top, polygons := range new(knife).slice(f.polygons, alongY, from, to, p.bandHeight) {
			band := p.Bands[top/p.bandHeight]
			band.layers = append(band.layers, fill{polygons, f.color, f.evenOdd})
		}
	}
}

func (p *Picture) addUses(uses scene.Uses, m shape.Matrix) {
	for _, use := range uses {
		p.addUse(use.OnPage(m))
	}
}

// largestStamp is in pixels.
const largestStamp = 1 << 20

func (p *Picture) addUse(use scene.Use) {
	sprite := p.stamper.sprite(use, p.scale)
	rect := sprite.Rect()
	if rect.Dx()*rect.Dy() > largestStamp {
		use.At, use.Scale = use.At.Mul(p.scale), use.Scale*p.scale
		for _, band := range p.cover(rect) {
			band.layers = append(band.layers, direct(use))
		}
		return
	}
	for _, band := range p.cover(rect) {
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

// cover notes that something is drawn in a rectangle, and returns the bands there.
func (p *Picture) cover(rect image.Rectangle) []*Band {
	p.covered = p.covered.Union(rect)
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
