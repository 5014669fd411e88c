package track

import (
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

func straightened(path hexmap.Path) hexmap.Path {
	path.Curve = new(false)
	return path
}

func TestAStraightPathRunsFromCentreToCentre(t *testing.T) {
	for _, kind := range []string{"river", "road", "rail", "wall", "border", "route"} {
		for _, orientation := range []hex.Orientation{hex.Pointy, hex.Flat} {
			path := straightened(through(kind, -2, 0, 0, 0, 1, 1, 0, 1, 0, 2))
			lattice, paths := traced(t, hexmap.Layer{Paths: []hexmap.Path{path}},
				func(m *hexmap.Map) { m.Orientation = orientation })
			var centres []shape.Point
			for _, h := range paths[0].Hexes {
				centres = append(centres, lattice.Center(h))
			}
			for _, p := range paths[0].Points {
				if gap := distanceTo(p, centres); gap > 0.01 {
					t.Fatalf("the %s strays %.2f pixels at %v", kind, gap, p)
				}
			}
			for _, centre := range centres[:len(centres)-1] {
				if gap := distanceTo(centre, paths[0].Points); gap > 0.01 {
					t.Fatalf("the %s misses %v by %.2f pixels", kind, centre, gap)
				}
			}
		}
	}
}

func TestAStraightBranchMeetsACurveAtTheCentre(t *testing.T) {
	branch, trunk := straightened(through("trail", 0, -3, 0, 0)), through("road", -3, 0, 0, 0, 0, 3)
	lattice, paths := traced(t, hexmap.Layer{Paths: []hexmap.Path{branch, trunk}}, nil)
	for _, path := range paths {
		if gap := distanceTo(lattice.Center(hex.Coord{}), path.Points); gap > 0.5 {
			t.Errorf("the %s misses the centre by %.1f pixels", path.Line.Name, gap)
		}
	}
}

func TestAStraightRiverAlongEdgesKeepsItsCorners(t *testing.T) {
	river := hexmap.Path{Kind: "river", Along: []hex.Corner{hex.New(-2, 0).Corner(0), hex.New(2, 0).Corner(0)}}
	lattice, paths := traced(t, hexmap.Layer{Paths: []hexmap.Path{straightened(river)}}, nil)
	for _, corner := range paths[0].Corners {
		if gap := distanceTo(lattice.Corner(corner), paths[0].Points); gap > 0.01 {
			t.Errorf("the river misses %v by %.2f pixels", corner, gap)
		}
	}
}
