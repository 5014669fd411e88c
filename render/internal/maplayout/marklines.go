package maplayout

import (
	"cmp"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/iconfile"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/scene"
)

// thinLine is the widest that a mark's line may be and still run over a number, in hundredths of a hex.
const thinLine = 6

// laidLine is a line in its place, and all else that it depends on.
type laidLine struct {
	Mark
	targets [2][]*target
	icons   [2]shape.Box
	// near is the hexes along it, and sights whether each is hidden. Both are nil if nothing on the map is.
	near   []hex.Coord
	sights []sight
}

type sight struct{ hidden, onMap bool }

// lying places a whole line, unless an earlier step has placed it just so.
func (k *marker) lying(m board.Mark) *Mark {
	start, end, old := m.Line[0], m.Line[len(m.Line)-1], k.lines[m.Mark]
	now := laidLine{
		targets: [2][]*target{k.targets[start], k.targets[end]}, icons: [2]shape.Box{k.iconAt(start), k.iconAt(end)},
	}
	if k.hides && old != nil && old.near != nil {
		now.near = old.near
	} else if k.hides {
		now.near = k.hexesNear(m.Mark)
	}
	now.sights = make([]sight, len(now.near))
	for i, h := range now.near {
		now.sights[i] = sight{k.Hidden(h), k.Area.Contains(h)}
	}
	if old == nil || old.icons != now.icons || !slices.Equal(old.sights, now.sights) ||
		!slices.Equal(old.targets[0], now.targets[0]) || !slices.Equal(old.targets[1], now.targets[1]) {
		now.Mark = k.line(m, 1)
		old = new(now)
		k.lines[m.Mark] = old
	}
	return &old.Mark
}

// hexesNear returns all the hexes that a line touches, and some more.
func (p Plane) hexesNear(m *hexmap.Mark) (near []hex.Coord) {
	course, seen := p.courseOf(m), map[hex.Coord]bool{}
	for at := range course.samples(p.Unit / 4) {
		h := p.Lattice.HexAt(at)
		around := h.Neighbors()
		for _, h := range append(around[:], h) {
			if !seen[h] {
				seen[h], near = true, append(near, h)
			}
		}
	}
	return near
}

// line places a line, as far as it has been drawn: from 0 to 1. It has its text once it is whole.
func (k *marker) line(m board.Mark, drawn float64) (mark Mark) {
	course := k.courseOf(m.Mark)
	if len(course) < 2 {
		return mark // two names for one point
	}
	atStart, atEnd := m.Heads == hexmap.BothHeads, m.Heads == hexmap.BothHeads || m.Heads == hexmap.HeadAtEnd
	course = k.clearOf(course, m.Line[0], atStart)
	course = k.clearOf(course.reversed(), m.Line[len(m.Line)-1], atEnd).reversed()
	if drawn < 1 {
		course = course.reversed().after(float64((1 - drawn) * course.length())).reversed()
	}
	parts := []polyline{course}
	if k.hides {
		parts = k.shownParts(course, m)
	}
	if len(parts) == 0 {
		return mark
	}
	for _, part := range parts {
		// An end that fog or the crop has made gets no head.
		headsStart := part[0] == course[0] && m.Heads >= hexmap.BothHeads
		headsEnd := part[len(part)-1] == course[len(course)-1] && m.Heads != hexmap.NoHeads
		mark.Outside = mark.Outside || slices.ContainsFunc(part, k.isOutside)
		k.addStroke(&mark, m, part, [2]bool{headsStart, headsEnd})
	}
	longest := slices.MaxFunc(parts, func(p, q polyline) int { return cmp.Compare(p.length(), q.length()) })
	if drawn == 1 {
		k.writeClear(&mark, m, k.beside(longest, m))
	}
	return mark
}

func (p Plane) courseOf(m *hexmap.Mark) (course polyline) {
	for _, point := range m.Line {
		course = append(course, p.pointOf(point))
	}
	if course = slices.Compact(course); m.Curve {
		return course.smoothed(max(0.04, p.Unit/1500))
	}
	return course
}

