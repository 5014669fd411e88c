package raster

import (
	"image"
	"image/color"
	"slices"
	"sync"
	"sync/atomic"

	"hexfig/internal/parallel"
)

// scatter is 2^64 over the golden ratio: multiplying by it spreads keys over the high bits.
const scatter = 0x9e3779b97f4a7c15

var scratch = sync.Pool{New: func() any { return new(Canvas[Pixel]) }}

// Bare reports whether a band holds nothing but the background and the ground. Such a band can
// tell its colours without being painted, and can be painted straight in indexes.
func (b *Band) Bare() bool { return len(b.layers) == 0 }

// MiddleRow returns that row as a band of its own, for a quick look at the picture.
func (b *Band) MiddleRow() *Band {
	y := (b.Rect.Min.Y + b.Rect.Max.Y) / 2
	return &Band{image.Rect(b.Rect.Min.X, y, b.Rect.Max.X, y+1), b.layers}
}

// BareColors returns colours that include all those of some bare bands, or nil if those are more than 256.
func (p *Picture) BareColors(bands []*Band) []Pixel {
	if p.ground == nil {
		return []Pixel{p.background}
	}
	var overflow atomic.Bool
	byBand := make([][]Pixel, len(bands))
	parallel.Each(len(bands), func(i int) {
		// The top and the bottom need patterns of their own, so two cores start at opposite ends.
		band := bands[i/2]
		if i%2 == 1 {
			band = bands[len(bands)-1-i/2]
		}
		if overflow.Load() {
			return
		}
		var found colorSet
		fits := true
		p.ground.cells(band.Rect, func(_ image.Point, t *tint) {
			if t.surveyed != &overflow {
				t.surveyed, fits = &overflow, fits && found.add(t.colors)
			}
		})
		if byBand[i] = found.colors; !fits {
			overflow.Store(true)
		}
	})
	var all colorSet
	if overflow.Load() || !all.add([]Pixel{p.background}) || !all.add(slices.Concat(byBand...)) {
		return nil
	}
	slices.Sort(all.colors) // which band met a colour first is chance
	return all.colors
}

// colorSet holds up to 256 colours.
type colorSet struct {
	colors []Pixel
	slots  [1 << 10]uint16 // a hash table of places in colors, plus one
}

// add takes in more colours, and reports whether they fit.
func (s *colorSet) add(colors []Pixel) bool {
	for _, c := range colors {
		i := uint64(c) * scatter >> 54
		for s.slots[i] != 0 && s.colors[s.slots[i]-1] != c {
			i = (i + 1) % uint64(len(s.slots))
		}
		if s.slots[i] == 0 {
			if len(s.colors) == 256 {
				return false
			}
			s.colors = append(s.colors, c)
			s.slots[i] = uint16(len(s.colors))
		}
	}
	return true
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
	index func(Pixel) uint8
}

var indexerCount atomic.Uint64

// NewIndexer takes a function whose answers never change.
func NewIndexer(index func(Pixel) uint8) Indexer { return Indexer{indexerCount.Add(1), index} }

// PaintIndexed is [Picture.Paint] in terms of a palette, for a bare band.
func (p *Picture) PaintIndexed(c *Canvas[uint8], band *Band, palette Indexer) {
	c.Reset(band.Rect)
	paintGround(c, p.ground, palette.index(p.background), func(t *tint) *[256]uint8 { return t.indexed(palette) })
}
