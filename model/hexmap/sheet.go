package hexmap

import (
	"hexfig/model/page"
)

// Poster is the pages that a large sheet is printed on.
type Poster struct {
	Paper page.Paper
	// Overlap is how much of its neighbours each page repeats.
	Overlap Length
}

// LegendStyle is where a legend goes, and what is in it.
type LegendStyle struct {
	Position LegendPosition
	Title    string
	// Hide names the terrains, icons, lines and regions to leave out.
	Hide []string
	// First names those that lead their kind, in order. The rest follow alphabetically.
	First struct{ Terrains, Icons, Lines []string }
}

// LegendPosition is a side or a corner of the map.
type LegendPosition int

// The positions. A corner uses the empty space beside the hexes.
const (
	Bottom LegendPosition = iota
	Right
	TopLeft
	TopRight
	BottomLeft
	BottomRight
)

// Indexing is what the list under a map holds.
type Indexing int

// The kinds of index.
const (
	AutoIndex Indexing = iota // the labels that find no room, by key numbers
	FullIndex                 // each hex with a label or a note, by its coordinates
	NoIndex
)
