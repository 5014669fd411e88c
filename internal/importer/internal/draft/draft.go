// Package draft holds the map that an importer fills in, and writes it as YAML.
package draft

import (
	"slices"

	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/words"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// Map is what the YAML will say. Colours are kept as they will be written.
type Map struct {
	hexmap.Notation
	// Numbers is how the hexes' numbers are printed on the map.
	Numbers hexmap.Numbering
	// Remarks become comments at the top.
	Remarks            []string
	Title, Description string
	Theme              string
	// Settings is further lines of YAML.
	Settings []string
	Legend   bool
	// Shade is the title of the colour bar, if hexes are coloured by their values.
	Shade string
	// Terrains, Icons and Lines are those that the map adds or restyles.
	Terrains, Icons, Lines Styles
	Paths                  []Path
	Regions                []Region
	// Hexes is in the order of adding. Only [Map.Put] adds to it.
	Hexes []Hex

	index map[hex.Coord]int32
	// steps is the length of all paths, and spares the number of spare colours given out.
	steps, spares int
}

// New returns an empty map.
func New() *Map {
	return &Map{
		Terrains: Styles{isBuiltIn: words.IsTerrain, uses: map[string]int{}},
		Icons:    Styles{isBuiltIn: words.IsIcon, uses: map[string]int{}},
		Lines:    Styles{isBuiltIn: words.IsLine, uses: map[string]int{}},
		index:    map[hex.Coord]int32{},
	}
}

// Hex is one hex. Its Detail is nil if it is only a terrain.
type Hex struct {
	At      hex.Coord
	Terrain string
	*Detail
}

// Detail is all that a rows picture can't say about a hex.
type Detail struct {
	Color, Label, Link, Value string
	Icons                     []string
	// Edges names a line for each side, by [hex.Direction].
	Edges [6]string
	// Comments stand above the hex, and Remark after it.
	Comments []string
	Remark   string
}

// Details returns the hex's detail, to be changed.
func (h *Hex) Details() *Detail {
	if h.Detail == nil {
		h.Detail = new(Detail)
	}
	return h.Detail
}

// AddIcon adds an icon, unless the hex has it.
func (h *Hex) AddIcon(name string) {
	if d := h.Details(); !slices.Contains(d.Icons, name) {
		d.Icons = append(d.Icons, name)
	}
}

// Path is a line through hexes, or along the sides between neighbouring corners.
type Path struct {
	Kind, Label string
	Through     []hex.Coord
	Along       []Corner
	Comments    []string
}

// Corner is a corner as one of its hexes names it.
type Corner struct {
	Hex   hex.Coord
	Index int
}

// Region is a named group of hexes.
type Region struct {
	Name  string
	Hexes []hex.Coord
}

// Locate returns the hex that two numbers at a position stand for. Numbers past the limits refuse the import.
func (m *Map) Locate(at input.Position, first, second int) hex.Coord {
	h, err := m.Hex(first, second)
	if err != nil {
		at.Refuse("%v", err)
	}
	return h
}

// Put returns a hex of the map, which it adds if need be, and its index in Hexes. The pointer is good until the next
// call. One hex too many refuses the import.
func (m *Map) Put(at input.Position, h hex.Coord) (_ *Hex, index int) {
	i, ok := m.index[h]
	if !ok {
		CheckLimit(at, "hexes", len(m.Hexes)+1, hexmap.MaxHexes)
		i = int32(len(m.Hexes))
		m.index[h], m.Hexes = i, append(m.Hexes, Hex{At: h})
	}
	return &m.Hexes[i], int(i)
}

// Find returns a hex of the map, or nil.
func (m *Map) Find(h hex.Coord) *Hex {
	if i, ok := m.index[h]; ok {
		return &m.Hexes[i]
	}
	return nil
}

// AddPath adds a path through some hexes, and tells whether it did. Paths too long in all refuse the import.
func (m *Map) AddPath(at input.Position, path Path) bool {
	const maxSteps = 1_000_000
	path.Through = slices.Compact(path.Through)
	if len(path.Through) < 2 {
		at.Note("a path within one hex is left out")
		return false
	}
	for i, stop := range path.Through[1:] {
		m.steps += path.Through[i].Distance(stop)
	}
	if m.steps > maxSteps {
		at.Refuse("the paths so far pass more hexes than the limit of %d; shorten them", maxSteps)
	}
	m.Paths = append(m.Paths, path)
	return true
}

// CheckLimit refuses the import if the map has too many of something.
func CheckLimit(at input.Position, what string, count, limit int) {
	if count > limit {
		at.Refuse("the map has more %s than the limit of %d; split it into several maps", what, limit)
	}
}

// CheckKinds refuses the import if the map uses too many different tiles or types.
func CheckKinds(at input.Position, count int) {
	CheckLimit(at, "different tiles or types", count, 20_000)
}
