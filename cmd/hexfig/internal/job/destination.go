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
	for _, format := range render.Formats() {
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

// IsImage tells whether a path is a file with the ending of a format.
func IsImage(path string) bool {
	ending := strings.TrimPrefix(strings.ToLower(filepath.Ext(path)), ".")
	return slices.Contains(render.Formats(), render.Format(ending)) && !isFolder(path)
}

// isAnimated tells whether a format is for animations only.
func isAnimated(format render.Format) bool {
	return format == render.GIF || format == render.APNG || format == Frames
}

func usualFormat(figure source.Figure) render.Format {
	if figure.Puzzle != nil {
		return render.PuzzleFormat(figure.Puzzle)
	}
	return render.PNG
}
