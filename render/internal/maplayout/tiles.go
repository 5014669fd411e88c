package maplayout

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/mistake"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tileart"
)

// Tiles is the art that fills hexes.
type Tiles struct {
	// Patches lie under the joints of the Uses, which are in order from back to front.
	Patches, Uses scene.Uses
	// Samples has, for each terrain whose art shows, one tile that does.
	Samples map[*theme.Terrain]*tileart.Tile
	// Grid is the part of the grid that rising tiles break.
	Grid BrokenGrid
	// warnings has one if some tile doesn't suit the map.
	warnings []*mistake.Mistake
	// taken is what the symbols of terrains must keep clear of.
	taken []shape.Box
	// named is the box of the sprites in each hex that has a label, by number in the area.
	named map[int]shape.Box
	// tiled and overhung tell, by number in the area, which hexes have tiles, and which a neighbour's reaches into.
	// They are nil if the map has none.
	tiled, overhung []bool
}

// Tiled reports whether hex i of the area shows a tile of its own.
func (t *Tiles) Tiled(i int) bool { return t.tiled != nil && t.tiled[i] }

// Textured reports whether there is art on hex i of the area, its own or a neighbour's.
func (t *Tiles) Textured(i int) bool { return t.tiled != nil && (t.tiled[i] || t.overhung[i]) }

// withSprites returns the boxes of icons with those of the sprites that labels name, which stand for places too.
func (t *Tiles) withSprites(icons map[int]shape.Box) map[int]shape.Box {
	if len(t.named) == 0 {
		return icons
	}
	all := maps.Clone(icons)
	for i, box := range t.named {
		all[i] = all[i].Union(box)
	}
	return all
}

// exactCenter is the centre of a hex about that of <0,0,0>. A lattice rounds it, which would part some rows of tiles.
func exactCenter(b *board.Board, h hex.Coord) shape.Point {
	p := shape.Pt(float64(2*h.A()-h.B())/2, float64(h.B())*rowPitch)
	return p.Mul(float64(b.Width.Pixels)).SwapIf(b.Orientation == hex.Flat)
}

// tileExtent returns the box of the tiles that reach out of their hexes, about the centre of hex <0,0,0>.
func tileExtent(b *board.Board) (box shape.Box) {
	if !slices.ContainsFunc(b.Hexes, hasTiles) {
		return box
	}
	s, k := newStacker(b), float64(b.Width.Pixels)/tileart.Width
	for i, h := range b.Area.All() {
		if stack := s.stackOf(b.Hexes[i], h); stack != nil {
			for _, tile := range stack.tiles {
				if tile.Spills {
					box = box.Union(tile.Painted.Transform(shape.Scaling(k, exactCenter(b, h))))
				}
			}
		}
	}
	return box
}

// tiles places the tiles on some ground. It also returns the colours that go under them, by number in
// the ground, and those that the hexes have with them, by number in the area.
func (p Plane) tiles(ground Ground, fills []color.NRGBA) (t Tiles, under, seen []color.NRGBA) {
	if !slices.ContainsFunc(p.Hexes, hasTiles) {
		return t, ground.Fills, fills
	}
	under, seen = slices.Clone(ground.Fills), slices.Clone(fills)
	t.Samples, t.named = map[*theme.Terrain]*tileart.Tile{}, map[int]shape.Box{}
	t.tiled, t.overhung = make([]bool, len(p.Hexes)), make([]bool, len(p.Hexes))
	stacks := p.toBorder().stacksOn(ground.Area)
	var placed []placedTile
	for j, h := range ground.Area.All() {
		s, center := stacks[j], exactCenter(p.Board, h).Add(p.Lattice.Origin)
		if s == nil {
			continue
		}
		for _, tile := range s.tiles {
			placed = append(placed, placedTile{tile, center})
		}
		if s.rim != nil {
			under[j] = s.rim.Color
			if patch, ok := s.rim.Patch(rimsBeside(h, ground.Area, stacks), center, p.Unit); ok {
				t.Patches = append(t.Patches, patch)
			}
		}
		if i, ok := p.Area.Index(h); ok {
			seen[i] = s.over(seen[i], p.Theme.Background)
			p.noteStack(&t, s, i, center)
		}
	}
	slices.SortStableFunc(placed, func(a, b placedTile) int {
		return cmp.Or(a.Layer-b.Layer, cmp.Compare(a.center.Y, b.center.Y), cmp.Compare(a.center.X, b.center.X))
	})
	t.Uses = make(scene.Uses, len(placed))
	for i, tile := range placed {
		t.Uses[i] = tile.At(tile.center, p.Unit)
	}
	t.Grid = p.brokenGrid(ground.Area, stacks)
	if slices.ContainsFunc(placed, placedTile.IsAskew) {
		other := map[hex.Orientation]string{hex.Flat: "pointy", hex.Pointy: "flat"}[p.Orientation]
		const askew = "some tiles are drawn for %s hexes, and leave gaps; set orientation: %[1]s, or give them a size"
		t.warnings = append(t.warnings, p.PlaceOf("orientation", "terrains", "hexes").Errorf(askew, other))
	}
	return t, under, seen
}

