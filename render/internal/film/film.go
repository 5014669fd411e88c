// Package film turns an animation into the rectangles that change from frame to
// frame, and encodes each distinct one once.
package film

import (
	"image"
	"iter"
	"time"

	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// Film is an animation in pixels.
type Film struct {
	*scene.Document
	// Still is the page without its actors, and Backdrop is that page painted.
	Still    *scene.Page
	Backdrop *raster.Canvas[raster.Pixel]
}

// New paints the animation's backdrop.
func New(d *scene.Document) *Film {
	still := d.Backdrop()
	return &Film{d, still, raster.New(still).Whole()}
}

// Paint moves a canvas to rect, and paints the backdrop and some sprites there.
func (f *Film) Paint(c *raster.Canvas[raster.Pixel], rect image.Rectangle, sprites []raster.Sprite) {
	c.Reset(rect)
	c.Copy(f.Backdrop)
	for _, s := range sprites {
		s.Paint(c)
	}
}

// Step leads from one frame to the next.
type Step struct {
	// Rect holds every pixel that changes, and at least one.
	Rect image.Rectangle
	// Blank is the part of Rect where the viewer shows nothing yet.
	Blank image.Rectangle
	// Wipe has the viewer clear Rect once the frame is over.
	Wipe bool
	// Before and After are the sprites of the two frames, bottom first. Gone is those of Before that have changed.
	Before, After, Gone []raster.Sprite
	Duration            time.Duration
}

// Steps yields a step for each frame. Its After lasts until the next step but one, and Gone until the next.
func (f *Film) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var actors []actor
		var spare []raster.Sprite
		step := Step{Blank: f.Backdrop.Rect}
		for frame := range f.Frames() {
			step.Rect, step.Gone, step.Duration = step.Blank, step.Gone[:0], frame.Duration
			for _, change := range frame.Changes {
				if change.Actor == len(actors) {
					actors = append(actors, actor{})
				}
				actors[change.Actor].change(change.Uses, f.Still.Scale, &step)
			}
			spare, step.Before, step.After = step.Before, step.After, spare[:0]
			for _, number := range frame.Actors {
				step.After = append(step.After, actors[number].sprites...)
			}
			if step.Rect = step.Rect.Intersect(f.Backdrop.Rect); step.Rect.Empty() {
				step.Rect = image.Rect(0, 0, 1, 1)
			}
			if !yield(step) {
				return
			}
			step.Blank = image.Rectangle{}
		}
	}
}

// actor is the copies of a group that may change, and the sprite of each.
type actor struct {
	uses    scene.Uses
	sprites []raster.Sprite
}

// change gives the actor new copies, and notes in a step what that changes.
func (a *actor) change(uses scene.Uses, scale float64, step *Step) {
	for i, use := range uses {
		if i < len(a.uses) && use == a.uses[i] {
			continue
		}
		sprite := raster.NewSprite(use, scale)
		if step.Rect = step.Rect.Union(sprite.Rect()); i == len(a.sprites) {
			a.sprites = append(a.sprites, sprite)
		} else if old := a.sprites[i]; !old.Equal(sprite) {
			a.sprites[i], step.Rect, step.Gone = sprite, step.Rect.Union(old.Rect()), append(step.Gone, old)
		}
	}
	for _, old := range a.sprites[len(uses):] {
		step.Rect, step.Gone = step.Rect.Union(old.Rect()), append(step.Gone, old)
	}
	a.uses, a.sprites = append(a.uses[:0], uses...), a.sprites[:len(uses)]
}
