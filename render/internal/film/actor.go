package film

import (
	"image"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// actor is a group that may change, and what is needed to tell where it has.
type actor struct {
	look *look
	// details is those of the look, bottom first. spare is memory for the next.
	details, spare []detail
}

// detail is the smallest thing that can change alone.
type detail struct {
	key  scene.Key
	rect image.Rectangle
	// cel is the number of a copy's cel.
	cel int
}

// change gives the actor a new look, and notes where that differs. It returns how many details the look has.
func (a *actor) change(stage *raster.Stage, to scene.Change, changes *changes) int {
	l, details := &look{cels: make([]raster.Cel, 0, len(to.Parts))}, a.spare[:0]
	old := matcher{details: a.details, changes: changes}
	for _, part := range to.Parts {
		if part.Leaf == nil {
			d := detail{key: part.Key(), cel: len(l.cels)}
			if same := old.find(d.key); same != nil {
				l.add(a.look.cels[same.cel])
			} else {
				l.add(stage.Cel(part, shape.Box{}, to.Clip))
				changes.add(l.cels[d.cel].Rect)
			}
			d.rect = l.cels[d.cel].Rect
			details = append(details, d)
			continue
		}
		var bounds shape.Box
		for key, box := range part.Details() {
			d := detail{key: key, rect: stage.Pixels(box)}
			if details, bounds = append(details, d), bounds.Union(box); old.find(key) == nil {
				changes.add(d.rect)
			}
		}
		if bounds != (shape.Box{}) {
			l.add(stage.Cel(part, bounds, to.Clip))
		}
	}
	old.skipTo(len(old.details))
	a.look, a.details, a.spare = l, details, a.details
	return len(details)
}

// matcher finds new details among the old, in order, so that a change of order is a change too.
type matcher struct {
	details []detail
	changes *changes
	// next is the first that has not been passed. index has where each key is, once one has been missed.
	next  int
	index map[scene.Key]int
}

// find returns the old detail with a key, or nil. Those that it passes on the way are gone.
func (m *matcher) find(key scene.Key) *detail {
	const near = 24 // details that are quicker to go through than to look up
	for i := m.next; i < min(m.next+near, len(m.details)); i++ {
		if m.details[i].key == key {
			return m.match(i)
		}
	}
	if len(m.details)-m.next <= near {
		return nil
	}
	if m.index == nil {
		m.index = make(map[scene.Key]int, len(m.details)-m.next)
		for i := len(m.details) - 1; i >= m.next; i-- {
			m.index[m.details[i].key] = i
		}
	}
	if i, ok := m.index[key]; ok && i >= m.next {
		return m.match(i)
	}
	return nil
}

func (m *matcher) match(i int) *detail {
	m.skipTo(i)
	m.next++
	return &m.details[i]
}

func (m *matcher) skipTo(i int) {
	for ; m.next < i; m.next++ {
		rect := m.details[m.next].rect
		m.changes.add(rect)
		m.changes.gone = append(m.changes.gone, rect)
	}
}

// changes gathers the pixels that a frame changes, as a rectangle in each strip of the picture.
type changes struct {
	whole, union image.Rectangle
	strips       []image.Rectangle
	gone         []image.Rectangle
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

// take returns the rectangle round the changes, appends those that hold them, and starts afresh.
func (c *changes) take(dirty []image.Rectangle) (image.Rectangle, []image.Rectangle) {
	const small = 1 << 15 // pixels that are not worth painting in parts
	union := c.union
	if c.union = (image.Rectangle{}); union.Empty() {
		union = image.Rect(0, 0, 1, 1)
	}
	strips := c.strips[union.Min.Y/stripHeight : (union.Max.Y-1)/stripHeight+1]
	defer clear(strips)
	if union.Dx()*union.Dy() <= small {
		return union, append(dirty, union)
	}
	return union, slices.DeleteFunc(append(dirty, strips...), image.Rectangle.Empty)
}
