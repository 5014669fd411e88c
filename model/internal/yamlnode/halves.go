package yamlnode

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"hexfig/internal/parallel"
)

// longText is the bytes from which a text is worth parsing on two cores.
const longText = 64 << 10

// decodeInHalves parses the two halves of a text side by side, and joins them. A long source is mostly one block
// under one key, so it is cut between two entries there, and the second half repeats the key. It returns nil unless
// both halves bear that out, as they don't where the cut is in a quotation, or between an anchor and its alias.
func decodeInHalves(text string) *yaml.Node {
	keyLine, cut := findCut(text)
	if cut == 0 {
		return nil
	}
	blanks := strings.Repeat("\n", strings.Count(text[:cut], "\n")-1) // they keep the numbers of the lines
	halves := [2]string{text[:cut], blanks + keyLine + text[cut:]}
	var roots [2]*yaml.Node
	parallel.Each(len(halves), func(i int) {
		if documents, _, err := decode(halves[i]); err == nil && len(documents) == 1 {
			roots[i] = documents[0].Content[0]
		}
	})
	isBlock := func(n *yaml.Node) bool { return n != nil && n.Style == 0 && n.Anchor == "" && len(n.Content) > 0 }
	for _, root := range roots {
		if !isBlock(root) || root.Kind != yaml.MappingNode {
			return nil
		}
	}
	first, second := roots[0].Content[len(roots[0].Content)-1], roots[1].Content[1]
	if !isBlock(first) || !isBlock(second) || first.Kind != second.Kind || first.Column != second.Column {
		return nil
	}
	first.Content = slices.Concat(first.Content, second.Content)
	roots[0].Content = append(roots[0].Content, roots[1].Content[2:]...)
	return roots[0]
}

// findCut returns the line of a lone key at the margin, and where the first entry under it after the middle of
// the text begins. That is 0 if there is none.
func findCut(text string) (keyLine string, cut int) {
	indent := -1 // of the entries, once the first has been met
	for line := range strings.Lines(text) {
		words := strings.TrimLeft(line, " ")
		depth := len(line) - len(words)
		switch {
		case strings.TrimSpace(words) == "" || words[0] == '#':
		case line[0] == '%' || keyLine != "" && (strings.HasPrefix(line, "---") || strings.HasPrefix(line, "...")):
			return "", 0 // a directive would not reach the second half, and another document is a mistake
		case strings.HasPrefix(strings.TrimLeft(words, "- "), "?"):
			return "", 0 // such a key's value may have its place in the next entry
		case depth == 0 && !strings.HasPrefix(line, "- "):
			keyLine, indent = line, -1
		case indent < 0:
			indent = depth
		case depth == indent && 2*cut >= len(text) && isLoneKey(keyLine) && !strings.ContainsAny(words[:1], ":!"):
			return keyLine, cut
		}
		cut += len(line)
	}
	return "", 0
}

func isLoneKey(line string) bool {
	return strings.TrimRight(strings.TrimLeft(line, "abcdefghijklmnopqrstuvwxyz"), " \n") == ":"
}
