package scene

import (
	"slices"

	"hexfig/internal/shape"
)

// Pool makes symbols that were drawn apart, but look the same, one symbol. The pages of a document then share it,
// so it is stored once, and is no change from page to page. It does the same for an actor
// of leaves that is as it was the last time. A Pool serves one goroutine.
type Pool struct {
	byContent map[digest]*shape.Symbol
	byID      map[string]pooled
}

// pooled is an actor as it was last given, and as it was returned.
type pooled struct{ given, shared *Group }

// Share returns a copy of some nodes that uses the pool's symbols. A nil pool returns them as they are.
func (p *Pool) Share(nodes []Node) []Node {
	if p == nil {
		return nodes
	}
	return p.share(nodes, map[*shape.Symbol]*shape.Symbol{})
}

func (p *Pool) share(nodes []Node, shared map[*shape.Symbol]*shape.Symbol) []Node {
	nodes = slices.Clone(nodes)
	for i, node := range nodes {
		switch node := node.(type) {
		case *Group:
			nodes[i] = p.shareGroup(node, shared)
		case Uses:
			uses := slices.Clone(node)
			for j, use := range uses {
				if uses[j].Symbol = shared[use.Symbol]; uses[j].Symbol == nil {
					uses[j].Symbol = p.First(use.Symbol)
					shared[use.Symbol] = uses[j].Symbol
				}
			}
			nodes[i] = uses
		}
	}
	return nodes
}

// shareGroup returns the last actor with a group's ID if that is the same.
func (p *Pool) shareGroup(given *Group, shared map[*shape.Symbol]*shape.Symbol) *Group {
	last := p.byID[given.ID]
	if given == last.given || given.isLike(last.given) {
		return last.shared
	}
	g := new(*given)
	if g.Children = p.share(g.Children, shared); g.isLike(last.shared) {
		g = last.shared
	}
	if p.byID == nil {
		p.byID = map[string]pooled{}
	}
	if g.ID != "" {
		p.byID[g.ID] = pooled{given, g}
	}
	return g
}

// isLike takes an actor with the same ID, or nil.
func (g *Group) isLike(other *Group) bool {
	return other != nil && other.At == g.At && other.Scale == g.Scale && other.Glides == g.Glides &&
		other.Stored == g.Stored && slices.EqualFunc(other.Children, g.Children, isSameLeaf)
}

// isSameLeaf reports whether two nodes are the same leaf. It is quickest if they share their memory.
func isSameLeaf(a, b Node) bool {
	switch a := a.(type) {
	case Uses:
		b, ok := b.(Uses)
		return ok && (len(a) == len(b) && len(a) > 0 && &a[0] == &b[0] || slices.Equal(a, b))
	case *Text:
		b, ok := b.(*Text)
		return a == b || ok && a.Size == b.Size && a.Color == b.Color && slices.EqualFunc(a.Runs, b.Runs, isSameRun)
	case Shape:
		b, ok := b.(Shape)
		return ok && shape.Shape(a).Equal(shape.Shape(b))
	case *Tiling:
		b, ok := b.(*Tiling)
		return ok && a.Lattice == b.Lattice && a.Grid == b.Grid && a.Sheet == b.Sheet &&
			slices.Equal(a.Fills, b.Fills) && a.Area.Equal(b.Area)
	}
	return false
}

func isSameRun(a, b Run) bool {
	return a.At == b.At && a.Heading == b.Heading && a.Chars == b.Chars && slices.Equal(a.Glyphs, b.Glyphs)
}

// First returns the first symbol that looked like this one.
func (p *Pool) First(s *shape.Symbol) *shape.Symbol {
	if p == nil || s.Inlay != nil {
		return s // a tile is kept with its art, and so is one symbol already
	}
	if p.byContent == nil {
		p.byContent = map[digest]*shape.Symbol{}
	}
	key := digest(0).symbol(s)
	if p.byContent[key] == nil {
		p.byContent[key] = s
	}
	return p.byContent[key]
}
