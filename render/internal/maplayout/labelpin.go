package maplayout

import (
	"cmp"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
)

// newStyled returns the request for a hex's label, in a usual style but for what the author has asked.
func (l *labeller) newStyled(detail *board.Detail, usual text.Style, rank labelRank) *request {
	asked := *cmp.Or(detail.LabelStyle, new(hexmap.LabelStyle))
	r := l.newRequest(detail.Label, detail.LabelPlace, l.Family().With(usual, asked.Bold, asked.Italic), rank)
	r.style = asked
	return r
}

// sides has the way from what a label names to the label, for each position.
var sides = [...]shape.Point{
	hexmap.Above: {Y: -1}, hexmap.Below: {Y: 1}, hexmap.LeftOf: {X: -1}, hexmap.RightOf: {X: 1}, hexmap.Centered: {},
}

// pin sets a label that has a position at that side of a box, whatever is there. Others then keep clear of it.
// One that an exact margin or trim leaves no room there is placed as any other is.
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
	var push shape.Point
	setting := new(lettering.Setting)
	for size := range l.sizes(magnitude) {
		block.Set(setting, size, at, anchor)
		push = l.inward(setting.Bounds())
		block.Set(setting, size, at.Add(push), anchor)
		break
	}
	if -push.Dot(way) > bare*l.Unit {
		if r.isPinned() {
			r.Setting, r.displaced = nil, true
		}
		return
	}
	r.Setting, r.displaced = setting, false
	for _, box := range setting.Boxes {
		l.field.Occupy(box)
	}
}

func (r *request) isPinned() bool { return r.style.Position != hexmap.Anywhere && !r.displaced }

// displacements warns of each label that could not have its position.
func (l *labeller) displacements() (warnings []*mistake.Mistake) {
	for _, r := range l.labels {
		if r.displaced {
			warnings = append(warnings, r.place.Errorf("the label %.60q would leave the sheet at its position, "+
				"so it is put elsewhere; choose another position, or raise margin", r.written))
		}
	}
	return warnings
}
