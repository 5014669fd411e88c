package maplayout

import (
	"image/color"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// Landscape is the ground of a natural map.
type Landscape struct {
	// Shapes goes from the bottom up: water, shallows and ripples, land, and the coastline.
	Shapes []shape.Shape
	// Stencil is the outline of the hexes that they may show in.
	Stencil shape.Path
}

// land returns nil unless the map is natural. before is that of the step before, or nil.
func (p Plane) land(before *landform.Land) *landform.Land {
	if !p.Natural {
		return nil
	}
	return landform.New(p.Board, p.Lattice, p.filler(), newStacker(p.Board).fills, before)
}

// landscape returns nil if land is.
func (p Plane) landscape(land *landform.Land) *Landscape {
	if land == nil {
		return nil
	}
	stencil := p.stencil(land)
	if stencil.Empty() {
		return nil
	}
	var water, hems, dry []shape.Shape
	for _, patch := range land.Patches() {
		if patch.IsWater() {
			water = append(water, shape.Filled(patch.Outline, patch.Color))
		} else {
			hems = append(hems, p.line(patch.Hem, patch.Color, 3))
			dry = append(dry, shape.Filled(patch.Outline, patch.Color))
		}
	}
	shores := land.Shores()
	var coast shape.Path
	for _, shore := range shores {
		coast.Append(shore.Line)
	}
	line := p.line(coast, p.Theme.Coast.Color, 0.85*p.Theme.Coast.Width)
	return &Landscape{slices.Concat(water, p.offshore(land, shores), hems, dry, []shape.Shape{line}), stencil}
}

// line returns a stroke whose width is in hundredths of a hex. It is empty if it would not show.
func (p Plane) line(path shape.Path, c color.NRGBA, width float64) shape.Shape {
	if c.A == 0 || width == 0 {
		return shape.Shape{}
	}
	return shape.Shape{Path: path, Stroke: shape.Stroke{Paint: shape.Solid(c), Width: p.pixels(width)}}
}

// offshore returns two bands of shallows, together as strong as the theme's, and ripples that fade out to sea.
func (p Plane) offshore(land *landform.Land, shores []landform.Shore) (shapes []shape.Shape) {
	style := p.Theme.Coast
	if style.Shallows.A > 0 {
		for _, distance := range [...]float64{0.3, 0.14} {
			band := land.Shallows(shores, distance)
			shapes = append(shapes, p.line(band, tone.Fade(style.Shallows, 55), 200*distance))
		}
	}
	ink := style.Ripple
	if ink.A == 0 && style.Shallows.A > 0 {
		ink = tone.Fade(style.Color, 40)
	}
	ripples := [...]struct{ distance, broken, width float64 }{{0.085, 0, 1.2}, {0.18, 0.25, 1}, {0.3, 0.5, 0.9}}
	for _, r := range ripples {
		if ink.A > 0 && p.Unit >= smallHex {
			shapes = append(shapes, p.line(land.Ripple(shores, r.distance, r.broken), ink, r.width))
		}
	}
	return shapes
}

// stencil returns the outline of the hexes that are shown and that the land covers.
func (p Plane) stencil(land *landform.Land) (path shape.Path) {
	groups := make([]int8, len(p.Hexes))
	for i, h := range p.Area.All() {
		if !land.Covers(h) {
			groups[i] = -1
		}
	}
	var corners []shape.Point
	for _, loop := range p.Area.Outlines(func(i int) int { return int(groups[i]) }) {
		corners = corners[:0]
		for _, side := range loop {
			corners = append(corners, p.Lattice.Corner(side.Start()))
		}
		path.Polygon(corners...)
	}
	return path
}

// numberHalos returns a halo for each number that lies on symbols, on the coastline, or on ground unlike its hex's.
func (l *Layout) numberHalos(land *landform.Land, symbols *clutter) (uses scene.Uses) {
	const unlike = 18 // contrast
	for _, number := range l.Numbers.Each {
		i, _ := l.Area.Index(number.Hex)
		ground := l.Fills[i]
		astray := func(p shape.Point) bool {
			site, ok := land.SiteAt(p)
			return ok && (site.ToCoast < 0.07 || tone.Contrast(site.Color, ground) >= unlike)
		}
		middle, arm := number.Box.Center(), shape.Pt(0.4*number.Box.Size().X, 0)
		if !symbols.touches(number.Box) && !astray(middle) && !astray(middle.Sub(arm)) && !astray(middle.Add(arm)) {
			continue
		}
		if style := l.Theme.Lettering; tone.Legible(style.Color, ground) == style.Color {
			ground = tone.Mix(ground, style.Halo, 45)
		}
		number.Line = new(number.Line.Halo())
		uses = l.Numbers.Text(number, ground).AppendUses(uses)
	}
	return uses
}
