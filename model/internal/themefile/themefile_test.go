package themefile

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexfig/internal/iconfile"
	"hexfig/model/internal/yamlnode"
	"hexfig/model/theme"
)

// readFiles reads the first of some files, given as names and contents in turn, as a theme.
func readFiles(t *testing.T, files ...string) (*theme.Theme, error) {
	folder := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(folder, files[i])
		os.MkdirAll(filepath.Dir(path), 0o777)
		if err := os.WriteFile(path, []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var session yamlnode.Session
	read := theme.Classic()
	Choice(read).Read(session.Flag("theme", filepath.Join(folder, files[0])))
	return read, session.Mistakes.Err()
}

const disc = `<svg viewBox="-1 -1 2 2"><circle r="1" fill="var(--accent)"/></svg>`

func TestAThemeChangesOnlyWhatItNames(t *testing.T) {
	read, err := readFiles(t,
		"house.yaml", "extends: base/base.yaml\nterrains: {forest: red, hills: {count: 2, icon: seal}}",
		"base/base.yaml", "extends: atlas\ncoast: none\n"+
			"terrains: {blight: {icon: Seal.svg}, bog: {icon: seal}}\n"+
			"icons: {seal: {art: Seal.svg, palette: {accent: blue}}}",
		"base/Seal.svg", disc)
	if err != nil {
		t.Fatal(err)
	}
	atlas, _ := theme.Named("atlas")
	forest := atlas.Terrains["forest"]
	forest.Color = color.NRGBA{R: 0xff, A: 0xff}
	if read.Terrains["forest"] != forest || read.Background != atlas.Background || read.Coast != (theme.Coast{}) ||
		atlas.Coast == (theme.Coast{}) {
		t.Errorf("got %+v", read)
	}
	if hills := read.Terrains["hills"]; hills.Count != 2 || hills.Size != 0 || hills.Icon != "seal" {
		t.Errorf("hills is %+v", hills)
	}
	if icon, err := read.Icon(read.Terrains["blight"].Icon); err != nil || icon.Name != "Seal" {
		t.Errorf("blight has %+v, %v", icon, err)
	}
	seal := read.Icons["seal"]
	symbol := (*iconfile.Art)(seal.Art[0]).Symbol(iconfile.Colors{Accent: seal.Palette.Accent})
	if got := symbol.Shapes[0].Fill.Color; got != (color.NRGBA{B: 0xff, A: 0xff}) {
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
		_, err := readFiles(t, "a.yaml", yaml, "b.yaml", "extends: a.yaml", "bad.svg",
			"<svg viewBox='0 0 1 1'>\n<text/></svg>")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", yaml, err, want)
		}
	}
}

func TestPathDataIsToldFromNames(t *testing.T) {
	for text, want := range map[string]bool{"M0 0h9v9z": true, "m.5-1h9v9z": true, "M 1,2 3,4": true, "m16": false,
		"m4 tank.svg": false, "mine": false, "M": false} {
		if isPathData(text) != want {
			t.Errorf("isPathData(%q) = %v", text, !want)
		}
	}
}

func TestAThemeFileSetsDotsAndOrnament(t *testing.T) {
	read, err := readFiles(t, "house.yaml",
		"extends: board\ndots: {size: 9}\nornament: {engraved: true, color: red, fill: none, accent: blue}")
	board, _ := theme.Named("board")
	want := theme.Ornament{Engraved: true, Color: color.NRGBA{R: 0xff, A: 0xff}, Accent: color.NRGBA{B: 0xff, A: 0xff}}
	if err != nil || read.Ornament != want || read.Dots != (theme.Dots{Color: board.Dots.Color, Size: 9}) {
		t.Errorf("got %+v and %+v, %v", read.Ornament, read.Dots, err)
	}
	if read, _ = readFiles(t, "house.yaml", "extends: board\ndots: none"); read.Dots != (theme.Dots{}) {
		t.Errorf("none leaves %+v", read.Dots)
	}
}
