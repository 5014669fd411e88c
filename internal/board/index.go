package board

import (
	"cmp"
	"slices"
	"strings"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// Indexed returns the hexes that have a label or a note, in the order of their coordinates.
func (b *Board) Indexed() (hexes []hex.Coord) {
	written := func(text string) bool { return strings.TrimSpace(text) != "" }
	for i, h := range b.Area.All() {
		if d := b.Hexes[i].Detail; d != nil && (written(d.Label) || written(d.Note)) {
			hexes = append(hexes, h)
		}
	}
	pair := b.Pair
	if hexmap.Packed <= b.Numbers && b.Numbers <= hexmap.RowLettered {
		pair = b.ToOffset
	}
	slices.SortFunc(hexes, func(g, h hex.Coord) int {
		gFirst, gSecond := pair(g)
		hFirst, hSecond := pair(h)
		return cmp.Or(gFirst-hFirst, gSecond-hSecond)
	})
	return hexes
}

// NameOf returns a hex's coordinates as the map prints them or, if it prints none, as its source writes them.
func (b *Board) NameOf(h hex.Coord) string {
	if b.Numbers == hexmap.NoNumbers {
		return b.Spell(h)
	}
	return string(b.AppendNumber(nil, h, b.Numbers))
}
