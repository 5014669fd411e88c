// Package yamlnode reads YAML into nodes that know their place and report their
// own mistakes. Every scalar stays the text that was typed.
//
// A scanner goes over the text first and edits what people type but YAML would
// misread; then yaml.v3 parses it, but for entries that repeat others; then the tree is
// measured, and its edits are undone.
package yamlnode

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"hexfig/internal/files"
	"hexfig/internal/iconfile"
	"hexfig/model/mistake"
)

// Session is the reading of one source and the files that it names.
type Session struct {
	Mistakes mistake.List
	Files    files.Sandbox
	// Misplaced, if it is set, says where a key belongs that is unknown where it stands, or returns "".
	Misplaced func(key string) string

	size     size            // of all that has been read, each time that it was named
	failures int             // mistakes so far, with those that are repeated or not shown
	loaded   map[string]Node // by path
	library  iconfile.Library
}

type document struct {
	session *Session
	file    *mistake.File
	folder  string // what relative paths start from
	root    Node
	size    size
	parsed  string                 // the text with the scanner's edits
	edited  bool                   // there were any
	repeats map[*yaml.Node][]entry // of each block that has any
	anchors map[*yaml.Node]extent
	lines   []string // split when they are first needed
}

// Parse reads a document whose relative paths start from folder. On failure it
// records why, and returns the zero Node.
func (s *Session) Parse(name, folder string, data []byte) Node {
	file := &mistake.File{Name: name, Text: files.Text(data)}
	d := &document{session: s, file: file, folder: folder, anchors: map[*yaml.Node]extent{}}
	root, m := d.parse(len(data))
	if m != nil {
		s.fail(m)
		return Node{}
	}
	e, ok := d.settle(root, 0)
	if !ok {
		return Node{}
	}
	d.root, d.size = d.node(root), size{e.values, max(e.bytes, len(data))}
	if !s.charge(d.size) {
		d.root.Fail(tooLarge)
		return Node{}
	}
	return d.root
}

func (d *document) parse(bytes int) (*yaml.Node, *mistake.Mistake) {
	text, whole := d.file.Text, mistake.Place{File: d.file}
	if i := files.IndexInvalid(text); i >= 0 {
		return nil, d.placeAt(i).Errorf("this is not UTF-8 text, but perhaps Latin-1 or Windows-1252; " +
			"save the file as UTF-8")
	}
	if !d.session.size.plus(size{bytes: bytes}).fits() {
		return nil, whole.Errorf(tooLarge)
	}
	room := maxValues - d.session.size.values
	scanned := scan(text, room)
	if scanned.tooDeep() {
		return nil, d.placeAt(scanned.open[maxDepth]).Errorf(tooDeep)
	}
	if scanned.values > room {
		return nil, whole.Errorf("the source has more than the limit of %d keys, values and comments; "+
			"write large maps with rows or areas", maxValues)
	}
	edited := hideBreaks(scanned.result())
	d.parsed, d.edited = edited, edited != text
	if root, repeats := decodeQuickly(edited); root != nil {
		d.repeats = repeats
		return root, nil
	}
	switch documents, read, err := decode(edited); {
	case err != nil:
		return nil, d.explain(err, edited[:read], scanned.suspect)
	case len(documents) == 0:
		return nil, whole.Errorf("the file is empty, or has only comments")
	case len(documents) > 1:
		second := mistake.Place{File: d.file, Line: documents[1].Line, Column: 1}
		return nil, second.Errorf("a second document begins here, but a file holds one figure; " +
			"remove the ---, or split the file")
	default:
		return documents[0].Content[0], nil
	}
}

func (d *document) placeAt(offset int) mistake.Place {
	before := d.file.Text[:offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return mistake.Place{File: d.file, Line: strings.Count(before, "\n") + 1, Column: column + 1}
}

// line returns a line by its number, or "".
func (d *document) line(number int) string {
	if d.lines == nil {
		d.lines = strings.Split(d.file.Text, "\n")
	}
	if number < 1 || number > len(d.lines) {
		return ""
	}
	return d.lines[number-1]
}

func (s *Session) fail(m *mistake.Mistake) {
	s.failures++
	s.Mistakes.Add(m)
}

// Flag returns the value of a command-line flag as a node.
func (s *Session) Flag(name, value string) Node {
	doc := &document{session: s, file: &mistake.File{Name: "--" + name, IsFlag: true}}
	return doc.node(&yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value})
}

// Path takes the node's text as a path, relative to the file that it is in.
func (n Node) Path() (string, bool) {
	if _, ok := n.Scalar("a file name"); !ok {
		return "", false
	}
	path := strings.TrimSpace(n.uncurled())
	if !n.doc.file.IsFlag {
		path = strings.ReplaceAll(path, `\`, "/") // a source means the same on every system
	}
	if path = filepath.FromSlash(path); !filepath.IsAbs(path) {
		path = filepath.Join(n.doc.folder, path)
	}
	return path, true
}

// NamesFile reports whether there is a file of the node's name that may be read.
func (n Node) NamesFile() bool {
	path, ok := n.Path()
	return ok && n.doc.session.Files.Has(path)
}

// ReadFile returns the file that the node names. The data may be shared, and must not be changed.
func (n Node) ReadFile() (path string, data []byte, ok bool) {
	if path, ok = n.Path(); !ok {
		return "", nil, false
	}
	sandbox := &n.doc.session.Files
	if n.doc.file.IsFlag {
		// Whoever runs the command may name any file, and that file its neighbours.
		sandbox.Allow(filepath.Dir(path))
	}
	data, err := sandbox.Read(path)
	if composed := norm.NFC.String(path); errors.Is(err, fs.ErrNotExist) && composed != path {
		path = composed
		data, err = sandbox.Read(path)
	}
	if err != nil {
		return "", nil, n.Fail("can't read %.300s: %v", path, err)
	}
	return path, data, true
}

// Load returns the YAML file that the node names, or the zero Node.
func (n Node) Load() Node {
	s := n.doc.session
	path, data, ok := n.ReadFile()
	if !ok {
		return Node{}
	}
	root, again := s.loaded[path]
	if !again {
		if s.loaded == nil {
			s.loaded = map[string]Node{}
		}
		root = s.Parse(path, filepath.Dir(path), data)
		s.loaded[path] = root
	} else if root.Exists() && !s.charge(root.doc.size) {
		n.Fail(tooLarge)
		return Node{}
	}
	return root
}
