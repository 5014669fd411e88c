package maplayout

import (
	"iter"
	"math"
	"slices"

	"hexfig/internal/shape"
)

// polyline is points joined by straight lines.
type polyline []shape.Point

func (p polyline) length() (length float64) {
	for i := 1; i < len(p); i++ {
		length += p[i].Sub(p[i-1]).Len()
	}
	return length
}

func (p polyline) reversed() polyline {
	p = slices.Clone(p)
	slices.Reverse(p)
	return p
}

// after returns what is left past some distance. That always has two points, though they may be equal.
func (p polyline) after(distance float64) polyline {
	for len(p) > 2 && distance >= p[1].Sub(p[0]).Len() {
		p, distance = p[1:], distance-p[1].Sub(p[0]).Len()
	}
	start := p[0].Add(p[1].Sub(p[0]).Unit().Mul(min(distance, p[1].Sub(p[0]).Len())))
	return append(polyline{start}, p[1:]...)
}

// samples yields points about a step apart, from end to end, each with the index of the next of the line's own.
func (p polyline) samples(step float64) iter.Seq2[shape.Point, int] {
	return func(yield func(shape.Point, int) bool) {
		for i := 1; i < len(p); i++ {
			steps := math.Ceil(p[i].Sub(p[i-1]).Len() / step)
			for j := 0.0; j < steps; j++ {
				if !yield(p[i-1].Lerp(p[i], j/steps), i) {
					return
				}
			}
		}
		yield(p[len(p)-1], len(p))
	}
}

// where returns the parts whose points pass a test, to within a step.
func (p polyline) where(step float64, passes func(shape.Point) bool) (parts []polyline) {
	var part polyline
	var last shape.Point
	lastNext := 0
	end := func() {
		if len(part) > 0 && part[len(part)-1] != last {
			part = append(part, last)
		}
		if len(part) > 1 {
			parts = append(parts, part)
		}
		part = nil
	}
	for at, next := range p.samples(step) {
		if !passes(at) {
			end()
		} else if len(part) == 0 || next != lastNext {
			part = append(part, at)
		}
		last, lastNext = at, next
	}
	end()
	return parts
}

// smoothed returns a curve through all the points. At each it runs between the ways in
// and out, and its end pieces are arcs, so that three points give one even sweep.
func (p polyline) smoothed(tolerance float64) polyline {
	if len(p) < 3 {
		return p
	}
	last, tangents := len(p)-1, make([]shape.Point, len(p))
	chord := func(i int) shape.Point { return p[i+1].Sub(p[i]) }
	between := func(in, out shape.Point) shape.Point {
		return in.Unit().Mul(out.Len()).Add(out.Unit().Mul(in.Len())).Unit()
	}
	for i := 1; i < last; i++ {
		tangents[i] = between(chord(i-1), chord(i))
	}
	mirrored := func(tangent, in shape.Point) shape.Point { return in.Mul(2 * tangent.Dot(in)).Sub(tangent) }
	tangents[0] = mirrored(tangents[1], chord(0).Unit())
	tangents[last] = mirrored(tangents[last-1], chord(last-1).Unit())
	if p[0] == p[last] {
		tangents[0] = between(chord(last-1), chord(0))
		tangents[last] = tangents[0]
	}
	var path shape.Path
	path.MoveTo(p[0])
	for i := range last {
		pull := float64(0.36 * chord(i).Len())
		path.CubicTo(p[i].Add(tangents[i].Mul(pull)), p[i+1].Sub(tangents[i+1].Mul(pull)), p[i+1])
	}
	return path.Flatten(tolerance)[0].Points
}
