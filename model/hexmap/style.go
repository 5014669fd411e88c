package hexmap

import (
	"image/color"
)

// MaxSize is the largest size, width or nudge of a mark, a label or the numbers, in hundredths of a hex.
const MaxSize = 2000

// LabelStyle is the look of one label. What it leaves unset is chosen for it.
type LabelStyle struct {
	Position LabelPosition
	// Size is in hundredths of a hex.
	Size         float64
	Color        *color.NRGBA
	Bold, Italic *bool
}

// LabelPosition is where a label goes, from its hex's icon or middle.
type LabelPosition int

// The positions of a label.
const (
	Anywhere LabelPosition = iota
	Above
	Below
	LeftOf
	RightOf
	Centered
)

// NumberStyle is the look of the hexes' numbers. What it leaves unset is chosen for them.
type NumberStyle struct {
	Position NumberPosition
	// Size is in hundredths of a hex.
	Size  float64
	Color *color.NRGBA
}

// NumberPosition is where each hex has its number.
type NumberPosition int

// The positions of a number.
const (
	AtTop NumberPosition = iota
	AtCenter
	AtBottom
)

// RegionFill is what a region lays over its hexes.
type RegionFill int

// The fills.
const (
	Tint RegionFill = iota
	Hatch
	NoFill
)

// RegionOutline is the line round a region.
type RegionOutline int

// The outlines.
const (
	Solid RegionOutline = iota
	Dashed
	NoOutline
)
