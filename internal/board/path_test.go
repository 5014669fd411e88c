package board_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// strip returns a map of one line of hexes from <0,0,0> eastward.
func strip(picture string, paths ...hexmap.Path) *hexmap.Map {
	m := hexmap.New()
	m.Layers = []hexmap.Layer{{Rows: hexmap.Rows{Lines: []string{picture}}, Paths: paths}}
	return m
}

// disc returns a map of land around <0,0,0>.
func disc(radius int, paths ...hexmap.Path) *hexmap.Map {
	m := hexmap.New()
	m.Layers = []hexmap.Layer{
		{Paints: []hexmap.Paint{{Area: hex.Around(hex.Coord{}, radius), Terrain: "land"}}, Paths: paths},
	}
	return m
}

func east(as ...int) (hexes []hex.Coord) {
	for _, a := range as {
		hexes = append(hexes, hex.New(a, 0))
	}
	return hexes
}

func resolved(t testing.TB, m *hexmap.Map) *board.Board {
	t.Helper()
	b, err := board.Resolve(m)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func wantRefusal(t *testing.T, m *hexmap.Map, want string) {
	t.Helper()
	if _, err := board.Resolve(m); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func wantTrack(t *testing.T, got *board.Track, start board.Ending, hexes []hex.Coord, end board.Ending) {
	t.Helper()
	if got.Start != start || got.End != end || !slices.Equal(got.Hexes, hexes) {
		t.Errorf("got %v %v %v, want %v %v %v", got.Start, got.Hexes, got.End, start, hexes, end)
	}
}

func TestGapsBetweenHexesAreFilled(t *testing.T) {
	b := resolved(t, strip("......", hexmap.Path{Kind: "road", Through: east(0, 3, 3, 5)}))
	wantTrack(t, b.Tracks[0], board.Free, east(0, 1, 2, 3, 4, 5), board.Free)
}

func TestEndsBeyondTheMapAreCutAtItsEdge(t *testing.T) {
	road := func(picture string, as ...int) *board.Track {
		return resolved(t, strip(picture, hexmap.Path{Kind: "road", Through: east(as...)})).Tracks[0]
	}
	wantTrack(t, road("...", -4, 9), board.Cut, east(-1, 0, 1, 2, 3), board.Cut)
	wantTrack(t, road("...", 2, 3), board.Free, east(2, 3), board.Cut)
	wantTrack(t, road(".-.", -1, 2), board.Cut, east(-1, 0, 1, 2), board.Free)
	wantTrack(t, road("...", 5, 6), board.Free, east(5, 6), board.Free)
}

func TestGapsBetweenCornersTakeTheFewestEdges(t *testing.T) {
	for i := range 2 {
		from := hex.New(-1, 2).Corner(i)
		steps, queue := map[hex.Corner]int{from: 0}, []hex.Corner{from}
		for ; steps[queue[0]] < 12; queue = queue[1:] {
			for _, next := range queue[0].Neighbors() {
				if _, seen := steps[next]; !seen {
					steps[next], queue = steps[queue[0]]+1, append(queue, next)
				}
			}
		}
		delete(steps, from)
		for to, want := range steps {
			got := resolved(t, disc(0, hexmap.Path{Kind: "wall", Along: []hex.Corner{from, to}})).Tracks[0].Corners
			if len(got) != want+1 || got[0] != from || got[want] != to {
				t.Fatalf("from %v to %v: got %v, want %d edges", from, to, got, want)
			}
			for j := range want {
				if around := got[j].Neighbors(); !slices.Contains(around[:], got[j+1]) {
					t.Fatalf("%v jumps at %d", got, j)
				}
			}
		}
	}
}

// cheapest relaxes every step until nothing changes.
func cheapest(costs map[hex.Coord]float64, from, to hex.Coord) float64 {
	best := map[hex.Coord]float64{from: 0}
	for changed := true; changed; {
		changed = false
		for h, cost := range costs {
			for _, before := range h.Neighbors() {
				sofar, reached := best[before]
				if old, known := best[h]; reached && cost > 0 && (!known || sofar+cost < old) {
					best[h], changed = sofar+cost, true
				}
			}
		}
	}
	if cost, ok := best[to]; ok {
		return cost
	}
	return math.Inf(1)
}

func TestRoutesAreAsCheapAsBruteForceFinds(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	found, blocked := 0, 0
	for range 300 {
		m := hexmap.New()
		meadow := m.Theme.Terrains["land"]
		meadow.Cost = 0.25
		m.Theme.Terrains["meadow"] = meadow
		var layer hexmap.Layer
		var open []hex.Coord
		costs := map[hex.Coord]float64{}
		for _, h := range hex.Around(hex.Coord{}, 5).All() {
			names := []string{"", "land", "meadow", "forest", "mountain", "water", "inaccessible", "inaccessible", ""}
			name := names[r.IntN(9)]
			if name == "" {
				continue
			}
			layer.Paints = append(layer.Paints, hexmap.Paint{Area: hex.AreaOf(h), Terrain: name})
			if costs[h] = m.Theme.Terrains[name].Cost; costs[h] > 0 {
				open = append(open, h)
			}
		}
		order := r.Perm(len(open))
		from, to := open[order[0]], open[order[1]]
		layer.Paths = []hexmap.Path{{Kind: "route", Route: []hex.Coord{from, to}}}
		m.Layers = []hexmap.Layer{layer}
		want := cheapest(costs, from, to)
		if math.IsInf(want, 1) {
			wantRefusal(t, m, "no way leads from")
			blocked++
			continue
		}
		way, got := resolved(t, m).Tracks[0].Hexes, 0.0
		for i, h := range way[1:] {
			if got += costs[h]; costs[h] == 0 || h.Distance(way[i]) != 1 {
				t.Fatalf("%v can't step to %v", way, h)
			}
		}
		if found++; got != want || way[0] != from || way[len(way)-1] != to {
			t.Fatalf("from %v to %v: %v costs %v, want %v", from, to, way, got, want)
		}
	}
	if found < 30 || blocked < 30 {
		t.Errorf("%d routes were found and %d blocked; the test needs both", found, blocked)
	}
}

func TestARouteOverEvenGroundIsStraight(t *testing.T) {
	for to := range (hex.Coord{}).Ring(9) {
		line := hex.AreaOf(slices.Collect(hex.Coord{}.Line(to))...)
		for _, h := range resolved(t, disc(9, hexmap.Path{Kind: "route", Route: []hex.Coord{{}, to}})).Tracks[0].Hexes {
			if hex.Around(h, 1).Intersect(line).Len() == 0 {
				t.Errorf("the way to %v strays to %v", to, h)
			}
		}
	}
}

func TestARouteVisitsItsStopsInOrder(t *testing.T) {
	b := resolved(t, strip("....", hexmap.Path{Kind: "route", Route: east(1, 3, 3, 0)}))
	wantTrack(t, b.Tracks[0], board.Free, east(1, 2, 3, 2, 1, 0), board.Free)
}

func TestRiversEndAtTheCoast(t *testing.T) {
	b := resolved(t, strip("..~~...~~", hexmap.Path{Kind: "river", Through: east(0, 8), Label: "Wend"}))
	if len(b.Tracks) != 2 {
		t.Fatalf("got %v, want a piece on each side of the lake", b.Tracks)
	}
	wantTrack(t, b.Tracks[0], board.Free, east(0, 1, 2), board.Shore)
	wantTrack(t, b.Tracks[1], board.Shore, east(3, 4, 5, 6, 7), board.Shore)
	if b.Tracks[0].Label != "" || b.Tracks[1].Label != "Wend" {
		t.Error("the label is not on the longer piece alone")
	}
	b = resolved(t, strip("...~", hexmap.Path{Kind: "river", Through: east(0, 2)}))
	wantTrack(t, b.Tracks[0], board.Free, east(0, 1, 2, 3), board.Shore)
	b = resolved(t, strip("...", hexmap.Path{Kind: "river", Through: east(0, 2)}))
	wantTrack(t, b.Tracks[0], board.Free, east(0, 1, 2, 3), board.Cut)
	b = resolved(t, strip("~~~", hexmap.Path{Kind: "river", Through: east(0, 2)}))
	wantTrack(t, b.Tracks[0], board.Free, east(0, 1, 2), board.Free)
}

func TestATributaryJoinsAndWidensItsRiver(t *testing.T) {
	b := resolved(t, disc(4,
		hexmap.Path{Kind: "river", Through: east(-2, 2)},
		hexmap.Path{Kind: "stream", Through: []hex.Coord{hex.New(0, 2), {}}}))
	if got, want := b.Tracks[0].Flow, []int{1, 2, 5, 6, 7}; !slices.Equal(got, want) {
		t.Errorf("the river's flow is %v, want %v", got, want)
	}
	wantTrack(t, b.Tracks[1], board.Free, []hex.Coord{hex.New(0, 2), hex.New(0, 1), {}, hex.New(1, 0)}, board.Join)
}

func TestNeighbouringEdgesJoin(t *testing.T) {
	for _, orientation := range []hex.Orientation{hex.Pointy, hex.Flat} {
		m := disc(2)
		m.Orientation = orientation
		m.Layers[0].Paints = append(m.Layers[0].Paints,
			hexmap.Paint{
				Area: hex.AreaOf(hex.Coord{}), Edges: &[6]string{"cliff", "cliff", "cliff", "cliff", "cliff", "cliff"},
			},
			hexmap.Paint{
				Area:  hex.AreaOf(hex.New(0, 2), hex.New(1, 2)),
				Edges: &[6]string{hex.NorthEast: "wall", hex.NorthWest: "wall"},
			},
			// The same edge from its other side.
			hexmap.Paint{Area: hex.AreaOf(hex.New(0, 1)), Edges: &[6]string{hex.SouthEast: "wall"}})
		b := resolved(t, m)
		if len(b.Tracks) != 2 || !b.Tracks[0].Loop() || b.Tracks[0].Len() != 7 || b.Tracks[1].Len() != 5 {
			t.Fatalf("got %v, want a ring of six edges and a wall of four", b.Tracks)
		}
		// With y downward, a negative cross product has the centre on the left.
		p, q := orientation.Apply(b.Tracks[0].ToPoint(0, 60)), orientation.Apply(b.Tracks[0].ToPoint(1, 60))
		if p.X*q.Y-p.Y*q.X >= 0 {
			t.Errorf("orientation %d: the cliff's ticks point into its hex", orientation)
		}
	}
}

func BenchmarkRoutes(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	m := hexmap.New()
	m.Layers = make([]hexmap.Layer, 1)
	for range 1000 {
		row := make([]byte, 1000)
		for i := range row {
			row[i] = "....TT^~"[r.IntN(8)]
		}
		from := m.FromOffset(r.IntN(950), r.IntN(950))
		column, line := m.ToOffset(from)
		m.Layers[0].Rows.Lines = append(m.Layers[0].Rows.Lines, string(row))
		m.Layers[0].Paths = append(m.Layers[0].Paths,
			hexmap.Path{Kind: "road", Route: []hex.Coord{from, m.FromOffset(column+40, line+30)}})
	}
	for b.Loop() {
		resolved(b, m)
	}
}

func TestARiverAlongEdgesIsGrownWhereItComesOntoTheMap(t *testing.T) {
	for radius, isGrown := range map[int]bool{1: true, 2: false} {
		corners := []hex.Corner{hex.New(1, 0).Corner(1), hex.Coord{}.Corner(4)}
		b := resolved(t, disc(radius, hexmap.Path{Kind: "river", Along: corners}))
		if got := b.Tracks[0].Flow[0]; got > 1 != isGrown {
			t.Errorf("on a map of radius %d, its flow starts at %d", radius, got)
		}
	}
}
