package raster

import (
	"image"
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// inlayMatrix takes the art of an inlay to pixels. An image that lies square to them is put on whole ones,
// so that its edges are sharp and, at its own size or a multiple, all of it is.
func inlayMatrix(use scene.Use) shape.Matrix {
	inlay := use.Symbol.Inlay
	m := inlay.Matrix.Then(use.Matrix())
	upright, sideways := m.X.Y == 0 && m.Y.X == 0, m.X.X == 0 && m.Y.Y == 0
	if inlay.Art.Image == nil || !upright && !sideways {
		return m
	}
	own := shape.FromPixel(inlay.Art.Image.Rect.Size()).SwapIf(sideways)
	exact := inlay.Art.ImageBox.Transform(m)
	var snapped shape.Box
	snapped.Min.X, snapped.Max.X = snapSpan(exact.Min.X, exact.Max.X, own.X, inlay.Crisp)
	snapped.Min.Y, snapped.Max.Y = snapSpan(exact.Min.Y, exact.Max.Y, own.Y, inlay.Crisp)
	return m.Then(shape.Stretching(exact, snapped))
}

// snapSpan returns whole pixels for an image with some pixels of its own: a multiple of those if one is near,
// and otherwise enough to meet the next tile.
func snapSpan(from, to, own float64, crisp bool) (float64, float64) {
	const negligible = 0.1
	exact, leeway := to-from, 1.0
	if crisp {
		leeway = max(leeway, 0.03*exact) // pixel art seldom has the proportions of a regular hex
	}
	size := max(1, math.Ceil(exact-negligible))
	if multiple := float64(math.Round(exact/own) * own); multiple > 0 && math.Abs(multiple-exact) <= leeway {
		size = multiple
	}
	from = math.Floor(from + float64((exact-size)/2) + 0.5 - 1e-6)
	return from, from + size
}

// inlayRect returns the pixels that a use of an inlay may touch.
func inlayRect(use scene.Use) image.Rectangle {
	inlay := use.Symbol.Inlay
	if inlay.Clip != nil {
		return use.Symbol.Bounds().Transform(use.Matrix()).Pixels()
	}
	return inlay.Art.Bounds().Transform(inlayMatrix(use)).Pixels()
}

func paintInlay(c *Canvas[Pixel], use scene.Use) {
	inlay, rect := use.Symbol.Inlay, inlayRect(use).Intersect(c.Rect)
	if rect.Empty() {
		return
	}
	art := newCanvas(rect)
	paintSymbol(art, inlay.Art, inlayMatrix(use), use.Color, inlay.Crisp)
	if inlay.Clip != nil {
		var outline shape.Path
		outline.Polygon(inlay.Clip...)
		mask := newCanvas(rect)
		fillsOf(shape.Filled(outline, color.NRGBA{A: 0xff}), use.Matrix(), use.Color)[0].paint(mask)
		for i, p := range mask.Pix {
			coverage := p.Alpha()
			if inlay.Crisp {
				coverage = coverage / 0x80 * 0xff // a soft edge would bring in colours that the art lacks
			}
			art.Pix[i] = art.Pix[i].fade(coverage)
		}
	}
	for i := 0; inlay.Fade > 0 && i < len(art.Pix); i++ {
		art.Pix[i] = art.Pix[i].fade(0xff - inlay.Fade)
	}
	Overlay(c, art)
}

func paintSymbol(c *Canvas[Pixel], symbol *shape.Symbol, m shape.Matrix, inherited color.NRGBA, crisp bool) {
	if symbol.Image != nil {
		paintImage(c, symbol, m, crisp)
	}
	for _, s := range symbol.Shapes {
		for _, f := range fillsOf(s, m, inherited) {
			f.paint(c)
		}
	}
}

// span is pixels in a row, of which none is clear and all or none are opaque.
type span struct {
	from, to int32 // in the row
	opaque   bool
}

// spansOf returns the spans of each row of a canvas. Most of a tile is then a few long copies.
func spansOf(c *Canvas[Pixel]) [][]span {
	rows := make([][]span, c.Rect.Dy())
	for y := range rows {
		for x, p := range c.Row(c.Rect, c.Rect.Min.Y+y) {
			opaque, last := p.Alpha() == 0xff, len(rows[y])-1
			switch {
			case p == 0:
			case last >= 0 && rows[y][last].to == int32(x) && rows[y][last].opaque == opaque:
				rows[y][last].to++
			default:
				rows[y] = append(rows[y], span{int32(x), int32(x + 1), opaque})
			}
		}
	}
	return rows
}

// overlaySpans is [overlay] for a canvas whose spans are known.
func overlaySpans(c, top *Canvas[Pixel], rows [][]span, offset image.Point) {
	placed := top.Rect.Add(offset)
	rect := c.Rect.Intersect(placed)
	left, source := rect.Min.X-placed.Min.X, rect.Sub(offset)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		from, to := top.Row(source, y-offset.Y), c.Row(rect, y)
		for _, s := range rows[y-placed.Min.Y] {
			first, end := max(int(s.from)-left, 0), min(int(s.to)-left, len(to))
			if s.opaque && first < end {
				copy(to[first:end], from[first:end])
				continue
			}
			for x := first; x < end; x++ {
				to[x] = from[x].over(to[x])
			}
		}
	}
}
