package theme

import (
	"image/color"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/iconfile"
	"hexfig/model/internal/yamlnode"
	"hexfig/model/terrain"
)

// readFiles reads the first of some files, given as names and contents in turn, as a theme.
func readFiles(t *testing.T, files ...string) (*Theme, error) {
	folder := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(folder, files[i])
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err := os.WriteFile(path, []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var session yamlnode.Session
	theme, _ := Choice.Read(session.Flag("theme", filepath.Join(folder, files[0])))
	return theme, session.Mistakes.Err()
}

const disc = `<svg viewBox="-1 -1 2 2"><circle r="1" fill="var(--accent)"/></svg>`

func TestEveryNameWorksInEveryTheme(t *testing.T) {
	terrains := strings.Fields("inaccessible water land forest mountain city desert ocean plains farmland hills pines jungle swamp tundra ice badlands volcano")
	icons := strings.Fields("house village town capital castle tower temple ruin cave mine port bridge camp lair battle star flag")
	for _, name := range Names() {
		theme, _ := Named(name)
		for _, want := range slices.Concat(terrains, slices.Collect(maps.Keys(Classic().Terrains))) {
			got, err := theme.Terrain(want)
			if basic := Classic().Terrains[want]; err != nil || got.Cost != basic.Cost || got.Water != basic.Water {
				t.Errorf("%s: terrain %s is %+v, %v", name, want, got, err)
			}
		}
		for _, want := range icons {
			if _, err := theme.Icon(want); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestBuiltInArtIsInTheSubset(t *testing.T) {
	files, _ := embedded.ReadDir("art")
	for _, file := range files {
		data, _ := embedded.ReadFile("art/" + file.Name())
		if _, err := iconfile.SVG(data, Classic().Palette.variables()); err != nil {
			t.Errorf("%s: %v", file.Name(), err)
		}
	}
}

func TestClassicIsFlatColor(t *testing.T) {
	classic := Classic()
	for _, kind := range terrain.All() {
		if got := classic.Terrains[kind.String()]; got.Color != kind.Color() || got.Icon != "" {
			t.Errorf("%v is %+v", kind, got)
		}
	}
	if classic.Coast != (Coast{}) {
		t.Errorf("it has a coast: %+v", classic.Coast)
	}
}

func TestInkIsBlackOnWhiteAndDiffersBySymbol(t *testing.T) {
	ink, _ := Named("ink")
	white, black := color.NRGBA{0xff, 0xff, 0xff, 0xff}, color.NRGBA{A: 0xff}
	var colors []color.NRGBA
	add := func(p Palette) { colors = append(colors, p.Ink, p.Fill, p.Shade, p.Accent) }
	users := map[string]string{}
	for name, got := range ink.Terrains {
		if other, taken := users[got.Icon]; taken || got.Color != white {
			t.Errorf("%s is %v, with the symbol of %q", name, got.Color, other)
		}
		users[got.Icon] = name
		add(got.Palette.Or(ink.Palette))
	}
	for _, icon := range ink.Icons {
		add(icon.Palette.Or(ink.Palette))
	}
	for name, line := range ink.Lines {
		for _, c := range []color.NRGBA{line.Color, line.Casing} {
			if c.R != c.G || c.G != c.B {
				t.Errorf("%s has a hue: %v", name, c)
			}
		}
	}
	for _, c := range colors {
		if c != white && c != black && c.A != 0 {
			t.Errorf("%v is neither black nor white", c)
		}
	}
}

func TestAThemeChangesOnlyWhatItNames(t *testing.T) {
	theme, err := readFiles(t,
		"house.yaml", "extends: base/base.yaml\nterrains: {forest: red, hills: {count: 2, icon: seal}}",
		"base/base.yaml", "extends: atlas\ncoast: none\nterrains: {blight: {icon: Seal.svg}, bog: {icon: seal}}\nicons: {seal: {art: Seal.svg, palette: {accent: blue}}}",
		"base/Seal.svg", disc)
	if err != nil {
		t.Fatal(err)
	}
	atlas, _ := Named("atlas")
	forest := atlas.Terrains["forest"]
	forest.Color = color.NRGBA{R: 0xff, A: 0xff}
	if theme.Terrains["forest"] != forest || theme.Background != atlas.Background || theme.Coast != (Coast{}) || atlas.Coast == (Coast{}) {
		t.Errorf("got %+v", theme)
	}
	if hills := theme.Terrains["hills"]; hills.Count != 2 || hills.Size != 0 || hills.Icon != "seal" {
		t.Errorf("hills is %+v", hills)
	}
	if icon, err := theme.Icon(theme.Terrains["blight"].Icon); err != nil || icon.Name != "Seal" {
		t.Errorf("blight has %+v, %v", icon, err)
	}
	seal := theme.Icons["seal"]
	if got := seal.Art[0].Symbol(seal.Palette).Shapes[0].Fill.Color; got != (color.NRGBA{B: 0xff, A: 0xff}) {
		t.Errorf("the seal is %v", got)
	}
}

func TestMistakesInThemes(t *testing.T) {
	for yaml, want := range map[string]string{
		"extends: a.yaml":                 "a.yaml:1:10: a.yaml extends itself",
		"extends: b.yaml":                 "b.yaml:1:10: a.yaml extends itself",
		"extends: atlass":                 `did you mean "atlas"`,
		"extends: missing.yaml":           "can't read",
		"terains: {}":                     `did you mean "terrains"`,
		"terrains: {bog: {icon: castel}}": `a.yaml:1:24: unknown icon "castel"; did you mean "castle"`,
		"terrains: {bog: {count: 8}}":     "from 1 to 7",
		"icons: {x: {name: X}}":           "needs art",
		"icons: {x: []}":                  "nothing here",
		"icons: {x: M0 0L9}":              "path data: expected a number",
		"icons: {x: bad.svg}":             "bad.svg as an icon: line 2, <text>",
		"icons: {x: ../outside.svg}":      "--root",
		"icons: {x: [tree, tree, tree], y: [x, x, x], z: [y, y, y]}": "limit of 64",
	} {
		_, err := readFiles(t, "a.yaml", yaml, "b.yaml", "extends: a.yaml", "bad.svg", "<svg viewBox='0 0 1 1'>\n<text/></svg>")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", yaml, err, want)
		}
	}
}

func TestPathDataIsToldFromNames(t *testing.T) {
	for text, want := range map[string]bool{"M0 0h9v9z": true, "m.5-1h9v9z": true, "M 1,2 3,4": true, "m16": false, "m4 tank.svg": false, "mine": false, "M": false} {
		if isPathData(text) != want {
			t.Errorf("isPathData(%q) = %v", text, !want)
		}
	}
}

func TestChangingACopyLeavesTheBuiltInThemeAlone(t *testing.T) {
	changed := Classic()
	changed.Lines["trail"].Dash[0], changed.Icons["castle"].Art[0] = 999, nil
	if fresh := Classic(); fresh.Lines["trail"].Dash[0] == 999 || fresh.Icons["castle"].Art[0] == nil {
		t.Error("the change shows in the next copy")
	}
}
