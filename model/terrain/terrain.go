// Package terrain lists the seven basic terrains. Themes and maps define more by name.
package terrain

import (
	"fmt"
	"image/color"
	"strings"
)

// Terrain is one of the basic terrains.
type Terrain int

// The basic terrains.
const (
	Inaccessible Terrain = iota
	Water
	Land
	Forest
	Mountain
	City
	Desert
)

type entry struct {
	name   string
	symbol rune
	color  color.NRGBA
}

var table = [...]entry{
	Inaccessible: {"inaccessible", '#', color.NRGBA{0x00, 0x00, 0x00, 0xff}},
	Water:        {"water", '~', color.NRGBA{0x00, 0xff, 0xff, 0xff}},
	Land:         {"land", '.', color.NRGBA{0xff, 0xff, 0xff, 0xff}},
	Forest:       {"forest", 'T', color.NRGBA{0x00, 0xff, 0x00, 0xff}},
	Mountain:     {"mountain", '^', color.NRGBA{0xc0, 0xc0, 0xc0, 0xff}},
	City:         {"city", 'C', color.NRGBA{0xff, 0xc8, 0x00, 0xff}},
	Desert:       {"desert", ':', color.NRGBA{0xff, 0xff, 0x00, 0xff}},
}

// All returns the basic terrains in order.
func All() []Terrain { return []Terrain{Inaccessible, Water, Land, Forest, Mountain, City, Desert} }

// Parse returns the terrain with the given name, in any letter case.
func Parse(name string) (Terrain, error) {
	for _, t := range All() {
		if strings.EqualFold(name, t.String()) {
			return t, nil
		}
	}
	return 0, fmt.Errorf("unknown terrain %q: use one of %v", name, All())
}

func (t Terrain) entry() entry {
	if t < 0 || int(t) >= len(table) {
		return entry{name: fmt.Sprintf("Terrain(%d)", int(t)), symbol: '?'}
	}
	return table[t]
}

// String returns the name that map files use, in lower case.
func (t Terrain) String() string { return t.entry().name }

// Color returns the terrain's colour in the classic theme.
func (t Terrain) Color() color.NRGBA { return t.entry().color }

// Symbol returns the character that stands for the terrain in a map's rows.
func (t Terrain) Symbol() rune { return t.entry().symbol }
