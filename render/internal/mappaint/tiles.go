package mappaint

import (
	"image/color"

	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

func paintTiles(c canvas) []scene.Node { return []scene.Node{c.Tiles.Patches, c.Tiles.Uses} }

// veilOf returns the colour of the plate under the number of hex i, whose own colour is ground. Art needs more
// paling than a line does, and its mean is often a middle tone, on which no ink reads well.
func (c canvas) veilOf(i int, ground color.NRGBA) color.NRGBA {
	const overLines, overArt, toHalo = 72, 84, 60 // percent
	if !c.Tiles.Textured(i) {
		return tone.Fade(ground, overLines)
	}
	if c.Tiles.Tiled(i) {
		ink := tone.Opaque(c.Theme.Lettering.Color)
		if chosen := c.NumberStyle.Color; chosen != nil {
			ink = tone.Opaque(*chosen)
		}
		ground = tone.Mix(ground, tone.Legible(ink, ink), toHalo)
	}
	return tone.Fade(ground, overArt)
}
