package track

import (
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
)

// segment is the part of a track around one stop, from the middle of one step to the
// middle of the next: a cubic curve or, if it is sharp, the straights from a to b to c to d.
type segment struct {
	a, b, c, d shape.Point
	sharp      bool
	// widths is a river's at both ends. sway is how far it strays from the curve to both sides, and bow to one.
	widths    [2]float64
	sway, bow float64
	// repeat tells that an earlier track of the same kind has drawn it.
	repeat bool
}

func (l segment) at(t float64) shape.Point {
	if l.sharp {
		corners, thirds := [...]shape.Point{l.a, l.b, l.c, l.d, l.d}, float64(3*t)
		leg := int(thirds)
		return corners[leg].Lerp(corners[leg+1], thirds-float64(leg))
	}
	middle := l.b.Lerp(l.c, t)
	p := l.a.Lerp(l.b, t).Lerp(middle, t).Lerp(middle.Lerp(l.c.Lerp(l.d, t), t), t)
	// One wave, which dies away smoothly at both ends.
	hump, right := float64(4*t*(1-t)), l.d.Sub(l.a).Right()
	return p.Add(right.Mul(l.sway * hump * hump * (t - 0.5))).Add(right.Mul(l.bow * hump * hump))
}

// straight returns the sharp segment between two points.
func straight(from, to shape.Point) segment {
	middle := from.Lerp(to, 0.5)
	return segment{a: from, b: middle, c: middle, d: to, sharp: true}
}

func (l segment) length() float64 {
	if l.sharp {
		return l.b.Sub(l.a).Len() + l.c.Sub(l.b).Len() + l.d.Sub(l.c).Len()
	}
	return l.at(0.5).Sub(l.a).Len() + l.d.Sub(l.at(0.5)).Len()
}

// part returns about the first fraction t of a segment's length.
func (l segment) part(t float64) segment {
	if !l.sharp {
		l.b, l.c, l.d = l.a.Lerp(l.b, t), l.a.Lerp(l.b, t).Lerp(l.b.Lerp(l.c, t), t), l.at(t)
		return l
	}
	length, toB, toC := float64(t*l.length()), l.b.Sub(l.a).Len(), l.c.Sub(l.b).Len()
	switch {
	case length <= toB:
		return straight(l.a, l.a.Add(l.b.Sub(l.a).Unit().Mul(length)))
	case length <= toB+toC:
		l.c, l.d = l.b, l.b.Lerp(l.c, (length-toB)/toC)
	default:
		l.d = l.c.Add(l.d.Sub(l.c).Unit().Mul(length - toB - toC))
	}
	return l
}

func (l segment) reversed() segment {
	l.a, l.b, l.c, l.d, l.widths = l.d, l.c, l.b, l.a, [2]float64{l.widths[1], l.widths[0]}
	return l
}

// strand is the curve of a track.
type strand struct {
	segments   []segment
	start, end board.Ending
	loop       bool
	// onEdges tells that it runs from corner to corner.
	onEdges bool
	// head is nil unless it is an arrow whose end shows.
	head *head
}

// trace calls visit with points along the strand, the given number to a curved
// segment, and a river's width at each.
func (s strand) trace(each int, visit func(at shape.Point, width float64)) {
	visit(s.segments[0].a, s.segments[0].widths[0])
	for _, l := range s.segments {
		n := each
		if l.sharp {
			n = 3
		}
		for i := 1; i <= n; i++ {
			t := float64(i) / float64(n)
			visit(l.at(t), l.widths[0]+float64((l.widths[1]-l.widths[0])*t))
		}
	}
}

// shorten takes about the given length off the end, but leaves some of the first segment.
func (s *strand) shorten(by float64) {
	for {
		l := &s.segments[len(s.segments)-1]
		length := l.length()
		if by >= length && len(s.segments) > 1 {
			s.segments, by = s.segments[:len(s.segments)-1], by-length
			continue
		}
		*l = l.part(max(0.1, 1-by/max(length, 1e-9)))
		return
	}
}

// begun returns a copy of the first part of the strand, from 0 to 1. An arrow's head goes before it.
func (s strand) begun(share float64, g gauge) strand {
	if s.segments = slices.Clone(s.segments); share == 1 {
		return s
	}
	length := 0.0
	for _, l := range s.segments {
		length += l.length()
	}
	s.shorten(float64((1 - share) * length))
	if s.loop, s.end = false, board.Free; s.head != nil {
		heading := s.last().d.Sub(s.last().c).Unit()
		s.head = g.headAt(s.last().d.Add(heading.Mul(g.headReach())), heading)
	}
	return s
}

func (s strand) equal(t strand) bool {
	return slices.Equal(s.segments, t.segments) && s.start == t.start && s.end == t.end && s.loop == t.loop &&
		s.onEdges == t.onEdges && (s.head == t.head || s.head != nil && t.head != nil && *s.head == *t.head)
}

func (s strand) last() segment { return s.segments[len(s.segments)-1] }

func (s strand) points() []shape.Point {
	const each = 6
	points := make([]shape.Point, 0, each*len(s.segments)+1)
	s.trace(each, func(at shape.Point, _ float64) {
		if n := len(points); n == 0 || points[n-1] != at {
			points = append(points, at)
		}
	})
	return points
}
