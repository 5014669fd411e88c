// Package tiled imports Tiled's hexagonal maps, as TMX or TMJ.
package tiled

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"hexfig/internal/iconfile"
	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

type reader struct {
	*draft.Map
	grid grid
	// origin is the offset of the lowest tile layer. Its tiles keep their cells, and all else is placed against it.
	origin  shape.Point
	palette *palette
	// pictures holds the images by path.
	pictures map[string]picture
	library  iconfile.Library
	// art is nil unless the map keeps its own tiles.
	art *artwork
	// terrains holds the terrain that each unknown tile has become, by the tile's identity.
	terrains map[string]string
	// Each file, tileset and template is read once. templateBytes counts templates at every use, for a limit.
	roots         map[*input.File]*input.Node
	tilesets      map[*input.Node]*tileset
	templates     map[string]template
	templateBytes int
}

// Read imports a map. With art, it keeps its own tiles.
func Read(m *draft.Map, root *input.Node, art *Art) {
	m.Notation = hexmap.Notation{Layout: readLayout(root), Coordinates: hexmap.Offset, Spelling: hexmap.Pairs}
	m.Theme, m.Legend = "atlas", true
	layers := findLayers(layer{Node: root, opacity: 1})
	blocks := readBlocks(layers)
	if blocks == nil {
		return
	}
	r := &reader{
		Map: m, grid: newGrid(root, m.Layout), origin: blocks[0].layer.offset,
		pictures: map[string]picture{}, terrains: map[string]string{},
		roots: map[*input.File]*input.Node{}, tilesets: map[*input.Node]*tileset{}, templates: map[string]template{},
	}
	r.palette = r.readPalette(root)
	if art != nil {
		r.keepArt(root, *art, layers)
	} else if background := root.Get("backgroundcolor"); background != nil {
		background.Note("the background colour is left out, as the theme has its own")
	}
	for _, b := range blocks {
		r.paint(b)
	}
	for _, l := range layers {
		for _, n := range r.objectsOf(l) {
			r.readObject(n, l)
		}
	}
	noteProperties(root)
}

func readLayout(root *input.Node) (layout hex.Layout) {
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
	*input.Node
	name string
	// offset is in pixels. It and the opacity include those of the layer's groups.
	offset  shape.Point
	opacity float64
}

// findLayers lists the layers of a map or a group from the bottom up.
func findLayers(parent layer) (found []layer) {
	for n := range parent.Each("layers", "layer", "objectgroup", "imagelayer", "group") {
		l := layer{n, n.String("name"), parent.offset.Add(pair(n, "offsetx", "offsety")), parent.opacity}
		if opacity, ok := n.Number("opacity"); ok {
			l.opacity *= max(0, min(opacity, 1))
		}
		switch kind := cmp.Or(n.Name, n.String("type")); {
		case isHidden(n):
			n.Note("the hidden layer %q is left out", l.name)
			continue
		case kind == "group":
			found = append(found, findLayers(l)...)
		case kind == "layer" || kind == "tilelayer" || kind == "objectgroup":
			found = append(found, l)
		default:
			n.Note("the layer %q is left out, as it has neither tiles nor objects", l.name)
		}
		if n.String("tintcolor") != "" {
			n.Note("the tint of the layer %q is left out", l.name)
		}
		noteProperties(n)
	}
	return found
}

func isHidden(n *input.Node) bool {
	opacity, hasOpacity := n.Number("opacity")
	return n.String("visible") == "0" || n.String("visible") == "false" || hasOpacity && opacity == 0
}

// property reads a custom property: an XML element, an item of a JSON list, or a member of an old file's JSON object.
func property(p *input.Node) (name, value string) {
	return cmp.Or(p.String("name"), p.Name), cmp.Or(p.Text, p.String("value"))
}

func noteProperties(n *input.Node) {
	for p := range n.Get("properties").All() {
		name, _ := property(p)
		n.Note("the property %q is left out", name)
	}
}

const flippedNote = "a flipped or turned tile is drawn the usual way up"

