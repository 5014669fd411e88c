package source

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"gopkg.in/yaml.v3"
)

func compileSchema(t *testing.T, text []byte) *jsonschema.Resolved {
	t.Helper()
	var s jsonschema.Schema
	if err := json.Unmarshal(text, &s); err != nil {
		t.Fatal(err)
	}
	resolved, err := s.Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true})
	if err != nil {
		t.Fatal(err)
	}
	return resolved
}

// validate checks YAML as an editor sees it: with typed scalars, and text for keys.
func validate(s *jsonschema.Resolved, text string) error {
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil {
		return err
	}
	return s.Validate(editorValue(root.Content[0]))
}

func editorValue(n *yaml.Node) (value any) {
	switch n.Kind {
	case yaml.AliasNode:
		return editorValue(n.Alias)
	case yaml.SequenceNode:
		list := []any{}
		for _, item := range n.Content {
			list = append(list, editorValue(item))
		}
		return list
	case yaml.MappingNode:
		object := map[string]any{}
		for i := 0; i < len(n.Content); i += 2 {
			object[n.Content[i].Value] = editorValue(n.Content[i+1])
		}
		return object
	}
	if n.Tag == "!!timestamp" || n.Decode(&value) != nil {
		return n.Value
	}
	return value
}

const schemaMap = "rows: T\n"

// Each case is put to the reader too, so that neither list can drift from it.
func TestSchemaAcceptsWhatPeopleWrite(t *testing.T) {
	s := compileSchema(t, Schema())
	for _, text := range []string{
		"coordinates: offset\nhexes: [{at: 0304, label: 007}, {at: 03.10, label: true}, " +
			"{at: C5}, {at: 0809}, {at: '-01.02'}]",
		"coordinates: Offset\nhexes: {0304: forest, C5: {terrain: CITY, colour: Light Grey}}",
		"hexes:\n- at: <3,2,1>\n- at: (3, 3)\n- {a: 1, b: '2', c: -1}\n" +
			"- {at: [-1, 5], icon: [castle, ruin], edges: {NE: cliff}}",
		"hexes: [{at: <3,2,1>, terrain: forest}, {at: 4,2, color: rgb(1, 2, 3)}]",
		"hexes:\n- at: [1, 1]\n  color: #ff0000",
		"hexes: [{area: [all, {of: [{where: [forest]}], grow: 1, except: {reach: [0, 0], cost: 1.5}}]}]",
		"hexes: [{area: all, value: {cost: [0, 0]}}]",
		"hexes: [{area: [[1, 1], {around: [5, 5], radius: 1}]}, {area: {from: [0, 0], to: [2, 2]}}, {area: '9,9'}]",
		"hexes:\n- &wood {at: [1, 1], terrain: forest}\n- {<<: *wood, at: [2, 2]}",
		schemaMap + "legend: yes\nnumbers: 0101\nwidth: 60px\nOrientation: FLAT\ntheme: Atlas",
		schemaMap + "legend: Off\nnumbers: 01.01\nwidth: 25 mm\nscale: 1.5\nmargin: 8px\ntitle: 1984",
		schemaMap + "grid: none\nbackground: transparent\ncrop: none\nhexes:\npaths:\nsecrets:",
		schemaMap + "grid: false\nbackground: none\nkey: {1: water}\nterrains: {blight: '#7a6a8a', bog: {cost: 4}}",
		schemaMap + "grid: {colour: '#0008', width: 0.5}\noutputs: map.png",
		schemaMap + "outputs: none",
		schemaMap + "paths: {kind: road, through: [[0, 0], [1, 0]]}\noutputs: [a.png, {file: b.svg, view: GM}]",
		"hanoi: {discs: 5, size: 320x200, pace: 1.5s, plays: 1, names: [1, 2, 3], " +
			"caption: no, frames_per_move: 2}\ntheme: dark",
		"Hanoi: {discs: 5, plays: Forever}\noutputs: [{file: a.gif, solver: iterative}]",
	} {
		if _, err := Read(strings.NewReader(text), "map.yaml", nil); err != nil {
			t.Errorf("the reader refuses\n%s\n%v", text, err)
		}
		if err := validate(s, text); err != nil {
			t.Errorf("the schema refuses\n%s\n%.300v", text, err)
		}
	}
}

