package scene

import (
	"slices"

	"hexfig/internal/shape"
)

// Pool makes symbols that were drawn apart, but look the same, one symbol. The pages of a document then share it,
// so it is stored once, and is no change from page to page. It does the same for an actor of
// copies and texts that is as it was the last time. A Pool serves one goroutine.
type Pool struct {
	byContent map[digest]*shape.Symbol
	byID      map[string]*Group
}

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
			g := *node
			g.Children = p.share(g.Children, shared)
			nodes[i] = p.lastLike(&g)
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

// lastLike returns the last actor with a group's ID if that is the same, and else the group.
func (p *Pool) lastLike(g *Group) *Group {
	last := p.byID[g.ID]
	if last != nil && last.At == g.At && last.Scale == g.Scale && last.Glides == g.Glides && last.Stored == g.Stored &&
		slices.EqualFunc(last.Children, g.Children, isSameLeaf) {
		return last
	}
	if p.byID == nil {
		p.byID = map[string]*Group{}
	}
	if g.ID != "" {
		p.byID[g.ID] = g
	}
	return g
}

// isSameLeaf reports whether two nodes are the same copies, or the same text.
func isSameLeaf(a, b Node) bool {
	switch a := a.(type) {
	case Uses:
		b, ok := b.(Uses)
		return ok && slices.Equal(a, b)
	case *Text:
		b, ok := b.(*Text)
		return ok && a.Size == b.Size && a.Color == b.Color && slices.EqualFunc(a.Runs, b.Runs, func(p, q Run) bool {
			return p.At == q.At && p.Heading == q.Heading && p.Chars == q.Chars && slices.Equal(p.Glyphs, q.Glyphs)
		})
	}
	return false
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
