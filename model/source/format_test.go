package source

import (
	"fmt"
	"image/color"
	"reflect"
	"testing"
	"time"

	"hexfig/internal/csscolor"
	"hexfig/model/hanoi"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
)

// A source or theme file that a release read opens whole in every later one.
const format1 = "testdata/format-1/"

func readFormat1(t *testing.T, name string) *Source {
	t.Helper()
	s, err := ReadFile(format1+name+".yaml", nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// wantValues checks pairs of a value that was read and the one that was written. Colours are compared as text.
func wantValues(t *testing.T, pairs ...any) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		got, want := pairs[i], pairs[i+1]
		if c, ok := got.(color.NRGBA); ok {
			got = csscolor.Format(c)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("value %d: got %#v, want %#v", i/2+1, got, want)
		}
	}
}

// paintAt returns the last entry of a layer that covers a column and a row.
func paintAt(m *hexmap.Map, layer hexmap.Layer, column, row int) (last hexmap.Paint) {
	for _, paint := range layer.Paints {
		if paint.Area.Contains(m.FromOffset(column, row)) {
			last = paint
		}
	}
	return last
}

func TestMapsOfFormat1(t *testing.T) {
	t.Run("ink", func(t *testing.T) {
		s := readFormat1(t, "ink")
		m, own := s.Map, s.Map.Layers[0]
		wantValues(t, m.Title, "Skerrow", m.Width.Pixels, 64, m.Legend, true, m.Distance, "2 leagues",
			len(own.Rows.Lines), 8, own.Rows.Key['P'], "pines", *paintAt(m, own, 3, 3).Label, "Slatepit",
			own.Paths[0].Label, "Skerry", own.Paths[2].Through[2], m.FromOffset(1, 3), s.Outputs[1].File, "ink.svg")
	})
	t.Run("island", func(t *testing.T) {
		m := readFormat1(t, "island").Map
		own := m.Layers[0]
		wantValues(t, m.Coordinates, hexmap.Offset, len(own.Rows.Lines), 5,
			paintAt(m, own, 5, 4).Icons, []string{"ship"},
			own.Paths[1].Route, []hex.Coord{m.FromOffset(2, 3), m.FromOffset(7, 2)})
	})
	t.Run("saltmarch", func(t *testing.T) {
		s := readFormat1(t, "saltmarch")
		m, own, pdf := s.Map, s.Map.Layers[0], s.Outputs[2].Map
		wantValues(t, m.Orientation, hex.Flat, m.Shift, hex.Even, m.Numbers, hexmap.Packed,
			own.Rows.Origin, m.FromOffset(1, 1), len(own.Rows.Lines), 15, len(own.Paints), 27, len(own.Paths), 11,
			*paintAt(m, own, 6, 9).Label, "Saltgate", paintAt(m, own, 2, 8).Area.Len(), 24,
			own.Regions[0].Name, "Crownlands", *own.Regions[0].Color, "#9c3548",
			m.Revealed.Contains(m.FromOffset(16, 9)), true, m.Revealed.Contains(m.FromOffset(20, 5)), false,
			*paintAt(m, m.Secrets[0], 20, 5).Label, "Lich's Tomb", m.Secrets[0].Paths[0].Kind, "route",
			pdf.View, hexmap.GameMaster, pdf.DPI, 135.0, fmt.Sprintf("%.1f mm", pdf.Width.Inches*25.4), "12.0 mm")
	})
	t.Run("symbols", func(t *testing.T) {
		m := readFormat1(t, "symbols").Map
		own := m.Layers[0]
		wantValues(t, own.Paints[0].Area.Len(), 30, paintAt(m, own, 6, 1).Terrain, "dead-forest",
			paintAt(m, own, 9, 10).Icons, []string{"town", "temple", "bridge", "flag"}, own.Paths[7].Kind, "border")
	})
	t.Run("turnout", func(t *testing.T) {
		m := readFormat1(t, "turnout").Map
		own := m.Layers[0]
		wantValues(t, m.Shade.Title, "Turnout (%)", m.Shade.Colors[0], "#440154", len(own.Paints), 86,
			*paintAt(m, own, 4, 3).Value, 71.0, *paintAt(m, own, 4, 3).Label, "Old Town")
	})
	t.Run("wargame", func(t *testing.T) {
		s := readFormat1(t, "wargame")
		m, own := s.Map, s.Map.Layers[0]
		wantValues(t, m.Numbers, hexmap.Lettered, m.Theme.Grid.Color, "#3a2c1899",
			*paintAt(m, own, 2, 2).Label, "Hill 212", *paintAt(m, own, 3, 3).Edges, [6]string{hex.East: "cliff"},
			len(own.Paths[4].Along), 6, own.Regions[1].Area.Len(), 7, s.Outputs[1].File, "wargame.pdf")
	})
}

