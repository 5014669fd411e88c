package input

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hexfig/model/mistake"
)

// MaxNotes is how many different notes are listed. Any more are counted.
const MaxNotes = 1000

type note struct {
	first   Spot
	message string
	count   int
	// names is all that a note by [Spot.NoteName] is about, in order, and isNamed their set.
	names   []string
	isNamed map[string]bool
}

type notes struct {
	listed   []*note
	byKey    map[string]*note
	unlisted note
}

// Note records that something at the spot can't be carried over as it is. Notes
// in the same words are listed once, with a count.
func (s Spot) Note(format string, args ...any) { s.NoteMany(1, format, args...) }

// NoteMany is [Spot.Note] for something that happens count times.
func (s Spot) NoteMany(count int, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	s.record(message, message, count)
}

// NoteName is [Spot.Note] for a format with one %s, for a name. Names that
// differ only in a final number, such as height1 and height2, share a note.
func (s Spot) NoteName(format, name string) {
	n := s.record(format+strings.TrimRight(name, "0123456789"), fmt.Sprintf(format, Quote(name)), 1)
	if n.isNamed == nil {
		n.isNamed = map[string]bool{}
	}
	if !n.isNamed[name] {
		n.isNamed[name], n.names = true, append(n.names, name)
	}
}

// record counts something under the note with a key, which it begins with the message if need be.
func (s Spot) record(key, message string, count int) *note {
	all := &s.File.Session.notes
	n := all.byKey[key]
	if n == nil && len(all.listed) == MaxNotes {
		n = &all.unlisted
	} else if n == nil {
		n = &note{message: message}
		all.listed, all.byKey[key] = append(all.listed, n), n
	}
	if n.count == 0 {
		n.first = s
	}
	n.count += count
	return n
}

func (n *note) String() string {
	const mostNames = 30
	text := n.message
	for i, name := range n.names[:min(len(n.names), mostNames)] {
		if i == 1 {
			text += "; likewise " + Quote(name)
		} else if i > 1 {
			text += ", " + Quote(name)
		}
	}
	if more := len(n.names) - mostNames; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	if n.count > max(1, len(n.names)) {
		text += fmt.Sprintf(" (%d times)", n.count)
	}
	return text
}

// Notes returns the session's notes in file order.
func (s *Session) Notes() (list []*mistake.Mistake) {
	slices.SortStableFunc(s.listed, func(m, n *note) int {
		return cmp.Or(m.first.File.order-n.first.File.order, m.first.Offset-n.first.Offset)
	})
	var cursor Cursor
	for _, n := range s.listed {
		list = append(list, cursor.Place(n.first).Errorf("%v", n))
	}
	if rest := s.unlisted; rest.count > 0 {
		list = append(list, rest.first.Errorf("%d more things are left out, the first of them here; only %d are listed", rest.count, MaxNotes))
	}
	return list
}

// Quote shows a user's text in a message: on one line, and cut short if it is long.
func Quote(text string) string {
	const longest = 200
	count := 0
	for i := range text {
		if count++; count > longest {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
