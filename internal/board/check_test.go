package board_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

func TestMapsBuiltInGoAreChecked(t *testing.T) {
	type M = *hexmap.Map
	path := func(p hexmap.Path) func(M) {
		return func(m M) { p.Kind = "road"; m.Layers[0].Paths = []hexmap.Path{p} }
	}
	paint := func(p hexmap.Paint) func(M) { return func(m M) { m.Layers[0].Paints = []hexmap.Paint{p} } }
	line := func(l theme.Line) func(M) { return func(m M) { m.Theme.Lines["road"] = l } }
	origin, far := hex.Coord{}, hex.New(math.MaxInt, math.MinInt)
	for _, c := range []struct {
		change func(M)
		want   string
	}{
		{func(m M) { m.Orientation = 2 }, "no orientation 2"},
		{func(m M) { m.View = -1 }, "no view -1"},
		{func(m M) { m.Width.Inches = math.NaN() }, "NaN inches"},
		{func(m M) { m.Width.Pixels = 1 }, "pixels wide"},
		{func(m M) { m.Margin = -1 }, "margin"},
		{func(m M) { m.Theme.Grid.Width = math.Inf(1) }, "grid"},
		{func(m M) { m.Theme.Terrains["land"] = theme.Terrain{Cost: -1} }, "terrain land: the cost"},
		{func(m M) { m.Shade = &hexmap.Shade{Min: new(2.0), Max: new(1.0)} }, "less than its max"},
		{func(m M) { m.Shade = &hexmap.Shade{Center: new(math.NaN())} }, "not NaN"},
		{func(m M) { m.Crop = new(hex.AreaOf(hex.New(9, 9))) }, "none of the hexes of crop"},
		{func(m M) { m.Revealed = new(hex.AreaOf(far)) }, "past the limit"},
		{func(m M) { m.Layers[0].Rows.Origin = hex.New(hexmap.MaxCoordinate, 0) }, "past the limit"},
		{func(m M) { m.Layers[0].Regions = []hexmap.Region{{}} }, "none of this region's hexes"},
		{paint(hexmap.Paint{Area: hex.AreaOf(far)}), "past the limit"},
		{paint(hexmap.Paint{Area: hex.Around(origin, 1200)}), "more hexes than the limit"},
		{paint(hexmap.Paint{Area: hex.AreaOf(origin), Value: new(math.NaN())}), "not NaN"},
		{paint(hexmap.Paint{Area: hex.AreaOf(origin), Icons: slices.Repeat([]string{"flag"}, 10)}),
			"10 icons, and the limit is 9"},
		{func(m M) {
			m.Theme.Terrains["land"] = theme.Terrain{Icon: "oak"}
		}, `the icon "oak", but the theme has no art`},
		{func(m M) {
			m.Theme.Icons["flag"] = theme.Icon{Name: "Flag"}
			paint(hexmap.Paint{Area: hex.AreaOf(origin), Icons: []string{"flag"}})(m)
		}, `"Flag" has no art`},
		{line(theme.Line{Width: math.NaN()}), "line road: the width"},
		{line(theme.Line{Width: 1, Dash: []float64{5, -1}}), "a dash must be"},
		{line(theme.Line{Width: 1, Dash: []float64{0, 0}}), "too fine"},
		{path(hexmap.Path{}), "just one of"},
		{path(hexmap.Path{Through: east(0, 1), Route: east(0, 1)}), "just one of"},
		{path(hexmap.Path{Through: east(1, 1)}), "two different hexes"},
		{path(hexmap.Path{Along: []hex.Corner{origin.Corner(1), hex.New(1, 0).Corner(5)}}), "two different corners"},
		{path(hexmap.Path{Along: []hex.Corner{{}, origin.Corner(0)}}), "zero Corner"},
		{path(hexmap.Path{Through: []hex.Coord{origin, far}}), "past the limit of ±"},
		{path(hexmap.Path{Through: east(-600_000, 600_000)}), "take 1200000 steps"},
		{path(hexmap.Path{Route: east(0, 7)}), "7,0 is not on the map"},
		{path(hexmap.Path{Route: east(0, 2)}), "2,0 is impassable"},
	} {
		m := strip("..#")
		c.change(m)
		wantRefusal(t, m, c.want)
	}
}

func TestStray(t *testing.T) {
	here := mistake.Place{Line: 7}
	for _, far := range []hex.Coord{hex.New(9000, 2), hex.New(-9000, 2), hex.New(3, -4000), hex.New(2000, 4000)} {
		painted := disc(5)
		paint := hexmap.Paint{Area: hex.AreaOf(hex.Coord{}, far), Place: here}
		painted.Layers[0].Paints = append(painted.Layers[0].Paints, paint)
		walked := disc(5, hexmap.Path{Kind: "road", Through: []hex.Coord{{}, far, hex.New(1, 0)}, Place: here})
		for _, m := range []*hexmap.Map{painted, walked} {
			got := board.Stray(m)
			if got == nil || got.Place != here || !strings.Contains(got.Message, " "+m.Spell(far)+" ") {
				t.Errorf("got %v, want %v to be named", got, far)
			}
		}
	}
	runsOff := disc(5, hexmap.Path{Kind: "road", Through: east(0, 9000)}) // which is cut at the edge
	for _, m := range []*hexmap.Map{runsOff, disc(500), disc(0), hexmap.New(), strip(strings.Repeat(".---", 500))} {
		if got := board.Stray(m); got != nil {
			t.Errorf("got %v from a map with no stray", got)
		}
	}
}
