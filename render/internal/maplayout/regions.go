package maplayout

import (
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
)

// A region is a line just inside its edge, a soft band inside that, and a wash.
const (
	borderGap, borderWidth, bandWidth = 0.012, 0.036, 0.1 // of a hex
	// deepestBorder is how many regions' lines may lie inside one another on one side.
	deepestBorder = 4
)

// Outline is the shapes of a region.
type Outline struct{ Inside, Band, Border shape.Path }

func (p Plane) outlines() []Outline {
	outlines, nested := make([]Outline, len(p.Zones)), map[hex.Side]int{}
	width := max(borderWidth, min(1/p.Unit, 3*borderWidth))
	for i, zone := range p.Zones {
		for _, loop := range zone.Borders {
			p.addStrip(&outlines[i].Band, loop, func(int) (from, to float64) {
				return 0, borderGap + borderWidth + bandWidth
			})
			p.addStrip(&outlines[i].Border, loop, func(j int) (from, to float64) {
				from = borderGap + float64(float64(nested[loop[j].Side]%deepestBorder)*(width+borderGap))
				return from, from + width
			})
			corners := make([]shape.Point, len(loop))
			for j, side := range loop {
				corners[j] = p.Lattice.Corner(side.Start())
				nested[side.Side]++
			}
			outlines[i].Inside.Polygon(corners...)
		}
	}
	return outlines
}

// addStrip adds a strip along the inside of an outline, but for its open sides.
// depth gives the distances of the strip's edges from side j, in hexes.
func (p Plane) addStrip(path *shape.Path, loop []board.Border, depth func(j int) (from, to float64)) {
	inward, n := p.Unit, len(loop)
	if p.Orientation == hex.Flat { // which is a mirror image
		inward = -inward
	}
	inset := func(j int) (from, to float64) {
		if loop[j].Open {
			return 0, 0
		}
		from, to = depth(j)
		return from * inward, to * inward
	}
	var outer, inner []shape.Point
	open := slices.IndexFunc(loop, func(b board.Border) bool { return b.Open })
	for i := range n {
		before, after := (open+n+i)%n, (open+i+1)%n
		if loop[before].Open && loop[after].Open {
			continue
		}
		corner := p.Lattice.Corner(loop[after].Start())
		in, out := corner.Sub(p.Lattice.Corner(loop[before].Start())), p.Lattice.Corner(loop[after].End()).Sub(corner)
		fromIn, toIn := inset(before)
		fromOut, toOut := inset(after)
		outer = append(outer, shape.Miter(corner, in, out, fromIn, fromOut))
		inner = append(inner, shape.Miter(corner, in, out, toIn, toOut))
		if loop[after].Open {
			slices.Reverse(inner)
			path.Polygon(append(outer, inner...)...)
			outer, inner = outer[:0], inner[:0]
		}
	}
	slices.Reverse(inner)
	path.Polygon(outer...)
	path.Polygon(inner...)
}
