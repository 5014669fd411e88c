// Package film turns an animation into the rectangles that change from frame to
// frame, and encodes each distinct one once.
package film

import (
	"encoding/binary"
	"image"
	"iter"
	"slices"
	"time"

	"hexfig/internal/parallel"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// Film is an animation in pixels.
type Film struct {
	*scene.Document
	// Still is the page without its actors, and Rect its pixels.
	Still *scene.Page
	Rect  image.Rectangle
	stage *raster.Stage
	cover *changes
	piles map[string]*pile
	// looks is how many have been made.
	looks uint32
}

// New paints the animation's backdrop.
func New(d *scene.Document) *Film {
	still := d.First().Backdrop()
	return &Film{
		Document: d, Still: still, Rect: image.Rectangle{Max: still.Pixels()},
		stage: raster.NewStage(still), piles: map[string]*pile{},
	}
}

// Paint moves a canvas to rect, and paints the backdrop and some actors there.
func (f *Film) Paint(c *raster.Canvas[raster.Pixel], rect image.Rectangle, actors Looks) {
	f.stage.Paint(c, rect)
	for pile, some := range actors.piles() {
		if pile == nil {
			some.paint(c)
		} else {
			pile.paint(c, some)
		}
	}
}

// Disposal is a way to end a frame.
type Disposal uint8

// The disposals. Restore puts back what was there before the frame.
const (
	Keep Disposal = iota
	Wipe
	Restore
)

// Trace is where a detail lies, and the number of the frame in which it came.
type Trace struct {
	Rect image.Rectangle
	Came int
}

// Step leads from one frame to the next.
type Step struct {
	// Rect holds every pixel that changes, and at least one. So do the parts of it in Dirty.
	Rect  image.Rectangle
	Dirty []image.Rectangle
	// Blank is the part of Rect where the viewer shows nothing yet.
	Blank image.Rectangle
	// Disposal is what the viewer does with Rect once the frame is over.
	Disposal Disposal
	// Before and After are the actors of the two frames.
	Before, After Looks
	// Gone is the details that only Before has, and New those that only After has.
	Gone, New []Trace
	Duration  time.Duration
	// weight is that of its new looks, and so tells what it costs to keep the step.
	weight int
}

// Steps yields a step for each of some pages. Its slices last until the next step.
func (f *Film) Steps(pages iter.Seq[*scene.Page]) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var actors []*actor
		var step Step
		blank, changes := f.Rect, newChanges(f.Rect)
		for frame := range scene.Frames(pages) {
			step = Step{
				Dirty: step.Dirty[:0], Blank: blank, Before: step.After, After: step.Before[:0],
				Duration: frame.Duration,
			}
			changes.frame, changes.gone, changes.fresh = changes.frame+1, changes.gone[:0], changes.fresh[:0]
			changes.add(blank)
			for _, change := range frame.Changes {
				if change.Actor == len(actors) {
					actors = append(actors, &actor{look: new(look)})
				}
				step.weight += actors[change.Actor].change(f, change, changes)
			}
			for _, number := range frame.Actors {
				step.After = append(step.After, actors[number].look)
			}
			step.Rect, step.Dirty = changes.take(step.Dirty)
			step.Rect = AtLeastAPixel(step.Rect)
			if step.Gone, step.New, blank = changes.gone, changes.fresh, (image.Rectangle{}); !yield(step) {
				return
			}
		}
	}
}

// AtLeastAPixel returns a rectangle that a format can hold.
func AtLeastAPixel(rect image.Rectangle) image.Rectangle {
	if rect.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return rect
}

// Rehearse returns the steps of some frames that between them show all the colours but the cast's, and then, to be
// ranged over after those, the steps of all the frames. A short film is its own samples. Unless it is heavy, it
// is gone through only once.
func (f *Film) Rehearse() (samples, all iter.Seq[Step]) {
	const mostFrames, mostWeight = 2000, 4_000_000
	if f.Samples == nil {
		return f.Steps(scene.Single(f.Still).Pages), f.Steps(f.Pages)
	}
	if f.Count > mostFrames {
		return f.Steps(f.Samples), f.Steps(f.Pages)
	}
	var kept []Step
	samples = func(yield func(Step) bool) {
		weight := 0
		for step := range f.Steps(f.Pages) {
			if weight += step.weight; weight <= mostWeight {
				kept = append(kept, step.Kept())
			} else {
				kept = nil
			}
			if !yield(step) {
				return
			}
		}
	}
	return samples, func(yield func(Step) bool) {
		if kept != nil {
			slices.Values(kept)(yield)
		} else {
			f.Steps(f.Pages)(yield)
		}
	}
}

// Kept returns a copy of the step that later ones leave alone.
func (s Step) Kept() Step {
	s.Dirty, s.Gone, s.New = slices.Clone(s.Dirty), slices.Clone(s.Gone), slices.Clone(s.New)
	s.Before, s.After = slices.Clone(s.Before), slices.Clone(s.After)
	return s
}

const (
	// batchSize is how many frames are looked at before their new steps are encoded side by side.
	batchSize = 512
	// batchWeight ends a batch early, since its steps hold on to all that they show.
	batchWeight = 50_000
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
// called only for new ones, on any goroutine. It says how many bytes its result takes.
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
		weight := 0
		for step := range steps {
			key = step.appendKey(key[:0])
			t := known[string(key)]
			if t == nil {
				step.Before = step.Before.appendWithin(nil, step.Rect)
				step.After = step.After.appendWithin(nil, step.Rect)
				step.Dirty, weight = slices.Clone(step.Dirty), weight+step.weight
				t = &take[Data]{step: step}
				known[string(key)], fresh, spent = t, append(fresh, t), spent+2*len(key)
			}
			batch, durations = append(batch, t), append(durations, step.Duration)
			if len(batch) == batchSize || weight > batchWeight {
				if weight = 0; !flush() {
					return
				}
			}
		}
		flush()
	}
}

// appendKey adds bytes that are equal for two steps only if their pixels are.
func (s Step) appendKey(key []byte) []byte {
	number := func(n uint32) { key = binary.LittleEndian.AppendUint32(key, n) }
	rectangle := func(r image.Rectangle) {
		for _, n := range [...]int{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} {
			number(uint32(n))
		}
	}
	rectangle(s.Rect)
	rectangle(s.Blank)
	for _, rect := range s.Dirty {
		rectangle(rect)
		for _, actors := range [...]Looks{s.Before, s.After} {
			key = actors.appendKey(key, rect)
		}
	}
	return append(key, byte(s.Disposal))
}

// Whole returns the step with all of its rectangle dirty, for a format that can't leave pixels as they were.
func (s Step) Whole() Step {
	s.Dirty, s.Before = []image.Rectangle{s.Rect}, nil
	return s
}
