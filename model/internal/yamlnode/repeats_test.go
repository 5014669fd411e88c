package yamlnode

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"hexfig/internal/files"
	"hexfig/model/mistake"
)

// withRepeats returns the root of a text that is parsed without its repeats, and how many those are.
func withRepeats(text string) (root Node, count int) {
	raw, repeats := decodeQuickly(text)
	if raw == nil {
		return Node{}, 0
	}
	for _, entries := range repeats {
		for _, e := range entries {
			if e.pattern != nil {
				count++
			}
		}
	}
	return (&document{file: new(mistake.File), parsed: text, repeats: repeats}).node(raw), count
}

// readsAs reports whether all that can be asked of a node is as the parser has it.
func readsAs(n Node, want *yaml.Node) bool {
	if want.Kind == yaml.AliasNode {
		return n.raw.Line == want.Alias.Line && n.raw.Anchor == want.Value
	}
	isNull := want.Tag == "!!null" && want.Kind == yaml.ScalarNode
	if n.raw.Kind != want.Kind || n.raw.Style != want.Style || n.value() != want.Value ||
		n.line() != want.Line || n.raw.Column != want.Column || len(n.raw.Content) != len(want.Content) ||
		n.IsBlank() != (isNull && want.Value == "") || n.IsNull() != (isNull && want.Value == "null") ||
		n.IsScalar() && (n.raw.LineComment == "") != (want.LineComment == "") {
		return false
	}
	for i, child := range want.Content {
		if !readsAs(n.child(i), child) {
			return false
		}
	}
	return true
}

// checkRepeats holds a text against the parser, given all of it, and reports whether it has repeats.
func checkRepeats(t *testing.T, text string) bool {
	root, _ := withRepeats(text)
	if root.Exists() {
		documents, _, err := decode(text)
		if err != nil || len(documents) != 1 || !readsAs(root, documents[0].Content[0]) {
			t.Fatalf("%q is not as it is whole, which gives %d documents and %v", text, len(documents), err)
		}
	}
	return root.Exists()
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
		"  é: b\n":                                0,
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
		"  $: $", "  $:\n  - $", "  $,$: $$$$", "  $: {$: $$$$} # $", "  $: $ #$", "  $:", "  $:\n    $: '$ $'",
		"  \"$\": [$, [$]]", "- $", "-", "- {$: [$, $], $: $$$$}", "- $: $\n  $:", "-\n  $: $", "  - [$,\n    \"$\"]",
		"  - $ #$",
	}
	odd := []string{
		"", "# $", "    $", "    $: $", " $: $", "  $: |+", "  $: '$", "  $'", "  $: \"$", "- $\"", "  $: [",
		"  ]", "- ]", "  $: &s $", "  $: *s", "  <<: {$: $}", "  &s", "  ? $", "  : $", "---", "...", "y: $",
		"hexes:", "paths:", "\t", "  !!map", "  $: !!null null", "  $: '$''$'", "  $: ~", "  $: \"\\x4$\"",
		"  é: $", "  - - $", "  {$: $}", ":",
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
	f.Fuzz(func(t *testing.T, head, entry, odd, tail string) {
		other := strings.NewReplacer("1", "x", "a", "0", "n", "N").Replace(entry)
		text := head + entry + other + entry + odd + other + entry + other + tail
		if text = files.Text([]byte(text)); files.IndexInvalid(text) < 0 {
			checkRepeats(t, hideBreaks(text))
		}
	})
}
