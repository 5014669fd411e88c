package landform

import (
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
)

// Patch is all the ground of one kind.
type Patch struct {
	Kind
	Outline shape.Path
	// Hem is its limits with other land that end on a coast. The sea's colour would show through them in a hairline.
	Hem shape.Path
}

// Patches returns the ground of each kind, water first. They fit together, and cover the hexes that are shown.
func (l *Land) Patches() []Patch {
	patches := make([]Patch, len(l.kinds))
	for i, kind := range l.kinds {
		patches[i].Kind = kind
	}
	var points []shape.Point
	for kind, loop := range l.Area.Outlines(l.drawnKind) {
		p := &patches[kind]
		for i, side := range loop {
			var wanders bool
			if points, wanders = l.appendSide(points[:0], side); !wanders {
				points = append(points, l.lattice.Corner(side.Start()), l.lattice.Corner(side.End()))
			}
			if i == 0 {
				p.Outline.MoveTo(points[0])
			}
			addCurve(&p.Outline, points)
			if wanders && l.needsHem(side, int32(kind)) {
				p.Hem.MoveTo(points[0])
				addCurve(&p.Hem, points)
			}
		}
		p.Outline.Close()
	}
	return patches
}

func (l *Land) drawnKind(i int) int {
	if !l.drawn[i] {
		return unknown
	}
	return int(l.kindOf[i])
}

// needsHem reports whether a side of some kind of land runs to the coast, beside a kind that is painted later.
func (l *Land) needsHem(side hex.Side, kind int32) bool {
	wet := func(turn int) bool { return l.isWater(l.kindAt(side.Hex.Neighbor(side.Direction.Turn(turn)))) }
	return !l.isWater(kind) && kind < l.kindAt(side.Beyond()) && (wet(-1) || wet(1))
}

// addCurve goes on from the first of some points to the last, rounding off those between.
// Backward it is the same curve.
func addCurve(path *shape.Path, points []shape.Point) {
	last := len(points) - 1
	for i := 1; i < last-1; i++ {
		path.QuadTo(points[i], points[i].Lerp(points[i+1], 0.5))
	}
	if last == 1 {
		path.LineTo(points[1])
	} else {
		path.QuadTo(points[last-1], points[last])
	}
}

// CoastOn returns the coast that stands for a side, from the side's start to its end. It is nil if there is none,
// or if the land is nil.
func (l *Land) CoastOn(side hex.Side) (points []shape.Point) {
	if l != nil && l.isWater(l.kindAt(side.Hex)) != l.isWater(l.kindAt(side.Beyond())) {
		points, _ = l.appendSide(nil, side)
	}
	return points
}

// Shore is an unbroken stretch of coast.
type Shore struct {
	Line shape.Path
	// points has the water on its right. If it is closed, its last point is not its first again.
	points []shape.Point
	closed bool
}

// Shores returns the whole coast. Fog and the edge of the map are neither water nor land, and have none.
func (l *Land) Shores() (shores []Shore) {
	water := func(i int) int {
		if l.drawn[i] && l.isWater(l.kindOf[i]) {
			return 0
		}
		return -1
	}
	open := func(side hex.Side) bool {
		beyond := l.kindAt(side.Beyond())
		return beyond == unknown || l.isWater(beyond)
	}
	for _, loop := range l.Area.Outlines(water) {
		for _, sides := range Runs(loop, open) {
			shores = append(shores, l.newShore(sides, len(sides) == len(loop)))
		}
	}
	return shores
}

// Runs cuts a loop at its gaps, and leaves them out.
func Runs[T any](loop []T, isGap func(T) bool) (runs [][]T) {
	gap := slices.IndexFunc(loop, isGap)
	if gap < 0 {
		return [][]T{loop}
	}
	for rest := slices.Concat(loop[gap+1:], loop[:gap+1]); len(rest) > 0; {
		n := slices.IndexFunc(rest, isGap)
		if n > 0 {
			runs = append(runs, rest[:n])
		}
		rest = rest[n+1:]
	}
	return runs
}

func (l *Land) newShore(sides []hex.Side, closed bool) Shore {
	s := Shore{closed: closed, points: make([]shape.Point, 0, len(sides)*l.steps(true)+1)}
	for i, side := range sides {
		first := max(0, len(s.points)-1)
		if s.points, _ = l.appendSide(s.points[:first], side); i == 0 {
			s.Line.MoveTo(s.points[0])
		}
		addCurve(&s.Line, s.points[first:])
	}
	if l.Orientation == hex.Flat {
		slices.Reverse(s.points)
	}
	if closed {
		s.Line.Close()
		s.points = s.points[:len(s.points)-1]
	}
	return s
}
