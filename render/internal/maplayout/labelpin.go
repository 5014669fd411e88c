package maplayout

import (
	"cmp"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
)

// addStyled adds a hex's label, in a usual style but for what the author has asked.
func (l *labeller) addStyled(detail *board.Detail, usual text.Style, rank labelRank) *request {
	asked := *cmp.Or(detail.LabelStyle, new(hexmap.LabelStyle))
	r := l.add(detail.Label, detail.LabelPlace, l.Family().With(usual, asked.Bold, asked.Italic), rank)
	r.style = asked
	return r
}

// sides has the way from what a label names to the label, for each position.
var sides = [...]shape.Point{
	hexmap.Above: {Y: -1}, hexmap.Below: {Y: 1}, hexmap.LeftOf: {X: -1}, hexmap.RightOf: {X: 1}, hexmap.Centered: {},
}

// pin sets a label that has a position at that side of a box, whatever is there. Others then keep clear of it.
func (l *labeller) pin(r *request, box shape.Box, magnitude int) {
	if r.style.Position == hexmap.Anywhere || r.text.Empty() {
		return
	}
	const bare, widest = 0.1, 14 // of a hex: what a bare centre counts as; ems
	if box.Min == box.Max {
		box = box.Grow(float64(bare * l.Unit))
	}
	way := sides[r.style.Position]
	at := box.Center().Add(shape.Pt(way.X*box.Size().X, way.Y*box.Size().Y).Mul(0.5))
	block, anchor := lettering.NewBlock(r.text.Wrap(widest), lettering.Leading), lettering.Middle.Sub(way.Mul(0.5))
	r.Setting = new(lettering.Setting)
	for size := range l.sizes(magnitude) {
		block.Set(r.Setting, size, at, anchor)
		block.Set(r.Setting, size, at.Add(l.inward(r.Setting.Bounds())), anchor)
		break
	}
	for _, box := range r.Setting.Boxes {
		l.field.Occupy(box)
	}
}
