package gif

import (
	"image"
	"iter"
	"slices"

	"hexfig/render/internal/film"
	"hexfig/render/internal/raster"
)

// withWipes prepares steps for a transparent background. A GIF frame can't make
// a pixel transparent again; only the frame before it can, by having its whole
// rectangle cleared. So each step grows to cover what the next one vacates, and
// to repaint what the last one had cleared.
func withWipes(f *film.Film, steps iter.Seq[film.Step]) iter.Seq[film.Step] {
	return func(yield func(film.Step) bool) {
		var held film.Step
		var wiped image.Rectangle
		release := func(gone []raster.Sprite) bool {
			var vacated image.Rectangle
			for _, s := range gone {
				if rect := s.Rect().Intersect(f.Backdrop.Rect); !covered(f, rect) {
					vacated = vacated.Union(rect)
				}
			}
			held.Blank = held.Blank.Union(wiped)
			held.Rect, held.Wipe, wiped = held.Rect.Union(wiped).Union(vacated), !vacated.Empty(), image.Rectangle{}
			if held.Wipe {
				wiped = held.Rect
			}
			return yield(held)
		}
		for step := range steps {
			if !held.Rect.Empty() && !release(step.Gone) {
				return
			}
			held = step
		}
		// Some viewers start the next play on top of the last frame.
		release(held.After)
	}
}

// covered reports whether the backdrop is opaque all over rect.
func covered(f *film.Film, rect image.Rectangle) bool {
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		if slices.ContainsFunc(f.Backdrop.Row(rect, y), func(p raster.Pixel) bool { return !opaque(p.Alpha()) }) {
			return false
		}
	}
	return true
}
