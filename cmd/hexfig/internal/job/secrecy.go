package job

import (
	"reflect"
	"slices"

	"hexfig/model/hexmap"
	"hexfig/model/source"
)

// figureFor returns the figure for a file that -o names. It shows no more than the source's
// own settings do, and no more than the entry of outputs that the file is named like.
func (t *task) figureFor(path string, s *source.Source) (source.Figure, error) {
	entries, best := namesakes(path, t.in, s.Outputs)
	if len(entries) == 0 {
		return s.Figure, nil
	}
	entry, err := strictest(path, entries)
	if err != nil {
		return source.Figure{}, err
	}
	limited, ownShowsMore := limit(s.Figure, entry.Figure)
	switch {
	case !ownShowsMore && best != sameFile:
		return s.Figure, nil
	case !showsMore(entry.Figure, s.Figure):
		return entry.Figure, nil
	case ownShowsMore:
		t.warn(entry.Place.Errorf("-o %s gets only what both this entry and the source's own settings show; "+
			"to draw the entry, leave out -o", path))
		return limited, nil
	}
	t.warn(entry.Place.Errorf("-o %s gets the source's own settings, which show less than this entry's; "+
		"to draw the entry, leave out -o", path))
	return s.Figure, nil
}

// keepSecrets checks --view gm on a source that has both views. The flag wins in a file that -o names,
// and with a warning in another folder, but never replaces the players' images beside the source.
func (t *task) keepSecrets(s *source.Source) error {
	if _, given := t.batch.Options.Settings["view"]; !given || !isGameMasters(s.Figure) || len(s.Outputs) == 0 {
		return nil
	}
	written, err := t.readWithout("view")
	if err != nil {
		return err
	}
	hasBothViews := isGameMasters(written.Figure)
	forPlayers := map[string]source.Output{} // by file
	for _, entry := range written.Outputs {
		if isGameMasters(entry.Figure) {
			hasBothViews = true
		} else {
			forPlayers[entry.File] = entry
		}
	}
	for _, target := range t.targets {
		entry, ok := forPlayers[target.File]
		switch {
		case !ok || !hasBothViews:
		case isBesideSource(target.path, t.in, entry):
			return target.Place.Errorf("--view gm would put secrets in %s, which is for the players; "+
				"choose another place with -o", target.path)
		default:
			const message = "--view gm puts secrets in %s, though this entry is for the players"
			t.warn(target.Place.Errorf(message, target.path))
		}
	}
	return nil
}

func isGameMasters(f source.Figure) bool { return f.Map != nil && f.Map.View == hexmap.GameMaster }

func showsSecrets(f source.Figure) bool {
	hasSecrets := func(s hexmap.Step) bool { return !reflect.ValueOf(s.Secrets).IsZero() }
	return isGameMasters(f) && (len(f.Map.Secrets) > 0 || slices.ContainsFunc(f.Map.Steps, hasSecrets))
}
