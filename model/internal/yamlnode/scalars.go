package yamlnode

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

const digits = "0123456789"

// plain passes a scalar that has no quotes.
func (s *scanner) plain() {
	start, flow := s.i, s.inBrackets()
	var closer byte // of the latest ( or <
scalar:
	for ; s.i < len(s.text); s.i++ {
		switch c := s.text[s.i]; {
		case c == '(':
			closer = ')'
		case c == '<':
			closer = '>'
		case c == closer:
			closer = 0
		case s.i == start:
		case c == ':' && s.after == ':' && s.at(s.i+1) == noBreakSpace[0]: // as French is typeset
		case c == ':' && s.blankAt(s.i+1), c == '\n' && !flow:
			break scalar
		case c == '\n':
			s.lineStart = s.i + 1
		case c == '#' && strings.IndexByte(" \t\n", s.text[s.i-1]) >= 0:
			if !flow || !s.closesOnLine() {
				break scalar
			}
			s.hide(s.i, s.i+1)
		case !flow:
		case c == '?', c == ',' && s.commaIsText(start, closer):
			s.hide(s.i, s.i+1)
		case c == ',' || c == '[' || c == ']' || c == '{' || c == '}':
			break scalar
		}
	}
	s.scalar, s.valued = strings.TrimRight(s.text[start:s.i], " "), true
	s.checkPlain(start)
	if !flow && s.at(s.i) == '\n' {
		s.passDeeperLines(true)
	}
}

// checkPlain notes the likely cause if a plain scalar ended in a way that the parser may refuse.
func (s *scanner) checkPlain(start int) {
	const noSpace = "a colon needs a space after it"
	switch second, next := s.at(start+1), s.at(s.i); {
	case start < s.lineStart:
	case s.text[start] == '-' && s.after == 0 && !s.inBrackets() && (second == '{' || unicode.IsLetter(rune(second))):
		s.blame(start, "the dash of an item needs a space after it")
	case next == ':' && s.after == ':' && s.inBrackets():
		s.blame(s.i, "this colon is inside a value; put a comma before its key, or put the text in quotes")
	case next == ':' && s.after == ':':
		s.blame(s.i, "this colon is inside a value; put the text in quotes, or give each key a line of its own")
	case (next == '[' || next == '{') && strings.HasSuffix(s.scalar, ":"):
		s.blame(s.i-1, noSpace)
	case next == '[' || next == '{':
		s.blame(s.i, "a bracket can't follow text; put a colon or a comma before it, or put the text in quotes")
	case next == ':' || s.inBrackets() || s.after != 0 || s.parent >= 0 && s.start > s.parent:
	case strings.HasPrefix(s.scalar, "```"):
		s.blame(start, "this is a Markdown fence; remove it and its partner")
	case strings.HasPrefix(s.scalar, "//"):
		s.blame(start, "a comment begins with #, not //")
	case strings.Contains(s.scalar, ":"):
		s.blame(start+strings.Index(s.scalar, ":"), noSpace)
	default:
		s.blame(start, `this line is not like "key: value"; `+
			"add the colon, or indent it under the key that it belongs to")
	}
}

// commaIsText reports whether the comma at hand, inside brackets, is part of the
// scalar from start: as in <3,2,1>, rgb(1, 2, 3), {at: 3,2}, {label: Fort, East},
// {3,2: forest} or [3,2.NE].
func (s *scanner) commaIsText(start int, closer byte) bool {
	next := s.i + 1
	if closer != 0 {
		ahead := s.ahead(next, longestHex)
		if end := strings.IndexAny(ahead, ")>(<:[]{}'\"\n"); end >= 0 && ahead[end] == closer {
			return true
		}
	}
	switch {
	case !s.inBraces():
		dot := s.skip(next, " -"+digits)
		return (s.at(dot) == '.' || s.at(dot) == '/') && strings.IndexByte("NESWnesw", s.at(dot+1)) >= 0 &&
			s.i-start < longestHex && s.skip(start, " -"+digits) == s.i
	case s.after != ':':
		return s.isHexKey(start)
	}
	// What follows has no colon, so it would be a key with no value.
	next = s.skip(next, " ")
	end := s.seek(next, ",}:[]{\"#\n")
	return end > next && strings.IndexByte(",}#\n", s.at(end)) >= 0 &&
		strings.IndexByte("'*&", s.text[next]) < 0 && !s.isHexKey(next)
}

// longestHex is room for any hex or rgb(), and keeps looking ahead cheap.
const longestHex = 40

func (s *scanner) isHexKey(i int) bool {
	return strings.HasPrefix(strings.TrimLeft(s.ahead(i, longestHex), "(<-+, >)"+digits), ":")
}

