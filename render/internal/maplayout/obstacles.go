package maplayout

import (
	"iter"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/track"
)

// fixtures is the things that labels keep clear of, and that mostly stay from step to step.
type fixtures struct {
	homes, icons lettering.Fixtures[ownedBox]
	heads, lines lettering.Fixtures[*track.Curve]
	marks        lettering.Fixtures[*Mark]
	borders      lettering.Fixtures[*Outline]
}

// ownedBox is a box, and the label, if any, that names it.
type ownedBox struct {
	shape.Box
	owner *lettering.Label
}

// seeksRoom reports whether any label, value or cost is to be placed. If none is, obstacles would go unused.
func (l *labeller) seeksRoom() bool {
	hasCosts := func(t *board.Track) bool { return t.Costs != nil }
	return len(l.labels) > 0 || l.Values || l.Search != nil || slices.ContainsFunc(l.Tracks, hasCosts)
}

// reserveHexes has other labels leave a hex for its own.
func (l *labeller) reserveHexes() {
	const claim, weight = 0.4, 1.5
	l.fixtures.homes.Update(l.field, func(yield func(ownedBox) bool) {
		for _, r := range l.labels {
			if r.rank <= hexRank && !yield(ownedBox{r.extent, r.Label}) {
				return
			}
		}
	}, func(home ownedBox) { l.field.Discourage(home.Grow(float64(claim*l.Unit)), weight, home.owner) })
}

// avoidIcons keeps labels off the icons of places, and away from those that they don't name.
func (l *labeller) avoidIcons() {
	const aura, weight = 0.12, 2.5
	l.fixtures.icons.Update(l.field, l.namedIcons, func(icon ownedBox) {
		l.field.Forbid(icon.Box)
		l.field.Discourage(icon.Grow(float64(aura*l.Unit)), weight, icon.owner)
	})
}

// namedIcons yields the box of each hex's icons, with the label of that hex, if anything seeks room.
func (l *labeller) namedIcons(yield func(ownedBox) bool) {
	if len(l.icons) == 0 || !l.seeksRoom() {
		return
	}
	for i, h := range l.Hexes {
		if h.Detail == nil {
			continue
		}
		box, ok := l.icons[i]
		icon := ownedBox{Box: box}
		if l.alone != nil && l.alone[i] != nil {
			icon.owner = l.alone[i].Label
		}
		if ok && !yield(icon) {
			return
		}
	}
}

// avoidCoast makes it cost something to letter over the coastline, within a box. Only the hexes that have labels
// and those next to them count, since a coast may be very long.
func (l *labeller) avoidCoast(land *landform.Land, within shape.Box) {
	const weight, pieces = 2.8, 4
	if l.Theme.Coast.Color.A == 0 {
		return
	}
	seen := make([]bool, len(l.Hexes))
	for _, r := range l.labels {
		if r.rank > hexRank || !within.Holds(r.extent) {
			continue
		}
		home := l.Lattice.HexAt(r.home)
		around := home.Neighbors()
		for _, h := range append(around[:], home) {
			i, ok := l.Area.Index(h)
			if !ok || seen[i] {
				continue
			}
			seen[i] = true
			for _, side := range l.coastOf(i, h) {
				if other, _ := l.Area.Index(side.Beyond()); seen[other] {
					continue
				}
				for _, at := range l.alongCoast(side, land, pieces) {
					l.field.Discourage(shape.BoxOf(at).Grow(float64(0.055*l.Unit)), weight, nil)
				}
			}
		}
	}
}

// avoidHeads keeps lettering off arrowheads.
func (l *labeller) avoidHeads(paths []track.Path) {
	l.fixtures.heads.Update(l.field, curvesOf(paths), func(c *track.Curve) {
		if c.Head != (shape.Box{}) {
			l.field.Occupy(c.Head)
		}
	})
}

func curvesOf(paths []track.Path) iter.Seq[*track.Curve] {
	return func(yield func(*track.Curve) bool) {
		for i := 0; i < len(paths) && yield(paths[i].Curve); i++ {
		}
	}
}

