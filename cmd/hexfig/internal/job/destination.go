package job

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/model/mistake"
	"hexfig/model/source"
	"hexfig/render"
)

// Frames is the format that stands for a folder of numbered PNG files.
const Frames = "frames"

// Formats lists what --format takes.
func Formats() (names []string) {
	for _, format := range render.AllFormats() {
		names = append(names, string(format))
	}
	return append(names, Frames)
}

// Destination is where images go: the -o and --format flags.
type Destination struct {
	Paths   []string
	Formats []string
}

// NamesFolder reports whether the value of -o is a folder: one that exists, or a path that ends in a separator.
func NamesFolder(path string) bool {
	return path != Standard && (path != "" && os.IsPathSeparator(path[len(path)-1]) || isFolder(path))
}

// formats returns those asked for, once each.
func (d Destination) formats() (formats []render.Format) {
	for _, name := range d.Formats {
		if format := render.Format(strings.ToLower(strings.TrimSpace(name))); !slices.Contains(formats, format) {
			formats = append(formats, format)
		}
	}
	return formats
}

// check finds what is wrong with the flags, for the given number of sources.
func (d Destination) check(sources int) error {
	formats := d.formats()
	files := slices.DeleteFunc(slices.Clone(d.Paths), NamesFolder)
	for _, format := range formats {
		if !slices.Contains(Formats(), string(format)) {
			return errors.New("--format: " + mistake.Unknown("format", string(format), Formats()))
		}
	}
	for _, path := range files {
		switch _, err := formatOf(path); {
		case path == "":
			return errors.New("-o is empty; name a file or a folder")
		case path != Standard && err != nil:
			return err
		case path == Standard && (len(formats) > 1 || slices.Contains(formats, Frames)):
			return errors.New("standard output takes one file; give --format one kind of image")
		case sources > 1:
			return fmt.Errorf("-o %s takes one source, but there are %d; name a folder, such as -o out/", path, sources)
		}
	}
	if len(files) == 0 || len(files) < len(d.Paths) || slices.Contains(files, Standard) {
		return nil
	}
	// -o names only files, so each format must be the ending of one of them.
	for _, format := range formats {
		has := func(path string) bool {
			return hasEnding(path, "."+string(format)) || format == Frames && frames.Pattern(path) != nil
		}
		if !slices.ContainsFunc(files, has) {
			return fmt.Errorf("--format %s contradicts -o %s, whose ending gives its format; "+
				"leave out --format, or name a folder", format, files[0])
		}
	}
	return nil
}

func formatOf(path string) (render.Format, error) {
	ending := strings.TrimPrefix(filepath.Ext(path), ".")
	if ending == "" {
		return "", fmt.Errorf("%s has no ending to tell its format; end it with .png, or with / for a folder", path)
	}
	format, err := render.ParseFormat(ending)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return format, nil
}

// IsOutput tells whether a path is a file with the ending of a format.
func IsOutput(path string) bool {
	_, err := formatOf(path)
	return err == nil && !isFolder(path)
}

// isAnimated tells whether a format is for animations only.
func isAnimated(format render.Format) bool {
	return format == render.GIF || format == render.APNG || format == Frames
}

func usualFormat(figure source.Figure) render.Format {
	if figure.Puzzle != nil {
		return render.PuzzleFormat(figure.Puzzle)
	}
	return render.MapFormat(figure.Map)
}

// hasFrames tells whether a figure can be animated.
func hasFrames(figure source.Figure) bool {
	if figure.Puzzle != nil {
		return !figure.Puzzle.Storyboard
	}
	return len(figure.Map.Steps) > 0 && !figure.Map.Storyboard
}

// isText tells whether a format is one that people write by hand too.
func isText(format render.Format) bool { return format.IsTable() || format == render.HTML }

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
	if s.NoOutputs {
		return nil, nil
	}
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
	case format.IsTable() && t.Map == nil, t.format.IsTable() && !format.IsTable():
		return t, false
	case isAnimated(format) && !hasFrames(t.Figure):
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
