package maplayout

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
)

// wildMap returns a natural map of scattered terrains, with places, rivers and roads.
func wildMap(t *testing.T, seed uint64) *Layout {
	random := rand.New(rand.NewPCG(seed, 1))
	spot := func() string { return fmt.Sprintf("[%d, %d]", random.IntN(9), random.IntN(9)) }
	yaml := "theme: atlas\nnatural: true\ncoordinates: offset\nwidth: 100\norientation: " +
		[]string{"pointy", "flat"}[seed%2] + "\n" + randomRows(random, 9, []string{"~~~..T^", "~...T", "~~."}[seed%3]) +
		"hexes:\n"
	for row := range 9 {
		yaml += fmt.Sprintf("  - {at: [%d, %d], icon: port}\n", random.IntN(9), row)
	}
	yaml += "paths:\n"
	for _, kind := range []string{"river", "river", "road", "trail"} {
		yaml += fmt.Sprintf("  - {kind: %s, through: [[-1, 4], %s, %s]}\n", kind, spot(), spot())
	}
	return laidOut(t, yaml)
}

// groundOf returns a function that lists the terrains whose outlines go round a point. It fails on a tangle.
func groundOf(t *testing.T, l *Layout) func(shape.Point) []*theme.Terrain {
	patches := l.land(nil).Patches()
	outlines := make([][]shape.Chain, len(patches))
	for i, patch := range patches {
		outlines[i] = patch.Outline.Flatten(0.2)
	}
	clockwise := map[hex.Orientation]int{hex.Pointy: 1, hex.Flat: -1}[l.Orientation]
	return func(p shape.Point) (terrains []*theme.Terrain) {
		for i, outline := range outlines {
			if winding := windingAt(outline, p); winding == clockwise {
				terrains = append(terrains, patches[i].Terrain)
			} else if winding != 0 {
				t.Fatalf("%s goes round %v %d times", patches[i].Terrain.Name, p, winding)
			}
		}
		return terrains
	}
}

func TestNaturalGroundFitsTogetherAndKeepsTheMiddleHalfOfEachHex(t *testing.T) {
	strays := 0
	for seed := range uint64(12) {
		l, random := wildMap(t, seed), rand.New(rand.NewPCG(seed, 2))
		ground, land := groundOf(t, l), l.land(nil)
		for i, h := range l.Area.All() {
			center, corners := l.Lattice.Center(h), l.Lattice.Polygon(h)
			for j, corner := range corners {
				rim := corner.Lerp(corners[(j+1)%6], random.Float64())
				for _, p := range []shape.Point{center.Lerp(corner, 0.5), center.Lerp(rim, 0.5)} {
					if got := ground(p); len(got) != 1 || got[0] != l.Hexes[i].Terrain {
						t.Fatalf("seed %d: %v, in the middle half of %v, has %v", seed, p, h, got)
					}
				}
				p := center.Lerp(rim, 0.5+0.48*random.Float64())
				got := ground(p)
				if len(got) != 1 {
					t.Fatalf("seed %d: %v has %d terrains", seed, p, len(got))
				}
				if site, _ := land.SiteAt(p); site.Terrain != got[0] && site.ToLimit > 0.1 {
					t.Fatalf("seed %d: %v is drawn as %s, but is taken for %s", seed, p, got[0].Name, site.Terrain.Name)
				}
				if got[0] != l.Hexes[i].Terrain {
					strays++
				}
			}
		}
	}
	if strays < 200 {
		t.Errorf("only %d points have the terrain of another hex", strays)
	}
}

func TestRoadsAndPlacesOfNaturalMapsStayOnLand(t *testing.T) {
	for seed := range uint64(60) {
		l := wildMap(t, seed)
		ground := groundOf(t, l)
		check := func(what string, p shape.Point) {
			if got := ground(p); len(got) > 0 && got[0].Water {
				t.Errorf("seed %d: a %s is in the water at %v", seed, what, p)
			}
		}
		for _, path := range l.Paths {
			// Near a hex of water that it was sent through, a path is meant to be wet.
			wades := func(p shape.Point) bool {
				for _, h := range path.Hexes {
					if l.At(h).IsWater() && l.Lattice.Center(h).Sub(p).Len() < 0.95*l.Unit {
						return true
					}
				}
				return false
			}
			for _, p := range path.Points {
				if !wades(p) {
					check(path.Line.Name, p)
				}
			}
		}
		for i, h := range l.Area.All() {
			if box, ok := l.Icons.Boxes[i]; ok && !l.Hexes[i].IsWater() {
				for _, arm := range []shape.Point{{X: 0.5}, {X: -0.5}, {Y: 0.5}, {Y: -0.5}, {X: 0.4, Y: 0.4}} {
					check("port", l.Lattice.Center(h).Add(shape.Pt(arm.X*box.Size().X, arm.Y*box.Size().Y)))
				}
			}
		}
	}
}

