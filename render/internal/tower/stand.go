package tower

import (
	"math"

	"hexfig/internal/shape"
)

// stand is where the base, the pegs and the discs go. Lengths are whole pixels wherever there
// is room, so that edges are crisp and a disc needs one stamp.
type stand struct {
	measure
	discCount, pegs int
	base            shape.Box
	pitch           float64 // from peg to peg
	thickness       float64 // of a disc
	pegTop          float64
	arc             float64 // how far a disc rises above the pegs
}

// newStand fits a stand into a room. Its base is deep enough for so many lines of names.
func newStand(m measure, room shape.Box, discs, pegs, nameLines int) stand {
	s := stand{measure: m, discCount: discs, pegs: pegs}
	s.pitch = wholeIfLarge((room.Size().X - m.pad) / float64(pegs))
	depth := wholeIfLarge(m.lettering * (0.75 + float64(0.6*float64(nameLines))))
	height := room.Size().Y - depth

	// Over the base stand the tower, the peg's tip, a lifted disc and its arc.
	const fewestLevels = 3
	levels := float64(max(discs, fewestLevels))
	tip, arc := min(6*m.unit, height/16), min(12*m.unit, height/12)
	stoutest := max(s.pitch/6.4, min(s.pitch/3, 22*m.unit), min(s.pitch/4.4, 30*m.unit))
	s.thickness = wholeIfLarge(min(height/(levels+2.4), (height-tip-arc)/(levels+1), stoutest))
	s.arc = wholeIfLarge(max(arc, 0.8*s.thickness))
	peg := wholeIfLarge(float64(levels*s.thickness) + max(tip, 0.6*s.thickness))

	bottom := room.Max.Y - math.Floor(0.4*max(0, height-peg-s.thickness-s.arc))
	s.base = shape.Box{Min: shape.Pt(room.Min.X, bottom-depth), Max: shape.Pt(room.Max.X, bottom)}
	s.pegTop = s.base.Min.Y - peg
	return s
}

func wholeIfLarge(length float64) float64 {
	if length >= 3 {
		return math.Floor(length)
	}
	return length
}

func (s stand) pegX(peg int) float64 {
	return s.snap(s.base.Center().X + float64((float64(peg)-float64(float64(s.pegs-1)/2))*s.pitch))
}

// snap rounds to a whole pixel, unless the pegs are too close for that.
func (s stand) snap(x float64) float64 {
	if s.pitch < 10 {
		return x
	}
	return math.Round(x)
}

// seat returns the middle of the underside of a disc that has level discs under it.
func (s stand) seat(peg, level int) shape.Point {
	return shape.Pt(s.pegX(peg), s.base.Min.Y-float64(float64(level)*s.thickness))
}

func (s stand) pegRadius() float64 {
	return min(max(1, math.Round(min(5*s.unit, s.pitch/25))), s.pitch/16)
}

// radius returns half the width of a disc.
func (s stand) radius(disc int) float64 {
	widest := float64(0.47 * s.pitch)
	narrowest := min(max(0.75*s.thickness, 2.5*s.pegRadius()), widest/2.5)
	step := (widest - narrowest) / float64(max(s.discCount, 3))
	radius := narrowest + float64(float64(disc)*step)
	if step >= 2 {
		return math.Floor(radius)
	}
	return radius
}

// fewestGlidingSteps is one each for up, across and down.
const fewestGlidingSteps = 3

// flight returns where a disc is after one of a move's steps. It gathers speed
// up its peg, crosses above all the pegs, and slows down the other one. Each
// part takes whole steps, so it recurs whatever the others are, and a straight
// line between two steps cuts no corner.
func (s stand) flight(from, to shape.Point, step, steps int) shape.Point {
	climb := (3*steps + 4) / 11 // none, for fewer steps than a glide takes
	clear := s.pegTop - min(1, s.arc/2)
	lift := func(seat shape.Point, step int) shape.Point {
		t := float64(step) / float64(climb)
		return shape.Pt(seat.X, min(seat.Y, math.Floor(seat.Lerp(shape.Pt(seat.X, clear), t*t*(2-t)).Y+1e-6)))
	}
	switch {
	case step <= 0:
		return from
	case step >= steps:
		return to
	case step <= climb:
		return lift(from, step)
	case step >= steps-climb:
		return lift(to, steps-step)
	}
	u := float64(step-climb) / float64(steps-2*climb)
	across := float64(u * u * (3 - float64(2*u)))
	return shape.Pt(s.snap(from.Lerp(to, across).X), math.Floor(clear-float64(4*u*(1-u)*max(0, s.arc-1))+1e-6))
}
