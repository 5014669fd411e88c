// Package importer turns other tools' maps into hexfig YAML.
package importer

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/textmapper"
	"hexfig/internal/importer/internal/tiled"
	"hexfig/model/mistake"
)

// Format is a kind of map file.
type Format string

// The formats.
const (
	Board      Format = "board"
	HexJSON    Format = "hexjson"
	TextMapper Format = "textmapper"
	Tiled      Format = "tiled"
)

// ParseFormat returns the format with the given name, in any letter case.
func ParseFormat(name string) (Format, error) {
	names := []string{string(Board), string(HexJSON), string(TextMapper), string(Tiled)}
	if lower := strings.ToLower(name); slices.Contains(names, lower) {
		return Format(lower), nil
	}
	return "", errors.New(mistake.Unknown("format", name, names))
}

// Options changes how a map is imported. The zero value, or nil, is the defaults.
type Options struct {
	// Format is told from the file's content unless it is set.
	Format Format
	// Label, Value and Region name properties of a HexJSON file's hexes. "id" is
	// each hex's key, and a Label of "none" asks for no labels.
	Label, Value, Region string
	// Level is the level of a Text Mapper map. The default is the first.
	Level *int
	// Art has a Tiled map keep its own tiles. Folder is where the YAML will be, from which it names their files.
	Art    bool
	Folder string
	// Roots is more folders that the map may read files from, beside the working
	// directory and its own folder. A .tsx or .tsj tileset is read wherever it lies.
	Roots []string
}

// Result is an imported map.
type Result struct {
	YAML []byte
	// Notes lists what could not be carried over, in file order. YAML has them as comments.
	Notes []*mistake.Mistake
	// Uses is the other files that the map names: includes, tilesets and their images.
	Uses []string
}

// Read imports a map. name is its path, for messages and for finding the files
// that it names. Nothing is ever fetched from the network.
func Read(r io.Reader, name string, options *Options) (_ *Result, err error) {
	defer input.Catch(&err)
	if options == nil {
		options = new(Options)
	}
	file, err := input.Open(r, name, append([]string{filepath.Dir(name), "."}, options.Roots...))
	if err != nil {
		return nil, err
	}
	format, root := identify(file, options.Format)
	m := draft.New()
	switch {
	case format != HexJSON && options.Label+options.Value+options.Region != "":
		file.Refuse("--label, --value and --region are for HexJSON, which this file is not")
	case format != TextMapper && options.Level != nil:
		file.Refuse("--level is for Text Mapper maps, which this file is not")
	case format != Tiled && options.Art:
		file.Refuse("--art is for Tiled maps, which this file is not")
	case format == Board:
		readBoard(m, file)
	case format == HexJSON:
		readHexJSON(m, root, options)
	case format == TextMapper:
		textmapper.Read(m, file, options.Level)
	case format == Tiled && options.Art:
		tiled.Read(m, root, &tiled.Art{Folder: options.Folder})
	case format == Tiled:
		tiled.Read(m, root, nil)
	default:
		file.Refuse("this is no board, HexJSON, Text Mapper or Tiled map")
	}
	notes := file.Notes()
	return &Result{m.YAML(file, notes), notes, file.Uses()}, nil
}

// identify returns the file's format, which is the given one if there is one, and its tree if it is JSON or XML.
func identify(file *input.File, given Format) (format Format, root *input.Node) {
	switch {
	case strings.TrimSpace(file.Text) == "":
		file.Refuse("the file is empty")
	case given != TextMapper && file.IsSVG():
		file.Refuse(input.IsAPicture)
	case given == HexJSON || given == Tiled || given == "" && isMarkup(file):
		root = file.Tree()
		if root.Get("hexes") != nil || root.Get("layout") != nil {
			format = HexJSON
		} else if root.Get("tilewidth") != nil || root.Get("orientation") != nil {
			format = Tiled
		}
	case strings.EqualFold(filepath.Ext(file.Name), ".hex") || isBoard(file):
		format = Board
	default:
		format = TextMapper
	}
	return cmp.Or(given, format), root
}

// isMarkup tells JSON and XML from the two formats that are lines of text. A
// Text Mapper map may begin with SVG.
func isMarkup(file *input.File) bool {
	text := strings.TrimSpace(file.Text)
	startsWith := func(start string) bool { return strings.HasPrefix(text, start) }
	return slices.ContainsFunc([]string{"{", "<?xml", "<map", "<tileset", "<!"}, startsWith)
}
