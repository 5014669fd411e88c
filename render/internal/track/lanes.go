package track

import (
	"cmp"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/theme"
)

// lane is where the lines of one kind run on a step.
type lane struct {
	kind   *theme.Line
	offset float64
	// user is the last course that took the lane, and way is how it went.
	user *course
	way  float64
}

// takeLanes keeps to one side of the others for as long as the course runs with them.
func (c *course) takeLanes() {
	left, right := c.gauge.sides()
	side := 0.0
	for i := range c.passages {
		p := &c.passages[i]
		if i > 0 && c.passages[i-1].step == p.step {
			side = -side // it turns back without crossing the others
		}
		// A course merges with its own kind, but its way back must show beside its way out.
		merges := func(l lane) bool { return l.kind == c.Line && (l.user != c || l.way == p.way) }
		if own := slices.IndexFunc(p.lanes, merges); own >= 0 {
			p.offset = p.lanes[own].offset
			p.lanes[own].user, p.lanes[own].way, side = c, p.way, p.offset*p.way
			continue
		}
		low, high := -left, right
		if p.way < 0 {
			low, high = -right, left
		}
		if !p.taken() {
			side, p.left, p.right = 0, low, high
		} else {
			if side == 0 {
				side = c.sideFrom(i)
			}
			if gap := c.gauge.px(laneGap); side*p.way > 0 {
				p.offset = p.right + gap - low
			} else {
				p.offset = p.left - gap - high
			}
			p.left, p.right = min(p.left, p.offset+low), max(p.right, p.offset+high)
		}
		if c.Line.Style != theme.Arrow { // two journeys are never one
			p.lanes, p.first = append(p.lanes, lane{c.Line, p.offset, c, p.way}), cmp.Or(p.first, c.Line)
		}
	}
}

func (s *step) taken() bool { return s.left < s.right }

// ends returns where the step's first track is before and after it, as this passage goes.
func (p passage) ends() (before, after shape.Point) {
	if p.way < 0 {
		return p.after, p.before
	}
	return p.before, p.after
}

// sideFrom chooses the side on which a course joins others at a step, so that it
// need not cross them: the one that it comes from, or else the one that it leaves
// by. Right is positive.
func (c *course) sideFrom(first int) float64 {
	last := first
	for last+1 < len(c.passages) && c.passages[last+1].taken() {
		last++
	}
	theirs, _ := c.passages[first].ends()
	coming := rightOf(c.stops[first].at, c.stops[first+1].at, c.around(first, -1), theirs)
	_, theirs = c.passages[last].ends()
	leaving := -rightOf(c.stops[last+1].at, c.stops[last].at, c.around(last+1, 1), theirs)
	switch {
	case coming != 0 && (first > 0 || leaving == 0):
		return coming
	case leaving != 0:
		return leaving
	}
	return 1
}

// rightOf tells how far one way into a stop lies to the right of another, for
// someone who goes on from there to next.
func rightOf(at, next, ours, theirs shape.Point) float64 {
	ahead := next.Sub(at).Unit()
	bearing := func(from shape.Point) float64 { // 0 behind, and up to ±2 ahead
		v := from.Sub(at).Unit()
		return math.Copysign(1+ahead.Dot(v), ahead.Cross(v))
	}
	return math.Round(bearing(ours) - bearing(theirs))
}
