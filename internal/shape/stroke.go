package shape

import (
	"iter"
	"math"
	"slices"
)

// Cap is the form of a line's ends.
type Cap uint8

// The caps, as in SVG.
const (
	RoundCap Cap = iota
	ButtCap
	SquareCap
)

// Join is the form of a line's corners.
type Join uint8

// The joins, as in SVG.
const (
	RoundJoin Join = iota
	MiterJoin
	BevelJoin
)

// MiterLimit is the longest miter, in line widths; a sharper corner is bevelled.
// It is the default of SVG.
const MiterLimit = 4

// Stroke is a line along a path. The zero Stroke draws nothing.
type Stroke struct {
	Paint Paint
	Width float64
	Cap   Cap
	Join  Join
	// Dash holds the lengths of dashes and gaps in turn.
	Dash []float64
}

// Visible reports whether the stroke leaves a mark.
func (s Stroke) Visible() bool { return s.Width > 0 && s.Paint.Visible() }

// Dashed reports whether the stroke has a pattern that can be drawn.
func (s Stroke) Dashed() bool {
	return len(s.Dash) > 0 && slices.Min(s.Dash) >= 0 && slices.Max(s.Dash) > 0
}

// hair is the length that stands in for none, as a fraction of a stroke's width. A dot is all caps,
// and cairo and PDF viewers leave out some caps that have no line between them.
const hair = 1.0 / 50

// Pattern returns the dashes and gaps to draw. Each dot has taken a hair from the gap after it.
func (s Stroke) Pattern() []float64 {
	if s.Cap == ButtCap || !slices.Contains(s.Dash, 0) {
		return s.Dash
	}
	pattern := slices.Repeat(s.Dash, 1+len(s.Dash)%2)
	for i := 0; i < len(pattern); i += 2 {
		if pattern[i] == 0 {
			pattern[i] = min(s.Width*hair, pattern[i+1]/2)
			pattern[i+1] -= pattern[i]
		}
	}
	return pattern
}

// WithDots returns a path in which each part that is one point has become a line too short
// to see. The line is still there once its ends have been rounded to multiples of step.
func (s Stroke) WithDots(path Path, step float64) Path {
	if !s.Visible() || s.Cap == ButtCap {
		return path
	}
	isDot := func(part Path) bool {
		size := part.Bounds().Size()
		return len(part.verbs) > 1 && max(size.X, size.Y) < step
	}
	dotted := Path{make([]Verb, 0, len(path.verbs)), make([]Point, 0, len(path.points))}
	for part := range path.Parts() {
		if !isDot(part) {
			dotted.Append(part)
			continue
		}
		at, arm := part.points[0], Pt(max(step, s.Width*hair/2), 0)
		dotted.Polyline(at.Sub(arm), at.Add(arm))
	}
	return dotted
}

// Parts yields the unconnected parts of the path.
func (p Path) Parts() iter.Seq[Path] { return p.Runs(1) }

// Runs is [Path.Parts] for n of them at a time.
func (p Path) Runs(n int) iter.Seq[Path] {
	return func(yield func(Path) bool) {
		for len(p.verbs) > 0 {
			verbs, points := 1, 1
			for parts := 1; verbs < len(p.verbs); verbs++ {
				if p.verbs[verbs] == Move {
					if parts++; parts > n {
						break
					}
				}
				points += pointCounts[p.verbs[verbs]]
			}
			if !yield(Path{p.verbs[:verbs], p.points[:points]}) {
				return
			}
			p = Path{p.verbs[verbs:], p.points[points:]}
		}
	}
}

// Reach is how far the stroke's paint can be from its path.
func (s Stroke) Reach() float64 {
	switch {
	case !s.Visible():
		return 0
	case s.Join == MiterJoin:
		return float64(s.Width * MiterLimit / 2)
	case s.Cap == SquareCap:
		return float64(s.Width * math.Sqrt2 / 2)
	}
	return float64(s.Width / 2)
}

// Outline returns the polygons whose nonzero fill is the stroke of a path,
// true to within tolerance.
func (s Stroke) Outline(path Path, tolerance float64) (polygons [][]Point) {
	pattern := s.Pattern()
	for _, whole := range path.Flatten(tolerance) {
		if len(whole.Points) == 1 && !whole.Closed {
			continue
		}
		for _, chain := range whole.dashes(pattern, tolerance) {
			o := outliner{Stroke: s, radius: float64(s.Width / 2), tolerance: tolerance}
			polygons = append(polygons, o.outline(chain)...)
		}
	}
	return polygons
}

