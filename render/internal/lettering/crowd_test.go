package lettering

import (
	"math"
	"math/rand/v2"
	"testing"

	"hexfig/internal/shape"
)

func TestACrowdKeepsItsWeightAndItsGroundInFewObstacles(t *testing.T) {
	random, x := rand.New(rand.NewPCG(5, 6)), newIndex(40, 10)
	var boxes []shape.Box
	for range 20_000 {
		box := square(float64(random.IntN(700))/7, float64(random.IntN(700))/7)
		boxes = append(boxes, box)
		x.add(&obstacle{box: box, weight: 2})
	}
	total := 0.0
	for o := range x.overlapping(shape.BoxOf(shape.Point{}).Grow(200)) {
		total += o.weight * Shared(o.box, o.box)
	}
	if want := 2 * 100 * float64(len(boxes)); math.Abs(total-want) > want/1000 {
		t.Errorf("covering all costs %v, not %v", total, want)
	}
	for c, obstacles := range x.cells {
		if len(obstacles) > 300 {
			t.Errorf("cell %v has %d obstacles", c, len(obstacles))
		}
	}
	for _, box := range boxes[:500] {
		covered := 0.0
		for o := range x.overlapping(box) {
			covered += Shared(o.box, box)
		}
		if covered < 99 {
			t.Fatalf("only %v%% of %v is still taken", covered, box)
		}
	}
}

func TestAFullFieldAsksEachLabelOnce(t *testing.T) {
	const labels = 5000
	field, asked := NewField(10), 0
	field.Begin(func(shape.Box) float64 { return 0 })
	for range labels {
		propose := wanting(square(0, 0), square(100, 0)).Propose
		field.Place(&Label{Propose: func(s *Search) { asked++; propose(s) }})
	}
	if asked > labels+500 {
		t.Errorf("%d labels were asked %d times", labels, asked)
	}
	for c, obstacles := range field.hard.cells {
		if len(obstacles) > 1 {
			t.Errorf("cell %v has %d obstacles for one label", c, len(obstacles))
		}
	}
}