type placedTile struct {
	*tileart.Tile
	center shape.Point
}

// stacksOn returns the stack of each hex of an area. One in the bleed has that of the nearest point of the cut.
func (p Plane) stacksOn(area hex.Area) []*stack {
	s, stacks := newStacker(p.Board), make([]*stack, area.Len())
	for j, h := range area.All() {
		model := h
		if !p.Area.Contains(h) {
			center := shape.BoxOf(p.Lattice.Center(h))
			model = p.Lattice.HexAt(center.Min.Add(Plane{Limit: p.Frame.Grow(-1)}.inward(center)))
		}
		if stacks[j] = s.stackOf(p.At(model), h); p.Model(h) != h && stacks[j].rise() > 0 {
			stacks[j] = p.lowestStack(s, h)
		}
	}
	return stacks
}

// lowestStack returns the stack for a notch whose model's rises. A copy of that would be beheaded by the border, or
// hide a true hex, so the notch takes after a lower neighbour of its model, and the nearest of those.
func (p Plane) lowestStack(s stacker, notch hex.Coord) *stack {
	lowest, around := s.stackOf(p.At(notch), notch), p.Model(notch).Neighbors()
	slices.SortStableFunc(around[:], func(a, b hex.Coord) int { return notch.Distance(a) - notch.Distance(b) })
	for _, h := range around {
		other := p.At(h)
		if !p.Area.Contains(h) || p.Model(h) != h || other.Fog || other.IsWater() != p.At(notch).IsWater() {
			continue
		}
		if stack := s.stackOf(board.Hex{Terrain: other.Terrain}, notch); stack.rise() < lowest.rise() {
			lowest = stack
		}
	}
	return lowest
}

func rimsBeside(h hex.Coord, area hex.Area, stacks []*stack) (rims [3]*tileart.Rim) {
	for side := range rims {
		if j, ok := area.Index(h.Neighbor(hex.Direction(side))); ok && stacks[j] != nil {
			rims[side] = stacks[j].rim
		}
	}
	return rims
}

// noteStack records what the stack of hex i means to the legend, to symbols and to lettering.
func (p Plane) noteStack(t *Tiles, s *stack, i int, center shape.Point) {
	if terrain := p.Hexes[i].Terrain; s.base != nil && t.Samples[terrain] == nil && slices.Contains(s.tiles, s.base) {
		t.Samples[terrain] = s.base
	}
	for _, tile := range s.tiles {
		t.tiled[i] = true
		if tile == s.base && !tile.Spills {
			continue
		}
		box := tile.Painted.Transform(shape.Scaling(p.Unit/tileart.Width, center))
		if tile == s.base { // a terrain's symbols may stand on its own tile
			box.Max.Y = max(box.Min.Y, center.Y-float64(p.Unit/2))
		} else if tile.Rim == nil && p.Hexes[i].Detail.Label != "" {
			t.named[i] = t.named[i].Union(box)
		}
		t.taken = append(t.taken, box)
		for _, h := range p.Lattice.HexAt(center).Neighbors() {
			heart := shape.BoxOf(p.Lattice.Center(h)).Grow(float64(0.4 * p.Unit))
			if j, ok := p.Area.Index(h); ok && tile.Spills && box.Overlaps(heart) {
				t.overhung[j] = true
			}
		}
	}
}
