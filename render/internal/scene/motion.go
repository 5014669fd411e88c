package scene

import (
	"cmp"
	"iter"

	"hexfig/internal/memo"
	"hexfig/internal/shape"
)

// Frame is how a page differs from the one before. It lasts until the next frame.
//
// An actor is a group with an ID. Actors are numbered as they first appear.
type Frame struct {
	*Page
	// Actors is the numbers of those on the page, bottom first.
	Actors  []int
	Changes []Change
}

// Change is the new look of an actor. One that has left the page has no Parts.
type Change struct {
	Actor  int
	Glides bool
	Pile   string
	// Clip, unless it is empty, is the only part of the page on which the actor shows.
	Clip  shape.Box
	Parts []Part
}

// Backdrop returns what all the pages of an animation share with this one: all but its actors.
func (p Page) Backdrop() *Page {
	p.Root = Recast([]Node{p.Root}, func(*Group) *Group { return nil })[0].(*Group)
	return &p
}

// Kept returns a copy of the page that later pages leave alone.
func (p Page) Kept() *Page {
	p.Root = p.Root.Kept()
	return &p
}

// Kept returns a copy of a group that is no actor. It shares the actors, which never change.
func (g *Group) Kept() *Group {
	return Recast([]Node{g}, func(actor *Group) *Group { return actor })[0].(*Group)
}

// Recast returns a copy of some nodes in which each actor is replaced, or left out if replace gives nil.
func Recast(nodes []Node, replace func(actor *Group) *Group) (recast []Node) {
	for _, node := range nodes {
		if g, ok := node.(*Group); ok && g.ID == "" {
			inner := *g
			inner.Children = Recast(g.Children, replace)
			recast = append(recast, &inner)
		} else if !ok {
			recast = append(recast, node)
		} else if g = replace(g); g != nil {
			recast = append(recast, g)
		}
	}
	return recast
}

// Frames yields the difference that each of some pages makes. Only actors may differ. They lie over the
// backdrop, and hold no clip. Those that stay the same keep their order. A group that two pages share costs nothing.
func Frames(pages iter.Seq[*Page]) iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		c := comparer{numbers: map[string]int{}}
		for page := range pages {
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
	parts   []Part         // the memory of all the Changes
	page    int
}

type appearance struct {
	group  *Group
	parent shape.Matrix
	page   int
	// paths has the digest of each of its shapes' paths.
	paths memo.Roll[shape.Identity, digest]
}

func (c *comparer) turnTo(page *Page) {
	c.page++
	c.before, c.Frame, c.parts = c.Actors, Frame{page, c.before[:0], c.Changes[:0]}, c.parts[:0]
	c.visit(page.Root, Identity, shape.Box{})
	for _, number := range c.before {
		if c.seen[number].page != c.page {
			c.seen[number].group, c.Changes = nil, append(c.Changes, Change{Actor: number})
		}
	}
}

func (c *comparer) visit(g *Group, parent shape.Matrix, clip shape.Box) {
	if g.ID == "" {
		m := g.Within(parent)
		if g.Clip != (shape.Box{}) {
			clip = cmp.Or(clip, g.Clip.Transform(m)).Intersect(g.Clip.Transform(m))
		}
		for _, child := range g.Children {
			if inner, ok := child.(*Group); ok {
				c.visit(inner, m, clip)
			}
		}
		return
	}
	number := c.numberOf(g)
	last := &c.seen[number]
	if last.group != g || last.parent != parent {
		first := len(c.parts)
		c.parts = g.appendParts(c.parts, parent)
		digestParts(c.parts[first:], &last.paths)
		c.Changes = append(c.Changes, Change{number, g.Glides, g.Pile, clip, c.parts[first:]})
	}
	last.group, last.parent, last.page, c.Actors = g, parent, c.page, append(c.Actors, number)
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
	for _, part := range g.appendParts(nil, parent) {
		if part.Leaf == nil {
			uses = append(uses, part.Use)
		}
	}
	return uses
}
