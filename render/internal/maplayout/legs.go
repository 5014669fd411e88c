package maplayout

import (
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/render/internal/landform"
)

// leg is a straight piece of a region's border: the side of a hex, or a part of the coast that stands for one.
type leg struct {
	board.Border
	number int // of its side in the loop
	start  shape.Point
	// inked tells that a coastal leg is a dash, and not a gap, if the border is dashed.
	coastal, inked bool
}

// legsOf lets a border follow the coast of a natural map, so that a region takes all its land and no sea.
// Inland it keeps to the sides of hexes, which is where rules put it. land is nil unless the map is natural.
func (p Plane) legsOf(loop []board.Border, land *landform.Land) []leg {
	const parts = 8 // of a side. An inset of finer ones would tangle
	coastOn := func(b board.Border) []shape.Point {
		if b.Open {
			return nil
		}
		return land.CoastOn(b.Side)
	}
	// The coastline serves as part of a border that runs over land. An island or a sea must still show whose it is.
	inland := slices.ContainsFunc(loop, func(b board.Border) bool {
		return !b.Open && coastOn(b) == nil && !p.At(p.Model(b.Hex)).IsWater()
	})
	legs, before := make([]leg, 0, len(loop)), coastOn(loop[len(loop)-1])
	for number, border := range loop {
		coast := coastOn(border)
		border.Open = border.Open || coast != nil && inland
		switch steps := len(coast) - 1; {
		case coast != nil:
			for i := range min(parts, steps) {
				legs = append(legs, leg{border, number, coast[i*steps/min(parts, steps)], true, i%2 == 0})
			}
		case before != nil:
			legs = append(legs, leg{Border: border, number: number, start: before[len(before)-1]})
		default:
			legs = append(legs, leg{Border: border, number: number, start: p.Lattice.Corner(border.Start())})
		}
		before = coast
	}
	return legs
}
