package raster

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/fogleman/gg"

	"hexfig/internal/shape"
)

// tolerance is how far, in pixels, a flattened curve may stray.
const tolerance = 0.05

// fill is polygons in one colour: the only thing that gg is asked to paint.
// Its strokes and curves differ from one CPU to the next, and it has no miter.
type fill struct {
	polygons [][]shape.Point
	color    color.NRGBA
	evenOdd  bool
}

// fillsOf returns the fills that make up a shape under a transform that keeps angles.
func fillsOf(s shape.Shape, m shape.Matrix, inherited color.NRGBA) (fills []fill) {
	within := tolerance / m.X.Len()
	add := func(f fill) {
		for _, polygon := range f.polygons {
			for i, p := range polygon {
				polygon[i] = m.Apply(p)
			}
		}
		fills = append(fills, f)
	}
	if s.Fill.Visible() {
		f := fill{color: s.Fill.Resolve(inherited), evenOdd: s.EvenOdd}
		for _, chain := range s.Path.Flatten(within) {
			f.polygons = append(f.polygons, chain.Points)
		}
		add(f)
	}
	if s.Stroke.Visible() {
		add(fill{polygons: s.Stroke.Outline(s.Path, within), color: s.Stroke.Paint.Resolve(inherited)})
	}
	return fills
}

// window is the side of the squares that gg paints. It walks its canvas's whole
// height for each fill, takes quadratic time on a wide row, and misplaces
// negative coordinates; so it only ever sees small pieces.
const window = 128

// filler is a gg context whose image is pointed at one window of a canvas after another.
type filler struct {
	*gg.Context
	image         *image.RGBA
	rows, columns knife
}

var fillers = sync.Pool{New: func() any {
	target := &image.RGBA{Rect: image.Rect(0, 0, window, window)}
	return &filler{Context: gg.NewContextForRGBA(target), image: target}
}}

func (f fill) paint(c *Canvas[Pixel]) {
	context := fillers.Get().(*filler)
	context.SetColor(f.color)
	context.SetFillRuleWinding()
	if f.evenOdd {
		context.SetFillRuleEvenOdd()
	}
	for top, row := range context.rows.slice(f.polygons, alongY, c.Rect.Min.Y, c.Rect.Max.Y, window) {
		for left, polygons := range context.columns.slice(row, alongX, c.Rect.Min.X, c.Rect.Max.X, window) {
			context.fill(c, image.Rect(left, top, left+window, top+window).Intersect(c.Rect), polygons)
		}
	}
	context.image.Pix = nil
	fillers.Put(context)
}

func (p *filler) fill(c *Canvas[Pixel], rect image.Rectangle, polygons [][]shape.Point) {
	pixels := Bytes(c.Pix[c.offset(rect.Min.X, rect.Min.Y):])
	*p.image = image.RGBA{Pix: pixels, Stride: 4 * c.Rect.Dx(), Rect: rect.Sub(rect.Min)}
	origin := shape.FromPixel(rect.Min)
	for _, polygon := range polygons {
		for _, point := range polygon {
			p.LineTo(snap(point.Sub(origin)))
		}
		p.NewSubPath() // which closes this one. To close the last itself, gg would copy them all.
	}
	p.Fill()
}

// snap rounds to gg's own precision, so that its arithmetic is exact.
func snap(p shape.Point) (x, y float64) {
	p = p.Mul(64)
	return math.Floor(p.X+0.5) / 64, math.Floor(p.Y+0.5) / 64
}
