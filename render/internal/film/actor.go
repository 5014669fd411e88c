package film

import (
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
	key scene.Key
	Trace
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
				d.Trace = same.Trace
				l.add(a.look.cels[same.cel])
			} else {
				l.add(stage.Cel(part, shape.Box{}, to.Clip))
				d.Trace = changes.bring(l.cels[d.cel].Rect)
			}
			details = append(details, d)
			continue
		}
		var bounds shape.Box
		for key, box := range part.Details() {
			d := detail{key: key}
			if same := old.find(key); same != nil {
				d.Trace = same.Trace
			} else {
				d.Trace = changes.bring(stage.Pixels(box))
			}
			details, bounds = append(details, d), bounds.Union(box)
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
		m.changes.add(m.details[m.next].Rect)
		m.changes.gone = append(m.changes.gone, m.details[m.next].Trace)
	}
}
