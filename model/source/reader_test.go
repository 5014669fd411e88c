package source

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/internal/csscolor"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

func readText(text string, settings ...string) (*Source, error) {
	options := &Options{Settings: map[string]string{}}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		options.Settings[name] = value
	}
	return Read(strings.NewReader(text), "map.yaml", options)
}

func mapOf(t *testing.T, text string, settings ...string) *hexmap.Map {
	t.Helper()
	s, err := readText(text, settings...)
	if err != nil {
		t.Fatalf("%q:\n%v", text, err)
	}
	return s.Map
}

// hexesOf lists what is in each hex of a map, as "a,b terrain ...", in order.
func hexesOf(t *testing.T, m *hexmap.Map) string {
	t.Helper()
	b, err := board.Resolve(m)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for i, h := range b.Area.All() {
		text := fmt.Sprintf("%d,%d", h.A(), h.B())
		if terrain := b.Hexes[i].Terrain; terrain != nil {
			text += " " + strings.ToLower(terrain.Name)
		}
		if d := b.Hexes[i].Detail; d != nil {
			text += detailOf(d)
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

func detailOf(d *board.Detail) (text string) {
	if d.Color != nil {
		text += " " + csscolor.Format(*d.Color)
	}
	if d.Label != "" {
		text += " '" + d.Label + "'"
	}
	if d.Link != "" {
		text += " ->" + d.Link
	}
	if d.Value != nil {
		text += fmt.Sprintf(" =%v", *d.Value)
	}
	return text
}

// meaningOf describes all that the tests vary in a source.
func meaningOf(t *testing.T, text string) string {
	t.Helper()
	s, err := readText(text)
	if err != nil {
		t.Fatalf("%q:\n%v", text, err)
	}
	if p := s.Puzzle; p != nil {
		return fmt.Sprint(p.Discs, p.FramesPerMove, p.Names, p.Caption, p.Title, p.Theme.Background)
	}
	m := s.Map
	meaning := fmt.Sprint(hexesOf(t, m), m.Title, m.Width, m.Margin, m.Layout, m.Legend, m.Theme.Background,
		m.Theme.Grid)
	if m.Shade != nil {
		meaning += fmt.Sprint(m.Shade.Colors)
	}
	for _, path := range m.Layers[0].Paths {
		meaning += fmt.Sprint(path.Through, path.Along, path.Route)
	}
	return meaning
}

// wantHexes checks pairs of a source and its hexes.
func wantHexes(t *testing.T, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		t.Run("", func(t *testing.T) {
			if got := hexesOf(t, mapOf(t, pairs[i])); got != pairs[i+1] {
				t.Errorf("%q:\n got %s\nwant %s", pairs[i], got, pairs[i+1])
			}
		})
	}
}

// wantAlike checks that some sources mean what a clean one does.
func wantAlike(t *testing.T, clean string, typed ...string) {
	t.Helper()
	want := meaningOf(t, clean)
	for _, text := range typed {
		t.Run("", func(t *testing.T) {
			if got := meaningOf(t, text); got != want {
				t.Errorf("%q:\n got %s\nwant %s", text, got, want)
			}
		})
	}
}

func mistakesIn(err error) []*mistake.Mistake {
	if list, ok := errors.AsType[*mistake.List](err); ok {
		return list.Mistakes
	}
	return nil
}

// wantMistakes checks triples of a source, the line:column of its only mistake, and words of the message.
func wantMistakes(t *testing.T, triples ...string) {
	t.Helper()
	for i := 0; i < len(triples); i += 3 {
		_, err := readText(triples[i])
		place := strings.TrimSuffix("map.yaml:"+triples[i+1], ":")
		found := mistakesIn(err)
		if len(found) != 1 || found[0].Place.String() != place || !strings.Contains(found[0].Message, triples[i+2]) {
			t.Errorf("%.200q:\n got %v\nwant %s: …%s…", triples[i], err, place, triples[i+2])
		}
	}
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want …%s…", err, words)
	}
}

// inFolderWith makes pairs of a path and its text, in a new working directory.
func inFolderWith(t *testing.T, pairs ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(pairs); i += 2 {
		err := errors.Join(os.MkdirAll(filepath.Dir(pairs[i]), 0o777),
			os.WriteFile(pairs[i], []byte(pairs[i+1]), 0o666))
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestThreeForms(t *testing.T) {
	wantHexes(t,
		"hexes:\n  - {at: [3, 2], terrain: forest}\n"+
			"  - {a: 3, b: 0, c: 3, terrain: CITY}   # c is optional, and checked\n", "3,0 city; 3,2 forest",
		"hexes:\n  <3,2,1>: forest\n  3,0: {terrain: city, label: Harbour}\n", "3,0 city 'Harbour'; 3,2 forest",
		"rows: |      # a picture\n  ~ ~ . T\n   ~ C . ^\n",
		"0,0 water; 1,0 water; 2,0 land; 3,0 forest; 1,1 water; 2,1 city; 3,1 land; 4,1 mountain",
	)
}

func TestTheFullExample(t *testing.T) {
	inFolderWith(t, "coast.yaml", "hexes: {0101: desert}", "font.ttf", "",
		"art/skull.svg", `<svg viewBox="0 0 9 9"><path d="M0 0L9 9H0Z"/></svg>`)
	s, err := readText(`title: The Saltmarsh
theme: atlas
orientation: flat
coordinates: offset
shift: even
include: coast.yaml                  # a base map that this file paints over
fonts: [font.ttf]
terrains:
  blight: {color: "#7a6a8a", icon: art/skull.svg, cost: 4, name: The Blight}
hexes:
  - {area: {from: 0101, to: 1208}, terrain: water}
  - {at: 0304, terrain: hills, icon: castle, label: Highkeep, link: notes.html#keep, edges: {N: cliff}}
  - {at: 0405, color: gold, value: 12.5}
paths:
  - {kind: river, through: [0304, 0506, 0808], label: Greenwater}   # by hex centres
  - {kind: wall, along: [0304.NE, 0506.E]}
  - {kind: route, from: 0304, to: 0907}
regions:
  - {name: The Duchy, area: {around: 0304, radius: 2}, color: crimson}
shade: {colors: viridis, title: Turnout}
revealed: {around: 0304, radius: 3}
secrets:
  hexes:
    - {at: 0506, icon: ruin, label: Lich's tomb}
outputs:
  - {file: saltmarsh.png}
  - {file: saltmarsh-gm.pdf, view: gm, theme: ink, width: 20mm}
`)
	if err != nil {
		t.Fatal(err)
	}
	own, gm := s.Map.Layers[1], s.Outputs[1].Map
	got := fmt.Sprint(own.Paints[0].Area.Len(), own.Paths[0].Through[0], own.Regions[0].Area.Len(),
		s.Map.Revealed.Len(), len(s.Uses),
		[]string{*own.Paints[1].Link, *s.Map.Secrets[0].Paints[0].Label, s.Outputs[1].File},
		gm.View == hexmap.GameMaster, gm.Width.Inches == 20/25.4)
	if want := "96 <5,3,2> 19 37 3 [notes.html#keep Lich's tomb saltmarsh-gm.pdf] true true"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEverySpellingOfAHex(t *testing.T) {
	everywhere := []string{"[3, 2]", "3,2", "(3, 2)", "3 , 2", `"3,2"`, "[03, 02]", "[+3, 2]"}
	for _, c := range []struct {
		settings, want string
		spellings      []string
	}{
		{"", "3,2", append(everywhere, "<3,2,1>", "< 3, 2, 1 >", "[3, 2, 1]", "3,2,1")},
		{"", "-3,-2", []string{"[-3, -2]", "-3,-2", "(-3, -2)", "<-3,-2,-1>"}},
		{"coordinates: axial\n", "5,2", everywhere},
		{"coordinates: axial\norientation: flat\n", "5,3", everywhere},
		{"coordinates: offset\n", "4,2", append(everywhere, "0302", "03.02", "3.2", "C2", "c02", "[0302]")},
		{"coordinates: offset\norientation: flat\n", "4,3", []string{"0302"}},
		{"coordinates: offset\norientation: flat\nshift: even\n", "3,3", []string{"0302"}},
		{"coordinates: offset\n", "-4,-2", []string{"-03-02", "-3.-2", "-C-2", "[-3, -2]"}},
		{"coordinates: offset\n", "1700,1000", []string{"[1200, 1000]", "1200.1000"}},
	} {
		for _, at := range c.spellings {
			wantHexes(t,
				c.settings+"hexes:\n- at: "+at, c.want,
				c.settings+"hexes:\n- {at: "+at+", terrain: city}", c.want+" city",
				c.settings+"hexes:\n  "+at+": city", c.want+" city",
			)
		}
	}
}

func TestAreas(t *testing.T) {
	wantHexes(t,
		"hexes: [{area: {around: [0, 0], radius: 1}}]", "-1,-1; 0,-1; -1,0; 0,0; 1,0; 0,1; 1,1",
		"hexes: [{area: {around: [4, 4], radius: 0}}]", "4,4",
		"hexes: [{area: [[1, 0], '2,0']}]", "1,0; 2,0",
		"hexes: [{area: [1, 0]}]", "1,0",
		"hexes: [{area: [[9, 0], {around: [4, 4], radius: 0}]}]", "9,0; 4,4",
		"coordinates: offset\nhexes: [{area: {from: 0101, to: 0000}}]", "0,0; 1,0; 1,1; 2,1",
		"coordinates: offset\nhexes: [{area: [0100, 0200]}]", "1,0; 2,0",
		"coordinates: offset\nhexes: [{area: [1210, 1310]}]", "17,10; 18,10",
		"coordinates: offset\nhexes: [{area: [1000, 0]}]", "1000,0",
	)
	wantMistakes(t,
		"hexes: [{area: {around: [0, 0]}}]", "1:16", "{around: HEX, radius: N}",
		"hexes: [{area: [1,2, 3,4]}]", "1:16", "[[3, 2], [4, 5]]",
		"coordinates: offset\nhexes: [{area: [0101, 102, 0103]}]", "2:23", "as in 0102",
	)
}

func TestPaintingOrder(t *testing.T) {
	wantHexes(t, `hexes:
  - {at: [0, 0], terrain: city}
  - {at: [2, 0], label: Ford}
  - {area: [[0, 0], [1, 0]], terrain: forest, color: red}
  - {area: [[1, 0]], terrain: desert}
rows: ~ ~ ~ ~
`, "0,0 city #ff0000; 1,0 desert #ff0000; 2,0 water 'Ford'; 3,0 water")
}

func TestMistakesHaveAPlaceAndASuggestion(t *testing.T) {
	wantMistakes(t,
		"hexes:\n  - {at: [3, 2], terrain: forrest}", "2:27", `did you mean "forest"?`,
		"hexes:\n  - {at: [3, 2], terain: forest}", "2:18", `did you mean "terrain"?`,
		"hexs:\n  3,2: forest", "1:1", `did you mean "hexes"?`,
		"coordinates: ofset\nhexes: {0101: city}", "1:14", `did you mean "offset"?`,
		"rows: T\norientation: flta", "2:14", `did you mean "flat"?`,
		"rows: T\nbackground: crimsen", "2:13", `did you mean "crimson"?`,
		"rows: T\nbackground: ff0000", "2:13", `write "#ff0000"`,
		"hexes:\n  - {a: 3, b: 0, c: 2}", "2:21", "c must be a - b, which is 3",
		"hexes:\n  - {at: [3, 2]}\n  - {at: <3,2,1>}", "3:5", "lines 2 and 3",
		"coordinates: offset\nhexes:\n  0302: city\n  C2: city", "4:3", "hex 0302 is given twice",
		"hexes:\n  - 3,2: city", "2:5", "with no dash before it",
		"hexes:\n  - {ta: [3, 2]}", "2:6", `did you mean "at"?`,
		"hexes:\n  - {terrain: city}", "2:5", "names no hex",
		"hexes:\n  at: [3, 2]\n  terrain: city", "2:3", "begins with a dash",
		"hexes: [{label: Åé, at: <3,2,1>, color: #f00, icon: castel}]", "1:53", `did you mean "castle"?`,
	)
	_, err := readText("rows: |\n  ~ x\n")
	if want := "\n   2 |   ~ x\n     |     ^"; err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v, want the line and a mark", err)
	}
}

func TestAllMistakesComeInOneRun(t *testing.T) {
	_, err := readText("hexes:\n  - {at: x}\n  - {at: [1, 1], terrain: y, color: z}\n" +
		"widht: 3\nmargin: no\noutputs: [a.png, b.png]")
	var places []string
	for _, m := range mistakesIn(err) {
		places = append(places, strings.TrimPrefix(m.Place.String(), "map.yaml:"))
	}
	if got, want := strings.Join(places, " "), "2:10 3:27 3:37 4:1 5:9"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	_, err = readText("hexes:\n" + strings.Repeat("- {at: x}\n", 5000) + "width: wide")
	if found := mistakesIn(err); len(found) != 20 || found[0].Place.Line != 2 || found[19].Place.Line != 21 {
		t.Errorf("want lines 2 to 21, got %v", err)
	}
	wantRefusal(t, err, "only the first 20")
}

func TestNumbersFollowWhatThePlayersMayKnow(t *testing.T) {
	const offset = "coordinates: offset\n"
	for text, want := range map[string]string{
		"rows: T":                                                       "4,2,2",
		"coordinates: axial\nrows: T":                                   "2,2",
		offset + "rows: T":                                              "0302",
		"hexes: [{at: [0, 0]}]":                                         "4,2",
		"hexes: [{a: 0, b: 0, c: 0}]":                                   "4,2,2",
		offset + "hexes: {01.01: city}":                                 "03.02",
		offset + "hexes: {0101: city, B1: city, C1: city}":              "C2",
		offset + "rows: T\nsecrets: {hexes: {A1: city}}":                "0302",
		offset + "hexes: {A1: city, B1: city}\nrevealed: [05.05, 5.06]": "03.02",
		offset + "hexes: {A1: city}\nrevealed: []":                      "0302",
		offset + "hexes: {A1: city}\nrevealed: none":                    "C2",
	} {
		m := mapOf(t, text, "numbers=true")
		if h := hex.New(4, 2); string(m.AppendNumber(nil, h, m.Numbers)) != want || m.Spell(h) != want {
			t.Errorf("%q: got %s, want %s", text, m.AppendNumber(nil, h, m.Numbers), want)
		}
	}
}

func TestOtherYAMLIsToldFromFiguresWithMistakes(t *testing.T) {
	for text, foreign := range map[string]bool{
		"":                 true,
		"# nothing yet\n":  true,
		"- one\n- two\n":   true,
		"just some text\n": true,
		"name: CI\non: [push]\njobs:\n  test: {runs-on: linux}\n":    true,
		"site_name: Docs\ntheme: material\nnav: [index.md]\n":        true,
		"include: [ci.yml]\nstages: [test]\n":                        true,
		"name: x\ndescription: y\noutputs: {a: b}\nruns: {c: d}\n":   true,
		"extends: atlas\nterrains: {bog: green}\ngrid: none\n":       true,
		"orientation: flat\ncoordinates: offset\n":                   true,
		"rows: 24\ncolumns: 80\n":                                    true,
		"include:\n- template: ci.yml\n":                             true,
		"row_count: {{ .N }\n":                                       true,
		"roles: [web]\n":                                             true,
		"kind: Pod\n---\nkind: Service\n":                            true,
		"metadata:\n  name: {{ .Name }}-x\n{{- if .On }}\nspec: 1\n": true,
		"name: caf\xe9\n":                                            true,

		"name: x\nauthor: y\nrows: ~ T\n":          false,
		"include: base.yaml\nfog: true\n":          false,
		"hexs:\n  3,2: forest\n":                   false,
		"title: x\nrow: T\n":                       false,
		"Hanio: {discs: 3}\n":                      false,
		"include: base.yaml\ntitle: a: b\n":        false,
		"{\n  \"rows\": [\n":                       false,
		"discs: 3\n":                               false,
		"orientation: flat\ntiles: {0101: city}\n": false,
		"include: missing.yaml\n":                  false,
		"a: 1\nb: 2\nhexes:\n  - {at: [1, 1}\n":    false,
		"rows:|\n  ~ ~\n":                          false,
		"{\n  \"hexes\": [\n":                      false,
		"{\"title\": \"x\", \"hexes\": [}":         false,
		"title: caf\xe9\nrows: T\n":                false,
		"title: x\n---\nrows: T\n":                 false,
		"title: x\n  hexes:\n    - {at: [1, 1]}\n": false,
		"hexes: &a [*a]\n":                         false,
	} {
		if _, err := readText(text); errors.Is(err, ErrNoFigure) != foreign || mistakesIn(err) == nil {
			t.Errorf("%q: want foreign to be %v, got %v", text, foreign, err)
		}
	}
}
