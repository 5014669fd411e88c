package landform

import (
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/noise"
)

// knot is a corner that limits meet at. One limit runs smoothly through it, and a third, if there is one, ends on that.
type knot struct {
	at shape.Point
	// odd is the one of the corner's three hexes that the smooth limit goes round.
	odd int
	// slack is how far noise may carry it, and rough how ragged the limits are there. Both are 0 at a true corner.
	slack, rough float64
	// handle is how long a limit holds its heading from there, as a share of the way to the next knot.
	handle float64
}

// inland is how rough the limits between kinds of land are. Only coasts are rougher.
const inland = 0.55

// spokes has, for each of a corner's hexes, the neighbouring corner that lies away from that hex.
var spokes = [3]int{1, 0, 2}

func (l *Land) knot(c hex.Corner) knot {
	k, hexes := knot{at: l.lattice.Corner(c), handle: 0.36}, c.Hexes()
	var kinds [3]int32
	for i, h := range hexes {
		if kinds[i] = l.kindAt(h); kinds[i] == unknown || l.kinds[kinds[i]].Stiff || l.pinned[c] {
			return k
		}
	}
	k.odd = l.oddOf(kinds)
	odd, one, other := hexes[k.odd], hexes[(k.odd+1)%3], hexes[(k.odd+2)%3]
	// A quarter of the way to the odd hex's centre, a zigzag becomes a straight line.
	pull := 0.25
	if l.count(odd, func(kind int32) bool { return kind == kinds[k.odd] }) < 2 { // it has little ground to spare
		pull = 0.17
	}
	wet, wetBeyond := l.isWater(kinds[k.odd]), l.isWater(l.kindAt(one))
	switch {
	case wet && wetBeyond:
		k.slack, k.rough = 1, 0.15
	case !wet && !wetBeyond:
		k.slack, k.rough = 0.9, inland
	case wet && l.isLake(odd):
		k.slack, k.rough = 0.3, 0.15
	case !wet && (l.isLake(one) || l.isLake(other)):
		k.slack, k.rough, pull = 0.25, 0.15, 0.42
	case l.crossings[sideKey(one, other)]: // the coast keeps away from the path
		k.slack, k.rough, pull = 0.5, 0.9, 0.4
	case l.mouths[sideKey(odd, one)] || l.mouths[sideKey(odd, other)]:
		k.slack, k.rough = 0.5, 0.5
	default:
		k.slack, k.rough = 1, 1
		// Here and there the coast runs far up between two hexes, as an inlet or a spit.
		beyond := hex.New(one.A()+other.A()-odd.A(), one.B()+other.B()-odd.B())
		dice, kind := noise.Dice(hexes[0].Hash()^hexes[2].Hash()>>1), l.kindAt(one)
		if dice.Pick(3) == 0 && l.kindAt(other) == kind && l.kindAt(beyond) == kind {
			pull, k.handle, k.slack = dice.Between(-0.4, -0.1), 0.52, 0.55
		}
	}
	k.at = k.at.Lerp(l.lattice.Center(odd), pull)
	return k
}

// count returns how many of the hexes round one have some kinds.
func (l *Land) count(h hex.Coord, counts func(kind int32) bool) (n int) {
	for _, next := range h.Neighbors() {
		if counts(l.kindAt(next)) {
			n++
		}
	}
	return n
}

// oddOf returns which of three kinds is set apart from the others: by a coast if there is one.
func (l *Land) oddOf(kinds [3]int32) int {
	for _, alike := range [...]func(a, b int32) bool{
		func(a, b int32) bool { return l.isWater(a) == l.isWater(b) },
		func(a, b int32) bool { return a == b },
		func(a, b int32) bool { return max(a, b) < max(kinds[0], kinds[1], kinds[2]) },
	} {
		for i, kind := range kinds {
			if one, other := kinds[(i+1)%3], kinds[(i+2)%3]; alike(one, other) && !alike(kind, one) {
				return i
			}
		}
	}
	return 0
}

// isLake reports whether a hex of water should have a calm, round shore.
// That is so if it is called a lake, or is hemmed in and has no open water beside it.
func (l *Land) isLake(h hex.Coord) bool {
	dry := func(h hex.Coord) int {
		return l.count(h, func(kind int32) bool { return kind != unknown && !l.isWater(kind) })
	}
	open := func(h hex.Coord) bool { return l.isWater(l.kindAt(h)) && dry(h) < 3 }
	around := h.Neighbors()
	return l.kinds[l.kindAt(h)].name() == l.lake || dry(h) >= 4 && !slices.ContainsFunc(around[:], open)
}

// heading returns the way that a limit leaves a knot's corner, c, toward the knot at the next corner.
func (l *Land) heading(c hex.Corner, k knot, next hex.Corner, toward knot) shape.Point {
	around := c.Neighbors()
	if k.slack == 0 || around[spokes[k.odd]] == next {
		return toward.at.Sub(k.at).Unit()
	}
	behind := around[spokes[(k.odd+1)%3]]
	if behind == next {
		behind = around[spokes[(k.odd+2)%3]]
	}
	return toward.at.Sub(l.knot(behind).at).Unit()
}
