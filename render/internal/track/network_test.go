package track

import (
	"cmp"
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/scene"
)

// randomSteps returns the boards of a map whose steps add paths of all kinds, and icons and water in their way.
func randomSteps(t *testing.T, seed uint64, radius, steps int) []*board.Board {
	dice := rand.New(rand.NewPCG(seed, 4))
	anywhere := func() hex.Coord { return hex.New(dice.IntN(2*radius+1)-radius, dice.IntN(2*radius+1)-radius) }
	nextTo := func(h hex.Coord) hex.Coord { return h.Neighbor(hex.Direction(dice.IntN(6))) }
	m := hexmap.New()
	m.Layers = []hexmap.Layer{{Paints: []hexmap.Paint{{Area: hex.Around(hex.Coord{}, 2*radius), Terrain: "plains"}}}}
	for range steps {
		step, from := hexmap.Step{Fleeting: dice.IntN(5) == 0}, anywhere()
		kinds := []string{"trail", "trail", "road", "river", "river", "route", "town", "water"}
		switch kind := kinds[dice.IntN(len(kinds))]; kind {
		case "town":
			step.Layer.Paints = []hexmap.Paint{{Area: hex.AreaOf(from), Icons: []string{kind}}}
		case "water":
			step.Layer.Paints = []hexmap.Paint{{Area: hex.AreaOf(from), Terrain: kind}}
		default:
			by := nextTo(from)
			stops := []hex.Coord{from, by, nextTo(nextTo(by))}
			step.Layer.Paths = []hexmap.Path{{Kind: kind, Through: stops, Curve: new(dice.IntN(6) > 0)}}
		}
		m.Steps = append(m.Steps, step)
	}
	story, err := board.Tell(m)
	if err != nil {
		t.Fatal(err)
	}
	return story.Boards
}

// The oracle is each step's paths laid afresh.
func TestANetworkIsTheSameAfterAnyOther(t *testing.T) {
	lattice := scene.Lattice{Width: 40}
	fill := func(h board.Hex) color.NRGBA { return cmp.Or(h.Terrain, new(theme.Terrain)).Color }
	untiled := func(board.Hex, hex.Coord) bool { return false }
	for seed := range uint64(24) {
		var before Network
		var land, ownLand *landform.Land
		for step, b := range randomSteps(t, seed, 1+int(seed%2), 70) {
			if seed%3 == 0 {
				land = landform.New(b, lattice, fill, untiled, land)
				ownLand = landform.New(b, lattice, fill, untiled, nil)
			}
			if n := len(b.Tracks); n > 1 && step%2 == 0 { // as fog may, it changes those that came before others
				b.Tracks[step%n], b.Tracks[step/2%n] = b.Tracks[step/2%n], b.Tracks[step%n]
			}
			got, want := Lay(b, lattice, land, before), Lay(b, lattice, ownLand, Network{})
			isSame := func(p, q Path) bool { return p.strand.equal(q.strand) }
			hasSameInk := func(p, q *Ink) bool { return reflect.DeepEqual(p.Over, q.Over) }
			if !slices.EqualFunc(got.Paths, want.Paths, isSame) || !slices.EqualFunc(got.Inks, want.Inks, hasSameInk) {
				t.Fatalf("seed %d: step %d has other paths than it has alone", seed, step+1)
			}
			before = got
		}
	}
}

func TestANetworkSharesMostOfTheOneBefore(t *testing.T) {
	var before Network
	shared, all := 0, 0
	for _, b := range randomSteps(t, 4, 12, 200) {
		now := Lay(b, scene.Lattice{Width: 40}, nil, before)
		for _, ink := range now.Inks {
			if all++; slices.Contains(before.Inks, ink) {
				shared++
			}
		}
		before = now
	}
	if 3*shared < 2*all {
		t.Errorf("only %d inks of %d were shared", shared, all)
	}
}
