package tileart

import (
	"iter"
	"math"

	"hexfig/internal/iconfile"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
)

// Width is that of a hex, across the flats.
const Width = 100

// hexagon is the corners of a regular hex, in the order of [hex.Coord.ToPolygon].
type hexagon [6]shape.Point

func hexagonOf(o hex.Orientation) hexagon {
	const radius = 57.735026918962576 // Width/√3
	h := hexagon{
		{Y: -radius}, {X: Width / 2, Y: -radius / 2}, {X: Width / 2, Y: radius / 2},
		{Y: radius}, {X: -Width / 2, Y: radius / 2}, {X: -Width / 2, Y: -radius / 2},
	}
	for i := range h {
		h[i] = h[i].SwapIf(o == hex.Flat)
	}
	return h
}

func (h hexagon) box() shape.Box { return shape.BoxOf(h[:]...) }

func (h hexagon) transform(m shape.Matrix) hexagon {
	for i := range h {
		h[i] = m.Apply(h[i])
	}
	return h
}

// reach returns how far out a point lies: 0 at the centre, and 1 on the sides.
func (h hexagon) reach(p shape.Point) (most float64) {
	for i := range 3 {
		most = max(most, math.Abs(p.Dot(h[i].Add(h[i+1])))/(Width*Width/2))
	}
	return most
}

// slack is how far, as a share of its reach, art may miss the sides of a hex that it fills. Pixel art has steps there.
const slack = 0.09

// inside yields some points that are spread over the hex, clear of its sides.
func (h hexagon) inside(across int) iter.Seq[shape.Point] {
	return func(yield func(shape.Point) bool) {
		for p := range lattice(h.box(), across) {
			if h.reach(p) < 1-slack && !yield(p) {
				return
			}
		}
	}
}

// lattice yields n by n points that are spread over a box.
func lattice(box shape.Box, n int) iter.Seq[shape.Point] {
	return func(yield func(shape.Point) bool) {
		step := box.Size().Mul(1 / float64(n))
		for i := range n * n {
			if !yield(box.Min.Add(shape.Pt(step.X*(float64(i%n)+0.5), step.Y*(float64(i/n)+0.5)))) {
				return
			}
		}
	}
}

// covers reports whether the picture leaves nothing of a hex to be seen. toArt takes the hex to the picture.
func (p *picture) covers(h hexagon, toArt shape.Matrix) bool {
	for point := range h.inside(48) {
		if p.at(toArt.Apply(point)).A < solid {
			return false
		}
	}
	return true
}

// pose returns the flip and the turn of a tile.
func pose(tile theme.Tile) shape.Matrix {
	m := shape.Scaling(1, shape.Point{})
	if tile.Flip&theme.FlipX != 0 {
		m.X.X = -1
	}
	if tile.Flip&theme.FlipY != 0 {
		m.Y.Y = -1
	}
	return m.Then(shape.Turning(iconfile.Heading(tile.Turn), shape.Point{}))
}

// cover returns the transform that makes the picture just cover a box, keeping its proportions. One that is a
// pixel short of that is stretched, since it was drawn for the hex.
func (p *picture) cover(box shape.Box) shape.Matrix {
	size, own := box.Size(), p.box.Size()
	k := max(size.X/own.X, size.Y/own.Y)
	if spare := own.Sub(size.Mul(1 / k)); max(spare.X, spare.Y)*p.toPixels.X.X <= 1 {
		return shape.Stretching(p.box, box)
	}
	return shape.Scaling(k, shape.Point{})
}

// foot returns the box of the hex that is painted at the bottom of the picture, if there is one. Sets of tiles
// often have clear margins, or hexes that are squashed as if seen from the side, and either would leave gaps.
func (p *picture) foot(h hexagon) (_ shape.Box, ok bool) {
	const leastShare, leastSlope, mostSlope = 0.7, 0.7, 1.4
	size, box := p.painted.Size(), h.box()
	if size.X < leastShare*p.box.Size().X {
		return shape.Box{}, false
	}
	regular, measured := size.X*box.Size().Y/box.Size().X, p.heightOfFoot(h)
	height := regular
	if (regular-size.Y)*p.toPixels.Y.Y > 1 {
		height = size.Y
	}
	for _, height := range [...]float64{height, measured} {
		foot := shape.Box{Min: shape.Pt(p.painted.Min.X, p.painted.Max.Y-height), Max: p.painted.Max}
		if leastSlope*height < measured && measured < mostSlope*height && height > regular/2 &&
			p.covers(h, shape.Stretching(box, foot)) {
			return foot, true
		}
	}
	return shape.Box{}, false
}

// heightOfFoot returns the height of the hex whose lower sides slope as the picture's do, by least squares.
func (p *picture) heightOfFoot(h hexagon) float64 {
	const columns = 32
	isFlat, step := h[0].X != 0, 1/p.toPixels.Y.Y
	var sum, products shape.Point // of the rise of a hex of height 1, and that of the picture
	for i := range columns {
		across := float64((float64(i) + 0.5) / columns)
		out := math.Abs(across - 0.5)
		rise := shape.Pt(out/2, step/2)
		if isFlat {
			rise.X = max(0, float64(2*out)-0.5)
		}
		x := p.painted.Min.Lerp(p.painted.Max, across).X
		for rise.Y < p.painted.Size().Y && p.at(shape.Pt(x, p.painted.Max.Y-rise.Y)).A < solid {
			rise.Y += step
		}
		sum, products = sum.Add(rise), products.Add(rise.Mul(rise.X))
	}
	spread := products.Sub(sum.Mul(sum.X / columns))
	return spread.Y / spread.X
}

// stand returns the box of a hex as wide as the picture: at its bottom, or about its middle if the picture is shorter.
func (p *picture) stand(h hexagon) shape.Box {
	size := h.box().Size().Mul(p.box.Size().X / h.box().Size().X)
	bottom := shape.Pt(p.box.Max.X, max(p.box.Max.Y, size.Y/2))
	return shape.Box{Min: bottom.Sub(size), Max: bottom}
}
