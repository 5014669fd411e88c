package job

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/model/mistake"
	"hexfig/model/source"
	"hexfig/render"
)

// spot is where one image, or one sequence of frames, goes.
type spot struct {
	// path is a file, [Standard], or the pattern or folder of a sequence.
	path     string
	sequence *frames.Sequence
	// within is the folder that it may not leave; empty if the user named the file.
	within string
	// asked is the entry of outputs that names it, if any.
	asked mistake.Place
}

// target is a spot and what to put there.
type target struct {
	spot
	source.Figure
	format render.Format
	entry  int // of outputs, if the source named the file
}

// targets returns what to make of one source.
func (d Destination) targets(in *Input, s *source.Source) (targets []target, err error) {
	for _, output := range s.Outputs {
		if _, err := formatOf(output.File); err != nil {
			return nil, output.Place.Errorf("%v", err)
		}
	}
	if len(d.Paths) == 0 {
		if in.Path == Standard && len(s.Outputs) == 0 {
			return nil, errors.New("standard input has no name for its image; give one with -o")
		}
		return d.inFolder(filepath.Dir(in.Path), filepath.Base(in.Name), in, s)
	}
	for i, path := range d.Paths {
		switch {
		case slices.Contains(d.Paths[:i], path):
		case path == Standard:
			targets = append(targets, target{spot: spot{path: path}, Figure: s.Figure, format: append(d.formats(), usualFormat(s.Figure))[0]})
		case NamesFolder(path):
			some, err := d.inFolder(path, in.Name, in, s)
			if err != nil {
				return nil, err
			}
			targets = append(targets, some...)
		default:
			format, _ := formatOf(path) // check has seen it
			targets = append(targets, target{spot: spot{path: path, sequence: frames.Pattern(path)}, Figure: figureFor(path, in, s), format: format})
		}
	}
	return targets, nil
}

// inFolder calls a source's images name, or what its outputs say, beside name.
func (d Destination) inFolder(folder, name string, in *Input, s *source.Source) (targets []target, err error) {
	outputs, named := s.Outputs, len(s.Outputs) > 0
	if !named && in.fence != nil {
		return nil, errors.New("this fence names no file for its picture; add a line such as outputs: [images/map.png]")
	} else if !named {
		outputs = []source.Output{{Figure: s.Figure, File: filepath.Base(name) + "." + string(usualFormat(s.Figure))}}
	}
	for i, output := range outputs {
		t := target{spot: spot{path: filepath.Join(folder, filepath.Dir(name), output.File), within: folder, asked: output.Place}, Figure: output.Figure, entry: i}
		if t.format, _ = formatOf(output.File); named {
			t.sequence = frames.Pattern(t.path)
		}
		targets = append(targets, t)
	}
	if len(d.Formats) == 0 {
		return targets, nil
	}
	var converted []target
	for _, format := range d.formats() {
		converted = append(converted, convert(targets, format)...)
	}
	return converted, nil
}

// convert gives those targets that can have it another format. Of several whose names differ
// only in their endings it takes the one that has the format already, or else the one that hides most.
func convert(targets []target, format render.Format) (converted []target) {
	rank := func(t target) exposure {
		if t.format == format {
			return fogged - 1
		}
		return exposureOf(t.Figure)
	}
	taken := map[string]bool{}
	for _, t := range slices.SortedStableFunc(slices.Values(targets), func(a, b target) int { return cmp.Compare(rank(a), rank(b)) }) {
		stem := fold(trimEnding(t.path))
		if t, ok := t.as(format); ok && !taken[stem] {
			converted, taken[stem] = append(converted, t), true
		}
	}
	return converted
}

// as returns the target in another format, if it can have that.
func (t target) as(format render.Format) (_ target, ok bool) {
	switch {
	case t.format == format || format == Frames && t.sequence != nil:
	case moves(format) && (t.Map != nil || t.Puzzle.Storyboard):
		return t, false
	case format == Frames:
		t.path, t.format = trimEnding(t.path), render.PNG
		t.sequence = frames.InFolder(t.path)
	case t.sequence != nil && format != render.PNG && format != render.SVG:
		return t, false
	default:
		if t.path, t.format = trimEnding(t.path)+"."+string(format), format; t.sequence != nil {
			t.sequence = frames.Pattern(t.path)
		}
	}
	return t, true
}
