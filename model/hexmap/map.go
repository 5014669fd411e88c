// Package hexmap is a hex map: its settings, and the layers that paint it.
//
// A [Map] is a description, as a file or a program gives it. It is checked when it is drawn.
package hexmap

import (
	"image/color"

	"hexfig/model/hex"
	"hexfig/model/mistake"
	"hexfig/model/page"
	"hexfig/model/terrain"
	"hexfig/model/theme"
)

// The limits of a map.
const (
	MaxHexes           = 4_000_000
	MaxCoordinate      = 1_000_000
	MinWidth, MaxWidth = 2, 100_000
	MaxMargin          = 100_000
	// MaxIndexed is the most hexes that an index under the map lists. A table has no limit.
	MaxIndexed = 10_000
	// MaxPathSteps is for all paths and edges together, with their gaps filled.
	MaxPathSteps = 1_000_000
	// MaxRouteVisits is how many hexes the searches for all routes may go through.
	MaxRouteVisits = 50_000_000
)

// Map is a figure. Start from [New].
type Map struct {
	Settings
	// Layers are painted in order. Secrets follow them, in the game master's view only.
	Layers, Secrets []Layer
	View            View
	// Revealed, if it is set, leaves the rest in fog for the players.
	Revealed *hex.Area
	// Crop, if it is set, is the only part that is shown.
	Crop *hex.Area
	// ComputedRevealed and ComputedCrop add to Revealed and Crop, and count even if those are nil.
	ComputedRevealed, ComputedCrop []Formula
	// Steps, if there are any, make several pictures of the map.
	Steps []Step
}

// Settings is how a map is shown.
type Settings struct {
	page.Page
	Width Length
	Notation
	Playback
	// Margin is the pixels round the figure. It grows for labels, and is 10 mm on printed paper, unless
	// ExactMargin is set. MarginInches, if it is set, takes its place, and is exact.
	Margin       int
	MarginInches float64
	ExactMargin  bool
	// Trim cuts the map to the box round its hexes' centres.
	Trim bool
	// Bleed is added past each edge.
	Bleed Length
	// Poster, if it is set, spreads a PDF over several pages.
	Poster *Poster

	Numbers     Numbering
	NumberStyle NumberStyle
	// Values prints each hex's value in it.
	Values      bool
	Legend      bool
	LegendStyle LegendStyle
	// NoLabels leaves out the labels of hexes.
	NoLabels bool
	Index    Indexing
	// Distance is what one hex spans, such as "6 miles". It asks for a scale bar.
	Distance string
	// Shade, if it is set, colours hexes by their values.
	Shade *Shade
	// Categories lead the legend, in order. Any others that hexes have follow alphabetically.
	Categories []Category
	// Tooltips tells whether hexes show their text on hover. If it is nil, only those of a web page do.
	Tooltips *bool

	// Natural lets coasts and the limits between terrains wander.
	Natural bool

	// Framed draws a printed map's border round the hexes.
	Framed bool
	// Compass, if it is set, draws a compass rose whose north is so many degrees clockwise from up.
	Compass *float64
}

// New returns an empty map with the default settings.
func New() *Map {
	playback := Playback{FramesPerMove: 12, Caption: true}
	return &Map{Settings: Settings{Page: page.New(), Width: Length{Pixels: 60}, Margin: 16, Playback: playback}}
}

// Length is some pixels or, if Inches is set, a printed length.
type Length = page.Length

// View is who a map is for.
type View int

// The views.
const (
	Players View = iota
	GameMaster
)

// Layer is a part of a map that is painted over the earlier ones: first its rows, then its tables and paints.
type Layer struct {
	Rows    Rows
	Tables  []Table
	Paints  []Paint
	Paths   []Path
	Regions []Region
	Marks   []Mark
}

// Paint adds hexes to a map, or changes them. What it leaves unset stays as it was.
type Paint struct {
	Area    hex.Area
	Terrain string
	Color   *color.NRGBA
	Icons   []string
	// Tiles are stacked over the terrain, lowest first.
	Tiles []theme.Tile
	Label *string
	// LabelStyle goes with Label.
	LabelStyle *LabelStyle
	// Note is a longer text, which only the index shows.
	Note  *string
	Link  *string
	Value *float64
	// ID is how a [Table] finds these hexes. An empty Category is none.
	ID, Category *string
	// Edges names a line for each side, by [hex.Direction].
	Edges *[6]string
	Place mistake.Place
	// Computed adds hexes of the map to Area. It sees the terrain of all rows, and of every paint's Area.
	Computed []Formula
	// Measure takes the place of Value, and sees the same terrain as Computed.
	Measure *Measure
}

// Path is a line on the map. It has one of Through, Along and Route, with at
// least two different stops. If it ends where it starts, it is a loop.
type Path struct {
	Kind string // a line of the theme
	// Through is hexes whose centres it passes, and Along corners that it passes
	// by edges. Gaps are filled by the straightest way. An end of Through that is
	// beyond the map is cut at the map's edge.
	Through []hex.Coord
	Along   []hex.Corner
	// Route is hexes that it joins by the cheapest way.
	Route []hex.Coord
	// Curve tells whether it bends, or runs straight from centre to centre. If it is nil, only a route is straight.
	Curve *bool
	// Costs prints the running cost in each hex. It is not for a path along edges.
	Costs bool
	Label string
	Place mistake.Place
	// Fleeting, in a step, leaves it out of those that follow.
	Fleeting bool
}

// Region is hexes with one outline and a tint.
type Region struct {
	Name string
	Area hex.Area
	// Color is chosen for it if it is nil. Regions of one name get one colour.
	Color   *color.NRGBA
	Place   mistake.Place
	Fill    RegionFill
	Outline RegionOutline
	// Computed adds hexes to Area.
	Computed []Formula
	// Fleeting, in a step, leaves it out of those that follow.
	Fleeting bool
}

// Gap is the character of [Rows] that stands for no hex.
const Gap = '-'

// Rows is a picture of a map, with one character a hex. Spaces are ignored.
type Rows struct {
	Lines []string
	// Origin is the top-left hex.
	Origin hex.Coord
	// Key names the terrain of more characters than the basic ones.
	Key   map[rune]string
	Place mistake.Place
}

// Terrain returns the name of the terrain that a character stands for.
func (r *Rows) Terrain(symbol rune) (string, bool) {
	if name, ok := r.Key[symbol]; ok {
		return name, true
	}
	for _, t := range terrain.All() {
		if t.Symbol() == symbol {
			return t.String(), true
		}
	}
	return "", false
}
