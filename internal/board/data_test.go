package board_test

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

func TestRoundLimits(t *testing.T) {
	for _, c := range []struct {
		shade  hexmap.Shade
		values []float64
		want   string
	}{
		{hexmap.Shade{Classes: 5}, []float64{51.2, 74.9}, "[55 60 65 70]"},
		{hexmap.Shade{Classes: 4}, []float64{0, 100}, "[25 50 75]"},
		{hexmap.Shade{Classes: 4}, []float64{17, 80}, "[40 50 60]"},
		{hexmap.Shade{Classes: 4}, []float64{0.1, 0.5}, "[0.2 0.3 0.4]"},
		{hexmap.Shade{Classes: 2, Min: new(0.0), Max: new(100.0)}, []float64{1, 2}, "[50]"},
		{hexmap.Shade{Classes: 6, Center: new(0.0)}, []float64{-3, 13}, "[-10 -5 0 5 10]"},
		{hexmap.Shade{Classes: 5, Center: new(50.0)}, []float64{41, 52}, "[44 48 52 56]"},
		{hexmap.Shade{Classes: 3, Quantiles: true}, []float64{1, 2.2, 3.4, 9, 21.7, 30}, "[3 20]"},
		{hexmap.Shade{Classes: 4, Quantiles: true}, []float64{0, 0, 0, 0, 0, 0, 0, 8}, "[4]"},
		{hexmap.Shade{Classes: 4}, []float64{7, 7}, "[]"},
		{hexmap.Shade{Classes: 4, Center: new(0.0)}, []float64{0, 0}, "[0]"},
	} {
		if got := fmt.Sprint(shaded(t, c.shade, c.values...).ColorBar.Limits); got != c.want {
			t.Errorf("%v: got %s, want %s", c.values, got, c.want)
		}
	}
}

func TestClassesOfAnyValues(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		classes, size := 2+random.IntN(hexmap.MaxClasses-1), math.Pow10(random.IntN(16)-6)
		values, offset := make([]float64, 10*classes), 4*random.NormFloat64()
		for i := range values {
			values[i] = (offset + random.NormFloat64()) * size
		}
		quantiles := random.IntN(2) == 0
		b := shaded(t, hexmap.Shade{Classes: classes, Quantiles: quantiles}, values...)
		limits, counts := b.ColorBar.Limits, make([]int, classes)
		if len(limits) != classes-1 || limits[0] <= slices.Min(values) || limits[classes-2] > slices.Max(values) {
			t.Fatalf("%d classes from %v to %v have the limits %v",
				classes, slices.Min(values), slices.Max(values), limits)
		}
		for i, v := range values {
			class := len(slices.DeleteFunc(slices.Clone(limits), func(limit float64) bool { return limit > v }))
			if counts[class]++; *b.Hexes[i].Detail.Color != b.ColorBar.Colors[class] {
				t.Fatalf("%v is not in class %d of %v", v, class, limits)
			}
		}
		if quantiles && slices.Max(counts) != 10 {
			t.Fatalf("the quantiles hold %v", counts)
		}
		for _, limit := range limits {
			digits, _, _ := strings.Cut(strconv.FormatFloat(math.Abs(limit), 'e', -1, 64), "e")
			if !quantiles && len(digits) > 5 {
				t.Fatalf("%v is not round", limit)
			}
		}
	}
}

func TestAValueOnALimitGoesUp(t *testing.T) {
	colors := []color.NRGBA{{1, 0, 0, 0xff}, {2, 0, 0, 0xff}, {3, 0, 0, 0xff}}
	b := shaded(t, hexmap.Shade{Colors: colors, Breaks: []float64{0.3, 5}}, 0.29, 0.3, 4.99, 5)
	for i, want := range []uint8{1, 2, 2, 3} {
		if got := b.Hexes[i].Detail.Color.R; got != want {
			t.Errorf("hex %d is in class %d, want %d", i, got, want)
		}
	}
	if !b.Hexes[4].NoData || b.Hexes[0].NoData {
		t.Error("just the hex with no value has no data")
	}
}

