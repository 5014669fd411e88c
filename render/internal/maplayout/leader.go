package maplayout

import (
	"math"

	"hexfig/internal/shape"
	"hexfig/render/internal/lettering"
)

// bearings is the ways that a leader may run, the slanting ones first, since those are never taken for grid lines.
var bearings = [...]shape.Point{
	{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: -1, Y: 1},
	{X: 2, Y: -1}, {X: 2, Y: 1}, {X: -2, Y: -1}, {X: -2, Y: 1},
	{X: 1, Y: -2}, {X: 1, Y: 2}, {X: -1, Y: -2}, {X: -1, Y: 2},
	{X: 1}, {X: -1}, {Y: -1}, {Y: 1},
}

// LeaderReach is the room on each side of a leader, in the ems of its label.
const LeaderReach = 0.16

// A leader is at most so many steps long, and its label so many ems wide.
const leaderSteps, widestLed = 4, 14

func (l *labeller) leaderStep() float64 { return max(0.45*l.Unit, 1.5*l.em) }

// lead looks for room a little way off from what a label names, at the end of a line.
func (l *labeller) lead(r *request) {
	const mostLines = 3
	r.Propose = func(s *lettering.Search) {
		for folds := range mostLines {
			block := lettering.NewBlock(r.text.Fold(folds+1), lettering.Leading)
			for size, shrinking := range l.sizes(-1) {
				if block.Lines() > folds && block.Width <= widestLed && shrinking < 2 {
					l.tryEachBearing(s, r, block, size, shrinking+float64(0.5*float64(folds)))
				}
			}
		}
	}
	l.field.Settle(r.Label)
}

func (l *labeller) tryEachBearing(s *lettering.Search, r *request, block lettering.Block, size, base float64) {
	step, reach := l.leaderStep(), float64(LeaderReach*size)
	for i, bearing := range bearings {
		way := bearing.Unit()
		dot, clear := l.leaderStart(r, way, reach)
		for steps := 1.0; steps <= leaderSteps; steps++ {
			if cost := base + steps + float64(0.04*float64(i)); s.Worth(cost) {
				block.Set(&s.Draft, size, clear.Add(way.Mul(steps*step)), anchorFor(bearing))
				s.Draft.Lead(dot, clear, reach)
				s.Try(cost)
			}
		}
	}
}

// leaderStart returns where a leader that runs some way has its dot, and where it is clear of its own icon's box.
func (l *labeller) leaderStart(r *request, way shape.Point, reach float64) (dot, clear shape.Point) {
	i, onMap := l.Area.Index(l.Lattice.HexAt(r.home))
	switch icon, hasIcon := l.icons[i]; {
	case r.rank > hexRank || !onMap:
	case hasIcon:
		radius := float64(max(icon.Size().X, icon.Size().Y)/2) + reach
		return icon.Center().Add(way.Mul(radius)), exit(icon.Grow(1.05*reach), way)
	case !l.field.Free(shape.BoxOf(r.home).Grow(reach)):
		dot = r.home.Add(way.Mul(0.33 * l.Unit))
		return dot, dot
	}
	dot = r.home.Add(l.inward(shape.BoxOf(r.home).Grow(reach)))
	return dot, dot
}

// exit returns where a ray from the middle of a box leaves it.
func exit(box shape.Box, way shape.Point) shape.Point {
	half := box.Size().Mul(0.5)
	return box.Center().Add(way.Mul(min(half.X/math.Abs(way.X), half.Y/math.Abs(way.Y))))
}

// anchorFor returns the side of a label that faces back along a bearing.
func anchorFor(bearing shape.Point) shape.Point {
	if bearing.X == 0 {
		return lettering.Middle.Sub(bearing.Mul(0.5))
	}
	return shape.Pt(0.5-math.Copysign(0.5, bearing.X), 0.5)
}
