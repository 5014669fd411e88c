package maplayout

import (
	"image"
	"iter"
	"math"

	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/track"
)

// clutter is the parts of the map that are drawn on, to the nearest cell. It keeps only the
// plots that have any. The zero value is empty.
type clutter struct {
	cell  float64 // in pixels
	plots map[image.Point]*plot
	// last is the plot at lastPlace, since one box is mostly near the one before.
	last      *plot
	lastPlace image.Point
	bounds    map[*shape.Symbol]shape.Box
	glyphs    scene.Uses // reused
}

// plot is a square of cells: a word for each row, with a bit for each cell.
type plot [plotSide]uint64

const plotSide = 64

func newClutter(cell float64) *clutter {
	return &clutter{cell: cell, plots: map[image.Point]*plot{}, bounds: map[*shape.Symbol]shape.Box{}}
}

func (c *clutter) markUses(uses scene.Uses) {
	for _, use := range uses {
		box, ok := c.bounds[use.Symbol]
		if !ok {
			type tightKey struct{}
			box = memo.Get(&use.Symbol.Derived, tightKey{}, use.Symbol.TightBounds)
			c.bounds[use.Symbol] = box
		}
		c.mark(box.Transform(use.Matrix()))
	}
}

func (c *clutter) markText(t *scene.Text) {
	c.glyphs = t.AppendUses(c.glyphs[:0])
	c.markUses(c.glyphs)
}

// markShapes marks strong strokes, and the outlines of opaque fills.
func (c *clutter) markShapes(shapes ...shape.Shape) {
	for _, s := range shapes {
		if s.Stroke.Visible() && s.Stroke.Paint.Color.A >= 0x80 || s.Fill.Color.A == 0xff {
			c.markPath(s.Path, float64(s.Stroke.Width/2))
		}
	}
}

// markInk marks some paths. Most are the same from step to step, so their plots are kept with them.
func (c *clutter) markInk(ink *track.Ink) {
	type plotsKey struct{}
	for place, inked := range memo.Get(&ink.Derived, plotsKey{}, func() map[image.Point]*plot {
		own := newClutter(c.cell)
		own.markShapes(append(ink.Casings(), ink.Cores()...)...)
		return own.plots
	}) {
		rows := c.plotAt(place)
		for y, bits := range inked {
			rows[y] |= bits
		}
	}
}

func (c *clutter) markPath(path shape.Path, reach float64) {
	for _, chain := range path.Flatten(c.cell / 2) {
		from := chain.Points[0]
		if chain.Closed {
			from = chain.Points[len(chain.Points)-1]
		}
		for _, to := range chain.Points {
			steps := math.Ceil(to.Sub(from).Len() / max(c.cell, reach))
			for i := 1.0; i <= steps; i++ {
				c.mark(shape.BoxOf(from.Lerp(to, i/steps)).Grow(reach))
			}
			from = to
		}
	}
}

func (c *clutter) mark(box shape.Box) {
	for place, part := range c.cover(box) {
		rows, bits := c.plotAt(place)[part.Min.Y:part.Max.Y], columnsOf(part)
		for y := range rows {
			rows[y] |= bits
		}
	}
}

// plotAt returns a plot, and makes it if it is new.
func (c *clutter) plotAt(place image.Point) *plot {
	if c.last == nil || place != c.lastPlace {
		if c.last, c.lastPlace = c.plots[place], place; c.last == nil {
			c.last = new(plot)
			c.plots[place] = c.last
		}
	}
	return c.last
}

// touches reports whether anything is drawn in a box.
func (c *clutter) touches(box shape.Box) bool {
	if len(c.plots) == 0 {
		return false
	}
	for place, part := range c.cover(box) {
		var marked uint64
		if rows := c.plots[place]; rows != nil {
			for _, bits := range rows[part.Min.Y:part.Max.Y] {
				marked |= bits
			}
		}
		if marked&columnsOf(part) != 0 {
			return true
		}
	}
	return false
}

// cover yields the place of each plot under a box, and the cells in it that are.
func (c *clutter) cover(box shape.Box) iter.Seq2[image.Point, image.Rectangle] {
	return func(yield func(image.Point, image.Rectangle) bool) {
		cellOf := func(p shape.Point) image.Point { return shape.Pt(p.X/c.cell, p.Y/c.cell).Floor() }
		first, last := cellOf(box.Min), cellOf(box.Max)
		for y := first.Y &^ (plotSide - 1); y <= last.Y; y += plotSide {
			for x := first.X &^ (plotSide - 1); x <= last.X; x += plotSide {
				from := image.Pt(max(first.X-x, 0), max(first.Y-y, 0))
				to := image.Pt(min(last.X-x+1, plotSide), min(last.Y-y+1, plotSide))
				if from.X < to.X && from.Y < to.Y && !yield(image.Pt(x, y), image.Rectangle{from, to}) {
					return
				}
			}
		}
	}
}

// columnsOf returns the bits of a plot's row that some cells have.
func columnsOf(part image.Rectangle) uint64 {
	return ^uint64(0) >> (plotSide - part.Dx()) << part.Min.X
}
