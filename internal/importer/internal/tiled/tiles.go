package tiled

import (
	"cmp"
	"slices"
	"sort"
	"strconv"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/words"
	"hexfig/internal/shape"
)

// palette is the tilesets of a map or a template, in which each tile has a global number: its gid.
type palette struct {
	sets  []numberedSet // in order
	byGID map[uint32]*tile
}

type numberedSet struct {
	*tileset
	firstGID int
}

// readPalette reads the tilesets under a root. If a tileset's file can't be read, its entry stands in for it, so that
// every hex still has its place.
func (r *reader) readPalette(root *input.Node) *palette {
	p := &palette{byGID: map[uint32]*tile{}}
	for entry := range root.Each("tilesets", "tileset") {
		n := entry
		if source := entry.String("source"); source != "" {
			n = cmp.Or(r.load(entry.Position, source, "tileset", ".tsx", ".tsj"), entry)
		}
		if r.tilesets[n] == nil {
			r.tilesets[n] = newTileset(n)
		}
		p.sets = append(p.sets, numberedSet{r.tilesets[n], entry.Whole("firstgid")})
	}
	slices.SortStableFunc(p.sets, func(a, b numberedSet) int { return a.firstGID - b.firstGID })
	return p
}

// tile is what a tile puts on a hex.
type tile struct {
	words.Meaning
	set  *tileset
	id   int
	at   input.Position
	name string
	size shape.Point
	// identity is equal for unknown tiles that become one terrain.
	identity string
	// isOverlay marks an unknown tile whose picture is mostly transparent.
	isOverlay bool
}

// findTile returns the tile with a gid. at is where it is used.
func (r *reader) findTile(p *palette, at input.Position, gid uint32) *tile {
	if gid &= gidMask; p.byGID[gid] == nil {
		p.byGID[gid] = r.identify(p.sets, at, int(gid))
		draft.CheckKinds(at, len(p.byGID))
	}
	return p.byGID[gid]
}

func (r *reader) identify(sets []numberedSet, at input.Position, gid int) *tile {
	next := sort.Search(len(sets), func(i int) bool { return sets[i].firstGID > gid })
	if next == 0 { // the gid is below those of all tilesets
		return r.identify([]numberedSet{{newTileset(&input.Node{Position: at}), 0}}, at, gid)
	}
	set, id := sets[next-1], gid-sets[next-1].firstGID
	t := &tile{set: set.tileset, id: id, at: cmp.Or(set.described[id], set.Node).Position, size: set.sizeOf(id)}
	given := set.givenNames(id)
	names := append(slices.Clone(given), set.imageName(id))
	if set.String("tilecount") == "1" || next < len(sets) && sets[next].firstGID == set.firstGID+1 {
		names = append(names, set.name)
	}
	for _, name := range names {
		if t.Meaning = words.GuessAt(t.at, name); t.IsKnown() {
			t.name, t.identity = name, name
			return t
		}
	}
	t.name = cmp.Or(append(names, set.name+" "+strconv.Itoa(id))...)
	t.Color, t.isOverlay = r.pictureOf(set.tileset, id).look()
	// Images and tilesets may share a name by chance, so such tiles must look alike too.
	t.identity = cmp.Or(append(given, t.name+t.Color)...)
	return t
}

// middle returns the middle of the tile's picture, from the position of an object that shows it in a given size.
func (t *tile) middle(size shape.Point) shape.Point {
	size = shape.Pt(cmp.Or(size.X, t.size.X), cmp.Or(size.Y, t.size.Y))
	// The tileset's offset is scaled along with the picture.
	x := 0.5 - t.set.anchor.X + t.set.offset.X/max(1, t.size.X)
	y := 0.5 - t.set.anchor.Y + t.set.offset.Y/max(1, t.size.Y)
	return shape.Pt(x*size.X, y*size.Y)
}

// paintTile puts a tile on a hex, and tells whether that hid another terrain.
func (r *reader) paintTile(t *tile, h *draft.Hex) (covered bool) {
	if t.Icon != "" {
		if h.AddIcon(t.Icon); t.Terrain == "" {
			return false
		}
	}
	if t.isOverlay && h.Terrain != "" {
		t.at.NoteName("the tile %q, which is drawn over a terrain, is left out", t.name)
		return false
	}
	if t.Terrain == "" {
		t.Terrain = r.terrainFor(t)
	}
	covered, h.Terrain = h.Terrain != "" && h.Terrain != t.Terrain, t.Terrain
	return covered
}

func (r *reader) terrainFor(t *tile) string {
	if r.terrains[t.identity] == "" {
		color := "a colour of its own"
		if t.Color != "" && !t.IsBackground {
			color = "the colour of its picture"
		}
		t.at.NoteName("the tile %q is a new terrain, with "+color, t.name)
		r.terrains[t.identity] = r.AddTerrain(draft.Style{Name: t.name, Color: t.Color})
	}
	return r.terrains[t.identity]
}
