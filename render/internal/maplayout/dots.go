package maplayout

import (
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// hasDots reports whether the theme's dots show. Values, and the costs of a search, go without.
func (p Plane) hasDots() bool {
	style := p.Theme.Dots
	return style.Color.A > 0 && p.pixels(style.Size/2)*p.Scale >= 0.5 && !p.ShowsData && !p.Values && p.Search == nil
}

// dots marks the centre of each hex that has nothing else there.
func (l *Layout) dots(room func() lettering.Room) (uses scene.Uses) {
	if !l.hasDots() {
		return nil
	}
	style := l.Theme.Dots
	radius := l.pixels(style.Size / 2)
	dot := &shape.Symbol{Shapes: []shape.Shape{{Path: shape.Disc(shape.Point{}, radius), Fill: shape.Inherited}}}
	space := shape.Box{}.Grow(2 * radius)
	if numbers := l.labeller.numbers; numbers.shown() && numbers.box.Overlaps(space) {
		return nil
	}
	for i, h := range l.Area.All() {
		center := l.Lattice.Center(h)
		_, hasIcon := l.Icons.Boxes[i]
		if box := space.Add(center); !hasIcon && !room().Covered(box) && !l.Rose.Overlaps(box) {
			ink := tone.Legible(style.Color, l.Fills[i])
			uses = append(uses, scene.Use{Symbol: dot, At: center, Scale: 1, Color: ink})
		}
	}
	return uses
}

// Under returns the layout with a compass rose in some box, which may be empty. Numbers, dots and symbols give way.
func (l Layout) Under(rose shape.Box) Layout {
	l.Rose = rose
	return l
}

// uncovered returns the numbers that the rose leaves whole.
func (l *Layout) uncovered(n Numbers) Numbers {
	if l.Rose != (shape.Box{}) {
		n.Each = slices.DeleteFunc(n.Each, func(number Number) bool {
			return number.Box.Center().Sub(l.Rose.Center()).Len() < (l.Rose.Size().X+number.Box.Size().X)/2
		})
	}
	return n
}
