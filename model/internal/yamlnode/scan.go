package yamlnode

import (
	"strings"
	"unicode/utf8"
)

// scanner makes one quick pass over a text before the parser sees it. It follows
// YAML just closely enough to do three things that the parser can't: count the
// values before memory is spent on them, let through what people type and
// plainly mean, and note the likely cause in case the parser fails.
type scanner struct {
	editor
	i, lineStart int
	open         []int // where each open bracket is

	parent int    // the column of the latest key or dash outside brackets, or -1
	start  int    // the column at which the line's key or item begins, or -1 before it does
	after  byte   // the ':' or '-' that the next value follows on its line or in its brackets, or 0
	valued bool   // the value has been passed, so a # can only begin a comment
	scalar string // the latest scalar
	inRows bool   // the latest key is rows
	inKey  bool   // the latest key is "key", or one of the characters under it
	tagged bool   // a %TAG directive has been passed, so every ! begins a tag
	closer int    // where the look-ahead of closesOnLine ended

	values  int
	suspect suspect
}

// suspect is the earliest text that can't be YAML, and why.
type suspect struct {
	offset int
	cause  string
}

const noBreakSpace = "\u00a0"

// scan goes over a text. It stops early if there are more values than most, or if they nest far too deep.
func scan(text string, most int) *scanner {
	s := &scanner{editor: editor{text: text}, parent: -1, values: 1}
	for s.beginLine(); s.i < len(text) && s.values <= most && !s.tooDeep(); {
		switch c := text[s.i]; {
		case c == ' ':
			s.i++
		case c == '\n':
			s.i++
			s.beginLine()
		case c == '\t' || c == noBreakSpace[0] && strings.HasPrefix(text[s.i:], noBreakSpace):
			s.space()
		default:
			s.token(c)
		}
	}
	if s.inBrackets() {
		s.unclosed()
	}
	return s
}

// tooDeep is far laxer than maxDepth, so that a bracket left open on every line is reported as unclosed.
func (s *scanner) tooDeep() bool { return len(s.open) > 100*maxDepth }

func (s *scanner) inBrackets() bool { return len(s.open) > 0 }

func (s *scanner) inBraces() bool { return s.inBrackets() && s.text[s.open[len(s.open)-1]] == '{' }

// at returns a byte of the text, or a line break past its end.
func (s *scanner) at(i int) byte {
	if i < len(s.text) {
		return s.text[i]
	}
	return '\n'
}

// ahead returns at most some bytes of the text, from i on.
func (s *scanner) ahead(i, most int) string { return s.text[i:min(i+most, len(s.text))] }

func (s *scanner) blankAt(i int) bool {
	c := s.at(i)
	return c == ' ' || c == '\n' || c == '\t' || c == noBreakSpace[0] && s.at(i+1) == noBreakSpace[1]
}

// skip returns the first place from i on that has none of some characters.
func (s *scanner) skip(i int, characters string) int {
	for i < len(s.text) && strings.IndexByte(characters, s.text[i]) >= 0 {
		i++
	}
	return i
}

// seek returns the first place from i on that has one of some characters, or the end.
func (s *scanner) seek(i int, characters string) int {
	if n := strings.IndexAny(s.text[i:], characters); n >= 0 {
		return i + n
	}
	return len(s.text)
}

func (s *scanner) lineEnd(i int) int { return s.seek(i, "\n") }

func (s *scanner) blame(offset int, cause string) {
	if s.suspect.cause == "" || offset < s.suspect.offset {
		s.suspect = suspect{offset, cause}
	}
}

// space passes a tab, or the no-break space of text copied from a web page, as a plain space.
func (s *scanner) space() {
	_, size := utf8.DecodeRuneInString(s.text[s.i:])
	s.replace(s.i, s.i+size, " ")
	s.i, s.lineStart = s.i+size, s.lineStart+size-1
}

func (s *scanner) beginLine() {
	if s.lineStart = s.i; s.inBrackets() {
		return
	}
	s.start, s.after, s.valued = -1, 0, false
	switch s.i = s.skip(s.i, " "); {
	case s.at(s.i) == '\t':
		if end := s.skip(s.i, " \t"); s.at(end) != '\n' && s.at(end) != '#' {
			s.blame(s.i, "this line is indented with a tab, which YAML does not allow; use spaces")
			s.i = end
		}
	case s.isDocumentMark(s.lineStart):
		s.i, s.parent, s.inRows = s.i+len("---"), -1, false
		s.values += 2
	case s.i == s.lineStart && s.at(s.i) == '%' && s.parent < 0:
		if strings.HasPrefix(s.text[s.i:], "%YAML") {
			s.replace(s.i, s.i+1, "#") // the parser knows no version after 1.1, but scalars stay text anyway
		}
		s.i, s.tagged = s.lineEnd(s.i), s.tagged || strings.HasPrefix(s.text[s.i:], "%TAG")
	}
}

func (s *scanner) isDocumentMark(i int) bool {
	return (strings.HasPrefix(s.text[i:], "---") || strings.HasPrefix(s.text[i:], "...")) && s.blankAt(i+3)
}

