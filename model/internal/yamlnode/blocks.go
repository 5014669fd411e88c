package yamlnode

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// block is the list or the mapping under one of a document's own keys. A long source is mostly one of them.
type block struct {
	key position
	// head is a line, and makes with tail a document of any of the entries.
	head, tail string
	style      yaml.Style
	entries    []entry
}

// position counts lines, and the characters in a line, from 1.
type position struct{ line, column int32 }

func positionOf(raw *yaml.Node) position { return position{int32(raw.Line), int32(raw.Column)} }

func (p position) isBefore(q position) bool {
	return p.line < q.line || p.line == q.line && p.column < q.column
}

// plus returns where a character is that is some lines further on, in a column of a text that begins at p.
func (p position) plus(lines, column int) position {
	if lines == 0 {
		column += int(p.column) - 1
	}
	return position{p.line + int32(lines), int32(column)}
}

// entry is what seems to be a pair or an item of a block. It may really be part of a quotation.
type entry struct {
	start int32
	position
	// pattern is nil unless the entry is a repeat.
	pattern *yaml.Node
}

// blocksOf returns those under the lone keys at a text's margin, or none if their entries can't be parsed apart.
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
				blocks = append(blocks, block{key: position{int32(number), 1}, head: line})
				b = &blocks[len(blocks)-1]
			}
		case b == nil:
		case b.entries == nil, depth == indent && isItem == isList && words[0] != ':' && words[0] != '!':
			b.entries = append(b.entries, entry{start: int32(offset), position: position{int32(number), 1}})
			indent, isList = depth, isItem
		}
		offset += len(line)
	}
	return blocks
}

func isLoneKey(line string) bool {
	return strings.TrimRight(strings.TrimLeft(line, "abcdefghijklmnopqrstuvwxyz"), " \n") == ":"
}

// fits reports whether a node is a list or a mapping in the block's style, with no anchor.
func (b block) fits(n *yaml.Node) bool {
	return n.Style == b.style && n.Anchor == "" && len(n.Content) > 0
}

// decodeMapping returns the root of a text that is one document and a mapping in the block's style, or else nil.
func (b block) decodeMapping(text string) *yaml.Node {
	documents, _, err := decode(text)
	if err != nil || len(documents) != 1 {
		return nil
	}
	if root := documents[0].Content[0]; b.fits(root) && root.Kind == yaml.MappingNode {
		return root
	}
	return nil
}
