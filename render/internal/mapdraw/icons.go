package mapdraw

import (
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
	"hexfig/render/internal/emblem"
	"hexfig/render/internal/scene"
)

// drawIcons draws the icons of places. It returns the box that they cover in
// each hex that has any, by number in the area.
func (d *drawing) drawIcons(ground []color.NRGBA) map[int]shape.Box {
	boxes, emblems := map[int]shape.Box{}, emblem.NewMaker(d.Theme)
	var uses scene.Uses
	for i, h := range d.Area.All() {
		detail := d.Hexes[i].Detail
		if detail == nil {
			continue
		}
		for j, icon := range detail.Icons {
			offset, side := iconPlace(j, len(detail.Icons))
			if d.Numbers != hexmap.NoNumbers {
				offset, side = belowNumber(offset, side, len(detail.Icons))
			}
			e := emblems.ForPlace(icon.Art[h.Hash()%uint64(len(icon.Art))], icon.Palette, ground[i])
			at := d.lattice.Center(h).Add(offset.Mul(d.unit).Round())
			uses = e.Place(uses, at, side*d.unit)
			boxes[i] = boxes[i].Union(e.Box(at, side*d.unit))
		}
	}
	d.addUses(uses)
	return boxes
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

// iconSwatch returns an icon on the sheet's background, in a square of the given side.
func (d *drawing) iconSwatch(icon *theme.Icon, center shape.Point, side float64) []scene.Item {
	return []scene.Item{emblem.NewMaker(d.Theme).ForPlace(icon.Art[0], icon.Palette, d.Theme.Background).Place(nil, center, side)}
}
