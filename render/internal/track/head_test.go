package track

import (
	"math"
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

func TestOnlyAnArrowWhoseEndShowsHasAHead(t *testing.T) {
	near, all := new(hex.Around(hex.Coord{}, 2)), new(hex.Around(hex.Coord{}, 4))
	for _, c := range []struct {
		name           string
		path           hexmap.Path
		revealed, crop *hex.Area
		tip            float64 // in pixels east of the centre, or 0 for no head
	}{
		{"ends in a hex", through("route", 0, 0, 3, 0), nil, nil, 300},
		{"leaves the map", through("route", 0, 0, 6, 0), nil, nil, 450},
		{"leaves a revealed map", through("route", 0, 0, 6, 0), all, nil, 450},
		{"leaves the map and the crop at once", through("route", 0, 0, 6, 0), nil, all, 450},
		{"ends just in fog", through("route", 0, 0, 3, 0), near, nil, 0},
		{"leaves the map in fog", through("route", 0, 0, 6, 0), near, nil, 0},
		{"ends just outside the crop", through("route", 0, 0, 3, 0), nil, near, 0},
		{"leaves the map outside the crop", through("route", 0, 0, 6, 0), nil, near, 0},
		{"is a road", through("road", 0, 0, 6, 0), nil, nil, 0},
	} {
		b, lattice := landWith(t, hexmap.Layer{Paths: []hexmap.Path{c.path}},
			func(m *hexmap.Map) { m.Revealed, m.Crop = c.revealed, c.crop })
		laid := Lay(b, lattice, nil, Network{})
		paths, inks := laid.Paths, laid.Inks
		if got := paths[0].Head.Max.X; math.Abs(got-c.tip) > 0.01 {
			t.Errorf("a path that %s has its tip at %v; want %v", c.name, got, c.tip)
		}
		if drawn := inks[0].marks.Bounds(); paths[0].Head.Union(drawn) != paths[0].Head ||
			(drawn == shape.Box{}) != (c.tip == 0) {
			t.Errorf("a path that %s has a head in %v, but its box is %v", c.name, drawn, paths[0].Head)
		}
	}
}

func TestAnArrowAlongEdgesHasAHeadAtTheRimButNotInFog(t *testing.T) {
	for radius, want := range map[int]bool{3: false, 4: true} {
		end := hex.New(radius, 0).Corner(1)
		arrow := hexmap.Path{Kind: "route", Along: []hex.Corner{hex.Coord{}.Corner(0), end}}
		_, paths := traced(t, hexmap.Layer{Paths: []hexmap.Path{arrow}},
			func(m *hexmap.Map) { m.Revealed = new(hex.Around(hex.Coord{}, radius)) })
		if got := paths[0].Head != (shape.Box{}); got != want {
			t.Errorf("with radius %d revealed, it has a head: %v", radius, got)
		}
	}
}
