package raster

import (
	"image"
	"image/color"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// bundle is one shape, or some copies and texts, and then what they add to the picture.
type bundle struct {
	leaves []placedLeaf
	// room is how many more copies it takes.
	room int

	covered   image.Rectangle
	inks      []color.NRGBA
	layers    []bandLayer
	hasImages bool
}

type placedLeaf struct {
	scene.Node
	m shape.Matrix
}

type bandLayer struct {
	band *Band
	layer
}

// bundleCopies takes far longer to sort than to hand to another core.
const bundleCopies = 1 << 10

// cut works out what the bundle adds to a picture, which it leaves as it is.
func (b *bundle) cut(p *Picture) {
	var glyphs scene.Uses
	tops := map[*Band]*sprites{}
	for _, placed := range b.leaves {
		switch leaf := placed.Node.(type) {
		case scene.Shape:
			b.cutShape(p, shape.Shape(leaf), placed.m)
		case scene.Uses:
			b.cutUses(p, leaf, placed.m, tops)
		case *scene.Text:
			glyphs = leaf.AppendUses(glyphs[:0])
			b.cutUses(p, glyphs, placed.m, tops)
		}
	}
}

func (b *bundle) cutShape(p *Picture, s shape.Shape, m shape.Matrix) {
	m = m.Then(shape.Scaling(p.scale, shape.Point{}))
	b.covered = s.Bounds().Transform(m).Pixels()
	bands := p.bandsIn(b.covered)
	if len(bands) == 0 {
		return
	}
	from, to := bands[0].Rect.Min.Y, bands[len(bands)-1].Rect.Max.Y
	for _, f := range fillsOf(s, m, color.NRGBA{}) {
		b.inks = append(b.inks, f.color)
		for top, polygons := range new(knife).slice(f.polygons, alongY, from, to, p.bandHeight) {
			b.layers = append(b.layers, bandLayer{p.Bands[top/p.bandHeight], fill{polygons, f.color, f.evenOdd}})
		}
	}
}

// largestStamp is in pixels.
const largestStamp = 1 << 20

// cutUses takes the sprites that are the bundle's top layer in each band.
func (b *bundle) cutUses(p *Picture, uses scene.Uses, m shape.Matrix, tops map[*Band]*sprites) {
	for i := range uses {
		use := uses[i].OnPage(m)
		sprite := p.stamper.sprite(use, p.scale)
		rect := sprite.Rect()
		b.covered, b.hasImages = b.covered.Union(rect), b.hasImages || use.Symbol.HasImage()
		for _, band := range p.bandsIn(rect) {
			if rect.Dx()*rect.Dy() > largestStamp {
				b.layers = append(b.layers, bandLayer{band, direct(use.OnPage(shape.Scaling(p.scale, shape.Point{})))})
				delete(tops, band)
				continue
			}
			top := tops[band]
			if top == nil {
				top = new(sprites)
				tops[band], b.layers = top, append(b.layers, bandLayer{band, top})
			}
			*top = append(*top, sprite)
		}
	}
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
