package tiled

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hexfig/internal/csscolor"
	"hexfig/internal/files"
	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
)

// Art asks for a map to keep its own tiles.
type Art struct {
	// Folder is where the YAML will be.
	Folder string
}

// artwork is the tiles that a map keeps. The lowest tile of a hex becomes its terrain, and the rest are stacked on it.
type artwork struct {
	Art
	builtIn map[string]theme.Terrain
	// levels numbers the layers from the bottom up.
	levels map[*input.Node]int
	// Each of these is made once.
	cells    map[cellArt]draft.Tile
	terrains map[cellArt]string
	names    map[string]string // of files, by path
	// restyled is the built-in terrains that have been given a tile.
	restyled map[string]bool
}

// cellArt is a tile as a layer's cell shows it.
type cellArt struct {
	*tile
	flips uint32
	layer layer
	// isMoved tells that the layer's offset is whole hexes, so that the cell has been moved by it.
	isMoved bool
}

// The bits of a gid that mirror a tile and, on a hexagonal map, then turn it clockwise.
const flipX, flipY, turn60, turn120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28

// keepArt sets the map up to look as it does in Tiled.
func (r *reader) keepArt(root *input.Node, art Art, layers []layer) {
	const narrowest = 32 // pixels; smaller tiles are enlarged, by a whole number so that they stay crisp
	if r.grid.width < 2 || r.grid.pitch < 1 {
		root.Refuse("tilewidth, tileheight and hexsidelength leave the hexes no size")
	}
	r.art = &artwork{
		Art: art, builtIn: theme.Classic().Terrains, levels: map[*input.Node]int{}, cells: map[cellArt]draft.Tile{},
		terrains: map[cellArt]string{}, names: map[string]string{}, restyled: map[string]bool{},
	}
	for i, l := range layers {
		r.art.levels[l.Node] = i
		draft.CheckLimit(l.Position, "layers", i+1, 1000)
	}
	r.Theme, r.Legend, r.Settings = "", false, append(r.Settings, "grid: none")
	r.Width = int(min(r.grid.width*math.Ceil(narrowest/r.grid.width), math.MaxInt16))
	if digits := strings.TrimPrefix(root.String("backgroundcolor"), "#"); len(digits) >= 6 {
		alpha := len(digits) - 6 // Tiled writes it first
		if c := draft.Color(root.Position, "#"+digits[alpha:]+digits[:alpha]); c != "" {
			r.Settings = append(r.Settings, "background: "+strconv.Quote(c))
		}
	}
}

// stackCell puts a cell's tile on its hex, over those of lower layers.
func (r *reader) stackCell(h *draft.Hex, c cellArt, at input.Position) {
	tile, known := r.art.cells[c]
	if !known {
		tile = r.cellTile(c, at)
		r.art.cells[c] = tile
		draft.CheckKinds(at, len(r.art.cells))
	}
	if h.Terrain != "" {
		stack(h, tile, at)
		return
	}
	if r.art.terrains[c] == "" {
		r.art.terrains[c] = r.addTiledTerrain(c.tile, tile)
	}
	h.Terrain = r.art.terrains[c]
}

func stack(h *draft.Hex, tile draft.Tile, at input.Position) {
	h.Details().Tiles = append(h.Details().Tiles, tile)
	draft.CheckLimit(at, "tiles in one hex", len(h.Tiles), theme.MaxTiles)
}

// cellTile places a tile as Tiled does: with its bottom left at that of the cell, and turned about its own middle.
func (r *reader) cellTile(c cellArt, at input.Position) draft.Tile {
	tile, own := r.tileArt(c.tile, c.flips, c.layer, at)
	cell, size := r.grid.cell(), own
	room := own
	if c.set.String("tilerendersize") == "grid" {
		if room, size = cell, cell; c.set.String("fillmode") == "preserve-aspect-fit" {
			size = own.Mul(min(cell.X/own.X, cell.Y/own.Y))
		}
	}
	middle := shape.Pt(room.X-cell.X, cell.Y-room.Y).Mul(0.5)
	middle = middle.Add(shape.Pt(c.set.offset.X*size.X/own.X, c.set.offset.Y*size.Y/own.Y))
	if !c.isMoved {
		middle = middle.Add(c.layer.offset.Sub(r.origin))
	}
	tile.Turn = float64(c.flips&turn60/turn60*60 + c.flips&turn120/turn120*120)
	return r.placed(tile, size, middle, at)
}

