// Package hex is the geometry of a hexagonal grid.
//
// A hex is <a,b,c> with c = a - b. Hexes are pointy-topped and y points down:
//
//	      <-1,-1,0>   <0,-1,1>
//	<-1,0,-1>    <0,0,0>    <1,0,1>
//	       <0,1,-1>   <1,1,0>
//
// A flat-topped grid is the same grid with x and y swapped; see [Orientation].
package hex

import (
	"fmt"
	"iter"
)

// Coord is one hex. It is immutable, comparable with ==, and fit for a map key.
// The zero value is <0,0,0>.
type Coord struct{ a, b int }

// New returns the hex <a,b,a-b>.
func New(a, b int) Coord { return Coord{a, b} }

// FromABC returns the hex <a,b,c>, or an error unless c == a-b.
func FromABC(a, b, c int) (Coord, error) {
	if c != a-b {
		return Coord{}, fmt.Errorf("<%d,%d,%d> is no hex: c must be a - b, which is %d", a, b, c, a-b)
	}
	return Coord{a, b}, nil
}

// Parse reads exactly the form that [Coord.String] writes.
func Parse(s string) (Coord, error) {
	const form = "<%d,%d,%d>"
	var a, b, c int
	// Sscanf lets spaces, signs and trailing text pass; writing the numbers back does not.
	if _, err := fmt.Sscanf(s, form, &a, &b, &c); err != nil || fmt.Sprintf(form, a, b, c) != s {
		return Coord{}, fmt.Errorf("%q is no hex: write it like <3,2,1>", s)
	}
	return FromABC(a, b, c)
}

// A grows to the right.
func (h Coord) A() int { return h.a }

// B grows downward.
func (h Coord) B() int { return h.b }

// C grows to the right and up. It is always A - B.
func (h Coord) C() int { return h.a - h.b }

// String returns the hex as <a,b,c>.
func (h Coord) String() string { return fmt.Sprintf("<%d,%d,%d>", h.a, h.b, h.C()) }

// Hash scatters nearby hexes over all 64 bits, alike on every machine.
func (h Coord) Hash() uint64 {
	// Each step is reversible, so hexes within 32 bits never collide.
	const odd = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	x := uint64(uint32(h.a))<<32 | uint64(uint32(h.b))
	for range 3 {
		x = (x + 1) * odd
		x ^= x >> 31
	}
	return x
}

// Distance is the fewest steps from h to another hex.
func (h Coord) Distance(to Coord) int {
	a, b := h.a-to.a, h.b-to.b
	return max(a, b, 0) - min(a, b, 0)
}

// Direction names a side of a pointy-topped hex, and the neighbour beyond it.
// Side d runs clockwise from corner d to corner d+1 of [Coord.ToPolygon].
type Direction int

// The six directions, clockwise.
const (
	NorthEast Direction = iota
	East
	SouthEast
	SouthWest
	West
	NorthWest
)

var steps = [6]Coord{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}

// Turn returns the direction that lies n sides clockwise from d.
func (d Direction) Turn(n int) Direction { return Direction(((int(d)+n)%6 + 6) % 6) }

// Neighbor returns the hex beyond side d.
func (h Coord) Neighbor(d Direction) Coord {
	step := steps[d.Turn(0)]
	return Coord{h.a + step.a, h.b + step.b}
}

// Neighbors returns the six adjacent hexes, indexed by [Direction].
func (h Coord) Neighbors() (around [6]Coord) {
	for d, step := range steps {
		around[d] = Coord{h.a + step.a, h.b + step.b}
	}
	return around
}

// Ring yields the hexes at exactly radius steps, clockwise from the western one.
func (h Coord) Ring(radius int) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		if radius == 0 {
			yield(h)
		}
		at := Coord{h.a - radius, h.b}
		for d := range Direction(6) {
			for range radius {
				if !yield(at) {
					return
				}
				at = at.Neighbor(d)
			}
		}
	}
}

// Line yields the straightest chain of neighbours from h to another hex, both
// included. The way back passes through the same hexes.
func (h Coord) Line(to Coord) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		n := h.Distance(to)
		for i := range n {
			if !yield(nearest(h.a*n+(to.a-h.a)*i, h.b*n+(to.b-h.b)*i, n)) {
				return
			}
		}
		yield(to)
	}
}

// nearest returns the hex closest to <a/n, b/n>.
func nearest(a, b, n int) Coord {
	corner := Coord{floorDiv(a, n), floorDiv(b, n)}
	best, least := corner, 4*n*n
	for _, step := range [...]Coord{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		h := Coord{corner.a + step.a, corner.b + step.b}
		da, db := h.a*n-a, h.b*n-b
		if squared := da*da - da*db + db*db; squared < least {
			best, least = h, squared
		}
	}
	return best
}

func floorDiv(x, n int) int { return (x - (x%n+n)%n) / n }

func abs(x int) int { return max(x, -x) }
