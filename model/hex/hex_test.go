package hex_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/model/hex"
)

func randomHex(dice *rand.Rand, reach int) hex.Coord {
	return hex.New(dice.IntN(2*reach+1)-reach, dice.IntN(2*reach+1)-reach)
}

func TestKnownValues(t *testing.T) {
	if got := hex.New(0, 1).ToPoint(10); got != image.Pt(-5, 9) {
		t.Errorf("centre = %v", got)
	}
	if got := hex.New(0, 1).ToPoint(25); got.X != -12 {
		t.Errorf("-12.5 rounds to %d, want -12", got.X)
	}
	want := [6]image.Point{{25, 14}, {50, 29}, {50, 58}, {25, 72}, {0, 58}, {0, 29}}
	if got := hex.New(1, 1).ToPolygon(50); got != want {
		t.Errorf("polygon = %v", got)
	}
	if near, far := hex.New(3, 0).Distance(hex.New(5, 2)), hex.New(2, 2).Distance(hex.New(3, 0)); near != 2 ||
		far != 3 {
		t.Errorf("distances = %d and %d, want 2 and 3", near, far)
	}
	if got := hex.FromPoint(image.Pt(2, 0), 3); got != hex.New(1, 0) {
		t.Errorf("FromPoint = %v", got)
	}
}

func TestParseTakesOnlyTheExactForm(t *testing.T) {
	for _, h := range []hex.Coord{hex.New(3, 2), hex.New(-3, 20), {}} {
		if got, err := hex.Parse(h.String()); got != h || err != nil {
			t.Errorf("Parse(%q) = %v, %v", h, got, err)
		}
	}
	for _, bad := range []string{"", "3,2,1", "<3,2>", "<3,2,2>", "<3, 2, 1>", "<+3,2,1>", "<3,2,1> ", "<3,2,1>x",
		"<3.0,2,1>", "<99999999999999999999,0,0>"} {
		if got, err := hex.Parse(bad); err == nil {
			t.Errorf("Parse(%q) = %v, want an error", bad, got)
		}
	}
}

func TestDistanceAndRingsMatchABreadthFirstSearch(t *testing.T) {
	centre := hex.New(-2, 5)
	seen := map[hex.Coord]bool{centre: true}
	for steps, front := 0, []hex.Coord{centre}; steps < 9; steps++ {
		ring := slices.Collect(centre.Ring(steps))
		if len(ring) != len(front) || hex.Around(centre, steps).Len() != 1+3*steps*(steps+1) {
			t.Fatalf("ring %d has %d hexes, want %d", steps, len(ring), len(front))
		}
		var next []hex.Coord
		for _, h := range front {
			if centre.Distance(h) != steps || !slices.Contains(ring, h) || !hex.Around(centre, steps).Contains(h) {
				t.Fatalf("%v is %d steps away, but Distance says %d", h, steps, centre.Distance(h))
			}
			for _, n := range h.Neighbors() {
				if !seen[n] {
					seen[n], next = true, append(next, n)
				}
			}
		}
		front = next
	}
}

func TestFromPointFindsTheNearestCentre(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		h, width := randomHex(dice, 1_000_000), 2+dice.IntN(200)
		if got := hex.FromPoint(h.ToPoint(width), width); got != h {
			t.Fatalf("width %d: %v comes back as %v", width, h, got)
		}
		p := image.Pt(dice.IntN(2001)-1000, dice.IntN(2001)-1000)
		away := func(h hex.Coord) float64 {
			w, a, b := float64(width), float64(h.A()), float64(h.B())
			return math.Hypot(w*(a-b/2)-float64(p.X), w*b*math.Sqrt(3)/2-float64(p.Y))
		}
		got := hex.FromPoint(p, width)
		for _, n := range got.Neighbors() {
			if away(n) < away(got)-1e-9 {
				t.Fatalf("width %d: %v is nearer to %v than to %v", width, p, n, got)
			}
		}
	}
}

func TestNeighborsShareCorners(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		h, width := randomHex(dice, 1000), 1+dice.IntN(200)
		for d := range hex.Direction(6) {
			own, other := h.ToPolygon(width), h.Neighbor(d).ToPolygon(width)
			if own[d] != other[d.Turn(4)] || own[d.Turn(1)] != other[d.Turn(3)] {
				t.Fatalf("width %d: side %d of %v is not its neighbour's", width, d, h)
			}
			corner := h.Corner(int(d))
			hexes, corners := corner.Hexes(), corner.Neighbors()
			for _, want := range []hex.Coord{h, h.Neighbor(d), h.Neighbor(d.Turn(-1))} {
				if !slices.Contains(hexes[:], want) {
					t.Fatalf("corner %d of %v lacks %v", d, h, want)
				}
			}
			if !slices.Contains(corners[:], h.Corner(int(d)+1)) || !slices.Contains(corners[:], h.Corner(int(d)-1)) {
				t.Fatalf("corner %d of %v has the neighbours %v", d, h, corners)
			}
		}
	}
}

func TestLinesAreShortestChains(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for range 2000 {
		from, to := randomHex(dice, 12), randomHex(dice, 12)
		line, back := slices.Collect(from.Line(to)), slices.Collect(to.Line(from))
		if slices.Reverse(back); len(line) != from.Distance(to)+1 || line[0] != from || !slices.Equal(line, back) {
			t.Fatalf("from %v to %v: %v, and back %v", from, to, line, back)
		}
		for i, h := range line[1:] {
			if h.Distance(line[i]) != 1 {
				t.Fatalf("%v has a gap", line)
			}
		}
	}
}

func TestOffsetAndAxialPlaces(t *testing.T) {
	const width, pitch = 100, 86.6025
	for _, layout := range []hex.Layout{{hex.Pointy, hex.Odd}, {hex.Pointy, hex.Even}, {hex.Flat, hex.Odd},
		{hex.Flat, hex.Even}} {
		o := layout.Orientation
		for i := -3; i <= 3; i++ {
			for j := -3; j <= 3; j++ {
				// In pointy terms: along a line of hexes, and the line's number.
				p := o.Apply(image.Pt(i, j))
				y, shifted := int(math.Round(pitch*float64(p.Y))), (p.Y&1)*width/2
				if layout.Shift == hex.Even {
					shifted = -shifted
				}
				h := layout.FromOffset(i, j)
				if column, row := layout.ToOffset(h); h.ToPoint(width) != image.Pt(p.X*width+shifted, y) ||
					column != i || row != j {
					t.Errorf("%v: offset %d,%d is at %v and comes back as %d,%d", layout, i, j, h.ToPoint(width),
						column, row)
				}
				h = o.FromAxial(i, j)
				if q, r := o.ToAxial(h); h.ToPoint(width) != image.Pt(p.X*width+p.Y*width/2, y) || q != i || r != j {
					t.Errorf("%v: axial %d,%d is at %v and comes back as %d,%d", o, i, j, h.ToPoint(width), q, r)
				}
			}
		}
	}
}

func TestNearbyHashesDiffer(t *testing.T) {
	seen, odd := map[uint64]bool{}, 0
	area := hex.Around(hex.Coord{}, 60)
	for _, h := range area.All() {
		seen[h.Hash()], odd = true, odd+int(h.Hash()&1)
	}
	if len(seen) != area.Len() || odd < area.Len()*48/100 || odd > area.Len()*52/100 {
		t.Errorf("%d hexes have %d hashes, %d of them odd", area.Len(), len(seen), odd)
	}
}
