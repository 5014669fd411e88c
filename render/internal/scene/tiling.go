package scene

import (
	"image"
	"image/color"
	"iter"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hex"
)

// Lattice places hexes on a sheet.
type Lattice struct {
	Width       int
	Orientation hex.Orientation
	Origin      shape.Point // the centre of <0,0,0>
}

// Point takes a point of [hex.Coord.ToPolygon] to the sheet.
func (l Lattice) Point(p image.Point) shape.Point {
	return shape.FromPixel(l.Orientation.Apply(p)).Add(l.Origin)
}

// Center returns the middle of a hex.
func (l Lattice) Center(h hex.Coord) shape.Point { return l.Point(h.ToPoint(l.Width)) }

// Corner returns the place of a corner.
func (l Lattice) Corner(c hex.Corner) shape.Point { return l.Point(c.ToPoint(l.Width)) }

// Polygon returns the corners of a hex.
func (l Lattice) Polygon(h hex.Coord) (corners [6]shape.Point) {
	for i, p := range h.ToPolygon(l.Width) {
		corners[i] = l.Point(p)
	}
	return corners
}

// HexAt returns the hex that a point lies in, to within a pixel.
func (l Lattice) HexAt(p shape.Point) hex.Coord {
	p = p.Sub(l.Origin).Round()
	return hex.FromPoint(l.Orientation.Apply(image.Pt(int(p.X), int(p.Y))), l.Width)
}

// Grid is the line on the edges of hexes. The zero Grid draws nothing.
type Grid struct {
	Color color.NRGBA
	Width float64
}

// Stroke returns the grid's line.
func (g Grid) Stroke() shape.Stroke { return shape.Stroke{Paint: shape.Solid(g.Color), Width: g.Width} }

// Bias is the offset from a pixel boundary at which an upright line of the grid
// is crisp: half a pixel if its width is odd.
func (g Grid) Bias() float64 {
	if g.Stroke().Visible() && int(max(1, math.Round(g.Width)))%2 == 1 {
		return 0.5
	}
	return 0
}

// Tiling is coloured hexes that meet without seams, under a grid.
type Tiling struct {
	Lattice Lattice
	Area    hex.Area
	Fills   []color.NRGBA // by number in Area; nil for a bare grid
	Grid    Grid
	// Sheet is the rectangle that the grid keeps inside. It is empty if the grid may be cut.
	Sheet image.Rectangle
}

// Bounds returns a box that holds the hexes and their grid.
func (t *Tiling) Bounds() shape.Box {
	box := t.Area.Bounds(t.Lattice.Width)
	return shape.BoxOf(t.Lattice.Point(box.Min), t.Lattice.Point(box.Max)).Grow(t.Grid.Width)
}

// Inside moves a corner just far enough that its grid line stays on the sheet.
// That happens only where the margin is thinner than the line.
func (t *Tiling) Inside(p shape.Point) shape.Point {
	if !t.Grid.Stroke().Visible() || t.Sheet.Empty() {
		return p
	}
	half, sheet := float64(t.Grid.Width/2), shape.FromPixels(t.Sheet)
	inside := func(v, least, most float64) float64 {
		if v < least || v > most+t.Grid.Bias() {
			return v // no hex of the sheet has this corner
		}
		return max(least+half, min(v, most-half))
	}
	return shape.Pt(inside(p.X, sheet.Min.X, sheet.Max.X), inside(p.Y, sheet.Min.Y, sheet.Max.Y))
}

// Shapes returns the whole tiling as paths.
func (t *Tiling) Shapes() []shape.Shape {
	grid := shape.Shape{Stroke: t.Grid.Stroke()}
	for strip := range t.GridStrips() {
		grid.Path.Append(strip)
	}
	if grid.Path.Empty() {
		return t.FillShapes()
	}
	return append(t.FillShapes(), grid)
}

// FillShapes returns one outline for each colour.
//
// Two smoothed edges that merely touch let the background through. So, as in a
// printer's trap, each outline reaches under the opaque neighbours that are
// painted after it, as far as their centres.
func (t *Tiling) FillShapes() (shapes []shape.Shape) {
	if t.Fills == nil {
		return nil
	}
	layers := map[color.NRGBA]int{}
	layerOf := make([]int32, len(t.Fills))
	// Translucent colours go first, so that opaque neighbours cover their traps.
	for _, opaque := range []bool{false, true} {
		for i, fill := range t.Fills {
			if (fill.A == 0xff) != opaque {
				continue
			}
			if _, ok := layers[fill]; !ok {
				layers[fill] = len(shapes)
				shapes = append(shapes, shape.Shape{Fill: shape.Solid(fill)})
			}
			layerOf[i] = int32(layers[fill])
		}
	}
	var points []shape.Point
	for layer, loop := range t.Area.Outlines(func(i int) int { return int(layerOf[i]) }) {
		trapped := func(side hex.Side) bool {
			i, ok := t.Area.Index(side.Beyond())
			return ok && int(layerOf[i]) > layer && t.Fills[i].A == 0xff
		}
		points = points[:0]
		previous := loop[len(loop)-1]
		wasTrapped := trapped(previous)
		for _, side := range loop {
			isTrapped := trapped(side)
			if !isTrapped || !wasTrapped {
				points = appendCorner(points, t.Inside(t.Lattice.Corner(side.Start())))
			}
			if isTrapped && (!wasTrapped || side.Beyond() != previous.Beyond()) {
				points = appendCorner(points, t.Lattice.Center(side.Beyond()))
			}
			previous, wasTrapped = side, isTrapped
		}
		shapes[layer].Path.Polygon(points...)
	}
	return shapes
}

// appendCorner extends a polyline, dropping a point that lies on a straight.
func appendCorner(points []shape.Point, p shape.Point) []shape.Point {
	if n := len(points); n >= 2 && points[n-1].Sub(points[n-2]).Cross(p.Sub(points[n-1])) == 0 {
		points = points[:n-1]
	}
	return append(points, p)
}

// GridStrips yields the grid one run of hexes at a time, with each edge once.
func (t *Tiling) GridStrips() iter.Seq[shape.Path] {
	return func(yield func(shape.Path) bool) {
		if !t.Grid.Stroke().Visible() {
			return
		}
		for _, run := range t.Area.Runs() {
			if !yield(t.gridStrip(run)) {
				return
			}
		}
	}
}

func (t *Tiling) gridStrip(run hex.Run) (path shape.Path) {
	var end shape.Point
	draw := func(h hex.Coord, from, to int) {
		polygon := t.Lattice.Polygon(h)
		if start := t.Inside(polygon[from]); path.Empty() || start != end {
			path.MoveTo(start)
		}
		end = t.Inside(polygon[to])
		path.LineTo(end)
	}
	for a := run.First; a <= run.Last; a++ {
		h := hex.New(a, run.B)
		draw(h, 4, 5)
		draw(h, 5, 0)
		draw(h, 0, 1)
	}
	draw(hex.New(run.Last, run.B), 1, 2)
	for a := run.Last; a >= run.First; a-- {
		for _, below := range [...]hex.Direction{hex.SouthEast, hex.SouthWest} {
			if h := hex.New(a, run.B); !t.Area.Contains(h.Neighbor(below)) {
				draw(h, int(below), int(below)+1)
			}
		}
	}
	return path
}
