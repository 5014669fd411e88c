package job

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/term"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/model/mistake"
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
	case m.format != render.SVG && term.IsTerminal(int(os.Stdout.Fd())):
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

// put has one file ready to be brought up to date, or sees whether it is.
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
	if m.Puzzle == nil {
		return Image{}, m.asked.Errorf("a map has no frames to write to %s", m.path)
	}
	count, files, err := render.Frames(m.Puzzle, m.format)
	if err != nil {
		return Image{}, err
	}
	leftovers, err := m.leftovers(count)
	if err != nil {
		return Image{}, err
	}
	whole, n := Image{Status: Unchanged, File: m.sequence.Path(0, count)}, 0
	for file := range files {
		frame, err := m.put(m.sequence.Path(n, count), safefile.Bytes(frames.Seal(file, n)))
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
	return m.sweep(whole, leftovers)
}

// leftovers returns the files that have frames' names but are not among count frames.
// It refuses if any of those frames may not be written.
func (m maker) leftovers(count int) (leftovers []frames.File, err error) {
	existing, err := m.sequence.Existing()
	if err != nil {
		return nil, fmt.Errorf("can't write %s: %w", m.path, err)
	}
	for _, file := range existing {
		_, err := m.guard.Allow(file.Path, m.within)
		switch needed := file.Number < count && file.Path == m.sequence.Path(file.Number, count); {
		case needed && err != nil:
			return nil, m.asked.Errorf("%v", err)
		case !needed && err == nil:
			leftovers = append(leftovers, file)
		}
	}
	return leftovers, nil
}

// sweep removes the leftovers that are an earlier sequence's frames, which a video would otherwise end with.
func (m maker) sweep(whole Image, leftovers []frames.File) (Image, error) {
	warned := false
	for _, file := range leftovers {
		switch ours := file.IsOurs(); {
		case ours && m.check:
			return Image{Status: Stale, File: file.Path}, nil
		case ours:
			if err := os.Remove(file.Path); err != nil {
				return whole, err
			}
			whole.Status = Written
		case !warned:
			warned = true
			m.options.Warn(&mistake.Mistake{Message: file.Path + " is named like a frame, but hexfig did not write it, so it stays; move it before you make a video"})
		}
	}
	return whole, nil
}
