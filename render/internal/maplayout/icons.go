package maplayout

import (
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/render/internal/emblem"
	"hexfig/render/internal/scene"
)

// Icons is the icons of places.
type Icons struct {
	Uses scene.Uses
	// Boxes is what they cover in each hex that has any, by number in the area.
	Boxes map[int]shape.Box
}

func (p Plane) icons(ground []color.NRGBA) Icons {
	boxes, emblems := map[int]shape.Box{}, emblem.NewMaker(p.Theme)
	var uses scene.Uses
	for i, h := range p.Area.All() {
		detail := p.Hexes[i].Detail
		if detail == nil {
			continue
		}
		for j, icon := range detail.Icons {
			offset, side := iconPlace(j, len(detail.Icons))
			if p.Numbers != hexmap.NoNumbers {
				offset, side = belowNumber(offset, side, len(detail.Icons))
			}
			e := emblems.ForPlace(icon.Art[h.Hash()%uint64(len(icon.Art))], icon.Palette, ground[i])
			at := p.Lattice.Center(h).Add(offset.Mul(p.Unit).Round())
			uses = e.Place(uses, at, side*p.Unit)
			boxes[i] = boxes[i].Union(e.Box(at, side*p.Unit))
		}
	}
	return Icons{uses, boxes}
}

// iconPlace returns the centre and the side, in hexes, of icon i of n. They
// stand in rows, the short row on top.
func iconPlace(i, n int) (offset shape.Point, side float64) {
	columns := int(math.Ceil(math.Sqrt(float64(n))))
	rows := (n + columns - 1) / columns
	missing := rows*columns - n
	row, column, inRow := 0, i, columns-missing
	if i >= inRow {
		row, column, inRow = (i+missing)/columns, (i+missing)%columns, columns
	}
	if side = 0.74 / float64(columns); n <= 3 {
		side = [...]float64{1: 0.64, 2: 0.46, 3: 0.41}[n]
	}
	offset = shape.Pt(float64(2*column+1-inRow), float64(2*row+1-rows)).Mul(side / 2)
	if n == 3 {
		offset.Y -= 0.05 // a triangle's middle is below that of its box
	}
	return offset, side
}

// belowNumber shrinks and lowers one of n icons, to leave the top of the hex free.
func belowNumber(offset shape.Point, side float64, n int) (shape.Point, float64) {
	scale, drop := 0.88, 0.05
	if n > 2 {
		scale, drop = 0.8, 0.1
	}
	return offset.Mul(scale).Add(shape.Pt(0, drop)), side * scale
}
