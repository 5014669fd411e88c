// Package mappaint turns a map's layout into a scene. Each painter draws one layer, and knows no other.
package mappaint

import (
	"image"

	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
)

// canvas is what a painter is given: the layout, and the rectangle that the page shows of it.
type canvas struct {
	*maplayout.Layout
	sheet image.Rectangle
}

// layers is the painters, from the bottom layer to the top.
var layers = []func(canvas) []scene.Node{
	paintGround,
	paintCoast,
	paintSymbols,
	paintTints,
	paintGrid,
	paintBorders,
	paintPaths,
	paintIcons,
	paintNumbers,
	paintLabels,
	paintLinks,
}

// Paint returns a group for each layer of a map that has anything on it. sheet is what the page shows.
func Paint(l *maplayout.Layout, sheet image.Rectangle) (groups []scene.Node) {
	for _, paint := range layers {
		if nodes := paint(canvas{l, sheet}); len(nodes) > 0 {
			groups = append(groups, &scene.Group{Children: nodes})
		}
	}
	return groups
}

func paintSymbols(c canvas) []scene.Node { return []scene.Node{c.Symbols} }

func paintIcons(c canvas) []scene.Node { return []scene.Node{c.Icons.Uses} }

func paintLinks(c canvas) (links []scene.Node) {
	for i, h := range c.Area.All() {
		if detail := c.Hexes[i].Detail; detail != nil && detail.URL != "" {
			outline := c.Lattice.Polygon(h)
			links = append(links, scene.Link{URL: detail.URL, Outline: outline[:]})
		}
	}
	return links
}
