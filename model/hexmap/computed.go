package hexmap

import (
	"hexfig/model/hex"
	"hexfig/model/mistake"
)

// The limits of computed areas and values.
const (
	// MaxNesting is how many levels of [Combined] may hold one another.
	MaxNesting = 16
	MaxGrow    = 1000
	MaxRadius  = 2 * MaxCoordinate
	MaxReach   = 1_000_000_000
	// MaxLooks is how many looks at a hex all of a map's formulas and measures may take.
	MaxLooks = 20_000_000
)

// Formula is an area that is worked out when the map is drawn: [Listed], [All], [Where], [Reach], [Sight] or
// [Combined]. It holds only hexes of the map. Under fog it holds only those that it would hold whatever the fog hides.
type Formula interface{ isFormula() }

// Listed is hexes that are known already, as a part of a [Combined].
type Listed struct{ Area hex.Area }

// All is the whole map.
type All struct{}

// Where is the hexes that have any of some terrains. A hex with no terrain counts as land.
type Where struct {
	Terrains []string
	Place    mistake.Place
}

// Reach is the hexes that a route reaches for Cost or less, and its start.
type Reach struct {
	From  hex.Coord
	Cost  float64
	Place mistake.Place
}

// Sight is the hexes within Radius steps whose centres are seen from the centre of one. A line is blocked if it
// enters an opaque hex between its ends, or runs along an edge between two opaque hexes.
type Sight struct {
	From   hex.Coord
	Radius int
	Place  mistake.Place
}

// Combined is the hexes within Grow steps of any area in Of, without those of any area in Except.
type Combined struct {
	Of     []Formula
	Grow   int
	Except []Formula
	Place  mistake.Place
}

func (Listed) isFormula()   {}
func (All) isFormula()      {}
func (Where) isFormula()    {}
func (Reach) isFormula()    {}
func (Sight) isFormula()    {}
func (Combined) isFormula() {}

// Measure is a value that tells how far each hex is from one.
type Measure struct {
	From  hex.Coord
	By    Metric
	Place mistake.Place
}

// Metric is what a [Measure] counts.
type Metric int

// The metrics.
const (
	// ByDistance counts steps.
	ByDistance Metric = iota
	// ByCost is the cost of the cheapest route. A hex that no route reaches has no value.
	ByCost
)
