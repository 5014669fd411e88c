package scene

import (
	"iter"
	"time"

	"hexfig/internal/shape"
)

// Frame is how a page differs from the one before. Its slices last until the next frame.
//
// An actor is a group with an ID. Actors are numbered as they first appear.
type Frame struct {
	// Actors is the numbers of those on the page, bottom first.
	Actors   []int
	Changes  []Change
	Duration time.Duration
}

// Change is the new look of an actor. One that has left the page has no Uses.
type Change struct {
	Actor  int
	Glides bool
	// Uses is the actor's copies and glyphs, as they lie on the page.
	Uses Uses
}

// Backdrop returns what all the pages of an animation share: the first, without its actors.
func (d *Document) Backdrop() *Page { return d.First().copy(false) }

// Kept returns a copy of the page that later pages leave alone.
func (p *Page) Kept() *Page { return p.copy(true) }

func (p Page) copy(withActors bool) *Page {
	p.Root = p.Root.copy(withActors)
	return &p
}

func (g Group) copy(withActors bool) *Group {
	children := g.Children
	g.Children = nil
	for _, child := range children {
		if inner, ok := child.(*Group); ok && inner.ID == "" {
			g.Children = append(g.Children, inner.copy(withActors))
		} else if !ok || withActors {
			g.Children = append(g.Children, child)
		}
	}
	return &g
}

// Frames yields the difference that each page makes. Only actors may differ. They hold
// nothing but copies and text, lie over the backdrop, and keep their order among themselves.
// A group that two pages share costs nothing.
func (d *Document) Frames() iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		c := comparer{numbers: map[string]int{}}
		for page := range d.Pages {
			if c.turnTo(page); !yield(c.Frame) {
				return
			}
		}
	}
}

// comparer remembers the actors of the last page.
type comparer struct {
	Frame
	numbers map[string]int // by ID
	seen    []appearance   // by number
	before  []int          // the Actors of the last page
	uses    Uses           // the memory of all the Changes
	page    int
}

type appearance struct {
	group  *Group
	parent shape.Matrix
	page   int
}

func (c *comparer) turnTo(page *Page) {
	c.page++
	c.before, c.Frame, c.uses = c.Actors, Frame{c.before[:0], c.Changes[:0], page.Duration}, c.uses[:0]
	c.visit(page.Root, Identity)
	for _, number := range c.before {
		if c.seen[number].page != c.page {
			c.seen[number].group, c.Changes = nil, append(c.Changes, Change{Actor: number})
		}
	}
}

func (c *comparer) visit(g *Group, parent shape.Matrix) {
	if g.ID == "" {
		m := g.Within(parent)
		for _, child := range g.Children {
			if inner, ok := child.(*Group); ok {
				c.visit(inner, m)
			}
		}
		return
	}
	number := c.numberOf(g)
	if last := &c.seen[number]; last.group != g || last.parent != parent {
		first := len(c.uses)
		c.uses = g.AppendUses(c.uses, parent)
		c.Changes = append(c.Changes, Change{number, g.Glides, c.uses[first:]})
	}
	c.seen[number], c.Actors = appearance{g, parent, c.page}, append(c.Actors, number)
}

func (c *comparer) numberOf(g *Group) int {
	// Most actors are just where they were in the order, which saves looking them up.
	if i := len(c.Actors); i < len(c.before) && c.seen[c.before[i]].group == g {
		return c.before[i]
	}
	number, known := c.numbers[g.ID]
	if !known {
		number, c.numbers[g.ID], c.seen = len(c.seen), len(c.seen), append(c.seen, appearance{})
	}
	return number
}

// AppendUses appends the copies and glyphs under a group, as they lie on the page.
func (g *Group) AppendUses(uses Uses, parent shape.Matrix) Uses {
	for leaf, m := range g.Leaves(parent) {
		first := len(uses)
		switch leaf := leaf.(type) {
		case Uses:
			uses = append(uses, leaf...)
		case *Text:
			uses = leaf.AppendUses(uses)
		}
		for i := first; i < len(uses); i++ {
			uses[i] = uses[i].OnPage(m)
		}
	}
	return uses
}
