package track

import (
	"hexfig/internal/shape"
	"hexfig/model/theme"
)

// Along returns the ink of a line that runs straight through some points, on hexes of some width.
func Along(line *theme.Line, unit float64, points []shape.Point) *Ink {
	k := &Ink{gauge: gauge{line, unit}}
	var s strand
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		s.segments = append(s.segments, segment{a: from, b: from.Lerp(to, 1.0/3), c: from.Lerp(to, 2.0/3), d: to})
	}
	k.add(s)
	return k
}

// Strokes returns a line's plain stroke on hexes of some width, and that of its casing, which may be invisible.
func Strokes(line *theme.Line, unit float64) (core, casing shape.Stroke) {
	g := gauge{line, unit}
	core = shape.Stroke{Paint: shape.Solid(g.Color), Width: g.width(), Dash: g.dash()}
	return core, shape.Stroke{Paint: shape.Solid(g.Casing), Width: core.Width + float64(2*g.casing()), Dash: core.Dash}
}
