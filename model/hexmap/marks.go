package hexmap

import (
	"image/color"

	"hexfig/model/hex"
	"hexfig/model/mistake"
)

// The limits of all marks together. A line counts a hex for each that it is long.
const MaxMarks, MaxMarkHexes = 200_000, 1_000_000

// Mark is something that stays where it is put. It has either a Line of two points or more, or else
// is At a point and has some of Text, Icon and Piece. Its lengths are hundredths of a hex.
type Mark struct {
	Line  []Point
	Heads Heads
	Curve bool
	// Kind names a line of the theme to take the look from. Color, Width and Dash override that.
	Kind  string
	Width float64
	Dash  []float64

	At         Point
	Text, Icon string
	Piece      Piece
	// Facing, if it is set, is the side or the corner of its own hex that a piece faces.
	Facing *Point
	// Size is 0 for the usual one. Nudge moves the mark, or a line's text, right and down. Turn is degrees clockwise.
	Size  float64
	Nudge [2]float64
	Turn  float64

	Color *color.NRGBA
	// ID, if it is set, is a name that no other mark has, but for one in a step that changes this mark.
	ID    string
	Place mistake.Place

	// The rest is for a mark in a step. One with a known ID takes the earlier mark's place, and glides to its own.
	// If Keys is not nil, it changes only the keys that are named there, as a source names them, such as "at".
	Keys []string
	// Remove takes the earlier mark away. Fleeting leaves this mark, or this change, out of the steps that follow.
	Remove, Fleeting bool
}

// Point is the centre of a hex, one of its corners, or the middle of one of its sides.
type Point struct {
	Hex  hex.Coord
	Part HexPart
	// Index is that of [hex.Coord.Corner], or the side's [hex.Direction].
	Index int
}

// HexPart is a kind of point.
type HexPart int

// The parts of a hex.
const (
	Center HexPart = iota
	Corner
	Side
)

// Hexes returns those that a point lies in or between.
func (p Point) Hexes() []hex.Coord {
	switch p.Part {
	case Corner:
		around := p.Hex.Corner(p.Index).Hexes()
		return around[:]
	case Side:
		return []hex.Coord{p.Hex, p.Hex.Neighbor(hex.Direction(p.Index))}
	}
	return []hex.Coord{p.Hex}
}

// Heads is how a line ends.
type Heads int

// The heads.
const (
	NoHeads Heads = iota
	HeadAtEnd
	BothHeads
	Bars // a dimension line
)

// Piece is the shape of a counter.
type Piece int

// The pieces.
const (
	NoPiece Piece = iota
	SquarePiece
	DiscPiece
	HexPiece
)
