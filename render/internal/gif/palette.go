package gif

import (
	"image/color"
	"slices"

	"hexfig/render/internal/film"
	"hexfig/render/internal/raster"
)

// transparent is the index that leaves a pixel as it was.
const transparent = 0

// opaque is the GIF's view of an alpha: it has no translucency.
func opaque(alpha uint8) bool { return alpha >= 0x80 }

// palette is the colours of the whole GIF, by index.
type palette []color.NRGBA

// sample is a colour and how many pixels have it.
type sample struct {
	color color.NRGBA
	count int
}

// choosePalette takes the colours of the cast and the backdrop. They keep the
// order they were met in, so the busiest sprites get the shortest codes.
func choosePalette(f *film.Film) palette {
	var samples []sample
	seen := map[raster.Pixel]int{}
	count := func(pixels []raster.Pixel) {
		at := 0
		for i, p := range pixels {
			if !opaque(p.Alpha()) {
				continue
			}
			if i == 0 || p != pixels[i-1] {
				var ok bool
				if at, ok = seen[p]; !ok {
					at, seen[p], samples = len(samples), len(samples), append(samples, sample{color: p.Color()})
				}
			}
			samples[at].count++
		}
	}
	var c raster.Canvas[raster.Pixel]
	for _, use := range f.Cast {
		sprite := raster.NewSprite(use, f.Still.Scale)
		// What lies near a sprite is uncovered in the same frames.
		near := sprite.Rect().Inset(-sprite.Rect().Dy() / 2)
		f.Paint(&c, near.Intersect(f.Backdrop.Rect), []raster.Sprite{sprite})
		count(c.Pix)
	}
	count(f.Backdrop.Pix)
	return append(palette{transparent: f.Still.Background}, thin(samples, 255)...)
}

// thin keeps at most n of the colours. It takes, again and again, the one whose
// absence would be seen most, so flat areas stay exact and only edges are rounded.
func thin(samples []sample, n int) (kept []color.NRGBA) {
	const farthest = 1 << 20                             // beyond any distance
	gaps := slices.Repeat([]int{farthest}, len(samples)) // to the nearest kept colour
	standIns := make([]int, len(samples))                // that colour
	for range min(n, len(samples)) {
		worst := 0
		for i, s := range samples {
			if gaps[i]*s.count > gaps[worst]*samples[worst].count {
				worst = i
			}
		}
		for i, s := range samples {
			if d := distance(s.color, samples[worst].color); d < gaps[i] {
				gaps[i], standIns[i] = d, worst
			}
		}
	}
	listed := make([]bool, len(samples))
	for _, i := range standIns {
		if !listed[i] {
			listed[i], kept = true, append(kept, samples[i].color)
		}
	}
	return kept
}

// distance is squared, with the channels weighted roughly as the eye does.
func distance(a, b color.NRGBA) int {
	r, g, bl := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return 3*r*r + 4*g*g + 2*bl*bl
}

func (p palette) nearest(pixel raster.Pixel) (index uint8) {
	if !opaque(pixel.Alpha()) {
		return transparent
	}
	c, least := pixel.Color(), -1
	for i := transparent + 1; i < len(p); i++ {
		if d := distance(c, p[i]); least < 0 || d < least {
			index, least = uint8(i), d
		}
	}
	return index
}

// scatter is 2^32 over the golden ratio: multiplying by it spreads keys over the high bits.
const scatter = 0x9e3779b1

// matcher remembers the nearest index of recent pixels. Its zero entries are
// right as they are: pixel 0 is transparent.
type matcher [1 << 12]struct {
	pixel raster.Pixel
	index uint8
}

func (m *matcher) index(to *raster.Canvas[uint8], from *raster.Canvas[raster.Pixel], colors palette) {
	to.Reset(from.Rect)
	indexes := to.Pix[:len(from.Pix)]
	last, index := raster.Pixel(0), uint8(transparent)
	for i, p := range from.Pix {
		if p != last {
			entry := &m[p*scatter>>20]
			if entry.pixel != p {
				entry.pixel, entry.index = p, colors.nearest(p)
			}
			last, index = p, entry.index
		}
		indexes[i] = index
	}
}