// dashes cuts the chain into dashes. A pattern too fine to see leaves it whole.
func (c Chain) dashes(pattern []float64, tolerance float64) (dashes []Chain) {
	period := 0.0
	for _, length := range pattern {
		period += length
	}
	if period <= tolerance {
		return []Chain{c}
	}
	points := c.Points
	if c.Closed {
		points = append(slices.Clip(points), points[0])
	}
	turn, left, dash := 0, pattern[0], []Point{points[0]}
	for i, to := range points[1:] {
		at := points[i]
		heading, length := to.Sub(at).Unit(), to.Sub(at).Len()
		for left < length {
			at, length = at.Add(heading.Mul(left)), length-left
			if turn%2 == 0 {
				dashes = append(dashes, Chain{Points: append(dash, at)})
			}
			turn++
			left, dash = pattern[turn%len(pattern)], []Point{at}
		}
		left, dash = left-length, append(dash, to)
	}
	if turn%2 == 0 {
		dashes = append(dashes, Chain{Points: dash})
	}
	return dashes
}

// outliner walks along the left of a chain, round its end, and back.
type outliner struct {
	Stroke
	radius, tolerance float64
	trace             []Point
}

func (o *outliner) outline(chain Chain) (polygons [][]Point) {
	points := slices.Compact(chain.Points)
	if n := len(points) - 1; chain.Closed && n > 0 && points[0] == points[n] {
		points = points[:n]
	}
	n := len(points)
	if n == 1 {
		o.cap(points[0], Point{1, 0})
		o.cap(points[0], Point{-1, 0})
		return [][]Point{o.trace}
	}
	o.trace = make([]Point, 0, 3*n+8)
	for range 2 {
		for i, at := range points {
			if chain.Closed || 0 < i && i < n-1 {
				o.join(points[(i+n-1)%n], at, points[(i+1)%n])
			}
		}
		if chain.Closed {
			polygons, o.trace = append(polygons, o.trace), o.trace[len(o.trace):]
		} else {
			o.cap(points[n-1], points[n-1].Sub(points[n-2]).Unit())
		}
		slices.Reverse(points)
	}
	if chain.Closed {
		return polygons
	}
	return [][]Point{o.trace}
}

// put adds the point that lies offset from at, in radii.
func (o *outliner) put(at Point, offsets ...Point) {
	for _, offset := range offsets {
		o.trace = append(o.trace, at.Add(offset.Mul(o.radius)))
	}
}

func (o *outliner) cap(at, heading Point) {
	right := heading.Right()
	left := right.Mul(-1)
	o.put(at, left)
	switch o.Cap {
	case RoundCap:
		o.arc(at, left, heading)
		o.arc(at, heading, right)
	case SquareCap:
		o.put(at, left.Add(heading), right.Add(heading), right)
	case ButtCap:
		o.put(at, right)
	}
}

func (o *outliner) join(before, at, after Point) {
	in, out := at.Sub(before), after.Sub(at)
	from, to := in.Unit().Right().Mul(-1), out.Unit().Right().Mul(-1)
	middle := from.Add(to).Mul(0.5)
	squaredCos := middle.Dot(middle) // of half the turn
	miter := middle.Mul(1 / squaredCos)
	inner := in.Cross(out) < 0
	switch {
	case inner && squaredCos > 0 && miter.Sub(from).Mul(o.Width).Len() <= min(in.Len(), out.Len()):
		o.put(at, miter)
	case inner:
		// The sides would meet more than halfway along. Going by the corner keeps the winding right.
		o.put(at, from, Point{}, to)
	case o.flat(squaredCos) && squaredCos > 0.5, o.Join == MiterJoin && squaredCos*MiterLimit*MiterLimit >= 1:
		o.put(at, miter)
	case o.Join == RoundJoin:
		tip := in.Unit().Sub(out.Unit()).Unit()
		o.put(at, from)
		o.arc(at, from, tip)
		o.arc(at, tip, to)
	default:
		o.put(at, from, to)
	}
}

// flat reports whether a chord can stand for an arc, given the squared cosine
// of half its angle.
func (o *outliner) flat(squaredCos float64) bool {
	return o.radius*(1-squaredCos) <= 2*o.tolerance || squaredCos > 1-1e-6
}

// arc adds the points of an arc of up to a quarter turn, without its first.
// Halving needs no sines, which differ from one CPU to the next.
func (o *outliner) arc(at, from, to Point) {
	middle := from.Add(to).Mul(0.5)
	// Within a quarter turn the middle is over 0.7 long. A shorter one comes of a vanishing side.
	if squared := middle.Dot(middle); o.flat(squared) || !(squared > 0.4) {
		o.put(at, to)
		return
	}
	o.arc(at, from, middle.Unit())
	o.arc(at, middle.Unit(), to)
}
