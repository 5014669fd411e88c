package film

import (
	"image"
	"slices"
)

// changes gathers the pixels that a frame changes.
type changes struct {
	whole, union image.Rectangle
	rects        []image.Rectangle
	// frame counts from 1.
	frame       int
	gone, fresh []Trace
	// strips and index are memory to work in.
	strips [][]image.Rectangle
	index  []int32
}

const stripHeight = 32

func newChanges(whole image.Rectangle) *changes {
	return &changes{whole: whole, strips: make([][]image.Rectangle, whole.Dy()/stripHeight+1)}
}

func (c *changes) add(rect image.Rectangle) {
	if rect = rect.Intersect(c.whole); !rect.Empty() {
		c.union, c.rects = c.union.Union(rect), append(c.rects, rect)
	}
}

// bring adds the rectangle of a new detail.
func (c *changes) bring(rect image.Rectangle) Trace {
	c.add(rect)
	c.fresh = append(c.fresh, Trace{rect, c.frame})
	return Trace{rect, c.frame}
}

// remove adds the rectangle of a detail that has gone, if it had one.
func (c *changes) remove(trace Trace) {
	if trace != (Trace{}) {
		c.add(trace.Rect)
		c.gone = append(c.gone, trace)
	}
}

// take returns the rectangle round the changes, appends some that hold them and don't overlap, and starts afresh.
func (c *changes) take(dirty []image.Rectangle) (image.Rectangle, []image.Rectangle) {
	const small = 1 << 15 // pixels that are not worth painting in parts
	union, rects := c.union, c.rects
	if c.union, c.rects = (image.Rectangle{}), rects[:0]; union.Empty() {
		return union, dirty
	}
	if union.Dx()*union.Dy() <= small {
		return union, append(dirty, union)
	}
	for _, rect := range rects {
		for i := rect.Min.Y / stripHeight; i*stripHeight < rect.Max.Y; i++ {
			strip := image.Rect(0, i*stripHeight, c.whole.Max.X, (i+1)*stripHeight)
			c.strips[i] = joined(c.strips[i], rect.Intersect(strip))
		}
	}
	for i := union.Min.Y / stripHeight; i*stripHeight < union.Max.Y; i++ {
		dirty, c.strips[i] = append(dirty, c.strips[i]...), c.strips[i][:0]
	}
	return union, dirty
}

// joined adds a rectangle to those of a strip, as one with any that are near it.
func joined(strip []image.Rectangle, rect image.Rectangle) []image.Rectangle {
	const near = 24 // pixels
	strip = slices.DeleteFunc(strip, func(other image.Rectangle) bool {
		isNear := other.Min.X < rect.Max.X+near && rect.Min.X < other.Max.X+near
		if isNear {
			rect = rect.Union(other)
		}
		return isNear
	})
	return append(strip, rect)
}

// Cover returns the rectangle round some others, and the parts of it that hold them. Those take the others' memory.
func (f *Film) Cover(rects []image.Rectangle) (image.Rectangle, []image.Rectangle) {
	if f.cover == nil {
		f.cover = newChanges(f.Rect)
	}
	for _, rect := range rects {
		f.cover.add(rect)
	}
	return f.cover.take(rects[:0])
}
