package shape_test

import (
	"reflect"
	"slices"
	"testing"

	"hexfig/internal/shape"
)

func TestADotInAPatternHasALengthAndKeepsItsPlace(t *testing.T) {
	for _, c := range []struct {
		cap        shape.Cap
		dash, want []float64
	}{
		{shape.RoundCap, []float64{9, 7, 0, 7}, []float64{9, 7, 1, 6}},
		{shape.SquareCap, []float64{0, 1}, []float64{0.5, 0.5}},
		{shape.RoundCap, []float64{4, 0, 3}, []float64{4, 0, 3, 4, 1, 2}},
		{shape.ButtCap, []float64{0, 7}, []float64{0, 7}},
	} {
		if got := (shape.Stroke{Width: 50, Cap: c.cap, Dash: c.dash}).Pattern(); !slices.Equal(got, c.want) {
			t.Errorf("%v is drawn as %v; want %v", c.dash, got, c.want)
		}
	}
}

func TestOnlyThePartsThatArePointsBecomeLines(t *testing.T) {
	var path, want shape.Path
	for _, p := range []*shape.Path{&path, &want} {
		p.Append(shape.Disc(shape.Pt(9, 9), 5))
		p.MoveTo(shape.Pt(7, 7))
	}
	path.Polygon(shape.Pt(3, 4))
	want.Polyline(shape.Pt(2, 4), shape.Pt(4, 4))
	stroke := shape.Stroke{Paint: shape.Inherited, Width: 2, Cap: shape.SquareCap}
	if got := stroke.WithDots(path, 1); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}
