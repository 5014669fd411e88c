package quantize

import (
	"image/color"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/render/internal/raster"
)

func randomPixel(dice *rand.Rand) raster.Pixel {
	level := func() uint8 { return uint8(dice.IntN(32) * 8) }
	return raster.Premultiply(color.NRGBA{level(), level(), level(), []uint8{0, 9, 254, 255, 255}[dice.IntN(5)]})
}

func TestACensusCountsAsAMapDoes(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	var c Census
	var pixels []raster.Pixel
	want := map[raster.Pixel]int{}
	for range 5000 {
		p, n := randomPixel(dice), 1+dice.IntN(20)
		pixels = append(pixels, slices.Repeat([]raster.Pixel{p}, n)...)
		want[p] += n
	}
	c.Count(pixels)
	for _, s := range c.Samples {
		if s.Weight != want[s.Pixel] {
			t.Fatalf("%v has weight %d, want %d", s.Pixel.Color(), s.Weight, want[s.Pixel])
		}
	}
	if len(c.Samples) != len(want) {
		t.Errorf("%d samples, want %d", len(c.Samples), len(want))
	}
}

func TestEverySampleGetsTheNearestColour(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for round := range 31 {
		var c Census
		count := dice.IntN(40) * dice.IntN(40)
		if round == 30 {
			count = 20_000 // so that there is a shortlist
		}
		for i := range count {
			p := randomPixel(dice)
			if c.Add(p, dice.IntN(100)); dice.IntN(100) == 0 && i < 2000 {
				c.Keep(p)
			}
		}
		n := 40 + dice.IntN(217)
		palette, indexes := Choose(c.Samples, n)
		if len(palette) != min(n, len(c.Samples)) {
			t.Fatalf("%d colours of %d were kept, with room for %d", len(palette), len(c.Samples), n)
		}
		var m Mapper
		finder := palette.Finder()
		for i, s := range c.Samples {
			var mapped [1]uint8
			m.Map(mapped[:], []raster.Pixel{s.Pixel}, finder.Nearest)
			got, want, at := palette[indexes[i]], palette[mapped[0]], pointOf(s.Pixel)
			if at.distance(pointOf(got)) != at.distance(pointOf(want)) || s.Exact && got != s.Pixel {
				t.Fatalf("%+v became %v; the nearest is %v", s, got, want)
			}
			if a, b := s.Pixel.Alpha(), got.Alpha(); (a == 0) != (b == 0) || (a == 0xff) != (b == 0xff) {
				t.Fatalf("alpha %d became %d", a, b)
			}
		}
	}
}

func TestTooManyExactColoursHaveNoPalette(t *testing.T) {
	samples := []Sample{{Pixel: 1, Exact: true}, {Pixel: 2, Exact: true}, {Pixel: 3, Weight: 99}}
	if palette, _ := Choose(samples, 1); palette != nil {
		t.Errorf("got %v", palette)
	}
	if palette, _ := Choose(samples, 2); !slices.Equal(palette, Palette{1, 2}) {
		t.Errorf("got %v, want the exact two", palette)
	}
}

func TestTheOrderOfSamplesDoesNotChangeThePalette(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	var census Census
	for i := range 20_000 { // coarse colours and few weights, so that there are many ties
		level := func() uint8 { return uint8(4 * dice.IntN(20)) }
		p := raster.Premultiply(color.NRGBA{level(), level(), level(), 255})
		if census.Add(p, 1); i%5000 == 0 {
			census.Keep(p)
		}
	}
	standIns := func() map[raster.Pixel]raster.Pixel {
		samples, chosen := slices.Clone(census.Samples), map[raster.Pixel]raster.Pixel{}
		dice.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		palette, indexes := Choose(samples, 64)
		for i, s := range samples {
			chosen[s.Pixel] = palette[indexes[i]]
		}
		return chosen
	}
	if !maps.Equal(standIns(), standIns()) {
		t.Error("two orders give different colours")
	}
}
