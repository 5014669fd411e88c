package shape

import (
	"iter"
	"math"
	"slices"
)

// Verb is a kind of path segment.
type Verb uint8

// The verbs take 1, 1, 2, 3 and 0 points.
const (
	Move Verb = iota
	Line
	Quad
	Cubic
	Close
)

var pointCounts = [...]int{Move: 1, Line: 1, Quad: 2, Cubic: 3, Close: 0}

// Path is a series of lines and curves. Each part of it begins with MoveTo.
type Path struct {
	verbs  []Verb
	points []Point
}

func (p *Path) add(verb Verb, points ...Point) {
	p.verbs, p.points = append(p.verbs, verb), append(p.points, points...)
}

// Grow makes room for so many more points of curves.
func (p *Path) Grow(points int) {
	p.verbs, p.points = slices.Grow(p.verbs, points/2), slices.Grow(p.points, points)
}

// MoveTo begins a new part.
func (p *Path) MoveTo(to Point) { p.add(Move, to) }

// LineTo adds a straight line.
func (p *Path) LineTo(to Point) { p.add(Line, to) }

// QuadTo adds a quadratic curve.
func (p *Path) QuadTo(control, to Point) { p.add(Quad, control, to) }

// CubicTo adds a cubic curve.
func (p *Path) CubicTo(first, second, to Point) { p.add(Cubic, first, second, to) }

// Close joins the current part to its start.
func (p *Path) Close() { p.add(Close) }

// Polyline adds a part of straight lines through the points.
func (p *Path) Polyline(points ...Point) {
	verb := Move
	for _, point := range points {
		p.add(verb, point)
		verb = Line
	}
}

// Polygon adds a closed part of straight lines.
func (p *Path) Polygon(points ...Point) {
	if len(points) > 0 {
		p.Polyline(points...)
		p.Close()
	}
}

// Append adds the parts of another path.
func (p *Path) Append(q Path) {
	p.verbs, p.points = append(p.verbs, q.verbs...), append(p.points, q.points...)
}

// Disc returns a circle.
func Disc(center Point, radius float64) Path { return Rounded(BoxOf(center).Grow(radius), radius) }

// Rounded returns a box with round corners. A radius too large for it is reduced.
func Rounded(box Box, radius float64) (p Path) {
	const handle = 0.5522847498 // of the radius, for the cubic nearest a quarter circle
	radius = min(radius, box.Size().X/2, box.Size().Y/2)
	corners := [4]Point{{box.Max.X, box.Min.Y}, box.Max, {box.Min.X, box.Max.Y}, box.Min}
	if radius <= 0 {
		p.Polygon(corners[:]...)
		return p
	}
	heading, verb := Point{radius, 0}, Move
	for _, corner := range corners {
		from, to := corner.Sub(heading), corner.Add(heading.Right())
		p.add(verb, from)
		p.CubicTo(from.Lerp(corner, handle), to.Lerp(corner, handle), to)
		heading, verb = heading.Right(), Line
	}
	p.Close()
	return p
}

// Empty reports whether the path has no segments.
func (p Path) Empty() bool { return len(p.verbs) == 0 }

// Points returns how many it has, with its control points.
func (p Path) Points() int { return len(p.points) }

// Identity is the same for a path and its copies, until one of them is added to.
type Identity struct {
	first *Point
	verbs int
}

// Identity returns the path's.
func (p Path) Identity() Identity {
	if p.Empty() {
		return Identity{}
	}
	return Identity{&p.points[0], len(p.verbs)}
}

// Equal reports whether two paths have the same segments. It is quickest if one is a copy of the other.
func (p Path) Equal(q Path) bool {
	return p.Identity() == q.Identity() || slices.Equal(p.verbs, q.verbs) && slices.Equal(p.points, q.points)
}

// Segments yields each verb with its points.
func (p Path) Segments() iter.Seq2[Verb, []Point] {
	return func(yield func(Verb, []Point) bool) {
		points := p.points
		for _, verb := range p.verbs {
			if !yield(verb, points[:pointCounts[verb]]) {
				return
			}
			points = points[pointCounts[verb]:]
		}
	}
}

// Transform returns a transformed copy.
func (p Path) Transform(m Matrix) Path {
	points := make([]Point, len(p.points))
	for i, point := range p.points {
		points[i] = m.Apply(point)
	}
	return Path{p.verbs[:len(p.verbs):len(p.verbs)], points}
}

// Bounds returns a box that holds the path and its control points.
func (p Path) Bounds() Box { return BoxOf(p.points...) }

// Chain is one part of a path, as straight lines.
type Chain struct {
	Points []Point
	Closed bool
}

// Flatten replaces curves by lines that stray no more than tolerance from them.
func (p Path) Flatten(tolerance float64) (chains []Chain) {
	points := make([]Point, 0, 128) // of the chain at hand, which gets a copy of just its size
	for part := range p.Parts() {
		closed := false
		for verb, ends := range part.Segments() {
			switch verb {
			case Move:
				points = append(points[:0], ends[0])
			case Line:
				points = append(points, ends[0])
			case Quad:
				from := points[len(points)-1]
				first, second := Elevate(from, ends[0], ends[1])
				points = appendCubic(points, from, first, second, ends[1], tolerance)
			case Cubic:
				points = appendCubic(points, points[len(points)-1], ends[0], ends[1], ends[2], tolerance)
			case Close:
				closed = true
			}
		}
		chains = append(chains, Chain{slices.Clone(points), closed})
	}
	return chains
}

// Elevate returns the control points of the cubic that equals a quadratic curve.
func Elevate(from, control, to Point) (first, second Point) {
	return from.Lerp(control, 2.0/3), to.Lerp(control, 2.0/3)
}

func appendCubic(points []Point, a, b, c, d Point, tolerance float64) []Point {
	const mostSteps = 1024 // ample for a curve as large as the largest image
	bend := max(a.Sub(b).Add(c.Sub(b)).Len(), b.Sub(c).Add(d.Sub(c)).Len())
	steps := min(math.Ceil(math.Sqrt(0.75*bend/tolerance)), mostSteps)
	for i := 1.0; i < steps; i++ {
		t := i / steps
		middle := b.Lerp(c, t)
		points = append(points, a.Lerp(b, t).Lerp(middle, t).Lerp(middle.Lerp(c.Lerp(d, t), t), t))
	}
	return append(points, d)
}
