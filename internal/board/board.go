// Package board resolves a map: it checks it, paints its layers, finds its routes, and applies its view.
package board

import (
	"errors"
	"image/color"

	"hexfig/internal/link"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// MaxIcons is the most in one hex: three rows of three.
const MaxIcons = 9

// Board is a resolved map: all that is to be shown, and nothing else. Its Width has its
// Pixels, even if it is a printed one.
type Board struct {
	hexmap.Settings
	askedDPI float64
	Area     hex.Area
	// Hexes is indexed by number in Area.
	Hexes []Hex
	// Tracks is the visible pieces of paths, and the lines on the edges of hexes. Steps may share them.
	Tracks []*Track
	// Zones is the visible parts of regions. Steps share those that are the same.
	Zones []*Zone
	// Marks is those that may show. Lines are still whole, and are to be cut where they are [Board.Hidden].
	Marks []Mark
	// Moves is how its marks differ from those of the step before.
	Moves []Move
	// Search is the latest that a step has made, if any.
	Search *Search
	// crop is nil if there is none.
	crop *hex.Area
	// Uncropped is nil unless a natural map has a crop. It then has the hexes and tracks round the crop too, in
	// the same fog, since they shape the land inside.
	Uncropped *Board
	Colouring
	// written is each spelling of a category that a hex has, and categorised tells that a table has a column of them.
	written     []string
	categorised bool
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
	// NoData marks a hex that has nothing to be coloured by, on a board that shows data.
	NoData bool
}

// Detail is what few hexes have.
type Detail struct {
	// Color is the hex's own colour, or else that of its value or its category.
	Color, own        *color.NRGBA
	ID, Category      string
	Icons             []*theme.Icon
	Tiles             []theme.Tile
	Label, Note, Link string
	// URL is the link once it has been checked and escaped.
	URL   string
	Value *float64
	Edges [6]*theme.Line
	// These places are where the label, the note and the link were written.
	LabelPlace, NotePlace, LinkPlace mistake.Place
	// LabelStyle is nil for most labels.
	LabelStyle *hexmap.LabelStyle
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

// Resolve checks a map and works out what its view shows, at the last step of its range if it has steps.
func Resolve(m *hexmap.Map) (*Board, error) {
	story, err := Tell(m)
	if err != nil {
		return nil, err
	}
	return story.Last(), nil
}

func newBoard(m *hexmap.Map, area hex.Area) *Board {
	b := &Board{Settings: m.Settings, askedDPI: m.DPI, Area: area}
	b.setWidth(m.Width)
	return b
}

// checked checks a map, and returns its view and all the hexes that it has before any step.
func checked(m *hexmap.Map) (seen view, whole hex.Area, err error) {
	if m == nil {
		return seen, whole, errors.New("the map is nil; start from New, or see whether the source holds a puzzle")
	}
	seen = viewOf(m)
	if err := check(m, seen); err != nil {
		return seen, whole, err
	}
	whole = areaOf(seen.layers, m.Layout)
	if len(m.Steps) > 0 { // they may bring all the hexes, so each is checked in its turn
		if err := checkPlayback(m, whole.Len()); err != nil || whole.Len() == 0 {
			return seen, whole, err
		}
	}
	return seen, whole, checkWhole(m, whole)
}

// paintedFor paints a map as if it had no fog, and then works out the formulas of a view's fog and crop.
func paintedFor(m *hexmap.Map, seen *view, whole hex.Area) (*builder, error) {
	b := newBoard(m, seen.needed(whole, m.Natural))
	p := newBuilder(b)
	if p.checkFormulas(*seen); p.mistakes.Err() != nil {
		return nil, p.mistakes.Err()
	}
	p.paintLayers(seen.layers, nil)
	seen.settle(p.survey(b.Hexes, nil))
	if err := p.mistakes.Err(); err != nil || whole.Len() == 0 && len(seen.computedCrop) == 0 {
		return p, err
	}
	return p, checkCrop(m, seen.crop, whole)
}

func areaOf(layers []hexmap.Layer, layout hex.Layout) hex.Area {
	var areas []hex.Area
	listed := newGatherer()
	for i := range layers {
		areas = append(areas, areaOfRows(&layers[i].Rows, layout), areaOfTables(layers[i].Tables))
		for j := range layers[i].Paints {
			area := layers[i].Paints[j].Area
			if area.Len() > 1 {
				areas = append(areas, area)
				continue
			}
			for _, h := range area.All() {
				listed.add(h)
			}
		}
	}
	return hex.Union(append(areas, listed.area())...)
}

// checkDetails checks the icons of the hexes that are shown, and makes a URL of each link.
func (b *Board) checkDetails() error {
	var mistakes mistake.List
	for i, h := range b.Area.All() {
		d := b.Hexes[i].Detail
		if d == nil {
			continue
		}
		if len(d.Icons) > MaxIcons {
			const tooMany = "hex %s has %d icons, and the limit is %d; spread them over its neighbours"
			return b.PlaceOf("hexes").Errorf(tooMany, b.Spell(h), len(d.Icons), MaxIcons)
		}
		if d.Link != "" && d.URL == "" {
			var err error
			if d.URL, err = link.URL(d.Link); err != nil {
				d.Link = "" // so that the hexes which share the detail don't report it again
				mistakes.Add(d.LinkPlace.Errorf("%v", err))
			}
		}
	}
	return mistakes.Err()
}
