package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// maxNesting bounds quotes and list items, since goldmark takes time quadratic in their depth.
const maxNesting = 64

// parseBlocks parses a page as far as tooDeepAt, the first line that is nested past the limit, or 0.
func parseBlocks(data []byte) (document ast.Node, tooDeepAt int) {
	parsers := parser.DefaultBlockParsers()
	for i, p := range parsers {
		parsers[i].Value = nestingGuard{p.Value.(parser.BlockParser), &tooDeepAt}
	}
	document = parser.NewParser(parser.WithBlockParsers(parsers...)).Parse(text.NewReader(data))
	return document, tooDeepAt
}

// nestingGuard skips the rest of the page once its parser opens a block past the limit.
type nestingGuard struct {
	parser.BlockParser
	tooDeepAt *int
}

func (g nestingGuard) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	line, _ := reader.Position()
	block, state := g.BlockParser.Open(parent, reader, context)
	if block != nil && nests(block) && depthOf(parent) == maxNesting {
		*g.tooDeepAt = line + 1
		reader.Advance(len(reader.Source()))
	}
	return block, state
}

func nests(n ast.Node) bool { return n.Kind() == ast.KindBlockquote || n.Kind() == ast.KindListItem }

func depthOf(n ast.Node) (depth int) {
	for ; n != nil; n = n.Parent() {
		if nests(n) {
			depth++
		}
	}
	return depth
}
