package maplayout

import (
	"image/color"
	"maps"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/page"
)

// Ground is some hexes, and the colour of each by its number in the area.
type Ground struct {
	Area  hex.Area
	Fills []color.NRGBA
}

func (p Plane) fills() []color.NRGBA {
	fills := make([]color.NRGBA, len(p.Hexes))
	fill := p.filler()
	for i, h := range p.Hexes {
		fills[i] = fill(h)
	}
	return fills
}

// filler returns the function that gives a hex its colour.
func (p Plane) filler() func(board.Hex) color.NRGBA {
	fog, land := p.Theme.Fog, p.Theme.Terrains["land"].Color
	missing, _ := p.NoDataLook()
	return func(h board.Hex) color.NRGBA {
		switch {
		case h.NoData:
			return missing
		case h.Fog:
			return fog
		case h.Detail != nil && h.Detail.Color != nil:
			return *h.Detail.Color
		case h.Terrain != nil:
			return h.Terrain.Color
		}
		return land
	}
}

// ground adds the hexes that a trimmed map lacks in its bleed. Each has the colour at the nearest point of the cut.
func (p Plane) ground(fills []color.NRGBA) Ground {
	if p.notches != nil {
		wide := p.toBorder()
		return Ground{wide.Area, wide.fills()}
	}
	if !p.Trim || p.Bleed == (page.Length{}) {
		return Ground{p.Area, fills}
	}
	const leastShare = 0.5 // of the zoom, once furniture has had its room
	bleed := min(p.Bleed.Exact(p.DPI)/p.Zoom/leastShare, p.Frame.Size().X, p.Frame.Size().Y)
	inner, outer := p.Frame.Grow(-1), p.Frame.Grow(bleed)
	added, queue := map[hex.Coord]color.NRGBA{}, p.justOutside()
	for ; len(queue) > 0; queue = queue[1:] {
		h, corners := queue[0], p.Lattice.Polygon(queue[0])
		box, center := shape.BoxOf(corners[:]...), p.Lattice.Center(h)
		if _, done := added[h]; done || p.Area.Contains(h) || box.Overlaps(inner) || !box.Overlaps(outer) {
			continue
		}
		nearest := shape.Pt(max(inner.Min.X, min(center.X, inner.Max.X)), max(inner.Min.Y, min(center.Y, inner.Max.Y)))
		if i, ok := p.Area.Index(p.Lattice.HexAt(nearest)); ok {
			around := h.Neighbors()
			added[h], queue = fills[i], append(queue, around[:]...)
		}
	}
	g := Ground{Area: hex.Union(p.Area, hex.AreaOf(slices.Collect(maps.Keys(added))...))}
	for _, h := range g.Area.All() {
		if i, ok := p.Area.Index(h); ok {
			g.Fills = append(g.Fills, fills[i])
		} else {
			g.Fills = append(g.Fills, added[h])
		}
	}
	return g
}
