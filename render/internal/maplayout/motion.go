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
	"hexfig/render/internal/track"
)

// Motion is a mark on its way from the step before.
type Motion struct {
	// Index is its number in the layout's Marks. It is negative if it ends in fog, or is removed.
	Index int
	ID    string
	// At returns it at some time from 0 to 1, and how far to move that. It is nil while it is hidden.
	At func(t float64) (_ *Mark, offset shape.Point)
}

// Moves reports whether anything moves on the way to this step.
func (l *Layout) Moves() bool {
	return len(l.Motions) > 0 || slices.ContainsFunc(l.Paths, func(p track.Path) bool { return p.New })
}

// motionsFrom has a motion for each of the board's moves that shows, and for each piece that makes room for another.
func (l *Layout) motionsFrom(before *Layout) (motions []Motion) {
	k, indexes, moves := l.marker, map[*hexmap.Mark]int{}, slices.Clone(l.Board.Moves)
	for _, move := range moves {
		indexes[move.To.Mark] = 0
	}
	for i, m := range l.Board.Marks {
		if was, ok := k.former[m.Mark]; ok && was != k.counters[m.Mark] {
			indexes[m.Mark], moves = i+1, append(moves, board.Move{From: m, To: m})
		} else if _, isMoved := indexes[m.Mark]; isMoved {
			indexes[m.Mark] = i + 1
		}
	}
	if len(moves) == 0 {
		return nil
	}
	lines := map[[2]hexmap.Point]*hexmap.Mark{} // the new ones, by their ends
	for _, move := range moves {
		if line := move.To.Mark; move.From.Mark == nil {
			lines[[2]hexmap.Point{line.Line[0], line.Line[len(line.Line)-1]}] = line
		}
	}
	for _, move := range moves {
		motion := Motion{Index: indexes[move.To.Mark] - 1, ID: cmp.Or(move.To.Mark, move.From.Mark).ID}
		switch {
		case move.From.Mark == nil && len(l.Marks[motion.Index].Shafts) == 0:
			continue
		case move.From.Mark == nil:
			motion.At = func(t float64) (*Mark, shape.Point) { return new(k.line(move.To, t)), shape.Point{} }
		case move.To.Mark == nil:
			motion.At = k.leaving(move.From, before.marker.poseOf(move.From, k.former))
		default:
			from, to := before.marker.poseOf(move.From, k.former), k.poseOf(move.To, k.counters)
			if from == to {
				continue
			}
			motion.At = k.gliding(move.To, from, to, l.wayOf(move, lines[[2]hexmap.Point{move.From.At, move.To.At}]))
		}
		motions = append(motions, motion)
	}
	return motions
}

// leaving has a piece wait for whatever comes to take it, and then shrink away.
func (k *marker) leaving(m board.Mark, p pose) func(float64) (*Mark, shape.Point) {
	const wait = 0.6
	return func(t float64) (*Mark, shape.Point) {
		shrunk := p
		shrunk.side *= min(1, (1-t)/(1-wait))
		return new(k.posed(m, shrunk)), shape.Point{}
	}
}

// gliding takes a mark along a way, and turns it.
func (k *marker) gliding(m board.Mark, from, to pose, way polyline) func(float64) (*Mark, shape.Point) {
	from.side = cmp.Or(from.side, to.side) // it may have become a piece
	k.posed(m, to)                         // so that a fault in its text is found before any frame is drawn
	turning, facing := math.Remainder(to.turn-from.turn, 360), degreesBetween(from.facing, to.facing)
	pixels, length := k.Scale*k.Zoom, way.length()
	return func(t float64) (*Mark, shape.Point) {
		astray := from.center.Sub(way[0]).Lerp(to.center.Sub(way[len(way)-1]), t)
		at := way.after(float64(t * length))[0].Add(astray)
		if !k.Shows(k.hexesAt(at)...) {
			return nil, shape.Point{}
		}
		now := pose{counter{to.center, to.side + float64((from.side-to.side)*(1-t))}, to.turn, to.facing}
		now.turn -= float64(turning * (1 - t))
		now.facing = shape.Turning(iconfile.Heading(float64(facing*(t-1))), shape.Point{}).Apply(to.facing)
		// Whole pixels keep it as crisp as it is at rest.
		return new(k.posed(m, now)), at.Sub(to.center).Mul(pixels).Round().Mul(1 / pixels)
	}
}

// degreesBetween returns the shorter turn from one facing to another. It is 0 if there is no facing.
func degreesBetween(from, to shape.Point) (best float64) {
	turned := func(degrees float64) float64 {
		return shape.Turning(iconfile.Heading(degrees), shape.Point{}).Apply(from).Dot(to)
	}
	for degrees := 180.0; degrees > -180; degrees -= 30 {
		if turned(degrees) > turned(best) {
			best = degrees
		}
	}
	return best
}

// wayOf returns the new path or line that a mark follows, or else the straight line.
func (l *Layout) wayOf(move board.Move, line *hexmap.Mark) polyline {
	if line != nil && !slices.ContainsFunc(line.Line, func(p hexmap.Point) bool { return !l.Shows(p.Hexes()...) }) {
		return l.courseOf(line)
	}
	way := polyline{l.pointOf(move.From.At), l.pointOf(move.To.At)}
	for i := 0; len(move.Way) > 2 && i < len(l.Paths); i++ {
		if path := l.Paths[i]; path.New && slices.Equal(path.Hexes, move.Way) {
			return slices.Concat(way[:1], path.Points, way[1:])
		}
	}
	return way
}

// hexesAt returns those that a point lies in. One on an edge lies in both.
func (p Plane) hexesAt(at shape.Point) (hexes []hex.Coord) {
	for _, way := range [...]shape.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		hexes = append(hexes, p.Lattice.HexAt(at.Add(way)))
	}
	return hexes
}
