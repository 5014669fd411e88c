package source_test

import (
	"slices"
	"strings"
	"testing"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
)

func readOnPlain(yaml string) (*source.Source, error) {
	return source.Read(strings.NewReader("hexes: [{area: {around: [0, 0], radius: 3}}]\n"+yaml), "map.yaml", nil)
}

func TestMistakesInPathsRegionsAndShade(t *testing.T) {
	for yaml, want := range map[string]string{
		"paths: [{kind: road}]":                                    "2:9: this path goes nowhere",
		"paths: [{through: [[0, 0], [1, 0]]}]":                     "2:9: this path has no kind",
		"paths: [{from: [0, 0]}]":                                  "needs both from and to",
		"paths: [{via: [0, 0]}]":                                   "needs both from and to",
		"paths: [{kind: road, through: []}]":                       "through is empty",
		"paths: [{kind: road, through: [[0, 0]], to: [1, 0]}]":     "use via",
		"paths: [{kind: road, through: [[0, 0]], along: [0,0.N]}]": "make two paths",
		"paths: [{kind: wall, along: [0,0.N], from: [1, 0]}]":      "keep one or the other",
		"paths: [{kind: wall, along: [0,0.N, 0,0.E]}]":             "(N, NE, SE, S, SW, NW)",
		"paths: [{kind: road, trough: [[0, 0], [1, 0]]}]":          `did you mean "through"`,
		"regions: [{name: Nowhere}]":                               "2:11: this region has no area",
		"shade: virdis":                                            `did you mean "viridis"`,
		"shade: {colors: [red]}":                                   "at least two colours",
		"shade: {min: 0, center: 1, max: 5}":                       "at most two",
		"lines: {road: {dash: [0, 0]}}":                            "too fine to see",
	} {
		_, err := readOnPlain(yaml)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Count(err.Error(), "map.yaml:") != 1 {
			t.Errorf("%s: got %v, want just a mistake with %q", yaml, err, want)
		}
	}
}

func TestRouteStopsAreInTravelOrder(t *testing.T) {
	src, err := readOnPlain("paths: [{to: [3, 0], via: [[1, 1], [2, 1]], from: [0, 0]}]")
	if err != nil {
		t.Fatal(err)
	}
	got, want := src.Map.Layers[0].Paths[0], []hex.Coord{{}, hex.New(1, 1), hex.New(2, 1), hex.New(3, 0)}
	if got.Kind != "route" || !slices.Equal(got.Route, want) {
		t.Errorf("got a %s by %v, want a route by %v", got.Kind, got.Route, want)
	}
}

func TestFormsOfShade(t *testing.T) {
	shade := func(yaml string) *hexmap.Shade {
		src, err := readOnPlain("shade: " + yaml)
		if err != nil {
			t.Fatal(err)
		}
		return src.Map.Shade
	}
	for _, same := range [][2]string{
		{"true", "viridis"}, {"{title: T}", "viridis"}, {"Grays", "{colors: greys}"},
		{"[red, blue]", "{reverse: true, colors: [blue, red]}"},
	} {
		if got, want := shade(same[0]).Colors, shade(same[1]).Colors; len(got) < 2 || !slices.Equal(got, want) {
			t.Errorf("%s gives %v, but %s gives %v", same[0], got, same[1], want)
		}
	}
	if shade("none") != nil || shade("false") != nil {
		t.Error("shading can't be turned off")
	}
	if got := shade("{center: 50, colors: blue-red}").Center; *got != 50 {
		t.Errorf("the centre is %v", *got)
	}
}
