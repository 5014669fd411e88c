package track

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/scene"
)

// The oracle is each step's paths laid afresh.
func TestANetworkSharesWhatItHasOfTheOneBefore(t *testing.T) {
	dice := rand.New(rand.NewPCG(4, 4))
	anywhere := func() hex.Coord { return hex.New(dice.IntN(25)-12, dice.IntN(25)-12) }
	m := hexmap.New()
	m.Layers = []hexmap.Layer{{Paints: []hexmap.Paint{{Area: hex.Around(hex.Coord{}, 30)}}}}
	for range 150 {
		from, kind := anywhere(), []string{"trail", "trail", "road", "river", "route"}[dice.IntN(5)]
		path := hexmap.Path{Kind: kind, Through: []hex.Coord{from, from.Neighbor(hex.Direction(dice.IntN(6))), from}}
		m.Steps = append(m.Steps, hexmap.Step{Layer: hexmap.Layer{Paths: []hexmap.Path{path}}})
	}
	story, err := board.Tell(m)
	if err != nil {
		t.Fatal(err)
	}
	var before Network
	shared, all, lattice := 0, 0, scene.Lattice{Width: m.Width.Pixels}
	for step, b := range story.Boards {
		got, want := Lay(b, lattice, nil, before), Lay(b, lattice, nil, Network{})
		isSame := func(p, q *Ink) bool { return reflect.DeepEqual(p.Cores(), q.Cores()) }
		if !slices.EqualFunc(got.Inks, want.Inks, isSame) {
			t.Fatalf("step %d has other inks than it has alone", step)
		}
		for _, ink := range got.Inks {
			if all++; slices.Contains(before.Inks, ink) {
				shared++
			}
		}
		before = got
	}
	if 3*shared < 2*all {
		t.Errorf("only %d inks of %d were shared", shared, all)
	}
}
