package board

import (
	"errors"
	"slices"

	"hexfig/internal/link"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// Resolve checks a map and works out what its view shows.
func Resolve(m *hexmap.Map) (*Board, error) {
	if m == nil {
		return nil, errors.New("the map is nil; start from New, or see whether the source holds a puzzle")
	}
	seen := viewOf(m)
	if err := check(m, seen); err != nil {
		return nil, err
	}
	whole := areaOf(seen.layers, m.Layout)
	if err := checkWhole(m, whole); err != nil {
		return nil, err
	}
	b := &Board{Settings: m.Settings, Area: seen.needed(whole)}
	b.Width.Pixels, b.DPI = m.Width.At(m.DPI)
	b.Width.Inches = 0
	b.Hexes = make([]Hex, b.Area.Len())
	p := newBuilder(b)
	for i := range seen.layers {
		p.layer(&seen.layers[i])
	}
	if err := p.mistakes.Err(); err != nil {
		return nil, err
	}
	// Fog only removes: routes are found on the real terrain, and are cut afterwards.
	courses := p.traceAll(seen.layers, whole)
	seen.veil(b)
	b.Tracks, b.Zones = seen.tracks(courses, p.edges(), b, whole), seen.zones(p, whole)
	if err := p.mistakes.Err(); err != nil {
		return nil, err
	}
	seen.trim(b)
	if b.Shade != nil {
		b.ColorBar = shade(b.Shade, b.Hexes)
	}
	return b, b.checkDetails()
}

func areaOf(layers []hexmap.Layer, layout hex.Layout) hex.Area {
	var areas []hex.Area
	for i := range layers {
		areas = append(slices.Grow(areas, len(layers[i].Paints)+1), areaOfRows(&layers[i].Rows, layout))
		for j := range layers[i].Paints {
			areas = append(areas, layers[i].Paints[j].Area)
		}
	}
	return hex.Union(areas...)
}

// checkDetails checks the icons of the hexes that are shown, and makes a URL of each link.
func (b *Board) checkDetails() error {
	var mistakes mistake.List
	for i, h := range b.Area.All() {
		d := b.Hexes[i].Detail
		if d == nil {
			continue
		}
		if len(d.Icons) > MaxIcons {
			const tooMany = "hex %s has %d icons, and the limit is %d; spread them over its neighbours"
			return b.PlaceOf("hexes").Errorf(tooMany, b.Spell(h), len(d.Icons), MaxIcons)
		}
		if d.Link != "" && d.URL == "" {
			var err error
			if d.URL, err = link.URL(d.Link); err != nil {
				d.Link = "" // so that the hexes which share the detail don't report it again
				mistakes.Add(d.LinkPlace.Errorf("%v", err))
			}
		}
	}
	return mistakes.Err()
}