func TestRiversOfNaturalMapsEndOnTheDrawnCoast(t *testing.T) {
	mouths := 0
	for seed := range uint64(30) {
		l := wildMap(t, seed)
		ground := groundOf(t, l)
		check := func(end, before shape.Point) {
			step := end.Sub(before).Unit()
			above, below := ground(end.Sub(step)), ground(end.Add(step))
			if mouths++; len(above) != 1 || len(below) != 1 || above[0].Water || !below[0].Water {
				t.Errorf("seed %d: the coast is not within a pixel of the mouth at %v", seed, end)
			}
		}
		for _, path := range l.Paths {
			if last := len(path.Points) - 1; path.End == board.Shore {
				check(path.Points[last], path.Points[last-1])
			}
			if path.Start == board.Shore {
				check(path.Points[0], path.Points[1])
			}
		}
	}
	if mouths < 100 {
		t.Errorf("only %d mouths were checked", mouths)
	}
}

func TestAStraightNaturalCoastDoesNotRepeat(t *testing.T) {
	const hexes, samples = 60, 10 // to a hex
	l := laidOut(t, "theme: atlas\nnatural: true\nwidth: 100\nrows: |\n"+
		strings.Repeat("  "+strings.Repeat("~", hexes+2)+"\n", 2)+
		strings.Repeat("  "+strings.Repeat(".", hexes+2)+"\n", 2))
	ground, start := groundOf(t, l), l.Lattice.Center(hex.New(2, 1))
	depths, mean := make([]float64, hexes*samples), 0.0
	for i := range depths {
		low, high := -50.0, 130.0
		for high-low > 1 {
			if middle := (low + high) / 2; ground(start.Add(shape.Pt(float64(i*100/samples)-50, middle)))[0].Water {
				low = middle
			} else {
				high = middle
			}
		}
		depths[i], mean = low, mean+low/float64(len(depths))
	}
	covariance := func(lag int) (sum float64) {
		for i := lag; i < len(depths); i++ {
			sum += (depths[i] - mean) * (depths[i-lag] - mean) / float64(len(depths)-lag)
		}
		return sum
	}
	if spread := math.Sqrt(covariance(0)); spread < 8 {
		t.Errorf("the coast strays by only %.1f hundredths of a hex", spread)
	}
	for shift := 1; shift <= 15; shift++ { // the zigzag of true hexes would give 1 each time
		if likeness := covariance(shift*samples) / covariance(0); likeness > 0.4 {
			t.Errorf("the coast has a correlation of %.2f with itself, %d hexes on", likeness, shift)
		}
	}
}

func TestNaturalSymbolsKeepClearOfPathsAndPlaces(t *testing.T) {
	for seed := range uint64(12) {
		l := wildMap(t, seed)
		if len(l.Symbols) < 50 {
			t.Fatalf("seed %d: there are only %d symbols", seed, len(l.Symbols))
		}
		for _, use := range l.Symbols {
			box := inkOf(use)
			middle := shape.Box{Min: box.Min.Lerp(box.Max, 0.4), Max: box.Max.Lerp(box.Min, 0.4)}
			for _, icon := range l.Icons.Boxes {
				if icon.Overlaps(middle) {
					t.Errorf("seed %d: a place covers the symbol at %v", seed, use.At)
				}
			}
			for _, path := range l.Paths {
				for _, p := range path.Points {
					if middle.Overlaps(shape.BoxOf(p).Grow(1)) {
						t.Errorf("seed %d: a %s crosses the symbol at %v", seed, path.Line.Name, use.At)
					}
				}
			}
		}
	}
}

func TestANaturalBorderFollowsTheCoast(t *testing.T) {
	l := laidOut(t, "theme: atlas\nnatural: true\ncoordinates: offset\nwidth: 100\n"+
		"rows: [~~~~~~, ~~..~~, ~....~, ~~~~~~]\nregions: [{name: Isle, area: {where: land}}]")
	ground, inside, random := groundOf(t, l), l.Outlines[0].Inside.Flatten(1), rand.New(rand.NewPCG(1, 1))
	wrong := 0
	for range 2000 {
		p := shape.Pt(100+450*random.Float64(), 80+270*random.Float64())
		if ground(p)[0].Water == (windingAt(inside, p) != 0) {
			wrong++
		}
	}
	if wrong > 20 { // true hexes would have about 200
		t.Errorf("%d points of 2000 are land outside the region, or sea inside it", wrong)
	}
}

func TestTheCoastlineServesAsPartOfABorderOverLand(t *testing.T) {
	for _, c := range []struct {
		name, rows, area string
		outlined         bool
	}{
		{"a lake on the border", "[~~...., ~~..~., ~~....]", "{from: [2, 0], to: [5, 1]}", false},
		{"a border across a lake", "[....., .~~.., ..~~., .....]", "{from: [0, 0], to: [4, 1]}", false},
		{"an island", "[~~~~, ~..~, ~~~~]", "{where: land}", true},
		{"a sea", "[~~.., ~~.., ~~..]", "{where: water}", true},
	} {
		l := laidOut(t, "natural: true\ncoordinates: offset\nrows: "+c.rows+"\nregions: [{area: "+c.area+"}]")
		legs := l.legsOf(l.Zones[0].Borders[0], l.land(nil))
		if got := slices.ContainsFunc(legs, func(g leg) bool { return g.coastal && !g.Open }); got != c.outlined {
			t.Errorf("%s: the coast is outlined: %v", c.name, got)
		}
	}
}
