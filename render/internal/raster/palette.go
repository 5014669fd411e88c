package raster

import (
	"cmp"
	"image"
	"slices"
	"sync"
	"sync/atomic"

	"hexfig/internal/parallel"
)

// scatter is 2^64 over the golden ratio: multiplying by it spreads keys over the high bits.
const scatter = 0x9e3779b97f4a7c15

// Palette is a set of up to 256 colours.
type Palette struct {
	Colors []Pixel
	slots  [1 << 10]uint16 // a hash table of indexes plus one
}

func (p *Palette) slot(c Pixel) *uint16 {
	for i := uint64(c) * scatter >> 54; ; i++ {
		if slot := &p.slots[i%uint64(len(p.slots))]; *slot == 0 || p.Colors[*slot-1] == c {
			return slot
		}
	}
}

// add takes in more colours, and reports whether they fit.
func (p *Palette) add(colors ...Pixel) bool {
	for i, c := range colors {
		if i > 0 && c == colors[i-1] {
			continue
		}
		if slot := p.slot(c); *slot == 0 {
			if len(p.Colors) == 256 {
				return false
			}
			p.Colors = append(p.Colors, c)
			*slot = uint16(len(p.Colors))
		}
	}
	return true
}

func (p *Palette) index(to []uint8, colors []Pixel) {
	var index uint8
	for i, c := range colors {
		if i == 0 || c != colors[i-1] {
			index = uint8(*p.slot(c) - 1)
		}
		to[i] = index
	}
}

var scratch = sync.Pool{New: func() any { return new(Canvas[Pixel]) }}

// Palette returns the picture's colours, or nil if there are too many. The
// translucent ones come first.
func (p *Picture) Palette() *Palette {
	var overflow atomic.Bool
	all, byBand := new(Palette), make([][]Pixel, len(p.Bands))
	parallel.Each(len(p.Bands), func(i int) {
		// The top and the bottom need patterns of their own, so two cores start at opposite ends.
		band := p.Bands[i/2]
		if i%2 == 1 {
			band = p.Bands[len(p.Bands)-1-i/2]
		}
		if overflow.Load() {
			return
		}
		var fits bool
		if byBand[i], fits = p.survey(band, all); !fits {
			overflow.Store(true)
		}
	})
	if overflow.Load() || !all.add(p.background) || !all.add(slices.Concat(byBand...)...) {
		return nil
	}
	rank := func(p Pixel) uint32 {
		c := p.Color()
		return uint32(c.A)<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
	}
	slices.SortFunc(all.Colors, func(a, b Pixel) int { return cmp.Compare(rank(a), rank(b)) })
	sorted := new(Palette)
	sorted.add(all.Colors...)
	return sorted
}

// survey returns a band's colours, and whether they fit a palette. It may leave out
// those that it has returned before for the same palette.
func (p *Picture) survey(band *Band, palette *Palette) (colors []Pixel, fits bool) {
	var found Palette
	fits = true
	if len(band.layers) > 0 {
		c := scratch.Get().(*Canvas[Pixel])
		defer scratch.Put(c)
		p.Paint(c, band)
		fits = found.add(c.Pix...)
	} else if p.ground != nil {
		// A bare tiling tells its colours without being painted.
		p.ground.cells(band.Rect, func(_ image.Point, t *tint) {
			if t.surveyed != palette {
				t.surveyed, fits = palette, fits && found.add(t.colors...)
			}
		})
	}
	return found.Colors, fits
}

// PaintIndexed is [Picture.Paint] in terms of the picture's palette.
func (p *Picture) PaintIndexed(c *Canvas[uint8], band *Band, palette *Palette) {
	c.Reset(band.Rect)
	if len(band.layers) > 0 {
		colors := scratch.Get().(*Canvas[Pixel])
		defer scratch.Put(colors)
		p.Paint(colors, band)
		palette.index(c.Pix, colors.Pix)
		return
	}
	indexes := func(t *tint) *[256]uint8 { return t.indexed(palette) }
	paintGround(c, p.ground, uint8(*palette.slot(p.background)-1), indexes)
}
