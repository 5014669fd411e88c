package tiled

import (
	"cmp"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/tree"
	"hexfig/internal/importer/internal/words"
)

// tileset is the tiles from one number on.
type tileset struct {
	*tree.Node
	first      int
	name       string
	sheet      sheet
	hasOneTile bool
	// described holds the tiles that have a node, and painted the names that terrain sets give to tiles.
	described map[int]*tree.Node
	painted   map[int]string
}

// tiles works out what each tile means, when it is first used.
type tiles struct {
	into  *draft.Map
	sets  []tileset // by first
	byGID map[uint32]*tile
	// added holds the terrain that each unknown name has become.
	added    map[string]string
	pictures pictures
}

// tile is what a tile puts on a hex.
type tile struct {
	*tiles
	at   input.Spot
	name string
	words.Meaning
	// isOverlay marks a tile of no known meaning whose picture is mostly clear.
	isOverlay bool
}

func readTilesets(root *tree.Node, into *draft.Map) *tiles {
	t := &tiles{into: into, byGID: map[uint32]*tile{}, added: map[string]string{}}
	t.pictures.byOwner = map[*tree.Node]image.Image{}
	external := externalSets{}
	for n := range root.Each("tilesets", "tileset") {
		set := external.resolve(n)
		set.first = n.Whole("firstgid")
		t.sets = append(t.sets, set)
	}
	slices.SortStableFunc(t.sets, func(a, b tileset) int { return a.first - b.first })
	return t
}

func newTileset(n *tree.Node) tileset {
	set := tileset{Node: n, name: cmp.Or(n.String("name"), stem(n.String("source")), "tile"), described: map[int]*tree.Node{}, painted: map[int]string{}, sheet: newSheet(n)}
	for t := range n.Each("tiles", "tile") {
		if id, ok := t.Number("id"); ok {
			set.described[int(id)] = t
		}
	}
	set.readOldTiles()
	set.hasOneTile = n.String("tilecount") == "1"
	set.readTerrainSets()
	return set
}

// readOldTiles reads the JSON of Tiled before 1.2, which keeps tiles and their properties apart, by number.
func (set *tileset) readOldTiles() {
	for t := range set.Get("tiles").All() {
		if id, err := strconv.Atoi(t.Name); err == nil {
			set.described[id] = t
		}
	}
	for p := range set.Get("tileproperties").All() {
		if id, err := strconv.Atoi(p.Name); err == nil {
			t := cmp.Or(set.described[id], &tree.Node{Spot: p.Spot})
			t.Children = append(t.Children, tree.Node{Name: "properties", Kind: tree.Object, Children: p.Children})
			set.described[id] = t
		}
	}
}

// readTerrainSets finds the names that Tiled's terrain brush gives to tiles, as of version 1.5 and before.
func (set *tileset) readTerrainSets() {
	n := set.Node
	terrains := slices.Concat(slices.Collect(n.Get("terraintypes").All()), slices.Collect(n.Get("terrains").All()))
	for id, t := range set.described {
		if corners := t.Get("terrain"); corners != nil {
			if i := commonest(corners.Text, -1); 0 <= i && i < len(terrains) {
				set.painted[id] = terrains[i].String("name")
			}
		}
	}
	for wangs := range n.Get("wangsets").All() {
		colors := slices.Collect(wangs.Each("colors", "wangcolor"))
		for t := range wangs.Each("wangtiles", "wangtile") {
			if id, ok := t.Number("tileid"); ok && t.Get("wangid") != nil {
				if color := commonest(t.Get("wangid").Text, 0); 0 < color && color <= len(colors) {
					set.painted[int(id)] = colors[color-1].String("name")
				}
			}
		}
	}
}

// commonest returns the number that most of a tile's corners and sides have, or else the one for none.
func commonest(numbers string, none int) int {
	best, counts := none, map[int]int{}
	for _, field := range strings.SplitN(numbers, ",", 8) {
		if color, err := strconv.Atoi(strings.TrimSpace(field)); err == nil && color != none {
			if counts[color]++; counts[color] > counts[best] {
				best = color
			}
		}
	}
	return best
}

func stem(file string) string {
	if file == "" {
		return ""
	}
	base := path.Base(strings.ReplaceAll(file, `\`, "/"))
	return strings.TrimSuffix(base, path.Ext(base))
}

// imageOf returns the file of a tile's or a tileset's picture.
func imageOf(n *tree.Node) string { return cmp.Or(n.String("image"), n.Get("image").String("source")) }

// names returns all that a tile is called, the most telling first.
func (set *tileset) names(id int) []string {
	n := set.described[id]
	names := []string{n.String("type", "class")}
	var others []string
	for key, value := range properties(n) {
		switch _, known := words.Hex(value); {
		case slices.Contains([]string{"terrain", "type", "name", "class", "kind", "biome"}, strings.ToLower(key)):
			names = append(names, value)
		case known:
			others = append(others, value)
		default:
			n.Note("the tile property %q is left out", key)
		}
	}
	names = append(append(names, others...), set.painted[id], stem(imageOf(n)))
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// find returns the tile with a number. at is where it is used.
func (t *tiles) find(at input.Spot, gid uint32) *tile {
	gid &= gidMask
	if t.byGID[gid] == nil {
		t.byGID[gid] = t.identify(at, int(gid))
	}
	return t.byGID[gid]
}

func (t *tiles) identify(at input.Spot, gid int) *tile {
	after, _ := slices.BinarySearchFunc(t.sets, gid, func(set tileset, gid int) int { return cmp.Or(set.first-gid, -1) })
	if after == 0 {
		return &tile{tiles: t, at: at, name: "tile " + strconv.Itoa(gid)}
	}
	set := &t.sets[after-1]
	id := gid - set.first
	found := &tile{tiles: t, at: cmp.Or(set.described[id], set.Node).Spot}
	names := set.names(id)
	if set.hasOneTile || after < len(t.sets) && t.sets[after].first == set.first+1 {
		names = append(names, set.name)
	}
	for _, name := range names {
		if found.name, found.Meaning = name, words.GuessAt(found.at, name); found.Meaning != (words.Meaning{}) {
			return found
		}
	}
	found.name = append(names, set.name+" "+strconv.Itoa(id))[0]
	found.Color, found.isOverlay = t.pictures.look(set, id)
	return found
}

// paint puts the tile on a hex, and tells whether that hid a terrain of some interest.
func (t *tile) paint(h *draft.Hex) (covered bool) {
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
		t.Terrain = t.addTerrain()
	}
	covered, h.Terrain = h.Terrain != "" && h.Terrain != t.Terrain, t.Terrain
	return covered
}

func (t *tile) addTerrain() string {
	if t.added[t.name] == "" {
		color := "a colour of its own"
		if t.Color != "" && !t.IsBackground {
			color = "the colour of its picture"
		}
		t.at.NoteName("the tile %q is a new terrain, with "+color, t.name)
		t.added[t.name] = t.into.AddTerrain(draft.Style{Name: t.name, Color: t.Color})
	}
	return t.added[t.name]
}
