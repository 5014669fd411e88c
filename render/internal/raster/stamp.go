package raster

import (
	"image"
	"math"
	"sync"
	"sync/atomic"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"hexfig/internal/shape"
	"hexfig/render/internal/cache"
	"hexfig/render/internal/scene"
)

// phases is how many places within a pixel, each way, a symbol is drawn for.
const phases = 4

// stamp is a symbol drawn once, to be copied. Its pixels are made on first use,
// by whichever band needs them.
type stamp struct {
	id     uint32
	use    scene.Use // its key in stamps
	rect   image.Rectangle
	pixels func() *Canvas[Pixel]
}

var (
	// stamps is keyed by a use that lies within the first pixel.
	stamps     = cache.Cache[scene.Use, *stamp]{Budget: 64 << 20}
	stampCount atomic.Uint32
)

// Sprite is a use of a symbol, ready to be copied.
type Sprite struct {
	stamp *stamp
	at    image.Point
}

// NewSprite readies a use for a raster image at the given scale.
func NewSprite(use scene.Use, scale float64) Sprite {
	fine := use.At.Mul(scale).Mul(phases)
	fine = shape.Pt(math.Floor(fine.X+0.5), math.Floor(fine.Y+0.5)).Mul(1.0 / phases)
	whole := fine.Floor()
	use.At, use.Scale = fine.Sub(shape.FromPixel(whole)), use.Scale*scale
	return Sprite{stamps.Get(use, func() (*stamp, int) { return newStamp(use) }), whole}
}

// Rect returns the pixels that the sprite may touch.
func (s Sprite) Rect() image.Rectangle { return s.stamp.rect.Add(s.at) }

// Equal reports whether two sprites are one thing in one place. Unlike ==, it
// does not depend on what the cache of stamps has forgotten between them.
func (s Sprite) Equal(other Sprite) bool {
	return s == other || s.at == other.at && s.stamp.use == other.stamp.use
}

// Identity is equal for two sprites only if they paint the same pixels. Equal
// sprites may differ in it, so it can only save work.
func (s Sprite) Identity() [3]uint32 { return [3]uint32{s.stamp.id, uint32(s.at.X), uint32(s.at.Y)} }

// Paint lays the sprite on a canvas.
func (s Sprite) Paint(c *Canvas[Pixel]) {
	if s.Rect().Overlaps(c.Rect) {
		overlay(c, s.stamp.pixels(), s.at)
	}
}

func newStamp(use scene.Use) (*stamp, int) {
	rect := use.Symbol.Bounds().Transform(use.Matrix()).Pixels()
	pixels := sync.OnceValue(func() *Canvas[Pixel] {
		c := newCanvas(rect)
		if isMask(use.Symbol) {
			paintMask(c, use)
		} else {
			paintUse(c, use)
		}
		return c
	})
	return &stamp{stampCount.Add(1), use, rect, pixels}, 4 * rect.Dx() * rect.Dy()
}

// isMask reports whether a symbol is all in the inherited colour, as a glyph is.
func isMask(symbol *shape.Symbol) bool {
	for _, s := range symbol.Shapes {
		for _, paint := range [...]shape.Paint{s.Fill, s.Stroke.Paint} {
			if paint.Visible() && paint != shape.Inherited {
				return false
			}
		}
	}
	return symbol.Image == nil
}

func paintMask(c *Canvas[Pixel], use scene.Use) {
	var shades [levels + 1]Pixel
	for level := range shades {
		shades[level] = Premultiply(use.Color).fade(uint8(level * 0xff / levels))
	}
	for i, p := range silhouette(use, c.Rect).Pix {
		c.Pix[i] = shades[quantize(p.Alpha())]
	}
}

// paintUse draws a use that is in pixels already.
func paintUse(c *Canvas[Pixel], use scene.Use) {
	if use.Symbol.Image != nil {
		paintImage(c, use)
	}
	for _, s := range use.Symbol.Shapes {
		for _, f := range fillsOf(s, use.Matrix(), use.Color) {
			f.paint(c)
		}
	}
}

func paintImage(c *Canvas[Pixel], use scene.Use) {
	source, box := use.Symbol.Image, use.Symbol.ImageBox
	size := shape.FromPixel(source.Rect.Size())
	stretch := shape.Matrix{X: shape.Pt(box.Size().X/size.X, 0), Y: shape.Pt(0, box.Size().Y/size.Y), Origin: box.Min}
	m := stretch.Then(use.Matrix())
	affine := f64.Aff3{m.X.X, m.Y.X, m.Origin.X, m.X.Y, m.Y.Y, m.Origin.Y}
	target := &image.RGBA{Pix: Bytes(c.Pix), Stride: 4 * c.Rect.Dx(), Rect: c.Rect}
	draw.BiLinear.Transform(target, affine, source, source.Rect, draw.Over, nil)
}
