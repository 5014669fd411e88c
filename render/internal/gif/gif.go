// Package gif streams an animation as a GIF.
package gif

import (
	"bufio"
	"encoding/binary"
	"image"
	"io"
	"iter"
	"math/bits"
	"slices"
	"time"

	"hexfig/render/internal/film"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

const (
	// MaxSide is the widest and tallest GIF.
	MaxSide = 1<<16 - 1
	// ShortestFrame is the briefest frame that browsers play at its own pace.
	ShortestFrame = 2 * tick

	tick = 10 * time.Millisecond // the unit of delays
)

// Encode writes an animation.
func Encode(w io.Writer, d *scene.Document, progress func(done, total int)) error {
	f := film.New(d)
	samples, steps := f.Rehearse()
	colors := choosePalette(f, samples)
	out := bufio.NewWriterSize(w, 64<<10) // its first error sticks
	out.Write(header(f, colors))

	if !opaque(f.Still.Background.A) {
		steps = withWipes(f, steps)
	}
	var elapsed time.Duration
	var control []byte
	done := 0
	for frame, duration := range film.Encode(steps, newFramer(f, colors).encode) {
		// Rounding the clock, not each delay, keeps the total time right.
		delay := (elapsed + duration).Round(tick) - elapsed.Round(tick)
		elapsed += duration
		control = appendWords(append(control[:0], frame[:delayAt]...), int(min(delay/tick, 1<<16-1)))
		out.Write(control)
		if _, err := out.Write(frame[delayAt+2:]); err != nil {
			return err
		}
		done++
		progress(done, d.Count)
	}
	out.WriteByte(';')
	return out.Flush()
}

func header(f *film.Film, colors palette) []byte {
	const hasPalette, eightBitColor = 0x80, 0x70
	depth := max(1, bits.Len(uint(len(colors)-1)))
	data := appendWords([]byte("GIF89a"), f.Rect.Dx(), f.Rect.Dy())
	data = append(data, hasPalette|eightBitColor|byte(depth-1), transparent, 0)
	for _, p := range colors {
		c := p.Color()
		data = append(data, c.R, c.G, c.B)
	}
	data = append(data, make([]byte, 3*(1<<depth-len(colors)))...)
	// The loop block counts the plays after the first, and 0 is forever; so one play has no block.
	if f.Plays != 1 {
		data = append(appendWords(append(data, "!\xff\x0bNETSCAPE2.0\x03\x01"...), max(0, f.Plays-1)), 0)
	}
	return data
}

func appendWords(data []byte, values ...int) []byte {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}

// withWipes prepares steps for a transparent background. A GIF frame can't make
// a pixel transparent again; only the frame before it can, by having its whole
// rectangle cleared. So each step grows to cover what the next one vacates, and
// to repaint what the last one had cleared.
func withWipes(f *film.Film, steps iter.Seq[film.Step]) iter.Seq[film.Step] {
	return func(yield func(film.Step) bool) {
		var held film.Step
		var wiped image.Rectangle
		var c raster.Canvas[raster.Pixel]
		release := func(gone []image.Rectangle) bool {
			var vacated image.Rectangle
			for _, rect := range gone {
				if rect = rect.Intersect(f.Rect); !rect.In(vacated) && !covered(f, &c, rect) {
					vacated = vacated.Union(rect)
				}
			}
			if held.Blank = held.Blank.Union(wiped); !wiped.Empty() {
				held.Dirty = append(slices.DeleteFunc(held.Dirty, func(r image.Rectangle) bool { return r.In(wiped) }), wiped)
			}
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
		release(held.After.Rects())
	}
}

// covered reports whether the backdrop is opaque all over rect.
func covered(f *film.Film, c *raster.Canvas[raster.Pixel], rect image.Rectangle) bool {
	f.Paint(c, rect, nil)
	return !slices.ContainsFunc(c.Pix, func(p raster.Pixel) bool { return !opaque(p.Alpha()) })
}
