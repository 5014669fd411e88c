package track

import (
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/noise"
)

// isFork reports whether three or more reaches of river meet at a stop.
func (s *stop) isFork() bool { return s.reaches > 2 }

// mouth returns the gate at which a river of a natural map crosses the coast, if it does on step i.
func (c *course) mouth(i int) (gate, bool) {
	ends := i == 0 && c.Start == board.Shore || i == len(c.passages)-1 && c.End == board.Shore
	if c.land == nil || c.Hexes == nil || !ends {
		return gate{}, false
	}
	at, heading, ok := c.land.Mouth(c.Hexes[i], c.Hexes[i+1])
	return gate{at: at, heading: heading}, ok
}

// freedom returns how far a river of a natural map may slide along the side that step i crosses, and tilt there.
func (c *course) freedom(i int) (slide, tilt float64) {
	if c.stops[i].isFork() || c.stops[i+1].isFork() {
		return 0.08, 0.2
	}
	if c.Hexes != nil && (c.besideWater(i) || c.besideWater(i+1)) {
		return 0.06, 0.7
	}
	return 0.17, 1.1
}

// besideWater reports whether the coast may come into the hex of a stop.
func (c *course) besideWater(stop int) bool {
	around := c.Hexes[stop].Neighbors()
	return slices.ContainsFunc(around[:], func(h hex.Coord) bool { return c.land.At(h).IsWater() })
}

// meander swells the bends that a river's gates have begun at a stop, by an amount that differs from hex to hex.
func (c *course) meander(l *segment, stop int) {
	if l.sway = 0; c.stops[stop].isFork() { // rivers that bent apart there would enclose an island
		return
	}
	chord, dice := l.d.Sub(l.a), noise.Dice(c.Hexes[stop].Hash())
	leaving, arriving := chord.Unit().Cross(l.b.Sub(l.a).Unit()), chord.Unit().Cross(l.d.Sub(l.c).Unit())
	swell := dice.Between(0.35, 1)
	if c.besideWater(stop) {
		swell *= 0.7
	}
	// Longer handles make the bends round.
	l.b, l.c = l.a.Lerp(l.b, 1+float64(0.3*swell)), l.d.Lerp(l.c, 1+float64(0.3*swell))
	l.sway = -swell * math.Copysign(0.55+float64(0.55*math.Abs(leaving+arriving)), leaving+arriving)
	if turn := leaving - arriving; math.Abs(turn) < 1 {
		l.bow = math.Copysign(0.13*swell, turn)
	}
}

// wind bends a road of a natural map a little where it passes the middle of a step, unless it must keep its line.
func (c *course) wind(p passage, middle, heading shape.Point) (shape.Point, shape.Point) {
	aimed := p.straight || p.square || p.from.pinned || p.to.pinned || p.from.icons+p.to.icons > 0
	road := p.river == 0 && p.first != nil && p.first.Style == theme.Plain
	if c.land == nil || c.Hexes == nil || aimed || !road {
		return middle, heading
	}
	drift := func(at shape.Point) shape.Point {
		return noise.Field{Cell: 1.1, Salt: 8}.At(c.land.InHexes(at)).Mul(0.13 * c.gauge.unit)
	}
	arm := heading.Mul(0.4 * c.gauge.unit)
	across := p.to.at.Sub(p.from.at).Unit().Right()
	turn := drift(middle.Add(arm)).Sub(drift(middle.Sub(arm)))
	return middle.Add(across.Mul(across.Dot(drift(middle)))), arm.Add(turn).Unit()
}

// flare opens a river toward the ends that are on the coast, like a horn.
func (k *Ink) flare(s strand, samples []sample) {
	const reach, widening = 30, 5 // hundredths of a hex
	open := func(end sample, by float64) {
		for i := range samples {
			near := max(0, 1-samples[i].at.Sub(end.at).Len()/k.px(reach))
			samples[i].half += float64(near * near * near * by)
		}
	}
	if s.start == board.Shore {
		open(samples[0], k.px(widening)*0.7)
	}
	if s.end == board.Shore {
		open(samples[len(samples)-1], k.px(widening))
	}
}
