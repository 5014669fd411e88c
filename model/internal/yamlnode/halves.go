package yamlnode

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"hexfig/internal/parallel"
)

// longText is the bytes from which a text is worth parsing on two cores.
const longText = 64 << 10

// decodeInHalves parses the two halves of a text that is long enough side by side, and joins them. It cuts between
// two entries of a block, and the second half has the key again. It returns nil unless both halves bear that out, as
// they don't where the cut is in a quotation, or between an anchor and its alias.
func decodeInHalves(text string, shortest int) *yaml.Node {
	if len(text) < shortest {
		return nil
	}
	b, cut, ok := findCut(text)
	if !ok {
		return nil
	}
	blanks := strings.Repeat("\n", int(cut.line)-2) // they keep the numbers of the lines
	halves := [2]string{text[:cut.start], blanks + b.head + text[cut.start:]}
	var roots [2]*yaml.Node
	parallel.Each(len(halves), func(i int) { roots[i] = b.decodeMapping(halves[i]) })
	if roots[0] == nil || roots[1] == nil {
		return nil
	}
	first, second := roots[0].Content[len(roots[0].Content)-1], roots[1].Content[1]
	if !b.fits(first) || !b.fits(second) || first.Kind != second.Kind || first.Column != second.Column {
		return nil
	}
	first.Content = slices.Concat(first.Content, second.Content)
	roots[0].Content = append(roots[0].Content, roots[1].Content[2:]...)
	return roots[0]
}

// findCut returns the first entry after the middle of a text that has another before it, and its block.
func findCut(text string) (_ block, cut entry, ok bool) {
	for _, b := range blocksOf(text) {
		for i, e := range b.entries {
			if i > 0 && 2*int(e.start) >= len(text) {
				return b, e, true
			}
		}
	}
	return block{}, entry{}, false
}
