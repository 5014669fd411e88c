package render

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"time"

	"hexfig/internal/board"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/render/internal/mapkey"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
)

// mapFigure is a map as a figure.
type mapFigure struct {
	*hexmap.Map
	options *Options
}

func (m mapFigure) isStill() bool      { return len(m.Steps) == 0 || m.Range.Still }
func (m mapFigure) isStoryboard() bool { return m.Storyboard }

// slides returns a page for each step of the range, or the pages of a poster.
func (m mapFigure) slides(format Format) (*scene.Document, error) {
	isPoster := format == PDF && m.Poster != nil
	if isPoster && !m.isStill() {
		return nil, m.posterIsOfOneStep()
	}
	t, err := tell(m.Map, m.options, checkSize(m.Map, format))
	switch {
	case err != nil:
		return nil, err
	case isPoster:
		return t.poster()
	}
	return &scene.Document{Pages: t.pages(t.inRange), Count: len(t.Steps) - t.Skipped}, t.checkCount("pages", false)
}

func (m mapFigure) posterIsOfOneStep() error {
	return m.PlaceOf("poster").Errorf("a poster is of one step; choose it with range, or leave out poster")
}

// checkCount refuses a range with too many pictures, if each is to be drawn whole.
func (t *telling) checkCount(pictures string, whole bool) error {
	count, most := len(t.Steps)-t.Skipped, MaxPositions
	if whole {
		most = max(1, min(most, hexmap.MaxStepHexes/len(t.Last().Hexes)))
	}
	if count <= most {
		return nil
	}
	return t.m.PlaceOf("range", "steps").Errorf("this would be %d %s, past the limit of %d for this map; "+
		"show part with a range such as 1-%d", count, pictures, most, min(most, 100))
}

func (m mapFigure) animation(format Format) (*scene.Document, error) {
	switch {
	case len(m.Steps) == 0:
		return nil, m.PlaceOf().Errorf("a map with no steps can't be animated; write one png, svg or pdf, or give it " +
			"steps")
	case m.Storyboard && !m.Range.Still:
		return nil, storyboardHasNoFrames(&m.Page)
	}
	t, err := tell(m.Map, m.options, checkSize(m.Map, format))
	if err != nil {
		return nil, err
	}
	d := &scene.Document{
		Pages: t.frames(t.inRange, m.FramesPerMove), Samples: t.frames(t.samples, sampledFrames), Plays: m.Plays,
	}
	d.FirstStop = strconv.Itoa(t.Skipped + 1)
	for i := range t.inRange {
		if least := shortestFrame(format); t.Steps[i].Pace < least {
			return nil, cmp.Or(m.Places["pace"], t.Steps[i].Place).Errorf(
				"%s's frames last at least %v; raise pace to that, or write an svg", format.withArticle(), least)
		}
		frames, hold := t.timing(i)
		d.Count, d.Files = d.Count+frames, d.Files+frames-1+m.filesFor(hold)
	}
	return d, nil
}

// filesFor repeats a held frame, so that a sequence plays at one frame a tick.
func (m mapFigure) filesFor(duration time.Duration) int {
	if m.FramesPerMove == 1 || m.Range.Still {
		return 1
	}
	return max(1, int(duration.Round(hexmap.Tick)/hexmap.Tick))
}

// timing returns how many frames a step has, by its index, and how long the last is held. The first has no move.
func (t *telling) timing(i int) (frames int, hold time.Duration) {
	step, frames := t.Steps[i], 1
	if i > t.Skipped && !step.IsVisit && t.layouts[step.Board].Moves() {
		frames = max(1, min(t.m.FramesPerMove, int(step.Pace/hexmap.Tick)))
	}
	return frames, step.Pace - time.Duration(frames-1)*hexmap.Tick
}

