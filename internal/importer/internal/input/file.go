// Package input reads a foreign map and the files that it names, as lines of text or as trees of JSON or XML.
// It records what the import leaves behind.
//
// The first mistake ends an import. As in go/parser, that is done by a panic, which [Catch] turns back into an error.
package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hexfig/internal/files"
	"hexfig/model/mistake"
)

// MaxDepth limits the nesting of values and of includes.
const MaxDepth = 64

// Session is the import of one map.
type Session struct {
	notes []*note
	// notesByKey finds the note that a repeat adds to. unlisted counts the notes past the limit.
	notesByKey map[string]*note
	unlisted   note

	sandbox     files.Sandbox
	opened      map[string]*File // by path
	reads, size int
}

// Open reads the map itself, in a new session that may read further files under the roots.
func Open(r io.Reader, name string, roots []string) (*File, error) {
	s := &Session{sandbox: files.Sandbox{Roots: roots}, opened: map[string]*File{}, notesByKey: map[string]*note{}}
	data, err := io.ReadAll(io.LimitReader(r, files.MaxSize+1))
	if err != nil {
		return nil, mistake.Place{File: &mistake.File{Name: name}}.Errorf("%v", files.Cause(err))
	}
	return s.add(name, data, "")
}

// Uses returns the files that the map has asked for.
func (s *Session) Uses() []string { return s.sandbox.Used }

// File is a text in UTF-8 whose lines end in \n.
type File struct {
	mistake.File
	*Session
	order int
	// ownRoot is a further folder, from which only this file may read.
	ownRoot string
	// lastPlace is the place found last, at lastOffset, so that positions in order cost one pass over the text.
	lastPlace  mistake.Place
	lastOffset int
}

var errTooLarge = errors.New(
	"the map and the files that it names are larger than the limit of 32 MiB; split it into several maps")

