package render

import (
	"bytes"
	"cmp"
	"io"
	"iter"
	"time"

	"hexfig/internal/parallel"
	"hexfig/model/mistake"
	"hexfig/model/page"
	"hexfig/render/internal/gif"
	"hexfig/render/internal/html"
	"hexfig/render/internal/pdf"
	"hexfig/render/internal/png"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/svg"
)

// figure is a map or a puzzle. Each of its documents is checked for the limits of some format.
type figure interface {
	PlaceOf(keys ...string) mistake.Place
	isStill() bool
	isStoryboard() bool
	// slides has a page for each step or position, and animation one for each frame.
	slides(Format) (*scene.Document, error)
	animation(Format) (*scene.Document, error)
	storyboard(Format) (*scene.Document, error)
	// filesFor returns how many files of a sequence show a frame that lasts some time.
	filesFor(time.Duration) int
}

func usualFormat(f figure) Format {
	if f.isStill() || f.isStoryboard() {
		return PNG
	}
	return GIF
}

// isAnimated reports whether a figure moves in some format.
func isAnimated(f figure, format Format) bool {
	return format == GIF || format == APNG || (format == SVG || format == HTML) && !f.isStill() && !f.isStoryboard()
}

// pagesOf returns the document that shows a figure in some format.
func pagesOf(f figure, format Format) (*scene.Document, error) {
	switch {
	case isAnimated(f, format):
		return f.animation(format)
	case !f.isStill() && (f.isStoryboard() || format == PNG):
		return f.storyboard(format)
	}
	return f.slides(format)
}

func write(w io.Writer, f figure, format Format, options *Options) error {
	d, err := pagesOf(f, format)
	switch {
	case err != nil:
		return err
	case format == PNG:
		return png.Encode(w, d.First(), options.progress)
	case format == PDF:
		return pdf.Encode(w, d, options.progress)
	case format == GIF:
		return gif.Encode(w, d, options.progress)
	case format == APNG:
		return png.EncodeAnimation(w, d, options.progress)
	case format == HTML:
		return html.Encode(w, d, options.progress)
	case isAnimated(f, format):
		return svg.EncodeAnimation(w, d, options.progress)
	}
	return writeSVG(w, f, d.First(), options)
}

func shortestFrame(format Format) time.Duration {
	return map[Format]time.Duration{GIF: gif.ShortestFrame, APNG: png.ShortestFrame}[format]
}

func storyboardHasNoFrames(p *page.Page) error {
	return p.PlaceOf("storyboard").Errorf("a storyboard is one sheet, with no frames; " +
		"write it as one png, svg or pdf, or leave out storyboard")
}

// These stand for frames that are files of their own, whose limits are not those of one PNG or SVG.
const pngSequence, svgSequence Format = "png frames", "svg frames"

// frames returns the number of files in a figure's sequence, and each in turn.
func frames(f figure, format Format) (count int, files iter.Seq[[]byte], err error) {
	limits, encode := pngSequence, png.EncodeFrames
	if format == SVG {
		limits, encode = svgSequence, svgFrames
	} else if format != PNG {
		return 0, nil, f.PlaceOf().Errorf("frames can't be written as %s; use png or svg", format)
	}
	d, err := f.animation(limits)
	if err != nil {
		return 0, nil, err
	}
	if d.Files > MaxFrameFiles {
		return 0, nil, f.PlaceOf("pace", "steps").Errorf("this would be %d frames, past the limit of %d; "+
			"lower pace, set frames-per-move to 1, or show part with a range", d.Files, MaxFrameFiles)
	}
	return cmp.Or(d.Files, d.Count), func(yield func([]byte) bool) {
		for file, duration := range encode(d) {
			for range f.filesFor(duration) - 1 {
				if !yield(bytes.Clone(file)) {
					return
				}
			}
			if !yield(file) {
				return
			}
		}
	}, nil
}

func svgFrames(d *scene.Document) iter.Seq2[[]byte, time.Duration] {
	type frame struct {
		file     bytes.Buffer
		duration time.Duration
	}
	kept := func(yield func(*scene.Page) bool) {
		d.Pages(func(page *scene.Page) bool { return yield(page.Kept()) })
	}
	return func(yield func([]byte, time.Duration) bool) {
		parallel.Map(kept, func(page *scene.Page) *frame {
			f := &frame{duration: page.Duration}
			svg.Encode(&f.file, page) // writing to memory can't fail
			return f
		})(func(f *frame) bool { return yield(f.file.Bytes(), f.duration) })
	}
}
