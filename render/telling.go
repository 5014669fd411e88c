package render

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/render/internal/cache"
	"hexfig/render/internal/mapkey"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/mappaint"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// telling is a map with each of its steps laid out, to be painted when it is needed. A map
// without steps has one. A telling serves one goroutine.
type telling struct {
	*board.Story
	m      *hexmap.Map
	setter *text.Setter
	// layouts has one for each board.
	layouts   []*maplayout.Layout
	furniture *mapkey.Furniture
	// sheet is the one that every step is painted for.
	sheet     *sheet.Sheet
	memory    *mappaint.Memory
	paintings cache.Cache[int, *mappaint.Painting]
}

// sizeCheck is asked about the size of a map's page before the long work, and again after it.
type sizeCheck func(b *board.Board, size shape.Point) error

// tell takes a map through every stage up to its sheet.
func tell(m *hexmap.Map, options *Options, check sizeCheck) (*telling, error) {
	t, err := layOut(m, check)
	if err != nil {
		return nil, err
	}
	last := t.layouts[len(t.layouts)-1]
	t.furniture = mapkey.Furnish(t.longestSteps(), t.setter)
	t.sheet = t.furniture.Sheet
	if err := cmp.Or(t.setter.Err(), fitPaper(t.sheet, last.Plane)); err != nil {
		return nil, err
	}
	options.warn(append(t.warnings(), squeezed(t.sheet, last)...))
	return t, check(last.Board, t.sheet.PageSize())
}

// layOut resolves a map, and lays out each of its boards after the one before.
func layOut(m *hexmap.Map, check sizeCheck) (*telling, error) {
	const paintingsBudget = 64 << 20 // bytes
	prepareFonts(m)
	story, err := board.TellIf(m, func(b *board.Board) error { return check(b, leastSize(maplayout.Place(b))) })
	if err != nil {
		return nil, err
	}
	if err := checkNatural(story.Boards); err != nil {
		return nil, err
	}
	plane := maplayout.Place(story.Last(), story.Boards[:len(story.Boards)-1]...)
	if err := cmp.Or(checkPlane(plane), check(plane.Board, leastSize(plane))); err != nil {
		return nil, err
	}
	t := &telling{Story: story, m: m, setter: text.NewSetter(&plane.Page)}
	if t.paintings.Budget = paintingsBudget; len(story.Boards) > 1 {
		t.memory = mappaint.NewMemory()
	}
	var spare sync.WaitGroup
	defer spare.Wait()
	spare.Go(plane.Prepare)
	t.layouts = maplayout.ArrangeAll(plane, story.Boards, t.setter)
	return t, nil
}

// prepareFonts has another core read those that the settings call for, while this one resolves the map.
func prepareFonts(m *hexmap.Map) {
	if m.Numbers != hexmap.NoNumbers {
		go text.Prepare(text.Sans)
	}
	if (m.Legend || m.Shade != nil) && m.Theme != nil {
		go text.Prepare(text.FamilyOf(m.Theme.Lettering.Serif).Regular)
	}
}

// warnings returns those of the steps in the range, each once.
func (t *telling) warnings() []*mistake.Mistake {
	warnings, seen := slices.Clone(t.Warnings), map[mistake.Mistake]bool{}
	for _, l := range t.layouts[t.Steps[t.Skipped].Board:] {
		for _, w := range l.Omissions {
			if !seen[*w] || len(t.layouts) == 1 {
				seen[*w], warnings = true, append(warnings, w)
			}
		}
	}
	return warnings
}

// step returns what the furniture knows of a step, by its index.
func (t *telling) step(i int) mapkey.Step {
	step := mapkey.Step{Layout: t.layouts[t.Steps[i].Board], Place: t.Steps[i].Place}
	if t.m.Caption {
		step.Caption = t.Steps[i].Caption
	}
	return step
}

// longestSteps returns for each board the step with the longest caption.
func (t *telling) longestSteps() []mapkey.Step {
	steps := make([]mapkey.Step, len(t.layouts))
	for i, s := range t.Steps {
		if step := t.step(i); len(step.Caption) >= len(steps[s.Board].Caption) {
			steps[s.Board] = step
		}
	}
	return steps
}

// painting returns the layers of a board, by its number.
func (t *telling) painting(number int) *mappaint.Painting {
	const bytesPerHex = 600
	return t.paintings.Get(number, func() (*mappaint.Painting, int) {
		l := t.layouts[number].Under(t.furniture.Rose).Finished()
		return mappaint.Paint(l, t.sheet, t.memory), bytesPerHex * (len(l.Hexes) + len(l.Marks))
	})
}

// drawings yields the map at some steps, by their indexes in rising order. Each group lasts until the next.
func (t *telling) drawings(steps iter.Seq[int]) iter.Seq2[int, *scene.Group] {
	return func(yield func(int, *scene.Group) bool) {
		var sweep *mappaint.Sweep
		number := -1
		for i := range steps {
			step := t.Steps[i]
			if step.Board != number {
				number, sweep = step.Board, t.painting(step.Board).Sweep()
			}
			if !yield(i, sweep.After(step.Visits, step.IsVisit && !sweep.Search.IsBrisk())) {
				return
			}
		}
	}
}

// inRange yields the index of each step of the range.
func (t *telling) inRange(yield func(int) bool) {
	for i := t.Skipped; i < len(t.Steps) && yield(i); i++ {
	}
}

// page returns the picture of a step with a drawing of the map on it.
func (t *telling) page(i int, drawing *scene.Group) *scene.Page {
	step := t.step(i)
	page := t.furniture.For(step).Page(&step.Page, drawing)
	page.Caption = step.Caption
	return page
}

// pages yields the picture of some steps, by their indexes in rising order.
func (t *telling) pages(steps iter.Seq[int]) iter.Seq[*scene.Page] {
	return func(yield func(*scene.Page) bool) {
		t.drawings(steps)(func(i int, drawing *scene.Group) bool { return yield(t.page(i, drawing)) })
	}
}

// still returns the picture of one step, by its index.
func (t *telling) still(i int) *scene.Page {
	return (&scene.Document{Pages: t.pages(slices.Values([]int{i}))}).First()
}
