package job

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"hexfig/model/mistake"
	"hexfig/model/source"
)

// IsFlag tells whether a mistake is in a flag's value.
func IsFlag(m *mistake.Mistake) bool { return m.Place.File != nil && m.Place.File.IsFlag }

// HasSetting tells whether one of some settings has a name.
func HasSetting(settings []source.Setting, name string) bool {
	return slices.ContainsFunc(settings, func(s source.Setting) bool { return s.Name == name })
}

// checkFlags finds the flags that are wrong for the sources as a whole.
func (b *Batch) checkFlags(tasks []*task) error {
	var wrong mistake.List
	var hasMaps, hasPuzzles, unknown bool
	var declined error
	sources := 0
	for _, t := range tasks {
		for _, m := range t.Errors {
			if IsFlag(m) {
				wrong.Add(m)
			}
		}
		hasMaps, hasPuzzles, declined = hasMaps || t.isMap, hasPuzzles || t.isPuzzle, cmp.Or(declined, t.declined)
		unknown = unknown || len(t.Errors) > 0
		if t.isMap || t.isPuzzle || len(t.Errors) > 0 {
			sources++
		}
	}
	if err := errors.Join(wrong.Err(), b.To.check(sources)); err != nil || unknown || hasMaps == hasPuzzles {
		return err
	}
	// There is only one kind of figure, so every flag must do something for it.
	kind, settings := "map", source.MapSettings
	if hasPuzzles {
		kind, settings = "puzzle", source.PuzzleSettings
	} else if i := slices.IndexFunc(b.To.formats(), isAnimated); i >= 0 {
		return fmt.Errorf("--format %s is for puzzles; a map can be png, svg or pdf", b.To.formats()[i])
	}
	for _, name := range slices.Sorted(maps.Keys(b.Options.Settings)) {
		if !HasSetting(settings(), name) {
			return fmt.Errorf("--%s does nothing for a %s; leave it out", name, kind)
		}
	}
	return declined
}

// read reads the source. A style of numbers, such as --numbers A1, is meant for the
// batch's maps, so a puzzle declines it, as it does the other settings of maps.
func (t *task) read() (*source.Source, error) {
	s, err := t.in.Read(t.batch.Options)
	if _, given := t.batch.Options.Settings["numbers"]; given && err != nil {
		if plain, plainErr := t.readWithout("numbers"); plainErr == nil && plain.Puzzle != nil {
			t.declined = err
			return plain, nil
		}
	}
	return s, err
}

func (t *task) readWithout(setting string) (*source.Source, error) {
	options := *t.batch.Options
	options.Settings = maps.Clone(options.Settings)
	delete(options.Settings, setting)
	return t.in.Read(&options)
}
