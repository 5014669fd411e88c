package board_test

import (
	"fmt"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

type formulas = []hexmap.Formula

// country is a random map with holes, and what a test knows of it.
type country struct {
	*hexmap.Map
	dice    *rand.Rand
	hexes   []hex.Coord
	terrain map[hex.Coord]string
}

func newCountry(seed uint64, radius int) *country {
	c := &country{Map: hexmap.New(), dice: rand.New(rand.NewPCG(seed, 13)), terrain: map[hex.Coord]string{}}
	c.Orientation, c.Coordinates = hex.Orientation(seed%2), hexmap.Coordinates(seed%3)
	c.Layers = make([]hexmap.Layer, 1)
	names := []string{"", "forest", "inaccessible", "mountain", "scrub", "swamp", "hills"}
	names = append(names, slices.Repeat([]string{"land"}, c.dice.IntN(30))...)
	for _, h := range hex.Around(hex.New(3, -2), radius).All() {
		if c.dice.IntN(15) > 0 {
			c.hexes, c.terrain[h] = append(c.hexes, h), names[c.dice.IntN(len(names))]
			c.Layers[0].Paints = append(c.Layers[0].Paints, hexmap.Paint{Area: hex.AreaOf(h), Terrain: c.terrain[h]})
		}
	}
	return c
}

func (c *country) anywhere() hex.Coord { return c.hexes[c.dice.IntN(len(c.hexes))] }

func (c *country) those(keep func(hex.Coord) bool) []hex.Coord {
	return slices.DeleteFunc(slices.Clone(c.hexes), func(h hex.Coord) bool { return !keep(h) })
}

// hexesOf returns the hexes that a formula gives a region.
func (c *country) hexesOf(t *testing.T, f hexmap.Formula) (hexes []hex.Coord) {
	t.Helper()
	c.Layers[0].Regions = []hexmap.Region{{Computed: formulas{f}}}
	for _, zone := range resolved(t, c.Map).Zones {
		for _, h := range zone.Area.All() {
			hexes = append(hexes, h)
		}
	}
	return hexes
}

func (c *country) dijkstra(from hex.Coord) map[hex.Coord]float64 {
	prices := map[string]float64{"": 1, "land": 1, "scrub": 1.5, "forest": 2, "hills": 2, "mountain": 4, "swamp": 4}
	done, open := map[hex.Coord]float64{}, map[hex.Coord]float64{from: 0}
	for len(open) > 0 {
		here, least := from, math.Inf(1)
		for h, cost := range open {
			if cost < least {
				here, least = h, cost
			}
		}
		done[here] = least
		delete(open, here)
		for _, next := range here.Neighbors() {
			name, onMap := c.terrain[next]
			if _, isDone := done[next]; onMap && !isDone && prices[name] > 0 {
				if old, ok := open[next]; !ok || least+prices[name] < old {
					open[next] = least + prices[name]
				}
			}
		}
	}
	return done
}

func valuesOf(b *board.Board) map[hex.Coord]float64 {
	values := map[hex.Coord]float64{}
	for i, h := range b.Area.All() {
		if d := b.Hexes[i].Detail; d != nil && d.Value != nil {
			values[h] = *d.Value
		}
	}
	return values
}

func costsFrom(h hex.Coord) hexmap.Paint {
	return hexmap.Paint{Computed: formulas{hexmap.All{}}, Measure: &hexmap.Measure{From: h, By: hexmap.ByCost}}
}

func TestReachAndCostAgreeWithDijkstra(t *testing.T) {
	for seed := range uint64(120) {
		c := newCountry(seed, 7)
		from, most := c.anywhere(), float64(c.dice.IntN(24))/2
		costs := c.dijkstra(from)
		want := c.those(func(h hex.Coord) bool { cost, ok := costs[h]; return ok && cost <= most })
		if got := c.hexesOf(t, hexmap.Reach{From: from, Cost: most}); !slices.Equal(got, want) {
			t.Fatalf("seed %d: the reach is %v, want %v", seed, got, want)
		}
		c.Layers[0].Paints = append(c.Layers[0].Paints, costsFrom(from))
		if got := valuesOf(resolved(t, c.Map)); !maps.Equal(got, costs) {
			t.Fatalf("seed %d: the costs are %v, want %v", seed, got, costs)
		}
	}
}

// sees tests a line against every opaque hex, on a lattice where all centres and corners are whole numbers.
func (c *country) sees(from, to hex.Coord) bool {
	centre := func(h hex.Coord) image.Point { return image.Pt(2*h.A()-h.B(), 3*h.B()) }
	corners := [6]image.Point{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}
	side := func(p, q, r image.Point) int { return (q.X-p.X)*(r.Y-p.Y) - (q.Y-p.Y)*(r.X-p.X) }
	opaque := func(h hex.Coord) bool {
		return h != from && h != to && slices.Contains([]string{"forest", "mountain", "inaccessible"}, c.terrain[h])
	}
	p, q := centre(from), centre(to)
	for _, h := range c.those(opaque) {
		left, right, apart := false, false, false
		for d, corner := range corners {
			u, v := centre(h).Add(corner), centre(h).Add(corners[(d+1)%6])
			left, right = left || side(p, q, u) < 0, right || side(p, q, u) > 0
			apart = apart || side(u, v, p) <= 0 && side(u, v, q) <= 0
			between := (u.X-p.X)*(u.X-q.X)+(u.Y-p.Y)*(u.Y-q.Y) < 0
			if side(p, q, u) == 0 && side(p, q, v) == 0 && between && opaque(h.Neighbor(hex.Direction(d))) {
				return false
			}
		}
		if left && right && !apart {
			return false
		}
	}
	return true
}

func TestSightAgreesWithExactGeometry(t *testing.T) {
	for seed := range uint64(150) {
		c := newCountry(seed, 9)
		from, radius := c.anywhere(), c.dice.IntN(22)
		want := c.those(func(h hex.Coord) bool { return from.Distance(h) <= radius && c.sees(from, h) })
		if got := c.hexesOf(t, hexmap.Sight{From: from, Radius: radius}); !slices.Equal(got, want) {
			t.Fatalf("seed %d: %v sees %v, want %v", seed, from, got, want)
		}
	}
}

func TestSightIsSymmetric(t *testing.T) {
	for seed := range uint64(6) {
		c, sees := newCountry(seed, 6), map[[2]hex.Coord]bool{}
		for _, from := range c.hexes {
			for _, to := range c.hexesOf(t, hexmap.Sight{From: from, Radius: 12}) {
				sees[[2]hex.Coord{from, to}] = true
			}
		}
		for line := range sees {
			if !sees[[2]hex.Coord{line[1], line[0]}] {
				t.Fatalf("seed %d: %v sees %v, but is not seen", seed, line[0], line[1])
			}
		}
	}
}

func TestGrowAddsBeforeExceptRemoves(t *testing.T) {
	for seed := range uint64(60) {
		c := newCountry(seed, 9)
		steps, offMap := c.dice.IntN(7), hex.New(14, -2)
		seeds := append(c.those(func(h hex.Coord) bool { return c.terrain[h] == "swamp" }), offMap)
		want := c.those(func(h hex.Coord) bool {
			near := func(seed hex.Coord) bool { return seed.Distance(h) <= steps }
			return slices.ContainsFunc(seeds, near) && !slices.Contains([]string{"", "land", "hills"}, c.terrain[h])
		})
		got := c.hexesOf(t, hexmap.Combined{
			Of:     formulas{hexmap.Where{Terrains: []string{"Swamp"}}, hexmap.Listed{Area: hex.AreaOf(offMap)}},
			Grow:   steps,
			Except: formulas{hexmap.Where{Terrains: []string{"land", "hills"}}},
		})
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

func TestFogOnlyRemovesFromWhatIsComputed(t *testing.T) {
	kept := 0
	for seed := range uint64(100) {
		c := newCountry(seed, 6)
		from, fog := c.anywhere(), hex.Union(hex.Around(c.anywhere(), 2), hex.AreaOf(c.anywhere(), c.anywhere()))
		revealed := hex.AreaOf(c.hexes...).Without(fog)
		all := formulas{hexmap.Reach{From: from, Cost: 7}, hexmap.Sight{From: from, Radius: 8},
			hexmap.Combined{Of: formulas{hexmap.Where{Terrains: []string{"forest"}}}, Grow: 1}}
		for _, f := range slices.Clone(all) {
			all = append(all, hexmap.Combined{Of: formulas{hexmap.All{}}, Except: formulas{f}})
		}
		for _, f := range all {
			c.Revealed = nil
			clear := hex.AreaOf(c.hexesOf(t, f)...)
			c.Revealed = &revealed
			if fogged := hex.AreaOf(c.hexesOf(t, f)...); fogged.Without(clear).Len() > 0 {
				t.Fatalf("seed %d: fog adds hexes to %+v", seed, f)
			}
		}
		c.Layers[0].Paints = append(c.Layers[0].Paints, costsFrom(from))
		costs := c.dijkstra(from)
		for h, got := range valuesOf(resolved(t, c.Map)) {
			if kept++; got != costs[h] {
				t.Fatalf("seed %d: the players see %v for %v, which costs %v", seed, got, h, costs[h])
			}
		}
	}
	if kept < 3000 {
		t.Errorf("fog leaves only %d costs", kept)
	}
}

func TestWaysAndLinesStopAtFog(t *testing.T) {
	for _, f := range (formulas{hexmap.Reach{Cost: 9}, hexmap.Sight{Radius: 9}}) {
		c := country{Map: strip(".....")}
		c.Revealed = new(hex.AreaOf(east(0, 1, 3, 4)...))
		if got := c.hexesOf(t, f); !slices.Equal(got, east(0, 1)) {
			t.Errorf("%T holds %v", f, got)
		}
	}
}

func TestComputedPaintsSeeListedTerrainAndKeepTheirOrder(t *testing.T) {
	m := strip("T.T.", hexmap.Path{Kind: "route", Route: east(0, 3), Costs: true})
	where := func(name string) formulas { return formulas{hexmap.Where{Terrains: []string{name}}} }
	m.Layers[0].Paints = []hexmap.Paint{
		{Computed: where("forest"), Terrain: "swamp"},
		{Computed: where("swamp"), Terrain: "water"},
		{Area: hex.AreaOf(east(3)...), Terrain: "forest"},
	}
	// The swamp at 2 costs 4, and the forest that is painted last costs 2.
	if got := resolved(t, m).Tracks[0].Costs; !slices.Equal(got, []float64{0, 1, 5, 7}) {
		t.Errorf("got %v", got)
	}
}

func TestRunningCostsStopAtFog(t *testing.T) {
	m := strip("^T.T.T", hexmap.Path{Kind: "road", Through: east(-1, 5), Costs: true})
	if got := resolved(t, m).Tracks[0].Costs; !slices.Equal(got, []float64{-1, 4, 6, 7, 9, 10, 12}) {
		t.Errorf("from off the map, got %v", got)
	}
	m.Layers[0].Paths[0].Through, m.Revealed = east(0, 5), new(hex.AreaOf(east(0, 1, 4, 5)...))
	tracks := resolved(t, m).Tracks
	if got := fmt.Sprint(tracks[0].Costs, tracks[1].Costs); got != "[0 2 -1] [-1 -1 -1]" {
		t.Errorf("under fog, got %v", got)
	}
}

func TestFormulasBuiltInGoAreChecked(t *testing.T) {
	var deep hexmap.Formula = hexmap.All{}
	for range hexmap.MaxNesting + 1 {
		deep = hexmap.Combined{Of: formulas{deep}}
	}
	far := hex.New(999, 0)
	for want, computed := range map[string]formulas{
		"nested deeper":     {deep},
		"is no formula":     {nil},
		"must cost from":    {hexmap.Reach{Cost: math.NaN()}},
		"a radius from":     {hexmap.Sight{Radius: -1}},
		"may grow by":       {hexmap.Combined{Grow: hexmap.MaxGrow + 1}},
		"unknown terrain":   {hexmap.Where{Terrains: []string{"forrest"}}},
		"reach starts at":   {hexmap.Reach{From: far}},
		"sight starts at":   {hexmap.Sight{From: far}},
		"limit of 20000000": slices.Repeat(formulas{hexmap.Reach{Cost: 100}}, 1000),
	} {
		m := disc(100)
		m.Layers[0].Regions = []hexmap.Region{{Computed: computed}}
		wantRefusal(t, m, want)
	}
}

// BenchmarkComputed resolves open land, where a search goes farthest.
func BenchmarkComputed(b *testing.B) {
	for _, radius := range []int{100, 10} {
		for _, count := range []int{0, 1, 1000 / radius, 4000 / radius} {
			for _, f := range (formulas{hexmap.Reach{Cost: float64(radius)}, hexmap.Sight{Radius: radius}}) {
				b.Run(fmt.Sprintf("%d of %T/radius %d", count, f, radius), func(b *testing.B) {
					m := disc(150)
					paint := hexmap.Paint{Computed: formulas{f}, Terrain: "grass"}
					m.Layers[0].Paints = append(m.Layers[0].Paints, slices.Repeat([]hexmap.Paint{paint}, count)...)
					for b.Loop() {
						resolved(b, m)
					}
				})
			}
		}
	}
}
