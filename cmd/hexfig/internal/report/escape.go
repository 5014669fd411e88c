package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"hexfig/model/mistake"
)

// Line makes one line of a text that may hold a file's name, or anything else that a user wrote.
// It escapes control characters, and what GitHub Actions would take for a command.
func Line(text string) string {
	text = escapeRunes(text, isControl, func(r rune) string { return strings.Trim(strconv.QuoteRune(r), "'") })
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		text = strings.Replace(text, ":", `\x3a`, 1)
	}
	return strings.ReplaceAll(text, "##[", `##\x5b`)
}

// Error is [Line] for an error. Each mistake keeps a line to itself, and the lines of its excerpt.
func Error(err error) string {
	var lines []string
	switch err := err.(type) {
	case *mistake.Mistake:
		head := err.Message
		if err.Place.File != nil {
			head = err.Place.String() + ": " + head
		}
		_, excerpt, _ := strings.Cut(strings.TrimPrefix(err.Error(), head), "\n")
		lines = append(lines, Line(head))
		for line := range strings.Lines(excerpt) {
			lines = append(lines, Line(strings.TrimSuffix(line, "\n")))
		}
	case interface{ Unwrap() []error }:
		for _, part := range err.Unwrap() {
			lines = append(lines, Error(part))
		}
		if list, ok := err.(*mistake.List); ok && list.More {
			lines = append(lines, moreMistakes())
		}
	default:
		return Line(err.Error())
	}
	return strings.Join(lines, "\n")
}

// isControl reports whether a terminal or a log would act on a character instead of showing it.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// escapeJSON does for encoded JSON what [Line] does for a text, without changing what it decodes to.
func escapeJSON(text string) string {
	unescaped := func(r rune) bool { return r > ' ' && isControl(r) }
	text = escapeRunes(text, unescaped, func(r rune) string { return fmt.Sprintf(`\u%04x`, r) })
	return strings.ReplaceAll(text, "##[", `##\u005b`)
}

// escapeRunes also replaces the bytes that are not UTF-8.
func escapeRunes(text string, special func(rune) bool, escape func(rune) string) string {
	var escaped strings.Builder
	for _, r := range text {
		if special(r) {
			escaped.WriteString(escape(r))
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
