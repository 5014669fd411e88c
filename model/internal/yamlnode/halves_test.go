package yamlnode

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"
)

var halved = []string{
	"a: 1\nhexes:\n  0,0: water # deep\n  1,0: {x: y}\n\n  # a note\n  2,0:\n    b: c\n  3,0: |\n    d\n  4,0:\nz: 2\n",
	"---\nhexes:\n- {at: [1, 2]}\n- a: b\n  c: d\n- e\n  f\n- 'g'\n-\n- [h,\n  i]\npaths:\n- j\n",
}

var unhalved = []string{
	"rows: |\n  a: b\n  c: d\n  e: f\n  g: h\n",
	"hexes:\n  a: &x [1, 2, 3, 4, 5]\n  b: 2\n  c: *x\n",
	"hexes:\n  a: 'one\n  b: two\n  c: three\n  d: four'\n",
	"hexes:\n  a:\n  - b\n  - c\n  - d\n  - e\n  - f\n",
	"hexes:\n  a: 1\n  b: 2\n  c: 3\n  d: 4\n  e: 5\n---\nf: 6\n",
	"hexes:\n  a: 1\n  b: 2\n  c: 3\n  d: [\n",
}

func isSame(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Style == b.Style && a.Tag == b.Tag && a.Value == b.Value && a.Anchor == b.Anchor &&
		a.Line == b.Line && a.Column == b.Column && a.LineComment == b.LineComment &&
		slices.EqualFunc(a.Content, b.Content, isSame)
}

func TestOnlyABlockIsCutInHalves(t *testing.T) {
	for _, text := range slices.Concat(halved, unhalved) {
		if got, want := decodeInHalves(text, 0) != nil, slices.Contains(halved, text); got != want {
			t.Errorf("%q was cut: %v; want %v", text, got, want)
		}
	}
}

// The oracle is the parser, given the whole text.
func TestHalvesMakeTheWhole(t *testing.T) {
	usual := []string{"  a: b", "  c: {d: e} # f", "  g:", "    h: i", "  - j", "- k", "-", "", "# l", "hexes:"}
	odd := []string{
		"  m: |", "  n: 'o", "  p'", "  q: [", "  ]", "  r: &s t", "  u: *s", "  &s", "  ? v", "  : w", "  x", "---",
		"...", "y: z", "  !!map", "\t", "  \t# a", " b: c", "  - - d", "    - e", "%TAG ! f", "  g: !h i", "? j", ":",
	}
	dice, joined := rand.New(rand.NewPCG(1, 1)), 0
	for range 20_000 {
		text, entry := "hexes:\n", usual[[...]int{0, 4, 5}[dice.IntN(3)]]
		for range 2 + dice.IntN(8) {
			lines := [...][]string{{entry}, {entry}, {entry}, usual, odd}[dice.IntN(5)]
			text += lines[dice.IntN(len(lines))] + "\n"
		}
		if root := decodeInHalves(text, 0); root != nil {
			joined++
			documents, _, err := decode(text)
			if err != nil || len(documents) != 1 || !isSame(root, documents[0].Content[0]) {
				t.Fatalf("%q is not as it is whole, which gives %d documents and %v", text, len(documents), err)
			}
		}
	}
	if joined < 2000 {
		t.Errorf("only %d texts were cut", joined)
	}
}
