// Package tiled imports Tiled's hexagonal maps, as TMX or TMJ.
package tiled

import (
	"cmp"
	"iter"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/tree"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

type reader struct {
	*draft.Map
	*tiles
	grid grid
}

// Read imports a map.
func Read(m *draft.Map, root *tree.Node) {
	m.Notation = hexmap.Notation{Layout: readLayout(root), Coordinates: hexmap.Offset, Spelling: hexmap.Pairs}
	m.Theme, m.Legend = "atlas", true
	if root.File.Err() != nil {
		return
	}
	r := &reader{Map: m, tiles: readTilesets(root, m), grid: newGrid(root, m.Layout)}
	layers := findLayers(root, layer{})
	for _, b := range readBlocks(layers) {
		if root.File.Err() == nil {
			r.paint(b)
		}
	}
	for _, l := range layers {
		r.readObjects(l)
	}
	noteProperties(root)
	if background := root.Get("backgroundcolor"); background != nil {
		background.Note("the background colour is left out, as the theme has its own")
	}
}

func readLayout(root *tree.Node) (layout hex.Layout) {
	switch orientation := root.String("orientation"); orientation {
	case "hexagonal":
	case "":
		root.Refuse("this is no map; if it is a tileset or a template, import the map that uses it")
	case "staggered":
		root.Get("orientation").Refuse("a staggered map is isometric; hexfig imports hexagonal ones")
	default:
		root.Get("orientation").Refuse("the map is %q; hexfig imports hexagonal ones", orientation)
	}
	if axis := root.String("staggeraxis"); axis == "x" {
		layout.Orientation = hex.Flat
	} else if axis != "y" && axis != "" {
		root.Get("staggeraxis").Refuse("staggeraxis is x or y")
	}
	if index := root.String("staggerindex"); index == "even" {
		layout.Shift = hex.Even
	} else if index != "odd" && index != "" {
		root.Get("staggerindex").Refuse("staggerindex is odd or even")
	}
	return layout
}

// layer is a visible layer of tiles or objects.
type layer struct {
	*tree.Node
	name     string
	hasTiles bool
	// dx and dy are its offset in pixels, with those of its groups.
	dx, dy float64
}

// findLayers lists the layers from the bottom up.
func findLayers(parent *tree.Node, group layer) (found []layer) {
	for n := range parent.Each("layers", "layer", "objectgroup", "imagelayer", "group") {
		kind := cmp.Or(n.Name, n.String("type"))
		dx, _ := n.Number("offsetx")
		dy, _ := n.Number("offsety")
		l := layer{n, n.String("name"), kind == "layer" || kind == "tilelayer", group.dx + dx, group.dy + dy}
		switch {
		case isHidden(n):
			n.Note("the hidden layer %q is left out", l.name)
			continue
		case kind == "group":
			found = append(found, findLayers(n, l)...)
		case l.hasTiles || kind == "objectgroup":
			found = append(found, l)
		default:
			n.Note("the layer %q is left out, as it has neither tiles nor objects", l.name)
		}
		if l.hasTiles && (l.dx != 0 || l.dy != 0) {
			n.Note("the offset of the layer %q is left out; its tiles stay in their cells", l.name)
		}
		if n.String("tintcolor") != "" {
			n.Note("the tint of the layer %q is left out", l.name)
		}
		noteProperties(n)
	}
	return found
}

func isHidden(n *tree.Node) bool { return n.String("visible") == "0" || n.String("visible") == "false" }

// properties yields a node's custom properties, as XML or JSON of any age has them.
func properties(n *tree.Node) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for p := range n.Get("properties").All() {
			name, value := p.Name, p.Text
			if p.Kind == tree.Object {
				if name = p.String("name"); value == "" {
					value = p.String("value")
				}
			}
			if !yield(name, value) {
				return
			}
		}
	}
}

func noteProperties(n *tree.Node) {
	for name := range properties(n) {
		n.Note("the property %q is left out", name)
	}
}

// paint puts a block's tiles on the map, over those of lower layers.
func (r *reader) paint(b block) {
	covered, flipped := 0, 0
	for i, gid := range b.gids {
		if gid&gidMask == 0 {
			continue
		}
		if gid > gidMask {
			flipped++
		}
		h, _ := r.Put(b.Spot, r.Locate(b.Spot, b.x+i%b.width, b.y+i/b.width))
		if r.find(b.Spot, gid).paint(h) {
			covered++
		}
		if draft.CheckKinds(b.Spot, len(r.byGID)); b.File.Err() != nil {
			return
		}
	}
	b.layer.NoteMany(covered,
		"the terrain under a tile of the layer %q is left out, as a hex has only one", b.layer.name)
	b.NoteMany(flipped, "a flipped or turned tile is drawn the usual way up")
}
