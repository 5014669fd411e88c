package raster

import (
	"image"
	"image/color"

	"hexfig/render/internal/cache"
	"hexfig/render/internal/scene"
)

var silhouettes = cache.Cache[scene.Use, *Canvas[Pixel]]{Budget: 8 << 20}

// silhouette returns the pixels of a use in black, which serve it in every colour. They lie in rect.
// A label's halo takes the colour of its ground, so each of its glyphs is wanted in several.
func silhouette(use scene.Use, rect image.Rectangle) *Canvas[Pixel] {
	use.Color = color.NRGBA{A: 0xff}
	return silhouettes.Get(use, func() (*Canvas[Pixel], int) {
		c := newCanvas(rect)
		paintUse(c, use)
		return c, 4 * len(c.Pix)
	})
}
