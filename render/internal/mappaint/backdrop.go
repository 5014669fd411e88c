package mappaint

import (
	"image/color"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// backdrop is what lies under a label.
type backdrop struct {
	// color is transparent if there are several that differ much.
	color color.NRGBA
	// flat tells that it has one colour and no symbols, and bare that it has no lines either.
	flat, bare bool
}

// footprint is the hexes under a label: that in its middle, and those at points along its glyphs' tops and bottoms.
// Each is a number in the area, or is offMap.
type footprint struct {
	middle int
	rim    []sample
	points int
}

// sample is a hex, and how many of the points lie in it.
type sample struct {
	hex, points int
}

const offMap = -1

func (c canvas) hexAt(p shape.Point) int {
	if i, ok := c.Area.Index(c.Lattice.HexAt(p)); ok {
		return i
	}
	return offMap
}

func (c canvas) footprintOf(s *lettering.Setting) footprint {
	f := footprint{middle: c.hexAt(s.Boxes[len(s.Runs)/2].Center())}
	add := func(x, y float64) {
		h := c.hexAt(shape.Pt(x, y))
		recent := f.rim[max(0, len(f.rim)-2):]
		if i := slices.IndexFunc(recent, func(s sample) bool { return s.hex == h }); i >= 0 {
			recent[i].points++
		} else {
			f.rim = append(f.rim, sample{h, 1})
		}
		f.points++
	}
	for _, box := range s.Letters() {
		box = box.Grow(-float64(text.HaloReach * s.Size))
		for _, across := range [...]float64{0, 0.25, 0.5, 0.75, 1} {
			x := box.Min.Lerp(box.Max, across).X
			add(x, box.Min.Y)
			add(x, box.Max.Y)
		}
	}
	return f
}

// backdropOf tells the ground under a label. Similar colours count as one, and a tenth of the points may differ.
func (c canvas) backdropOf(f *footprint) backdrop {
	if f.middle == offMap {
		return backdrop{}
	}
	ground, others := c.ground(), 0
	b := backdrop{ground[f.middle], true, len(c.Tracks)+len(c.Zones)+len(c.Marks) == 0}
	for _, s := range f.rim {
		under := c.Theme.Background
		i, ok := s.hex, s.hex != offMap
		if ok && c.Tiles.Textured(i) && c.Theme.Lettering.Halo.A >= 0x80 {
			return backdrop{} // art has many colours
		}
		if ok {
			under = ground[i]
			b.flat = b.flat && (c.Hexes[i].Terrain == nil || c.Hexes[i].Terrain.Icon == "")
		}
		if tone.Gap(under, b.color) > 80 {
			others += s.points
		} else if under != b.color {
			b.flat = false
		}
		b.bare = b.bare && b.flat && ok && i == f.middle && !c.Hexes[i].NoData
	}
	if 10*others > f.points {
		return backdrop{}
	}
	return b
}
