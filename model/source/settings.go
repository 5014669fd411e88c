package source

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
	"hexfig/model/mistake"
	"hexfig/model/page"
	"hexfig/model/puzzle"
	"hexfig/model/theme"
)

// Setting describes a simple setting: one that [Options.Settings] can override.
type Setting struct {
	Name, Doc string
	// Words is the values that it can have, or some of them.
	Words []string
	// Switch tells that it is chiefly true or false. True is what a flag given on its own means.
	Switch bool

	defaults func() decl.Record // the fields of a new figure
}

// Default is empty if there is none, or if it is the theme's.
func (s Setting) Default() string {
	fields := s.defaults()
	if show := fields[fields.Find(s.Name)].Default; show != nil {
		return show()
	}
	return ""
}

// MapSettings lists the simple settings of a map.
func MapSettings() []Setting {
	return settingsOf(mapKeys(), func() decl.Record { return mapFields(hexmap.New()) })
}

// PuzzleSettings lists the simple settings of a puzzle.
func PuzzleSettings() []Setting {
	return settingsOf(puzzleKeys(), func() decl.Record { return puzzleFields(puzzle.New(0)) })
}

// settingsOf lists the simple keys. It calls defaults only when a default is asked for, since that loads a theme.
func settingsOf(keys decl.Record, defaults func() decl.Record) []Setting {
	settings := make([]Setting, 0, len(keys))
	defaults = sync.OnceValue(defaults)
	for _, key := range keys {
		// Rows can be a scalar, but they are content and no setting.
		if !key.Form.Simple() || key.Name == "rows" {
			continue
		}
		s := Setting{key.Name, key.Doc, slices.Clone(key.Form.Words), key.Form.Kind == decl.SwitchKind, defaults}
		for i, part := range key.Form.Parts {
			s.Words, s.Switch = append(s.Words, part.Words...), s.Switch || i == 0 && part.Kind == decl.SwitchKind
		}
		settings = append(settings, s)
	}
	return settings
}

// defaults finds the default of a key among the simple settings.
type defaults []Setting

func allDefaults() defaults { return slices.Concat(MapSettings(), PuzzleSettings()) }

// of returns the default of a key, if it has one. Keys that share a name are told apart by their Doc.
func (d defaults) of(key decl.Key) string {
	for _, s := range d {
		if s.Name == key.Name && s.Doc == key.Doc {
			return s.Default()
		}
	}
	return ""
}

// pageFields is the settings that maps and puzzles share.
func pageFields(p *page.Page) decl.Record {
	return decl.Record{
		decl.Set("title", &p.Title, decl.Text, "A heading. It is also the image's accessible name."),
		decl.Set("subtitle", &p.Subtitle, decl.Text, "A line under the title."),
		decl.Set("footer", &p.Footer, decl.Text, "Small print at the foot, for a source or a credit."),
		decl.Set("description", &p.Description, decl.Text, "The image's accessible description. It is not drawn."),
		themefile.Choice(p.Theme),
		decl.Set("paper", &p.Paper, decl.OrNone(paperValue),
			"The image's exact size: a name such as A4 or letter landscape, 180x120mm, or pixels such as 1920x1080."),
		decl.Set("scale", &p.Scale, decl.Number(page.MinScale, page.MaxScale),
			"Pixels are multiplied by this, at the same printed size."),
		decl.Set("dpi", &p.DPI, decl.Number(page.MinDPI, page.MaxDPI), "Pixels to a printed inch, at scale 1."),
		decl.Set("truecolor", &p.TrueColor, decl.Switch, "Keep every colour in a PNG, in place of a palette."),
		decl.Set("fonts", &p.Fonts, decl.List(fontValue),
			"Font files or installed families to try before the built-in fonts."),
		themefile.Background(p.Theme),
	}
}

// blankPage is for fields that are only looked up or described, so that no theme is loaded for them.
func blankPage() page.Page { return page.Page{Theme: new(theme.Theme)} }

var fontEndings = []string{".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}

// fontValue is a file, if it looks like one or there is one of its name, and otherwise a family.
var fontValue = decl.Value[page.Font]{Read: func(n decl.Node) (page.Font, bool) {
	name := n.Word()
	isPath := strings.ContainsAny(name, `/\`) || slices.Contains(fontEndings, strings.ToLower(filepath.Ext(name)))
	if name != "" && !isPath && !n.NamesFile() {
		return page.Font{Family: name, Place: n.Place()}, true
	}
	_, data, ok := n.ReadFile()
	return page.Font{Data: data, Place: n.Place()}, ok
}}

// placesOf notes where each setting was last written.
func placesOf(source mistake.Place, layers []decl.Values) map[string]mistake.Place {
	places := map[string]mistake.Place{"": {File: source.File}}
	for _, layer := range layers {
		for name, n := range layer {
			places[name] = n.Place()
		}
	}
	return places
}
