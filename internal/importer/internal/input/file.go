// Package input reads a foreign map and the files that it names, and keeps the
// list of what was left behind.
package input

import (
	"errors"
	"io"
	"iter"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"hexfig/internal/files"
	"hexfig/model/mistake"
)

// The limits of an import, beside [files.MaxSize] for all its text together.
const (
	MaxDepth = 64
	MaxFiles = 1000
)

// Session is the import of one map.
type Session struct {
	notes
	sandbox files.Sandbox
	opened  map[string]*File // by path
	reads   int
	size    int
}

// NewSession returns a session that reads files under the given folders only.
func NewSession(roots []string) *Session {
	return &Session{notes: notes{byKey: map[string]*note{}}, sandbox: files.Sandbox{Roots: roots}, opened: map[string]*File{}}
}

// Uses returns the files that the map has asked for.
func (s *Session) Uses() []string { return s.sandbox.Used }

// File is a text in UTF-8 whose lines end in \n.
type File struct {
	mistake.File
	Session *Session
	order   int
	// ownRoot is one more folder that this file alone may read from.
	ownRoot string
}

// Open reads the map itself.
func (s *Session) Open(r io.Reader, name string) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, files.MaxSize+1))
	if err != nil {
		return nil, (&File{File: mistake.File{Name: name}}).Errorf("%v", files.Cause(err))
	}
	return s.decode(name, data)
}

var errTooLarge = errors.New("the map and the files that it names are larger than the limit of 32 MiB; split it into several maps")

func (s *Session) decode(name string, data []byte) (*File, error) {
	f := &File{File: mistake.File{Name: name}, Session: s, order: len(s.opened)}
	if isPicture(data) {
		return nil, f.PictureError()
	}
	if s.size += len(data); s.size > files.MaxSize {
		return nil, f.Errorf("%v", errTooLarge)
	}
	f.Text = files.Text(data)
	if strings.Contains(f.Text, "\x00") {
		return nil, f.Errorf("this is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
	}
	for i, r := range f.Text {
		if r == utf8.RuneError && !strings.HasPrefix(f.Text[i:], string(r)) {
			return nil, f.At(i).Errorf("this is not UTF-8, and may be Latin-1 or Windows-1252; save the file as UTF-8")
		}
	}
	s.opened[filepath.Clean(name)] = f
	return f, nil
}

// Errorf returns a mistake about the whole file.
func (f *File) Errorf(format string, args ...any) error {
	return mistake.Place{File: &f.File}.Errorf(format, args...)
}

// At returns the spot at a byte offset.
func (f *File) At(offset int) Spot { return Spot{f, offset} }

// Lines yields each line that is not blank, without the space around it.
func (f *File) Lines() iter.Seq2[Spot, string] {
	return func(yield func(Spot, string) bool) {
		end := 0
		for line := range strings.Lines(f.Text) {
			end += len(line)
			line = strings.TrimLeftFunc(line, unicode.IsSpace)
			if line != "" && !yield(f.At(end-len(line)), strings.TrimSpace(line)) {
				return
			}
		}
	}
}

// Spot is a place in a file. It becomes a line and a column only for a message.
type Spot struct {
	File   *File
	Offset int
}

// Errorf returns a mistake at the spot.
func (s Spot) Errorf(format string, args ...any) *mistake.Mistake {
	return new(Cursor).Place(s).Errorf(format, args...)
}

// Cursor finds lines and columns. Spots that come in order cost one pass over their file.
type Cursor struct {
	at    Spot
	place mistake.Place
}

// Place moves the cursor to a spot.
func (c *Cursor) Place(s Spot) mistake.Place {
	if s.File != c.at.File || s.Offset < c.at.Offset {
		c.at, c.place = s.File.At(0), mistake.Place{File: &s.File.File, Line: 1, Column: 1}
	}
	passed := s.File.Text[c.at.Offset:s.Offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		c.place.Line, c.place.Column = c.place.Line+strings.Count(passed, "\n"), 1
		passed = passed[last+1:]
	}
	c.at, c.place.Column = s, c.place.Column+utf8.RuneCountInString(passed)
	return c.place
}
