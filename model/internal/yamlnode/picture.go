package yamlnode

import (
	"math"
	"strings"

	"gopkg.in/yaml.v3"
)

// The picture under rows has staggered lines, and characters that are YAML syntax.
// So however it is written, the scanner turns it into a literal block.

// literal begins a block that keeps its lines, and all but one space of their
// indentation, so that any of them may be the least indented.
const literal = "|1"

// yamlValue is the characters that begin a quoted text, a list, a block, an anchor or the like.
const yamlValue = `"'[{|>&*!`

// block passes a scalar that begins with | or >.
func (s *scanner) block() {
	end := s.skip(s.i+1, "+-"+digits)
	if next := s.skip(end, " \t"); s.at(next) != '\n' && s.at(next) != '#' {
		s.blame(next, "what follows "+s.text[s.i:s.i+1]+" must begin on the next line; "+
			"if that sign is part of the text, put the text in quotes")
	} else if s.inRows && (s.after != '-' || s.text[s.i] == '|') { // an item that is folded is one row
		s.replace(s.i, end, literal)
	}
	s.passDeeperLines(false)
}

// barePicture passes a picture that follows "rows:" with no | at all, if there is one.
func (s *scanner) barePicture() {
	if next := s.at(s.skip(s.i, " \t")); next != '\n' && next != '#' {
		return
	}
	if s.isPictureBelow() {
		s.replace(s.i, s.lineEnd(s.i), " "+literal)
		s.passDeeperLines(false)
	}
}

// isPictureBelow tells the lines of a picture from a list of rows, or any other YAML.
func (s *scanner) isPictureBelow() bool {
	margin, previous := -1, ""
	hashes, onlyItems := false, true // whether any line begins with #, and whether all such are like "# - T"
	for l := range s.deeperLines {
		value, isItem := strings.CutPrefix(l.text, "- ")
		switch {
		case l.text == "" || IsRemark(l.text):
			continue
		case l.text[0] == '#':
			hashes, onlyItems = true, onlyItems && strings.HasPrefix(strings.TrimLeft(l.text[1:], " "), "- ")
			continue
		case (isItem || margin < 0) && value != "" && strings.IndexByte(yamlValue, value[0]) >= 0:
			return false
		case isItem && (margin < 0 || l.indent == margin):
			margin = l.indent
		case margin < 0 || l.indent != margin+len("- ") || !mayBeWrapped(previous):
			return true
		}
		previous = l.text
	}
	return hashes && (margin < 0 || !onlyItems) // in a list, those are items that have been commented out
}

// mayBeWrapped reports whether a line is as long as those that programs leave when they wrap a text.
func mayBeWrapped(line string) bool { return 70 <= len(line) && len(line) <= 82 }

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// row passes a row on the same line as "rows:" or a dash, and reports whether there was one.
func (s *scanner) row() bool {
	c := s.text[s.i]
	if strings.IndexByte(yamlValue, c) >= 0 || c == '#' && (s.after == ':' || IsRemark(s.text[s.i:s.lineEnd(s.i)])) {
		return false
	}
	s.hide(s.i, s.i+1)
	for i, end := s.i+1, s.lineEnd(s.i); i < end; i++ {
		if c := s.text[i]; c == '#' && s.blankAt(i-1) || c == ':' && s.blankAt(i+1) {
			s.hide(i, i+1)
		}
	}
	s.passDeeperLines(true)
	return true
}

// IsRemark tells a comment from a row that begins with an inaccessible hex: a
// comment has a space after its #, and a word.
func IsRemark(text string) bool {
	text, ok := strings.CutPrefix(text, "# ")
	if !ok {
		return false
	}
	text, _, _ = strings.Cut(text, "#")
	letters := 0
	for _, r := range text {
		if letters++; r < 'a' || r > 'z' {
			letters = 0
		} else if letters == 3 {
			return true
		}
	}
	return false
}

// IsFolded reports whether YAML has run the lines of a scalar together into one.
func (n Node) IsFolded() bool {
	text := strings.TrimSpace(n.value())
	return !n.doc.file.IsFlag && n.raw.Style&yaml.LiteralStyle == 0 && !strings.Contains(text, "\n") &&
		len(text) > len(strings.TrimSpace(n.source()))
}

// IsWrapped reports whether the lines of a picture that has no | may be parts of longer rows.
// It is so where YAML would join some lines but not others, or where a line looks broken for its length.
func (n Node) IsWrapped() bool {
	header, _, _ := strings.Cut(n.source(), "#")
	if n.raw.Style&yaml.LiteralStyle == 0 || strings.Contains(header, "|") {
		return false
	}
	var lines []string
	margin, hasRemarks := math.MaxInt, false
	for line := range strings.SplitSeq(strings.Trim(n.value(), "\n"), "\n") {
		line = strings.TrimRight(line, " ")
		if lines = append(lines, line); line != "" {
			margin, hasRemarks = min(margin, indentOf(line)), hasRemarks || IsRemark(strings.TrimSpace(line))
		}
	}
	// YAML joins neighbouring lines at the margin, and keeps the break at a blank or indented line.
	atMargin := func(line string) bool { return line != "" && indentOf(line) == margin && line[margin] != '\t' }
	asksToFold := strings.Contains(header, ">")
	var joins, breaks bool
	for i := 1; i < len(lines); i++ {
		above, line := lines[i-1], lines[i]
		shorter := line != "" && indentOf(line) == indentOf(above) && len(line) < len(above)
		if asksToFold && mayBeWrapped(above) && shorter {
			return true
		}
		if atMargin(above) && atMargin(line) {
			joins = joins || asksToFold || mayBeWrapped(above)
		} else {
			breaks = true
		}
	}
	return joins && breaks && !hasRemarks // a program that wraps lines writes no comments among them
}