// paint puts a block's tiles on the map, over those of lower layers.
func (r *reader) paint(b block) {
	move, isWhole := r.grid.inHexes(b.layer.offset.Sub(r.origin))
	if !isWhole && r.art == nil {
		b.layer.Note("the offset of the layer %q is left out, as it is no whole number of hexes", b.layer.name)
	}
	covered, flipped := 0, 0
	for i, gid := range b.gids {
		if gid&gidMask == 0 {
			continue
		}
		cell := r.FromOffset(b.x+i%b.width, b.y+i/b.width)
		column, row := r.ToOffset(hex.New(cell.A()+move.A(), cell.B()+move.B()))
		h, _ := r.Put(b.Position, r.Locate(b.Position, column, row))
		t := r.findTile(r.palette, b.Position, gid)
		if r.art != nil {
			r.stackCell(h, cellArt{t, gid &^ gidMask, b.layer, isWhole}, b.Position)
			continue
		}
		if gid > gidMask {
			flipped++
		}
		if r.paintTile(t, h) {
			covered++
		}
	}
	b.layer.NoteMany(covered,
		"the terrain under a tile of the layer %q is left out, as a hex has only one", b.layer.name)
	b.NoteMany(flipped, flippedNote)
}

// grid is where Tiled draws its hexes, which need not be regular. Sizes are in pixels, and are those of a pointy map:
// a flat one has x and y swapped.
type grid struct {
	hex.Layout
	// pitch is the distance between rows, and tip the height of the triangle at the top of a hex.
	width, pitch, tip float64
}

func newGrid(root *input.Node, layout hex.Layout) grid {
	g := grid{Layout: layout}
	size := g.asPointy(pair(root, "tilewidth", "tileheight"))
	side, _ := root.Number("hexsidelength")
	// Tiled rounds the width down to an even number. Before 1.10.1 it rounded the height down too.
	var major, minor, patch int
	fmt.Sscanf(root.String("tiledversion"), "%d.%d.%d", &major, &minor, &patch)
	if major > 0 && slices.Compare([]int{major, minor, patch}, []int{1, 10, 1}) < 0 {
		size.Y -= math.Mod(size.Y, 2)
	}
	g.width, g.tip = size.X-math.Mod(size.X, 2), math.Trunc((size.Y-side)/2)
	g.pitch = g.tip + side
	return g
}

func (g grid) asPointy(p shape.Point) shape.Point { return p.SwapIf(g.Orientation == hex.Flat) }

// hexAt returns the hex whose outline holds a pixel, if that is within the limits.
func (g grid) hexAt(p shape.Point) (h hex.Coord, ok bool) {
	p = g.asPointy(p)
	b := math.Floor(p.Y / g.pitch)
	a := p.X/g.width + float64((b-float64(g.Shift))/2)
	// Beside the tips of a row lie the hexes of the row above.
	if fromMiddle := math.Abs(a - math.Floor(a) - 0.5); p.Y-float64(b*g.pitch) < 2*fromMiddle*g.tip {
		a, b = a-0.5, b-1
	}
	return hex.New(int(math.Floor(a)), int(b)), max(math.Abs(p.X/g.width), math.Abs(b)) < hexmap.MaxCoordinate-2
}

// cell returns the size of the box round a hex.
func (g grid) cell() shape.Point { return g.asPointy(shape.Pt(g.width, g.pitch+g.tip)) }

// center returns the middle of a hex.
func (g grid) center(h hex.Coord) shape.Point {
	across := float64(2*h.A()-h.B()+int(g.Shift)) / 2
	return g.asPointy(shape.Pt(across*g.width, float64(h.B())*g.pitch)).Add(g.cell().Mul(0.5))
}

// inHundredths converts pixels to hundredths of the width of a regular hex, such that Tiled's hexes become regular.
func (g grid) inHundredths(p shape.Point) shape.Point {
	const regularPitch = 86.60254037844386
	p = g.asPointy(p)
	return g.asPointy(shape.Pt(p.X*100/g.width, p.Y*regularPitch/g.pitch))
}

// inHexes returns an offset as a move from <0,0,0>. If it is no whole number of hexes, there is no move.
func (g grid) inHexes(offset shape.Point) (move hex.Coord, isWhole bool) {
	p := g.asPointy(offset)
	b := p.Y / g.pitch
	a := p.X/g.width + float64(b/2)
	if a != math.Floor(a) || b != math.Floor(b) || max(math.Abs(a), math.Abs(b)) > hexmap.MaxCoordinate {
		return move, offset == shape.Point{}
	}
	return hex.New(int(a), int(b)), true
}

// pair returns two of a node's numbers. A missing one is 0.
func pair(n *input.Node, xName, yName string) shape.Point {
	x, _ := n.Number(xName)
	y, _ := n.Number(yName)
	return shape.Pt(x, y)
}
