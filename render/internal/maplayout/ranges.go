package maplayout

import (
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/noise"
)

func (w *wilds) isHigh(h hex.Coord) bool {
	sp := w.speciesOf(h)
	return sp != nil && sp.chained
}

// underPeak reports whether a foothill at some point of a hex would clutter the face of a mountain.
func (w *wilds) underPeak(h hex.Coord, at shape.Point) bool {
	around := h.Neighbors()
	for _, near := range append(around[:], h) {
		for _, p := range w.peaks[near] {
			box := p.Box(p.at, p.side)
			down, across := (at.Y-box.Min.Y)/box.Size().Y, math.Abs(at.X-p.at.X)/box.Size().X
			if down < 1.02 && across < 0.14+float64(0.42*down) {
				return true
			}
		}
	}
	return false
}

// summit is where the highest mountain of a hex stands.
func (w *wilds) summit(h hex.Coord) shape.Point {
	dice := noise.Dice(h.Hash())
	return w.Lattice.Center(h).Add(dice.Vector().Mul(0.15 * w.Unit).Round())
}

// raiseRange adds a hex's summit, and its share of the ridges that lead to the summits round it.
func (w *wilds) raiseRange(h hex.Coord) {
	sp, first := w.speciesOf(h), len(w.grown)
	// Of the three ridges between three summits, one is left out. What remains is chains that branch, with valleys.
	weight := func(a, b hex.Coord) uint64 { return a.Hash() ^ b.Hash() }
	dice, around, neighbours := noise.Dice(h.Hash()+1), h.Neighbors(), 0
	variants, top := len(sp.drawings[0]), w.summit(h)
	for i, next := range around {
		if !w.isHigh(next) {
			continue
		}
		neighbours++
		bypassed := func(by hex.Coord) bool {
			return w.isHigh(by) && weight(h, next) > max(weight(h, by), weight(by, next))
		}
		if h.Hash() < next.Hash() && !bypassed(around[(i+1)%6]) && !bypassed(around[(i+5)%6]) {
			step := w.summit(next).Sub(top).Mul(0.48).Add(dice.Vector().Mul(0.05 * w.Unit))
			w.grow(sp, top.Add(step.Round()), 2+dice.Pick(3), dice.Pick(variants))
		}
	}
	w.grow(sp, top, min(4+(neighbours+dice.Pick(6))/6, len(peakSizes)-1), dice.Pick(variants))
	w.peaks[h] = slices.Clone(w.grown[first:])
}
