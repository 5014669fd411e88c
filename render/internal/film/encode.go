package film

import (
	"encoding/binary"
	"image"
	"iter"
	"time"

	"hexfig/internal/parallel"
	"hexfig/render/internal/raster"
)

const (
	// batchSize is how many frames are looked at before their new steps are encoded side by side.
	batchSize = 256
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
