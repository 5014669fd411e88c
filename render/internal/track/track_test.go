package track

import (
	"math"
	"math/rand/v2"
	"testing"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/scene"
)

// traced lays the paths of a disc of land, with hexes 100 pixels wide.
func traced(t *testing.T, layer hexmap.Layer, change func(*hexmap.Map)) (scene.Lattice, []Path) {
	t.Helper()
	b, lattice := landWith(t, layer, change)
	return lattice, Lay(b, lattice, nil, Network{}).Paths
}

func landWith(t *testing.T, layer hexmap.Layer, change func(*hexmap.Map)) (*board.Board, scene.Lattice) {
	t.Helper()
	m := hexmap.New()
	layer.Paints = append([]hexmap.Paint{{Area: hex.Around(hex.Coord{}, 4)}}, layer.Paints...)
	if m.Width.Pixels, m.Layers = 100, []hexmap.Layer{layer}; change != nil {
		change(m)
	}
	b, err := board.Resolve(m)
	if err != nil {
		t.Fatal(err)
	}
	return b, scene.Lattice{Width: b.Width.Pixels, Orientation: b.Orientation}
}

func through(kind string, ab ...int) hexmap.Path {
	path := hexmap.Path{Kind: kind}
	for i := 0; i < len(ab); i += 2 {
		path.Through = append(path.Through, hex.New(ab[i], ab[i+1]))
	}
	return path
}

func distanceTo(p shape.Point, line []shape.Point) float64 {
	least := math.Inf(1)
	for i, to := range line[1:] {
		leg := to.Sub(line[i])
		along := max(0, min(1, p.Sub(line[i]).Dot(leg)/leg.Dot(leg)))
		least = min(least, p.Sub(line[i].Lerp(to, along)).Len())
	}
	return least
}

func TestPathsThatShareHexesRunSideBySide(t *testing.T) {
	for _, orientation := range []hex.Orientation{hex.Pointy, hex.Flat} {
		_, paths := traced(t, hexmap.Layer{Paths: []hexmap.Path{
			through("road", -4, 0, 0, 0, 2, 2, 4, 2), through("river", 4, 2, 2, 2, 0, 0, -4, 0),
			through("route", -4, 0, 0, 0, 2, 2, 4, 2), through("route", 4, 2, 2, 2, 0, 0, -4, 0),
		}}, func(m *hexmap.Map) { m.Orientation = orientation })
		for i, path := range paths {
			for j, other := range paths[:i] {
				for _, p := range path.Points {
					if gap := distanceTo(p, other.Points); gap < 6 {
						t.Fatalf("paths %d and %d are %.1f pixels apart at %v", i, j, gap, p)
					}
				}
			}
		}
	}
}

func TestAPathKeepsToTheSideThatItComesFrom(t *testing.T) {
	for _, b := range []int{-2, 2} {
		rail, road := through("rail", -4, 0, 4, 0), through("road", -2, b, -1, 0, 1, 0, 2, b)
		_, paths := traced(t, hexmap.Layer{Paths: []hexmap.Path{rail, road}}, nil)
		for _, p := range paths[1].Points {
			if gap := distanceTo(p, paths[0].Points); gap < 6 {
				t.Fatalf("the road from line %d crosses the rail at %v", b, p)
			}
		}
	}
}

func TestABranchEndsOnItsTrunk(t *testing.T) {
	for _, kinds := range [][2]string{{"road", "road"}, {"road", "trail"}, {"river", "stream"}} {
		branch, trunk := through(kinds[1], 0, -3, 0, 0), through(kinds[0], -3, 0, 0, 0, 0, 3)
		_, paths := traced(t, hexmap.Layer{Paths: []hexmap.Path{branch, trunk}}, nil)
		if gap := distanceTo(paths[0].Points[len(paths[0].Points)-1], paths[1].Points); gap > 0.5 {
			t.Errorf("the %s ends %.1f pixels from the %s", kinds[1], gap, kinds[0])
		}
	}
}