// hashBeginsValue tells the # of "color: #ff0000" from that of a comment.
func (s *scanner) hashBeginsValue() bool {
	end := s.skip(s.i+1, digits+"abcdefABCDEF")
	length, rest := end-s.i-1, s.skip(end, " \t")
	// In a list, #0304 and #C12 are hexes that have been commented out.
	colour := length == 6 || length == 8 || (length == 3 || length == 4) && (s.after == ':' || !s.inBrackets())
	if s.inBrackets() {
		colour = colour && (s.after == ':' || !s.inBraces())
		return s.closesOnLine() || colour && strings.IndexByte(",]}", s.at(s.skip(rest, " \t\n"))) >= 0
	}
	if !colour || s.after == 0 || s.at(rest) != '\n' && (rest == end || s.at(rest) != '#') {
		return false
	}
	// It is a comment after all if the value is on the lines below.
	for text := range strings.Lines(s.text[s.lineEnd(s.i):]) {
		if content := strings.TrimSpace(text); content != "" && content[0] != '#' {
			indent := indentOf(text)
			return indent < s.parent || indent == s.parent && (s.after == '-' || !strings.HasPrefix(content, "- "))
		}
	}
	return true
}

// closesOnLine reports whether the # at hand has no space after it and, as a
// comment, would swallow the end of a bracket that was opened on this line.
func (s *scanner) closesOnLine() bool {
	if s.blankAt(s.i+1) || s.open[len(s.open)-1] < s.lineStart {
		return false
	}
	for i, depth := s.i, 0; s.closer < s.i && s.at(i) != '\n'; i++ {
		switch s.text[i] {
		case '[', '{':
			depth++
		case ']', '}':
			if depth--; depth < 0 {
				s.closer = i
			}
		}
	}
	return s.closer > s.i
}

// isSymbolKey reports whether punctuation is being given a terrain, as in "key: {*: city}".
func (s *scanner) isSymbolKey() bool {
	return s.at(s.i+1) == ':' && s.at(s.i+2) == ' ' && strings.IndexByte("#?&*|>:,", s.text[s.i]) >= 0
}

func (s *scanner) quoted(quote byte) {
	start, firstLine := s.i, s.lineStart
	for s.i++; s.i < len(s.text); s.i++ {
		if c := s.text[s.i]; c == '\\' && quote == '"' {
			s.escape()
		} else if c == '\n' {
			s.lineStart = s.i + 1
		} else if c == '\'' && quote == c && s.at(s.i+1) == c {
			s.i++
		} else if c == quote {
			break
		}
	}
	closed := s.i < len(s.text)
	s.valued = true
	s.scalar, s.i = s.text[start+1:min(s.i, len(s.text))], min(s.i+1, len(s.text))
	switch next := s.skip(s.i, " \t"); {
	case closed && strings.IndexByte(",:]}#\n", s.at(next)) >= 0:
	case !closed || s.lineStart != firstLine:
		s.blame(start, "this quote is never closed; "+
			"close it or, if it is part of the text, put the other kind of quotes around all of that")
	default:
		s.blame(next, "this follows a closing quote; "+
			"add a comma if one is missing, or put the other kind of quotes around the whole text")
	}
}

// escape passes a backslash and what it escapes. JSON writes a character past
// U+FFFF as two halves, which the parser would refuse.
func (s *scanner) escape() {
	half := func(i int) rune {
		if i+6 > len(s.text) || s.text[i:i+2] != `\u` {
			return 0
		}
		n, _ := strconv.ParseUint(s.text[i+2:i+6], 16, 16)
		return rune(n)
	}
	if r := utf16.DecodeRune(half(s.i), half(s.i+6)); r != utf8.RuneError {
		s.replace(s.i, s.i+12, fmt.Sprintf(`\U%08x%c%[2]c`, r, nothing))
		s.i += 11
	} else if s.at(s.i+1) == '/' {
		s.replace(s.i, s.i+1, string(nothing))
	} else if s.at(s.i+1) != '\n' {
		s.i++
	}
}

// curlyQuoted passes a scalar in a word processor's curly quotes, and drops them, if YAML
// would split the text without them. Other curly quotes are left for [Node.Prose] to keep.
func (s *scanner) curlyQuoted() bool {
	opener, size := utf8.DecodeRuneInString(s.text[s.i:])
	stops := "“”„\n"
	if opener == '‘' {
		stops = "‘’\n"
	} else if !strings.ContainsRune(stops, opener) {
		return false
	}
	ends := ":#\n"
	if s.inBrackets() {
		ends += ",]}"
	}
	for end := s.seek(s.i+size, stops); s.at(end) != '\n'; end = s.seek(end+size, stops) {
		if next := s.at(s.skip(end+size, " ")); strings.IndexByte(ends, next) >= 0 {
			if isKey := next == ':' && s.after == 0; !isKey && !s.needsQuotes(s.text[s.i:end]) {
				return false
			}
			s.replace(s.i, s.i+size, string(nothing))
			s.hide(s.i+size, end)
			s.replace(end, end+size, string(nothing))
			s.scalar, s.i, s.valued = s.text[s.i+size:end], end+size, true
			return true
		}
		if opener != '‘' || !strings.HasPrefix(s.text[end:], "’") {
			break // only an apostrophe may come inside
		}
	}
	return false
}

// needsQuotes reports whether YAML would split a text that had no quotes.
func (s *scanner) needsQuotes(text string) bool {
	if _, rest, _ := strings.Cut(text, ","); s.inBrackets() && strings.Contains(rest, ": ") {
		return false // the closing quote is in another entry
	}
	return strings.Contains(text, ": ") || strings.Contains(text, " #") ||
		s.inBrackets() && strings.ContainsAny(text, ",[]{}")
}