// shownParts returns what fog and the crop leave of a line. A part beyond the map shows only if it
// comes onto a hex that is seen, or if nothing of the line is hidden.
func (k *marker) shownParts(course polyline, m board.Mark) []polyline {
	step := k.Unit / 48
	whole := !slices.ContainsFunc(m.Line, func(p hexmap.Point) bool { return !k.Shows(p.Hexes()...) })
	parts := course.where(step, func(p shape.Point) bool {
		shows := k.Shows(k.hexesAt(p)...)
		whole = whole && shows
		return shows
	})
	return slices.DeleteFunc(parts, func(part polyline) bool {
		for p := range part.samples(step) {
			if whole || slices.ContainsFunc(k.hexesAt(p), k.Area.Contains) {
				return false
			}
		}
		return true
	})
}

// clearOf takes off the start of a line that lies on the pieces at its point. One with a head stops at icons too.
func (k *marker) clearOf(line polyline, point hexmap.Point, headed bool) polyline {
	targets := slices.DeleteFunc(slices.Clone(k.targets[point]), func(t *target) bool { return !t.isPiece && !headed })
	if box := k.iconAt(point); headed && box != (shape.Box{}) {
		covers := func(p shape.Point) bool { return box.Holds(shape.BoxOf(p)) }
		targets = append(targets, &target{box: box, covers: covers})
	}
	if len(targets) == 0 {
		return line
	}
	// A stack may leave its very middle bare, so the search goes on to the edge of the hex.
	gone, covered, last, most := 0.0, 0.0, line[0], float64(0.7*line.length())
	for at := range line.samples(k.Unit / 100) {
		if gone, last = gone+at.Sub(last).Len(), at; gone > most || gone > max(covered+k.Unit/10, 0.6*k.Unit) {
			break
		}
		if slices.ContainsFunc(targets, func(t *target) bool { return t.covers(at) }) {
			covered = gone
		}
	}
	return line.after(covered)
}

// writeClear adds a line's text. Unless the author has nudged it, it moves
// out from the line, to either side, as far as it must to clear the pieces at the ends.
func (k *marker) writeClear(mark *Mark, m board.Mark, usual inscription) {
	const step, steps = 4, 20 // hundredths of a hex
	ends := slices.Concat(k.targets[m.Line[0]], k.targets[m.Line[len(m.Line)-1]])
	isCovered := func(box shape.Box) bool {
		return slices.ContainsFunc(ends, func(t *target) bool { return t.box.Overlaps(box) })
	}
	for i := 0; i <= 2*steps && m.Nudge == [2]float64{}; i++ {
		n, trial := usual, Mark{Outside: mark.Outside}
		if n.clearance += k.pixels(float64(step * (i / 2))); i%2 == 1 {
			n.away = n.away.Mul(-1)
		}
		if k.write(&trial, m, n, m.Look.Color); !slices.ContainsFunc(trial.Solid, isCovered) {
			mark.Label, mark.Solid = trial.Label, append(mark.Solid, trial.Solid...)
			return
		}
	}
	k.write(mark, m, usual, m.Look.Color)
}

// iconAt returns the box of a hex's icons if the point is its centre, and else an empty one.
func (k *marker) iconAt(point hexmap.Point) shape.Box {
	if i, ok := k.Area.Index(point.Hex); ok && point.Part == hexmap.Center {
		return k.icons.Boxes[i]
	}
	return shape.Box{}
}

// beside returns the place of a line's text: over its middle and along it, or upright at the right of a steep one.
func (k *marker) beside(line polyline, m board.Mark) inscription {
	const steep = 0.3 // the cosine of about 73 degrees
	rest := line.after(line.length() / 2)
	way := cmp.Or(rest[1].Sub(rest[0]).Unit(), scene.Level)
	if way.X < 0 {
		way = way.Mul(-1)
	}
	n := inscription{
		k.textSize(m.Size), rest[0].Add(k.nudgeOf(m.Mark)), way, way.Right().Mul(-1), k.pixels(m.Look.Width / 2),
	}
	if way.X < steep {
		n.heading, n.away = scene.Level, n.away.Mul(math.Copysign(1, n.away.X))
	}
	if math.Abs(way.Y) < 0.01 {
		n.heading = scene.Level
	}
	if m.Turn != 0 {
		n.heading = iconfile.Heading(m.Turn)
	}
	return n
}