func (s *scanner) token(c byte) {
	flow := s.inBrackets()
	if s.start < 0 && !flow {
		s.start = s.i - s.lineStart
	}
	switch {
	case c == '#' && s.valued:
		s.comment()
	case s.inRows && !flow && s.after != 0 && s.row():
	case c == '@', c == '`', c == '%', c == '!' && !s.isTag(),
		s.inKey && s.isSymbolKey(), c == '#' && s.hashBeginsValue():
		s.hide(s.i, s.i+1)
		s.plain()
	case c == '#':
		s.comment()
	case c == '[' || c == '{':
		s.open = append(s.open, s.i)
		s.entry()
	case c == ',' && flow:
		s.entry()
	case c == ']' || c == '}':
		s.close(c)
	case !flow && s.blankAt(s.i+1) && (c == '-' || c == '?' || c == ':' && !s.valued && s.start == s.i-s.lineStart):
		s.dash(c)
	case c == ':' && (flow && (s.valued || s.after == 0) || s.blankAt(s.i+1)):
		s.colon()
	case flow && (c == ':' || c == '?' && s.after == ':'):
		s.hide(s.i, s.i+1)
		s.plain()
	case c == '?' && flow:
		s.i, s.values = s.i+1, s.values+2
	case c == '"' || c == '\'':
		s.quoted(c)
	case (c == '|' || c == '>') && !flow:
		s.block()
	case c == '!':
		s.i, s.valued = s.seek(s.i, " \t\n"), false
	case c == '&' || c == '*':
		s.i, s.valued = s.seek(s.i+1, " \t\n,[]{}:"), c == '*'
	case c >= utf8.RuneSelf && s.curlyQuoted():
	default:
		s.plain()
	}
}

func (s *scanner) comment() {
	s.i = s.lineEnd(s.i)
	s.values++ // the parser keeps comments too
}

// isTag tells a tag from text such as "!Danger". Programs write !!str, the
// verbatim !<tag:yaml.org,2002:str>, and a lone ! before quotes.
func (s *scanner) isTag() bool {
	switch next, then := s.at(s.i+1), s.at(s.i+2); {
	case s.tagged:
		return true
	case next == '<':
		return s.at(s.seek(s.i+2, "<> \t\n")) == '>'
	default:
		return next == '!' && 'a' <= then && then <= 'z' || next == ' ' && (then == '"' || then == '\'')
	}
}

// entry passes the bracket or comma that begins an entry of a list or a mapping.
func (s *scanner) entry() {
	if s.i, s.after, s.valued, s.values = s.i+1, 0, false, s.values+1; s.inBraces() {
		s.values++
	}
}

func (s *scanner) close(c byte) {
	mismatched := func() bool { return s.inBrackets() && s.inBraces() != (c == '}') }
	for mismatched() && s.open[len(s.open)-1] >= s.lineStart {
		s.unclosed()
		s.open = s.open[:len(s.open)-1]
	}
	if mismatched() {
		s.blame(s.i, "this "+string(c)+" comes while another kind of bracket above is still open; close that first")
	}
	if s.inBrackets() {
		s.open = s.open[:len(s.open)-1]
	} else {
		s.blame(s.i, "this "+string(c)+" closes nothing; remove it, or add the bracket that opens it")
	}
	s.i, s.scalar, s.valued = s.i+1, "", true
}

func (s *scanner) unclosed() {
	const longestLine = 500 // of those that people type
	opener := s.open[len(s.open)-1]
	cause := "this [ is never closed; add its ]"
	if s.inBraces() {
		cause = "this { is never closed; add its }"
	}
	if line, _, _ := strings.Cut(s.ahead(opener, longestLine), "\n"); strings.Contains(line, " #") {
		cause += ", and put text that has a # in quotes, or YAML takes the rest of the line for a comment"
	}
	s.blame(opener, cause)
}

func (s *scanner) colon() {
	if !s.inBraces() {
		s.values += 2
	}
	s.inKey = strings.EqualFold(s.scalar, "key") || s.inKey && utf8.RuneCountInString(s.scalar) == 1
	s.inRows = !s.inBrackets() && strings.EqualFold(s.scalar, "rows")
	if s.i, s.after, s.valued = s.i+1, ':', false; !s.inBrackets() {
		s.parent = s.start
	}
	if s.inRows {
		s.barePicture()
	}
}

// dash passes the dash of an item, or the ? or : that begins a line in the long form of a pair.
func (s *scanner) dash(c byte) {
	column := s.i - s.lineStart
	s.inRows = s.inRows && column >= s.parent
	s.i, s.parent, s.start, s.after = s.i+1, column, -1, '-'
	if s.values++; c != '-' {
		s.values++
	}
}

// line describes one line of the text.
type line struct {
	start, indent int
	text          string // without the indentation
}

// deeperLines yields the lines after the present one that are blank, or are
// indented further than the latest key or dash.
func (s *scanner) deeperLines(yield func(line) bool) {
	for end := s.lineEnd(s.i); end < len(s.text); {
		start := end + 1
		end = s.lineEnd(start)
		l, margin := line{start: start}, start
		for ; s.blankAt(margin) && s.at(margin) != '\t' && margin < end; l.indent++ {
			_, size := utf8.DecodeRuneInString(s.text[margin:])
			margin += size
		}
		if l.text = s.text[margin:end]; s.skip(margin, " \t") == end {
			l.text = ""
		} else if l.indent <= s.parent || s.isDocumentMark(start) {
			return
		}
		if !yield(l) {
			return
		}
	}
}

// passDeeperLines passes the rest of a scalar that goes on over further lines.
func (s *scanner) passDeeperLines(untilComment bool) {
	s.i = s.lineEnd(s.i)
	for l := range s.deeperLines {
		if untilComment && l.text != "" && strings.TrimLeft(l.text, " \t")[0] == '#' {
			return
		}
		s.i = s.lineEnd(l.start)
		if margin := s.i - len(l.text); l.text == "" && margin > l.start {
			s.replace(l.start, margin, "")
		} else if margin-l.start != l.indent {
			s.replace(l.start, margin, strings.Repeat(" ", l.indent))
		}
	}
}
