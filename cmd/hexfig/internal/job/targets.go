package job

import (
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
	// within is the folder that the image may not leave; empty if the user named the file.
	within string
	// asked is the entry of outputs that names it, if any.
	asked mistake.Place
}

// target is a spot and what to put there.
type target struct {
	spot
	source.Figure
	format  render.Format
	entry   string // the file as outputs has it, if the source named it
	warning *mistake.Mistake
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
		t := target{spot: spot{path: path}, Figure: s.Figure}
		switch {
		case slices.Contains(d.Paths[:i], path):
		case path == Standard:
			t.format = append(d.formats(), usualFormat(s.Figure))[0]
			targets = append(targets, t)
		case NamesFolder(path):
			some, err := d.inFolder(path, in.Name, in, s)
			if err != nil {
				return nil, err
			}
			targets = append(targets, some...)
		default:
			if t.Figure, t.warning, err = figureFor(path, in, s); err != nil {
				return nil, err
			}
			t.format, _ = formatOf(path) // check has seen it
			t.sequence = frames.Pattern(path)
			targets = append(targets, t)
		}
	}
	return targets, nil
}

// inFolder returns a source's images in a folder. name is the source's path there, less its ending.
func (d Destination) inFolder(folder, name string, in *Input, s *source.Source) (targets []target, err error) {
	for _, output := range s.Outputs {
		path := filepath.Join(folder, filepath.Dir(name), output.File)
		format, _ := formatOf(path) // targets has seen it
		at := spot{path: path, sequence: frames.Pattern(path), within: folder, asked: output.Place}
		targets = append(targets, target{spot: at, Figure: output.Figure, format: format, entry: output.File})
	}
	if targets == nil {
		if in.fence != nil {
			const example = "outputs: [images/map.png]"
			return nil, errors.New("this fence names no file for its picture; add a line such as " + example)
		}
		format := usualFormat(s.Figure)
		at := spot{path: filepath.Join(folder, name+"."+string(format)), within: folder}
		targets = []target{{spot: at, Figure: s.Figure, format: format}}
	}
	if len(d.Formats) == 0 {
		return targets, nil
	}
	var converted []target
	for _, format := range d.formats() {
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
				entries = append(entries, source.Output{Figure: t.Figure, File: t.entry, Place: t.asked})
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
