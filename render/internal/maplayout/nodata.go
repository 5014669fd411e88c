package maplayout

import (
	"image/color"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// NoDataLook returns the colour of a hex with no data, and that of the hatching on it, which may be transparent.
func (p Plane) NoDataLook() (ground, lines color.NRGBA) {
	if p.Shade != nil && p.Shade.Missing != nil {
		return *p.Shade.Missing, color.NRGBA{}
	}
	paper := tone.Opaque(p.Theme.Background)
	if p.Theme.Background.A < 0x80 {
		paper = tone.Legible(tone.White, tone.Opaque(p.Theme.Lettering.Color))
	}
	ink := tone.Legible(tone.Opaque(p.Theme.Lettering.Color), paper)
	return tone.Mix(paper, ink, 7), tone.Mix(paper, ink, 48)
}

// NoDataHatch returns the hatching of a hex with no data, about the origin. It keeps some way inside the edges.
// Its lines run from each hex to a neighbour, and a whole number of them fits a hex, so they go on from hex to hex.
func NoDataHatch(lattice scene.Lattice, inset float64, ink color.NRGBA) []shape.Shape {
	const closest, usual = 3.0, 10 // pixels between lines; lines to a row of hexes
	lattice.Origin = shape.Point{}
	width := float64(lattice.Width)
	lines := max(1, min(usual, int(width*rowPitch/closest)))
	pitch := float64(width*rowPitch) / float64(lines)
	across := shape.Pt(rowPitch, 0.5).SwapIf(lattice.Orientation == hex.Flat)
	corners := lattice.Polygon(hex.Coord{})
	for i := range corners {
		corners[i] = corners[i].Mul(max(0.5, 1-2*inset/width))
	}
	// The offset keeps each line off the corners.
	h := hatching{across, across.Mul(pitch / 7), pitch, max(0.9, pitch/5)}
	strips := h.within(corners[:])
	if lines < 3 {
		return []shape.Shape{shape.Filled(strips, ink)}
	}
	// A rim keeps the hex's shape where its ground is nearly that of the page.
	rim := shape.Shape{Stroke: shape.Stroke{Paint: shape.Solid(ink), Width: h.width}}
	for i := range corners {
		corners[i] = corners[i].Mul(1 - h.width/width)
	}
	rim.Path.Polygon(corners[:]...)
	return []shape.Shape{shape.Filled(strips, ink), rim}
}
