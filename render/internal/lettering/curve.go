package lettering

import (
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/text"
)

// Curve is a line on the field that lettering can follow.
type Curve struct {
	// Points are evenly spaced.
	Points []shape.Point
	step   float64
	// Width is what the line's paint spans.
	Width float64
}

// NewCurve puts a point every step pixels along a polyline.
func NewCurve(polyline []shape.Point, width, step float64) Curve {
	return Curve{resample(nil, polyline, step), step, width}
}

func resample(points, polyline []shape.Point, step float64) []shape.Point {
	ahead := 0.0
	for i := 1; i < len(polyline); i++ {
		length := polyline[i].Sub(polyline[i-1]).Len()
		for ; ahead < length; ahead += step {
			points = append(points, polyline[i-1].Lerp(polyline[i], ahead/length))
		}
		ahead -= length
	}
	return points
}

// smooth averages each point with those within reach of it, twice over. The ends stay where they are.
func smooth(points []shape.Point, reach int) []shape.Point {
	for range 2 {
		rough := points
		points = make([]shape.Point, len(rough))
		for i := range rough {
			r := min(reach, i, len(rough)-1-i)
			for _, p := range rough[i-r : i+r+1] {
				points[i] = points[i].Add(p)
			}
			points[i] = points[i].Mul(1 / float64(2*r+1))
		}
	}
	return points
}

// Propose offers settings of a line beside the curve, from its middle outward. cost is added to each.
func (c Curve) Propose(s *Search, line text.Line, size, cost float64) {
	const (
		mostPlaces = 24 // each way from the middle
		offCentre  = 1.2
		underneath = 0.3
	)
	span := int(line.Width*size/c.step) + 3
	slack := len(c.Points) - span
	if slack < 0 || !s.Worth(cost) {
		return
	}
	f := follower{Curve: c, line: line, size: size}
	stride := max(2, slack/2/mostPlaces)
	for _, ems := range [...]float64{1, 2.2} { // lettering can't follow every wiggle
		f.guide = smooth(c.Points, int(ems*size/c.step))
		for away := 0; away <= slack/2; away += stride {
			here := cost + offCentre*float64(2*away)/float64(len(c.Points))
			for _, start := range slices.Compact([]int{slack/2 - away, slack/2 + away}) {
				f.try(s, start, start+span, -1, here)
				f.try(s, start, start+span, +1, here+underneath)
			}
		}
	}
}

// follower sets a line along a smoothed curve.
type follower struct {
	Curve
	guide []shape.Point
	line  text.Line
	size  float64

	beside, spine []shape.Point // reused
}

// try sets the line above (side -1) or below a stretch of the curve.
func (f *follower) try(s *Search, start, end int, side, cost float64) {
	const steepness, wandering = 0.9, 1.5
	if !s.Worth(cost) {
		return
	}
	chord := f.guide[end-1].Sub(f.guide[start]).Unit()
	// Lettering that is nearly upright reads upward.
	backward := chord.X < float64(0.08*chord.Y)
	outward := side
	if backward {
		outward = -side
	}
	normal := func(i int) shape.Point {
		return f.guide[min(i+1, len(f.guide)-1)].Sub(f.guide[max(i-1, 0)]).Unit().Right().Mul(outward)
	}
	nearest, furthest := math.Inf(-1), math.Inf(1)
	for i := start; i < end; i++ {
		bulge := f.Points[i].Sub(f.guide[i]).Dot(normal(i))
		nearest, furthest = max(nearest, bulge), min(furthest, bulge)
	}
	clear := 0.62 // ems from the middle of the small letters to the line
	if side > 0 {
		clear = 0.66
	}
	offset := nearest + float64(f.Width/2) + float64(clear*f.size)
	f.beside = f.beside[:0]
	for i := start; i < end; i++ {
		f.beside = append(f.beside, f.guide[i].Add(normal(i).Mul(offset)))
	}
	if backward {
		slices.Reverse(f.beside)
	}
	f.spine = resample(f.spine[:0], f.beside, f.step)
	if bending, ok := f.set(&s.Draft); ok {
		s.Try(cost + bending + float64(steepness*chord.Y*chord.Y) + wandering*(nearest-furthest)/f.size)
	}
}

// set threads the line on the spine, and returns the cost of its bends. It
// fails where letters would crowd one another or lean over backward.
func (f *follower) set(s *Setting) (cost float64, ok bool) {
	const (
		waist    = 0.26 // ems from the baseline to the spine
		sharpest = 0.94 // the cosine of the turn between two letters
		bending  = 22
		overhang = 0.5 // ems by which the line may outrun the spine at each end
	)
	if len(f.spine) < 2 {
		return 0, false
	}
	lead := float64((float64(float64(len(f.spine)-1)*f.step)/f.size - f.line.Width) / 2)
	if lead < -overhang {
		return 0, false
	}
	at := func(ems float64) shape.Point {
		steps := (lead + ems) * f.size / f.step
		i := max(0, min(int(steps), len(f.spine)-2))
		return f.spine[i].Lerp(f.spine[i+1], steps-float64(i))
	}
	s.reset(f.size)
	for piece := range f.line.Pieces() {
		ink := piece.Box()
		middle, half := ink.Center().X, max(float64(ink.Size().X/2), 0.4)
		from, to := at(middle-half), at(middle+half)
		heading := to.Sub(from).Unit()
		if n := len(s.Runs); n > 0 {
			cosine := heading.Dot(s.Runs[n-1].Heading)
			if cost += float64(bending * (1 - cosine)); cosine < sharpest {
				return 0, false
			}
		}
		if heading.X < -0.2 || heading == (shape.Point{}) {
			return 0, false
		}
		center := at(middle).Lerp(from.Lerp(to, 0.5), 0.5)
		origin := center.Sub(heading.Mul(middle * f.size)).Add(heading.Right().Mul(waist * f.size))
		s.add(Run{piece, origin, heading}, ink)
	}
	return cost, true
}
