package film

import (
	"image"
	"slices"
)

// changes gathers the pixels that a frame changes, as a rectangle in each strip of the picture.
type changes struct {
	whole, union image.Rectangle
	strips       []image.Rectangle
	// frame counts from 1.
	frame       int
	gone, fresh []Trace
}

const stripHeight = 32

func newChanges(whole image.Rectangle) *changes {
	return &changes{whole: whole, strips: make([]image.Rectangle, whole.Dy()/stripHeight+1)}
}

func (c *changes) add(rect image.Rectangle) {
	rect = rect.Intersect(c.whole)
	c.union = c.union.Union(rect)
	for i := rect.Min.Y / stripHeight; i*stripHeight < rect.Max.Y; i++ {
		c.strips[i] = c.strips[i].Union(rect.Intersect(image.Rect(0, i*stripHeight, c.whole.Max.X, (i+1)*stripHeight)))
	}
}

// bring adds the rectangle of a new detail.
func (c *changes) bring(rect image.Rectangle) Trace {
	c.add(rect)
	c.fresh = append(c.fresh, Trace{rect, c.frame})
	return Trace{rect, c.frame}
}

// take returns the rectangle round the changes, appends those that hold them, and starts afresh.
func (c *changes) take(dirty []image.Rectangle) (image.Rectangle, []image.Rectangle) {
	const small = 1 << 15 // pixels that are not worth painting in parts
	union := c.union
	if c.union = (image.Rectangle{}); union.Empty() {
		return union, dirty
	}
	strips := c.strips[union.Min.Y/stripHeight : (union.Max.Y-1)/stripHeight+1]
	defer clear(strips)
	if union.Dx()*union.Dy() <= small {
		return union, append(dirty, union)
	}
	return union, slices.DeleteFunc(append(dirty, strips...), image.Rectangle.Empty)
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