func TestDivergingClassesChangeHueAtTheCentre(t *testing.T) {
	shade, _ := hexmap.NamedShade("blue-red")
	shade.Breaks = []float64{0, 5, 10, 15}
	for i, c := range shaded(t, *shade, -1, 20).ColorBar.Colors {
		if isBlue := c.B > c.R; isBlue != (i == 0) {
			t.Errorf("class %d is %v", i, c)
		}
	}
}

func TestTablesBuiltInGoAreChecked(t *testing.T) {
	at := []hex.Coord{hex.New(0, 0), hex.New(1, 0)}
	for want, table := range map[string]hexmap.Table{
		"just one of IDs and At":        {At: at, IDs: []string{"a", "b"}},
		"a cell for every row":          {At: at, Labels: []string{"a"}},
		"not +Inf":                      {At: at, Values: []float64{math.NaN(), math.Inf(1)}},
		"two rows, numbers 1 and 3":     {At: append(at, at[0])},
		"no hex of the map has an id":   {IDs: []string{"a"}},
		`unknown terrain "marshmallow"`: {At: at, Terrains: []string{"", "marshmallow"}},
	} {
		m := disc(1)
		m.Layers[0].Tables = []hexmap.Table{table}
		wantRefusal(t, m, want)
	}
}

// visions is the matrices, in linear RGB, for normal sight and for the lack of each kind of cone: from Machado,
// Oliveira and Fernandes, "A Physiologically-based Model for Simulation of Color Vision Deficiency" (2009).
var visions = map[string][3][3]float64{
	"normal":       {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// seenApart returns the distance in CIELAB between two colours, as they are seen with some vision.
func seenApart(vision [3][3]float64, p, q color.NRGBA) float64 {
	times := func(m [3][3]float64, v [3]float64) (product [3]float64) {
		for i, row := range m {
			product[i] = max(0, min(1, row[0]*v[0]+row[1]*v[1]+row[2]*v[2]))
		}
		return product
	}
	lab := func(c color.NRGBA) (l, a, b float64) {
		v := [3]float64{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
		for i := range v {
			if v[i] <= 0.04045 {
				v[i] /= 12.92
			} else {
				v[i] = math.Pow((v[i]+0.055)/1.055, 2.4)
			}
		}
		// XYZ, as shares of white's
		toXYZ := [3][3]float64{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}
		v = times(toXYZ, times(vision, v))
		for i := range v {
			if v[i] <= 0.008856 {
				v[i] = 7.787*v[i] + 16.0/116
			} else {
				v[i] = math.Cbrt(v[i])
			}
		}
		return 116*v[1] - 16, 500 * (v[0] - v[1]), 200 * (v[1] - v[2])
	}
	l1, a1, b1 := lab(p)
	l2, a2, b2 := lab(q)
	return math.Hypot(l1-l2, math.Hypot(a1-a2, b1-b2))
}

func TestDefaultCategoriesStayApartForColourBlindReaders(t *testing.T) {
	const count, plain = 16, 15 // about 2.3 can just be seen
	if red, green := (color.NRGBA{0xd6, 0x27, 0x28, 0xff}), (color.NRGBA{0x2c, 0xa0, 0x2c, 0xff}); seenApart(
		visions["deuteranopia"], red, green) >= plain {
		t.Fatal("the simulation tells a usual red from a usual green")
	}
	m, table := hexmap.New(), hexmap.Table{}
	for i := range count {
		table.At, table.Categories = append(table.At, hex.New(i, 0)), append(table.Categories, strconv.Itoa(i))
	}
	m.Layers = []hexmap.Layer{{Tables: []hexmap.Table{table}}}
	colors := []color.NRGBA{{0xff, 0xff, 0xff, 0xff}, {0x14, 0x18, 0x1f, 0xff}} // light and dark pages
	for _, h := range resolved(t, m).Hexes {
		for _, other := range colors {
			for name, vision := range visions {
				if apart := seenApart(vision, *h.Detail.Color, other); apart < plain {
					t.Errorf("with %s, %v and %v are only %.1f apart", name, *h.Detail.Color, other, apart)
				}
			}
		}
		colors = append(colors, *h.Detail.Color)
	}
}
