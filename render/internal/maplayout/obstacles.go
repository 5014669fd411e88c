package maplayout

import (
	"maps"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/track"
)

// seeksRoom reports whether any label, value or cost is to be placed. If none is, obstacles would go unused.
func (l *labeller) seeksRoom() bool {
	hasCosts := func(t board.Track) bool { return t.Costs != nil }
	return len(l.labels) > 0 || l.Values || l.Search != nil || slices.ContainsFunc(l.Tracks, hasCosts)
}

// avoidIcons keeps labels off the icons of places, and away from those that they don't name.
func (l *labeller) avoidIcons() {
	const aura, weight = 0.12, 2.5
	if !l.seeksRoom() {
		return
	}
	for _, i := range slices.Sorted(maps.Keys(l.icons)) { // so that costs add up alike every time
		l.field.Forbid(l.icons[i])
		l.field.Discourage(l.icons[i].Grow(float64(aura*l.Unit)), weight, l.owners[i])
	}
}

// avoidCoast makes it cost something to letter over the coastline. Only the hexes
// that have labels and those next to them count, since a coast may be very long.
func (l *labeller) avoidCoast(land *landform.Land) {
	const weight, pieces = 2.8, 4
	if l.Theme.Coast.Color.A == 0 || len(l.homes) == 0 {
		return
	}
	seen := make([]bool, len(l.Hexes))
	for _, home := range l.homes {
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

// avoidPaths keeps lettering off arrowheads, and makes it cost something over paths and
// borders. It returns the hexes whose numbers a path crosses.
func (l *labeller) avoidPaths(paths []track.Path) (crossed map[hex.Coord]bool) {
	for _, path := range paths {
		if path.Head != (shape.Box{}) {
			l.field.Occupy(path.Head)
		}
	}
	if len(l.labels) == 0 && !l.numbers.shown() {
		return nil
	}
	crossed = map[hex.Coord]bool{}
	avoid := func(polyline []shape.Point, width, weight float64) {
		side := max(width, l.em/3)
		for _, p := range lettering.NewCurve(polyline, width, side).Points {
			box := shape.BoxOf(p).Grow(float64(side / 2))
			if len(l.labels) > 0 {
				l.field.Discourage(box, weight, nil)
			}
			if h := l.Lattice.HexAt(p); width > 0 && l.numbers.box.Add(l.Lattice.Center(h)).Overlaps(box) {
				crossed[h] = true
			}
		}
	}
	const pathWeight, borderWeight = 1.6, 1
	for _, path := range paths {
		avoid(path.Points, path.Width, pathWeight)
	}
	for _, zone := range l.Zones {
		for _, border := range slices.Concat(zone.Borders...) {
			if !border.Open && zone.Outline != hexmap.NoOutline {
				avoid([]shape.Point{l.Lattice.Corner(border.Start()), l.Lattice.Corner(border.End())}, 0, borderWeight)
			}
		}
	}
	return crossed
}

// avoidMarks keeps labels off marks. A number may still lie under a thin line, as it does under a road.
func (l *labeller) avoidMarks(marks []Mark) {
	if !l.seeksRoom() && !l.numbers.shown() {
		return
	}
	for _, mark := range marks {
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
	}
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
