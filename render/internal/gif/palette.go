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

// solid returns a colour with no translucency.
func solid(c color.NRGBA) raster.Pixel {
	c.A = 0xff
	return raster.Premultiply(c)
}

// palette is the colours of the whole GIF, by index.
type palette quantize.Palette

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
	var all quantize.Census
	var small [][]quantize.Sample
	for t := range parallel.Map(patches(f, samples), count) {
		for _, s := range t.samples {
			all.Add(s.Pixel, s.Weight)
		}
		if t.isSmall {
			small = append(small, t.samples)
		}
	}
	return paletteOf(all.Samples, f.Still.Background).busiestFirst(small)
}

// busiestFirst fills the palette from its end, each time with the colour that the fewest frames have.
// Those frames then have long codes anyway, and count no more.
func (p palette) busiestFirst(frames [][]quantize.Sample) palette {
	var counts [256]int
	var framesOf [256][]int
	nearest, indexes := p.nearest(), make([][]uint8, len(frames))
	for frame, samples := range frames {
		for _, s := range samples {
			if i := nearest(s.Pixel); len(framesOf[i]) == 0 || framesOf[i][len(framesOf[i])-1] != frame {
				framesOf[i], indexes[frame] = append(framesOf[i], frame), append(indexes[frame], i)
				counts[i]++
			}
		}
	}
	sorted := slices.Clone(p)
	for place := len(p) - 1; place > transparent; place-- {
		rarest := len(p) - 1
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
		sorted[place], counts[rarest] = p[rarest], math.MaxInt
	}
	return sorted
}

// paletteOf chooses among some colours as a GIF shows them. It has no true colour to fall back on,
// so they go by weight alone, which keeps flat areas exact as far as there is room.
func paletteOf(samples []quantize.Sample, background color.NRGBA) palette {
	var shown quantize.Census
	for _, s := range samples {
		if opaque(s.Pixel.Alpha()) {
			shown.Add(solid(s.Pixel.Color()), s.Weight)
		}
	}
	colors, _ := quantize.Choose(shown.Samples, 255)
	return append(palette{transparent: solid(background)}, colors...)
}

// nearest returns the function that gives a pixel its index.
func (p palette) nearest() func(raster.Pixel) uint8 {
	finder := quantize.Palette(p[1:]).Finder()
	return func(pixel raster.Pixel) uint8 {
		if !opaque(pixel.Alpha()) || len(p) == 1 {
			return transparent
		}
		return 1 + finder.Nearest(solid(pixel.Color()))
	}
}
