package track

import (
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hex"
)

// gate is where a curve passes the middle of a step.
type gate struct {
	at, heading shape.Point
	offset      float64 // to the right of the heading
}

// gate returns where a course passes its step i. All the tracks on a step have one
// heading there, so that they merge and part without a kink.
func (c *course) gate(i int) gate {
	p := c.passages[i]
	room, slide, tilt, ease := 0.5, 0.17, 0.6, 1.2
	switch {
	case c.Corners != nil:
		room, slide, tilt, ease = 0.36, 0.02, 0.14, 0
	case p.from.icon || p.to.icon: // aim for the icon
		slide, tilt, ease = 0, 0, 0
	case p.square:
		slide, tilt, ease = slide/2, 0, 0
	}
	room *= c.gauge.unit
	span, leg := p.right-p.left, p.to.at.Sub(p.from.at)
	offset := (p.offset - float64((p.left+p.right)/2)) * min(1, room/span)
	middle := p.from.at.Lerp(p.to.at, 0.5)
	// Leaning toward the stops on either side irons out the steps of a slanting line.
	heading := leg.Unit().Add(p.after.Sub(p.before).Add(leg).Unit().Mul(ease)).Unit()
	if p.river > 0 && (c.Hexes != nil || len(p.lanes) == 0) {
		sum, across := p.from.key.Add(p.to.key), leg.Unit().Right().Mul(max(0, 1-span/room))
		hash := hex.New(sum.X, sum.Y).Hash()
		if k := p.to.key.Sub(p.from.key); k.X < 0 || k.X == 0 && k.Y < 0 {
			slide = -slide // the same bend, whichever way the first track went
		}
		middle = middle.Add(across.Mul(scatter(hash) * slide * c.gauge.unit))
		heading = heading.Add(across.Mul(scatter(hash>>16) * tilt)).Unit()
	}
	return gate{middle.Add(heading.Right().Mul(offset)), heading.Mul(p.way), offset * p.way}
}

// scatter turns the low 16 bits of a hash into a number from -1 to 1.
func scatter(hash uint64) float64 { return float64(int16(hash)) / math.MaxInt16 }
