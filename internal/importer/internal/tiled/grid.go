package tiled

import (
	"fmt"
	"math"
	"slices"

	"hexfig/internal/importer/internal/input"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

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

func (g grid) asPointy(p shape.Point) shape.Point {
	if g.Orientation == hex.Flat {
		return shape.Pt(p.Y, p.X)
	}
	return p
}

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

// turned returns the x axis turned clockwise by some degrees. It sums the series of e^ix, as the bits of math.Sincos
// depend on the CPU.
func turned(degrees float64) (axis shape.Point) {
	radians, term := math.Remainder(degrees, 360)*math.Pi/180, shape.Pt(1, 0)
	for n := 1.0; n < 30; n++ {
		axis, term = axis.Add(term), term.Right().Mul(radians/n)
	}
	return axis
}

// pair returns two of a node's numbers. A missing one is 0.
func pair(n *input.Node, xName, yName string) shape.Point {
	x, _ := n.Number(xName)
	y, _ := n.Number(yName)
	return shape.Pt(x, y)
}
