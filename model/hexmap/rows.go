package hexmap

import (
	"hexfig/model/hex"
	"hexfig/model/mistake"
	"hexfig/model/terrain"
)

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
