package render

import (
	"bytes"
	"io"
	"iter"
	"math/big"
	"strconv"
	"time"

	"hexfig/internal/parallel"
	"hexfig/model/page"
	"hexfig/model/puzzle"
	"hexfig/render/internal/gif"
	"hexfig/render/internal/png"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/svg"
	"hexfig/render/internal/tower"
)

// MaxPositions is the most positions on a storyboard, or pages in a puzzle's PDF.
const MaxPositions = 10_000

// PuzzleFormat returns the usual format for a puzzle: GIF, or PNG for a still or a storyboard.
func PuzzleFormat(p *puzzle.Puzzle) Format {
	if p.Range.Still || p.Storyboard {
		return PNG
	}
	return GIF
}

// Puzzle writes a puzzle. GIF, APNG and SVG are animated, PDF has a page for each
// position, and PNG is the storyboard. A still is one picture in any format, and
// so is a storyboard in PNG, SVG or PDF, though on paper a PDF has as many pages as it needs.
func Puzzle(w io.Writer, p *puzzle.Puzzle, format Format, options *Options) error {
	format, err := ParseFormat(string(format))
	if err != nil {
		return p.PlaceOf().Errorf("%v", err)
	}
	switch {
	case format.IsTable():
		return p.PlaceOf().Errorf("a puzzle has no index to write as %s; use gif, apng, svg, pdf or png", format)
	case format == GIF || format == APNG:
		return writeFilm(w, p, format, options)
	case !p.Range.Still && (p.Storyboard || format == PNG):
		return writeStoryboard(w, p, format, options)
	case p.Range.Still || format == PDF:
		return writePositions(w, p, format, options)
	}
	a, err := animate(p, format, MaxFrames)
	if err != nil {
		return err
	}
	return svg.EncodeAnimation(w, a, options.progress)
}

// Frames returns the number of a puzzle's frames, and each in turn as a PNG or SVG file.
func Frames(p *puzzle.Puzzle, format Format) (count int, files iter.Seq[[]byte], err error) {
	if format != PNG && format != SVG {
		return 0, nil, p.PlaceOf().Errorf("frames can't be written as %s; use png or svg", format)
	}
	limits := format
	if format == PNG {
		limits = APNG // the frames are held whole in the same way
	}
	a, err := animate(p, limits, MaxFrameFiles)
	if err != nil {
		return 0, nil, err
	}
	if format == PNG {
		return a.Count, func(yield func([]byte) bool) {
			png.EncodeFrames(a)(func(file []byte, _ time.Duration) bool { return yield(file) })
		}, nil
	}
	kept := func(yield func(*scene.Page) bool) {
		a.Pages(func(page *scene.Page) bool { return yield(page.Kept()) })
	}
	return a.Count, parallel.Map(kept, func(page *scene.Page) []byte {
		var file bytes.Buffer
		svg.Encode(&file, page) // writing to memory can't fail
		return file.Bytes()
	}), nil
}

func writeFilm(w io.Writer, p *puzzle.Puzzle, format Format, options *Options) error {
	a, err := animate(p, format, MaxFrames)
	if err != nil {
		return err
	}
	name, shortest, encode := "a GIF", gif.ShortestFrame, gif.Encode
	if format == APNG {
		name, shortest, encode = "an APNG", png.ShortestFrame, png.EncodeAnimation
	}
	if least := shortest * time.Duration(p.FramesPerMove); p.Pace < least && a.Count > 1 {
		remedy := "write an svg"
		if most := p.Pace / shortest; most > 0 {
			remedy = "lower frames-per-move to " + strconv.Itoa(int(most))
		}
		return p.PlaceOf("pace", "frames-per-move").Errorf("%s's frames last at least %v; raise pace to %v, or %s",
			name, shortest, least, remedy)
	}
	return encode(w, a, options.progress)
}

func writeStoryboard(w io.Writer, p *puzzle.Puzzle, format Format, options *Options) error {
	plan, err := planSlides(p, "positions")
	if err != nil {
		return err
	}
	pages, err := tower.Storyboard(p, plan, format == PDF)
	if err != nil {
		return err
	}
	if err := checkPixels(pages.First().Pixels(), format); err != nil {
		return p.PlaceOf().Errorf("%v; lower size or scale, or choose a range", err)
	}
	return writePages(w, pages, format, options)
}

// writePositions writes a still, or a PDF's pages.
func writePositions(w io.Writer, p *puzzle.Puzzle, format Format, options *Options) error {
	plan, err := planSlides(p, "pages")
	if err != nil {
		return err
	}
	if err := checkFrame(p, format); err != nil {
		return err
	}
	pages, err := tower.Slides(p, plan)
	if err != nil {
		return err
	}
	return writePages(w, pages, format, options)
}

func animate(p *puzzle.Puzzle, format Format, mostFrames int) (*scene.Document, error) {
	if p.Storyboard && !p.Range.Still {
		return nil, p.PlaceOf("storyboard").Errorf("a storyboard is one sheet, with no frames; " +
			"write it as one png, svg or pdf, or leave out storyboard")
	}
	plan, err := planWithin(p, p.FramesPerMove, mostFrames, "frames")
	if err != nil {
		return nil, err
	}
	if err := checkFrame(p, format); err != nil {
		return nil, err
	}
	return tower.Animate(p, plan)
}

// planWithin solves a puzzle, unless it has over most pictures, at so many to a move.
func planWithin(p *puzzle.Puzzle, toAMove, most int, pictures string) (*puzzle.Plan, error) {
	plan, err := p.Plan()
	if err != nil || p.Range.Still {
		return plan, err
	}
	count := new(big.Int).Mul(plan.Count, big.NewInt(int64(toAMove)))
	if count.Add(count, big.NewInt(1)).Cmp(big.NewInt(int64(most))) <= 0 {
		return plan, nil
	}
	remedy := "use fewer discs"
	if toAMove > 1 && plan.Count.Cmp(big.NewInt(int64(most))) < 0 {
		remedy = "lower frames-per-move"
	}
	return nil, p.PlaceOf().Errorf("this would be %v %s, past the limit of %d; "+
		"%s, or show part with a range such as 1-%d",
		count, pictures, most, remedy, min(100, (most-1)/toAMove))
}

// planSlides solves a puzzle, unless it has too many pictures for a PDF or a storyboard.
func planSlides(p *puzzle.Puzzle, pictures string) (*puzzle.Plan, error) {
	plan, err := planWithin(p, 1, MaxPositions, pictures)
	if err != nil {
		return nil, err
	}
	if count := tower.CountSlides(p, plan); count > MaxPositions {
		return nil, p.PlaceOf("pages").Errorf("with each push and pop this would be %d %s, past the limit of %d; "+
			"use fewer discs, leave out pages, or show part with a range such as 1-100", count, pictures, MaxPositions)
	}
	return plan, nil
}

func checkFrame(p *puzzle.Puzzle, format Format) error {
	if err := checkPixels((&scene.Page{Size: tower.PageSize(p), Scale: p.Scale}).Pixels(), format); err != nil {
		if p.Paper != (page.Paper{}) {
			return p.PlaceOf("paper").Errorf("%v; lower paper, dpi or scale", err)
		}
		return p.PlaceOf().Errorf("%v; lower size or scale", err)
	}
	return nil
}
