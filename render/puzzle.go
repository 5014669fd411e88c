package render

import (
	"cmp"
	"io"
	"iter"
	"math/big"
	"strconv"
	"time"

	"hexfig/model/page"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tower"
)

// MaxPositions is the most positions on a storyboard, or pages in a puzzle's PDF.
const MaxPositions = 10_000

// PuzzleFormat returns the usual format for a puzzle: GIF, or PNG for a still or a storyboard.
func PuzzleFormat(p *puzzle.Puzzle) Format { return usualFormat(puzzleFigure{p}) }

// Puzzle writes a puzzle. GIF, APNG and SVG are animated, HTML steps through it, PDF has a page for each
// position, and PNG is the storyboard. A still is one picture in any format, and so is a storyboard in
// PNG, SVG, HTML or PDF, though on paper a PDF has as many pages as it needs.
func Puzzle(w io.Writer, p *puzzle.Puzzle, format Format, options *Options) error {
	format, err := ParseFormat(string(format))
	if err != nil {
		return p.PlaceOf().Errorf("%v", err)
	} else if format.IsTable() {
		return p.PlaceOf().Errorf("a puzzle has no index to write as %s; use gif, apng, svg, pdf or png", format)
	}
	return write(w, puzzleFigure{p}, format, options)
}

// Frames returns the number of a puzzle's frames, and each in turn as a PNG or SVG file.
func Frames(p *puzzle.Puzzle, format Format) (count int, files iter.Seq[[]byte], err error) {
	return frames(puzzleFigure{p}, format)
}

// puzzleFigure is a puzzle as a figure.
type puzzleFigure struct{ *puzzle.Puzzle }

func (p puzzleFigure) isStill() bool            { return p.Range.Still }
func (p puzzleFigure) isStoryboard() bool       { return p.Storyboard }
func (puzzleFigure) filesFor(time.Duration) int { return 1 }

func (p puzzleFigure) storyboard(format Format) (*scene.Document, error) {
	plan, err := planSlides(p.Puzzle, "positions")
	if err != nil {
		return nil, err
	}
	pages, err := tower.Storyboard(p.Puzzle, plan, format == PDF)
	if err != nil {
		return nil, err
	}
	if err := checkPixels(pages.First().Pixels(), format); err != nil {
		return nil, p.PlaceOf().Errorf("%v; lower size or scale, or choose a range", err)
	}
	return pages, nil
}

func (p puzzleFigure) slides(format Format) (*scene.Document, error) {
	plan, err := planSlides(p.Puzzle, "pages")
	if err := cmp.Or(err, checkFrame(p.Puzzle, format)); err != nil {
		return nil, err
	}
	return tower.Slides(p.Puzzle, plan)
}

func (p puzzleFigure) animation(format Format) (*scene.Document, error) {
	if p.Storyboard && !p.Range.Still {
		return nil, storyboardHasNoFrames(&p.Page)
	}
	most, play := MaxFrames, tower.Animate
	if format == pngSequence || format == svgSequence {
		most = MaxFrameFiles
	} else if format == HTML {
		most, play = MaxStepperFrames, tower.Stepper
	}
	plan, err := planWithin(p.Puzzle, p.FramesPerMove, most, "frames")
	if err := cmp.Or(err, checkFrame(p.Puzzle, format)); err != nil {
		return nil, err
	}
	d, err := play(p.Puzzle, plan)
	if err != nil {
		return nil, err
	}
	if d.FirstStop = plan.Skipped.String(); d.Count > 1 {
		return d, p.checkPace(format)
	}
	return d, nil
}

// checkPace refuses frames that are too brief for a format.
func (p puzzleFigure) checkPace(format Format) error {
	shortest := shortestFrame(format)
	least := shortest * time.Duration(p.FramesPerMove)
	if p.Pace >= least {
		return nil
	}
	remedy := "write an svg"
	if most := p.Pace / shortest; most > 0 {
		remedy = "lower frames-per-move to " + strconv.Itoa(int(most))
	}
	return p.PlaceOf("pace", "frames-per-move").Errorf("%s's frames last at least %v; raise pace to %v, or %s",
		format.withArticle(), shortest, least, remedy)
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
