package maplayout

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"hexfig/internal/shape"
)

// ring is a map with a region that has a hole and an island.
const ring = `{width: %d, orientation: %s, hexes: [{area: {around: [0, 0], radius: 4}}],
regions: [{area: [[1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1], [0, -1], [3, 0]], %s}]}`

func TestHatchingIsTheLinesInsideTheRegionAndNoMore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, orientation := range []string{"pointy", "flat"} {
		for _, width := range []int{17, 31, 60, 201} {
			l := laidOut(t, fmt.Sprintf(ring, width, orientation, "fill: hatch, outline: none"))
			o := l.Outlines[0]
			strips, region, box := o.Hatch.Flatten(1), o.Inside.Flatten(1), o.Inside.Bounds().Grow(3)
			for range 20000 {
				p := box.Min.Add(shape.Pt(random.Float64()*box.Size().X, random.Float64()*box.Size().Y))
				h := o.hatching
				onLine := math.Abs(math.Remainder(p.Sub(h.origin).Dot(h.across), h.pitch)) < h.width/2
				if got, want := windingAt(strips, p) != 0, onLine && windingAt(region, p) != 0; got != want {
					t.Fatalf("%s, %d wide: %v is inked: %v", orientation, width, p, got)
				}
			}
		}
	}
}

func TestHatchingKeepsNearTinyHexes(t *testing.T) {
	for width := 2; width < 17; width++ {
		o := laidOut(t, fmt.Sprintf(ring, width, "pointy", "fill: hatch")).Outlines[0]
		if o.Hatch.Empty() || !o.Inside.Bounds().Grow(1).Holds(o.Hatch.Bounds()) {
			t.Errorf("%d wide: the hatching covers %v, and the region %v", width, o.Hatch.Bounds(), o.Inside.Bounds())
		}
	}
}

func TestOnlyHatchedRegionsThatOverlapCross(t *testing.T) {
	l := laidOut(t, `{rows: . . . . . ., regions: [{area: [[0, 0], [1, 0]], fill: hatch}, {area: [[3, 0]]},
{name: a, area: [[1, 0], [2, 0]], fill: hatch}, {area: [[3, 0]], fill: hatch},
{name: a, area: [[5, 0]], fill: hatch}]}`)
	for i, slant := range map[int]int{0: 0, 2: 1, 3: 0, 4: 1} {
		if l.Outlines[i].hatching != l.hatching(slant) {
			t.Errorf("region %d has not slant %d", i, slant)
		}
	}
}

func TestEveryCornerHasADashAndEverySideTwoGaps(t *testing.T) {
	for _, orientation := range []string{"pointy", "flat"} {
		l := laidOut(t, fmt.Sprintf(ring, 100, orientation, "outline: dashed"))
		dashes := l.Outlines[0].Border.Flatten(1)
		for _, loop := range l.Zones[0].Borders {
			middle := l.inset(l.legsOf(loop, nil), func(leg) float64 { return borderGap + borderWidth/2 })
			for i, from := range middle {
				for along, want := range map[float64]bool{0.01: true, 0.25: false, 0.5: true, 0.75: false, 0.99: true} {
					if got := windingAt(dashes, from.Lerp(middle[(i+1)%len(middle)], along)) != 0; got != want {
						t.Fatalf("%s: %v of the way along %v is inked: %v", orientation, along, loop[i], got)
					}
				}
			}
		}
	}
}
