package landform

import (
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/noise"
)

// Core is the radius, in hexes, of the disc that no limit enters. It holds the middle half of the hex.
const Core = 0.31

// limit is the curve that stands for a side between two kinds.
type limit struct {
	side hex.Side
	// points go from the side's start to its end.
	points []shape.Point
	box    shape.Box
	// right and left are the kinds on the page, as one goes along it.
	right, left int32
	coast       bool
}

// addLimit adds the limit on a side of hex number i, without its points, or returns nil if there is none.
func (l *Land) addLimit(i int, side hex.Side) *limit {
	j, ok := l.Area.Index(side.Beyond())
	if !ok || l.kindOf[i] == l.kindOf[j] || min(l.kindOf[i], l.kindOf[j]) == unknown || !l.drawn[i] && !l.drawn[j] {
		return nil
	}
	m := &limit{side: side, right: l.kindOf[i], left: l.kindOf[j]}
	if m.coast = l.isWater(m.right) != l.isWater(m.left); l.Orientation == hex.Flat { // which is a mirror image
		m.right, m.left = m.left, m.right
	}
	l.limits[i][side.Direction] = m
	for turn := -1; turn <= 1; turn++ {
		if next, ok := l.Area.Index(side.Hex.Neighbor(side.Direction.Turn(turn))); ok {
			l.near[next] = append(l.near[next], m)
		}
	}
	l.near[i] = append(l.near[i], m)
	return m
}

// trace gives a limit its points.
func (l *Land) trace(m *limit) {
	if m.points = l.wander(m.side, m.coast); m.coast && l.mouths[sideKey(m.side.Hex, m.side.Beyond())] {
		l.level(m.points)
	}
	m.box = shape.BoxOf(m.points...)
}

// appendSide appends the points of a side's limit, in the side's own direction, and reports whether it has one.
func (l *Land) appendSide(points []shape.Point, side hex.Side) ([]shape.Point, bool) {
	backward := side.Direction >= 3
	if backward {
		side = hex.Side{Hex: side.Beyond(), Direction: side.Direction - 3}
	}
	i, ok := l.Area.Index(side.Hex)
	if !ok || l.limits[i][side.Direction] == nil {
		return points, false
	}
	first := len(points)
	if points = append(points, l.limits[i][side.Direction].points...); backward {
		slices.Reverse(points[first:])
	}
	return points, true
}

// steps returns into how many pieces a limit is cut: an even number, and no more than can be seen.
func (l *Land) steps(coast bool) int {
	most := 8
	if coast {
		most = 16
	}
	return max(2, min(most, l.lattice.Width/8*2))
}

func (l *Land) wander(side hex.Side, coast bool) []shape.Point {
	from, to := l.knot(side.Start()), l.knot(side.End())
	length := to.at.Sub(from.at).Len()
	a, d := from.at, to.at
	b := a.Add(l.heading(side.Start(), from, side.End(), to).Mul(length * from.handle))
	c := d.Add(l.heading(side.End(), to, side.Start(), from).Mul(length * to.handle))
	steps := l.steps(coast)
	points := make([]shape.Point, steps+1)
	for i := range points {
		t := float64(i) / float64(steps)
		middle := b.Lerp(c, t)
		p := a.Lerp(b, t).Lerp(middle, t).Lerp(middle.Lerp(c.Lerp(d, t), t), t)
		freedom := shape.Pt(from.slack, from.rough).Lerp(shape.Pt(to.slack, to.rough), noise.Ease(t))
		points[i] = l.carry(knot{at: p, slack: freedom.X, rough: freedom.Y})
	}
	points[steps] = l.carry(to) // to the last bit, as the limits that meet there have it
	return points
}

// The noise that makes bays and headlands, coves, and the ragged edge.
var (
	bays  = noise.Field{Cell: 1.9, Salt: 1}
	coves = noise.Field{Cell: 0.75, Salt: 2}
	crags = noise.Field{Cell: 0.32, Salt: 3}
	grit  = noise.Field{Cell: 0.14, Salt: 4}
)

