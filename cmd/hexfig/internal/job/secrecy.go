package job

import (
	"path/filepath"
	"slices"

	"hexfig/model/hexmap"
	"hexfig/model/source"
)

// exposure is how much a figure gives away.
type exposure int

const (
	fogged exposure = iota
	public
	secret
)

func exposureOf(figure source.Figure) exposure {
	switch {
	case figure.Map != nil && figure.Map.View == hexmap.GameMaster:
		return secret
	case figure.Map != nil && figure.Map.Revealed != nil:
		return fogged
	}
	return public
}

// figureFor picks the figure for a file that -o names. It is the source's own, unless the file is
// one of its outputs, or is named like one that hides more. No name gives away more than the source's own.
func figureFor(path string, in *Input, s *source.Source) source.Figure {
	figure := s.Figure
	for _, output := range s.Outputs {
		if isOutput(path, in, output) && exposureOf(output.Figure) <= exposureOf(s.Figure) {
			return output.Figure
		}
		if exposureOf(output.Figure) < exposureOf(figure) && fold(trimEnding(filepath.Base(path))) == fold(trimEnding(filepath.Base(output.File))) {
			figure = output.Figure
		}
	}
	return figure
}

// isOutput tells whether a path is where an output goes when there is no -o.
func isOutput(path string, in *Input, output source.Output) bool {
	named, _ := filepath.Abs(path)
	usual, _ := filepath.Abs(filepath.Join(filepath.Dir(in.Path), output.File))
	return fold(named) == fold(usual)
}

// noteHidden warns of a file that -o names and that gets less than its entry of outputs would show.
func (t *task) noteHidden(s *source.Source) {
	for _, path := range t.batch.To.Paths {
		for _, output := range s.Outputs {
			if exposureOf(output.Figure) > exposureOf(s.Figure) && isOutput(path, t.in, output) {
				t.warn(output.Place.Errorf("-o %s gets the source's own settings, which show less than this entry's; to draw the entry, leave out -o", path))
			}
		}
	}
}

// keepSecrets looks at --view gm on a source that has both views. The flag wins in a file that -o
// names, and with a warning in another folder, but never replaces the players' images beside the source.
func (t *task) keepSecrets(s *source.Source) error {
	if _, given := t.batch.Options.Settings["view"]; !given || exposureOf(s.Figure) != secret || len(s.Outputs) == 0 {
		return nil
	}
	written, err := t.readWithout("view")
	isSecret := func(o source.Output) bool { return exposureOf(o.Figure) == secret }
	if err != nil || len(written.Outputs) != len(s.Outputs) || exposureOf(written.Figure) != secret && !slices.ContainsFunc(written.Outputs, isSecret) {
		return err
	}
	for _, target := range t.targets {
		if target.within == "" || isSecret(written.Outputs[target.entry]) {
			continue
		}
		if output := s.Outputs[target.entry]; isOutput(trimEnding(target.path)+filepath.Ext(output.File), t.in, output) {
			return target.asked.Errorf("--view gm would put secrets in %s, which is for the players; choose another place with -o", target.path)
		}
		t.warn(target.asked.Errorf("--view gm puts secrets in %s, though this entry is for the players", target.path))
	}
	return nil
}
