package yamlnode

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// block is the lines under a lone key at the margin. A long source is mostly one of them.
type block struct {
	keyLine string
	// line is the number of keyLine.
	line    int
	entries []entry
}

// entry is a pair or an item of a block, to judge by indentation alone. So it may really be part of a quotation.
type entry struct {
	start, line int32
	// pattern is nil unless the entry is a repeat.
	pattern *yaml.Node
}

// blocksOf returns those of a text, or none if its entries can't be parsed apart.
func blocksOf(text string) (blocks []block) {
	var b *block
	indent, isList, offset, number := 0, false, 0, 0
	for line := range strings.Lines(text) {
		words := strings.TrimLeft(line, " ")
		depth, isItem := len(line)-len(words), strings.HasPrefix(words, "- ") || words == "-\n"
		switch number++; {
		case strings.TrimSpace(words) == "" || words[0] == '#':
		case line[0] == '%' || blocks != nil && (strings.HasPrefix(line, "---") || strings.HasPrefix(line, "...")):
			return nil // a directive would not reach every part, and another document is a mistake
		case strings.HasPrefix(strings.TrimLeft(words, "- "), "?"):
			return nil // such a key's value may have its place in the next entry
		case depth == 0 && !isItem:
			if b = nil; isLoneKey(line) {
				blocks = append(blocks, block{keyLine: line, line: number})
				b = &blocks[len(blocks)-1]
			}
		case b == nil:
		case b.entries == nil, depth == indent && isItem == isList && words[0] != ':' && words[0] != '!':
			b.entries = append(b.entries, entry{start: int32(offset), line: int32(number)})
			indent, isList = depth, isItem
		}
		offset += len(line)
	}
	return blocks
}

func isLoneKey(line string) bool {
	return strings.TrimRight(strings.TrimLeft(line, "abcdefghijklmnopqrstuvwxyz"), " \n") == ":"
}

// isBlock reports whether a node is a list or a mapping with no brackets and no anchor.
func isBlock(n *yaml.Node) bool {
	return n != nil && n.Style == 0 && n.Anchor == "" && len(n.Content) > 0
}

// decodeMapping returns the root of a text that is one document and a mapping with no brackets, or else nil.
func decodeMapping(text string) *yaml.Node {
	documents, _, err := decode(text)
	if err != nil || len(documents) != 1 {
		return nil
	}
	if root := documents[0].Content[0]; isBlock(root) && root.Kind == yaml.MappingNode {
		return root
	}
	return nil
}
