package render_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
	"hexfig/render"
)

func TestAComputedAreaGivesTheBytesOfItsHexes(t *testing.T) {
	const rows = "legend: true\nrows: ['. T . . ^', '. . . ~ .']\n"
	uses := []string{
		"hexes: [{area: %s, terrain: desert, label: Here}, {area: [[1, 1]], color: red}]",
		"regions: [{name: Here, area: %s}]",
		"revealed: %s",
		"crop: %s",
		"view: gm\nsecrets: {regions: [{area: %s}]}",
	}
	for computed, listed := range map[string]string{
		"all":                                            "{from: [0, 0], to: [5, 1]}",
		"{ring: [2, 0], radius: 1}":                      "[[1, 0], [3, 0], [2, 1], [3, 1], [1, -1], [2, -1]]",
		"{line: [[1, 0], [3, 0]]}":                       "[[1, 0], [2, 0], [3, 0]]",
		"[{where: [forest, water]}, [0, 0]]":             "[[1, 0], [4, 1], [0, 0]]",
		"{reach: [0, 0], cost: 2}":                       "[[0, 0], [1, 0], [1, 1], [2, 1]]",
		"{sight: [0, 0], radius: 2}":                     "[[0, 0], [1, 0], [1, 1], [2, 1]]",
		"{where: mountain, grow: 1}":                     "[[3, 0], [4, 0], [4, 1], [5, 1]]",
		"{of: [[0, 0], [9, 9]], except: [9, 9]}":         "[[0, 0]]",
		"{of: [0, 0], grow: 1, except: {where: forest}}": "[[0, 0], [1, 1]]",
	} {
		for _, use := range uses {
			got, want := mapOf(t, rows+fmt.Sprintf(use, computed)), mapOf(t, rows+fmt.Sprintf(use, listed))
			if !bytes.Equal(drawn(t, got, render.SVG), drawn(t, want, render.SVG)) {
				t.Errorf(use+" differs from its hexes", computed)
			}
		}
	}
}

func TestADistanceGivesTheBytesOfItsValues(t *testing.T) {
	const start = "shade: true\nrows: ['. # .']\nhexes: "
	got := pngOfSource(t, start+"[{area: all, value: {distance: [-1, 0]}}]")
	if !bytes.Equal(got, pngOfSource(t, start+"[{a: 0, b: 0, value: 1}, {a: 1, b: 0, value: 2}, "+
		"{a: 2, b: 0, value: 3}]")) {
		t.Error("the images differ")
	}
}

// surveyed returns a random map whose first layer is its hexes, and whose second has all that can be computed.
func surveyed(t *testing.T, r *rand.Rand) *hexmap.Map {
	near := func() string { return pair(hex.New(r.IntN(3)-1, r.IntN(3)-1)) }
	formula := func() string {
		return oneOf(r, "{where: [forest, land]", "{reach: "+near()+", cost: 6", "{sight: "+near()+", radius: 5") +
			oneOf(r, "}", "}", ", grow: 1}")
	}
	area := func() string { return oneOf(r, formula(), "{of: all, except: "+formula()+"}") }
	content := func() string {
		return fmt.Sprintf("hexes: [{area: %s, terrain: swamp}, {area: %s, value: {cost: %s}}], "+
			"regions: [{name: A, area: %s}, {area: %s}], paths: [{kind: road, through: [%s, [5, 2]], costs: true}]",
			area(), area(), near(), area(), area(), near())
	}
	m := mapOf(t, fmt.Sprintf("{width: 24, shade: true, values: true, legend: true, %s, secrets: {%s}}",
		content(), content()))
	var ground hexmap.Layer
	for _, h := range hex.Around(hex.Coord{}, 5).All() {
		ground.Paints = append(ground.Paints, hexmap.Paint{Area: hex.AreaOf(h), Terrain: anyPassable(r)})
	}
	m.Layers = append([]hexmap.Layer{ground}, m.Layers...)
	m.Secrets = append(m.Secrets, hexmap.Layer{Paints: []hexmap.Paint{
		{Area: hex.Around(hex.New(1, 1), 1), Terrain: "peaks"}, {Area: hex.Around(hex.New(6, 0), 1)},
	}})
	return m
}

