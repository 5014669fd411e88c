package board_test

import (
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

func TestFogWipesHexesAndCutsPaths(t *testing.T) {
	m := strip("^^TT~~", hexmap.Path{Kind: "river", Through: east(0, 5)})
	m.Revealed = new(hex.AreaOf(east(2, 3)...))
	b := resolved(t, m)
	for i, h := range b.Hexes {
		if seen := i == 2 || i == 3; seen != (h != board.Hex{Fog: true}) || seen == h.Fog {
			t.Errorf("hex %d is %+v", i, h)
		}
	}
	wantTrack(t, b.Tracks[0], board.Cut, east(1, 2, 3, 4), board.Cut)

	m.View = hexmap.GameMaster
	b = resolved(t, m)
	if slices.ContainsFunc(b.Hexes, func(h board.Hex) bool { return h.Fog }) {
		t.Error("the game master sees fog")
	}
	wantTrack(t, b.Tracks[0], board.Free, east(0, 1, 2, 3, 4), board.Shore)
}

func TestFogCutsARouteAndNeverMovesIt(t *testing.T) {
	m := disc(2, hexmap.Path{Kind: "route", Route: east(-2, 2)})
	m.Revealed = new(hex.AreaOf(slices.Collect(hex.Coord{}.Ring(2))...))
	b := resolved(t, m)
	if len(b.Tracks) != 2 {
		t.Fatalf("got %v, want a piece on each side of the fog", b.Tracks)
	}
	wantTrack(t, b.Tracks[0], board.Free, east(-2, -1), board.Cut)
	wantTrack(t, b.Tracks[1], board.Cut, east(1, 2), board.Free)
}

func TestARouteThatFoggedTerrainBlocksIsAnErrorInBothViews(t *testing.T) {
	m := strip("..#..", hexmap.Path{Kind: "route", Route: east(0, 4)})
	m.Revealed = new(hex.AreaOf(east(0, 1, 3, 4)...))
	for _, m.View = range []hexmap.View{hexmap.Players, hexmap.GameMaster} {
		wantRefusal(t, m, "no way leads from 0,0 to 4,0")
	}
}

func TestACutLoopStaysInOnePiece(t *testing.T) {
	ring := slices.Collect(hex.Coord{}.Ring(1))
	m := disc(1, hexmap.Path{Kind: "road", Through: append(ring, ring[0])})
	if b := resolved(t, m); !b.Tracks[0].Loop() {
		t.Error("the whole ring is no loop")
	}
	m.Crop = new(hex.AreaOf(ring[5], ring[0], ring[1]))
	b := resolved(t, m)
	if len(b.Tracks) != 1 {
		t.Fatalf("got %v", b.Tracks)
	}
	wantTrack(t, b.Tracks[0], board.Cut, []hex.Coord{ring[4], ring[5], ring[0], ring[1], ring[2]}, board.Cut)
}

// visit is a track's way through one hex.
type visit struct {
	line            string
	before, at, end hex.Coord
	flow            int
}

func visitsIn(b *board.Board, area hex.Area) map[visit]int {
	visits := map[visit]int{}
	for _, t := range b.Tracks {
		for i, h := range t.Hexes {
			if t.Enters(i) && area.Contains(h) {
				v := visit{t.Line.Name, t.Hexes[max(i-1, 0)], h, t.Hexes[min(i+1, t.Len()-1)], 0}
				if t.Flow != nil {
					v.flow = t.Flow[i]
				}
				visits[v]++
			}
		}
	}
	return visits
}

func TestACropHoldsWhatTheWholeMapHasThere(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	anywhere := func() hex.Coord { return hex.New(r.IntN(9)-4, r.IntN(9)-4) }
	for round := range 100 {
		m := disc(8, hexmap.Path{Kind: "river", Through: []hex.Coord{hex.New(8, 0), anywhere(), anywhere()}},
			hexmap.Path{Kind: "stream", Through: []hex.Coord{hex.New(0, 8), anywhere()}})
		layer := &m.Layers[0]
		if round%2 == 0 {
			layer.Paths = append(layer.Paths, hexmap.Path{Kind: "road", Route: east(-8, 8)})
		}
		for range 6 {
			area, terrain := hex.Around(anywhere(), r.IntN(2)), []string{"water", "mountain"}[r.IntN(2)]
			layer.Paints = append(layer.Paints, hexmap.Paint{Area: area, Terrain: terrain})
			layer.Regions = append(layer.Regions, hexmap.Region{Area: hex.Around(anywhere(), 1)})
		}
		whole := resolved(t, m)
		m.Crop = new(hex.Around(anywhere(), 2))
		part := resolved(t, m)
		if part.Area.Len() != m.Crop.Intersect(whole.Area).Len() {
			t.Fatalf("the crop has %d hexes", part.Area.Len())
		}
		for i, h := range part.Area.All() {
			if j, _ := whole.Area.Index(h); part.Hexes[i].Terrain.Name != whole.Hexes[j].Terrain.Name {
				t.Fatalf("round %d: %v has changed", round, h)
			}
		}
		if got, want := visitsIn(part, whole.Area), visitsIn(whole, *m.Crop); !reflect.DeepEqual(got, want) {
			t.Fatalf("round %d: got %v, want %v", round, got, want)
		}
		var got, want []color.NRGBA
		for _, zone := range part.Zones {
			got = append(got, zone.Color)
		}
		for _, zone := range whole.Zones {
			if zone.Area.Intersect(*m.Crop).Len() > 0 {
				want = append(want, zone.Color)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("round %d: the regions are %v, want %v", round, got, want)
		}
	}
}

func TestRegionsHaveHolesIslandsAndOpenSides(t *testing.T) {
	m := disc(4)
	m.Layers[0].Regions = []hexmap.Region{
		{Area: hex.AreaOf(append(slices.Collect(hex.Coord{}.Ring(1)), hex.New(4, 0), hex.New(9, 0))...)},
	}
	sides := func() (closed []int) {
		for _, loop := range resolved(t, m).Zones[0].Borders {
			closed = append(closed, len(slices.DeleteFunc(loop, func(b board.Border) bool { return b.Open })))
		}
		return slices.Sorted(slices.Values(closed))
	}
	if got, want := sides(), []int{6, 6, 18}; !slices.Equal(got, want) {
		t.Errorf("got outlines of %v sides, want %v", got, want)
	}
	m.Crop = new(hex.AreaOf(east(1, 2)...))
	if got, want := sides(), []int{4}; !slices.Equal(got, want) {
		t.Errorf("cropped: got outlines of %v sides, want %v", got, want)
	}
	m.Crop, m.Revealed = nil, m.Crop
	if got, want := sides(), []int{1}; !slices.Equal(got, want) {
		t.Errorf("in fog: got outlines of %v sides, want %v", got, want)
	}
}

func TestRegionsGetAColourForEachName(t *testing.T) {
	m := disc(0)
	for i := range 400 {
		m.Layers[0].Regions = append(m.Layers[0].Regions,
			hexmap.Region{Name: strings.Repeat("x", 1+i%200), Area: hex.AreaOf(hex.Coord{})})
	}
	zones, colors := resolved(t, m).Zones, map[color.NRGBA]bool{}
	for i, zone := range zones {
		if colors[zone.Color] = true; zone.Color != zones[i%200].Color {
			t.Errorf("the two regions of name %d differ", i%200)
		}
	}
	if len(colors) != 200 {
		t.Errorf("200 names have %d colours", len(colors))
	}
}

func BenchmarkSmallCropOfAHugeMap(b *testing.B) {
	m := hexmap.New()
	m.Layers = []hexmap.Layer{{Rows: hexmap.Rows{Lines: slices.Repeat([]string{strings.Repeat(".T^~", 500)}, 2000)}}}
	m.Crop = new(hex.Around(m.FromOffset(1000, 1000), 5))
	for b.Loop() {
		resolved(b, m)
	}
}
