package raster

import (
	"image"
	"image/color"
	"math"

	"hexfig/internal/memo"
	"hexfig/internal/parallel"
	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// unit is one pixel of an image, in the whole numbers that it is sampled with.
const unit = 1 << 10

// paintImage draws a symbol's image under any transform. Each pixel is the average of a window on the image:
// the part that it covers or, where that is less than a pixel and the image is not crisp, one pixel's worth,
// which interpolates.
func paintImage(c *Canvas[Pixel], symbol *shape.Symbol, m shape.Matrix, crisp bool) {
	size := shape.FromPixel(symbol.Image.Rect.Size())
	toImage := m.Inverse().Then(shape.Stretching(symbol.ImageBox, shape.Box{Max: size}))
	step := shape.Pt(shape.Pt(toImage.X.X, toImage.Y.X).Len(), shape.Pt(toImage.X.Y, toImage.Y.Y).Len())
	factor := reduction(min(step.X, step.Y))
	source, k := reduced(symbol, factor), unit/float64(factor)
	toImage = toImage.Then(shape.Scaling(k, shape.Point{}))
	// Pixel art keeps its own colours where that distorts it little.
	square := crisp && (max(step.X, step.Y) <= 0.5 || math.Abs(step.X-1) < 1e-6 && step.Y < 1.001)
	across := newAxis(size.X*k, step.X*k, crisp, square)
	down := newAxis(size.Y*k, step.Y*k, crisp, square)

	rect := symbol.ImageBox.Transform(m).Pixels().Intersect(c.Rect)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		row := c.Row(rect, y)
		for i := range row {
			at := toImage.Apply(shape.Pt(float64(rect.Min.X+i)+0.5, float64(y)+0.5)).Round()
			left, right, wide := across.window(int(at.X))
			top, bottom, tall := down.window(int(at.Y))
			if coverage := uint8(wide * tall / 0xff); coverage > 0 {
				row[i] = average(source, image.Rect(left, top, right, bottom)).fade(coverage).over(row[i])
			}
		}
	}
}

// axis is one direction of an image, in units.
type axis struct {
	length int
	// covered is half of what a pixel of the canvas covers, and averaged half of what its colour is taken from.
	covered, averaged int
}

func newAxis(length, step float64, crisp, square bool) axis {
	a := axis{length: max(1, int(math.Round(length))), covered: max(1, int(math.Round(step/2)))}
	switch {
	case square:
	case crisp:
		a.averaged = a.covered
	default:
		a.averaged = max(a.covered, unit/2)
	}
	return a
}

// window returns what to average for a pixel whose middle is at some place, and how much of that pixel
// the image covers, out of 255.
func (a axis) window(at int) (from, to, coverage int) {
	coverage = max(0, min(at+a.covered, a.length)-max(at-a.covered, 0)) * 0xff / (2 * a.covered)
	from = max(0, min(at-a.averaged, a.length-1))
	return from, max(from+1, min(at+a.averaged, a.length)), coverage
}

// average returns the colour of a window on a canvas, which is given in units.
func average(source *Canvas[Pixel], window image.Rectangle) Pixel {
	columns := image.Rect(window.Min.X/unit, 0, (window.Max.X+unit-1)/unit, 0)
	top := window.Min.Y / unit
	if columns.Dx() == 1 && top == (window.Max.Y-1)/unit {
		return source.Row(columns, top)[0]
	}
	var sums [4]uint64
	for y := top; y*unit < window.Max.Y; y++ {
		tall := min(window.Max.Y, (y+1)*unit) - max(window.Min.Y, y*unit)
		for i, p := range source.Row(columns, y) {
			left := (columns.Min.X + i) * unit
			addTo(&sums, p, uint64(tall*(min(window.Max.X, left+unit)-max(window.Min.X, left))))
		}
	}
	return mean(sums, uint64(window.Dx()*window.Dy()))
}

func addTo(sums *[4]uint64, p Pixel, weight uint64) {
	sums[0] += uint64(uint8(p)) * weight
	sums[1] += uint64(uint8(p>>8)) * weight
	sums[2] += uint64(uint8(p>>16)) * weight
	sums[3] += uint64(p>>24) * weight
}

func mean(sums [4]uint64, weight uint64) (p Pixel) {
	for i, sum := range sums {
		p |= Pixel((sum+weight/2)/weight) << (8 * i)
	}
	return p
}

// reduction returns the power of two by which an image can be shrunk beforehand, and still have several
// pixels for each of the canvas. So a photograph is gone through once, however many ways it is turned.
func reduction(step float64) int {
	factor := 1
	for float64(8*factor) <= step {
		factor *= 2
	}
	return factor
}

// reduced returns a symbol's image with each square of factor pixels a side averaged to one.
func reduced(symbol *shape.Symbol, factor int) *Canvas[Pixel] {
	type reducedBy int
	return memo.Get(&symbol.Derived, reducedBy(factor), func() *Canvas[Pixel] {
		from := symbol.Image
		c := newCanvas(image.Rectangle{Max: from.Rect.Size().Add(image.Pt(factor-1, factor-1)).Div(factor)})
		parallel.Each(c.Rect.Dy(), func(y int) {
			row := c.Row(c.Rect, y)
			for x := range row {
				square := image.Rect(x, y, x+1, y+1)
				square.Min, square.Max = square.Min.Mul(factor), square.Max.Mul(factor)
				row[x] = meanOf(from, square.Add(from.Rect.Min).Intersect(from.Rect))
			}
		})
		return c
	})
}

// Shrunk returns a symbol's image at some fraction of its width and height.
func Shrunk(symbol *shape.Symbol, factor int) *image.NRGBA { return imageOf(reduced(symbol, factor)) }

// Sample returns the pixels of a use in a rectangle, at scale 1.
func Sample(use scene.Use, rect image.Rectangle) *image.NRGBA {
	c := newCanvas(rect)
	paintUse(c, use)
	return imageOf(c)
}

func imageOf(c *Canvas[Pixel]) *image.NRGBA {
	m := image.NewNRGBA(c.Rect)
	for i, p := range c.Pix {
		straight := p.Color()
		copy(m.Pix[4*i:], []byte{straight.R, straight.G, straight.B, straight.A})
	}
	return m
}

func meanOf(m *image.NRGBA, rect image.Rectangle) Pixel {
	var sums [4]uint64
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		for row := m.Pix[m.PixOffset(rect.Min.X, y):][:4*rect.Dx()]; len(row) >= 4; row = row[4:] {
			addTo(&sums, Premultiply(color.NRGBA{row[0], row[1], row[2], row[3]}), 1)
		}
	}
	return mean(sums, uint64(rect.Dx()*rect.Dy()))
}
