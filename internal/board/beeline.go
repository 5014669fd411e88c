package board

import "image"

// fine is a hex width at which every centre and corner has a pixel of its own,
// and products of coordinates are still far from overflowing.
const fine = 256

// beeline is a straight line, for choosing among ways that are equally short.
type beeline struct{ from, heading image.Point }

func newBeeline(from, to image.Point) beeline { return beeline{from, to.Sub(from)} }

// off grows with the distance of a point from the line.
func (r beeline) off(p image.Point) int {
	p = p.Sub(r.from)
	cross := p.X*r.heading.Y - p.Y*r.heading.X
	return max(cross, -cross)
}
