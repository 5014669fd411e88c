package hexmap

import (
	"errors"
	"slices"

	"hexfig/model/hex"
)

// Resolve checks the map and works out what its view shows. The board is for hexfig's own use.
func (m *Map) Resolve() (*Board, error) {
	if m == nil {
		return nil, errors.New("the map is nil; start from New, or see whether the source holds a puzzle")
	}
	seen := m.sight()
	if err := m.check(seen); err != nil {
		return nil, err
	}
	whole := areaOf(seen.layers, m.Layout)
	if err := m.checkWhole(whole); err != nil {
		return nil, err
	}
	b := &Board{Settings: m.Settings, Area: seen.needed(whole)}
	b.Width.Pixels, b.DPI = m.Width.At(m.DPI)
	b.Width.Inches = 0
	b.Hexes = make([]Hex, b.Area.Len())
	p := newPainter(b)
	for i := range seen.layers {
		p.layer(&seen.layers[i])
	}
	if err := p.mistakes.Err(); err != nil {
		return nil, err
	}
	// Fog only removes: routes are found on the real terrain, and are cut afterwards.
	t := &tracer{painter: p}
	courses := t.traceAll(seen.layers, whole)
	seen.veil(b)
	b.Tracks, b.Zones = seen.tracks(courses, t.edges(), b, whole), seen.zones(p, whole)
	if err := p.mistakes.Err(); err != nil {
		return nil, err
	}
	seen.trim(b)
	if b.Shade != nil {
		b.ColorBar = b.Shade.paint(b.Hexes)
	}
	return b, nil
}

func areaOf(layers []Layer, layout hex.Layout) hex.Area {
	var areas []hex.Area
	for i := range layers {
		areas = append(slices.Grow(areas, len(layers[i].Paints)+1), layers[i].Rows.area(layout))
		for j := range layers[i].Paints {
			areas = append(areas, layers[i].Paints[j].Area)
		}
	}
	return hex.Union(areas...)
}
