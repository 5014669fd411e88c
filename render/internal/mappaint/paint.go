// Package mappaint turns a map's layout into a scene. Each painter draws one layer, and knows no other.
package mappaint

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"sync"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/tone"
	"hexfig/render/internal/track"
)

// canvas is what a painter is given: the layout, and the rectangle that its grid keeps inside.
type canvas struct {
	*maplayout.Layout
	sheet image.Rectangle
	// ground returns the colours that lettering lies on. Several layers need them, and most maps have none of those.
	ground func() []color.NRGBA
	memory *Memory
	// movers gets the actor of each mark that has one to itself, by its number.
	movers map[int]string
}

// layers is the painters, from the bottom layer to the top.
var layers = []func(canvas) []scene.Node{
	paintGround,
	paintLandscape,
	paintNoData,
	paintCoast,
	paintTiles,
	paintSymbols,
	paintTints,
	paintGrid,
	paintLostGrid,
	paintBorders,
	paintSearched,
	paintRims,
	paintPaths,
	paintDots,
	paintEnds,
	paintIcons,
	paintNumbers,
	paintAmounts,
	paintCosts,
	paintLeaders,
	paintLabels,
	paintKeys,
	paintMarks,
	paintLinks,
}

// Painting is a map's layers. Each that has anything on it is an actor, or several.
type Painting struct {
	canvas
	whole *scene.Group
}

// Paint draws a layout, cut to the frame if the map is trimmed.
func Paint(l *maplayout.Layout, s *sheet.Sheet, memory *Memory) *Painting {
	c, whole := canvas{Layout: l, sheet: s.Bounds.Pixels(), memory: memory, movers: map[int]string{}}, new(scene.Group)
	memory.turnTo(l.Area)
	c.ground = sync.OnceValue(c.tintedFills)
	if l.Flush() {
		c.sheet, whole.Clip = image.Rectangle{}, s.IntoBleed(l.Frame)
	}
	for i, paint := range layers {
		nodes := slices.DeleteFunc(paint(c), isEmpty)
		if len(nodes) > 0 && !isActor(nodes[0]) {
			// The many pages of a search have the same layers.
			nodes = []scene.Node{&scene.Group{ID: "layer " + strconv.Itoa(i), Stored: l.Search != nil, Children: nodes}}
		}
		whole.Children = append(whole.Children, memory.pool().Share(nodes)...)
	}
	return &Painting{c, whole}
}

func isActor(n scene.Node) bool {
	g, ok := n.(*scene.Group)
	return ok && g.ID != ""
}

func isEmpty(n scene.Node) bool {
	uses, ok := n.(scene.Uses)
	return n == nil || ok && len(uses) == 0
}

// paintSymbols has an actor for about each row of hexes.
func paintSymbols(c canvas) []scene.Node {
	symbols := c.troupe("symbols", 0)
	for left := c.Symbols; len(left) > 0; {
		row, end := c.rowOf(left[0].At), 1
		for end < len(left) && c.rowOf(left[end].At) <= row {
			end++
		}
		symbols.add(row, left[:end:end])
		left = left[end:]
	}
	return symbols.actors
}

func (c canvas) rowOf(p shape.Point) int { return int(math.Floor(p.Y / c.Unit)) }

func paintDots(c canvas) []scene.Node { return []scene.Node{c.Dots} }

func paintIcons(c canvas) []scene.Node { return []scene.Node{c.Icons.Uses} }

func paintLinks(c canvas) (links []scene.Node) {
	for i, h := range c.Area.All() {
		link := scene.Link{Tooltip: c.tooltipOf(c.Hexes[i])}
		if detail := c.Hexes[i].Detail; detail != nil {
			link.URL = detail.URL
		}
		if link.URL != "" || link.Tooltip != "" {
			outline := c.Lattice.Polygon(h)
			link.Outline = outline[:]
			links = append(links, link)
		}
	}
	return links
}

// paintGround draws the hexes, with their grid unless that is a layer of its own.
func paintGround(c canvas) []scene.Node {
	ground := c.tiling()
	if ground.Fills = c.Ground.Fills; c.gridIsCovered() {
		ground.Grid.Color = color.NRGBA{}
	}
	return []scene.Node{ground}
}

