package gif

import (
	"bytes"
	"image"
	"slices"
	"sync"

	"hexfig/render/internal/film"
	"hexfig/render/internal/quantize"
	"hexfig/render/internal/raster"
)

// delayAt is where an encoded frame has its delay, which is filled in as it is written.
const delayAt = 4

// framer encodes steps, on any number of goroutines.
type framer struct {
	film    *film.Film
	nearest func(raster.Pixel) uint8
	benches sync.Pool
}

// bench is the memory for encoding one step.
type bench struct {
	pixels raster.Canvas[raster.Pixel]
	// before and after are of all the step, and old and new of one dirty part.
	before, after, old, new raster.Canvas[uint8]
	mapper                  quantize.Mapper
	squeezer                squeezer
}

func newFramer(f *film.Film, colors palette) *framer {
	return &framer{film: f, nearest: colors.index, benches: sync.Pool{New: func() any { return new(bench) }}}
}

// large is the pixels past which a frame's two pictures would take much memory.
const large = 1 << 22

// paint fills in the bench's pictures from before and after a step. Both are transparent where it changes nothing.
// If all of it is blank before, or it is large, there is only the second, with no pixel that stays as it was.
func (f *framer) paint(b *bench, step film.Step) {
	b.after.Reset(step.Rect)
	if b.before.Reset(image.Rectangle{}); step.Blank != step.Rect && len(b.after.Pix) < large {
		b.before.Reset(step.Rect)
	}
	clear(b.after.Pix)
	clear(b.before.Pix)
	for _, rect := range step.Dirty {
		f.index(b, &b.new, rect, step.After)
		if !rect.In(step.Blank) {
			f.index(b, &b.old, rect, step.Before)
			blank := step.Blank.Intersect(rect)
			for y := blank.Min.Y; y < blank.Max.Y; y++ {
				clear(b.old.Row(blank, y))
			}
			for i := 0; len(b.before.Pix) == 0 && i < len(b.new.Pix); i++ {
				if b.new.Pix[i] == b.old.Pix[i] {
					b.new.Pix[i] = transparent
				}
			}
			b.before.Copy(&b.old)
		}
		b.after.Copy(&b.new)
	}
}

// index moves a canvas to a rectangle, and paints some actors there. Many rows are just like the one above.
func (f *framer) index(b *bench, c *raster.Canvas[uint8], rect image.Rectangle, actors film.Looks) {
	f.film.Paint(&b.pixels, rect, actors)
	c.Reset(rect)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		row := b.pixels.Row(rect, y)
		if y > rect.Min.Y && bytes.Equal(raster.Bytes(row), raster.Bytes(b.pixels.Row(rect, y-1))) {
			copy(c.Row(rect, y), c.Row(rect, y-1))
		} else {
			b.mapper.Map(c.Row(rect, y), row, f.nearest)
		}
	}
}

// encode returns a step's frame, from its control block to its last code.
func (f *framer) encode(step film.Step) (frame []byte, size int) {
	b := f.benches.Get().(*bench)
	if f.paint(b, step); len(b.after.Pix) < large {
		defer f.benches.Put(b)
	}
	const hasTransparency = 1
	rect, disposal := step.Rect, byte(1+step.Disposal)<<2 // a GIF numbers them in the same order, from 1
	// A first frame that is not the whole screen confuses some viewers.
	if step.Disposal != film.Wipe && len(b.before.Pix) > 0 {
		rect = b.changed()
	}
	data := []byte{'!', 0xf9, 4, disposal | hasTransparency, 0, 0, transparent, 0, ','}
	data = append(appendWords(data, rect.Min.X, rect.Min.Y, rect.Dx(), rect.Dy()), 0)
	depth, codes := b.squeezer.squeeze(packed(&b.before, rect), packed(&b.after, rect), rect.Dx())
	data = append(slices.Grow(data, len(codes)+len(codes)/255+3), depth)
	for block := range slices.Chunk(codes, 255) {
		data = append(append(data, byte(len(block))), block...)
	}
	return append(data, 0), cap(data)
}

// packed moves the rows of a rectangle to the start of a canvas's memory, and returns them.
func packed(c *raster.Canvas[uint8], rect image.Rectangle) []uint8 {
	if c.Rect == rect || c.Rect.Empty() {
		return c.Pix
	}
	pixels := c.Pix[:0]
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		pixels = append(pixels, c.Row(rect, y)...)
	}
	return pixels
}

// changed returns the bounding box of the pixels that differ, or one pixel if none do.
func (b *bench) changed() (box image.Rectangle) {
	rect := b.after.Rect
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		before, after := b.before.Row(rect, y), b.after.Row(rect, y)
		if bytes.Equal(before, after) {
			continue
		}
		left, right := sameLength(before, after), len(after)
		for before[right-1] == after[right-1] {
			right--
		}
		box = box.Union(image.Rect(rect.Min.X+left, y, rect.Min.X+right, y+1))
	}
	if box.Empty() {
		return image.Rectangle{rect.Min, rect.Min.Add(image.Pt(1, 1))}
	}
	return box
}
