// Package film turns an animation into the rectangles that change from frame to
// frame, and encodes each distinct one once.
package film

import (
	"encoding/binary"
	"image"
	"iter"
	"time"

	"hexfig/internal/parallel"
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

const (
	// batchSize is how many frames are looked at before their new steps are encoded side by side.
	batchSize = 512
	// memory is how many bytes of encoded steps are kept for when they recur.
	memory = 3 << 20
)

// take is a distinct step and its encoding.
type take[Data any] struct {
	step Step
	data Data
	size int // of data, in bytes
}

// Encode yields each step's encoding and duration. Steps recur, so encode is
// called only for new ones, on any goroutine. It sees just the sprites that
// touch the step's rectangle, and says how many bytes its result takes.
func Encode[Data any](steps iter.Seq[Step], encode func(Step) (Data, int)) iter.Seq2[Data, time.Duration] {
	return func(yield func(Data, time.Duration) bool) {
		known, spent := map[string]*take[Data]{}, 0
		var batch, fresh []*take[Data]
		var durations []time.Duration
		flush := func() bool {
			parallel.Each(len(fresh), func(i int) {
				data, size := encode(fresh[i].step)
				*fresh[i] = take[Data]{data: data, size: size}
			})
			for _, t := range fresh {
				spent += t.size
			}
			if spent > memory {
				known, spent = map[string]*take[Data]{}, 0
			}
			for i, t := range batch {
				if !yield(t.data, durations[i]) {
					return false
				}
			}
			batch, fresh, durations = batch[:0], fresh[:0], durations[:0]
			return true
		}
		var key []byte
		for step := range steps {
			key = step.appendKey(key[:0])
			t := known[string(key)]
			if t == nil {
				step.Before, step.After = touching(step.Before, step.Rect), touching(step.After, step.Rect)
				t = &take[Data]{step: step}
				known[string(key)], fresh, spent = t, append(fresh, t), spent+2*len(key)
			}
			batch, durations = append(batch, t), append(durations, step.Duration)
			if len(batch) == batchSize && !flush() {
				return
			}
		}
		flush()
	}
}

func touching(sprites []raster.Sprite, rect image.Rectangle) (some []raster.Sprite) {
	for _, s := range sprites {
		if s.Rect().Overlaps(rect) {
			some = append(some, s)
		}
	}
	return some
}

// appendKey adds bytes that are equal for two steps only if their pixels are.
func (s Step) appendKey(key []byte) []byte {
	for _, rect := range [...]image.Rectangle{s.Rect, s.Blank} {
		for _, n := range [...]int{rect.Min.X, rect.Min.Y, rect.Max.X, rect.Max.Y} {
			key = binary.LittleEndian.AppendUint32(key, uint32(n))
		}
	}
	for _, sprites := range [...][]raster.Sprite{s.Before, s.After} {
		for _, sprite := range sprites {
			if sprite.Rect().Overlaps(s.Rect) {
				for _, n := range sprite.Identity() {
					key = binary.LittleEndian.AppendUint32(key, n)
				}
			}
		}
		key = append(key, 0, 0, 0, 0) // no sprite's identity begins with 0
	}
	if s.Wipe {
		key = append(key, 1)
	}
	return key
}
