package render_test

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
	"hexfig/render"
)

const naturalWidth = 32

// naturalMap returns a round map whose first paints are its hexes, in order.
func naturalMap(seed uint64) *hexmap.Map {
	r, m := rand.New(rand.NewPCG(seed, 3)), hexmap.New()
	m.Theme, _ = theme.Named([]string{"atlas", "ink", "dark"}[seed%3])
	m.Natural, m.TrueColor, m.Orientation, m.Width.Pixels = true, true, hex.Orientation(seed%2), naturalWidth
	m.Layers = make([]hexmap.Layer, 1)
	terrain := "water"
	for _, h := range hex.Around(hex.Coord{}, 7).All() {
		terrain = oneOf(r, terrain, anyScenery(r))
		m.Layers[0].Paints = append(m.Layers[0].Paints, hexmap.Paint{Area: hex.AreaOf(h), Terrain: terrain})
	}
	return m
}

func anyScenery(r *rand.Rand) string {
	return oneOf(r, "water", "water", "ocean", "land", "forest", "mountain", "hills")
}

// pixelsOf returns the colours of a map, by their places from the middle of <0,0,0>.
func pixelsOf(t *testing.T, m *hexmap.Map) func(image.Point) color.NRGBA {
	d, err := render.Draw(m, nil)
	if err != nil {
		t.Fatal(err)
	}
	picture := decoded(t, drawn(t, m, render.PNG))
	return func(p image.Point) color.NRGBA { return colorAt(picture, p.Sub(d.Sheet().Min)) }
}

// changedHexes counts the pixels that differ plainly between two maps, in each hex of an area.
func changedHexes(t *testing.T, one, other *hexmap.Map, area hex.Area) map[hex.Coord]int {
	first, second, changed := pixelsOf(t, one), pixelsOf(t, other), map[hex.Coord]int{}
	box := area.Bounds(naturalWidth)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			h, p := hex.FromPoint(image.Pt(x, y), naturalWidth), one.Orientation.Apply(image.Pt(x, y))
			if area.Contains(h) && !colorsWithin(12)(first(p), second(p)) {
				changed[h]++
			}
		}
	}
	return changed
}

func TestChangingAHexOfANaturalMapChangesOnlyWhatIsNear(t *testing.T) {
	for seed := range uint64(12) {
		before, after, at := naturalMap(seed), naturalMap(seed), hex.New(int(seed%3), -int(seed%2))
		for m, terrain := range map[*hexmap.Map]string{before: "water", after: "mountain"} {
			m.Layers[0].Paints = append(m.Layers[0].Paints, hexmap.Paint{Area: hex.AreaOf(at), Terrain: terrain})
		}
		changed := changedHexes(t, before, after, hex.Around(hex.Coord{}, 7))
		if changed[at] == 0 {
			t.Errorf("seed %d: the hex itself is as it was", seed)
		}
		for h, pixels := range changed {
			if h.Distance(at) > 4 {
				t.Errorf("seed %d: %d pixels changed %d hexes away", seed, pixels, h.Distance(at))
			}
		}
	}
}

func TestACropOfANaturalMapLooksLikeThatPartOfTheWhole(t *testing.T) {
	for seed := range uint64(12) {
		whole, part, middle := naturalMap(seed), naturalMap(seed), hex.New(1, -1)
		part.Crop = new(hex.Around(middle, 3))
		for h, pixels := range changedHexes(t, whole, part, hex.Around(middle, 2)) {
			t.Errorf("seed %d: %d pixels of %v differ", seed, pixels, h)
		}
		// On the rim, symbols that would be cut are left out. The ground is the same but for the outermost pixels.
		for name, terrain := range whole.Theme.Terrains {
			terrain.Icon = ""
			whole.Theme.Terrains[name], part.Theme.Terrains[name] = terrain, terrain
		}
		for h, pixels := range changedHexes(t, whole, part, *part.Crop) {
			if pixels > 2*naturalWidth {
				t.Errorf("seed %d: %d pixels of the ground of %v differ", seed, pixels, h)
			}
		}
	}
}

func TestWhatLiesUnderFogChangesNoByteOfANaturalMap(t *testing.T) {
	for seed := range uint64(6) {
		one, other, r := naturalMap(seed), naturalMap(seed), rand.New(rand.NewPCG(seed, 4))
		revealed := hex.Union(hex.Around(hex.New(-2, 0), 2), hex.Around(hex.New(2, 1), 2))
		for i, h := range hex.Around(hex.Coord{}, 7).All() {
			if !revealed.Contains(h) {
				other.Layers[0].Paints[i].Terrain = anyScenery(r)
			}
		}
		if one.Revealed, other.Revealed = &revealed, &revealed; seed >= 3 {
			one.Crop, other.Crop = new(hex.Around(hex.Coord{}, 3)), new(hex.Around(hex.Coord{}, 3))
		}
		for _, format := range []render.Format{render.PNG, render.SVG, render.PDF} {
			if !bytes.Equal(drawn(t, one, format), drawn(t, other, format)) {
				t.Errorf("seed %d: the %s differs", seed, format)
			}
		}
	}
}

func TestHexesWithTheirOwnColourStayTrueOnANaturalMap(t *testing.T) {
	red, at := color.NRGBA{0xff, 0, 0, 0xff}, hex.New(1, 1)
	for seed := range uint64(6) {
		m := naturalMap(seed)
		m.Theme.Terrains["bare"] = theme.Terrain{Name: "Bare"}
		paint := hexmap.Paint{Area: hex.AreaOf(at), Terrain: "bare", Color: &red}
		m.Layers[0].Paints = append(m.Layers[0].Paints, paint)
		pixel, center := pixelsOf(t, m), at.ToPoint(naturalWidth)
		for _, corner := range at.ToPolygon(naturalWidth) {
			along := func(percent int) color.NRGBA {
				return pixel(m.Orientation.Apply(center.Add(corner.Sub(center).Mul(percent).Div(100))))
			}
			if along(85) != red || along(120) == red {
				t.Errorf("seed %d: the corner at %v has %v inside and %v outside", seed, corner, along(85), along(120))
			}
		}
	}
}
