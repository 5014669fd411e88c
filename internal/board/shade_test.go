package board_test

import (
	"image/color"
	"math"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

var black, white = color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}

// shaded returns a line of hexes with the given values, and one more with none.
func shaded(t *testing.T, shade hexmap.Shade, values ...float64) *board.Board {
	t.Helper()
	m := hexmap.New()
	m.Shade, m.Layers = &shade, []hexmap.Layer{{Paints: []hexmap.Paint{{Area: hex.AreaOf(hex.New(len(values), 0))}}}}
	for i := range values {
		m.Layers[0].Paints = append(m.Layers[0].Paints,
			hexmap.Paint{Area: hex.AreaOf(hex.New(i, 0)), Value: &values[i]})
	}
	return resolved(t, m)
}

func TestShadesMatchPublishedColours(t *testing.T) {
	for _, c := range []struct {
		colors []color.NRGBA
		want   [3]color.NRGBA
	}{
		{nil, [3]color.NRGBA{{0x44, 0x01, 0x54, 255}, {0x21, 0x91, 0x8c, 255}, {0xfd, 0xe7, 0x25, 255}}}, // viridis
		// The middles are those of color-mix(in oklab, ...) in CSS.
		{[]color.NRGBA{black, white}, [3]color.NRGBA{black, {99, 99, 99, 255}, white}},
		{[]color.NRGBA{{255, 0, 0, 255}, {0, 0, 255, 255}},
			[3]color.NRGBA{{255, 0, 0, 255}, {140, 83, 162, 255}, {0, 0, 255, 255}}},
		{[]color.NRGBA{{}, {255, 0, 0, 255}}, [3]color.NRGBA{{}, {255, 0, 0, 128}, {255, 0, 0, 255}}},
	} {
		b := shaded(t, hexmap.Shade{Colors: c.colors}, 10, 15, 20)
		for i, want := range c.want {
			if got := *b.Hexes[i].Detail.Color; got != want {
				t.Errorf("%v: hex %d is %v, want %v", c.colors, i, got, want)
			}
		}
		if b.Hexes[3].Detail != nil {
			t.Error("the hex with no value was shaded")
		}
	}
}

func TestNamedScalesChangeSteadilyInLightness(t *testing.T) {
	luminance := func(c color.NRGBA) float64 {
		linear := func(v uint8) float64 { return math.Pow(float64(v)/255, 2.2) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
	}
	for _, name := range hexmap.ShadeNames() {
		shade, _ := hexmap.NamedShade(name)
		colors := shaded(t, *shade, -1, 1).ColorBar.Colors
		rising := luminance(colors[4]) > luminance(colors[0])
		for i := 4; i < len(colors); i += 4 {
			want := rising != (shade.Center != nil && i > len(colors)/2)
			if luminance(colors[i]) > luminance(colors[i-4]) != want {
				t.Errorf("%s turns back at level %d", name, i)
			}
		}
	}
}

func TestTheEndsOfAScale(t *testing.T) {
	for _, c := range []struct {
		shade        hexmap.Shade
		values       []float64
		min, max     float64
		below, above bool
	}{
		{hexmap.Shade{}, []float64{3, -1, 7}, -1, 7, false, false},
		{hexmap.Shade{}, []float64{4, 4}, 4, 4, false, false},
		{hexmap.Shade{Min: new(0.0), Max: new(5.0)}, []float64{-1, 7}, 0, 5, true, true},
		{hexmap.Shade{Min: new(9.0)}, []float64{1, 7}, 9, 9, true, false},
		{hexmap.Shade{Center: new(0.0)}, []float64{-1, 7}, -7, 7, false, false},
		{hexmap.Shade{Center: new(50.0), Max: new(60.0)}, []float64{45, 70}, 40, 60, false, true},
	} {
		bar := shaded(t, c.shade, c.values...).ColorBar
		if bar.Min != c.min || bar.Max != c.max || bar.Below != c.below || bar.Above != c.above {
			t.Errorf("%v: got %v to %v, %v, %v; want %+v", c.values, bar.Min, bar.Max, bar.Below, bar.Above, c)
		}
	}
	if b := shaded(t, hexmap.Shade{}, 4, 4); *b.Hexes[0].Detail.Color != b.ColorBar.Colors[len(b.ColorBar.Colors)/2] {
		t.Error("equal values don't have the middle colour")
	}
	if shaded(t, hexmap.Shade{}).ColorBar != nil {
		t.Error("a map with no values has a colour bar")
	}
}
