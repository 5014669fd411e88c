package yamlnode

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// withRepeats returns the root of a text, and how many of its entries were not parsed.
func withRepeats(text string) (root Node, count int) {
	if root = new(Session).Parse("", "", []byte(text)); !root.Exists() {
		return root, 0
	}
	for _, entries := range root.doc.repeats {
		for _, e := range entries {
			if e.pattern != nil {
				count++
			}
		}
	}
	return root, count
}

// readsAs reports whether all that can be asked of two nodes is the same.
func readsAs(n, want Node) bool {
	if n.raw.Kind != want.raw.Kind || n.raw.Style != want.raw.Style || n.value() != want.value() ||
		n.Place() != want.Place() || len(n.raw.Content) != len(want.raw.Content) ||
		n.IsBlank() != want.IsBlank() || n.IsJoined() != want.IsJoined() ||
		n.IsNull() != (want.raw.Tag == "!!null" && want.raw.Value == "null") ||
		n.IsScalar() && (n.raw.LineComment == "") != (want.raw.LineComment == "") {
		return false
	}
	for i := range want.raw.Content {
		if !readsAs(n.child(i), want.child(i)) {
			return false
		}
	}
	return true
}

// checkRepeats holds a text against the parser, given all of it, and reports whether it has repeats.
func checkRepeats(t *testing.T, text string) bool {
	root, count := withRepeats(text)
	if count == 0 {
		return false
	}
	documents, _, err := decode(root.doc.parsed)
	if err != nil || len(documents) != 1 {
		t.Fatalf("%q gives %d documents and %v when it is parsed whole", text, len(documents), err)
	}
	whole, plain := documents[0].Content[0], *root.doc
	plain.repeats = nil
	if _, ok := plain.settle(whole, 0); !ok || !readsAs(root, plain.node(whole)) {
		t.Fatalf("%q is not as it is when it is parsed whole", text)
	}
	return true
}

func TestWhichEntriesAreRepeats(t *testing.T) {
	for entry, want := range map[string]int{
		"  1,2: water\n":                          3,
		"- {at: [1, 2], label: 'Old Mill'}\n":     3,
		"- at: [1, 2]\n  color: \"#aa0000\"\n":    3,
		"  a: b # a note\n\n":                     3,
		"  a: \"\\x41\"\n":                        0,
		"  a: 'it''s'\n":                          0,
		"  a: one\n    two\n":                     0,
		"  a: |\n    b\n":                         0,
		"  a: &b c\n":                             0,
		"  é: b\n":                                3,
		"  a: {b: #ff0000, c: d, e}\n":            3,
		"  a: {b: “c, d”}\n":                      0,
		"  a:\n  - b\n":                           3,
		"  a: " + strings.Repeat("b", 400) + "\n": 0,
	} {
		// The first and the last are parsed, as is the first of the rest.
		if _, got := withRepeats("hexes:\n" + strings.Repeat(entry, 6)); got != want {
			t.Errorf("%d of six times %q are repeats; want %d", got, entry, want)
		}
	}
}

// Each $ is some letter or digit, and each $$$$ may spell null.
func TestRepeatsReadAsIfTheyWereParsed(t *testing.T) {
	usual := []string{
		"  é$: {$: #$$, ü: $, $}", "- {$: $ @$, $: ”$“}",
		"  $: $", "  $:\n  - $", "  $,$: $$$$", "  $: {$: $$$$} # $", "  $: $ #$", "  $:", "  $:\n    $: '$ $'",
		"  \"$\": [$, [$]]", "- $", "-", "- {$: [$, $], $: $$$$}", "- $: $\n  $:", "-\n  $: $", "  - [$,\n    \"$\"]",
		"  - $ #$",
	}
	odd := []string{
		"", "# $", "    $", "    $: $", " $: $", "  $: |+", "  $: '$", "  $'", "  $: \"$", "- $\"", "  $: [",
		"  ]", "- ]", "  $: &s $", "  $: *s", "  <<: {$: $}", "  &s", "  ? $", "  : $", "---", "...", "y: $",
		"hexes:", "paths:", "\t", "  !!map", "  $: !!null null", "  $: '$''$'", "  $: ~", "  $: \"\\x4$\"",
		"  $: {$: “$, $”}", "  - - $", "  {$: $}", ":",
	}
	dice, shortened := rand.New(rand.NewPCG(1, 1)), 0
	anyOf := func(lines []string) string { return lines[dice.IntN(len(lines))] }
	for range 20_000 {
		text, entry, other := "hexes:\n", anyOf(usual), anyOf(odd)
		for range 4 + dice.IntN(10) {
			line := entry
			switch dice.IntN(12) {
			case 0:
				line = anyOf([]string{anyOf(usual), anyOf(odd)})
			case 1:
				line = other
			}
			text += strings.Replace(line, "$$$$", anyOf([]string{"null", "$$$$"}), 1) + "\n"
		}
		text = strings.Map(func(r rune) rune {
			if r == '$' {
				return rune("abeXZ0149"[dice.IntN(9)])
			}
			return r
		}, text[:len(text)-dice.IntN(2)])
		if checkRepeats(t, text) {
			shortened++
		}
	}
	if shortened < 3000 {
		t.Errorf("only %d texts had repeats", shortened)
	}
}

func FuzzRepeats(f *testing.F) {
	f.Add("hexes:\n", "  1,a: {b: 'c'} # 1\n", "  d: &e |+\n   f\n", "g: *e\n")
	f.Add("a: b\nhexes:\n", "- at: [1, a]\n  b: \"null\"\n", "-\n\n", "")
	f.Add(`{"a": 1, "hexes": {`, `"1,1": {"a": "é"}, `, `"c": "\"", `, `"d": null}}`)
	f.Add("{\n\"hexes\": [\n", "  {\"at\": [2,\n 2]},\n", "[],", `true], "a": [1, 1, 1, 1]}`)
	f.Fuzz(func(t *testing.T, head, entry, odd, tail string) {
		other := strings.NewReplacer("1", "x", "a", "0", "n", "N", "2", "3").Replace(entry)
		checkRepeats(t, head+entry+other+entry+odd+other+entry+other+tail)
	})
}