func (s *Session) add(name string, data []byte, ownRoot string) (*File, error) {
	f := &File{File: mistake.File{Name: name}, Session: s, order: len(s.opened), ownRoot: ownRoot}
	if isPicture(data) {
		return nil, f.errorf(IsAPicture)
	}
	if s.size += len(data); s.size > files.MaxSize {
		return nil, f.errorf("%v", errTooLarge)
	}
	f.Text = files.Text(data)
	if strings.Contains(f.Text, "\x00") {
		return nil, f.errorf("this is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
	}
	if i := files.IndexInvalid(f.Text); i >= 0 {
		return nil, f.At(i).Errorf("this is not UTF-8, and may be Latin-1 or Windows-1252; save the file as UTF-8")
	}
	s.opened[filepath.Clean(name)] = f
	return f, nil
}

// errorf returns a mistake about the whole file.
func (f *File) errorf(format string, args ...any) error {
	return mistake.Place{File: &f.File}.Errorf(format, args...)
}

// Lines yields each line that is not blank, without the space around it.
func (f *File) Lines() iter.Seq2[Position, string] {
	return func(yield func(Position, string) bool) {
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

// Position is a byte of a file. It becomes a line and a column only for a message.
type Position struct {
	File   *File
	Offset int
}

// At returns the position at a byte offset.
func (f *File) At(offset int) Position { return Position{f, offset} }

// Errorf returns a mistake at the position.
func (p Position) Errorf(format string, args ...any) *mistake.Mistake {
	f, place := p.File, &p.File.lastPlace
	if place.File == nil || p.Offset < f.lastOffset {
		f.lastOffset, *place = 0, mistake.Place{File: &f.File, Line: 1, Column: 1}
	}
	passed := f.Text[f.lastOffset:p.Offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		place.Line, place.Column = place.Line+strings.Count(passed, "\n"), 1
		passed = passed[last+1:]
	}
	f.lastOffset, place.Column = p.Offset, place.Column+utf8.RuneCountInString(passed)
	return place.Errorf(format, args...)
}

// Refuse ends the import with a mistake at the position.
func (p Position) Refuse(format string, args ...any) { Stop(p.Errorf("%s", sprintf(format, args))) }

// Refuse ends the import with a mistake about the whole file.
func (f *File) Refuse(format string, args ...any) { Stop(f.errorf(format, args...)) }

type refusal struct{ err error }

// Stop ends the import with an error. It does not return.
func Stop(err error) { panic(refusal{err}) }

// Catch, when it is deferred, stores the error of a [Stop]. Any other panic goes on.
func Catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case refusal:
		*err = r.err
	default:
		panic(r)
	}
}

// IsAPicture is the refusal of a picture.
const IsAPicture = "this is a picture; import the board, HexJSON, Text Mapper or Tiled file that it was drawn from"

// isPicture recognizes the binary picture formats by their signatures.
func isPicture(data []byte) bool {
	head := string(data[:min(len(data), 16)])
	hasAt := func(offset int, signatures ...string) bool {
		rest := head[min(len(head), offset):]
		return slices.ContainsFunc(signatures, func(s string) bool { return strings.HasPrefix(rest, s) })
	}
	return hasAt(0, "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "%PDF-", "%!PS", "gimp xcf") ||
		hasAt(0, "II*\x00", "MM\x00*", "8BPS\x00", "\x00\x00\x01\x00", "\xff\x0a") || // TIFF, Photoshop, ICO, JPEG XL
		hasAt(4, "ftypavi", "ftyphei", "ftypmif1", "JXL \r\n") || hasAt(8, "WEBPVP8") ||
		hasAt(0, "BM") && strings.Contains(head, "\x00") // a text may begin with BM too
}

// IsSVG tells whether the file is an SVG document, and not a Text Mapper map that begins with a drawing.
func (f *File) IsSVG() bool {
	const prolog = `(?s)^(\s|<!--.*?-->|<[?!][^>]*>|\]>)*`
	text := strings.TrimSpace(f.Text)
	return strings.HasSuffix(text, ">") && strings.Contains(text, "<svg") &&
		regexp.MustCompile(prolog+`<svg\b`).MatchString(text)
}

const maxFiles = 1000

var errTooMany = fmt.Errorf("the map names more files than the limit of %d; merge some", maxFiles)

// Path resolves the name of a file that is written at the position, perhaps on Windows.
func (p Position) Path(name string) string {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(filepath.Dir(p.File.Name), path)
}

// ReadFile returns the bytes of a file that is named at the position.
func (p Position) ReadFile(name string) ([]byte, error) {
	return p.File.read(p.Path(name), p.File.ownRoot)
}

// read reads a file under the session's roots, or under one more if that is given.
func (s *Session) read(path, root string) ([]byte, error) {
	if s.reads++; s.reads > maxFiles {
		return nil, errTooMany
	}
	if root != "" {
		defer func(usual []string) { s.sandbox.Roots = usual }(s.sandbox.Roots)
		s.sandbox.Allow(root)
	}
	data, err := s.sandbox.Read(path)
	if errors.Is(err, files.ErrTooLarge) {
		err = errTooLarge
	}
	return data, err
}

// Load returns a text file that is named at the position, and the same one if it is asked again. A file that is missing
// or on the network is noted, and is nil. A file past the limits refuses the import.
//
// A file with one of the trusted endings may lie outside the roots, and may then read from its own folder. The caller
// must show nothing of such a file unless it is of the kind expected.
func (p Position) Load(name string, trustedEndings ...string) (*File, error) {
	path, root := p.Path(name), ""
	if strings.Contains(name, "://") {
		p.Note("%q is left out, as nothing is ever fetched; save it beside the map and name that copy", name)
		return nil, nil
	}
	if f, ok := p.File.opened[path]; ok {
		return f, nil
	}
	if slices.Contains(trustedEndings, strings.ToLower(filepath.Ext(path))) {
		root = filepath.Dir(path)
	}
	data, err := p.File.read(path, root)
	if errors.Is(err, fs.ErrNotExist) {
		p.Note("%q is left out, as there is no such file", name)
		return nil, nil
	}
	var f *File
	if err == nil {
		f, err = p.File.add(path, data, root)
	}
	if m, ok := errors.AsType[*mistake.Mistake](err); ok {
		err = errors.New(m.Message) // without the line, as the file may be any file at all
	}
	if err == errTooMany || err == errTooLarge || p.File.size > files.MaxSize {
		p.Refuse("can't read %q: %v", name, err)
	}
	return f, err
}