// carry returns where noise takes a point. Each move is smooth and keeps the order of things, so limits don't cross.
func (l *Land) carry(k knot) shape.Point {
	const farthest = 0.32 // so that nothing is carried past the centre of a hex
	if k.slack == 0 {
		return k.at
	}
	start := l.InHexes(k.at)
	drift := flow(flow(start, bays, 0.27), coves, 0.07+float64(0.11*k.rough)).Sub(start)
	excess := drift.Dot(drift) / (farthest * farthest)
	p := k.at.Add(drift.Mul(k.slack * l.unit / math.Sqrt(math.Sqrt(1+float64(excess*excess)))))
	h := l.lattice.HexAt(p)
	center, room := l.lattice.Center(h), Core+0.03
	if hasCentrepiece(l.At(h)) {
		room = 0.42
	}
	p = l.repel(p, center, room)
	start = l.InHexes(p)
	end := flow(start, crags, 0.055*k.rough)
	if k.rough > inland {
		end = end.Add(grit.Swirl(end).Mul(0.04 * (k.rough - inland)))
	}
	return l.outOfCore(p.Add(end.Sub(start).Mul(l.unit)))
}

func (l *Land) outOfCore(p shape.Point) shape.Point {
	center := l.lattice.Center(l.lattice.HexAt(p))
	if out := p.Sub(center); out.Len() < Core*l.unit {
		return center.Add(out.Unit().Mul(Core * l.unit))
	}
	return p
}

// hasCentrepiece reports whether a hex has a place, a sprite or one large symbol, which needs its ground.
func hasCentrepiece(h board.Hex) bool {
	t := h.Terrain
	return h.Detail != nil && len(h.Detail.Icons)+len(h.Detail.Tiles) > 0 ||
		t != nil && (t.Tiles != nil || t.Icon != "" && t.Count <= 1)
}

// flow moves a point along a field, by at most some distance each way. In one step, strong noise would make folds.
func flow(p shape.Point, field noise.Field, distance float64) shape.Point {
	for range 2 {
		p = p.Add(field.Swirl(p).Mul(distance / 2))
	}
	return p
}

// repel eases a point out of the disc of some radius about the centre of its hex. The rim of the hex stays put.
func (l *Land) repel(p, center shape.Point, radius float64) shape.Point {
	const soft = 0.09
	out := p.Sub(center)
	over := out.Len()/l.unit - radius
	if over >= soft {
		return p
	}
	bend := max(0, over+soft)
	return center.Add(out.Unit().Mul((radius + bend*bend/(4*soft)) * l.unit))
}

// level straightens the middle of a coast's limit, for a river to end on.
func (l *Land) level(points []shape.Point) {
	const flat, fade = 0.1, 0.16 // of a hex, to each side
	at, along := middleOf(points)
	for i := 1; i < len(points)-1; i++ {
		out := points[i].Sub(at)
		share := 1 - max(0, min(1, (out.Len()/l.unit-flat)/fade))
		points[i] = l.outOfCore(points[i].Lerp(at.Add(along.Mul(out.Dot(along))), share))
	}
}

// middleOf returns the middle point of a limit, and the way that the limit runs.
func middleOf(points []shape.Point) (at, along shape.Point) {
	return points[len(points)/2], points[len(points)-1].Sub(points[0]).Unit()
}

// Mouth returns where a river from one hex to the next crosses the coast, and its heading there.
func (l *Land) Mouth(from, to hex.Coord) (at, heading shape.Point, ok bool) {
	around := from.Neighbors()
	points, ok := l.appendSide(nil, hex.Side{Hex: from, Direction: hex.Direction(slices.Index(around[:], to))})
	if !ok {
		return at, heading, false
	}
	at, along := middleOf(points)
	if heading = along.Right(); l.Orientation == hex.Pointy {
		heading = heading.Mul(-1)
	}
	return at, heading, true
}
