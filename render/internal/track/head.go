package track

import (
	"math"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/theme"
)

// head is the corners of an arrowhead: its tip, a wing, its notch and the other wing.
type head [4]shape.Point

// headReach is how far a head's tip lies beyond the end of its line.
func (g gauge) headReach() float64 { return float64(g.headLength() * 0.8) }

func (g gauge) headAt(tip, heading shape.Point) *head {
	back, wing := tip.Sub(heading.Mul(g.headLength())), heading.Right().Mul(g.headLength()*0.48)
	return &head{tip, back.Add(wing), tip.Sub(heading.Mul(g.headReach())), back.Sub(wing)}
}

func (h *head) bounds(casing float64) shape.Box {
	if h == nil {
		return shape.Box{}
	}
	return shape.BoxOf(h[:]...).Grow(casing)
}

// point returns the head of an arrow, and shortens its strand to make room. An
// arrow that fog or the crop has cut gets none, since it does not end there.
func (c *course) point(s *strand) *head {
	if c.Line.Style != theme.Arrow || c.End != board.Free && !c.Leaves {
		return nil
	}
	end := s.last().d
	heading := end.Sub(s.last().c).Unit()
	if s.loop {
		return c.gauge.headAt(end.Add(heading.Mul(c.gauge.headReach())), heading)
	}
	s.shorten(c.clearance(end, heading) + c.gauge.casing())
	tip := s.last().d
	s.shorten(c.gauge.headReach())
	return c.gauge.headAt(tip, tip.Sub(s.last().d).Unit())
}

// clearance returns how far an arrow must stop short of its end, so that the icons there don't cover its head.
func (c *course) clearance(end, heading shape.Point) float64 {
	last := c.stops[len(c.stops)-1]
	if last.icons == 0 {
		return 0
	}
	reach := c.gauge.px(34) // of the icons' square, from the centre
	if last.icons > 1 {
		reach = c.gauge.px(49)
	}
	leaving := func(from, ahead float64) float64 {
		return (reach + float64(from*math.Copysign(1, ahead))) / max(math.Abs(ahead), 1e-9)
	}
	from := end.Sub(last.at)
	return min(leaving(from.X, heading.X), leaving(from.Y, heading.Y))
}
