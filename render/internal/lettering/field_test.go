package lettering

import (
	"math/rand/v2"
	"testing"

	"hexfig/internal/shape"
)

func square(x, y float64) shape.Box { return shape.BoxOf(shape.Pt(x, y)).Grow(5) }

// wanting returns a label that would take any of some boxes, the earlier the better.
func wanting(boxes ...shape.Box) *Label {
	return &Label{Propose: func(s *Search) {
		for i, box := range boxes {
			s.Draft = Setting{Boxes: []shape.Box{box}}
			s.Try(float64(i))
		}
	}}
}

func TestANeighbourMovesOnlyIfItCan(t *testing.T) {
	field := NewField(10)
	field.Begin(func(shape.Box) float64 { return 0 })
	here, there := square(0, 0), square(100, 0)
	free, bound, late := wanting(here, there), wanting(here), wanting(here, there)
	for _, l := range []*Label{free, bound, late} {
		field.Place(l)
	}
	if bound.Setting == nil || free.Setting == nil || bound.Setting.Bounds() != here ||
		free.Setting.Bounds() != there || late.Setting != nil {
		t.Errorf("got %v, %v and %v", free.Setting, bound.Setting, late.Setting)
	}
}

func TestIndexAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	point := func() shape.Point { return shape.Pt(float64(random.IntN(200)-100), float64(random.IntN(200)-100)) }
	x := newIndex(20, 5)
	var boxes []shape.Box
	for range 300 {
		box := shape.BoxOf(point(), point())
		got, want := 0, 0
		for range x.overlapping(box) {
			got++
		}
		for _, other := range boxes {
			if other.Overlaps(box) {
				want++
			}
		}
		if got != want {
			t.Fatalf("%v overlaps %d boxes, not %d", box, want, got)
		}
		x.add(&obstacle{box: box})
		boxes = append(boxes, box)
	}
}
