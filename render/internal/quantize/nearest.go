package quantize

import (
	"slices"
	"sort"

	"hexfig/render/internal/raster"
)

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

// The channels are weighted roughly as the eye does.
const redWeight, greenWeight, blueWeight, alphaWeight = 3, 4, 2, 4

// distance is squared and weighted.
func (p point) distance(q point) int32 {
	r, g, b, a := int32(p.r-q.r), int32(p.g-q.g), int32(p.b-q.b), int32(p.a-q.a)
	return redWeight*r*r + greenWeight*g*g + blueWeight*b*b + alphaWeight*a*a
}

// border is the plane that lies halfway between two points.
type border struct{ r, g, b, a, offset int32 }

func (p point) borderWith(q point) border {
	r, g, b, a := int32(q.r-p.r), int32(q.g-p.g), int32(q.b-p.b), int32(q.a-p.a)
	offset := q.distance(point{}) - p.distance(point{})
	return border{2 * redWeight * r, 2 * greenWeight * g, 2 * blueWeight * b, 2 * alphaWeight * a, offset}
}

// isBeyond returns 1 if a point is nearer to the second of the two, and else 0.
func (b *border) isBeyond(p *point) int {
	return int(uint32(b.offset-b.r*int32(p.r)-b.g*int32(p.g)-b.b*int32(p.b)-b.a*int32(p.a)) >> 31)
}

// Finder finds the colours of a palette. It may serve several goroutines.
type Finder []listed

// listed is a colour, and its index. A Finder has them in order of their green.
type listed struct {
	point
	index uint8
}

// Finder returns the palette's finder.
func (p Palette) Finder() (f Finder) {
	for i, c := range p {
		f = append(f, listed{pointOf(c), uint8(i)})
	}
	slices.SortStableFunc(f, func(a, b listed) int { return int(a.g - b.g) })
	return f
}

// Nearest returns the index of the colour that is most like a pixel, and the first of several.
// It goes outward from the pixel's green, until that alone differs by too much.
func (f Finder) Nearest(pixel raster.Pixel) (index uint8) {
	at, least := pointOf(pixel), int32(farthest)
	middle := sort.Search(len(f), func(i int) bool { return f[i].g >= at.g })
	isWorthTrying := func(c listed) bool {
		if d := at.distance(c.point); d < least || d == least && c.index < index {
			index, least = c.index, d
		}
		g := int32(c.g - at.g)
		return greenWeight*g*g <= least
	}
	for up, down := middle, middle-1; up < len(f) || down >= 0; up, down = up+1, down-1 {
		if up < len(f) && !isWorthTrying(f[up]) {
			up = len(f)
		}
		if down >= 0 && !isWorthTrying(f[down]) {
			down = -1
		}
	}
	return index
}

// Mapper remembers the indexes of recent pixels. It serves one palette and one goroutine, and starts as its zero value.
type Mapper [1 << 13]struct {
	pixel raster.Pixel
	index uint8
	known bool
}

// Map gives each pixel its index. nearest, such as [Finder.Nearest], is asked about those that are new.
func (m *Mapper) Map(to []uint8, from []raster.Pixel, nearest func(raster.Pixel) uint8) {
	if to = to[:len(from)]; len(to) == 0 {
		return
	}
	last, index := ^from[0], uint8(0)
	for i, p := range from {
		if p != last {
			entry := &m[p*scatter>>19]
			if entry.pixel != p || !entry.known {
				entry.pixel, entry.index, entry.known = p, nearest(p), true
			}
			last, index = p, entry.index
		}
		to[i] = index
	}
}
