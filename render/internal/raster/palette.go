package raster

import (
	"image"
	"image/color"
	"slices"
	"sync"
	"sync/atomic"
)

var scratch = sync.Pool{New: func() any { return new(Canvas[Pixel]) }}

// Bare reports whether a band holds nothing but the background and the ground. Such a band can
// tell its colours without being painted, and can be painted straight in indexes.
func (b *Band) Bare() bool { return len(b.layers) == 0 }

// Dressed returns the bands that are not bare.
func (p *Picture) Dressed() []*Band { return slices.DeleteFunc(slices.Clone(p.Bands), (*Band).Bare) }

// MiddleRow returns that row as a band of its own, for a quick look at the picture.
func (b *Band) MiddleRow() *Band {
	y := (b.Rect.Min.Y + b.Rect.Max.Y) / 2
	return &Band{image.Rect(b.Rect.Min.X, y, b.Rect.Max.X, y+1), b.layers}
}

// CountBare tells add how many pixels have each colour, in a rectangle that lies in bare bands.
// It may name a colour more than once.
func (p *Picture) CountBare(rect image.Rectangle, add func(color Pixel, count int)) {
	c := &counter{tell: add, counts: map[cutout][]int{}}
	left := rect.Dx() * rect.Dy()
	if p.ground != nil {
		tints := tintPool.Get().(*tints)
		defer tintPool.Put(tints)
		p.ground.cells(rect, tints, func(at image.Point, t *tint) {
			whole := t.pattern.pixels.Rect
			shown := whole.Intersect(rect.Sub(at))
			switch left -= shown.Dx() * shown.Dy(); {
			case shown != whole:
				c.add(t, shown, 1)
			case t.counter != c:
				t.counter = c
				c.add(t, whole, 1)
			case t.repeats == 0:
				t.repeats, c.repeated = 1, append(c.repeated, t)
			default:
				t.repeats++
			}
		})
		for _, t := range c.repeated {
			c.add(t, t.pattern.pixels.Rect, t.repeats)
			t.repeats = 0
		}
	}
	if left > 0 {
		add(p.background, left)
	}
}

// counter counts the pixels of cells without painting them.
type counter struct {
	tell func(Pixel, int)
	// counts has those of the patterns that are cut.
	counts   map[cutout][]int
	repeated []*tint
}

// cutout is a part of a pattern.
type cutout struct {
	pattern *pattern
	rect    image.Rectangle
}

// add tells of the pixels in a part of a tint, so many times over.
func (c *counter) add(t *tint, part image.Rectangle, times int) {
	counts := t.pattern.counts
	if part != t.pattern.pixels.Rect {
		if counts = c.counts[cutout{t.pattern, part}]; counts == nil {
			counts = t.pattern.count(part)
			c.counts[cutout{t.pattern, part}] = counts
		}
	}
	for i, count := range counts {
		if count > 0 {
			c.tell(t.colors[i], count*times)
		}
	}
}

// Inks yields the colours of the background, the hexes and the shapes, as each would show on the background.
func (p *Picture) Inks(yield func(Pixel) bool) {
	if !yield(p.background) {
		return
	}
	for _, colors := range append([][]color.NRGBA{p.inks}, p.fills...) {
		for i, c := range colors {
			if (i == 0 || c != colors[i-1]) && !yield(Premultiply(c).over(p.background)) {
				return
			}
		}
	}
}

// Indexer gives colours their places in a palette.
type Indexer struct {
	// id is what tints remember. They outlive a picture, and must not hold on to it.
	id    uint64
	index func(to []uint8, from []Pixel)
}

var indexerCount atomic.Uint64

// NewIndexer takes a function whose answers never change.
func NewIndexer(index func(to []uint8, from []Pixel)) Indexer {
	return Indexer{indexerCount.Add(1), index}
}

// PaintIndexed is [Picture.Paint] in terms of a palette, for a bare band.
func (p *Picture) PaintIndexed(c *Canvas[uint8], band *Band, palette Indexer) {
	c.Reset(band.Rect)
	background := make([]uint8, 1)
	palette.index(background, []Pixel{p.background})
	paintGround(c, p.ground, background[0], func(t *tint) *[256]uint8 { return t.indexed(palette) })
}
