package source

import (
	"slices"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/puzzle"
)

// Setting describes a simple setting: one that [Options.Settings] can override.
type Setting struct {
	Name, Doc string
	// Words is the values that it can have, or some of them.
	Words []string
	// Switch tells that it is chiefly true or false. True is what a flag given on its own means.
	Switch bool

	show func() string
}

// Default is empty if there is none, or if it is the theme's.
func (s Setting) Default() string { return s.show() }

// MapSettings lists the simple settings of a map.
func MapSettings() []Setting {
	settings := settingsOf(mapFields(), func() *mapReader { return &mapReader{Map: hexmap.New()} })
	// Rows can be a scalar, but they are content and no setting.
	return slices.DeleteFunc(settings, func(s Setting) bool { return s.Name == "rows" })
}

// PuzzleSettings lists the simple settings of a puzzle.
func PuzzleSettings() []Setting {
	return settingsOf(puzzleFields(), func() *puzzle.Puzzle { return puzzle.New(0) })
}

// settingsOf lists the simple fields. It calls defaults only when a default is asked for, since that loads a theme.
func settingsOf[R any](fields decl.Record[R], defaults func() *R) []Setting {
	settings := make([]Setting, 0, len(fields))
	for i := range fields {
		f := &fields[i]
		if !f.Form.Simple() {
			continue
		}
		s := Setting{Name: f.Name, Doc: f.Doc}
		s.Words, s.Switch = slices.Clone(f.Form.Words), f.Form.Kind == decl.SwitchKind
		for j, form := range f.Form.Parts {
			s.Words, s.Switch = append(s.Words, form.Words...), s.Switch || j == 0 && form.Kind == decl.SwitchKind
		}
		s.show = func() (text string) {
			if f.Show != nil {
				text = f.Show(defaults())
			}
			if f.Form.Kind == decl.WholeKind && f.Form.Min > 0 && text == "0" {
				return "" // it must be given
			}
			return text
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