// avoidLines makes it cost something to letter over the paths and borders that come near a box.
func (l *labeller) avoidLines(paths []track.Path, outlines []*Outline, within shape.Box) {
	const pathWeight, borderWeight = 1.6, 1
	avoid := func(polyline []shape.Point, width, weight float64) {
		for _, box := range l.boxesAlong(polyline, width) {
			l.field.Discourage(box, weight, nil)
		}
	}
	isNear := func(box shape.Box) bool { return box.Grow(l.em).Overlaps(within) }
	l.fixtures.lines.Update(l.field, curvesOf(paths), func(c *track.Curve) {
		if isNear(shape.BoxOf(c.Points...).Grow(c.Width)) {
			avoid(c.Points, c.Width, pathWeight)
		}
	})
	l.fixtures.borders.Update(l.field, slices.Values(outlines), func(o *Outline) {
		if o.zone.Outline == hexmap.NoOutline || !isNear(o.Inside.Bounds()) {
			return
		}
		for i, side := range slices.Concat(o.zone.Borders...) {
			if !side.Open && !o.depths[i].retraces {
				avoid([]shape.Point{l.Lattice.Corner(side.Start()), l.Lattice.Corner(side.End())}, 0, borderWeight)
			}
		}
	})
}

// boxesAlong returns the squares that stand for a line of some width.
func (l *labeller) boxesAlong(polyline []shape.Point, width float64) []shape.Box {
	side := max(width, l.em/3)
	points := lettering.NewCurve(polyline, width, side).Points
	boxes := make([]shape.Box, len(points))
	for i, p := range points {
		boxes[i] = shape.BoxOf(p).Grow(float64(side / 2))
	}
	return boxes
}

// crossed returns the hexes whose numbers a path crosses.
func (l *labeller) crossed(inks []*track.Ink) map[hex.Coord]bool {
	type crossedKey struct{ number shape.Box }
	crossed := map[hex.Coord]bool{}
	for i := 0; i < len(inks) && l.numbers.shown(); i++ {
		for _, h := range memo.Get(&inks[i].Derived, crossedKey{l.numbers.box}, func() (hexes []hex.Coord) {
			for _, path := range inks[i].Paths {
				for _, box := range l.boxesAlong(path.Points, path.Width) {
					if h := l.Lattice.HexAt(box.Center()); l.numbers.box.Add(l.Lattice.Center(h)).Overlaps(box) {
						hexes = append(hexes, h)
					}
				}
			}
			return slices.Compact(hexes)
		}) {
			crossed[h] = true
		}
	}
	return crossed
}

// avoidMarks keeps labels off marks. A number may still lie under a thin line, as it does under a road.
func (l *labeller) avoidMarks(marks []*Mark) {
	if !l.seeksRoom() && !l.numbers.shown() {
		marks = nil
	}
	l.fixtures.marks.Update(l.field, slices.Values(marks), func(mark *Mark) {
		for _, box := range mark.Solid {
			l.field.Occupy(box)
		}
		for _, shaft := range mark.Shafts {
			claim := l.field.Occupy
			if shaft.Width <= l.pixels(thinLine) {
				claim = l.field.Forbid
			}
			for at := range polyline(shaft.Points).samples(max(l.em/4, shaft.Width/2)) {
				claim(shape.BoxOf(at).Grow(max(l.em/8, 0.45*shaft.Width)))
			}
		}
	})
}

// piecesByHex returns the box of the pieces in each hex that has any.
func (l *Layout) piecesByHex() map[hex.Coord]shape.Box {
	boxes := map[hex.Coord]shape.Box{}
	for i, m := range l.Board.Marks {
		if m.IsPiece() && m.At.Part == hexmap.Center {
			boxes[m.At.Hex] = boxes[m.At.Hex].Union(l.Marks[i].Solid[0])
		}
	}
	return boxes
}