func TestAStepThroughASideIgnoresTheLineOnIt(t *testing.T) {
	road := through("road", -2, 0, 2, 0)
	wall := hexmap.Path{Kind: "wall", Along: []hex.Corner{hex.Coord{}.Corner(1), hex.Coord{}.Corner(2)}}
	lattice, paths := traced(t, hexmap.Layer{Paths: []hexmap.Path{wall, road}}, nil)
	for _, p := range paths[1].Points {
		if want := lattice.Center(hex.Coord{}).Y; p.Y != want {
			t.Fatalf("the road swerves to %v; want y = %v", p, want)
		}
	}
}

func TestAPathTurnsAtTheCentreOfATown(t *testing.T) {
	town := hexmap.Paint{Area: hex.AreaOf(hex.Coord{}), Icons: []string{"town"}}
	for _, road := range []hexmap.Path{through("road", -2, 0, 0, 0, 2, 2), through("road", -2, 0, 0, 0, 0, 2),
		through("river", -1, -2, -1, -1, 0, 0, 0, 1, 1, 2)} {
		lattice, paths := traced(t, hexmap.Layer{Paints: []hexmap.Paint{town}, Paths: []hexmap.Path{road}}, nil)
		if gap := distanceTo(lattice.Center(hex.Coord{}), paths[0].Points); gap > 2 {
			t.Errorf("%v misses the centre by %.1f pixels", road.Through, gap)
		}
	}
}

func TestARiverStopsAtTheShore(t *testing.T) {
	sea := hexmap.Paint{Area: hex.AreaOf(hex.New(2, 0), hex.New(3, 0)), Terrain: "water"}
	river := through("river", -3, 0, 3, 0)
	lattice, paths := traced(t, hexmap.Layer{Paints: []hexmap.Paint{sea}, Paths: []hexmap.Path{river}}, nil)
	shore := lattice.Polygon(hex.New(1, 0))
	if gap := distanceTo(paths[0].Points[len(paths[0].Points)-1], shore[1:3]); gap > 0.5 {
		t.Errorf("the mouth is %.1f pixels from the shore", gap)
	}
}

// Tangles, hairpins and tiny hexes must give finite shapes that stay on the sheet.
func TestAnyPathsStayOnTheSheet(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	kinds := []string{"river", "stream", "road", "trail", "rail", "wall", "cliff", "border", "route"}
	anywhere := func() hex.Coord { return hex.New(r.IntN(11)-5, r.IntN(11)-5) }
	for round := range 300 {
		layer := hexmap.Layer{
			Paints: []hexmap.Paint{
				{Area: hex.Around(anywhere(), 1), Terrain: "water"},
				{Area: hex.Around(anywhere(), 1), Icons: []string{"town"}},
			},
		}
		for range 8 {
			from := anywhere()
			stops := []hex.Coord{from, from.Neighbor(hex.Direction(r.IntN(6))), anywhere(), from}[:2+r.IntN(3)]
			path := hexmap.Path{Kind: kinds[r.IntN(len(kinds))], Through: stops, Curve: new(r.IntN(2) == 0)}
			if r.IntN(3) == 0 {
				corners := []hex.Corner{from.Corner(0), from.Corner(1), anywhere().Corner(2), from.Corner(0)}
				path.Through, path.Along = nil, corners[:len(stops)]
			}
			layer.Paths = append(layer.Paths, path)
		}
		b, lattice := landWith(t, layer, func(m *hexmap.Map) {
			m.Width.Pixels, m.Orientation = []int{2, 3, 7, 60}[round%4], hex.Orientation(r.IntN(2))
			if round%3 == 0 {
				m.Revealed = new(hex.Around(anywhere(), 3))
			}
		})
		hexes := (&scene.Tiling{Lattice: lattice, Area: b.Area}).Bounds()
		sheet := hexes.Union(Extent(b)).Grow(float64(b.Margin))
		for _, ink := range Lay(b, lattice, nil, Network{}).Inks {
			for _, s := range append(ink.Casings(), ink.Cores()...) {
				if box := s.Bounds(); sheet.Union(box) != sheet {
					t.Fatalf("round %d: %v is not within %v", round, box, sheet)
				}
			}
		}
	}
}
