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

// survey gathers the colours of a picture from bands that run side by side.
type survey struct {
	mutex    sync.Mutex
	found    Palette
	overflow atomic.Bool
}

func (s *survey) add(colors ...Pixel) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.found.add(colors...) {
		s.overflow.Store(true)
	}
}

var scratch = sync.Pool{New: func() any { return new(Canvas[Pixel]) }}

// Palette returns the picture's colours, or nil if there are too many. The
// translucent ones come first.
func (p *Picture) Palette() *Palette {
	s := new(survey)
	s.add(p.background)
	parallel.Each(len(p.Bands), func(i int) {
		// The top and the bottom need patterns of their own, so two cores start at opposite ends.
		band := p.Bands[i/2]
		if i%2 == 1 {
			band = p.Bands[len(p.Bands)-1-i/2]
		}
		if !s.overflow.Load() {
			p.survey(band, s)
		}
	})
	if s.overflow.Load() {
		return nil
	}
	rank := func(p Pixel) uint32 {
		c := p.Color()
		return uint32(c.A)<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
	}
	slices.SortFunc(s.found.Colors, func(a, b Pixel) int { return cmp.Compare(rank(a), rank(b)) })
	sorted := new(Palette)
	sorted.add(s.found.Colors...)
	return sorted
}

func (p *Picture) survey(band *Band, s *survey) {
	var found Palette
	fits := true
	if !band.Bare() {
		c := scratch.Get().(*Canvas[Pixel])
		defer scratch.Put(c)
		p.Paint(c, band)
		fits = found.add(c.Pix...)
	} else if p.ground != nil {
		// A bare tiling tells its colours without being painted.
		p.ground.cells(band.Rect, func(_ image.Point, t *tint) {
			if t.surveyed != s {
				t.surveyed, fits = s, fits && found.add(t.colors...)
			}
		})
	}
	if !fits {
		s.overflow.Store(true)
	}
	s.add(found.Colors...)
}

// PaintIndexed is [Picture.Paint] in terms of the picture's palette.
func (p *Picture) PaintIndexed(c *Canvas[uint8], band *Band, palette *Palette) {
	c.Reset(band.Rect)
	if !band.Bare() {
		colors := scratch.Get().(*Canvas[Pixel])
		defer scratch.Put(colors)
		p.Paint(colors, band)
		palette.index(c.Pix, colors.Pix)
		return
	}
	paintGround(c, p.ground, uint8(*palette.slot(p.background)-1), func(t *tint) *[256]uint8 {
		return t.indexed(palette)
	})
}
