package track

import (
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
)

// bend returns the curve of a course that has been planned.
func (c *course) bend() strand {
	s := strand{start: c.Start, end: c.End, loop: c.isLoop(), onEdges: c.Corners != nil}
	last := len(c.passages)
	if s.segments = make([]segment, 0, last+1); !s.loop && c.Enters(0) {
		s.segments = append(s.segments, c.outTo(0, c.ends[0]).reversed())
	}
	for i := range c.bends() {
		s.segments = append(s.segments, c.through(i, (i+1)%last))
	}
	if !s.loop && c.Enters(last) {
		s.segments = append(s.segments, c.outTo(last, c.ends[1]))
	}
	s.head = c.point(&s)
	return s
}

func (c *course) sharp() bool {
	return c.Straight || c.Corners != nil && c.Line.Style != theme.Flowing
}

// through returns the segment from one step to the next.
func (c *course) through(in, out int) segment {
	from, to, at := c.gate(in), c.gate(out), c.stops[out]
	l := segment{a: from.at, d: to.at, sharp: c.sharp(), repeat: c.passages[out].repeat}
	if l.sharp {
		l.b, l.c = c.corners(in, out, from.offset, to.offset)
	} else {
		handle := c.handle(in, out, from, to)
		l.b, l.c = from.at.Add(from.heading.Mul(handle)), to.at.Sub(to.heading.Mul(handle))
	}
	if c.Line.Style == theme.Flowing {
		l.widths = [2]float64{c.gauge.riverWidth(c.Flow[in]), c.gauge.riverWidth(c.Flow[out])}
		if c.Hexes != nil && at.icons == 0 && !at.pinned && c.passages[in].alone() && c.passages[out].alone() {
			const sway = 0.6
			l.sway = sway * scatter(hex.New(at.key.X, at.key.Y).Hash())
			if c.land != nil {
				c.meander(&l, out)
			}
		}
	}
	return l
}

// corners returns where a straight course leaves its lane on one step, and where it
// joins its lane on the next. At a bend, those are one point.
func (c *course) corners(in, out int, inOffset, outOffset float64) (leave, join shape.Point) {
	at := c.stops[out].at
	before, after := at.Sub(c.stops[in].at).Unit(), c.stops[out+1].at.Sub(at).Unit()
	if math.Abs(before.Cross(after)) >= 0.1 {
		corner := shape.Miter(at, before, after, inOffset, outOffset)
		return corner, corner
	}
	// Parallel lanes never meet, so the course slants from one to the other.
	slant := before.Add(after).Mul(math.Abs(outOffset-inOffset) / 2)
	return at.Add(before.Right().Mul(inOffset)).Sub(slant), at.Add(after.Right().Mul(outOffset)).Add(slant)
}

// handle returns how far the control points of a curve are from its gates.
func (c *course) handle(in, out int, from, to gate) float64 {
	// The sharper the turn, the longer the handles, to keep the curve near the stop.
	at, bend := c.stops[out], 1-from.heading.Dot(to.heading)
	handle := float64(to.at.Sub(from.at).Len() * (0.36 + float64(0.12*bend*bend)))
	reaching := func(target shape.Point) float64 {
		pull := from.heading.Sub(to.heading).Mul(3.0 / 8) // how far a unit of handle moves the curve's middle
		return max(handle, min(target.Sub(from.at.Lerp(to.at, 0.5)).Dot(pull)/pull.Dot(pull), 0.7*c.gauge.unit))
	}
	switch first, second := c.passages[in], c.passages[out]; {
	case first.step == second.step: // there and back
		return at.at.Sub(from.at).Dot(from.heading) * 4 / 3
	case bend > 0.1 && (at.pinned || first.straight || second.straight): // cutting the corner would cross or miss it
		corner, _ := c.corners(in, out, from.offset, to.offset)
		return reaching(corner)
	case c.Corners != nil: // rules may turn on which sides have a river, so it hugs them
		return handle * 1.35
	case bend > 0.1 && at.icons > 0: // a road goes right into a town, and a river under its bridge
		return reaching(at.at)
	}
	return handle
}

