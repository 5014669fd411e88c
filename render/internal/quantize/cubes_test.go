package quantize

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/render/internal/raster"
)

// The oracle tries every colour. Palettes of few levels make ties, of which the first must win.
func TestACubeFinderFindsTheNearestColour(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	solid := func(step int) raster.Pixel {
		level := func() uint8 { return uint8(dice.IntN(256) / step * step) }
		return raster.Premultiply(color.NRGBA{level(), level(), level(), 0xff})
	}
	for round := range 24 {
		palette := make(Palette, []int{1, 7, 255}[round%3])
		for i := range palette {
			palette[i] = solid([]int{1, 16}[round%2])
		}
		finder := palette.CubeFinder()
		for range 3000 {
			p := solid(1)
			gap := func(c raster.Pixel) int { return int(pointOf(p).distance(pointOf(c))) }
			nearest := slices.MinFunc(palette, func(c, d raster.Pixel) int { return gap(c) - gap(d) })
			if got, want := int(finder.Nearest(p)), slices.Index(palette, nearest); got != want {
				t.Fatalf("%v became colour %d; want %d", p.Color(), got, want)
			}
		}
	}
}
