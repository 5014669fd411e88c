package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
)

// roughNetwork returns a round map with holes in it, on which each hex has one of some costs.
func roughNetwork(dice *rand.Rand, radius int, costs []float64) (*network, []hex.Coord) {
	var hexes []hex.Coord
	for _, h := range hex.Around(hex.Coord{}, radius).All() {
		if dice.IntN(20) > 0 {
			hexes = append(hexes, h)
		}
	}
	b := &Board{Settings: hexmap.New().Settings, Area: hex.AreaOf(hexes...), Hexes: make([]Hex, len(hexes))}
	for i := range b.Hexes {
		b.Hexes[i].Terrain = &theme.Terrain{Cost: costs[dice.IntN(len(costs))]}
	}
	return newNetwork(b), hexes
}

// The oracle is a search that never rushes, since it has a log, though one that is full.
func TestARushChangesNeitherTheWayNorTheVisits(t *testing.T) {
	dice, rushed, narrowed := rand.New(rand.NewPCG(7, 8)), 0, 0
	full := &Search{Visits: make([]Visit, hexmap.MaxSteps+1)}
	for _, costs := range [][]float64{
		{1, 1, 1, 2}, {1, 2, 3, 4, 0}, {1, 1, 1, 1.001, 1.013, 1.2, 2.3, 0}, {0.1, 1.37, 2.5, 3.141, 8.9},
		{0.0001, 0.7, 55.5, 1234.5, 1e6}, {1, 1.5, 0, 0}, {1, 1.0001, 1.0003, 1.0007},
	} {
		n, hexes := roughNetwork(dice, 120, costs)
		quick, plain := newRouter(n), newRouter(n)
		for range 60 {
			s := hexmap.Search{From: hexes[dice.IntN(len(hexes))], To: hexes[dice.IntN(len(hexes))]}
			quick.taken = nil
			got, want := quick.find(s, nil), plain.find(s, full)
			if got != want || quick.visits != plain.visits || got && !slices.Equal(quick.way(), plain.way()) {
				t.Fatalf("with costs %v, %v takes %d visits and finds a way: %v; want %d and %v",
					costs, s, quick.visits, got, plain.visits, want)
			}
			if quick.taken != nil {
				rushed++
			}
			if quick.span < n.widestSpan {
				narrowed++
			}
		}
	}
	if rushed < 300 || narrowed < 10 {
		t.Errorf("only %d searches rushed, and %d narrowed their spans", rushed, narrowed)
	}
}

func TestAnImpassableStartIsClosedToTheNextSearch(t *testing.T) {
	line := []hex.Coord{hex.New(0, 0), hex.New(1, 0), hex.New(2, 0)}
	hexes := []Hex{{}, {Terrain: new(theme.Terrain)}, {}}
	r := newRouter(newNetwork(&Board{Settings: hexmap.New().Settings, Area: hex.AreaOf(line...), Hexes: hexes}))
	if !r.find(hexmap.Search{From: line[1], To: line[2]}, nil) {
		t.Error("no way leads out of the impassable hex")
	}
	if r.find(hexmap.Search{From: line[0], To: line[2]}, nil) {
		t.Errorf("%v leads through the impassable hex", r.way())
	}
}
