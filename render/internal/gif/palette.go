package gif

import (
	"image"
	"image/color"
	"iter"
	"slices"
	"sync"

	"hexfig/internal/parallel"
	"hexfig/render/internal/film"
	"hexfig/render/internal/quantize"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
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
	// isSmall tells that it is of a sample's small frame, as when a piece moves. Most frames are such.
	isSmall bool
}

// patches yields what the cast and the samples show. With no samples, the backdrop is one.
func patches(f *film.Film) iter.Seq[patch] {
	const small = 1 << 14 // pixels
	return func(yield func(patch) bool) {
		for _, use := range f.Cast {
			actor, rect := f.LookOf(use)
			// What lies near a sprite is uncovered in the same frames.
			if !yield(patch{rect.Inset(-rect.Dy() / 2).Intersect(f.Rect), actor, false}) {
				return
			}
		}
		samples := f.Samples
		if samples == nil {
			samples = scene.Single(f.Still).Pages
		}
		for step := range f.Steps(samples) {
			actors := slices.Clone(step.After)
			for _, rect := range step.Dirty {
				if !yield(patch{rect, actors, step.Rect.Dx()*step.Rect.Dy() <= small}) {
					return
				}
			}
		}
	}
}

// choosePalette takes the colours of an animation's patches. A frame's codes are as long as its greatest
// index, so those that small frames have most often come first, and then the rest as they were met.
func choosePalette(f *film.Film) palette {
	type counter struct {
		canvas raster.Canvas[raster.Pixel]
		census quantize.Census
	}
	type tally struct {
		samples []quantize.Sample
		isSmall bool
	}
	counters := sync.Pool{New: func() any { return new(counter) }}
	count := func(p patch) tally {
		c := counters.Get().(*counter)
		defer counters.Put(c)
		f.Paint(&c.canvas, p.rect, p.actors)
		c.census.Reset()
		c.census.Count(c.canvas.Pix)
		return tally{slices.Clone(c.census.Samples), p.isSmall}
	}
	var all quantize.Census
	var small [][]quantize.Sample
	for t := range parallel.Map(patches(f), count) {
		for _, s := range t.samples {
			all.Add(s.Pixel, s.Weight)
		}
		if t.isSmall {
			small = append(small, t.samples)
		}
	}
	return paletteOf(all.Samples, f.Still.Background).busiestFirst(small)
}

func (p palette) busiestFirst(patches [][]quantize.Sample) palette {
	nearest, counts := p.nearest(), map[raster.Pixel]int{}
	for _, samples := range patches {
		var has [256]bool
		for _, s := range samples {
			if i := nearest(s.Pixel); !has[i] && i != transparent {
				has[i] = true
				counts[p[i]]++
			}
		}
	}
	slices.SortStableFunc(p[1:], func(a, b raster.Pixel) int { return counts[b] - counts[a] })
	return p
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
