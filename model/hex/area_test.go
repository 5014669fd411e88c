package hex_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"hexfig/model/hex"
)

func randomArea(dice *rand.Rand) (hex.Area, map[hex.Coord]bool) {
	set := map[hex.Coord]bool{}
	var hexes []hex.Coord
	for range dice.IntN(120) {
		h := randomHex(dice, 5)
		set[h], hexes = true, append(hexes, h)
	}
	return hex.AreaOf(hexes...), set
}

func TestAreasAreSets(t *testing.T) {
	dice := rand.New(rand.NewPCG(4, 4))
	for range 200 {
		a, inA := randomArea(dice)
		b, inB := randomArea(dice)
		union, both := hex.Union(a, b), a.Intersect(b)
		for _, h := range hex.Around(hex.Coord{}, 12).All() {
			if a.Contains(h) != inA[h] || union.Contains(h) != (inA[h] || inB[h]) ||
				both.Contains(h) != (inA[h] && inB[h]) {
				t.Fatalf("wrong about %v", h)
			}
		}
		var box image.Rectangle
		count := 0
		for i, h := range a.All() {
			if index, _ := a.Index(h); i != count || index != count {
				t.Fatalf("hex %d is numbered %d and %d", count, i, index)
			}
			p := h.ToPolygon(7)
			box, count = box.Union(image.Rect(p[4].X, p[0].Y, p[1].X, p[3].Y)), count+1
		}
		if a.Len() != len(inA) || count != len(inA) || a.Bounds(7) != box {
			t.Fatalf("Len = %d, want %d; Bounds = %v, want %v", a.Len(), len(inA), a.Bounds(7), box)
		}
	}
}

func TestOutlinesHaveEveryBorderSideOnce(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	for range 200 {
		area, _ := randomArea(dice)
		group := func(i int) int { return i / 5 % 3 }
		left := map[hex.Side]bool{}
		for i, h := range area.All() {
			for d := range hex.Direction(6) {
				if j, ok := area.Index(h.Neighbor(d)); !ok || group(j) != group(i) {
					left[hex.Side{Hex: h, Direction: d}] = true
				}
			}
		}
		for _, loop := range area.Outlines(group) {
			for i, side := range loop {
				if !left[side] || side.End() != loop[(i+1)%len(loop)].Start() {
					t.Fatalf("side %v is no border, is repeated, or leads nowhere", side)
				}
				delete(left, side)
			}
		}
		if len(left) > 0 {
			t.Fatalf("%d sides are in no outline", len(left))
		}
	}
}
