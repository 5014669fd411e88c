package iconfile

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"hexfig/internal/shape"
)

// tolerance is how far a polygon may stray from a curve, within an icon's square.
const tolerance = 0.02

var (
	errIntricate = fmt.Errorf("the icon is past a limit: %d shapes, %d points, or %d points or dashes in a stroke; "+
		"simplify it, or use a PNG", maxShapes, maxPoints, maxStroke)
	errOutside = errors.New("it reaches outside the viewBox, and icons are not clipped; enlarge the viewBox")
)

// mark is a fill or a stroke in the icon's square, with the box of its paint.
type mark struct {
	shape.Shape
	box shape.Box
	// follows tells that it is the stroke of the fill before it.
	follows bool
}

// add draws a path that a transform takes to the icon's square.
func (r *reader) add(path shape.Path, s style, m shape.Matrix) error {
	const far = 100 * Side // beyond this, numbers are too coarse to draw with
	fill := s.fillPaint()
	s.stroke.Paint = s.resolve(s.stroke.Paint, s.strokeOpacity)
	if math.Abs(m.X.Cross(m.Y)) < negligible || !fill.Visible() && !s.stroke.Visible() {
		return nil
	}
	// The comparison is negated so that NaN fails it.
	reach := shape.Shape{Path: path, Stroke: s.stroke}.Bounds().Transform(m)
	if !(max(-reach.Min.X, -reach.Min.Y, reach.Max.X, reach.Max.Y) < far && max(m.X.Len(), m.Y.Len()) < maxNumber) {
		return errOutside
	}
	// A stroke is flattened before it is squashed, so count at the larger scale.
	count := pointCount(path.Transform(shape.Scaling(max(m.X.Len(), m.Y.Len()), shape.Point{})))
	r.points += count
	if r.points > maxPoints || len(r.marks) >= maxShapes || s.stroke.Visible() && count > maxStroke {
		return errIntricate
	}
	first := len(r.marks)
	if fill.Visible() {
		if err := r.addFill(shape.Shape{Path: path.Transform(m), Fill: fill, EvenOdd: s.evenOdd}); err != nil {
			return err
		}
	}
	if s.stroke.Visible() {
		if err := r.addStroke(path, s, m); err != nil {
			return err
		}
	}
	if both := r.marks[first:]; len(both) == 2 && s.strokeFirst {
		slices.Reverse(both)
	} else if len(both) == 2 {
		both[1].follows = both[1].Stroke.Visible()
	}
	return nil
}

func (r *reader) addFill(s shape.Shape) error {
	var polygons [][]shape.Point
	for _, chain := range s.Path.Flatten(tolerance) {
		if len(chain.Points) > 2 {
			polygons = append(polygons, chain.Points)
		}
	}
	return r.keep(s, polygons)
}

func (r *reader) addStroke(path shape.Path, s style, m shape.Matrix) error {
	scale := max(m.X.Len(), m.Y.Len())
	chains := path.Flatten(tolerance / scale)
	if dashCount(chains, s.stroke.Dash) > maxStroke {
		return errIntricate
	}
	if s.stroke.Width*scale > 2*Side {
		return errOutside
	}
	if s.stroke.Join == shape.MiterJoin && !mitersAgree(chains, s.miterLimit) {
		return fmt.Errorf("stroke-miterlimit is always %d in icons, and %g changes a corner here; "+
			"convert the stroke to a path", shape.MiterLimit, s.miterLimit)
	}
	var outline shape.Path
	polygons := s.stroke.Outline(path, tolerance/scale)
	for _, polygon := range polygons {
		for i, p := range polygon {
			polygon[i] = m.Apply(p)
		}
		outline.Polygon(polygon...)
		r.points += len(polygon)
	}
	if r.points > maxPoints {
		return errIntricate
	}
	const even = 1e-4 // editors round the numbers of a matrix
	if min(m.X.Right().Sub(m.Y).Len(), m.X.Right().Add(m.Y).Len()) > even*scale {
		// The transform stretches the width of the stroke unevenly, which only its outline can show.
		return r.keep(shape.Shape{Path: outline, Fill: s.stroke.Paint}, polygons)
	}
	s.stroke.Width *= scale
	s.stroke.Dash = slices.Clone(s.stroke.Dash)
	for i := range s.stroke.Dash {
		s.stroke.Dash[i] *= scale
	}
	return r.keep(shape.Shape{Path: path.Transform(m), Stroke: s.stroke}, polygons)
}

