// Package markdown finds the hexfig code fences of a Markdown file.
package markdown

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"hexfig/internal/files"
	"hexfig/model/mistake"
	"hexfig/model/source"
)

const language = "hexfig"

// Fence is one block of YAML.
type Fence struct {
	// Place is the line that opens it.
	Place mistake.Place
	// Text is the content, or the whole page if that is refused.
	Text []byte
	// margins is how many columns of list indentation and quote marks each line has lost.
	margins []int
	// refusal is why the page can't be read, if this Fence stands for all of it.
	refusal error
}

// Fences returns the hexfig fences of a file, in order. A page that is nested
// too deeply has just one, whose [Fence.Read] says so.
func Fences(name string, data []byte) (fences []Fence) {
	file := &mistake.File{Name: name, Text: files.Text(data)}
	if !strings.Contains(strings.ToLower(file.Text), language) {
		return nil
	}
	data = []byte(file.Text)
	document, tooDeepAt := parseBlocks(data)
	if tooDeepAt > 0 && regexp.MustCompile("(?i)(```|~~~)[ \t]*"+language).Match(data) {
		place := mistake.Place{File: file, Line: tooDeepAt}
		refusal := place.Errorf("quotes and lists are nested deeper than the limit of %d; flatten them", maxNesting)
		return []Fence{{Place: place, Text: data, refusal: refusal}}
	}
	line, counted := 1, 0
	ast.Walk(document, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if block, ok := n.(*ast.CodeBlock); ok && entering && isOurs(block, data) {
			start := block.Info.Index().Start
			line, counted = line+bytes.Count(data[counted:start], []byte("\n")), start
			fences = append(fences, newFence(mistake.Place{File: file, Line: line}, block.Value.Segments(), data))
		}
		return ast.WalkContinue, nil
	})
	return fences
}

// isOurs looks at the first word of a fence's info string. An indented block has none.
func isOurs(block *ast.CodeBlock, data []byte) bool {
	words := strings.Fields(block.Info.Str(data))
	return len(words) > 0 && strings.EqualFold(words[0], language)
}

func newFence(place mistake.Place, lines []text.Segment, data []byte) Fence {
	f := Fence{Place: place}
	for _, line := range lines {
		lineStart := bytes.LastIndexByte(data[:line.Start], '\n') + 1
		f.Text = append(f.Text, line.Bytes(data)...)
		f.margins = append(f.margins, line.Start-lineStart-line.Padding)
	}
	return f
}

// Read reads the content. Mistakes have their places in the Markdown, while the
// places within the figure need [Fence.Locate].
func (f Fence) Read(options *source.Options) (*source.Source, error) {
	if f.refusal != nil {
		return &source.Source{}, f.refusal
	}
	s, err := source.Read(bytes.NewReader(f.Text), f.Place.File.Name, options)
	if err == nil {
		return s, nil
	}
	// A message may name a line, so the content is read again, padded to start on its line of the page.
	// Padding every fence would take time quadratic in the page's length.
	padded := append(bytes.Repeat([]byte("\n"), f.Place.Line), f.Text...)
	s, err = source.Read(bytes.NewReader(padded), f.Place.File.Name, options)
	if list, ok := errors.AsType[*mistake.List](err); ok {
		for _, m := range list.Mistakes {
			m.Place = f.locate(m.Place, f.Place.Line+1)
		}
	}
	return s, err
}

// Locate turns a place in the content into one in the Markdown. Any other place stays as it is.
func (f Fence) Locate(p mistake.Place) mistake.Place { return f.locate(p, 1) }

func (f Fence) locate(p mistake.Place, firstLine int) mistake.Place {
	if p.File == nil || p.File == f.Place.File || p.File.Name != f.Place.File.Name {
		return p
	}
	i := p.Line - firstLine
	if i < 0 || i >= len(f.margins) {
		return f.Place
	}
	if p.File, p.Line = f.Place.File, f.Place.Line+1+i; p.Column > 0 {
		p.Column += f.margins[i]
	}
	return p
}

// maxNesting bounds quotes and list items, since goldmark takes time quadratic in their depth.
const maxNesting = 64

// parseBlocks parses a page as far as tooDeepAt, the first line that is nested past the limit, or 0.
func parseBlocks(data []byte) (document ast.Node, tooDeepAt int) {
	var parsers []util.PrioritizedValue[parser.BlockParser]
	for rank, p := range []parser.BlockParser{ // those of CommonMark, in the order that they are tried
		parser.NewSetextHeadingParser(), parser.NewThematicBreakParser(), parser.NewListParser(),
		parser.NewListItemParser(), parser.NewCodeBlockParser(), parser.NewATXHeadingParser(),
		parser.NewFencedCodeBlockParser(), parser.NewBlockquoteParser(), parser.NewHTMLBlockParser(),
		parser.NewParagraphParser(),
	} {
		parsers = append(parsers, util.Prioritized[parser.BlockParser](nestingGuard{p, &tooDeepAt}, rank))
	}
	document = parser.New(parser.WithDefaultParsers(false), parser.WithBlockParsers(parsers...)).Parse(data)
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
