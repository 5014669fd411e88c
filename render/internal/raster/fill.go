package raster

import (
	"image"
	"image/color"
	"iter"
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
	image *image.RGBA
}

var fillers = sync.Pool{New: func() any {
	target := &image.RGBA{Rect: image.Rect(0, 0, window, window)}
	return &filler{gg.NewContextForRGBA(target), target}
}}

func (f fill) paint(c *Canvas[Pixel]) {
	context := fillers.Get().(*filler)
	context.SetColor(f.color)
	context.SetFillRuleWinding()
	if f.evenOdd {
		context.SetFillRuleEvenOdd()
	}
	for top, row := range slice(f.polygons, alongY, c.Rect.Min.Y, c.Rect.Max.Y, window) {
		for left, polygons := range slice(row, alongX, c.Rect.Min.X, c.Rect.Max.X, window) {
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
		p.NewSubPath()
		for _, point := range polygon {
			p.LineTo(snap(point.Sub(origin)))
		}
		p.LineTo(snap(polygon[0].Sub(origin)))
	}
	p.Fill()
}

// snap rounds to gg's own precision, so that its arithmetic is exact.
func snap(p shape.Point) (x, y float64) {
	p = p.Mul(64)
	return math.Floor(p.X+0.5) / 64, math.Floor(p.Y+0.5) / 64
}

// The axes that polygons can be cut along.
const alongX, alongY = false, true

// slice cuts polygons into strips of the given size between from and to, and
// yields the start and the polygons of each strip that is not empty. Winding
// numbers are kept. It takes one pass, however many strips there are.
func slice(polygons [][]shape.Point, along bool, from, to, size int) iter.Seq2[int, [][]shape.Point] {
	count := (to - from + size - 1) / size
	k := knife{along, from, to, size, make([][]shape.Point, count), make([][][]shape.Point, count)}
	for _, polygon := range polygons {
		if len(polygon) >= 3 {
			k.cut(polygon)
		}
	}
	return func(yield func(int, [][]shape.Point) bool) {
		for i, strip := range k.done {
			if len(strip) > 0 && !yield(from+i*size, strip) {
				return
			}
		}
	}
}

type knife struct {
	along          bool // if it is alongY, points are swapped while they are cut
	from, to, size int
	open           [][]shape.Point // each strip's part of the polygon being cut
	done           [][][]shape.Point
}

// border returns where strip i begins.
func (k *knife) border(i int) float64 { return float64(min(k.from+i*k.size, k.to)) }

// strip returns the strip of a coordinate: -1 before the first, len(k.open) after the last.
func (k *knife) strip(x float64) int {
	if x >= float64(k.to) {
		return len(k.open)
	}
	return int(max(-1, math.Floor((x-float64(k.from))/float64(k.size))))
}

func (k *knife) put(strip int, p shape.Point) {
	if 0 <= strip && strip < len(k.open) {
		k.open[strip] = append(k.open[strip], p.SwapIf(k.along))
	}
}

// cut walks round a polygon. It comes back into a strip by the border it left
// by, so joining the two crossings closes that strip's part.
func (k *knife) cut(polygon []shape.Point) {
	p := polygon[len(polygon)-1].SwapIf(k.along)
	at := k.strip(p.X)
	first, last := at, at
	for _, q := range polygon {
		q = q.SwapIf(k.along)
		for target := k.strip(q.X); at != target; {
			next := at + 1
			if target < at {
				next = at - 1
			}
			x := k.border(max(at, next))
			crossing := shape.Point{X: x, Y: p.Lerp(q, (x-p.X)/(q.X-p.X)).Y}
			k.put(at, crossing)
			k.put(next, crossing)
			at = next
		}
		k.put(at, q)
		p, first, last = q, min(first, at), max(last, at)
	}
	for i := max(first, 0); i <= min(last, len(k.open)-1); i++ {
		if part := k.open[i]; len(part) > 0 {
			k.done[i], k.open[i] = append(k.done[i], part), part[len(part):]
		}
	}
}
