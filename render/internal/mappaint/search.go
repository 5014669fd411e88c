package mappaint

import (
	"fmt"
	"image/color"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// A search has two layers, which a [Sweep] fills in.
const searchedActor, costsActor = "searched", "costs"

func paintSearched(c canvas) []scene.Node { return c.placeFor(searchedActor) }
func paintCosts(c canvas) []scene.Node    { return c.placeFor(costsActor) }

func (c canvas) placeFor(id string) []scene.Node {
	if c.Search == nil {
		return nil
	}
	return []scene.Node{&scene.Group{ID: id}}
}

// Standing is how far a search has got with a hex.
type Standing uint8

// The standings.
const (
	unmet Standing = iota
	Frontier
	Visited
	latest
)

// Sweep is a painting with its search, if it has one, at some visit. The search is drawn in
// blocks of hexes, each an actor, so that a visit costs only the blocks that it changes.
type Sweep struct {
	*Painting
	visits int
	// These are by number in the area.
	standings []Standing
	costs     [][]scene.Node
	blockOf   []int32

	blocks  [][]hex.Coord
	stale   []int32
	symbols [latest + 1]*shape.Symbol
	// root is the whole map, and searched and printed have an actor for each block.
	root, searched, printed *scene.Group
}

// Sweep returns the painting before the first visit of its search.
func (p *Painting) Sweep() *Sweep {
	s := &Sweep{Painting: p, root: p.whole, searched: new(scene.Group), printed: new(scene.Group)}
	if p.Search == nil {
		return s
	}
	s.standings, s.costs = make([]Standing, len(p.Hexes)), make([][]scene.Node, len(p.Hexes))
	numbers := map[[2]int]int32{}
	for _, h := range p.Area.All() {
		key := [2]int{h.A() >> 3, h.B() >> 2}
		if _, known := numbers[key]; !known {
			numbers[key], s.blocks, s.stale = int32(len(s.blocks)), append(s.blocks, nil),
				append(s.stale, int32(len(s.blocks)))
		}
		s.blocks[numbers[key]], s.blockOf = append(s.blocks[numbers[key]], h), append(s.blockOf, numbers[key])
	}
	for standing := Frontier; standing <= latest; standing++ {
		s.symbols[standing] = p.memory.pool().First(SearchSymbol(p.Layout, standing, p.Unit))
	}
	s.searched.Children, s.printed.Children = make([]scene.Node, len(s.blocks)), make([]scene.Node, len(s.blocks))
	s.root = scene.Recast([]scene.Node{p.whole}, func(actor *scene.Group) *scene.Group {
		switch actor.ID {
		case searchedActor:
			return s.searched
		case costsActor:
			return s.printed
		}
		return actor
	})[0].(*scene.Group)
	s.reach(p.Search.From, 0)
	return s
}

// After returns the map after some visits, no fewer than the last time. The group lasts until the next call.
// With pointing, the latest visit stands out.
func (s *Sweep) After(visits int, pointing bool) *scene.Group {
	for ; s.visits < visits; s.visits++ {
		visit := s.Search.Visits[s.visits]
		if s.visits > 0 {
			s.set(s.Search.Visits[s.visits-1].Hex, Visited)
		}
		for _, reached := range visit.Reached {
			s.reach(reached.Hex, reached.Cost)
		}
	}
	if visits > 0 && pointing {
		s.set(s.Search.Visits[visits-1].Hex, latest)
	} else if visits > 0 {
		s.set(s.Search.Visits[visits-1].Hex, Visited)
	}
	slices.Sort(s.stale)
	for _, block := range slices.Compact(s.stale) {
		s.repaint(block)
	}
	s.stale = s.stale[:0]
	return s.root
}

// shown returns the number of a hex in the area, unless it is cropped or in fog.
func (s *Sweep) shown(h hex.Coord) (int, bool) {
	i, ok := s.Area.Index(h)
	return i, ok && !s.Hexes[i].Fog
}

func (s *Sweep) set(h hex.Coord, standing Standing) {
	if i, ok := s.shown(h); ok && s.standings[i] != standing {
		s.standings[i], s.stale = standing, append(s.stale, s.blockOf[i])
	}
}

func (s *Sweep) reach(h hex.Coord, cost float64) {
	i, ok := s.shown(h)
	if !ok {
		return
	}
	s.standings[i], s.costs[i], s.stale = Frontier, nil, append(s.stale, s.blockOf[i])
	if setting := s.Cost(i, s.Lattice.Center(h), cost); setting != nil {
		halo := tone.Opaque(s.Theme.Lettering.Halo)
		s.costs[i] = []scene.Node{
			setting.Halo(tone.Fade(halo, 80)).AppendUses(nil),
			setting.Text(tone.Legible(s.Theme.Lettering.Color, halo)),
		}
	}
}

func (s *Sweep) repaint(block int32) {
	var uses scene.Uses
	var costs []scene.Node
	for _, h := range s.blocks[block] {
		if i, _ := s.Area.Index(h); s.standings[i] != unmet {
			uses = append(uses, scene.Use{Symbol: s.symbols[s.standings[i]], At: s.Lattice.Center(h), Scale: 1})
			costs = append(costs, s.costs[i]...)
		}
	}
	stored := len(uses) > 0
	s.searched.Children[block] = &scene.Group{
		ID: fmt.Sprint("searched ", block), Stored: stored, Children: []scene.Node{uses},
	}
	s.printed.Children[block] = &scene.Group{ID: fmt.Sprint("costs ", block), Stored: stored, Children: costs}
}

// SearchSymbol returns what lies on a hex of some standing and width, about its centre.
func SearchSymbol(l *maplayout.Layout, standing Standing, width float64) *shape.Symbol {
	paper, ink := tone.Opaque(l.Theme.Lettering.Halo), tone.Opaque(l.Theme.Lettering.Water)
	visited := tone.Opaque(l.Theme.Lines["route"].Color)
	look, inset := shape.Shape{Fill: shape.Solid(tone.Fade(tone.Mix(visited, paper, 76), 78))}, 0.8
	line := func(c color.NRGBA, share float64) shape.Stroke {
		return shape.Stroke{Paint: shape.Solid(c), Width: max(1, share*width), Join: shape.MiterJoin}
	}
	switch standing {
	case Frontier:
		look.Fill, look.Stroke, inset = shape.Solid(tone.Fade(tone.Mix(ink, paper, 70), 80)), line(ink, 0.045), 0.78
	case latest:
		look.Stroke, inset = line(visited, 0.085), 0.78
	}
	look.Path.Polygon(hexagon(l, inset*width)...)
	return &shape.Symbol{Shapes: []shape.Shape{look}}
}

// hexagon returns the corners of a hex of some width, about the origin.
func hexagon(l *maplayout.Layout, width float64) (corners []shape.Point) {
	const fine = 1000
	for _, p := range (scene.Lattice{Width: fine, Orientation: l.Orientation}).Polygon(hex.Coord{}) {
		corners = append(corners, p.Mul(width/fine))
	}
	return corners
}
