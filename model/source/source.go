// Package source reads maps and puzzles from YAML.
package source

import (
	"io"
	"os"
	"path/filepath"

	"hexfig/internal/files"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/yamlnode"
	"hexfig/model/mistake"
	"hexfig/model/puzzle"
)

// Options changes how a source is read. The zero value, or nil, is the defaults.
type Options struct {
	// Settings overrides simple settings, by key, as the command's flags do.
	// Those for the other kind of figure are ignored.
	Settings map[string]string
	// Roots is more folders that the source may read files from, beside the
	// working directory and its own folder.
	Roots []string
}

// Source is a file that has been read.
type Source struct {
	// Figure is the map or puzzle with its own settings.
	Figure
	// Outputs is the variants of it that the source asks for.
	Outputs []Output
	// Uses is the other files that the source names: includes, themes, icons and fonts.
	Uses []string
}

// Figure is a map or a puzzle. The other is nil.
type Figure struct {
	Map    *hexmap.Map
	Puzzle *puzzle.Puzzle
}

// Output is a figure and the file that it goes to.
type Output struct {
	Figure
	// File is a local path, relative to the output folder.
	File  string
	Place mistake.Place
}

// ReadFile is [Read] for a file.
func ReadFile(path string, options *Options) (*Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return &Source{}, unreadable(path, files.Cause(err))
	}
	defer file.Close()
	return Read(file, path, options)
}

// Read reads a source. name is its path, for messages and for finding the files
// that it names. The error holds every mistake, as a [mistake.List]; the source
// then has nothing but its Uses.
func Read(r io.Reader, name string, options *Options) (*Source, error) {
	data, err := files.ReadAll(r)
	if err != nil {
		return &Source{}, unreadable(name, err)
	}
	session, flags := begin(filepath.Dir(name), options)
	root := session.Parse(name, filepath.Dir(name), data)
	if !meantAsFigure(root, data) {
		explainNoFigure(root)
		return &Source{}, noFigure{session.Mistakes.Err()}
	}
	s := readRoot(session, root, flags)
	if err := session.Mistakes.Err(); err != nil {
		return &Source{Uses: session.Files.Used}, err
	}
	s.Uses = session.Files.Used
	return &s, nil
}

// NewPuzzle returns the puzzle that the options' settings describe, as "hexfig hanoi" does.
func NewPuzzle(options *Options) (*Source, error) {
	session, flags := begin(".", options)
	p := readPuzzle(mistake.Place{}, flags)
	if err := session.Mistakes.Err(); err != nil {
		return &Source{}, err
	}
	return &Source{Figure: Figure{Puzzle: p}, Uses: session.Files.Used}, nil
}

func begin(folder string, options *Options) (*yamlnode.Session, decl.Values) {
	if options == nil {
		options = new(Options)
	}
	session := &yamlnode.Session{Files: files.Sandbox{Roots: append([]string{folder, "."}, options.Roots...)}}
	flags := decl.Values{}
	for name, value := range options.Settings {
		if i := mapFields().Find(name); i >= 0 {
			flags[mapFields()[i].Name] = session.Flag(name, value)
		} else if i := puzzleFields().Find(name); i >= 0 {
			flags[puzzleFields()[i].Name] = session.Flag(name, value)
		} else {
			names := append(mapFields().Names(), puzzleFields().Names()...)
			session.Flag(name, value).Fail("%s", mistake.Unknown("setting", name, names))
		}
	}
	return session, flags
}

func unreadable(name string, err error) error {
	var list mistake.List
	list.Add(mistake.Place{File: &mistake.File{Name: name}}.Errorf("%v", err))
	return &list
}

// kind reads one kind of figure: a map or a puzzle.
type kind struct {
	// read takes further layers of settings, which win over the file's own.
	read func(overrides ...decl.Values) Figure
	// output checks the keys of one entry of outputs.
	output func(decl.Node) decl.Values
}

func readRoot(session *yamlnode.Session, root decl.Node, flags decl.Values) Source {
	if !root.IsMapping() {
		explainNoFigure(root)
		return Source{}
	}
	var k kind
	if root.Get("hanoi").Exists() {
		session.Misplaced = misplacedInPuzzle
		k = puzzleKind(root)
	} else {
		session.Misplaced = misplacedInMap
		k = mapKind(root)
	}
	s := Source{Figure: k.read(flags)}
	s.Outputs = readOutputs(root.Get("outputs"), k, flags)
	return s
}
