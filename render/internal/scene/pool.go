package scene

import (
	"slices"

	"hexfig/internal/shape"
)

// Pool makes symbols that were drawn apart, but look the same, one symbol. The pages of a document then share it,
// so it is stored once, and is no change from page to page. A Pool serves one goroutine.
type Pool struct {
	byContent map[digest]*shape.Symbol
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
			nodes[i] = &g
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
