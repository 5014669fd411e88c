package track

import (
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
)

// makeRoom saves growing the outlines of rivers, which have many points.
func (k *Ink) makeRoom(strands []strand) {
	const perSample, forEnds = 4, 4
	points := 0
	for i := 0; i < len(strands) && k.isRibbon(); i++ {
		points += perSample*k.samplesFor(strands[i])*len(strands[i].segments) + forEnds
	}
	if k.marks.Grow(points); k.Casing.A > 0 {
		k.banks.Grow(points)
	}
}

// sample is a point in the middle of a river.
type sample struct {
	at, heading shape.Point
	half        float64 // of its width
}

// samplesFor returns how many a river has to a segment.
func (k *Ink) samplesFor(s strand) int {
	switch {
	case s.onEdges || k.unit < 20:
		return 3
	case k.natural:
		return 10
	}
	return 6
}

// addRiver adds a river as a ribbon whose width varies.
func (k *Ink) addRiver(s strand) {
	each := k.samplesFor(s)
	samples := make([]sample, 0, each*len(s.segments)+1)
	s.trace(each, func(at shape.Point, width float64) {
		if n := len(samples); n == 0 || samples[n-1].at != at || !s.segments[0].sharp {
			samples = append(samples, sample{at: at, half: width / 2})
		}
	})
	last, final := len(samples)-1, s.last()
	for i := 1; i < last; i++ {
		samples[i].heading = samples[i+1].at.Sub(samples[i-1].at).Unit()
	}
	samples[0].heading, samples[last].heading = s.segments[0].b.Sub(s.segments[0].a).Unit(), final.d.Sub(final.c).Unit()
	if k.natural && !s.onEdges {
		k.flare(s, samples)
	} else if s.end == board.Shore {
		samples[last].half *= 1.55
		samples[last-1].half *= 1.08
	}
	if !final.sharp {
		k.addReach(s, samples)
		return
	}
	// A ribbon would round the corners off, so each leg is one of its own, and their round ends make the joins.
	for i := range last {
		leg, from, to := strand{onEdges: s.onEdges}, samples[i], samples[i+1]
		if i == 0 {
			leg.start = s.start
		}
		if i == last-1 {
			leg.end = s.end
		}
		from.heading = to.at.Sub(from.at).Unit()
		to.heading = from.heading
		k.addReach(leg, []sample{from, to})
	}
}

// addReach adds a stretch of river that has no corner.
func (k *Ink) addReach(s strand, samples []sample) {
	if k.Casing.A > 0 {
		k.ribbon(&k.banks, s, samples, k.casing())
	}
	k.ribbon(&k.marks, s, samples, 0)
}

// ribbon outlines a river, grown on each side. Every outline turns the same way,
// so where they overlap they are filled as one.
func (k *Ink) ribbon(path *shape.Path, s strand, samples []sample, grown float64) {
	bank := make([]shape.Point, len(samples))
	for pass, ending := range [...]board.Ending{s.end, s.start} {
		way := float64(1 - 2*pass)
		for i, p := range samples {
			bank[i] = p.at.Sub(p.heading.Right().Mul(way * (p.half + grown)))
		}
		tip := samples[len(samples)-1]
		if pass == 1 {
			slices.Reverse(bank)
			tip = samples[0]
		} else {
			path.MoveTo(bank[0])
		}
		for i := 1; i < len(bank)-2; i++ {
			path.QuadTo(bank[i], bank[i].Lerp(bank[i+1], 0.5))
		}
		from := bank[len(bank)-1]
		path.QuadTo(bank[len(bank)-2], from)
		to := from.Lerp(tip.at, 2)
		switch ahead := tip.heading.Mul(way); {
		case ending == board.Shore:
			// The water runs on over the coastline. At a corner, the coast falls away on both sides.
			over := 0.0
			if grown == 0 && k.Casing.A > 0 {
				over = k.px(2.5)
			}
			if s.onEdges {
				over += float64((tip.half + grown) * 0.58)
			}
			path.LineTo(from.Add(ahead.Mul(over)))
			path.LineTo(to.Add(ahead.Mul(over)))
			path.LineTo(to)
		case ending == board.Free || s.onEdges:
			bulge := ahead.Mul((tip.half + grown) * 4 / 3)
			path.CubicTo(from.Add(bulge), to.Add(bulge), to)
		default:
			path.LineTo(to)
		}
	}
	path.Close()
}
