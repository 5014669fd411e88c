package raster

import (
	"slices"
	"sync"
)

// tint is a pattern's mixtures worked out for three colours.
type tint struct {
	pattern *pattern
	hexes   [3]Pixel
	// surveyed is the last palette that colors were gathered for.
	surveyed *Palette
	// indexes is colors in terms of palette, if that is set.
	palette *Palette
	indexes [256]uint8
	colors  []Pixel // by mixture
}

// tints remembers recent tints. Its size is fixed, so that a map with a colour
// for every hex needs no more memory than any other.
type tints [1 << 12]*tint

var tintPool = sync.Pool{New: func() any {
	ts := new(tints)
	clear(ts[:]) // fresh memory faults twice if it is read before it is written
	return ts
}}

func (ts *tints) get(p *pattern, a, b, c Pixel) *tint {
	hash := (uint64(a)<<32 | uint64(b)) * scatter
	hash = (hash>>32 ^ (uint64(c)<<32 | uint64(p.id))) * scatter
	// The last slot that is tried gives way.
	var t *tint
	for i := range uint64(3) {
		slot := &ts[(hash>>52+i)%uint64(len(ts))]
		if t = *slot; t == nil {
			t = new(tint)
			*slot = t
			break
		}
		if t.pattern == p && t.hexes[0] == a && t.hexes[1] == b && t.hexes[2] == c {
			return t
		}
	}
	t.pattern, t.hexes, t.palette, t.surveyed = p, [3]Pixel{a, b, c}, nil, nil
	t.blend()
	return t
}

func (t *tint) blend() {
	a, b, c := t.hexes[0].spread(), t.hexes[1].spread(), t.hexes[2].spread()
	t.colors = slices.Grow(t.colors[:0], len(t.pattern.mixtures))
	for _, m := range t.pattern.mixtures {
		sum := a*uint64(m.hexes[0]) + b*uint64(m.hexes[1]) + c*uint64(m.hexes[2])
		ground := gather((sum + levels/2*eachOne) / levels)
		if ground.Alpha() < 0xff {
			ground = ground.over(t.pattern.backdrop)
		}
		t.colors = append(t.colors, m.line.over(ground))
	}
}

// table returns the colours in a form that any byte can index unchecked.
func (t *tint) table() *[256]Pixel {
	t.colors = slices.Grow(t.colors, 256-len(t.colors))
	return (*[256]Pixel)(t.colors[:256])
}

func (t *tint) indexed(palette *Palette) *[256]uint8 {
	if t.palette != palette {
		t.palette = palette
		palette.index(t.indexes[:], t.colors)
	}
	return &t.indexes
}
