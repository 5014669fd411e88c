package mapdraw

import (
	"iter"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hex"
)

// rowPitch is the distance between rows of hexes, in hexes.
const rowPitch = 0.8660254037844386

// reachOf returns how far a box extends from the centre of a hex toward its sides:
// the pair that lies square to the sheet, and the slanting ones.
func reachOf(box shape.Box, center shape.Point, orientation hex.Orientation) (square, slanting float64) {
	near, far := center.Sub(box.Min), box.Max.Sub(center)
	corner := shape.Pt(max(near.X, far.X), max(near.Y, far.Y))
	if orientation == hex.Flat {
		corner = shape.Pt(corner.Y, corner.X)
	}
	return corner.X, corner.Dot(shape.Pt(0.5, rowPitch))
}

// hexesIn yields the map's hexes whose centres lie in a box, with their numbers in the area.
func (d *drawing) hexesIn(box shape.Box) iter.Seq2[int, hex.Coord] {
	return func(yield func(int, hex.Coord) bool) {
		from, to := box.Min.Sub(d.lattice.Origin).Mul(1/d.unit), box.Max.Sub(d.lattice.Origin).Mul(1/d.unit)
		if d.Orientation == hex.Flat {
			from, to = shape.Pt(from.Y, from.X), shape.Pt(to.Y, to.X)
		}
		for b := math.Ceil(from.Y / rowPitch); b <= to.Y/rowPitch; b++ {
			for a := math.Ceil(from.X + float64(b/2)); a <= to.X+float64(b/2); a++ {
				h := hex.New(int(a), int(b))
				if i, ok := d.Area.Index(h); ok && !yield(i, h) {
					return
				}
			}
		}
	}
}