// pointCount is how many points a path flattens to. It gives up once that is too many.
func pointCount(path shape.Path) (count int) {
	var at shape.Point
	for verb, points := range path.Segments() {
		var curve shape.Path
		switch curve.MoveTo(at); verb {
		case shape.Quad:
			curve.QuadTo(points[0], points[1])
		case shape.Cubic:
			curve.CubicTo(points[0], points[1], points[2])
		case shape.Close:
			continue
		}
		if count, at = count+len(curve.Flatten(tolerance)[0].Points), points[len(points)-1]; count > maxPoints {
			break
		}
	}
	return count
}

// dashCount is about how many dashes and gaps a pattern cuts some chains into.
func dashCount(chains []shape.Chain, pattern []float64) float64 {
	if pattern == nil {
		return 0
	}
	var length, period float64
	for _, part := range pattern {
		period += part
	}
	for _, chain := range chains {
		before := chain.Points[len(chain.Points)-1]
		for _, p := range chain.Points {
			length, before = length+p.Sub(before).Len(), p
		}
	}
	return length / period * float64(len(pattern))
}

// mitersAgree reports whether a miter limit gives the same corners as [shape.MiterLimit].
func mitersAgree(chains []shape.Chain, limit float64) bool {
	for _, chain := range chains {
		points := slices.Clone(chain.Points)
		if chain.Closed {
			points = slices.Concat(points, points)
		}
		points = slices.Compact(points)
		for i := 2; i < len(points); i++ {
			in, out := points[i-1].Sub(points[i-2]).Unit(), points[i].Sub(points[i-1]).Unit()
			const straight = 1.02 // a bevel this slight looks like a miter
			miter := math.Sqrt(2 / (1 + in.Dot(out)))
			if miter > straight && (miter > limit) != (miter > shape.MiterLimit) {
				return false
			}
		}
	}
	return true
}

// keep adds a shape whose paint is some polygons, unless it is out of sight.
func (r *reader) keep(s shape.Shape, polygons [][]shape.Point) error {
	const overshoot = 0.03 * Side // sets of icons let curves stray this far
	box, view := shape.BoxOf(slices.Concat(polygons...)...), r.view.Transform(fit(r.view))
	if box == (shape.Box{}) || !box.Overlaps(view) {
		return nil
	}
	if allowed := view.Grow(overshoot); allowed.Union(box) != allowed {
		return errOutside
	}
	r.marks = append(r.marks, mark{Shape: s, box: box})
	return nil
}

// fade gives a group its opacity. Fading each mark is the same only where none overlap.
func fade(marks []mark, opacity float64) error {
	for i := 0; i < len(marks) && opacity < 1; i++ {
		m := &marks[i]
		if opacity > 0 && slices.ContainsFunc(marks[:i], func(other mark) bool { return other.box.Overlaps(m.box) }) {
			return errors.New("opacity is not supported on fills and strokes that overlap; " +
				"use fill-opacity and stroke-opacity")
		}
		m.Fill, m.Stroke.Paint = faded(m.Fill, opacity), faded(m.Stroke.Paint, opacity)
	}
	return nil
}

func symbolOf(marks []mark) *shape.Symbol {
	var shapes []shape.Shape
	for _, m := range marks {
		if m.follows {
			shapes[len(shapes)-1].Stroke = m.Stroke
		} else {
			shapes = append(shapes, m.Shape)
		}
	}
	return &shape.Symbol{Shapes: shapes}
}
