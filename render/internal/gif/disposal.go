package gif

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"hexfig/render/internal/film"
	"hexfig/render/internal/raster"
)

// withDisposals prepares steps for a transparent background. A GIF frame can't make a pixel transparent again; only
// the frame before it can, by its disposal. So each step is held until it is known what the next one vacates.
func withDisposals(f *film.Film, steps iter.Seq[film.Step]) iter.Seq[film.Step] {
	return func(yield func(film.Step) bool) {
		var held film.Step
		s := screen{Film: f, blank: f.Rect}
		for step := range steps {
			if s.frame > 0 && !yield(s.show(held, step.Gone, step.After)) {
				return
			}
			s.frame++
			held = film.Step{
				After: append(held.After[:0], step.After...), Duration: step.Duration,
				Gone: append(held.Gone[:0], step.Gone...), New: append(held.New[:0], step.New...),
			}
		}
		// Some viewers start the next play on top of the last frame.
		var all []film.Trace
		for _, rect := range held.After.Rects() {
			all = append(all, film.Trace{Rect: rect})
		}
		yield(s.show(held, all, nil))
	}
}

// screen is what a viewer has on show between two frames: the last frame that was not taken back, less what it wiped.
type screen struct {
	*film.Film
	// frame is the number of the one to be shown next, and kept that of the one whose actors are on show.
	frame, kept   int
	actors, spare film.Looks
	blank         image.Rectangle
	// missing is the details that have come since, and stale is where those lie that have gone.
	missing []film.Trace
	stale   []image.Rectangle

	dirty  []image.Rectangle
	canvas raster.Canvas[raster.Pixel]
}

// show returns the step that leads from the screen to a frame, given what then goes and the actors that follow.
// What only passes through, as a disc in flight does, is taken back whole, which keeps each such frame small.
func (s *screen) show(step film.Step, going []film.Trace, next film.Looks) film.Step {
	const few = 32 // details that are worth painting again in the next frame
	s.missing = append(slices.DeleteFunc(s.missing, func(t film.Trace) bool { return slices.Contains(step.Gone, t) }),
		step.New...)
	for _, t := range step.Gone {
		if t.Came <= s.kept {
			s.stale = append(s.stale, t.Rect)
		}
	}
	s.dirty = append(append(s.dirty[:0], s.stale...), s.blank)
	for _, t := range s.missing {
		s.dirty = append(s.dirty, t.Rect)
	}
	step.Before, step.Blank = s.actors, s.blank
	step.Rect, step.Dirty = s.Cover(s.dirty)

	var vacated image.Rectangle
	for _, t := range going {
		if rect := t.Rect.Intersect(s.Rect); !s.isCovered(rect, next) {
			if vacated, step.Disposal = vacated.Union(rect), cmp.Or(step.Disposal, film.Restore); t.Came <= s.kept ||
				s.kept == 0 || len(s.missing)+len(s.stale) > few {
				step.Disposal = film.Wipe
			}
		}
	}
	if step.Disposal == film.Wipe {
		step.Rect = step.Rect.Union(vacated)
	}
	if step.Rect = film.AtLeastAPixel(step.Rect); step.Disposal == film.Restore {
		return step
	}
	s.kept, s.blank, s.missing, s.stale = s.frame, image.Rectangle{}, s.missing[:0], s.stale[:0]
	if s.actors, s.spare = append(s.spare[:0], step.After...), s.actors; step.Disposal == film.Wipe {
		s.blank = step.Rect
	}
	return step
}

// isCovered reports whether a rectangle is opaque all over with some actors. Its corner mostly tells that it is not.
func (s *screen) isCovered(rect image.Rectangle, actors film.Looks) bool {
	isClear := func(p raster.Pixel) bool { return !opaque(p.Alpha()) }
	for _, part := range [...]image.Rectangle{rect.Intersect(image.Rect(0, 0, rect.Min.X+1, rect.Min.Y+1)), rect} {
		if s.Paint(&s.canvas, part, actors); slices.ContainsFunc(s.canvas.Pix, isClear) {
			return false
		}
	}
	return true
}
