// Package source reads maps and puzzles from YAML.
package source

import (
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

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
	// FS, if it is set, is read in place of the disk: by [ReadFile], and for includes, themes, icons and
	// fonts. A source may read any file of it, and no installed font.
	FS fs.FS
}

// Source is a file that has been read.
type Source struct {
	// Figure is the map or puzzle with its own settings.
	Figure
	// Outputs is the variants of it that the source asks for.
	Outputs []Output
	// NoOutputs tells that it asks for no file at all, as a map that is only there to be included may.
	NoOutputs bool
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
	readFile := files.ReadFile
	if options != nil && options.FS != nil {
		readFile = func(path string) ([]byte, error) { return files.ReadFS(options.FS, path) }
	}
	data, err := readFile(path)
	if err != nil {
		return &Source{}, unreadable(path, err)
	}
	return read(data, path, options)
}

// Read reads a source. name is its path, for messages and for finding the files
// that it names. The error holds every mistake, as a [mistake.List]; the source
// then has nothing but its Uses.
func Read(r io.Reader, name string, options *Options) (*Source, error) {
	data, err := files.ReadAll(r)
	if err != nil {
		return &Source{}, unreadable(name, err)
	}
	return read(data, name, options)
}

func read(data []byte, name string, options *Options) (*Source, error) {
	session, flags := begin(filepath.Dir(name), options)
	root := session.Parse(name, filepath.Dir(name), data)
	var s Source
	switch {
	case !meantAsFigure(root, data):
		explainNoFigure(root)
		return &Source{}, noFigure{session.Mistakes.Err()}
	case !root.IsMapping():
		explainNoFigure(root)
	case root.Get("hanoi").Exists():
		session.Misplaced = misplacedInPuzzle
		s = readFigures(root, puzzleKeys, puzzleIn(root), flags)
	default:
		session.Misplaced = misplacedInMap
		s = readFigures(root, mapKeys, mapIn(root), flags)
	}
	return finish(session, s)
}

// NewPuzzle returns the puzzle that the options' settings describe, as "hexfig hanoi" does.
func NewPuzzle(options *Options) (*Source, error) {
	session, flags := begin(".", options)
	return finish(session, Source{Figure: readPuzzle(mistake.Place{}, flags)})
}

func begin(folder string, options *Options) (*yamlnode.Session, decl.Values) {
	if options == nil {
		options = new(Options)
	}
	session := &yamlnode.Session{Files: files.Sandbox{Roots: append([]string{folder, "."}, options.Roots...)}}
	session.Files.FS = options.FS
	flags := decl.Values{}
	for name, value := range options.Settings {
		keys := slices.Concat(mapKeys(), puzzleKeys())
		if i := keys.Find(name); i >= 0 {
			flags[keys[i].Name] = flagNode(session, keys[i].Form, name, value)
		} else {
			session.Flag(name, value).Fail("%s", mistake.Unknown("setting", name, keys.Names()))
		}
	}
	return session, flags
}

// flagNode returns a flag's value. That is one word, except for an area in brackets or braces, which is YAML.
func flagNode(session *yamlnode.Session, form decl.Form, name, value string) decl.Node {
	isArea := slices.ContainsFunc(form.Parts, func(part decl.Form) bool { return part.Name == innerAreaForm.Name })
	if !isArea || strings.IndexAny(strings.TrimSpace(value), "[{") != 0 {
		return session.Flag(name, value)
	}
	n := session.Parse("--"+name, "", []byte(value))
	if !n.Exists() {
		for _, m := range session.Mistakes.Mistakes {
			m.Place.File.IsFlag = true // nothing but flags has been read yet
		}
		return n
	}
	n.Place().File.IsFlag = true
	return n
}

func finish(session *yamlnode.Session, s Source) (*Source, error) {
	err := session.Mistakes.Err()
	if err != nil {
		s = Source{}
	}
	s.Uses = session.Files.Used
	for _, each := range append([]Output{{Figure: s.Figure}}, s.Outputs...) {
		if each.Map != nil {
			each.Map.NoInstalledFonts = session.Files.FS != nil
		} else if each.Puzzle != nil {
			each.Puzzle.NoInstalledFonts = session.Files.FS != nil
		}
	}
	return &s, err
}

func unreadable(name string, err error) error {
	var list mistake.List
	list.Add(mistake.Place{File: &mistake.File{Name: name}}.Errorf("%v", err))
	return &list
}

// figureReader reads a map or a puzzle, with further layers of settings that win over the file's own.
type figureReader func(overrides ...decl.Values) Figure

// maxOutputs bounds the work that one small file can ask for.
const maxOutputs = 1000

// outputFields is the keys of an entry of outputs, given the settings that it may override.
func outputFields(settings decl.Record) decl.Record {
	file := decl.Do("file", decl.Form{}, nil, "The file to write, relative to the output folder.")
	return slices.Concat(decl.Record{file}, settings)
}

func outputsField(settings decl.Record) decl.Field {
	entry := decl.Either(decl.Form{}, outputFields(settings).Form())
	return decl.Do("outputs", decl.Either(decl.Either(entry, decl.ListOf(entry)), decl.None), nil,
		"The files to make, or none. Each may override any setting.")
}

// readFigures reads a source's figure, and then each of its outputs. settings is the keys that those may have.
func readFigures(root decl.Node, settings func() decl.Record, read figureReader, flags decl.Values) Source {
	s, n := Source{Figure: read(flags)}, root.Get("outputs")
	if s.NoOutputs = n.Is("none") || n.IsList() && n.Len() == 0; s.NoOutputs {
		return s
	}
	if n.IsList() && n.Len() > 1 {
		// The source is read again for each output.
		if most := min(n.Rereadable(), maxOutputs); n.Len() > most {
			n.Item(most).Fail("this is past the limit of %d outputs for a source of this size; "+
				"split them among sources that include the map", most)
			return s
		}
	}
	for entry := range n.Items() {
		values := decl.Values{"file": entry}
		if !entry.IsScalar() {
			values = outputFields(settings()).Values(entry)
		}
		file := values["file"]
		if !file.Exists() {
			if entry.IsMapping() && len(values) == entry.Len() {
				entry.Fail("this output has no file; write it like {file: map.png}")
			}
			continue
		}
		name, ok := file.Scalar("a file name")
		if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); ok && !filepath.IsLocal(name) {
			file.Fail("%s is outside the output folder; choose that folder with -o", name)
		}
		s.Outputs = append(s.Outputs, Output{read(values, flags), filepath.Clean(name), file.Place()})
	}
	return s
}
