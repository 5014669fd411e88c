package tiled

import (
	"cmp"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"

	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/words"
	"hexfig/internal/shape"
)

// tileset is what a tileset says about its tiles, which it numbers from 0.
type tileset struct {
	*input.Node
	name string
	// tileSize, margin and spacing tell how the tileset's own image is cut into tiles.
	tileSize        image.Point
	margin, spacing int
	// anchor is the point of a tile that lies at an object's position, in fractions of the tile's size.
	// offset moves the tile from there, in pixels.
	anchor, offset shape.Point
	// described holds the tiles that have a node, and painted the names that terrain sets give to tiles.
	described map[int]*input.Node
	painted   map[int]string
	// parts counts, for each image, the tiles that are a part of it.
	parts map[string]int
}

// anchors holds the values of objectalignment. The default is bottomleft.
var anchors = map[string]shape.Point{
	"topleft": {X: 0, Y: 0}, "top": {X: 0.5, Y: 0}, "topright": {X: 1, Y: 0},
	"left": {X: 0, Y: 0.5}, "center": {X: 0.5, Y: 0.5}, "right": {X: 1, Y: 0.5},
	"bottomleft": {X: 0, Y: 1}, "bottom": {X: 0.5, Y: 1}, "bottomright": {X: 1, Y: 1},
}

func newTileset(n *input.Node) *tileset {
	const farthest = 64_000_000
	pixels := func(name string) int {
		v, _ := n.Number(name)
		return int(max(0, min(v, farthest)))
	}
	set := &tileset{
		Node: n, name: cmp.Or(n.String("name"), stem(n.String("source")), "tile"),
		tileSize: image.Pt(pixels("tilewidth"), pixels("tileheight")),
		margin:   pixels("margin"), spacing: pixels("spacing"),
		anchor: anchors["bottomleft"], offset: pair(n.Get("tileoffset"), "x", "y"),
		described: map[int]*input.Node{}, painted: map[int]string{}, parts: map[string]int{},
	}
	if anchor, ok := anchors[n.String("objectalignment")]; ok {
		set.anchor = anchor
	}
	for t := range n.Each("tiles", "tile") {
		if id, ok := t.Number("id"); ok {
			set.described[int(id)] = t
		}
		if t.Get("width") != nil {
			set.parts[imageOf(t)]++
		}
	}
	set.readOldTiles()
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
			t := cmp.Or(set.described[id], &input.Node{Position: p.Position})
			t.Children = append(t.Children, input.Node{Name: "properties", Kind: input.Object, Children: p.Children})
			set.described[id] = t
		}
	}
}

// readTerrainSets finds the names that Tiled's terrain brush gives to tiles. Old files have terrains, which count
// from 0, and newer ones have Wang colours, which count from 1.
func (set *tileset) readTerrainSets() {
	terrains := slices.Collect(cmp.Or(set.Get("terraintypes"), set.Get("terrains")).All())
	for id, t := range set.described {
		set.painted[id] = commonest(t.Get("terrain"), terrains).String("name")
	}
	for wangs := range set.Get("wangsets").All() {
		colors := slices.AppendSeq([]*input.Node{nil}, wangs.Each("colors", "wangcolor"))
		for t := range wangs.Each("wangtiles", "wangtile") {
			id, _ := t.Number("tileid")
			set.painted[int(id)] = cmp.Or(commonest(t.Get("wangid"), colors).String("name"), set.painted[int(id)])
		}
	}
}

// commonest returns the terrain that most of a tile's corners and sides have, or nil.
func commonest(indexes *input.Node, terrains []*input.Node) (best *input.Node) {
	if indexes == nil {
		return nil
	}
	fields, counts := strings.SplitN(indexes.Text, ",", 8), map[*input.Node]int{}
	for item := range indexes.All() { // a JSON list that has -1 for none
		fields = append(fields, item.Text)
	}
	for _, field := range fields {
		i, err := strconv.Atoi(strings.TrimSpace(field))
		if err == nil && 0 <= i && i < len(terrains) && terrains[i] != nil {
			if counts[terrains[i]]++; counts[terrains[i]] > counts[best] {
				best = terrains[i]
			}
		}
	}
	return best
}

func stem(file string) string {
	base := file[strings.LastIndexAny(file, `/\`)+1:]
	return strings.TrimSuffix(base, path.Ext(base))
}

// givenNames returns what the map's author calls a tile, the most telling name first. Some may be empty.
func (set *tileset) givenNames(id int) []string {
	n := set.described[id]
	names, others := []string{n.String("class", "type")}, []string{}
	for p := range n.Get("properties").All() {
		switch key, value := property(p); {
		case slices.Contains([]string{"terrain", "type", "name", "class", "kind", "biome"}, strings.ToLower(key)):
			names = append(names, value)
		case words.Hex(value).IsKnown():
			others = append(others, value)
		default:
			n.Note("the tile property %q is left out", key)
		}
	}
	return append(append(names, others...), set.painted[id])
}

// imageName returns the name of a tile's own image. An image that is cut into several tiles names none of them.
func (set *tileset) imageName(id int) string {
	if name := imageOf(set.described[id]); set.parts[name] < 2 {
		return stem(name)
	}
	return ""
}

// sizeOf returns the size of a tile: that of its part of an image, of its whole image, or the tileset's tile size.
func (set *tileset) sizeOf(id int) shape.Point {
	n := set.described[id]
	return cmp.Or(pair(n, "width", "height"), pair(n, "imagewidth", "imageheight"),
		pair(n.Get("image"), "width", "height"), shape.FromPixel(set.tileSize))
}

// load returns the root of the tileset or template that a file holds, or else notes why not and returns nil. Projects
// often keep these beside their maps' folder, so a file with one of Tiled's own endings is read wherever it lies.
// No note may therefore quote the file.
func (r *reader) load(at input.Position, name, kind string, endings ...string) *input.Node {
	file, err := at.Load(name, endings...)
	if err != nil {
		at.Note("the %s %q is left out: %v", kind, name, err)
	}
	if _, isParsed := r.roots[file]; file != nil && !isParsed {
		r.roots[file] = nil
		if root, err := parse(file); err == nil && kindOf(root) == kind {
			r.roots[file] = root
		} else {
			at.Note("the %s %q is left out: it is damaged, or no %[1]s", kind, name)
		}
	}
	return r.roots[file]
}

// parse returns the refusal of a damaged file as an error, so that the import can go on without the file.
func parse(file *input.File) (_ *input.Node, err error) {
	defer input.Catch(&err)
	return file.Tree(), nil
}

// kindOf tells what a file holds. The JSON of old tilesets has no type.
func kindOf(root *input.Node) string {
	if root.Name == "" && root.Get("type") == nil && cmp.Or(root.Get("tilewidth"), root.Get("tiles")) != nil {
		return "tileset"
	}
	return cmp.Or(root.Name, root.String("type"))
}
