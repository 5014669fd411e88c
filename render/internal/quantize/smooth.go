package quantize

import (
	"image"
	"image/color"

	"hexfig/render/internal/raster"
	"hexfig/render/internal/tone"
)

// keepSmooth marks the colours of flat areas and gradients as exact. The first would be seen to change, and the
// second to fall into bands, with far less error than an edge may have. It looks for them in squares on a grid.
func keepSmooth(census *Census, c *raster.Canvas[raster.Pixel]) {
	const (
		side   = 8 // only a last band is shorter
		margin = 4 // a faint halo is smooth too, but has its letter this near
		widest = 2 * side * steepestGradient
	)
	for y := c.Rect.Min.Y; y+side <= c.Rect.Max.Y; y += side {
		top, bottom := c.Row(c.Rect, y), c.Row(c.Rect, y+side-1)
		for x := 0; x+side <= len(top); x += side {
			// Two corners settle most squares: those that are known to be flat, and those with an edge.
			first, last := top[x], bottom[x+side-1]
			if first == last && census.isExact(first) || first != last && widestGap(first, last) > widest {
				continue
			}
			square := image.Rect(x, y, x+side, y+side).Add(image.Pt(c.Rect.Min.X, 0))
			if first == last && isSmooth(c, square, 0) {
				census.Keep(first)
			} else if isSmooth(c, square.Inset(-margin).Intersect(c.Rect), steepestGradient) {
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
			if p != left && widestGap(p, left) > step || p != above[x] && widestGap(p, above[x]) > step {
				return false
			}
			left = p
		}
		above = row
	}
	return true
}

func widestGap(p, q raster.Pixel) uint8 {
	return tone.Gap(color.NRGBA(p.RGBA()), color.NRGBA(q.RGBA()))
}
