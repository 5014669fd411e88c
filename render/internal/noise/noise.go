// Package noise is chance that depends on place alone, and is the same on every CPU.
package noise

import "hexfig/internal/shape"

// Dice is a stream of numbers that follows from its seed.
type Dice uint64

// At returns the dice of a cell of a grid. Each use of the grid has its own salt.
func At(x, y int, salt uint64) Dice {
	return Dice(uint64(uint32(x))<<32 | uint64(uint32(y)) ^ salt*0xd1342543de82ef95)
}

func (d *Dice) next() uint64 {
	const odd = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	*d += odd
	x := uint64(*d)
	for range 2 {
		x = (x ^ x>>32) * odd
	}
	return x ^ x>>29
}

// Pick returns a whole number below n.
func (d *Dice) Pick(n int) int { return int(d.next() >> 32 * uint64(n) >> 32) }

// Between returns a number from low to high.
func (d *Dice) Between(low, high float64) float64 {
	return low + float64((high-low)*float64(d.next()>>40)/(1<<24))
}

// Vector returns a point whose coordinates are each from -1 to 1.
func (d *Dice) Vector() shape.Point {
	x := d.next()
	return shape.Pt(float64(int16(x>>48)), float64(int16(x>>24))).Mul(1.0 / (1 << 15))
}

// Field is a vector that varies smoothly from place to place.
type Field struct {
	// Cell is the distance over which it changes wholly.
	Cell float64
	Salt uint64
}

// turn keeps a field's grid from lining up with rows or columns of hexes.
var turn = shape.Point{X: 0.8, Y: 0.6}

// cell returns the values at the corners of the cell round a point, row by row, and the point's place in it.
func (f Field) cell(p shape.Point) (corners [4]shape.Point, within shape.Point) {
	p = shape.Turning(turn.Mul(1/f.Cell), shape.Point{}).Apply(p)
	first := p.Floor()
	for i := range corners {
		dice := At(first.X+i&1, first.Y+i>>1, f.Salt)
		corners[i] = dice.Vector()
	}
	return corners, p.Sub(shape.FromPixel(first))
}

// At returns the field's value, whose coordinates are each from -1 to 1.
func (f Field) At(p shape.Point) shape.Point {
	c, t := f.cell(p)
	return c[0].Lerp(c[1], Ease(t.X)).Lerp(c[2].Lerp(c[3], Ease(t.X)), Ease(t.Y))
}

// Swirl is like At, but what is carried along it is never squeezed to a point, as in a liquid.
func (f Field) Swirl(p shape.Point) shape.Point {
	c, t := f.cell(p)
	// Each corner has a slope, which fades with distance. The stream runs along the contours of their sum.
	var uphill shape.Point
	for i, slope := range c {
		out := t.Sub(shape.Pt(float64(i&1), float64(i>>1)))
		if fade := 1 - out.Dot(out); fade > 0 {
			uphill = uphill.Add(slope.Mul(fade).Sub(out.Mul(6 * slope.Dot(out))).Mul(fade * fade))
		}
	}
	return shape.Turning(shape.Pt(turn.X, -turn.Y), shape.Point{}).Apply(uphill).Right()
}

// Ease goes from 0 to 1 as t does, and is level at both ends.
func Ease(t float64) float64 { return float64(t * t * (3 - float64(2*t))) }
