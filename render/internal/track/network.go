package track

import (
	"image"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/scene"
)

// Network is all the tracks of a board, laid on the page. The networks of a map's steps share each
// curve and each ink that they have alike, so that whatever is made of those is made once.
type Network struct {
	Paths []Path
	// Inks has those of each kind of line together, in the order that the kinds are first used.
	Inks []*Ink

	planner *planner
	stock   *stock
}

// Path is a track, and where it runs.
type Path struct {
	*board.Track
	*Curve
}

// Curve is where a track runs.
type Curve struct {
	Points []shape.Point
	// Width is the most that its ink spans, in pixels.
	Width float64
	// Head is the box of its arrowhead, and is empty if it has none.
	Head shape.Box

	strand strand
}

// Lay lays a board's tracks. land is nil unless the map is natural: rivers then meander, and end on its coast.
// before is the network of the step before, or the zero value.
func Lay(b *board.Board, lattice scene.Lattice, land *landform.Land, before Network) Network {
	n := Network{Paths: slices.Grow([]Path(nil), len(b.Tracks)), planner: before.planner, stock: before.stock}
	if n.stock == nil {
		n.planner = &planner{lattice: lattice, stops: map[image.Point]*stop{}, steps: map[stepKey]*step{}}
		n.stock = &stock{map[curveKey][]*Curve{}, map[[2]*Curve][]*Ink{}}
	}
	byLine := map[*theme.Line][]Path{}
	for _, c := range n.planner.plan(b, land) {
		if c.curve == nil {
			c.curve = n.stock.curve(c.bend(), c.gauge)
		}
		p := Path{c.Track, c.curve}
		n.Paths, byLine[c.Line] = append(n.Paths, p), append(byLine[c.Line], p)
	}
	for _, line := range b.Lines() {
		for paths := byLine[line]; len(paths) > 0; {
			count := bundleLength(paths)
			n.Inks = append(n.Inks, n.stock.ink(paths[:count], gauge{line, float64(lattice.Width)}, land != nil))
			paths = paths[count:]
		}
	}
	return n
}

// Close frees what was kept for a later step, once none is to follow.
func (n Network) Close() { *n.planner, *n.stock = planner{}, stock{} }

// bundleLength returns how many paths of one kind go into the first ink. Each path itself tells whether it is the last
// of an ink, so a step that adds or changes one leaves the other inks as they were.
func bundleLength(paths []Path) int {
	const usualStops, mostPaths = 32, 64
	isTranslucent := func(alpha uint8) bool { return 0 < alpha && alpha < 0xff }
	if line := paths[0].Line; isTranslucent(line.Color.A) || isTranslucent(line.Casing.A) {
		return len(paths) // two inks would darken each other where they meet
	}
	for i, p := range paths {
		first, last := 0, p.Len()-1
		if !p.Enters(first) { // such a stop may come and go as steps add other rivers
			first++
		}
		if !p.Enters(last) {
			last--
		}
		ends := p.ToPoint(first, keyWidth).Mul(3).Add(p.ToPoint(last, keyWidth))
		if int(hex.New(ends.X, ends.Y).Hash()%usualStops) <= last-first || i+1 == mostPaths {
			return i + 1
		}
	}
	return len(paths)
}

// stock is the curves and the inks that have been made for a map, by their ends.
type stock struct {
	curves map[curveKey][]*Curve
	inks   map[[2]*Curve][]*Ink
}

type curveKey struct {
	line     *theme.Line
	from, to shape.Point
}

func (k *stock) curve(s strand, g gauge) *Curve {
	key := curveKey{g.Line, s.segments[0].a, s.last().d}
	for _, c := range slices.Backward(k.curves[key]) {
		if c.strand.equal(s) {
			return c
		}
	}
	_, reach := g.sides()
	c := &Curve{s.points(), 2 * reach, s.head.bounds(g.casing()), s}
	k.curves[key] = append(latest(k.curves[key]), c)
	return c
}

func (k *stock) ink(paths []Path, g gauge, natural bool) *Ink {
	key := [2]*Curve{paths[0].Curve, paths[len(paths)-1].Curve}
	for _, ink := range slices.Backward(k.inks[key]) {
		if slices.EqualFunc(ink.Paths, paths, func(p, q Path) bool { return p.Curve == q.Curve && p.New == q.New }) {
			return ink
		}
	}
	ink := (&Ink{gauge: g, natural: natural, Paths: slices.Clone(paths)}).Partly(1, 1)
	k.inks[key] = append(latest(k.inks[key]), ink)
	return ink
}

// latest drops the oldest of many things that have the same ends, so that looking through them stays quick.
func latest[T any](things []T) []T { return things[max(0, len(things)-8):] }
