package job

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"

	"golang.org/x/term"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/internal/imprint"
	"hexfig/render"
)

// maker makes or checks one target.
type maker struct {
	target
	check   bool
	guard   *safefile.Guard
	options *render.Options
	files   *safefile.Group
}

func (m maker) make() (Image, error) {
	switch {
	case m.sequence != nil:
		return m.makeFrames()
	case m.path != Standard:
		image, err := m.put(m.path, m.drawing(m.options))
		if image.Draw != nil {
			image.Draw = m.drawing(nil) // the warnings have been given
		}
		return image, m.files.Finish(err)
	case m.format != render.SVG && !isText(m.format) && term.IsTerminal(int(os.Stdout.Fd())):
		return Image{}, errors.New("standard output is a terminal; redirect it, or name a file with -o")
	}
	return Image{Status: Written, File: Standard}, m.drawing(m.options)(os.Stdout)
}

func (t target) drawing(options *render.Options) func(io.Writer) error {
	return func(w io.Writer) error {
		if t.Map != nil {
			return render.Map(w, t.Map, t.format, options)
		}
		return render.Puzzle(w, t.Puzzle, t.format, options)
	}
}

// put stages one file for replacement or, in a check, compares it.
func (m maker) put(path string, draw func(io.Writer) error) (Image, error) {
	if !m.check {
		changed, err := m.files.Update(path, draw)
		if changed {
			return Image{Status: Written, File: path}, err
		}
		return Image{Status: Unchanged, File: path}, err
	}
	switch same, err := safefile.Holds(path, draw); {
	case errors.Is(err, fs.ErrNotExist):
		return Image{Status: Missing, File: path, Draw: draw}, nil
	case same || err != nil:
		return Image{Status: Unchanged, File: path}, err
	}
	return Image{Status: Stale, File: path, Draw: draw}, nil
}

func (m maker) makeFrames() (Image, error) {
	count, files, err := m.frames()
	if err != nil {
		return Image{}, err
	}
	if err := m.allowFrames(count); err != nil {
		return Image{}, m.Place.Errorf("%v", err)
	}
	whole, n := Image{Status: Unchanged, File: m.sequence.Path(0, count)}, 0
	for file := range files {
		frame, err := m.put(m.sequence.Path(n, count), safefile.Bytes(imprint.Seal(file, n)))
		if frame.Status == Missing && n > 0 {
			frame.Status = Stale // the sequence is there, but not all of it
		}
		if err != nil || frame.OutOfDate() {
			return frame, m.files.Finish(err)
		}
		if n++; frame.Status == Written {
			whole.Status = Written
		}
		m.options.Progress(n, count)
	}
	if err := m.files.Finish(nil); err != nil {
		return Image{}, err
	}
	return m.sweep(whole, count)
}

func (m maker) frames() (count int, files iter.Seq[[]byte], err error) {
	if m.Puzzle != nil {
		return render.Frames(m.Puzzle, m.format)
	} else if len(m.Map.Steps) == 0 {
		return 0, nil, m.Place.Errorf("a map with no steps has no frames to write to %s", m.path)
	}
	return render.MapFrames(m.Map, m.format, m.options)
}

// allowFrames refuses a sequence that would replace any file but an earlier sequence's frames.
func (m maker) allowFrames(count int) error {
	for n := range count {
		file := frames.File{Path: m.sequence.Path(n, count), Number: n}
		if _, err := os.Lstat(file.Path); err != nil {
			continue
		}
		if _, err := m.guard.Allow(file.Path, m.within); err != nil {
			return err
		}
		if !m.check && !file.IsOurs() {
			return fmt.Errorf("%s is not a frame as hexfig wrote it, so it is not overwritten; move it", file.Path)
		}
	}
	return nil
}

// sweep removes the frames that are left over from an earlier sequence, since a video would include them.
func (m maker) sweep(whole Image, count int) (Image, error) {
	existing, err := m.sequence.Existing()
	if err != nil {
		return whole, err
	}
	warned := false
	for _, file := range existing {
		if file.Number < count && file.Path == m.sequence.Path(file.Number, count) {
			continue
		}
		switch _, forbidden := m.guard.Allow(file.Path, m.within); {
		case forbidden != nil:
		case !file.IsOurs():
			if !warned {
				m.options.Warn(m.Place.Errorf("%s is named like a frame, but hexfig did not write it, so it stays; "+
					"move it before you make a video", file.Path))
			}
			warned = true
		case m.check:
			return Image{Status: Stale, File: file.Path}, nil
		default:
			if err := os.Remove(file.Path); err != nil {
				return whole, err
			}
			whole.Status = Written
		}
	}
	return whole, nil
}
