package job

import (
	"errors"
	"path/filepath"
	"slices"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/model/source"
	"hexfig/render"
)

// target is one image, or one sequence of frames, and where it goes.
type target struct {
	// Output has a File and a Place only if the image is an entry of outputs. Its Figure may be dropped to save memory.
	source.Output
	// path is a file, [Standard], or the pattern or folder of a sequence.
	path     string
	format   render.Format
	sequence *frames.Sequence
	// within is the folder that the image may not leave; empty if the user named the file.
	within string
}

// targetsOf returns what to make of the task's source.
func (t *task) targetsOf(s *source.Source) (targets []target, err error) {
	for _, output := range s.Outputs {
		if _, err := formatOf(output.File); err != nil {
			return nil, output.Place.Errorf("%v", err)
		}
	}
	paths := t.batch.To.Paths
	if len(paths) == 0 {
		if t.in.Path == Standard && len(s.Outputs) == 0 {
			return nil, errors.New("standard input has no name for its image; give one with -o")
		}
		return t.inFolder(filepath.Dir(t.in.Path), filepath.Base(t.in.Name), s)
	}
	for i, path := range paths {
		switch {
		case slices.Contains(paths[:i], path):
		case path == Standard:
			format := append(t.batch.To.formats(), usualFormat(s.Figure))[0]
			targets = append(targets, target{Output: source.Output{Figure: s.Figure}, path: path, format: format})
		case NamesFolder(path):
			some, err := t.inFolder(path, t.in.Name, s)
			if err != nil {
				return nil, err
			}
			targets = append(targets, some...)
		default:
			figure, err := t.figureFor(path, s)
			if err != nil {
				return nil, err
			}
			targets = append(targets, newTarget(source.Output{Figure: figure}, path, ""))
		}
	}
	return targets, nil
}

// newTarget takes the format from the path's ending, which has been checked.
func newTarget(output source.Output, path, within string) target {
	format, _ := formatOf(path)
	return target{output, path, format, frames.Pattern(path), within}
}

// inFolder returns a source's images in a folder. name is the source's path there, less its ending.
func (t *task) inFolder(folder, name string, s *source.Source) (targets []target, err error) {
	for _, output := range s.Outputs {
		targets = append(targets, newTarget(output, filepath.Join(folder, filepath.Dir(name), output.File), folder))
	}
	if targets == nil {
		if t.in.fence != nil {
			const example = "outputs: [images/map.png]"
			return nil, errors.New("this fence names no file for its picture; add a line such as " + example)
		}
		format := usualFormat(s.Figure)
		path := filepath.Join(folder, name+"."+string(format))
		targets = []target{{Output: source.Output{Figure: s.Figure}, path: path, format: format, within: folder}}
	}
	if len(t.batch.To.Formats) == 0 {
		return targets, nil
	}
	var converted []target
	for _, format := range t.batch.To.formats() {
		some, err := convert(targets, format)
		if err != nil {
			return nil, err
		}
		converted = append(converted, some...)
	}
	return converted, nil
}

// convert gives another format to the targets that can have it. Of several whose names differ only
// in their endings it takes the one that has the format already, or else the one that hides most.
func convert(targets []target, format render.Format) (converted []target, err error) {
	var names []string
	rivals := map[string][]target{} // by name
	for _, t := range targets {
		if _, ok := t.as(format); ok {
			name := fold(trimEnding(t.path))
			if rivals[name] = append(rivals[name], t); len(rivals[name]) == 1 {
				names = append(names, name)
			}
		}
	}
	for _, name := range names {
		i := slices.IndexFunc(rivals[name], func(t target) bool { return t.format == format })
		if i < 0 {
			var entries []source.Output
			for _, t := range rivals[name] {
				entries = append(entries, t.Output)
			}
			first, _ := rivals[name][0].as(format)
			entry, err := strictest(first.path, entries)
			if err != nil {
				return nil, err
			}
			i = slices.Index(entries, entry)
		}
		t, _ := rivals[name][i].as(format)
		converted = append(converted, t)
	}
	return converted, nil
}

// as returns the target in another format, if it can have that.
func (t target) as(format render.Format) (_ target, ok bool) {
	switch {
	case t.format == format || format == Frames && t.sequence != nil:
	case isAnimated(format) && (t.Map != nil || t.Puzzle.Storyboard):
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
