package yamlnode

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"hexfig/model/internal/runes"
)

// Most entries of a long block are repeats: they differ from an earlier one only in their letters and digits, which
// mean nothing to YAML. So the parser reads one of them as a pattern, and each repeat has the pattern's nodes, with
// the characters that stand in their places in its own text.

const (
	// patternLine is the line on which a pattern begins, since it is parsed under its block's head.
	patternLine = 2
	// These bound the time and memory that are spent on entries which are all unlike.
	longestPattern, mostPatterns = 400, 20_000
)

// decodeQuickly parses a text without its repeats, and in halves if the rest is long. It returns the entries of each
// block that has repeats. The root is nil if there is no quick way, or if what seemed entries were not.
func decodeQuickly(text string) (root *yaml.Node, repeats map[*yaml.Node][]entry) {
	blocks := slices.Concat(blocksOf(text), jsonBlocksOf(text))
	blocks = slices.DeleteFunc(blocks, func(b block) bool { return !b.findRepeats(text) })
	if len(blocks) == 0 {
		return decodeInHalves(text, longText), nil
	}
	rest, lines := withoutRepeats(text, blocks)
	if root = decodeInHalves(rest, longText); root == nil {
		if root = blocks[0].decodeMapping(rest); root == nil {
			return nil, nil
		}
	}
	renumber(root, lines)
	repeats = map[*yaml.Node][]entry{}
	for pair := range slices.Chunk(root.Content, 2) {
		if len(blocks) > 0 && positionOf(pair[0]) == blocks[0].key && blocks[0].putBack(pair[1]) {
			repeats[pair[1]], blocks = blocks[0].entries, blocks[1:]
		}
	}
	if len(blocks) > 0 {
		return nil, nil
	}
	return root, repeats
}

// findRepeats gives each repeat its pattern, and reports whether there are any. The first entry and the last
// never count, so that the parser will show where the block begins and ends.
func (b block) findRepeats(text string) (found bool) {
	type outline struct {
		isParsed bool
		pattern  *yaml.Node
	}
	outlines := map[string]*outline{}
	var masked []byte
	for i := 1; i+1 < len(b.entries); i++ {
		written, ok := text[b.entries[i].start:b.entries[i+1].start], false
		if masked, ok = mask(masked[:0], written); !ok {
			continue
		}
		o := outlines[string(masked)]
		if o == nil {
			if len(outlines) < mostPatterns {
				outlines[string(masked)] = new(outline)
			}
			continue
		}
		if !o.isParsed {
			o.isParsed, o.pattern = true, b.patternOf(written)
		}
		b.entries[i].pattern, found = o.pattern, found || o.pattern != nil
	}
	return found
}

// maskOf returns "a" for a letter or a digit. It returns 0 for a byte that no pattern may have: those of
// anchors, tags, merges, escapes and blocks of text.
func maskOf(c byte) byte {
	switch c {
	case '&', '*', '!', '<', '\\', '|', '>', '?':
		return 0
	}
	if '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' {
		return 'a'
	}
	return c
}

// mask appends what an entry and its repeats have in common, and reports whether it may have any.
func mask(masked []byte, written string) ([]byte, bool) {
	if len(written) > longestPattern || strings.Contains(written, string(nothing)) {
		return masked, false
	}
	masked = append(masked, written...)
	for i, c := range masked {
		if masked[i] = maskOf(c); masked[i] == 0 {
			return masked, false
		}
	}
	return masked, true
}

// patternOf parses an entry as a block of its own. It returns nil unless each scalar is just as it is written.
func (b block) patternOf(written string) *yaml.Node {
	root := b.decodeMapping(b.head + written + b.tail)
	if root == nil || len(root.Content) != 2 {
		return nil
	}
	var isAsWritten func(raw *yaml.Node) bool
	isAsWritten = func(raw *yaml.Node) bool {
		return (raw.Value == "" || textAt(written, raw) == raw.Value) &&
			!slices.ContainsFunc(raw.Content, func(child *yaml.Node) bool { return !isAsWritten(child) })
	}
	pattern := root.Content[1]
	if !b.fits(pattern) || len(pattern.Content) != strideOf(pattern) || !isAsWritten(pattern) {
		return nil
	}
	return pattern
}

// strideOf returns how many nodes each entry of a collection has.
func strideOf(raw *yaml.Node) int {
	if raw.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

// textAt returns the characters of an entry that stand where its pattern has those of a scalar.
func textAt(written string, scalar *yaml.Node) string {
	for range scalar.Line - patternLine {
		written = written[strings.IndexByte(written, '\n')+1:]
	}
	before := scalar.Column - 1
	if scalar.Style != 0 {
		before++ // the quote
	}
	_, written = runes.Cut(written, before)
	text, _ := runes.Cut(written, utf8.RuneCountInString(scalar.Value))
	return text
}

// withoutRepeats returns the rest of a text, with a new line after each gap, and where each of its lines began.
func withoutRepeats(text string, blocks []block) (string, []position) {
	var rest strings.Builder
	var lines []position
	from := entry{position: position{1, 1}}
	keep := func(end int) {
		for line := range strings.Lines(text[from.start:end]) {
			if lines != nil && !strings.HasSuffix(rest.String(), "\n") {
				rest.WriteByte('\n')
			}
			rest.WriteString(line)
			lines, from.position = append(lines, from.position), from.plus(1, 1)
		}
	}
	for _, b := range blocks {
		for i, e := range b.entries {
			if e.pattern != nil {
				keep(int(e.start))
				from = b.entries[i+1]
			}
		}
	}
	keep(len(text))
	return rest.String(), append(lines, from.position) // for the end of the text
}

func renumber(raw *yaml.Node, lines []position) {
	at := lines[raw.Line-1].plus(0, raw.Column)
	raw.Line, raw.Column = int(at.line), int(at.column)
	for _, child := range raw.Content {
		renumber(child, lines)
	}
}

// putBack adds the repeats to the block as it was parsed without them. It reports whether that has the other entries,
// each in its own place, and no merge key, which would reorder them.
func (b block) putBack(raw *yaml.Node) bool {
	stride, parsed := strideOf(raw), raw.Content
	if !b.fits(raw) {
		return false
	}
	raw.Content = make([]*yaml.Node, 0, stride*len(b.entries))
	for i, e := range b.entries {
		switch {
		case e.pattern != nil && e.pattern.Kind == raw.Kind && (b.style != 0 || e.pattern.Column == raw.Column):
			raw.Content = append(raw.Content, e.pattern.Content...)
		case e.pattern != nil, len(parsed) == 0, isMergeKey(parsed[0]), positionOf(parsed[0]).isBefore(e.position),
			i+1 < len(b.entries) && !positionOf(parsed[0]).isBefore(b.entries[i+1].position):
			return false
		default:
			raw.Content, parsed = append(raw.Content, parsed[:stride]...), parsed[stride:]
		}
	}
	return len(parsed) == 0
}
