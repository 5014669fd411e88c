package gif

import (
	"image/color"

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

// choosePalette takes the colours of the cast and the backdrop. They keep the
// order they were met in, so the busiest sprites get the shortest codes.
func choosePalette(f *film.Film) palette {
	var census quantize.Census
	var c raster.Canvas[raster.Pixel]
	for _, use := range f.Cast {
		actor, rect := film.LookOf(f.Still, use)
		// What lies near a sprite is uncovered in the same frames.
		f.Paint(&c, rect.Inset(-rect.Dy()/2).Intersect(f.Backdrop.Rect), actor)
		census.Count(c.Pix)
	}
	if f.Samples == nil {
		census.Count(f.Backdrop.Pix)
	} else {
		for step := range f.Steps(f.Samples) {
			for _, rect := range step.Dirty {
				f.Paint(&c, rect, step.After)
				census.Count(c.Pix)
			}
		}
	}
	return paletteOf(&census, f.Still.Background)
}

// paletteOf chooses among the colours of a census as a GIF shows them. It has no true colour to fall back on,
// so they go by weight alone, which keeps flat areas exact as far as there is room.
func paletteOf(census *quantize.Census, background color.NRGBA) palette {
	var shown quantize.Census
	for _, s := range census.Samples {
		if opaque(s.Pixel.Alpha()) {
			shown.Add(solid(s.Pixel.Color()), s.Weight)
		}
	}
	colors, _ := quantize.Choose(shown.Samples, 255)
	return append(palette{transparent: solid(background)}, colors...)
}

func (p palette) nearest(pixel raster.Pixel) uint8 {
	if !opaque(pixel.Alpha()) || len(p) == 1 {
		return transparent
	}
	return 1 + quantize.Palette(p[1:]).Nearest(solid(pixel.Color()))
}

type matcher struct{ quantize.Mapper }

func (m *matcher) index(to *raster.Canvas[uint8], from *raster.Canvas[raster.Pixel], colors palette) {
	to.Reset(from.Rect)
	m.Map(to.Pix, from.Pix, colors.nearest)
}
