// Package shape is plain vector art: paths, their paint, and symbols made of them.
//
// Its arithmetic gives the same bits on every CPU. Go may fuse x*y + z into one
// instruction that rounds differently, unless the product is converted first;
// that is what each float64(x*y) here is for. Code that sticks to these types
// inherits the guarantee.
package shape

import (
	"image"
	"math"
)

// Point is a place or a vector. y points down.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{float64(x), float64(y)} }

// FromPixel converts a point with whole coordinates.
func FromPixel(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Pt(p.X*k, p.Y*k) }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return float64(p.X*q.X) + float64(p.Y*q.Y) }

// Cross is positive if q points clockwise of p.
func (p Point) Cross(q Point) float64 { return float64(p.X*q.Y) - float64(p.Y*q.X) }

// Len returns the vector's length.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Unit returns the vector of length 1 along p, or zero for zero.
func (p Point) Unit() Point {
	if length := p.Len(); length > 0 {
		return Point{p.X / length, p.Y / length}
	}
	return Point{}
}

// Round returns the nearest point with whole coordinates.
func (p Point) Round() Point { return Point{math.Round(p.X), math.Round(p.Y)} }

// Floor returns the pixel that p lies in.
func (p Point) Floor() image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

// SwapIf exchanges X and Y if swap is set, as between pointy and flat hexes.
func (p Point) SwapIf(swap bool) Point {
	if swap {
		return Point{p.Y, p.X}
	}
	return p
}

// Right returns p turned a quarter clockwise.
func (p Point) Right() Point { return Point{-p.Y, p.X} }

// Lerp returns the point that lies the fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Matrix is an affine transform: where the unit vectors and the origin go.
type Matrix struct{ X, Y, Origin Point }

// Scaling returns the transform that scales by k and then moves by offset.
func Scaling(k float64, offset Point) Matrix { return Matrix{Point{k, 0}, Point{0, k}, offset} }

// Turning returns the transform that turns and scales the x axis to a vector, and then moves by offset.
func Turning(x, offset Point) Matrix { return Matrix{x, x.Right(), offset} }

// Apply transforms p.
func (m Matrix) Apply(p Point) Point { return m.X.Mul(p.X).Add(m.Y.Mul(p.Y)).Add(m.Origin) }

// Then returns the transform that applies m and then n.
func (m Matrix) Then(n Matrix) Matrix {
	linear := Matrix{X: n.X, Y: n.Y}
	return Matrix{linear.Apply(m.X), linear.Apply(m.Y), n.Apply(m.Origin)}
}

// Box is an upright rectangle. The zero Box is empty.
type Box struct{ Min, Max Point }

// BoxOf returns the bounding box of some points.
func BoxOf(points ...Point) (box Box) {
	for i, p := range points {
		if i == 0 {
			box = Box{p, p}
		}
		box = Box{Point{min(box.Min.X, p.X), min(box.Min.Y, p.Y)}, Point{max(box.Max.X, p.X), max(box.Max.Y, p.Y)}}
	}
	return box
}

// FromPixels converts a rectangle with whole coordinates.
func FromPixels(r image.Rectangle) Box { return Box{FromPixel(r.Min), FromPixel(r.Max)} }

// Size returns the width and height.
func (b Box) Size() Point { return b.Max.Sub(b.Min) }

// Center returns the middle.
func (b Box) Center() Point { return b.Min.Lerp(b.Max, 0.5) }

// Add returns the box moved by p.
func (b Box) Add(p Point) Box { return Box{b.Min.Add(p), b.Max.Add(p)} }

// Grow returns the box with d added on every side.
func (b Box) Grow(d float64) Box { return Box{b.Min.Sub(Pt(d, d)), b.Max.Add(Pt(d, d))} }

// Union returns the smallest box that holds both.
func (b Box) Union(c Box) Box {
	switch (Box{}) {
	case b:
		return c
	case c:
		return b
	}
	return Box{Pt(min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y)), Pt(max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y))}
}

// Intersect returns what two boxes that overlap have in common.
func (b Box) Intersect(c Box) Box {
	return Box{Pt(max(b.Min.X, c.Min.X), max(b.Min.Y, c.Min.Y)), Pt(min(b.Max.X, c.Max.X), min(b.Max.Y, c.Max.Y))}
}

// Holds reports whether all of another box lies in this one.
func (b Box) Holds(c Box) bool {
	return b.Min.X <= c.Min.X && b.Min.Y <= c.Min.Y && c.Max.X <= b.Max.X && c.Max.Y <= b.Max.Y
}

// Overlaps reports whether the boxes share more than an edge.
func (b Box) Overlaps(c Box) bool {
	return b.Min.X < c.Max.X && c.Min.X < b.Max.X && b.Min.Y < c.Max.Y && c.Min.Y < b.Max.Y
}

// Transform returns the bounding box of the transformed box.
func (b Box) Transform(m Matrix) Box {
	from, to := m.Apply(b.Min), m.Apply(b.Max)
	if isUpright := m.X.Y == 0 && m.Y.X == 0; isUpright && from.X <= to.X && from.Y <= to.Y {
		return Box{from, to}
	}
	return BoxOf(from, to, m.Apply(Point{b.Min.X, b.Max.Y}), m.Apply(Point{b.Max.X, b.Min.Y}))
}

// Pixels returns the whole pixels that the box touches.
func (b Box) Pixels() image.Rectangle {
	const hair = 1.0 / 256 // rounding error must not add a pixel
	left, top := math.Floor(b.Min.X+hair), math.Floor(b.Min.Y+hair)
	return image.Rect(int(left), int(top), int(math.Ceil(b.Max.X-hair)), int(math.Ceil(b.Max.Y-hair)))
}

// Miter returns where two lines meet that run beside the ways into and out of a
// corner, each at its own offset to the right.
func Miter(corner, in, out Point, inOffset, outOffset float64) Point {
	in, out = in.Unit(), out.Unit()
	sine := in.Cross(out)
	if math.Abs(sine) < 0.1 {
		return corner.Add(in.Right().Mul(inOffset))
	}
	return corner.Add(out.Mul(inOffset / sine)).Sub(in.Mul(outOffset / sine))
}
