package scene

import (
	"iter"
	"math"
	"slices"

	"hexfig/internal/shape"
)

// Details yields the smallest pieces of a leaf that can change alone, each with its box on the page: the
// hexes of a tiling, and what each unconnected line of a shape has in each stripe. What leaves no ink has none.
func (p Part) Details() iter.Seq2[Key, shape.Box] {
	return func(yield func(Key, shape.Box) bool) {
		switch leaf := p.Leaf.(type) {
		case *Tiling:
			look := digest(0).tiling(leaf)
			for i, h := range leaf.Area.All() {
				d, corners := look.word(uint64(h.A())).word(uint64(h.B())), leaf.Lattice.Polygon(h)
				if leaf.Fills != nil {
					d = d.color(leaf.Fills[i])
				}
				if !yield(Key{p.Use, d}, shape.BoxOf(corners[:]...).Grow(leaf.Grid.Width).Transform(p.Matrix())) {
					return
				}
			}
		case *Group:
			for _, child := range append([]Node{Shape{Path: leaf.Stencil}}, leaf.Children...) {
				for key, box := range (Part{Use: p.Use, Leaf: child}).Details() {
					if !yield(key, box) {
						return
					}
				}
			}
		case Shape:
			const stripeHeight = 32 // on the page
			var stripes []stripe
			line := shape.Shape(leaf)
			for line.Path = range leaf.Path.Parts() {
				stripes = appendStripes(stripes[:0], line, stripeHeight/p.Scale)
				for _, s := range stripes {
					if !yield(Key{p.Use, s.content}, s.box.Transform(p.Matrix())) {
						return
					}
				}
			}
		}
	}
}

// stripe is what a line has between two heights.
type stripe struct {
	content digest
	box     shape.Box
}

// appendStripes cuts a shape of one line into stripes of some height. A row of a fill depends only on the segments
// that cross it, and lies between them. A stroke's dashes and joins depend on the rest of it too.
func appendStripes(stripes []stripe, line shape.Shape, height float64) []stripe {
	look, bounds := digest(0).look(line), line.Bounds()
	if bounds.Size().Y <= height {
		return append(stripes, stripe{look.path(line.Path), bounds})
	}
	if line.Stroke.Visible() {
		look = look.path(line.Path)
	}
	top := math.Floor(bounds.Min.Y / height)
	number := func(y float64) int { return int(math.Floor(y/height) - top) }
	count := number(bounds.Max.Y) + 1
	stripes = slices.Grow(stripes, count)[:count]
	for i := range stripes {
		stripes[i] = stripe{content: look.numbers(top + float64(i))}
	}
	reach := line.Stroke.Reach()
	add := func(from shape.Point, points ...shape.Point) {
		d, box := digest(0).points(from).points(points...), shape.BoxOf(points...)
		box = shape.BoxOf(from, box.Min, box.Max).Grow(reach)
		for i := number(box.Min.Y); i <= number(box.Max.Y); i++ {
			within := box
			within.Min.Y = max(box.Min.Y, (top+float64(i))*height)
			within.Max.Y = min(box.Max.Y, (top+float64(i+1))*height)
			stripes[i] = stripe{stripes[i].content.word(uint64(d)), stripes[i].box.Union(within)}
		}
	}
	var start, at shape.Point
	for verb, points := range line.Path.Segments() {
		if verb == shape.Move {
			start, at = points[0], points[0]
		} else if verb == shape.Close {
			add(at, start)
			at = start
		} else {
			add(at, points...)
			at = points[len(points)-1]
		}
	}
	if at != start && (line.Fill.Visible() || !line.Stroke.Visible()) { // a fill and a stencil close themselves
		add(at, start)
	}
	return stripes
}