// paintGrid draws a grid that the layers below would hide. Any other is part of the ground, which is quicker.
func paintGrid(c canvas) []scene.Node {
	grid, broken := c.tiling(), c.Tiles.Grid
	if !c.gridIsCovered() || !grid.Grid.Stroke().Visible() {
		return nil
	}
	nodes := withoutEmpty([]shape.Shape{{Path: broken.Lines, Stroke: grid.Grid.Stroke()}})
	if grid.Area = grid.Area.Without(broken.Area); grid.Area.Len() > 0 {
		nodes = append(nodes, grid)
	}
	return nodes
}

// paintLostGrid draws the theme's grid again, in black or white, round the hexes whose own colours hide it.
func paintLostGrid(c canvas) []scene.Node {
	grid := c.tiling()
	if _, chosen := c.Places["grid"]; chosen || !grid.Grid.Stroke().Visible() {
		return nil
	}
	line := grid.Grid.Color
	var lost []hex.Coord
	for first, run := range c.Area.Runs() {
		for i, h := range c.Hexes[first : first+run.Last-run.First+1] {
			if d := h.Detail; d != nil && d.Color != nil && hides(*d.Color, line) {
				lost = append(lost, hex.New(run.First+i, run.B))
			}
		}
	}
	if lost == nil {
		return nil
	}
	grid.Area, grid.Grid.Color = hex.AreaOf(lost...), tone.Fade(tone.Legible(tone.Opaque(line), tone.Opaque(line)), 35)
	return []scene.Node{grid}
}

// hides reports whether a line would hardly change an opaque ground.
func hides(ground, line color.NRGBA) bool {
	const faintest = 14 // of 255
	return tone.Gap(ground, tone.Mix(ground, tone.Opaque(line), int(line.A)*100/0xff)) <= faintest && ground.A == 0xff
}

func (c canvas) tiling() *scene.Tiling {
	return &scene.Tiling{Lattice: c.Lattice, Area: c.Ground.Area, Grid: scene.Grid(c.Theme.Grid), Sheet: c.sheet}
}

// gridIsCovered reports whether tiles, tints, strong shallows or large symbols may lie on the edges of hexes.
func (c canvas) gridIsCovered() bool {
	const strong, large = 0xa0, 80 // the alphas of the shallows and the grid together; hundredths of a hex
	shallows := int(c.Theme.Coast.Shallows.A)
	covers := len(c.Zones) > 0 || shallows > 0 && shallows+int(c.Theme.Grid.Color.A) > strong
	for _, t := range c.Theme.Terrains {
		covers = covers || t.Size > large
	}
	return c.Landscape != nil || len(c.Tiles.Uses) > 0 ||
		covers && (Tinted(c.Board) || c.Coast != nil || len(c.Symbols) > 0)
}

// paintCoast draws the shallows, the line between water and land, and the ripple.
func paintCoast(c canvas) []scene.Node {
	if c.Coast == nil {
		return nil
	}
	return scene.Shapes(c.Coast.Shallows, c.Coast.Line, c.Coast.Ripple)
}

const pathsActor = "paths"

func paintPaths(c canvas) []scene.Node {
	if len(c.Inks) == 0 {
		return nil
	}
	return []scene.Node{&scene.Group{ID: pathsActor, Stored: c.Search != nil, Children: inked(c.Inks)}}
}

// inked puts water lowest, then what is built on land, then journeys. Within each
// of those, all casings lie under all cores, which is what makes forks clean.
func inked(inks []*track.Ink) (nodes []scene.Node) {
	var storeys [3]struct{ casings, cores []scene.Node }
	thinnestFirst := func(p, q *track.Ink) int { return cmp.Compare(p.Width, q.Width) }
	for _, ink := range slices.SortedStableFunc(slices.Values(inks), thinnestFirst) {
		s := &storeys[1]
		switch ink.Style {
		case theme.Flowing:
			s = &storeys[0]
		case theme.Arrow:
			s = &storeys[2]
		}
		s.casings, s.cores = append(s.casings, ink.Under...), append(s.cores, ink.Over...)
	}
	for _, s := range storeys {
		nodes = slices.Concat(nodes, s.casings, s.cores)
	}
	return nodes
}
