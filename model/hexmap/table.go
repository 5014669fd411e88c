package hexmap

import (
	"image/color"

	"hexfig/model/hex"
	"hexfig/model/mistake"
)

// MaxCategories is the most different categories on a map.
const MaxCategories = 100

// NoData is what the legend and tooltips call a hex that has nothing to be coloured by.
const NoData = "No data"

// Table paints a hex for each of its rows. Each slice is a column: it is nil, or has a cell for every row.
// Maps may share a table's columns, so they must not be changed.
//
// If a layer's tables have Values or Categories, those take the place of all that were painted before, and of
// the colours of hexes that have a row or an id. So a hex with no row has no data.
type Table struct {
	// IDs finds each row's hexes by [Paint.ID], in any layer. At names them, and adds them to the map.
	// A table has one of the two.
	IDs []string
	At  []hex.Coord
	// A value that is NaN is no data, and so is an empty category.
	Values     []float64
	Categories []string
	// An empty cell in one of these leaves its hex as it was.
	Labels, Notes, Terrains []string
	Icons                   [][]string
	Colors                  []*color.NRGBA
	// Partial leaves the hexes that have no row as they were.
	Partial bool
	// Place is where the table is named, and Places where each row is written.
	Place  mistake.Place
	Places []mistake.Place
}

// Len is the number of rows.
func (t *Table) Len() int { return max(len(t.IDs), len(t.At)) }

// Category is the look of the hexes that have some category.
type Category struct {
	// Text is the category as hexes have it, in any letter case.
	Text string
	// Name is what the legend calls it, if that is not Text.
	Name string
	// Color is chosen for it if it is nil.
	Color *color.NRGBA
}
