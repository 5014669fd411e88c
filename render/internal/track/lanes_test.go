package track

import (
	"slices"
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

func TestAPathThatTurnsBackIsDrawnBesideItself(t *testing.T) {
	hairpin := through("road", 0, 0, 3, 0, 1, 0)
	for _, road := range []hexmap.Path{hairpin, straightened(hairpin)} {
		b, lattice := landWith(t, hexmap.Layer{Paths: []hexmap.Path{road}}, nil)
		laid := Lay(b, lattice, nil, Network{})
		paths, inks := laid.Paths, laid.Inks
		chains := inks[0].line.Flatten(0.01)
		if len(chains) != 1 {
			t.Fatalf("the road is in %d pieces", len(chains))
		}
		drawn := chains[0].Points
		last, furthest := drawn[len(drawn)-1], drawn[0].X
		for _, p := range drawn {
			furthest = max(furthest, p.X)
		}
		if turn := lattice.Center(hex.New(3, 0)).X; furthest > turn+0.01 || furthest < turn-0.5 {
			t.Errorf("the road turns at x = %v; want %v", furthest, turn)
		}
		if want := lattice.Center(hex.New(1, 0)).X; last.X != want {
			t.Errorf("the road ends at x = %v; want %v", last.X, want)
		}
		out := drawn[:slices.IndexFunc(drawn, func(p shape.Point) bool { return p.X == furthest })+1]
		if apart := distanceTo(lattice.Center(hex.New(2, 0)).Add(shape.Pt(0, last.Y)), out); apart <= paths[0].Width {
			t.Errorf("the way back is only %v pixels from the way out", apart)
		}
	}
}
