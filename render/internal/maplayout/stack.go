package maplayout

import (
	"image/color"
	"slices"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/tileart"
	"hexfig/render/internal/tone"
)

// stack is the tiles that show in a hex, lowest first.
type stack struct {
	tiles []*tileart.Tile
	// base is the terrain's own, if it is among them. rim is that of the last to fill the hex, if any does.
	base *tileart.Tile
	rim  *tileart.Rim
}

// stacker makes each stack of a board once.
type stacker struct {
	*board.Board
	hexes  tileart.Hexes
	stacks map[stackKey]*stack
}

type stackKey struct {
	terrain *theme.Terrain
	base    *theme.Tile
	colored bool
	// A hex's own tiles are known by their first and their number.
	first *theme.Tile
	count int
}

func newStacker(b *board.Board) stacker {
	hexes := tileart.Hexes{Orientation: b.Orientation, Pixels: float64(b.Width.Pixels) * b.Scale}
	return stacker{b, hexes, map[stackKey]*stack{}}
}

func hasTiles(h board.Hex) bool {
	return h.Terrain != nil && h.Terrain.Tiles != nil && len(*h.Terrain.Tiles) > 0 ||
		h.Detail != nil && len(h.Detail.Tiles) > 0
}

// stackOf returns the stack of some content in a hex, or nil if it has no tiles.
func (s stacker) stackOf(content board.Hex, h hex.Coord) *stack {
	if !hasTiles(content) {
		return nil
	}
	key, palette := stackKey{terrain: content.Terrain}, s.Theme.Palette
	var own []theme.Tile
	if t := content.Terrain; t != nil && t.Tiles != nil && len(*t.Tiles) > 0 {
		key.base = &(*t.Tiles)[h.Hash()%uint64(len(*t.Tiles))]
	}
	if d := content.Detail; d != nil {
		if own, key.colored = d.Tiles, d.Color != nil; len(own) > 0 {
			key.first, key.count = &own[0], len(own)
		}
	}
	if s.stacks[key] != nil {
		return s.stacks[key]
	}
	made := new(stack)
	var under *tileart.Tile
	if key.base != nil {
		// A hex's own colour takes the place of its terrain's, and so of art that would hide it.
		if under = s.hexes.Fit(*key.base, key.terrain.Palette.Or(palette), nil); under.Rim == nil || !key.colored {
			made.base = under
			made.add(under)
		}
	}
	for _, tile := range own {
		under = s.hexes.Fit(tile, palette, under)
		made.add(under)
	}
	s.stacks[key] = made
	return made
}

// fills reports whether some content has art in the shape of its hex.
func (s stacker) fills(content board.Hex, h hex.Coord) bool {
	stack := s.stackOf(content, h)
	return stack != nil && slices.ContainsFunc(stack.tiles, func(t *tileart.Tile) bool { return !t.Sprite })
}

// rise returns how far above the centre of their hex those tiles reach that spill out of it. The stack may be nil.
func (s *stack) rise() (most float64) {
	for i := 0; s != nil && i < len(s.tiles); i++ {
		if s.tiles[i].Spills {
			most = max(most, -s.tiles[i].Painted.Min.Y)
		}
	}
	return most
}

// add drops the tiles that a new one hides, which would otherwise show in its joints.
func (s *stack) add(tile *tileart.Tile) {
	if tile.Rim != nil {
		s.rim = tile.Rim
		s.tiles = slices.DeleteFunc(s.tiles, func(t *tileart.Tile) bool { return !t.Spills && t.Layer <= tile.Layer })
	}
	s.tiles = append(s.tiles, tile)
}

// over returns the colour that the stack makes of a hex's own.
func (s *stack) over(fill, background color.NRGBA) color.NRGBA {
	for _, tile := range s.tiles {
		fill = tone.Mix(background, tone.Opaque(fill), int(fill.A)*100/0xff)
		fill = tone.Mix(fill, tone.Opaque(tile.Color), int(tile.Color.A)*100/0xff)
	}
	return fill
}
