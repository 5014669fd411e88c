// Package scene is pictures as plain data: all that a back end ever sees.
//
// A [Document] is a stream of pages, and a page is a tree of groups. Lengths are in
// pixels at scale 1, and y points down. An actor never changes once it is
// on a page, so pages may share it.
package scene

import (
	"cmp"
	"image"
	"image/color"
	"iter"
	"math"
	"time"

	"hexfig/internal/shape"
)

// Document is the pages of a PDF, or the frames of an animation.
type Document struct {
	// Pages can be ranged over any number of times, and yields Count pages. A long animation
	// reuses one, so a page that is to outlast the next must be copied with [Page.Kept].
	Pages iter.Seq[*Page]
	Count int
	// Files, unless it is 0, is how many a sequence has, in which a page is repeated for as long as it is held.
	Files int
	// Plays is how often an animation plays; 0 is forever.
	Plays int
	// Cast shows every symbol that moves, in a typical place on the page, the busiest
	// first. A format that needs its colours up front takes them from here.
	Cast Uses
	// Samples, if it is set, yields some of the pages, which between them show the colours that Cast does not.
	Samples iter.Seq[*Page]
	// FirstStop is the number of the first page on which a stepper rests, in digits.
	FirstStop string
}

// Single returns the document of one page.
func Single(p *Page) *Document {
	return &Document{Pages: func(yield func(*Page) bool) { yield(p) }, Count: 1}
}

// First returns the document's first page.
func (d *Document) First() (first *Page) {
	for first = range d.Pages {
		break
	}
	return first
}

// Page is one picture.
type Page struct {
	// Size has Bleed on each side, which a printer cuts off. On printed paper it is no whole number of pixels.
	Size  shape.Point
	Bleed float64
	// Scale is the raster pixels to one of the page's. DPI is the page's pixels to an inch.
	Scale, DPI         float64
	Background         color.NRGBA
	Title, Description string
	Root               *Group
	// TrueColor asks a raster format not to use a palette.
	TrueColor bool
	// Duration is how long an animation shows the page.
	Duration time.Duration
	// Stop marks a page of an animation on which a stepper rests. Caption is what that page says, for a screen reader.
	Stop    bool
	Caption string
}

// Pixels returns the size of the page as a raster image.
func (p *Page) Pixels() image.Point {
	size := p.Size.Mul(p.Scale)
	return image.Pt(max(1, int(math.Round(size.X))), max(1, int(math.Round(size.Y))))
}

// Node is a *[Group] or a leaf: a *[Tiling], a [Shape], some [Uses], a *[Text] or a [Link].
type Node interface{ node() }

func (*Group) node()  {}
func (*Tiling) node() {}
func (Shape) node()   {}
func (Uses) node()    {}
func (*Text) node()   {}
func (Link) node()    {}

// Group is some nodes, bottom first, with an origin and a scale of their own.
type Group struct {
	// ID names a group that may differ from page to page. See [Frames].
	ID string
	// Glides tells that such a group only ever moves, and may be shown on the
	// straight line between its places on two pages.
	Glides bool
	// Pile names actors that follow one another, and may come to lie many deep. An animation in pixels
	// paints them as one, so that another on top costs no more than the first did.
	Pile string
	// Stored asks a format of several pages to keep the group once, and refer to it from each.
	Stored bool
	// At is where the group's origin goes. A Scale of 0 stands for 1.
	At    shape.Point
	Scale float64
	// Clip, unless it is empty, is the only part that shows, in the group's own coordinates.
	Clip shape.Box
	// Stencil is a clip of any outline, whose parts don't cross. A group with one holds only shapes, and is a leaf.
	Stencil  shape.Path
	Children []Node
}

// ClipPath returns the outline of the group's Clip or Stencil, which is empty if it has neither.
func (g *Group) ClipPath() shape.Path {
	if g.Clip != (shape.Box{}) {
		return shape.Rounded(g.Clip, 0)
	}
	return g.Stencil
}

// Identity is the transform of a page's root.
var Identity = shape.Scaling(1, shape.Point{})

// Within returns the transform from the group to the page, given that of its parent.
func (g *Group) Within(parent shape.Matrix) shape.Matrix {
	return shape.Scaling(cmp.Or(g.Scale, 1)*parent.X.X, parent.Apply(g.At))
}

// Leaves yields the leaves under a group, bottom first, each with its transform to the page.
func (g *Group) Leaves(parent shape.Matrix) iter.Seq2[Node, shape.Matrix] {
	return func(yield func(Node, shape.Matrix) bool) { g.walk(parent, yield) }
}

func (g *Group) walk(parent shape.Matrix, yield func(Node, shape.Matrix) bool) bool {
	m := g.Within(parent)
	for _, child := range g.Children {
		inner, ok := child.(*Group)
		if ok = ok && inner.Stencil.Empty(); ok && !inner.walk(m, yield) || !ok && !yield(child, m) {
			return false
		}
	}
	return true
}

// Shape is a filled and stroked path.
type Shape shape.Shape

// Shapes returns some shapes as nodes.
func Shapes(shapes ...shape.Shape) (nodes []Node) {
	for _, s := range shapes {
		nodes = append(nodes, Shape(s))
	}
	return nodes
}

// Uses is placed copies of symbols, bottom first. An image is a symbol too, so that it is stored once.
type Uses []Use

// Use is one copy of a symbol.
type Use struct {
	Symbol *shape.Symbol
	At     shape.Point // where the symbol's origin goes
	Scale  float64
	// Heading is the unit vector that the symbol's x axis follows. Zero is upright.
	Heading shape.Point
	Color   color.NRGBA // for the paints that inherit one
}

// Upright reports whether the copy is not turned.
func (u Use) Upright() bool { return u.Heading == shape.Point{} || u.Heading == Level }

// Matrix takes the symbol's coordinates to those of its group.
func (u Use) Matrix() shape.Matrix {
	if u.Upright() {
		return shape.Scaling(u.Scale, u.At)
	}
	return shape.Turning(u.Heading.Mul(u.Scale), u.At)
}

// OnPage returns the copy as it lies on the page, given the transform of its group.
func (u Use) OnPage(m shape.Matrix) Use {
	u.At, u.Scale = m.Apply(u.At), u.Scale*m.X.X
	return u
}

// Link is a part of the page that can be clicked if it has a URL, and shows any tooltip on hover.
type Link struct {
	URL, Tooltip string
	Outline      []shape.Point
}
