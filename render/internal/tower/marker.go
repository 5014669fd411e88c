package tower

import (
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/render/internal/scene"
)

// marker shows, in a picture that does not move, which disc has just moved and where it came from.
type marker struct {
	*stage
	arrows map[hanoi.Move]scene.Use // by pegs alone
	rings  map[int]*shape.Symbol    // by disc
}

// appendMarks appends the arrow of a beat's move, and a ring round its disc. A nil marker has none.
func (m *marker) appendMarks(actors []scene.Node, b *beat) []scene.Node {
	if m == nil || b.move.Disc == 0 {
		return actors
	}
	disc, pegs := b.move.Disc, hanoi.Move{From: b.move.From, To: b.move.To}
	if _, known := m.arrows[pegs]; !known {
		m.arrows[pegs] = scene.Use{Symbol: m.arrow(pegs), Scale: 1, Color: m.style.tint(60)}
	}
	if m.rings[disc] == nil {
		m.rings[disc] = m.ring(disc)
	}
	ring := scene.Use{Symbol: m.rings[disc], At: m.resting(b, disc).At, Scale: 1}
	return append(actors, &scene.Group{ID: "marks", Children: []scene.Node{scene.Uses{m.arrows[pegs], ring}}})
}

// ring goes round a disc. A line of the paper's colour parts it from the disc, which may be as dark as it is.
func (s *stage) ring(disc int) *shape.Symbol {
	width := max(min(1, s.unit), math.Round(s.thickness/14))
	body := shape.Box{Min: shape.Pt(-s.radius(disc), -s.thickness), Max: shape.Pt(s.radius(disc), 0)}
	around := func(gap float64) shape.Path { return shape.Rounded(body.Grow(gap), float64(0.42*s.thickness)+gap) }
	return &shape.Symbol{Shapes: []shape.Shape{
		stroked(around(width), 2*width, s.style.paper), stroked(around(float64(1.6*width)), 1.2*width, s.style.Ink),
	}}
}

// arrow arches from above one peg to above another, where a disc would fly.
func (s *stage) arrow(m hanoi.Move) *shape.Symbol {
	width := max(1.25, 3*s.unit)
	rise := s.thickness + s.arc
	foot := s.pegTop - float64(1.5*width)
	from, to := shape.Pt(s.pegX(m.From), foot), shape.Pt(s.pegX(m.To), foot)
	shoulder := shape.Pt(math.Copysign(min(rise, s.pitch/4), to.X-from.X), -rise)
	second := to.Add(shape.Pt(-shoulder.X, shoulder.Y))
	back := second.Sub(to).Unit().Mul(min(6*width, 0.6*rise))
	var shaft, head shape.Path
	shaft.MoveTo(from)
	shaft.CubicTo(from.Add(shoulder), second, to.Add(back.Mul(0.9)))
	head.Polygon(to, to.Add(back).Add(back.Right().Mul(0.45)), to.Add(back).Sub(back.Right().Mul(0.45)))
	return &shape.Symbol{Shapes: []shape.Shape{
		{Path: shaft, Stroke: shape.Stroke{Paint: shape.Inherited, Width: width}},
		{Path: head, Fill: shape.Inherited},
	}}
}
