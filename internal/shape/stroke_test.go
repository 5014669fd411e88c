package shape_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/internal/shape"
)

func covers(polygons [][]shape.Point, p shape.Point) bool {
	winding := 0
	for _, polygon := range polygons {
		for i, a := range polygon {
			b := polygon[(i+1)%len(polygon)]
			if side := b.Sub(a).Cross(p.Sub(a)); a.Y <= p.Y && p.Y < b.Y && side > 0 {
				winding++
			} else if b.Y <= p.Y && p.Y < a.Y && side < 0 {
				winding--
			}
		}
	}
	return winding != 0
}

func TestARoundStrokeIsAllPointsNearThePath(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for n := range 600 {
		points := make([]shape.Point, 2+dice.IntN(5))
		for i := range points {
			// Whole numbers make repeated points and exact reversals likely.
			points[i] = shape.Pt(float64(dice.IntN(8)), float64(dice.IntN(8)))
		}
		var path shape.Path
		if path.Polyline(points...); n%2 == 0 {
			path.Close()
			points = append(points, points[0])
		}
		stroke := shape.Stroke{Width: 0.2 + 5*dice.Float64()}
		outline := stroke.Outline(path, 0.005)
		for range 200 {
			p, away := shape.Pt(14*dice.Float64()-3, 14*dice.Float64()-3), math.Inf(1)
			for i, b := range points[1:] {
				a := points[i]
				along := max(0, min(1, p.Sub(a).Dot(b.Sub(a))/max(1e-9, b.Sub(a).Dot(b.Sub(a)))))
				away = min(away, p.Sub(a.Lerp(b, along)).Len())
			}
			if gap := away - stroke.Width/2; math.Abs(gap) > 0.02 && covers(outline, p) != (gap < 0) {
				t.Fatalf("path %v, width %.2f: wrong about %v, which is %.2f away", points, stroke.Width, p, away)
			}
		}
	}
}

func TestCapsJoinsAndDashes(t *testing.T) {
	var corner shape.Path
	corner.Polyline(shape.Pt(0, 0), shape.Pt(10, 0), shape.Pt(10, 10))
	probes := []shape.Point{{-0.9, -0.9}, {-0.5, 0}, {10.9, -0.9}, {10.65, -0.65}, {4, 0}}
	for _, c := range []struct {
		stroke shape.Stroke
		want   []bool
	}{
		{shape.Stroke{}, []bool{false, true, false, true, true}},
		{shape.Stroke{Cap: shape.SquareCap, Join: shape.MiterJoin}, []bool{true, true, true, true, true}},
		{shape.Stroke{Cap: shape.ButtCap, Join: shape.BevelJoin}, []bool{false, false, false, false, true}},
		{shape.Stroke{Cap: shape.ButtCap, Dash: []float64{3, 5}}, []bool{false, false, false, true, false}},
	} {
		c.stroke.Width = 2
		var got []bool
		for _, p := range probes {
			got = append(got, covers(c.stroke.Outline(corner, 0.01), p))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v covers %v, want %v", c.stroke, got, c.want)
		}
	}
}

func TestAVanishingSideEnds(t *testing.T) {
	var path shape.Path
	path.Polyline(shape.Pt(0, 0), shape.Pt(1e-320, 0), shape.Pt(1e-320, 1e-320), shape.Pt(5, 0))
	if outline := (shape.Stroke{Width: 2}).Outline(path, 0.01); !covers(outline, shape.Pt(4, 0.5)) {
		t.Errorf("the outline is %v", outline)
	}
}
