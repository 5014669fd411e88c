// Package mistake describes what is wrong in a source, and where.
package mistake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hexfig/model/internal/runes"
)

// File is the text that a place points into.
type File struct {
	Name string
	Text string
	// IsFlag marks the value of a command-line flag, which Name then spells.
	IsFlag bool
}

// Place is a position in a file. Line and Column count from 1, and are 0 if
// unknown. The zero Place is nowhere, as for a figure built in Go.
type Place struct {
	File         *File
	Line, Column int
}

// String returns as much of file:line:column as is known.
func (p Place) String() string {
	switch {
	case p.File == nil:
		return ""
	case p.Line == 0:
		return p.File.Name
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File.Name, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File.Name, p.Line, p.Column)
}

// Errorf returns a mistake at p.
func (p Place) Errorf(format string, args ...any) *Mistake {
	return &Mistake{p, fmt.Sprintf(format, args...)}
}

// Mistake is one thing wrong at one place.
type Mistake struct {
	Place   Place
	Message string
}

// Error gives the place and the message, then the line with a mark under the column.
func (m *Mistake) Error() string {
	if m.Place.File == nil {
		return m.Message
	}
	return m.Place.String() + ": " + m.Message + m.Place.excerpt()
}

func (p Place) excerpt() string {
	const reach = 60 // characters shown on each side of the column; JSON comes as one long line
	number := 0
	for text := range strings.Lines(p.File.Text) {
		if number++; number != p.Line {
			continue
		}
		before, after := runes.Cut(strings.TrimRight(text, "\r\n"), p.Column-1)
		_, before = runes.Cut(before, utf8.RuneCountInString(before)-reach)
		indent := utf8.RuneCountInString(before)
		after, _ = runes.Cut(after, 2*reach-indent)
		shown := strings.Map(printable, before+after)
		gutter := fmt.Sprintf("%4d", p.Line)
		if p.Column == 0 {
			return fmt.Sprintf("\n%s | %s", gutter, shown)
		}
		return fmt.Sprintf("\n%s | %s\n%*s | %*s^", gutter, shown, len(gutter), "", indent, "")
	}
	return ""
}

// printable keeps a file's control characters from steering the terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// Shown is how many mistakes of one file a [List] keeps.
const Shown = 20

// List is the mistakes of one run. The zero value is empty.
type List struct {
	Mistakes []*Mistake
	// More tells that a file had over [Shown] mistakes.
	More bool
}

// Add records a mistake, unless it is there already.
func (l *List) Add(m *Mistake) {
	l.Mistakes = append(l.Mistakes, m)
	if len(l.Mistakes)%1024 == 0 {
		l.trim()
	}
}

// trim sorts the list and keeps the first few mistakes of each file.
func (l *List) trim() {
	name := func(m *Mistake) string { return Place{File: m.Place.File}.String() }
	order := func(m, n *Mistake) int {
		byPosition := cmp.Or(m.Place.Line-n.Place.Line, m.Place.Column-n.Place.Column)
		return cmp.Or(cmp.Compare(name(m), name(n)), byPosition, cmp.Compare(m.Message, n.Message))
	}
	slices.SortFunc(l.Mistakes, order)
	l.Mistakes = slices.CompactFunc(l.Mistakes, func(m, n *Mistake) bool { return order(m, n) == 0 })
	counts := map[string]int{}
	l.Mistakes = slices.DeleteFunc(l.Mistakes, func(m *Mistake) bool {
		counts[name(m)]++
		l.More = l.More || counts[name(m)] > Shown
		return counts[name(m)] > Shown
	})
}

// Err returns the list, in file order, or nil if it is empty.
func (l *List) Err() error {
	if len(l.Mistakes) == 0 {
		return nil
	}
	l.trim()
	return l
}

// Error gives every mistake in turn.
func (l *List) Error() string {
	var lines []string
	for _, m := range l.Mistakes {
		lines = append(lines, m.Error())
	}
	if l.More {
		lines = append(lines, fmt.Sprintf("only the first %d mistakes of a file are shown", Shown))
	}
	return strings.Join(lines, "\n")
}

// Unwrap lets errors.As find the first mistake.
func (l *List) Unwrap() (errs []error) {
	for _, m := range l.Mistakes {
		errs = append(errs, m)
	}
	return errs
}

// Unknown returns the message for a word that is not one of the valid ones.
// what names the kind of word, such as "terrain".
func Unknown(what, word string, valid []string) string {
	const listed = 30 // more than this is no help in one line
	message := fmt.Sprintf("unknown %s %.60q", what, word)
	if near, ok := Nearest(word, valid); ok {
		return fmt.Sprintf("%s; did you mean %q?", message, near)
	}
	if len(valid) > listed {
		valid = append(valid[:listed:listed], "…")
	}
	return message + "; use one of " + strings.Join(valid, ", ")
}

// Nearest returns the valid word that word could be a typo of, if there is one.
func Nearest(word string, valid []string) (nearest string, ok bool) {
	typed := []rune(strings.ToLower(word))
	least := min((len(typed)+1)/3, 3) + 1 // about one typo in three letters
	for _, candidate := range valid {
		meant := []rune(strings.ToLower(candidate))
		if max(len(meant)-len(typed), len(typed)-len(meant)) >= least {
			continue
		}
		if n := edits(typed, meant); n < least {
			nearest, least, ok = candidate, n, true
		}
	}
	return nearest, ok
}

// edits counts the insertions, deletions, changes and swaps that turn s into t.
func edits(s, t []rune) int {
	older, old, row := make([]int, len(t)+1), make([]int, len(t)+1), make([]int, len(t)+1)
	for j := range row {
		row[j] = j
	}
	for i := range s {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range t {
			row[j+1] = min(row[j], old[j+1], old[j]) + 1
			if s[i] == t[j] {
				row[j+1] = old[j]
			} else if i > 0 && j > 0 && s[i] == t[j-1] && s[i-1] == t[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(t)]
}