func TestNothingComputedTellsOfFoggedTerrain(t *testing.T) {
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 5))
		m := surveyed(t, r)
		fog := hex.Union(hex.Around(hex.New(r.IntN(7)-3, r.IntN(7)-3), 1), hex.Around(hex.New(3, 0), 1))
		m.Revealed = new(hex.Around(hex.Coord{}, 4).Without(fog))
		shown := func() string {
			return fmt.Sprint(string(drawn(t, m, render.SVG)), costsOf(t, m))
		}
		before := shown()
		for i, paint := range m.Layers[0].Paints {
			if paint.Area.Intersect(*m.Revealed).Len() == 0 {
				m.Layers[0].Paints[i].Terrain = oneOf(r, "land", "forest", "inaccessible")
			}
		}
		if shown() != before {
			t.Fatalf("seed %d: the players can tell that fogged hexes have changed", seed)
		}
	}
}

func costsOf(t *testing.T, m *hexmap.Map) (costs [][]float64) {
	for _, track := range resolve(t, m).Tracks {
		costs = append(costs, track.Costs)
	}
	return costs
}

func TestNothingComputedTellsOfSecrets(t *testing.T) {
	for seed := range uint64(30) {
		r := rand.New(rand.NewPCG(seed, 6))
		m, format := surveyed(t, r), oneOf(r, render.SVG, render.PNG, render.PDF)
		if sight := []hexmap.Formula{hexmap.Sight{Radius: 7}}; seed%2 == 0 {
			m.ComputedRevealed = sight
		} else {
			m.ComputedCrop = sight
		}
		with := drawn(t, m, format)
		if m.Secrets = nil; !bytes.Equal(with, drawn(t, m, format)) {
			t.Fatalf("seed %d: the secrets show in %s", seed, format)
		}
	}
}

func TestMistakesInComputedAreasHaveTheirPlaces(t *testing.T) {
	deep := strings.Repeat("{of: ", hexmap.MaxNesting+1) + "all" + strings.Repeat("}", hexmap.MaxNesting+1)
	for text, want := range map[string]string{
		"crop: {where: forrest}":                      `2:15: unknown terrain "forrest"`,
		"crop: {where: []}":                           "2:15: where names no terrain",
		"crop: {where: water}":                        "2:7: none of the hexes of crop",
		"crop: {where: forest}\nrevealed: all":        "2:7: this crop depends on terrain",
		"crop: {reach: [0, 0], radius: 2}":            "2:7: this area is written {reach: HEX, cost: N}",
		"crop: {grow: 1}":                             "2:7: an area is a list of hexes or areas, all, or one of",
		"crop: {line: [[0, 0]]}":                      "2:14: a line has two ends",
		"crop: " + deep:                               "2:87: areas are nested deeper than the limit of 16",
		"revealed: {sight: [9, 9], radius: 2}":        "2:19: the sight starts at hex 9,9, which is not on the map",
		"hexes: [{area: all, value: {}}]":             "2:28: a value is a number, {distance: HEX} or {cost: HEX}",
		"hexes: [{area: all, value: {cost: [9, 9]}}]": "2:35: the cost starts at hex 9,9",

		"paths: [{kind: wall, along: ['0,0.N', '0,0.S'], costs: true}]": "2:9: a path along edges enters no hex",
	} {
		s, err := source.Read(strings.NewReader("rows: ['. T']\n"+text), "m.yaml", nil)
		if err == nil {
			_, err = render.Draw(s.Map, nil)
		}
		if err == nil || !strings.HasPrefix(err.Error(), "m.yaml:"+want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
