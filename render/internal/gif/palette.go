package gif

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"
	"sync"

	"hexfig/internal/parallel"
	"hexfig/render/internal/film"
	"hexfig/render/internal/quantize"
	"hexfig/render/internal/raster"
)

// transparent is the index that leaves a pixel as it was.
const transparent = 0

// scatter is 2^32 over the golden ratio: multiplying by it spreads keys over the high bits.
const scatter = 0x9e3779b1

// opaque is the GIF's view of an alpha: it has no translucency.
func opaque(alpha uint8) bool { return alpha >= 0x80 }

// solid returns a pixel's colour with no translucency.
func solid(p raster.Pixel) raster.Pixel {
	if p.Alpha() == 0xff {
		return p
	}
	c := p.Color()
	c.A = 0xff
	return raster.Premultiply(c)
}

// palette is the colours of the whole GIF.
type palette struct {
	colors quantize.Palette // by index
	// indexes has that of each colour of the census, by its place. finder is for any other.
	census  *quantize.Census
	indexes []uint8
	finder  *quantize.CubeFinder
}

// patch is a part of a frame.
type patch struct {
	rect   image.Rectangle
	actors film.Looks
	// before is set for a sample's small frame, as when a piece moves. Most frames are such.
	before film.Looks
}

// patches yields what the cast and some samples show.
func patches(f *film.Film, samples iter.Seq[film.Step]) iter.Seq[patch] {
	const small = 1 << 14 // pixels
	return func(yield func(patch) bool) {
		for _, use := range f.Cast {
			actor, rect := f.LookOf(use)
			// What lies near a sprite is uncovered in the same frames.
			if !yield(patch{rect.Inset(-rect.Dy() / 2).Intersect(f.Rect), actor, nil}) {
				return
			}
		}
		for step := range samples {
			p := patch{actors: slices.Clone(step.After)}
			if step.Rect.Dx()*step.Rect.Dy() <= small {
				p.before = slices.Clone(step.Before)
			}
			for _, p.rect = range step.Dirty {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// manyColors is how many make a census too large for the processor's cache.
const manyColors = 1 << 18

// poll is a census that, once it has many colours, takes only a fair share of those that few pixels have.
// Layers of translucent things make millions of them.
type poll struct {
	quantize.Census
	// passed is the weight that has been left out since the last was taken.
	passed int
}

func (p *poll) add(pixel raster.Pixel, weight int) {
	const light = 32
	if len(p.Samples) < manyColors || weight >= light {
		p.Add(pixel, weight)
	} else if p.passed += weight; p.passed >= light {
		p.Add(pixel, light)
		p.passed -= light
	}
}

// choosePalette takes the colours of an animation's patches. A frame's codes are as long as its
// greatest index, so those that small frames have come first. The rest keep the order that they were met in.
func choosePalette(f *film.Film, samples iter.Seq[film.Step]) palette {
	type counter struct {
		before, after raster.Canvas[raster.Pixel]
		census        quantize.Census
	}
	type tally struct {
		samples []quantize.Sample
		isSmall bool
	}
	counters := sync.Pool{New: func() any { return new(counter) }}
	count := func(p patch) tally {
		c := counters.Get().(*counter)
		defer counters.Put(c)
		c.census.Reset()
		if f.Paint(&c.after, p.rect, p.actors); p.before == nil {
			c.census.Count(c.after.Pix)
		} else {
			f.Paint(&c.before, p.rect, p.before)
			for i, pixel := range c.after.Pix {
				if pixel != c.before.Pix[i] {
					c.census.Add(pixel, 1)
				}
			}
		}
		return tally{slices.Clone(c.census.Samples), p.before != nil}
	}
	var all poll
	var small [][]quantize.Sample
	for t := range parallel.Map(patches(f, samples), count) {
		for _, s := range t.samples {
			if opaque(s.Pixel.Alpha()) {
				all.add(solid(s.Pixel), s.Weight)
			}
		}
		if t.isSmall {
			small = append(small, t.samples)
		}
	}
	return paletteOf(&all.Census, f.Still.Background).busiestFirst(small)
}

// busiestFirst fills the palette from its end, each time with the colour that the fewest frames have.
// Those frames then have long codes anyway, and count no more.
func (p palette) busiestFirst(frames [][]quantize.Sample) palette {
	var counts [256]int
	var framesOf [256][]int
	indexes := make([][]uint8, len(frames))
	for frame, samples := range frames {
		for _, s := range samples {
			if i := p.index(s.Pixel); len(framesOf[i]) == 0 || framesOf[i][len(framesOf[i])-1] != frame {
				framesOf[i], indexes[frame] = append(framesOf[i], frame), append(indexes[frame], i)
				counts[i]++
			}
		}
	}
	sorted := slices.Clone(p.colors)
	var moved [256]uint8
	for place := len(sorted) - 1; place > transparent; place-- {
		rarest := len(sorted) - 1
		for i := rarest; i > transparent; i-- {
			if counts[i] < counts[rarest] {
				rarest = i
			}
		}
		for _, frame := range framesOf[rarest] {
			for _, i := range indexes[frame] {
				counts[i]--
			}
			indexes[frame] = nil
		}
		sorted[place], moved[rarest], counts[rarest] = p.colors[rarest], uint8(place), math.MaxInt
	}
	for i, index := range p.indexes {
		p.indexes[i] = moved[index]
	}
	return palette{sorted, p.census, p.indexes, sorted[1:].CubeFinder()}
}

// paletteOf chooses among some solid colours. A GIF has no true colour to fall back on,
// so they go by weight alone, which keeps flat areas exact as far as there is room.
func paletteOf(census *quantize.Census, background color.NRGBA) palette {
	colors, indexes := quantize.Choose(census.Samples, 255)
	for i := range indexes {
		indexes[i]++
	}
	if len(indexes) >= manyColors {
		census, indexes = new(quantize.Census), nil // the finder is quicker
	}
	background.A = 0xff
	all := append(quantize.Palette{transparent: raster.Premultiply(background)}, colors...)
	return palette{all, census, indexes, colors.CubeFinder()}
}

// index gives a pixel its index. It may serve several goroutines.
func (p palette) index(pixel raster.Pixel) uint8 {
	if !opaque(pixel.Alpha()) || len(p.colors) == 1 {
		return transparent
	}
	if place := p.census.Find(solid(pixel)); place >= 0 {
		return p.indexes[place]
	}
	return 1 + p.finder.Nearest(solid(pixel))
}
