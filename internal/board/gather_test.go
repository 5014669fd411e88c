package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/model/hex"
)

func TestHexesAreJoinedAsTheyComeByRowsOrByColumns(t *testing.T) {
	const side = 20
	var layout hex.Layout
	byRows, byColumns := newGatherer(), newGatherer()
	for i := range side * side {
		byRows.add(layout.FromOffset(i%side, i/side))
		byColumns.add(layout.FromOffset(i/side, i%side))
	}
	if len(byRows.runs) != side || !slices.Equal(byRows.runs, byColumns.runs) {
		t.Errorf("want one run a line, but rows give %v and columns %v", byRows.runs, byColumns.runs)
	}
}

func TestGatheredHexesAreThoseGivenInAnyOrder(t *testing.T) {
	var layout hex.Layout
	dice := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		g, given := newGatherer(), map[hex.Coord]bool{}
		for range dice.IntN(60) {
			h := layout.FromOffset(dice.IntN(7)-3, dice.IntN(5)-2)
			g.add(h)
			given[h] = true
		}
		area := g.area()
		for _, h := range area.All() {
			if !given[h] {
				t.Fatalf("%v is not among %v", h, given)
			}
		}
		if area.Len() != len(given) {
			t.Fatalf("%d hexes are gathered from %d", area.Len(), len(given))
		}
	}
}
