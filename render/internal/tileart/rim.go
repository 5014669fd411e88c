package tileart

import (
	"image/color"

	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Rim is the colours at the edge of a tile that fills its hex.
//
// Tiles never meet exactly: their edges are soft or stepped, and viewers round their places. So the
// hex is filled with the rim's colour and, where that varies, a patch in its colours lies under each joint.
type Rim struct {
	// Color is their mean.
	Color   color.NRGBA
	isEven  bool
	hexagon hexagon
	sides   [6][stretches]color.NRGBA
	patches memo.Store
}

// stretches is how many colours a side has. alike is the most by which two that pass for one differ in a channel.
const stretches, alike = 12, 6

func newRim(h hexagon, at func(shape.Point) color.NRGBA) *Rim {
	r := &Rim{hexagon: h, isEven: true}
	var whole mean
	for side := range r.sides {
		for i := range stretches {
			r.sides[side][i] = outermost(r.along(side, i), r.along(side, i+1), at)
			whole.add(r.sides[side][i])
		}
	}
	r.Color = whole.color()
	for _, side := range r.sides {
		for _, c := range side {
			r.isEven = r.isEven && areAlike(c, r.Color)
		}
	}
	return r
}

// along returns where stretch i of a side begins.
func (r *Rim) along(side, i int) shape.Point {
	return r.hexagon[side].Lerp(r.hexagon[(side+1)%6], float64(i)/stretches)
}

// outermost returns the mean of the first colours that are met on the way in from a stretch.
func outermost(from, to shape.Point, at func(shape.Point) color.NRGBA) color.NRGBA {
	const depth, steps = 3, 100 // of the way to the centre
	var sum mean
	for _, t := range [...]float64{0.125, 0.375, 0.625, 0.875} {
		for step, found := steps-1, 0; step > 0 && found < depth; step-- {
			if c := at(from.Lerp(to, t).Mul(float64(step) / steps)); c.A >= faint {
				sum.add(c)
				found++
			}
		}
	}
	return sum.color()
}

func areAlike(a, b color.NRGBA) bool {
	return difference([4]byte{a.R, a.G, a.B}, [4]byte{b.R, b.G, b.B}) <= alike
}

// Patch returns what lies under the joints with the neighbours on sides 0, 1 and 2, whose rims may be nil.
// Each joint is on one of those sides of just one hex. ok is false if the hexes' own colours will do.
func (r *Rim) Patch(neighbors [3]*Rim, center shape.Point, width float64) (_ scene.Use, ok bool) {
	var joints [3]bool
	for side, other := range neighbors {
		joints[side] = other != nil && !(r.isEven && other.isEven)
	}
	if joints == [3]bool{} {
		return scene.Use{}, false
	}
	symbol := memo.Get(&r.patches, joints, func() *shape.Symbol {
		art := new(shape.Symbol)
		for side, wanted := range joints {
			if wanted {
				art.Shapes = r.appendJoint(art.Shapes, side)
			}
		}
		// As an inlay it is put on whole pixels, like the tiles.
		return &shape.Symbol{Inlay: &shape.Inlay{Art: art, Matrix: scene.Identity}}
	})
	return scene.Use{Symbol: symbol, At: center, Scale: width / Width, Color: color.NRGBA{A: 0xff}}, true
}

// appendJoint adds a band that straddles a side and stays within the two hexes. Each colour runs on to the
// end, under the next, so the band has no seams of its own.
func (r *Rim) appendJoint(shapes []shape.Shape, side int) []shape.Shape {
	const depth = slack + 0.02
	colors, end := r.sides[side], r.along(side, stretches)
	beyond := r.along(side, 0).Add(end)
	for i, c := range colors {
		if i > 0 && areAlike(c, shapes[len(shapes)-1].Fill.Color) {
			continue
		}
		start := r.along(side, i)
		var band shape.Path
		band.Polygon(start, start.Mul(1-depth), end.Mul(1-depth),
			end, end.Lerp(beyond, depth), start.Lerp(beyond, depth))
		shapes = append(shapes, shape.Filled(band, c))
	}
	return shapes
}
