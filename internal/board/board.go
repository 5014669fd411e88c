// Package board resolves a map: it checks it, paints its layers, finds its routes, and applies its view.
package board

import (
	"image/color"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// MaxIcons is the most in one hex: three rows of three.
const MaxIcons = 9

// Board is a resolved map: all that is to be shown, and nothing else. Its Width is in pixels.
type Board struct {
	hexmap.Settings
	Area hex.Area
	// Hexes is indexed by number in Area.
	Hexes []Hex
	// Tracks is the visible pieces of paths, and the lines on the edges of hexes.
	Tracks []Track
	// Zones is the visible parts of regions.
	Zones []Zone
	// ColorBar is nil unless some hex is shaded.
	ColorBar *ColorBar
	// Warnings is what is likely to be a slip, though it can be drawn.
	Warnings []*mistake.Mistake
}

// Hex is what is in one hex. Hexes that are alike share what they point to.
type Hex struct {
	// Terrain is nil if none was named; such a hex has the colour of land.
	Terrain *theme.Terrain
	// Detail is nil if the hex has nothing but its terrain.
	Detail *Detail
	// Fog marks a hex that the players have not seen. It has no terrain or detail.
	Fog bool
}

// Detail is what few hexes have.
type Detail struct {
	// Color is the hex's own colour, or else that of its value on a shaded map.
	Color       *color.NRGBA
	Icons       []*theme.Icon
	Label, Link string
	// URL is the link once it has been checked and escaped.
	URL   string
	Value *float64
	Edges [6]*theme.Line
	// LabelPlace and LinkPlace are where those were written.
	LabelPlace, LinkPlace mistake.Place
	// LabelPaint is the same for all the hexes that one [hexmap.Paint] labelled, and for no others.
	LabelPaint int
}

// IsWater reports whether the hex has a terrain with a coast.
func (h Hex) IsWater() bool { return h.Terrain != nil && h.Terrain.Water }

// At returns what is in a hex, which is nothing if it is off the board.
func (b *Board) At(h hex.Coord) Hex {
	if i, ok := b.Area.Index(h); ok {
		return b.Hexes[i]
	}
	return Hex{}
}