// stackObject puts the tile of an object on the hex under its middle, which it adds if the map has none there.
func (r *reader) stackObject(o object, t *tile, flips uint32, size shape.Point, at hex.Coord) {
	tile, own := r.tileArt(t, flips, o.layer, o.Position)
	size = shape.Pt(cmp.Or(size.X, own.X), cmp.Or(size.Y, own.Y))
	degrees, _ := o.with("rotation").Number("rotation")
	tile.Turn = math.Mod(degrees, 360)
	column, row := r.ToOffset(at)
	h, _ := r.Put(o.Position, r.Locate(o.Position, column, row))
	if h.Terrain == "" {
		h.Details().Color = "transparent"
	}
	stack(h, r.placed(tile, size, o.toMap.Apply(t.middle(size)).Sub(r.grid.center(at)), o.Position), o.Position)
}

// placed gives a tile its size, and its middle about that of its hex. Both are in Tiled's pixels.
func (r *reader) placed(tile draft.Tile, size, middle shape.Point, at input.Position) draft.Tile {
	tile.Size, tile.Nudge = r.grid.inHundredths(size), r.grid.inHundredths(middle)
	const largest = 100 * 100 // hundredths
	if least := min(tile.Size.X, tile.Size.Y); !(least >= 1 && max(tile.Size.Len(), tile.Nudge.Len()) <= largest) {
		at.Refuse("this tile is under a hundredth of a hex, or reaches over more than the limit of 100 hexes")
	}
	return tile
}

// tileArt returns all of a tile but its place, and its size in pixels. at is where it is used.
func (r *reader) tileArt(t *tile, flips uint32, l layer, at input.Position) (draft.Tile, shape.Point) {
	p := r.pictureOf(t.set, t.id)
	switch {
	case p.err != nil:
		p.at.Refuse("can't use %q as a tile: %v", p.name, p.err)
	case p.art == nil && t.set.String("source") != "":
		t.at.Refuse("can't read the tileset %q, so its tiles can't be kept", t.set.String("source"))
	case p.art == nil || p.art.Image() != nil && p.rect.Empty():
		at.Refuse("the tileset %q has no picture for its tile %d", t.set.name, t.id)
	}
	tile := draft.Tile{
		File: r.art.nameOf(p), Layer: r.art.levels[l.Node], Opacity: l.opacity,
		Flip: [...]string{"", "y", "x", "xy"}[flips/flipY],
	}
	if p.art.Image() == nil {
		return tile, cmp.Or(t.size, p.art.Size())
	}
	if p.rect != p.art.Image().Rect {
		tile.Rect = p.rect
	}
	if p.key.A > 0 {
		tile.Transparent = csscolor.Format(p.key)
	}
	return tile, shape.FromPixel(p.rect.Size())
}

// nameOf returns the name by which the YAML finds a picture's file.
func (a *artwork) nameOf(p picture) string {
	path := p.at.Path(p.name)
	if a.names[path] == "" {
		folder, file := files.Resolve(a.Folder), files.Resolve(path)
		name, err := filepath.Rel(folder, file)
		if err != nil { // it is on another drive
			name = file
		}
		a.names[path] = filepath.ToSlash(name)
		if _, isNear := files.Inside(folder, file); !isNear {
			p.at.Note("the tiles lie outside the YAML's folder; draw it from one that holds them, or with --root")
		}
	}
	return a.names[path]
}

// addTiledTerrain defines a terrain that is a tile. One whose name hexfig knows is that terrain, or acts as it does.
func (r *reader) addTiledTerrain(t *tile, art draft.Tile) string {
	style := draft.Style{Name: cmp.Or(t.Terrain, t.name), Color: "transparent", Tile: &art}
	like, isKnown := r.art.builtIn[t.Terrain]
	if isKnown && !r.art.restyled[t.Terrain] && t.Terrain != "land" { // a hex with no terrain has the colour of land
		r.art.restyled[t.Terrain] = true
		r.Terrains.Restyle(style)
		return style.Name
	}
	if isKnown {
		style.Like, style.Water = &like, like.Water
	}
	return r.Terrains.Add(style)
}

// objectsOf returns a layer's objects. Where their tiles are kept, they are in the order that Tiled draws them.
func (r *reader) objectsOf(l layer) []*input.Node {
	objects := slices.Collect(l.Each("objects", "object"))
	if r.art != nil && l.String("draworder") != "index" {
		slices.SortStableFunc(objects, func(a, b *input.Node) int {
			return cmp.Compare(pair(a, "x", "y").Y, pair(b, "x", "y").Y)
		})
	}
	return objects
}
