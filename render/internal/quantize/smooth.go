package quantize

import (
	"image"

	"hexfig/render/internal/raster"
)

// keepSmooth marks the colours of flat areas and gradients as exact. The first would be seen to change, and the
// second to fall into bands, with far less error than an edge may have. It looks for them in squares on a grid.
// Only an image can have a gradient.
func keepSmooth(census *Census, c *raster.Canvas[raster.Pixel], hasImages bool) {
	const (
		side   = 8 // only a last band is shorter
		margin = 4 // a faint halo is smooth too, but has its letter this near
		widest = 2 * side * steepestGradient
	)
	for y := c.Rect.Min.Y; y+side <= c.Rect.Max.Y; y += side {
		top, bottom := c.Row(c.Rect, y), c.Row(c.Rect, y+side-1)
		for x := 0; x+side <= len(top); x += side {
			// The corners settle most squares: those whose one colour is exact already, and those with an edge.
			first, second, third, last := top[x], top[x+side-1], bottom[x], bottom[x+side-1]
			square := image.Rect(x, y, x+side, y+side).Add(image.Pt(c.Rect.Min.X, 0))
			if (first^second)|(first^third)|(first^last) == 0 {
				if !census.isExact(first) && isSmooth(c, square, 0) {
					census.Keep(first)
				}
			} else if hasImages && first.IsNear(last, widest) && second.IsNear(third, widest) &&
				isSmooth(c, square, steepestGradient) && // which is the quicker to fail
				isSmooth(c, square.Inset(-margin).Intersect(c.Rect), steepestGradient) {
				for y := square.Min.Y; y < square.Max.Y; y++ {
					for _, p := range c.Row(square, y) {
						census.Keep(p)
					}
				}
			}
		}
	}
}

// steepestGradient is in levels a pixel. A steeper one hides its bands.
const steepestGradient = 3

// isSmooth reports whether no channel changes by over some levels from one pixel of a rectangle to the next.
func isSmooth(c *raster.Canvas[raster.Pixel], rect image.Rectangle, step uint8) bool {
	above := c.Row(rect, rect.Min.Y)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		row := c.Row(rect, y)
		left := row[0]
		for x, p := range row {
			if (p^left)|(p^above[x]) != 0 && !(p.IsNear(left, step) && p.IsNear(above[x], step)) {
				return false
			}
			left = p
		}
		above = row
	}
	return true
}
