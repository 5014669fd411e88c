// Package gif streams an animation as a GIF.
package gif

import (
	"bufio"
	"encoding/binary"
	"io"
	"math/bits"
	"time"

	"hexfig/internal/imprint"
	"hexfig/render/internal/film"
	"hexfig/render/internal/quantize"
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
	out.Write(header(f, colors.colors))

	if !opaque(f.Still.Background.A) {
		steps = withDisposals(f, steps)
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

func header(f *film.Film, colors quantize.Palette) []byte {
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
	return append(data, imprint.GIF...)
}

func appendWords(data []byte, values ...int) []byte {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}
