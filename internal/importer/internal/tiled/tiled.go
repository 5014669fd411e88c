// Package tiled imports Tiled's hexagonal maps, as TMX or TMJ.
package tiled

import (
	"iter"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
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
func Read(root *tree.Node) (*draft.Map, error) {
	layout, err := readLayout(root)
	if err != nil {
		return nil, err
	}
	r := &reader{grid: newGrid(root, layout), Map: &draft.Map{
		Notation: hexmap.Notation{Layout: layout, Coordinates: hexmap.Offset},
		Spelling: hexmap.Pairs,
		Theme:    "atlas",
		Legend:   true,
	}}
	var layers []layer
	findLayers(root, layer{}, &layers)
	blocks, err := r.findBlocks(layers)
	if err != nil {
		return nil, err
	}
	if err := decodeAll(blocks); err != nil {
		return nil, err
	}
	if r.tiles, err = readTilesets(root, r.Map); err != nil {
		return nil, err
	}
	for _, b := range blocks {
		if err := r.paint(b); err != nil {
			return nil, err
		}
	}
	for _, l := range layers {
		if err := r.readObjects(l); err != nil {
			return nil, err
		}
	}
	noteProperties(root)
	if background := root.Get("backgroundcolor"); background != nil {
		background.Note("the background colour is left out, as the theme has its own")
	}
	return r.Map, nil
}

func readLayout(root *tree.Node) (layout hex.Layout, err error) {
	switch orientation := root.String("orientation"); {
	case orientation == "":
		return layout, root.Errorf("this is no map; if it is a tileset, import the map that uses it")
	case orientation == "staggered":
		return layout, root.Get("orientation").Errorf("a staggered map is isometric; hexfig imports hexagonal ones")
	case orientation != "hexagonal":
		return layout, root.Get("orientation").Errorf("the map is %s; hexfig imports hexagonal ones", input.Quote(orientation))
	}
	switch root.String("staggeraxis") {
	case "x":
		layout.Orientation = hex.Flat
	case "y", "":
	default:
		return layout, root.Get("staggeraxis").Errorf("staggeraxis is x or y")
	}
	switch root.String("staggerindex") {
	case "even":
		layout.Shift = hex.Even
	case "odd", "":
	default:
		return layout, root.Get("staggerindex").Errorf("staggerindex is odd or even")
	}
	return layout, nil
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
func findLayers(parent *tree.Node, group layer, found *[]layer) {
	for n := range parent.Each("layers", "layer", "objectgroup", "imagelayer", "group") {
		kind := n.Name
		if kind == "" {
			kind = n.String("type")
		}
		dx, _ := n.Number("offsetx")
		dy, _ := n.Number("offsety")
		l := layer{n, n.String("name"), kind == "layer" || kind == "tilelayer", group.dx + dx, group.dy + dy}
		name := input.Quote(l.name)
		switch {
		case isHidden(n):
			n.Note("the hidden layer %s is left out", name)
			continue
		case kind == "group":
			findLayers(n, l, found)
		case l.hasTiles || kind == "objectgroup":
			*found = append(*found, l)
		default:
			n.Note("the layer %s is left out, as it has neither tiles nor objects", name)
		}
		if l.hasTiles && (l.dx != 0 || l.dy != 0) {
			n.Note("the offset of the layer %s is left out; its tiles stay in their cells", name)
		}
		if n.String("tintcolor") != "" {
			n.Note("the tint of the layer %s is left out", name)
		}
		noteProperties(n)
	}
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
		n.Note("the property %s is left out", input.Quote(name))
	}
}

// paint puts a block's tiles on the map, over those of lower layers.
func (r *reader) paint(b block) error {
	covered, flipped := 0, 0
	for i, gid := range b.gids {
		if gid&gidMask == 0 {
			continue
		}
		h, _, err := r.Put(b.Spot, r.FromOffset(b.x+i%b.width, b.y+i/b.width))
		if err != nil {
			return err
		}
		if gid > gidMask {
			flipped++
		}
		if r.find(b.Spot, gid).paint(h) {
			covered++
		}
		if err := draft.CheckKinds(b.Spot, len(r.byGID)); err != nil {
			return err
		}
	}
	if covered > 0 {
		b.layer.NoteMany(covered, "the terrain under a tile of the layer %s is left out, as a hex has only one", input.Quote(b.layer.name))
	}
	if flipped > 0 {
		b.NoteMany(flipped, "a flipped or turned tile is drawn the usual way up")
	}
	return nil
}