func TestPuzzlesOfFormat1(t *testing.T) {
	classic, stack := readFormat1(t, "hanoi"), readFormat1(t, "hanoi-stack")
	four, storyboard := readFormat1(t, "hanoi-four-pegs").Puzzle, readFormat1(t, "hanoi-storyboard").Puzzle
	wantValues(t, classic.Puzzle.Discs, 5, classic.Outputs[1].File, "hanoi.svg",
		stack.Puzzle.Stack, true, stack.Puzzle.Size.Y, 280, stack.Puzzle.Pace, 2*time.Second,
		stack.Puzzle.FramesPerMove, 18, stack.Outputs[1].Puzzle.Solver, hanoi.RequestStack,
		four.Title, "Reve's puzzle", four.Discs, 8, four.Pegs, 4,
		storyboard.Discs, 3, storyboard.Storyboard, true)
}

func TestThemeOfFormat1(t *testing.T) {
	house := mapOf(t, "rows: T\ntheme: "+format1+"house-theme.yaml").Theme
	ink := mapOf(t, "rows: T\ntheme: ink").Theme
	hospital, mire, tram := house.Icons["hospital"], house.Terrains["mire"], house.Lines["tram"]
	palette := func(p theme.Palette) (colors []string) {
		for _, c := range []color.NRGBA{p.Ink, p.Fill, p.Shade, p.Accent} {
			colors = append(colors, csscolor.Format(c))
		}
		return colors
	}
	wantValues(t, house.Terrains["hills"], ink.Terrains["hills"],
		house.Background, "#fdf6e3", house.Fog, "#c8c0b0", house.Regions[0], "#dc143c", house.Regions[1], "#204080",
		house.Lettering.Serif, false, house.Lettering.Color, "#302010",
		house.Lettering.Water, "#205070", house.Lettering.Halo, "#fffff0",
		house.Tower.Base, "#604020", house.Tower.Peg, "#806040", house.Tower.Discs[1], "#008080",
		house.Grid.Color, "#00000030", house.Grid.Width, 1.5,
		house.Coast.Color, "#102030", house.Coast.Width, 2.5,
		house.Coast.Shallows, "#ffffff40", house.Coast.Ripple, "#5a869e",
		palette(house.Palette), []string{"#111111", "#eeeeee", "#999999", "#3d5a8a"})
	wantValues(t, len(house.Icons["inn"].Art), 1, house.Icons["ally"].Palette.Ink, "#0000aa",
		len(hospital.Art), 2, hospital.Name, "Field hospital",
		palette(hospital.Palette), []string{"#aa0000", "#aa0001", "#aa0002", "#aa0003"})
	wantValues(t, house.Terrains["forest"].Color, "#336633",
		mire.Name, "The Mire", mire.Color, "#556644", mire.Cost, 4.5, mire.Water, true,
		mire.Icon, "reeds", mire.Count, 4, mire.Size, 36.0,
		palette(mire.Palette), []string{"#00aa00", "#00aa01", "#00aa02", "#00aa03"})
	wantValues(t, house.Lines["road"].Color, "#000000",
		tram.Name, "Tramway", tram.Style, theme.Ties, tram.Color, "#444444", tram.Casing, "#ffffff",
		tram.Width, 5.0, tram.Dash, []float64{6, 3})
}
