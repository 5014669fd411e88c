package quantize

import "hexfig/render/internal/raster"

// point is a colour's place in the space in which distances are taken.
type point struct{ r, g, b, a int16 }

// farthest is beyond any distance.
const farthest = 1 << 24

// pointOf sets solid and clear colours far apart from translucent ones, so that neither turns into the other.
func pointOf(p raster.Pixel) point {
	const apart = 800
	c := p.RGBA()
	at := point{int16(c.R), int16(c.G), int16(c.B), int16(c.A)}
	switch c.A {
	case 0:
		at.a -= apart
	case 0xff:
		at.a += apart
	}
	return at
}

// distance is squared, with the channels weighted roughly as the eye does.
func (p point) distance(q point) int32 {
	r, g, b, a := int32(p.r-q.r), int32(p.g-q.g), int32(p.b-q.b), int32(p.a-q.a)
	return 3*r*r + 4*g*g + 2*b*b + 4*a*a
}

// Nearest returns the index of the colour that is most like a pixel.
func (p Palette) Nearest(pixel raster.Pixel) (index uint8) {
	at, least := pointOf(pixel), int32(farthest)
	for i, c := range p {
		if d := at.distance(pointOf(c)); d < least {
			index, least = uint8(i), d
		}
	}
	return index
}

// Mapper remembers the indexes of recent pixels. It serves one palette and one goroutine, and starts as its zero value.
type Mapper [1 << 12]struct {
	pixel raster.Pixel
	index uint8
	known bool
}

// Map gives each pixel its index. nearest, such as [Palette.Nearest], is asked about those that are new.
func (m *Mapper) Map(to []uint8, from []raster.Pixel, nearest func(raster.Pixel) uint8) {
	if to = to[:len(from)]; len(to) == 0 {
		return
	}
	last, index := ^from[0], uint8(0)
	for i, p := range from {
		if p != last {
			entry := &m[p*scatter>>20]
			if entry.pixel != p || !entry.known {
				entry.pixel, entry.index, entry.known = p, nearest(p), true
			}
			last, index = p, entry.index
		}
		to[i] = index
	}
}