// frames yields the frames of some steps, by their indexes in rising order, with at most so many to a step.
func (t *telling) frames(steps iter.Seq[int], most int) iter.Seq[*scene.Page] {
	return func(yield func(*scene.Page) bool) {
		for i, still := range t.drawings(steps) {
			frames, hold := t.timing(i)
			for moving := range t.painting(t.Steps[i].Board).Moving(still, min(frames, most)) {
				page := t.page(i, moving)
				if page.Duration = hexmap.Tick; !yield(page) {
					return
				}
			}
			page := t.page(i, still)
			if page.Duration, page.Stop = hold, true; !yield(page) {
				return
			}
		}
	}
}

// sampledFrames is the most frames of a move that a palette is chosen from.
const sampledFrames = 3

// samples yields the first and the last step of each board in the range.
func (t *telling) samples(yield func(int) bool) {
	for i := range t.inRange {
		isInner := t.Skipped < i && i < len(t.Steps)-1 && t.Steps[i-1].Board == t.Steps[i+1].Board
		if !isInner && !yield(i) {
			return
		}
	}
}

func (m mapFigure) storyboard(format Format) (*scene.Document, error) {
	if format == PDF && m.Poster != nil {
		return nil, m.posterIsOfOneStep()
	}
	alone := *m.Map // the paper is for all the cells together
	alone.Paper, alone.Bleed = page.Paper{}, page.Length{}
	if err := m.Page.Check(); err != nil {
		return nil, err
	}
	t, err := layOut(&alone, checkSize(&alone, SVG))
	if err != nil {
		return nil, err
	}
	if err := t.checkCount("pictures", true); err != nil {
		return nil, err
	}
	t.numberIfUncaptioned()
	b := mapkey.NewStoryboard(t.longestSteps(), t.setter)
	t.sheet, t.furniture = b.Cell, b.Furniture
	grid := b.Grid(slices.Repeat([][]scene.Node{{new(scene.Group)}}, len(t.Steps)-t.Skipped))
	_, err = t.storyboardPages(b, grid, m.Map, format)
	if err := cmp.Or(t.setter.Err(), err); err != nil { // the size is known before the long work
		return nil, err
	}
	for i, drawing := range t.drawings(t.inRange) {
		grid.Drawings[i-t.Skipped] = b.Fill(t.step(i), drawing.Kept())
	}
	pages, _ := t.storyboardPages(b, grid, m.Map, format)
	m.options.warn(t.warnings())
	return &scene.Document{Pages: slices.Values(pages), Count: len(pages)}, nil
}

// numberIfUncaptioned gives the steps captions that tell them apart, if none has one.
func (t *telling) numberIfUncaptioned() {
	if !slices.ContainsFunc(t.Steps, func(s board.Step) bool { return s.Caption != "" }) {
		for i := range t.Steps {
			t.Steps[i].Caption = "Step " + strconv.Itoa(i+1)
		}
	}
}

func (t *telling) storyboardPages(b *mapkey.Storyboard, grid sheet.Grid, m *hexmap.Map,
	format Format) (pages []*scene.Page, err error) {
	on := *t.Last()
	if on.Paper, on.Bleed = m.Paper, m.Bleed; m.Paper != (page.Paper{}) {
		on.DPI = m.DPI
	}
	sheets, zoom := b.Pages(grid, &on, format == PDF)
	if m.Width.Inches != 0 && zoom < 0.999 {
		return nil, m.PlaceOf("width").Errorf("the storyboard doesn't fit this paper at this width; use about %s, "+
			"fewer columns or a larger paper, or give width in pixels so that all of it is scaled",
			sheet.AtMost(zoom*m.Width.Exact(m.DPI), m.DPI, true))
	}
	for _, s := range sheets {
		if err := addBleed(s.Sheet, &on); err != nil {
			return nil, err
		}
		pages = append(pages, s.Sheet.Page(&on.Page, s.Cells...))
	}
	if err := checkPixels(pages[0].Pixels(), format); err != nil {
		return nil, m.PlaceOf("storyboard", "steps").Errorf("%v; lower width or scale, or choose a range", err)
	}
	return pages, nil
}
