package maplayout

import (
	"cmp"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
)

// hatching is a set of parallel lines that covers the plane. Its lengths are in pixels.
type hatching struct {
	// across is the unit vector from line to line, and origin lies on one of them.
	across, origin shape.Point
	pitch, width   float64
}

// slants is how many ways hatching can run. They are those from a hex to its
// neighbours, so every hex has the same lines, and no line meets a corner.
const slants = 3

func (p Plane) hatching(slant int) hatching {
	const closest = 4 // pixels between lines that can still be told apart
	ways := [slants]shape.Point{{X: rowPitch, Y: 0.5}, {X: -rowPitch, Y: 0.5}, {Y: 1}}
	across := ways[slant].SwapIf(p.Orientation == hex.Flat)
	corners := float64(p.Unit * rowPitch / 3) // from one line of corners to the next
	pitch := float64(corners / 2)
	for pitch < closest {
		pitch = float64(pitch * 2)
	}
	origin := p.Lattice.Origin.Add(across.Mul(min(pitch, corners) / 2))
	return hatching{across, origin, pitch, max(0.6, pitch/10)}
}

// within returns the parts of the lines that lie inside some polygons, which don't
// cross. Each is a strip whose ends lie along the sides that cut it.
func (h hatching) within(polygons ...[]shape.Point) (strips shape.Path) {
	type crossing struct {
		line, along float64
		near, far   shape.Point // where the line's two edges meet the side
	}
	var crossings []crossing
	// lineAt is whole on the lines, and counts them.
	lineAt := func(p shape.Point) float64 { return p.Sub(h.origin).Dot(h.across) / h.pitch }
	for _, polygon := range polygons {
		for i, from := range polygon {
			to := polygon[(i+1)%len(polygon)]
			first, last := lineAt(from), lineAt(to)
			for line := math.Ceil(min(first, last)); line < max(first, last); line++ {
				at := from.Lerp(to, (line-first)/(last-first))
				// On tiny hexes, rounding may leave a side almost along the lines.
				half := to.Sub(from).Mul(max(-1, min(1, h.width/2/h.pitch/(last-first))))
				crossings = append(crossings, crossing{line, h.across.Cross(at), at.Sub(half), at.Add(half)})
			}
		}
	}
	slices.SortStableFunc(crossings, func(a, b crossing) int {
		return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.along, b.along))
	})
	for pair := range slices.Chunk(crossings, 2) {
		strips.Polygon(pair[0].near, pair[1].near, pair[1].far, pair[0].far)
	}
	return strips
}
