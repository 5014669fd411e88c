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

// clutter is the parts of the map that are drawn on, to the nearest cell. It
// keeps cells in blocks of 8 by 8, a bit each, and only the blocks that have any.
type clutter struct {
	cell   float64 // in pixels
	blocks map[uint64]uint64
	bounds map[*shape.Symbol]shape.Box
	glyphs scene.Uses // reused
}

func newClutter(cell float64) *clutter {
	return &clutter{cell: cell, blocks: map[uint64]uint64{}, bounds: map[*shape.Symbol]shape.Box{}}
}

func (c *clutter) markUses(uses scene.Uses) {
	for _, use := range uses {
		box, ok := c.bounds[use.Symbol]
		if !ok {
			box = use.Symbol.TightBounds()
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

// markInk marks some paths. Most are the same from step to step, so their blocks are kept with them.
func (c *clutter) markInk(ink *track.Ink) {
	type blocksKey struct{}
	type block struct{ place, bits uint64 }
	for _, b := range memo.Get(&ink.Derived, blocksKey{}, func() (blocks []block) {
		own := newClutter(c.cell)
		own.markShapes(append(ink.Casings(), ink.Cores()...)...)
		for place, bits := range own.blocks {
			blocks = append(blocks, block{place, bits})
		}
		return blocks
	}) {
		c.blocks[b.place] |= b.bits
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
	for block, bits := range c.cover(box) {
		c.blocks[block] |= bits
	}
}

// touches reports whether anything is drawn in a box.
func (c *clutter) touches(box shape.Box) bool {
	if len(c.blocks) == 0 {
		return false
	}
	for block, bits := range c.cover(box) {
		if c.blocks[block]&bits != 0 {
			return true
		}
	}
	return false
}

// cover yields the blocks under a box, each with the bits of the cells under it.
func (c *clutter) cover(box shape.Box) iter.Seq2[uint64, uint64] {
	return func(yield func(uint64, uint64) bool) {
		cellOf := func(p shape.Point) image.Point { return shape.Pt(p.X/c.cell, p.Y/c.cell).Floor() }
		first, last := cellOf(box.Min), cellOf(box.Max)
		for y := first.Y &^ 7; y <= last.Y; y += 8 {
			rows := ^uint64(0) << (8 * max(first.Y-y, 0)) & (^uint64(0) >> (8 * max(y+7-last.Y, 0)))
			for x := first.X &^ 7; x <= last.X; x += 8 {
				columns := uint8(0xff) << max(first.X-x, 0) & (uint8(0xff) >> max(x+7-last.X, 0))
				if !yield(uint64(uint32(y>>3))<<32|uint64(uint32(x>>3)), rows&(uint64(columns)*0x0101010101010101)) {
					return
				}
			}
		}
	}
}
