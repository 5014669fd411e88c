package track

import (
	"hexfig/internal/board"
	"hexfig/internal/shape"
)

// segment is the part of a track around one stop, from the middle of one step to the
// middle of the next: a cubic curve or, if it is sharp, two straights that meet at b.
type segment struct {
	a, b, c, d shape.Point
	sharp      bool
	// widths is a river's at both ends, and sway how far it strays from the curve.
	widths [2]float64
	sway   float64
	// repeat tells that an earlier track of the same kind has drawn it.
	repeat bool
}

func (l segment) at(t float64) shape.Point {
	if l.sharp {
		return l.a.Lerp(l.b, min(1, 2*t)).Add(l.d.Sub(l.b).Mul(max(0, float64(2*t)-1)))
	}
	middle := l.b.Lerp(l.c, t)
	p := l.a.Lerp(l.b, t).Lerp(middle, t).Lerp(middle.Lerp(l.c.Lerp(l.d, t), t), t)
	// One wave, which dies away smoothly at both ends.
	hump := float64(4 * t * (1 - t))
	return p.Add(l.d.Sub(l.a).Right().Mul(l.sway * hump * hump * (t - 0.5)))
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
}

// trace calls visit with points along the strand, the given number to a curved
// segment, and a river's width at each.
func (s strand) trace(each int, visit func(at shape.Point, width float64)) {
	visit(s.segments[0].a, s.segments[0].widths[0])
	for _, l := range s.segments {
		n := each
		if l.sharp {
			n = 2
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
		length := l.at(0.5).Sub(l.a).Len() + l.d.Sub(l.at(0.5)).Len()
		if by >= length && len(s.segments) > 1 {
			s.segments, by = s.segments[:len(s.segments)-1], by-length
			continue
		}
		t := max(0.1, 1-by/max(length, 1e-9))
		if end := l.at(t); l.sharp && t > 0.5 {
			l.d = end
		} else if l.sharp {
			l.b, l.c, l.d = l.a.Lerp(end, 0.5), l.a.Lerp(end, 0.5), end
		} else {
			l.b, l.c, l.d = l.a.Lerp(l.b, t), l.a.Lerp(l.b, t).Lerp(l.b.Lerp(l.c, t), t), end
		}
		return
	}
}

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
