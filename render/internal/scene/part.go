package scene

import (
	"unsafe"

	"hexfig/internal/shape"
)

// Part is one thing of an actor, as it lies on the page: a copy, or else a Leaf that At and Scale put there.
// A text is a copy for each glyph, and then itself as a leaf that stands for its characters alone.
type Part struct {
	Use
	Leaf Node
	// content is the digest of the leaf. [Frames] works it out.
	content digest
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
		parts = append(parts, Part{Use: Use{At: m.Origin, Scale: m.X.X}, Leaf: leaf})
	}
	return parts
}

// Node returns one that draws the part in its place.
func (p Part) Node() Node {
	if p.Leaf == nil {
		return Uses{p.Use}
	}
	return &Group{At: p.At, Scale: p.Scale, Children: []Node{p.Leaf}}
}

// Key is equal for two parts, or two details, that look the same and lie in the same place.
type Key struct {
	Use
	content digest
}

// Hash returns a number that is equal for equal keys, and seldom for two others. It differs from run to run.
func (k Key) Hash() uint64 { return k.Use.Hash() ^ uint64(k.content) }

// Hash is [Key.Hash] for a copy.
func (u Use) Hash() uint64 {
	return uint64(digest(uintptr(unsafe.Pointer(u.Symbol))).points(u.At).numbers(u.Scale).color(u.Color))
}

// Key returns the key of a part of a [Change].
func (p Part) Key() Key { return Key{p.Use, p.content} }

// HasInk reports whether the part may colour any pixel.
func (p Part) HasInk() bool {
	switch leaf := p.Leaf.(type) {
	case *Text, Link:
		return false
	case *Tiling:
		return leaf.Area.Len() > 0
	case Shape:
		return !leaf.Path.Empty()
	}
	return true
}
