package track

import "hexfig/model/theme"

// Lengths in hundredths of a hex, as a line's own are.
const (
	laneGap    = 2
	casingSize = 1.5
	// tickPitch puts five ticks or sleepers on the side of a hex.
	tickPitch = 57.735 / 5
)

// gauge is a kind of line at one size.
type gauge struct {
	*theme.Line
	unit float64
}

func (g gauge) px(hundredths float64) float64 { return float64(hundredths * g.unit / 100) }

// width keeps a line visible on very small hexes.
func (g gauge) width() float64 { return max(g.px(g.Width), min(0.8, g.px(4*g.Width))) }

func (g gauge) casing() float64 {
	if g.Casing.A == 0 {
		return 0
	}
	return g.px(casingSize)
}

func (g gauge) tickLength() float64 { return g.width() + g.px(12) }
func (g gauge) tieLength() float64  { return g.width() + g.px(7) }
func (g gauge) towerSize() float64  { return float64(g.width() * 2.3) }
func (g gauge) headLength() float64 { return float64(g.width()*2.4) + g.px(8) }

// sides returns how far the paint reaches to the left and to the right.
func (g gauge) sides() (left, right float64) {
	span := g.width()
	switch g.Style {
	case theme.Ties:
		span = g.tieLength()
	case theme.Blocks:
		span = g.towerSize()
	case theme.Hachure:
		return float64(span/2) + g.casing(), g.tickLength() + g.casing()
	}
	half := float64(span/2) + g.casing()
	return half, half
}

// riverWidth grows from a thread at the source toward the line's full width.
func (g gauge) riverWidth(flow int) float64 {
	const halfway = 4.5 // steps from the source
	if len(g.Dash) > 0 {
		return g.width()
	}
	thread := min(float64(g.width()/2), g.px(1.5))
	return thread + (g.width()-thread)*float64(flow)/(float64(flow)+halfway)
}
