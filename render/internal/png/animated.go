package png

import (
	"bytes"
	"image"
	"io"
	"iter"
	"time"

	"hexfig/render/internal/film"
	"hexfig/render/internal/scene"
)

// ShortestFrame is the briefest frame of an APNG that browsers play at its own pace.
const ShortestFrame = 11 * time.Millisecond

// EncodeAnimation streams an APNG. Each frame replaces a rectangle of the one
// before, alpha and all, so translucent edges never pile up.
func EncodeAnimation(w io.Writer, d *scene.Document, progress func(done, total int)) error {
	reel := film.New(d)
	form := formOf(reel.Still)
	f := newFile(w, reel.Still.Pixels(), form)
	f.chunk("acTL", words(d.Count, d.Plays))
	f.describe(reel.Still)

	var elapsed time.Duration
	done, sequence := 0, 0
	steps := func(yield func(film.Step) bool) {
		reel.Steps(d.Pages)(func(step film.Step) bool { return yield(step.Whole()) })
	}
	for frame, duration := range film.Encode(steps, stepPacker(reel, form)) {
		// Rounding the clock, not each delay, keeps the total time right.
		delay := min((elapsed+duration).Milliseconds()-elapsed.Milliseconds(), 1<<16-1)
		elapsed += duration
		const perSecond, keep, replace = 1000, 0, 0
		r := frame.rect
		control := words(sequence, r.Dx(), r.Dy(), r.Min.X, r.Min.Y, int(delay)<<16|perSecond)
		f.chunk("fcTL", control, []byte{keep, replace})
		name, number := "IDAT", []byte{}
		if sequence++; done > 0 {
			name, number = "fdAT", words(sequence)
			sequence++
		}
		if err := f.chunk(name, number, zlibHeader, frame.data, frame.sum.trailer()); err != nil {
			return err
		}
		done++
		progress(done, d.Count)
	}
	return f.end()
}

// patch is the pixels of a step.
type patch struct {
	rect image.Rectangle
	piece
}

func stepPacker(reel *film.Film, form colorType) func(film.Step) (patch, int) {
	return func(step film.Step) (patch, int) {
		const bandPixels = 1 << 18 // a large frame is not held twice over
		p := packers.Get().(*packer)
		defer packers.Put(p)
		rect := step.Rect
		whole := patch{rect: rect}
		for y, rows := rect.Min.Y, max(1, bandPixels/rect.Dx()); y < rect.Max.Y; y += rows {
			reel.Paint(&p.colors, image.Rect(rect.Min.X, y, rect.Max.X, min(y+rows, rect.Max.Y)), step.After)
			whole.piece = whole.then(p.packColors(form))
		}
		return whole, cap(whole.data)
	}
}

// EncodeFrames yields each frame of an animation as a file of its own, with its duration.
// They are put together from strips, and most strips are the same as in an earlier frame.
func EncodeFrames(d *scene.Document) iter.Seq2[[]byte, time.Duration] {
	return func(yield func([]byte, time.Duration) bool) {
		reel := film.New(d)
		form := formOf(reel.Still)
		size := reel.Rect.Size()
		const stripsWanted, fewestRows = 12, 8 // a strip is about as tall as a disc
		rows := max(fewestRows, size.Y/stripsWanted)
		strips := func(yield func(film.Step) bool) {
			for step := range reel.Steps(d.Pages) {
				for y := 0; y < size.Y; y += rows {
					step.Rect, step.Blank = image.Rect(0, y, size.X, min(y+rows, size.Y)), image.Rectangle{}
					if !yield(step.Whole()) {
						return
					}
				}
			}
		}
		var frame piece
		for strip, duration := range film.Encode(strips, stepPacker(reel, form)) {
			if frame = frame.then(strip.piece); strip.rect.Max.Y < size.Y {
				continue
			}
			var out bytes.Buffer // writing to it can't fail
			f := newFile(&out, size, form)
			f.describe(reel.Still)
			f.chunk("IDAT", zlibHeader, frame.data, frame.sum.trailer())
			f.end()
			if !yield(out.Bytes(), duration) {
				return
			}
			frame = piece{data: frame.data[:0]}
		}
	}
}
