package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexfig/model/mistake"
)

const (
	// maxNotes is how many different notes are listed. Any more are counted.
	maxNotes = 1000
	// maxNames is how many names one note lists.
	maxNames = 30
)

type note struct {
	first   Position
	message string
	count   int
	// names is the different names that [Position.NoteName] was given, in order.
	names []string
}

// Note records that something at the position can't be carried over as it is. Notes
// in the same words are listed once, with a count.
func (p Position) Note(format string, args ...any) { p.NoteMany(1, format, args...) }

// NoteMany is [Position.Note] for something that happens count times, which may be none.
func (p Position) NoteMany(count int, format string, args ...any) {
	if count > 0 {
		message := sprintf(format, args)
		p.record(message, message, count)
	}
}

// NoteName is [Position.Note] for a format with one %q, for a name. Names that
// differ only in a final number, such as height1 and height2, share a note.
func (p Position) NoteName(format, name string) {
	n := p.record(format+strings.TrimRight(name, "0123456789"), sprintf(format, []any{name}), 1)
	if len(n.names) < maxNames && !slices.Contains(n.names, name) {
		if n.names = append(n.names, name); len(n.names) == 2 {
			n.message += sprintf("; likewise %q", []any{name})
		} else if len(n.names) > 2 {
			n.message += sprintf(", %q", []any{name})
		}
	}
}

// record adds to the count of the note with a key. If there is no such note yet, it makes one with the message.
func (p Position) record(key, message string, count int) *note {
	s := p.File.Session
	n := s.notesByKey[key]
	if n == nil && len(s.notes) == maxNotes {
		n = &s.unlisted
	} else if n == nil {
		n = &note{message: message}
		s.notes, s.notesByKey[key] = append(s.notes, n), n
	}
	if n.count == 0 {
		n.first = p
	}
	n.count += count
	return n
}

// Notes returns the session's notes in file order.
func (s *Session) Notes() (list []*mistake.Mistake) {
	slices.SortStableFunc(s.notes, func(m, n *note) int {
		return cmp.Or(m.first.File.order-n.first.File.order, m.first.Offset-n.first.Offset)
	})
	for _, n := range s.notes {
		message := n.message
		if n.count > max(1, len(n.names)) {
			message += fmt.Sprintf(" (%d times)", n.count)
		}
		list = append(list, n.first.Errorf("%s", message))
	}
	if rest := s.unlisted; rest.count > 0 {
		const format = "%d more things are left out, the first of them here; only %d are listed"
		list = append(list, rest.first.Errorf(format, rest.count, maxNotes))
	}
	return list
}

// sprintf cuts long strings short, since they come from the user's file.
func sprintf(format string, args []any) string {
	for i, arg := range args {
		if text, ok := arg.(string); ok && len(text) > 200 {
			args[i] = strings.ToValidUTF8(text[:200], "") + "…"
		}
	}
	return fmt.Sprintf(format, args...)
}
