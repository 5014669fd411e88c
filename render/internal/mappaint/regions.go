package mappaint

import (
	"image/color"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// The opacities of a region's wash, and of the band inside its border, in percent.
const washPercent, BandPercent = 13, 24

// Tinted reports whether a board has regions that colour its hexes. The colours of a shaded map are its data.
func Tinted(b *board.Board) bool { return len(b.Zones) > 0 && b.ColorBar == nil }

func paintTints(c canvas) (tints []scene.Node) {
	for i := 0; Tinted(c.Board) && i < len(c.Zones); i++ {
		tint, outline := c.Zones[i].Color, c.Outlines[i]
		tints = append(tints,
			scene.Shape(shape.Filled(outline.Inside, tone.Fade(tint, washPercent))),
			scene.Shape(shape.Filled(outline.Band, tone.Fade(tint, BandPercent))))
	}
	return tints
}

func paintBorders(c canvas) (borders []scene.Node) {
	for i, outline := range c.Outlines {
		borders = append(borders, scene.Shape(shape.Filled(outline.Border, c.Zones[i].Color)))
	}
	return borders
}

// tintedFills returns the colours of the hexes as they look under the washes of regions.
func (c canvas) tintedFills() []color.NRGBA {
	if !Tinted(c.Board) {
		return c.Fills
	}
	ground := slices.Clone(c.Fills)
	for _, zone := range c.Zones {
		wash, percent := zone.Color, washPercent*int(zone.Color.A)/0xff
		for _, h := range zone.Area.All() {
			i, _ := c.Area.Index(h)
			wash.A = ground[i].A
			ground[i] = tone.Mix(ground[i], wash, percent)
		}
	}
	return ground
}
