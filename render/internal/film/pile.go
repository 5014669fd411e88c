package film

import (
	"image"
	"slices"
	"sync"

	"hexfig/render/internal/raster"
)

// pile is actors that are laid on one another first, and then together on the frame. So what all but
// the top few make can be kept, whatever changes above or below. Keeping it changes no pixel.
type pile struct {
	// squares has those of the film, in rows.
	squares []pileSquare
	columns int
}

// pileSquare is what the lowest actors of a pile make in one square.
type pileSquare struct {
	sync.Mutex
	// looks has their numbers.
	looks  []uint32
	pixels raster.Canvas[raster.Pixel]
}

// unsettled is how many actors at the top of a pile are still likely to change: one that is filling up, and a mover.
const unsettled = 2

// pileNamed returns nil for no name.
func (f *Film) pileNamed(name string) *pile {
	if name != "" && f.piles[name] == nil {
		size := raster.SquaresOf(f.Rect).Size()
		f.piles[name] = &pile{make([]pileSquare, size.X*size.Y), size.X}
	}
	return f.piles[name]
}

// pileBench is the memory for painting a pile.
type pileBench struct {
	near, here Looks
	pixels     raster.Canvas[raster.Pixel]
}

var pileBenches = sync.Pool{New: func() any { return new(pileBench) }}

// paint lays some actors, which are all of the pile, on a canvas.
func (p *pile) paint(c *raster.Canvas[raster.Pixel], actors Looks) {
	b := pileBenches.Get().(*pileBench)
	defer pileBenches.Put(b)
	b.near = actors.appendWithin(b.near[:0], c.Rect)
	squares := raster.SquaresOf(c.Rect)
	for row := squares.Min.Y; row < squares.Max.Y && len(b.near) > 0; row++ {
		for column := squares.Min.X; column < squares.Max.X; column++ {
			square := raster.Square(column, row)
			b.here = actors.appendWithin(b.here[:0], square)
			rest := p.squares[row*p.columns+column].begin(&b.pixels, square, c.Rect, b.here)
			rest.paint(&b.pixels)
			raster.Overlay(c, &b.pixels)
		}
	}
}

// begin moves a canvas to where some actors may have ink, within a square and a rectangle.
// It starts the canvas with what is kept of them, and returns the rest.
func (q *pileSquare) begin(c *raster.Canvas[raster.Pixel], square, rect image.Rectangle, actors Looks) Looks {
	if len(actors) > unsettled {
		q.Lock()
		defer q.Unlock()
		if q.keep(square, actors) {
			c.Reset(square.Intersect(rect))
			c.Copy(&q.pixels)
			return actors[len(q.looks):]
		}
	}
	var ink image.Rectangle
	for cel := range actors.touching(square.Intersect(rect)) {
		ink = ink.Union(cel.Rect)
	}
	c.Reset(ink.Intersect(square).Intersect(rect))
	clear(c.Pix)
	return actors
}

// keep brings the square up to date with the settled actors, and reports whether they lie deep enough for that.
func (q *pileSquare) keep(square image.Rectangle, actors Looks) bool {
	settled := actors[:len(actors)-unsettled]
	isKept := func(number uint32, l *look) bool { return number == l.number }
	if len(q.looks) == 0 || !slices.EqualFunc(q.looks, actors[:min(len(q.looks), len(actors))], isKept) {
		if !settled.areDeep(square) {
			return false
		}
		q.looks = q.looks[:0]
		q.pixels.Reset(square)
		clear(q.pixels.Pix)
	}
	for i := len(q.looks); i < len(settled); i++ {
		settled[i : i+1].paint(&q.pixels)
		q.looks = append(q.looks, settled[i].number)
	}
	return true
}

// areDeep reports whether the cels of some actors could cover a square several times.
func (looks Looks) areDeep(square image.Rectangle) bool {
	const deep = 3
	left := deep * square.Dx() * square.Dy()
	for cel := range looks.touching(square) {
		part := cel.Rect.Intersect(square)
		if left -= part.Dx() * part.Dy(); left <= 0 {
			return true
		}
	}
	return false
}
