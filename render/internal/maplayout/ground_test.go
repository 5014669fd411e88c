package maplayout

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/text"
)

func randomRows(random *rand.Rand, side int, symbols string) string {
	var rows strings.Builder
	rows.WriteString("rows: |\n")
	for range side {
		rows.WriteString("  ")
		for range side {
			rows.WriteByte(symbols[random.IntN(len(symbols))])
		}
		rows.WriteString("\n")
	}
	return rows.String()
}

// windingAt counts the times that some closed chains go round a point.
func windingAt(chains []shape.Chain, p shape.Point) (winding int) {
	for _, chain := range chains {
		a := chain.Points[len(chain.Points)-1]
		for _, b := range chain.Points {
			if side := b.Sub(a).Cross(p.Sub(a)); a.Y <= p.Y && b.Y > p.Y && side > 0 {
				winding++
			} else if a.Y > p.Y && b.Y <= p.Y && side < 0 {
				winding--
			}
			a = b
		}
	}
	return winding
}

func TestShallowsAndCoastLieJustWhereWaterMeetsLand(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		orientation := []string{"pointy", "flat"}[seed%2]
		d := planeOf(t, "theme: atlas\nwidth: 400\norientation: "+orientation+"\n"+randomRows(random, 7, "~~~~...-"))
		for range 3 {
			h := &d.Hexes[random.IntN(len(d.Hexes))]
			h.Terrain, h.Fog = nil, true
		}
		coast := d.coast()
		shallows, line := coast.Shallows.Path.Flatten(0.1), coast.Line.Path.Flatten(0.1)
		shores, drawn := 0, 0
		for i, h := range d.Area.All() {
			for side := range hex.Direction(6) {
				j, known := d.Area.Index(h.Neighbor(side))
				center, beyond := d.Lattice.Center(h), d.Lattice.Center(h.Neighbor(side))
				water := d.waterGroup(i) == 0
				shore := water && known && !d.Hexes[j].Fog && d.waterGroup(j) != 0
				if got := windingAt(shallows, center.Lerp(beyond, 0.47)) != 0; got != shore {
					t.Fatalf("seed %d: shallows by side %d of %v: %v", seed, side, h, got)
				}
				start, end := d.Lattice.Corner(h.Corner(int(side))), d.Lattice.Corner(h.Corner(int(side)+1))
				nearCorner := start.Lerp(end, random.Float64()).Lerp(center, 0.02)
				if !water && windingAt(shallows, nearCorner) != 0 ||
					!known && windingAt(shallows, nearCorner.Lerp(beyond, 0.05)) != 0 {
					t.Fatalf("seed %d: shallows spill at side %d of %v", seed, side, h)
				}
				if shore {
					shores++
				}
			}
		}
		for _, chain := range line {
			if drawn += len(chain.Points) - 1; chain.Closed {
				drawn++
			}
		}
		if drawn != shores {
			t.Errorf("seed %d: the coastline has %d sides, want %d", seed, drawn, shores)
		}
	}
}

func TestClutterAgreesWithBoxes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	// Corners at .25 and .75 of a cell make boxes overlap just when their cells do.
	box := func() shape.Box {
		corner := shape.Pt(float64(random.IntN(60)-30)+0.25, float64(random.IntN(60)-30)+0.25)
		return shape.Box{
			Min: corner, Max: corner.Add(shape.Pt(float64(random.IntN(20))+0.5, float64(random.IntN(20))+0.5)),
		}
	}
	for range 5000 {
		c, a, b := newClutter(1), box(), box()
		if c.mark(a); c.touches(b) != a.Overlaps(b) {
			t.Fatalf("%v touches %v: %v", a, b, c.touches(b))
		}
	}
}

func TestTerrainGivesWayButCanStillBeTold(t *testing.T) {
	ink, _ := theme.Named("ink")
	for _, orientation := range []string{"pointy", "flat"} {
		for _, name := range slices.Sorted(maps.Keys(ink.Terrains)) {
			if ink.Terrains[name].Icon == "" {
				continue
			}
			d := laidOut(t, fmt.Sprintf("{theme: ink, coast: none, orientation: %s, "+
				"hexes: [{area: {around: [0, 0], radius: 1}, terrain: %s, icon: tower}]}", orientation, name))
			told := map[int]bool{}
			for _, use := range d.Symbols {
				box := use.Symbol.TightBounds().Transform(use.Matrix())
				i, _ := d.Area.Index(d.Lattice.HexAt(box.Center()))
				if told[i] = true; box.Grow(-3).Overlaps(d.Icons.Boxes[i]) {
					t.Errorf("%s, %s: a symbol at %v lies under the icon at %v",
						name, orientation, box, d.Icons.Boxes[i])
				}
			}
			if len(told) != 7 {
				t.Errorf("%s, %s: only %d of 7 hexes have a symbol", name, orientation, len(told))
			}
		}
	}
}

func TestIconsOfOneHexKeepApartAndWithinIt(t *testing.T) {
	for n := 1; n <= board.MaxIcons; n++ {
		var boxes []shape.Box
		for i := range n {
			center, side := iconPlace(i, n)
			box := shape.BoxOf(center).Grow(side * 0.49)
			if slices.ContainsFunc(boxes, box.Overlaps) || center.Len()+side/2 > 0.52 {
				t.Errorf("icon %d of %d is at %v", i, n, box)
			}
			boxes = append(boxes, box)
		}
	}
}

func BenchmarkAtlas(b *testing.B) {
	for _, side := range []int{10, 100, 1000} {
		b.Run(fmt.Sprint(side*side), func(b *testing.B) {
			p := planeOf(b, "theme: atlas\n"+randomRows(rand.New(rand.NewPCG(1, 0)), side, "~~..TT^:"))
			for b.Loop() {
				lay(p, new(text.Setter))
			}
		})
	}
}

func TestOutlinesLieInsideTheirRegions(t *testing.T) {
	const regions = `
width: 100
hexes: [{area: {around: [0, 0], radius: 4}}]
regions:
  - area: [[1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1], [0, -1]]
  - area: [[0, 0], [2, 0]]
  - area: [[1, 0], [1, 1]]
orientation: `
	for _, orientation := range []string{"pointy", "flat"} {
		l := laidOut(t, regions+orientation)
		for i, zone := range l.Zones {
			for _, chain := range l.Outlines[i].Border.Flatten(1) {
				for _, p := range chain.Points {
					if !zone.Area.Contains(l.Lattice.HexAt(p)) {
						t.Fatalf("the outline of region %d reaches %v", i, p)
					}
				}
			}
		}
	}
}

func TestAnIslandAtTheRimDoesNotRunOnToTheFrame(t *testing.T) {
	const settings = "frame: true\ncoordinates: offset\nrows: |\n  ~ ~ ~ ~\n"
	for rows, want := range map[string]bool{"  ~ ~ ~ ~\n  ~ . ~ ~\n": false, "  ~ . . ~\n  ~ . . ~\n": true} {
		l, got := laidOut(t, settings+rows), false
		for notch := range l.notches {
			got = got || !l.At(l.Model(notch)).IsWater()
		}
		if got != want {
			t.Errorf("whether land reaches the frame is %v for\n%s", got, rows)
		}
	}
}
