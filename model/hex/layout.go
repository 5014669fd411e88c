package hex

import (
	"image"
	"math"
)

// Orientation says which part of a hex is at the top.
type Orientation int

// The two orientations.
const (
	Pointy Orientation = iota
	Flat
)

// Apply takes a point of the pointy-topped grid to this orientation, or back.
func (o Orientation) Apply(p image.Point) image.Point {
	p.X, p.Y = o.swap(p.X, p.Y)
	return p
}

func (o Orientation) swap(x, y int) (int, int) {
	if o == Flat {
		return y, x
	}
	return x, y
}

// FromAxial returns the hex at axial (q, r): q grows to the right, r downward.
func (o Orientation) FromAxial(q, r int) Coord {
	c, b := o.swap(q, r)
	return Coord{c + b, b}
}

// ToAxial is the inverse of [Orientation.FromAxial].
func (o Orientation) ToAxial(h Coord) (q, r int) { return o.swap(h.C(), h.b) }

// SideNames returns the compass name of each [Direction] as the reader sees it.
func (o Orientation) SideNames() [6]string {
	if o == Flat {
		return [6]string{"SW", "S", "SE", "NE", "N", "NW"}
	}
	return [6]string{"NE", "E", "SE", "SW", "W", "NW"}
}

// CornerNames returns the compass name of each corner as the reader sees it.
func (o Orientation) CornerNames() [6]string {
	if o == Flat {
		return [6]string{"W", "SW", "SE", "E", "NE", "NW"}
	}
	return [6]string{"N", "NE", "SE", "S", "SW", "NW"}
}

// Shift says which rows sit half a hex further right (pointy), or which
// columns sit half a hex lower (flat).
type Shift int

// The two shifts.
const (
	Odd Shift = iota
	Even
)

// Layout numbers hexes by column and row. Column 0, row 0 is <0,0,0>.
type Layout struct {
	Orientation Orientation
	Shift       Shift
}

// lean is a hex's a minus its column (its row, if flat), for the hexes of line b.
func (l Layout) lean(b int) int { return (b + 1 - int(l.Shift)) >> 1 }

// FromOffset returns the hex at a column and row.
func (l Layout) FromOffset(column, row int) Coord {
	along, b := l.Orientation.swap(column, row)
	return Coord{along + l.lean(b), b}
}

// ToOffset is the inverse of [Layout.FromOffset].
func (l Layout) ToOffset(h Coord) (column, row int) { return l.Orientation.swap(h.a-l.lean(h.b), h.b) }

// Rectangle returns the columns and rows that have two hexes for opposite corners.
func (l Layout) Rectangle(from, to Coord) Area {
	i, j := from.a-l.lean(from.b), to.a-l.lean(to.b)
	runs := make([]Run, 0, abs(from.b-to.b)+1)
	for b := min(from.b, to.b); b <= max(from.b, to.b); b++ {
		runs = append(runs, Run{b, min(i, j) + l.lean(b), max(i, j) + l.lean(b)})
	}
	return AreaOfRuns(runs)
}

// Every centre and corner lies on a lattice whose steps are half a width
// across and √3/6 of a width down. Rounding a lattice point once, wherever it
// is reached from, is what makes neighbours share corners exactly.
const stepDown = 0.28867513459481288225 // √3/6

func latticePoint(across, down, width int) image.Point {
	return image.Point{
		X: (across*width + 1) >> 1,
		Y: int(math.Floor(float64(float64(down*width)*stepDown) + 0.5)),
	}
}

// ToPoint returns the centre of h, for hexes width pixels across the flats.
func (h Coord) ToPoint(width int) image.Point { return latticePoint(2*h.a-h.b, 3*h.b, width) }

// ToPolygon returns the corners of h, top first, clockwise.
func (h Coord) ToPolygon(width int) (corners [6]image.Point) {
	for i := range corners {
		corners[i] = h.Corner(i).ToPoint(width)
	}
	return corners
}

// FromPoint returns the hex that encloses p. A point on an edge goes to either side.
func FromPoint(p image.Point, width int) Coord {
	x, y := float64(p.X)/float64(width), float64(p.Y)/float64(width)
	row := int(math.Floor(y / (3 * stepDown)))
	best, least := Coord{}, math.Inf(1)
	for b := row; b <= row+1; b++ {
		shifted := x + float64(float64(b)/2)
		a := math.Floor(shifted + 0.5)
		dx, dy := shifted-a, y-float64(float64(3*b)*stepDown)
		if squared := float64(dx*dx) + float64(dy*dy); squared < least {
			best, least = Coord{int(a), b}, squared
		}
	}
	return best
}

// Corner is a point where three hexes meet. It is equal from all three.
type Corner struct{ across, down int }

var cornerSteps = [6]Corner{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}

// Corner returns corner i of h, counting clockwise from the top.
func (h Coord) Corner(i int) Corner {
	step := cornerSteps[Direction(i).Turn(0)]
	return Corner{2*h.a - h.b + step.across, 3*h.b + step.down}
}

// ToPoint returns the corner's place, as [Coord.ToPolygon] has it.
func (c Corner) ToPoint(width int) image.Point { return latticePoint(c.across, c.down, width) }

// upright is +1 for a corner whose upright edge runs down from it, else -1.
func (c Corner) upright() int {
	if (c.down+1)%3 == 0 {
		return 1
	}
	return -1
}

// Hexes returns the three hexes that meet at c: left and right of its upright
// edge, then the one that has c for a tip.
func (c Corner) Hexes() [3]Coord {
	centre := func(across, down int) Coord { return Coord{(across + down/3) / 2, down / 3} }
	s := c.upright()
	return [3]Coord{centre(c.across-1, c.down+s), centre(c.across+1, c.down+s), centre(c.across, c.down-2*s)}
}

// Neighbors returns the three corners that are one edge from c.
func (c Corner) Neighbors() [3]Corner {
	s := c.upright()
	return [3]Corner{{c.across - 1, c.down - s}, {c.across + 1, c.down - s}, {c.across, c.down + 2*s}}
}