func TestSchemaRejectsTypicalMistakes(t *testing.T) {
	s := compileSchema(t, Schema())
	for _, text := range []string{
		"- forest",
		schemaMap + "widht: 40",
		schemaMap + "width: wide",
		schemaMap + "width: 25 miles",
		schemaMap + "orientation: sideways",
		schemaMap + "theme: atlass",
		schemaMap + "legend: maybe",
		schemaMap + "margin: 1.5",
		schemaMap + "scale: 0",
		schemaMap + "title: [a, b]",
		schemaMap + "background: bleu",
		schemaMap + "background: '#12345'",
		schemaMap + "grid: {thickness: 2}",
		schemaMap + "terrains: {bog: {cost: high}}",
		schemaMap + "paths: [{kind: road, thru: [[0, 0], [1, 0]]}]",
		schemaMap + "secrets: {title: Hush}",
		schemaMap + "outputs: [{file: a.png, veiw: gm}]",
		schemaMap + "discs: 5",
		"hexes: forest",
		"hexes: [{at: [1, 1], terain: forest}]",
		"hexes: [{at: here}]",
		"hexes: [{at: [1.5, 2]}]",
		"hexes: [{at: [1, 1], value: much}]",
		"hexes: {'1,1': {lable: Home}}",
		"hexes: [{area: {around: [0, 0], radius: -1}}]",
		"crop: {of: all, except: {were: forest}}",
		"hanoi: {disks: 5, discs: 5, speed: 2}",
		"hanoi: {discs: 65}",
		"hanoi: {discs: 5, solver: quick}",
		"hanoi: {discs: 5, size: big}",
		"hanoi: {discs: 5, pace: slow}",
		"hanoi: {discs: 5}\nwidth: 40",
	} {
		if _, err := Read(strings.NewReader(text), "map.yaml", nil); err == nil {
			t.Errorf("the reader accepts\n%s", text)
		}
		if validate(s, text) == nil {
			t.Errorf("the schema accepts\n%s", text)
		}
	}
}

func TestSchemaDescribesKeys(t *testing.T) {
	definitions := compileSchema(t, Schema()).Schema().Definitions
	for name, definition := range definitions {
		for key, property := range definition.Properties {
			if property.Description == "" {
				t.Errorf("%s of %s has no description", key, name)
			}
		}
	}
	for _, c := range [][3]string{
		{"map", "width", "60"}, {"map", "shift", `"odd"`}, {"map", "legend", "false"}, {"hanoi", "numbers", "true"},
		{"hanoi", "pace", `"480ms"`}, {"hanoi", "discs", ""},
	} {
		if got := string(definitions[c[0]].Properties[c[1]].Default); got != c[2] {
			t.Errorf("the default of %s is %s, want %s", c[1], got, c[2])
		}
	}
}

func textsOf(t *testing.T, pattern string) map[string]string {
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(data)
	}
	return texts
}

func TestSchemaAcceptsEveryExample(t *testing.T) {
	figures, themes := compileSchema(t, Schema()), compileSchema(t, ThemeSchema())
	check := func(path, text string, s *jsonschema.Resolved) {
		if err := validate(s, text); err != nil {
			t.Errorf("%s:\n%.300s\n%.500v", path, text, err)
		}
	}
	for path, text := range textsOf(t, "../../maps/*.yaml") {
		check(path, text, figures)
	}
	for path, text := range textsOf(t, "testdata/format-1/themes/*.yaml") {
		check(path, text, themes)
	}
	fence := regexp.MustCompile("(?ms)^```(hexfig|yaml)\n(.*?)^```$")
	// The docs also show the YAML of CI services, which has these keys.
	foreign := regexp.MustCompile(`(?m)^\s*(- )?(jobs|steps|script|repos|run|uses):`)
	for path, page := range textsOf(t, "../../docs/*.md") {
		for _, match := range fence.FindAllStringSubmatch(page, -1) {
			language, text := match[1], match[2]
			if language == "hexfig" || !foreign.MatchString(text) && validate(themes, text) != nil {
				check(path, text, figures)
			}
		}
	}
}
