package raster

import (
	"image"
	"math"
	"sync"
	"sync/atomic"

	"hexfig/internal/memo"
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
	spans  func() [][]span // nil but for an inlay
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

// stamper makes sprites. It has the latest stamps to hand, which is far quicker than the cache.
type stamper [1 << 10]atomic.Pointer[stamp]

// sprite readies a use for a raster image at the given scale.
func (r *stamper) sprite(use scene.Use, scale float64) Sprite {
	isTile, places := use.Symbol.Inlay != nil, float64(phases)
	if isTile {
		places = 1 // between pixels its art would blur
	}
	fine := use.At.Mul(scale).Mul(places)
	fine = shape.Pt(math.Floor(fine.X+0.5), math.Floor(fine.Y+0.5)).Mul(1 / places)
	whole := fine.Floor()
	use.At, use.Scale = fine.Sub(shape.FromPixel(whole)), use.Scale*scale
	recent := &r[use.Hash()%uint64(len(r))]
	s := recent.Load()
	if s == nil || s.use != use {
		s = stampOf(use)
		recent.Store(s)
	}
	return Sprite{s, whole}
}

func stampOf(use scene.Use) *stamp {
	if use.Symbol.Inlay != nil {
		// A set of tiles may outgrow the cache, and in there would outlive the images that it holds on to.
		return memo.Get(&use.Symbol.Derived, use, func() *stamp { return newStamp(use) })
	}
	return stamps.Get(use, func() (*stamp, int) {
		s := newStamp(use)
		return s, 4 * s.rect.Dx() * s.rect.Dy()
	})
}

// Rect returns the pixels that the sprite may touch.
func (s Sprite) Rect() image.Rectangle { return s.stamp.rect.Add(s.at) }

// Identity is equal for two sprites only if they paint the same pixels. Sprites
// that do may differ in it, so it can only save work.
func (s Sprite) Identity() [3]uint32 { return [3]uint32{s.stamp.id, uint32(s.at.X), uint32(s.at.Y)} }

// Paint lays the sprite on a canvas.
func (s Sprite) Paint(c *Canvas[Pixel]) {
	switch {
	case !s.Rect().Overlaps(c.Rect):
	case s.stamp.spans != nil:
		overlaySpans(c, s.stamp.pixels(), s.stamp.spans(), s.at)
	default:
		overlay(c, s.stamp.pixels(), s.at)
	}
}

func newStamp(use scene.Use) *stamp {
	s := &stamp{id: stampCount.Add(1), use: use, rect: use.Symbol.Bounds().Transform(use.Matrix()).Pixels()}
	s.pixels = sync.OnceValue(func() *Canvas[Pixel] {
		c := blank(s.rect)
		defer scratch.Put(c)
		if isMask(use.Symbol) {
			paintMask(c, use)
		} else {
			paintUse(c, use)
		}
		return inkOf(c)
	})
	if use.Symbol.Inlay != nil {
		s.rect, s.spans = inlayRect(use), sync.OnceValue(func() [][]span { return spansOf(s.pixels()) })
	}
	return s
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
	return symbol.Image == nil && symbol.Inlay == nil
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
	if use.Symbol.Inlay != nil {
		paintInlay(c, use)
	} else {
		paintSymbol(c, use.Symbol, use.Matrix(), use.Color, false)
	}
}
