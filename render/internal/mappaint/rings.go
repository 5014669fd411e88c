package mappaint

import (
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// ring is one of those that mark the start of a search once, and its goal twice.
type ring struct {
	hex hex.Coord
	// radius is that of a disc, and across the width of a ring that follows the hex's rim. Both are in hexes.
	radius, across float64
}

// rings yields those that show, and whether the hex has something in its middle that a disc would crowd.
func (c canvas) rings(yield func(ring, bool) bool) {
	if c.Search == nil {
		return
	}
	for _, r := range [...]ring{{c.Search.From, 0.31, 0.96}, {c.Search.To, 0.37, 0.96}, {c.Search.To, 0.29, 0.82}} {
		d := c.At(r.hex).Detail
		isTaken := d != nil && (len(d.Icons) > 0 || d.Label != "" && !c.NoLabels)
		if c.Area.Contains(r.hex) && !c.At(r.hex).Fog && !yield(r, isTaken) {
			return
		}
	}
}

func (c canvas) ringLine() shape.Stroke {
	ink := tone.Legible(c.Theme.Lettering.Color, tone.Opaque(c.Theme.Lettering.Halo))
	return shape.Stroke{Paint: shape.Solid(ink), Width: max(1, 0.04*c.Unit)}
}

// paintRims draws the rings of a search that follow their hexes' rims, for its route to run over.
func paintRims(c canvas) (nodes []scene.Node) {
	for r, isTaken := range c.rings {
		if isTaken {
			var rim shape.Path
			rim.Polygon(hexagon(c.Layout, r.across*c.Unit)...)
			rim = rim.Transform(shape.Scaling(1, c.Lattice.Center(r.hex)))
			nodes = append(nodes, scene.Shape{Path: rim, Stroke: c.ringLine()})
		}
	}
	return nodes
}

// paintEnds draws the other rings, as discs that cover the ends of the route.
func paintEnds(c canvas) (nodes []scene.Node) {
	for r, isTaken := range c.rings {
		if !isTaken {
			disc, paper := shape.Disc(c.Lattice.Center(r.hex), r.radius*c.Unit), tone.Opaque(c.Theme.Lettering.Halo)
			nodes = append(nodes, scene.Shape{Path: disc, Fill: shape.Solid(paper), Stroke: c.ringLine()})
		}
	}
	return nodes
}