func (s *step) alone() bool { return s.right-s.left <= s.river && !s.straight }

// outTo returns the segment from a course's first or last step out to its end at stop i.
func (c *course) outTo(i int, e end) segment {
	at, index := c.stops[i], max(0, i-1)
	from, own := c.gate(index), c.passages[index].step
	if i == 0 {
		from.heading, from.offset = from.heading.Mul(-1), -from.offset
	}
	ahead := at.at.Sub(own.from.at.Lerp(own.to.at, 0.5))
	to := at.at.Add(ahead.Unit().Right().Mul(from.offset))
	if met := e.meets; met.course != nil {
		to = met.through(met.in, met.out).at(0.5)
	}
	near := from.at.Add(from.heading.Mul(to.Sub(from.at).Len() * 0.4))
	l := segment{a: from.at, b: near, c: near.Lerp(to, 0.5), d: to}
	if c.sharp() {
		l = straight(from.at, to)
	}
	if l.repeat = e.repeat; c.Line.Style == theme.Flowing {
		width := c.gauge.riverWidth(c.Flow[index])
		if l.widths = [2]float64{width, width}; i == 0 && c.Flow[0] == 1 {
			l.widths[1] = c.gauge.riverWidth(0)
		}
	}
	return l
}

// gate is where a curve passes the middle of a step.
type gate struct {
	at, heading shape.Point
	offset      float64 // to the right of the heading
}

// gate returns where a course passes its step i. All the tracks on a step have one
// heading there, so that they merge and part without a kink.
func (c *course) gate(i int) gate {
	p := c.passages[i]
	if mouth, ok := c.mouth(i); ok {
		return mouth
	}
	room, slide, tilt, ease := 0.5, 0.17, 0.6, 1.2
	if c.land != nil {
		slide, tilt = c.freedom(i)
	}
	switch {
	case c.Corners != nil:
		room, slide, tilt, ease = 0.36, 0.02, 0.14, 0
	case p.from.icons+p.to.icons > 0 && c.land != nil && !p.square && p.first == nil: // a river still winds a little
		slide, tilt, ease = slide/3, tilt/2.5, 0
	case p.from.icons+p.to.icons > 0: // aim for the icon
		slide, tilt, ease = 0, 0, 0
	case p.square:
		slide, tilt, ease = slide/2, 0, 0
	}
	if p.straight || p.from.pinned || p.to.pinned {
		slide, tilt, ease = 0, 0, 0
	}
	room *= c.gauge.unit
	span, leg := p.right-p.left, p.to.at.Sub(p.from.at)
	offset := (p.offset - float64((p.left+p.right)/2)) * min(1, room/span)
	middle := p.from.at.Lerp(p.to.at, 0.5)
	// Leaning toward the stops on either side irons out the steps of a slanting line.
	heading := leg.Unit().Add(p.after.Sub(p.before).Add(leg).Unit().Mul(ease)).Unit()
	if p.river > 0 && (c.Hexes != nil || p.first == nil) {
		sum, across := p.from.key.Add(p.to.key), leg.Unit().Right().Mul(max(0, 1-span/room))
		hash := hex.New(sum.X, sum.Y).Hash()
		if k := p.to.key.Sub(p.from.key); k.X < 0 || k.X == 0 && k.Y < 0 {
			slide = -slide // the same bend, whichever way the first track went
		}
		middle = middle.Add(across.Mul(scatter(hash) * slide * c.gauge.unit))
		heading = heading.Add(across.Mul(scatter(hash>>16) * tilt)).Unit()
	}
	middle, heading = c.wind(p, middle, heading)
	return gate{middle.Add(heading.Right().Mul(offset)), heading.Mul(p.way), offset * p.way}
}

// scatter turns the low 16 bits of a hash into a number from -1 to 1.
func scatter(hash uint64) float64 { return float64(int16(hash)) / math.MaxInt16 }
