package board_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// The oracle is a map without steps, which has the layers of those that last.
func TestEachStepHasTheTracksOfItsLayers(t *testing.T) {
	shared, all := 0, 0
	for seed := range uint64(30) {
		dice := rand.New(rand.NewPCG(seed, 5))
		anywhere := func() hex.Coord { return hex.New(dice.IntN(9)-2, dice.IntN(9)-2) }
		m := disc(7)
		if seed%3 == 1 {
			m.Revealed = new(hex.Around(anywhere(), 7))
		} else if seed%3 == 2 {
			m.Crop = new(hex.Around(hex.Coord{}, 5))
		}
		still := *m
		for range 40 {
			step, from := hexmap.Step{Fleeting: dice.IntN(6) == 0}, anywhere()
			to := from.Neighbor(hex.Direction(dice.IntN(2))).Neighbor(hex.Direction(dice.IntN(3)))
			if kind := []string{"river", "river", "river", "road", ""}[dice.IntN(5)]; kind != "" {
				step.Layer.Paths = []hexmap.Path{{Kind: kind, Through: []hex.Coord{from, to}}}
			} else {
				step.Layer.Paints = []hexmap.Paint{{Area: hex.AreaOf(from), Terrain: "water"}}
			}
			m.Steps = append(m.Steps, step)
		}
		var before []*board.Track
		for i, b := range told(t, m).Boards {
			now := still
			if now.Layers = append(slices.Clip(still.Layers), m.Steps[i].Layer); !m.Steps[i].Fleeting {
				still = now
			}
			if !slices.EqualFunc(b.Tracks, resolved(t, &now).Tracks, func(got, want *board.Track) bool {
				want.New = got.New
				return reflect.DeepEqual(got, want)
			}) {
				t.Fatalf("seed %d: step %d has other tracks than a still map", seed, i+1)
			}
			for _, track := range b.Tracks {
				if all++; slices.Contains(before, track) {
					shared++
				}
			}
			before = b.Tracks
		}
	}
	if 3*shared < all {
		t.Errorf("only %d tracks of %d were shared", shared, all)
	}
}

func TestARegionFollowsAMapThatTradesOneHexForAnother(t *testing.T) {
	m, gone, come := disc(1), hex.New(2, 0), hex.New(-2, 0)
	m.Layers[0].Regions = []hexmap.Region{{Area: hex.Around(hex.Coord{}, 3)}}
	m.Steps = []hexmap.Step{
		{Layer: hexmap.Layer{Paints: []hexmap.Paint{{Area: hex.AreaOf(gone)}}}, Fleeting: true},
		{Layer: hexmap.Layer{Paints: []hexmap.Paint{{Area: hex.AreaOf(come)}}}},
	}
	if area := told(t, m).Boards[1].Zones[0].Area; area.Len() != 8 || area.Contains(gone) || !area.Contains(come) {
		t.Errorf("the region is %v, and should have %v but not %v", area, come, gone)
	}
}
