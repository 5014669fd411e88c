package quantize

import (
	"image/color"
	"sync/atomic"

	"hexfig/render/internal/raster"
)

// cubeSide is how many levels of each channel a cube of colour spans.
const cubeSide, cubesAcross = 8, 256 / cubeSide

// CubeFinder is a [Finder] for solid colours that is quicker if it is asked about very many. For each small cube of
// colour, it keeps the few of the palette that may be nearest. It may serve several goroutines.
type CubeFinder struct {
	palette Palette
	all     Finder
	cubes   [cubesAcross][cubesAcross][cubesAcross]atomic.Pointer[Finder]
}

// CubeFinder returns one for a palette of solid colours.
func (p Palette) CubeFinder() *CubeFinder { return &CubeFinder{palette: p, all: p.Finder()} }

// Nearest is [Finder.Nearest].
func (f *CubeFinder) Nearest(pixel raster.Pixel) uint8 {
	c := pixel.RGBA()
	cube := &f.cubes[c.R/cubeSide][c.G/cubeSide][c.B/cubeSide]
	if cube.Load() == nil {
		middleOf := func(level uint8) uint8 { return level - level%cubeSide + cubeSide/2 }
		cube.Store(new(f.around(raster.Premultiply(color.NRGBA{middleOf(c.R), middleOf(c.G), middleOf(c.B), 0xff}))))
	}
	return cube.Load().Nearest(pixel)
}

// around returns the colours that are no farther from some point of a cube than the one nearest to its middle is.
func (f *CubeFinder) around(middle raster.Pixel) (few Finder) {
	at, nearest := pointOf(middle), pointOf(f.palette[f.all.Nearest(middle)])
	for _, c := range f.all {
		b := nearest.borderWith(c.point)
		mostGained := cubeSide / 2 * (max(b.r, -b.r) + max(b.g, -b.g) + max(b.b, -b.b))
		if at.distance(c.point)-mostGained <= at.distance(nearest) {
			few = append(few, c)
		}
	}
	return few
}
