package lettering

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/internal/shape"
)

// The boxes are so many that most are spread over grains.
func TestAFieldHasTheFixturesOfItsLatestStep(t *testing.T) {
	dice, field := rand.New(rand.NewPCG(7, 8)), NewField(10)
	everywhere := shape.Box{}.Grow(200)
	var fixtures Fixtures[shape.Box]
	var boxes []shape.Box
	for step, count := range [...]int{900, 1500, 40, 700, 0} {
		dice.Shuffle(len(boxes), func(i, j int) { boxes[i], boxes[j] = boxes[j], boxes[i] })
		for boxes = boxes[:min(len(boxes), count)/2]; len(boxes) < count; {
			boxes = append(boxes, square(60*dice.Float64(), 60*dice.Float64()))
		}
		field.Begin(nil)
		fixtures.Update(field, slices.Values(boxes), func(box shape.Box) {
			field.Forbid(box)
			field.Discourage(box, 2, nil)
		})
		cost := 0.0
		for o := range field.soft.overlapping(everywhere) {
			cost += o.weight * Shared(o.box, o.box)
		}
		if want := 2 * 100 * float64(count); math.Abs(cost-want) > want/1000 {
			t.Errorf("step %d: covering all costs %v, not %v", step, cost, want)
		}
		if slices.ContainsFunc(boxes, field.Free) || field.Free(everywhere) != (count == 0) {
			t.Errorf("step %d: the room that is free is not that between its %d boxes", step, count)
		}
	}
}
