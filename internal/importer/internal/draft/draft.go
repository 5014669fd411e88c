// Package draft is a map on its way in: each importer fills one, and it writes itself as YAML.
package draft

import (
	"iter"
	"slices"

	"hexfig/internal/importer/internal/input"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// Map is what the YAML will say. Colours are kept as they will be written.
type Map struct {
	hexmap.Notation
	// Spelling is how hexes are written, and Numbers how they are printed on the map.
	Spelling, Numbers hexmap.Numbering
	// Remarks become comments at the top.
	Remarks            []string
	Title, Description string
	Theme              string
	// Settings is further lines of YAML.
	Settings []string
	Legend   bool
	// Terrains, Icons and Lines are those that the map adds or restyles.
	Terrains, Icons, Lines Styles
	Paths                  []Path
	Regions                []Region

	hexes []Hex
	index map[hex.Coord]int32
	// steps is the length of all paths.
	steps int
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

// Path is a line through neighbouring hexes, or along sides that each begin where the last ended.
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
	Name, Color string
	Hexes       []hex.Coord
}

// Locate returns the hex that two numbers at a spot stand for, if it is within the limits.
func (m *Map) Locate(at input.Spot, first, second int) (hex.Coord, error) {
	h, err := m.Hex(first, second)
	if err != nil {
		return h, at.Errorf("%v", err)
	}
	return h, nil
}

// Put returns a hex of the map, which it adds if need be, and its number in the
// order of adding. The pointer is good until the next call.
func (m *Map) Put(at input.Spot, h hex.Coord) (_ *Hex, number int, err error) {
	i, ok := m.index[h]
	if !ok {
		if len(m.hexes) == hexmap.MaxHexes {
			return nil, 0, TooManyHexes(at)
		}
		if m.index == nil {
			m.index = map[hex.Coord]int32{}
		}
		i = int32(len(m.hexes))
		m.index[h], m.hexes = i, append(m.hexes, Hex{At: h})
	}
	return &m.hexes[i], int(i), nil
}

// TooManyHexes is the refusal of a map past [hexmap.MaxHexes].
func TooManyHexes(at input.Spot) error {
	return at.Errorf("the map has more hexes than the limit of %d; split it into several maps", hexmap.MaxHexes)
}

// MaxSteps is the most hexes that a map's paths pass in all.
const MaxSteps = 1_000_000

// TooManySteps is the refusal of paths past [MaxSteps].
func TooManySteps(at input.Spot) error {
	return at.Errorf("the paths so far pass more hexes than the limit of %d; shorten them", MaxSteps)
}

// AddPath adds a path. step fills the gaps between its hexes one
// neighbour at a time; if it is nil, straight lines do.
func (m *Map) AddPath(at input.Spot, path Path, step func(from, goal hex.Coord) hex.Coord) error {
	stops := slices.Compact(path.Through)
	if len(stops) < 2 {
		at.Note("a path within one hex is left out")
		return nil
	}
	path.Through = []hex.Coord{stops[0]}
	for i, goal := range stops[1:] {
		if m.steps += stops[i].Distance(goal); m.steps > MaxSteps {
			return TooManySteps(at)
		}
		if step == nil {
			path.Through = slices.AppendSeq(path.Through[:len(path.Through)-1], stops[i].Line(goal))
			continue
		}
		for here := stops[i]; here != goal; {
			here = step(here, goal)
			path.Through = append(path.Through, here)
		}
	}
	m.Paths = append(m.Paths, path)
	return nil
}

// Find returns a hex of the map, or nil.
func (m *Map) Find(h hex.Coord) *Hex {
	if i, ok := m.index[h]; ok {
		return &m.hexes[i]
	}
	return nil
}

// Hexes yields the hexes in the order of adding.
func (m *Map) Hexes() iter.Seq2[int, *Hex] {
	return func(yield func(int, *Hex) bool) {
		for i := 0; i < len(m.hexes) && yield(i, &m.hexes[i]); i++ {
		}
	}
}
