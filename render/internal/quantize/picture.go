package quantize

import (
	"cmp"
	"math"
	"slices"

	"hexfig/internal/parallel"
	"hexfig/render/internal/raster"
)

const (
	paletteSize = 256
	// mostColors bounds the census. A picture with more is like a photograph, and is left in true colour.
	mostColors = 1 << 18
	// mostKept is the bytes of surveys that are kept. The bands past that are painted a second time.
	mostKept = 24 << 20
)

// Indexed is a picture in terms of a palette. Its methods may run side by side.
type Indexed struct {
	// Palette has its translucent colours first.
	Palette Palette
	picture *raster.Picture
	census  Census
	indexes []uint8 // by sample
	indexer raster.Indexer
	inks    []Sample
	crew    crew
	kept    map[*raster.Band]*survey
	room    int // for more of those, in bytes
}

// Reduce finds a palette in which a picture's inks, flat areas and gradients are exact, and all of it is within
// 44 dB. It returns nil if there is none.
func Reduce(picture *raster.Picture) *Indexed { return reduce(picture, mostKept) }

func reduce(picture *raster.Picture, room int) *Indexed {
	x := &Indexed{picture: picture, kept: map[*raster.Band]*survey{}, room: room}
	dressed := picture.Dressed()
	if !x.findInks() || picture.HasImages && len(dressed) > 2 && isHopeless(picture, dressed) ||
		!x.survey() || !x.choose() {
		return nil
	}
	x.sort()
	for _, s := range x.crew.idle {
		for _, place := range s.places {
			s.indexes = append(s.indexes, x.indexes[place])
		}
	}
	x.indexer = raster.NewIndexer(x.index)
	return x
}

// findInks reports whether the picture's inks fit a palette.
func (x *Indexed) findInks() bool {
	var inks Census
	for ink := range x.picture.Inks {
		if inks.Add(ink, 0); len(inks.Samples) > paletteSize {
			return false
		}
	}
	x.inks = inks.Samples
	return true
}

// survey takes the census, unless it finds too many colours, or too many exact ones.
func (x *Indexed) survey() bool {
	type finding struct {
		band       *raster.Band
		survey     *survey // nil if the band is bare
		isHopeless bool
	}
	look := func(bands []*raster.Band) finding {
		s, f := x.crew.take(), finding{band: bands[0]}
		defer x.crew.put(s)
		if f.band.Bare() {
			rect := f.band.Rect.Union(bands[len(bands)-1].Rect)
			x.picture.CountBare(rect, func(p raster.Pixel, count int) { s.census.Add(p, count) })
		} else {
			f.survey = s.survey(x.picture, f.band)
		}
		f.isHopeless = s.census.isHopeless()
		return f
	}
	for f := range parallel.Map(x.stretches, look) {
		if f.isHopeless {
			return false
		} else if f.survey != nil && len(f.survey.runs) <= x.room {
			x.kept[f.band], x.room = f.survey, x.room-len(f.survey.runs)
		}
	}
	for _, s := range x.crew.idle {
		s.places = x.census.merge(s.census)
	}
	return !x.census.isHopeless()
}

func (c *Census) isHopeless() bool { return len(c.Samples) > mostColors || c.exact > paletteSize }

// stretches yields each dressed band alone, and then bare ones together. Those are counted by
// the hex, and so are quick, and even out the work of the cores.
func (x *Indexed) stretches(yield func([]*raster.Band) bool) {
	const fewestStretches, usualBands = 4, 32
	bands := x.picture.Bands
	for i, band := range bands {
		if !band.Bare() && !yield(bands[i:i+1]) {
			return
		}
	}
	longest := min(usualBands, (len(bands)+fewestStretches-1)/fewestStretches)
	for len(bands) > 0 {
		n := 0
		for n < min(longest, len(bands)) && bands[n].Bare() {
			n++
		}
		if n > 0 && !yield(bands[:n]) {
			return
		}
		bands = bands[max(1, n):]
	}
}

// choose sets the palette from the census, and reports whether it is good enough.
func (x *Indexed) choose() bool {
	if len(x.census.Samples) <= paletteSize {
		x.Palette, x.indexes = nil, nil
		for i, s := range x.census.Samples {
			x.Palette, x.indexes = append(x.Palette, s.Pixel), append(x.indexes, uint8(i))
		}
		return true
	}
	for _, ink := range x.inks {
		x.census.Keep(ink.Pixel)
	}
	// The root of a count gives a rare colour, such as that of one small icon, its due beside the edges of a forest.
	samples := slices.Clone(x.census.Samples)
	for i, s := range samples {
		samples[i].Weight = int(math.Sqrt(float64(s.Weight << 8)))
	}
	x.Palette, x.indexes = Choose(samples, paletteSize)
	return x.Palette != nil && meanError(x.census.Samples, x.Palette, x.indexes) <= mostError
}

// sort puts the palette in order of alpha, and then of colour.
func (x *Indexed) sort() {
	rank := func(p raster.Pixel) uint32 {
		c := p.RGBA()
		return uint32(c.A)<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
	}
	sorted := slices.Clone(x.Palette)
	slices.SortFunc(sorted, func(a, b raster.Pixel) int { return cmp.Compare(rank(a), rank(b)) })
	var moved [paletteSize]uint8
	for i, c := range x.Palette {
		moved[i] = uint8(slices.Index(sorted, c))
	}
	for i, index := range x.indexes {
		x.indexes[i] = moved[index]
	}
	x.Palette = sorted
}

// index gives each of the picture's colours its index. For any other, that means nothing.
func (x *Indexed) index(to []uint8, from []raster.Pixel) {
	for i, p := range from {
		place := x.census.guess(p)
		if place < 0 {
			place = max(0, x.census.Find(p))
		}
		to[i] = x.indexes[place]
	}
}

// Paint moves a canvas to one of the picture's bands and paints it.
func (x *Indexed) Paint(c *raster.Canvas[uint8], band *raster.Band) {
	if band.Bare() {
		x.picture.PaintIndexed(c, band, x.indexer)
		return
	}
	if c.Reset(band.Rect); x.kept[band] != nil {
		x.kept[band].paint(c)
		return
	}
	b := benches.Get().(*bench)
	defer benches.Put(b)
	x.picture.Paint(&b.canvas, band)
	x.index(c.Pix, b.canvas.Pix)
}
