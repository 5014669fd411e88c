// Package tileart fits tiles to hexes, and finds out what the rest of a map must know of them.
//
// Its lengths are hundredths of a hex's width, about the hex's centre.
package tileart

import (
	"image"
	"image/color"
	"math"
	"slices"

	"hexfig/internal/iconfile"
	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// picture is a tile's art, and the pixels that it is judged by.
type picture struct {
	symbol *shape.Symbol
	// box is the whole canvas, and painted the part that is not clear. Both are in the symbol's coordinates.
	box, painted shape.Box
	pixels       *image.NRGBA
	toPixels     shape.Matrix
	isPixelArt   bool
}

// The alphas below which a pixel counts as clear, and from which as solid.
const faint, solid = 0x20, 0xf8

func pictureOf(tile theme.Tile, palette theme.Palette) *picture {
	type studied struct{ theme.Palette }
	art := (*iconfile.Art)(tile.Art).Part(tile.Rect, tile.Transparent)
	if art.Image() != nil {
		palette = theme.Palette{} // so that all uses share one symbol
	}
	return memo.Get(&art.Derived, studied{palette}, func() *picture {
		colors := iconfile.Colors{Fill: palette.Fill, Shade: palette.Shade, Accent: palette.Accent}
		p := &picture{symbol: art.Symbol(colors), box: art.Box(), pixels: art.Image()}
		if p.pixels == nil {
			p.pixels = pixelsOf(p.symbol, p.box, palette.Ink)
		} else {
			p.isPixelArt = !p.symbol.Lossy && isPixelArt(p.pixels)
		}
		p.toPixels = shape.Stretching(p.box, shape.FromPixels(p.pixels.Rect))
		p.painted = shape.FromPixels(paintedPart(p.pixels)).Transform(p.toPixels.Inverse())
		return p
	})
}

// pixelsOf draws a box of a symbol that is made of shapes.
func pixelsOf(symbol *shape.Symbol, box shape.Box, ink color.NRGBA) *image.NRGBA {
	const scale = 2
	size := box.Size().Mul(scale).Floor()
	use := scene.Use{Symbol: symbol, At: box.Min.Mul(-scale), Scale: scale, Color: ink}
	return raster.Sample(use, image.Rect(0, 0, max(1, size.X), max(1, size.Y)))
}

// at returns the colour at a point of the symbol.
func (p *picture) at(point shape.Point) color.NRGBA {
	pixel := p.toPixels.Apply(point).Floor()
	return p.pixels.NRGBAAt(pixel.X, pixel.Y)
}

// hasClearCorner tells a picture that has a shape of its own from one that is to be cut.
func (p *picture) hasClearCorner() bool {
	r := p.pixels.Rect
	isClear := func(x, y int) bool { return p.pixels.NRGBAAt(x, y).A < faint }
	return isClear(r.Min.X, r.Min.Y) || isClear(r.Max.X-1, r.Min.Y) ||
		isClear(r.Min.X, r.Max.Y-1) || isClear(r.Max.X-1, r.Max.Y-1)
}

// paintedPart returns the box of what is not clear. It leaves a margin of one pixel in, as the tip of a hex is faint.
func paintedPart(m *image.NRGBA) (part image.Rectangle) {
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		left, right := m.Rect.Min.X, m.Rect.Max.X
		for left < right && m.NRGBAAt(left, y).A < faint {
			left++
		}
		for left < right && m.NRGBAAt(right-1, y).A < faint {
			right--
		}
		part = part.Union(image.Rect(left, y, right, y+1))
	}
	reach := func(edge, limit int) int {
		if !part.Empty() && math.Abs(float64(edge-limit)) <= 1 {
			return limit
		}
		return edge
	}
	return image.Rect(reach(part.Min.X, m.Rect.Min.X), reach(part.Min.Y, m.Rect.Min.Y),
		reach(part.Max.X, m.Rect.Max.X), reach(part.Max.Y, m.Rect.Max.Y))
}

// isPixelArt reports whether an image was drawn pixel by pixel: it is tiny or has few colours, and those
// change in clear steps, where a painting's blend.
func isPixelArt(m *image.NRGBA) bool {
	const tiny, handful, few, gentle = 64, 16, 256, 8
	colors, steps, blends := map[[4]byte]bool{}, 0, 0
	for y := range m.Rect.Dy() {
		var last [4]byte
		for bytes := range slices.Chunk(m.Pix[y*m.Stride:][:4*m.Rect.Dx()], 4) {
			pixel := [4]byte(bytes)
			if pixel == last || pixel[3] == 0 {
				continue
			}
			if colors[pixel] = true; len(colors) > few && m.Rect.Dx() > tiny {
				return false
			}
			if difference(pixel, last) <= gentle {
				blends++
			} else {
				steps++
			}
			last = pixel
		}
	}
	return len(colors) <= handful || steps > blends
}

// difference returns the most that two pixels differ by in one channel.
func difference(p, q [4]byte) (most byte) {
	for i := range p {
		most = max(most, max(p[i], q[i])-min(p[i], q[i]))
	}
	return most
}
