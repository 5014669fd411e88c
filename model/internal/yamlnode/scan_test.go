package yamlnode

import (
	"strings"
	"testing"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

func countNodes(raw *yaml.Node) int {
	count := 1
	for _, child := range raw.Content {
		count += countNodes(child)
	}
	return count
}

var samples = []string{
	"hexes:\n  - {at: [3, 2], terrain: forest}\n  - at: 3,2\n    label: A\n",
	`{"a": [1, 2, {"b": "x, [y"}], "c": {}}`,
	"a: |\n  - x: [\n  \"\nb: [c: d, e]\n",
	"a: one\n  \"two\n  [three\nb: [it's, 'it''s, ]']\n",
	"- - &a {b: c}\n  - *a\n- ? d\n  : !!str e\n",
	"rows:\n  - ~ # T\nkey: {#: a}\ncolor: #fff\nb: “c, d”\n---\n[x, y]",
}

// The scanner's count is the only limit on the memory that the parser takes.
func FuzzScannerCountsWhatTheParserMakes(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\ufeff") {
			return // the scanner is given neither
		}
		scanned := scan(text, maxValues)
		documents, _, err := decode(hideBreaks(scanned.result()))
		nodes := 0
		for _, document := range documents {
			nodes += countNodes(document.Content[0])
		}
		if err == nil && scanned.values < nodes {
			t.Errorf("%q has %d nodes, but the scanner counted %d", text, nodes, scanned.values)
		}
	})
}

// Whatever a program writes as YAML comes back unchanged.
func FuzzEmittedTextIsReadBack(f *testing.F) {
	texts := []string{"#fff", "a, b", "Room #3", "<1,2>", `\ud83c\udff0`, "x\n\n  y\n", "!a", "? b"}
	for _, sample := range append(samples, texts...) {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, text string) {
		// Curly quotes and no-break spaces are taken for plain ones.
		hasStandIn := strings.ContainsFunc(text, func(r rune) bool { return r >= nothing })
		if !utf8.ValidString(text) || strings.ContainsAny(text, "“”„‘\u00a0"+breaks) || hasStandIn {
			return
		}
		type record struct {
			Block []map[string]string
			Flow  []map[string]string `yaml:",flow"`
		}
		entries := []map[string]string{{"a": text, "b": text}}
		data, err := yaml.Marshal(record{entries, entries})
		var want record
		if err != nil || yaml.Unmarshal(data, &want) != nil {
			return
		}
		var session Session
		root := session.Parse("x", "", data)
		if !root.Exists() {
			t.Fatalf("%s\n%v", data, session.Mistakes.Err())
		}
		for key, entries := range map[string][]map[string]string{"block": want.Block, "flow": want.Flow} {
			for name, value := range entries[0] {
				// Lines of nothing but spaces lose them.
				got := root.Get(key).Item(0).Get(name).raw.Value
				if strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(value), " ") {
					t.Errorf("%s\ngot %q, want %q", data, got, value)
				}
			}
		}
	})
}

func TestInvalidTextIsFoundPastAReplacementCharacter(t *testing.T) {
	var session Session
	session.Parse("x", "", []byte("title: \ufffd\nlabel: Caf\xe9"))
	if err := session.Mistakes.Err(); err == nil || !strings.HasPrefix(err.Error(), "x:2:11: this is not UTF-8") {
		t.Errorf("got %v", err)
	}
}
