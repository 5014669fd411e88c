package track

import "hexfig/model/theme"

// passer is a course that passes through a stop, and the numbers of its passages on either side.
type passer struct {
	*course
	in, out int
}

// end is how a course stops in a hex or at a corner.
type end struct {
	// meets is the one that it runs into, if any.
	meets passer
	// repeat tells that an earlier track of the same kind has drawn it.
	repeat bool
}

// turn is a line's way on from its lane on a step: through one of the step's stops,
// and then by another step, or by none if it ends there.
type turn struct {
	line *theme.Line
	lane float64
	stop *stop
	next *step
}

// draws notes a turn, and reports whether it is the first to cover that ground.
func (s *step) draws(t turn) bool {
	for _, old := range s.turns {
		if (old.next == t.next || t.next == nil) && old.stop == t.stop && old.line == t.line && old.lane == t.lane {
			return false
		}
	}
	s.turns = append(s.turns, t)
	return true
}

// bends returns how many stops a course passes through.
func (c *course) bends() int {
	if c.isLoop() {
		return len(c.passages)
	}
	return len(c.passages) - 1
}

// passerAt returns the first of the course's own element to pass through its stop i.
func (c *course) passerAt(i int) *passer {
	if c.Line.Style == theme.Flowing {
		return &c.stops[i].inWater
	}
	return &c.stops[i].onLand
}

// takeTurns notes the stops that a course passes through. Arrows meet nothing.
func (c *course) takeTurns() {
	if c.Line.Style == theme.Arrow {
		return
	}
	for i := range c.bends() {
		next := (i + 1) % len(c.passages)
		in, out, at := &c.passages[i], &c.passages[next], c.stops[next]
		if repeat := !in.draws(turn{c.Line, in.offset, at, out.step}); repeat != out.repeat {
			out.repeat, c.curve = repeat, nil
		}
		out.draws(turn{c.Line, out.offset, at, in.step})
		if first := c.passerAt(next); first.course == nil {
			*first = passer{c, i, next}
		}
	}
}

// findEnds works out what a course meets at the ends that it reaches.
func (c *course) findEnds() {
	for which, i := range [...]int{0, len(c.stops) - 1} {
		if c.Line.Style == theme.Arrow || c.isLoop() || !c.Enters(i) {
			continue
		}
		var e end
		own, met := &c.passages[max(0, i-1)], *c.passerAt(i)
		if met.course != nil && met.passages[met.in].step != own.step && met.passages[met.out].step != own.step {
			e.meets = met
		}
		if c.Line.Style != theme.Flowing {
			e.repeat = !own.draws(turn{c.Line, own.offset, c.stops[i], nil})
		}
		if e != c.ends[which] || e.meets.course != nil && e.meets.moved {
			c.ends[which], c.curve = e, nil
		}
	}
}
