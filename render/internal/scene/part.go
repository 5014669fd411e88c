package scene

import (
	"iter"

	"hexfig/internal/shape"
)

// Part is one thing of an actor, as it lies on the page: a copy, or else a Leaf that At and Scale put there.
// A text is a copy for each glyph, and then itself as a leaf that stands for its characters alone.
type Part struct {
	Use
	Leaf Node
}

func (g *Group) appendParts(parts []Part, parent shape.Matrix) []Part {
	for leaf, m := range g.Leaves(parent) {
		switch leaf := leaf.(type) {
		case Uses:
			for _, use := range leaf {
				parts = append(parts, Part{Use: use.OnPage(m)})
			}
			continue
		case *Text:
			for i := range leaf.Runs {
				for _, glyph := range leaf.Runs[i].Glyphs {
					parts = append(parts, Part{Use: leaf.Use(&leaf.Runs[i], glyph).OnPage(m)})
				}
			}
		}
		parts = append(parts, Part{Use{At: m.Origin, Scale: m.X.X}, leaf})
	}
	return parts
}

// Group returns a group that puts the part's leaf in its place.
func (p Part) Group() *Group { return &Group{At: p.At, Scale: p.Scale, Children: []Node{p.Leaf}} }

// Key is equal for two parts, or two details, that look the same and lie in the same place.
type Key struct {
	Use
	content digest
}

// Key returns the part's key.
func (p Part) Key() Key {
	var d digest
	switch leaf := p.Leaf.(type) {
	case nil:
	case *Text:
		d = d.text(leaf)
	case Link:
		d = d.link(leaf)
	default:
		for key := range p.Details() {
			d = d.word(uint64(key.content))
		}
	}
	return Key{p.Use, d}
}

// Details yields the smallest pieces of a leaf that can change alone, each with its box on the page: the hexes
// of a tiling, and the unconnected lines of a shape. What leaves no ink has none.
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
				for key, box := range (Part{p.Use, child}).Details() {
					if !yield(key, box) {
						return
					}
				}
			}
		case Shape:
			look, detail := digest(0).look(shape.Shape(leaf)), shape.Shape(leaf)
			for detail.Path = range leaf.Path.Parts() {
				if !yield(Key{p.Use, look.path(detail.Path)}, detail.Bounds().Transform(p.Matrix())) {
					return
				}
			}
		}
	}
}
