package maplayout

import (
	"image/color"
	"maps"
	"slices"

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

	emblems *emblem.Maker
}

// icons takes those of the step before, or the zero value. It returns them if nothing has changed.
func (p Plane) icons(ground []color.NRGBA, before Icons) Icons {
	const spare = 8 // for those that a step adds
	boxes, emblems := make(map[int]shape.Box, len(before.Boxes)), before.emblems
	uses := make(scene.Uses, 0, len(before.Uses)+spare)
	if emblems == nil {
		emblems = new(emblem.NewMaker(p.Theme))
	}
	for i, h := range p.Area.All() {
		detail := p.Hexes[i].Detail
		if detail == nil {
			continue
		}
		for j, icon := range detail.Icons {
			offset, side := iconPlace(j, len(detail.Icons))
			if t := p.Hexes[i].Terrain; t != nil && t.Icon != "" {
				const share = 0.9 // which leaves room for the terrain's symbols at its sides
				offset, side = offset.Mul(share), side*share
			}
			if p.Values && detail.Value != nil {
				const share, rise = 0.72, 0.1 // which leaves the foot of the hex for the value
				offset, side = offset.Mul(share).Sub(shape.Pt(0, rise)), side*share
			}
			offset, side = p.besideNumber(offset.Mul(p.Unit), side*p.Unit, len(detail.Icons))
			e := emblems.ForPlace(icon.Art[h.Hash()%uint64(len(icon.Art))], icon.Palette, ground[i])
			at := p.Lattice.Center(h).Add(offset.Round())
			uses = e.Place(uses, at, side)
			boxes[i] = boxes[i].Union(e.Box(at, side))
		}
	}
	if before.emblems != nil && slices.Equal(uses, before.Uses) && maps.Equal(boxes, before.Boxes) {
		return before
	}
	return Icons{uses, boxes, emblems}
}

// iconPlace returns the centre and the side, in hexes, of icon i of n. The first is the
// largest. One or two more stand at its right, and any greater number all round it.
func iconPlace(i, n int) (offset shape.Point, side float64) {
	switch {
	case n == 1:
		return offset, 0.64
	case n <= 3 && i == 0:
		return shape.Pt(-0.15, 0), 0.54
	case n == 2:
		return shape.Pt(0.28, 0.08), 0.31
	case n == 3:
		return shape.Pt(0.26, float64(0.28*float64(i))-0.42), 0.27
	case i == 0:
		return offset, 0.42
	}
	// Those of a ring lie on a square's rim, so that none covers a corner of the first.
	ring := [...]shape.Point{
		{X: 1}, {X: -1}, {Y: -1}, {Y: 1}, {X: 1, Y: -0.7}, {X: -1, Y: 0.7}, {X: -1, Y: -0.7}, {X: 1, Y: 0.7},
	}
	return ring[i-1].Mul(0.325), 0.22
}

// besideNumber shrinks and moves one of n icons or pieces, to leave the hex's number free. Its lengths are pixels.
func (p Plane) besideNumber(offset shape.Point, side float64, n int) (shape.Point, float64) {
	scale, drop := 0.88, 0.05
	switch {
	case p.Numbers == hexmap.NoNumbers:
		return offset, side
	case p.NumberStyle.Position == hexmap.AtCenter:
		scale, drop = 0.52, 0.27
	case n > 3:
		scale, drop = 0.76, 0.1
	}
	if p.NumberStyle.Position == hexmap.AtBottom {
		drop = -drop
	}
	return offset.Mul(scale).Add(shape.Pt(0, drop*p.Unit)), side * scale
}
