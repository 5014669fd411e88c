package mappaint

import "hexfig/render/internal/scene"

func paintTiles(c canvas) []scene.Node { return []scene.Node{c.Tiles.Patches, c.Tiles.Uses} }

// veilPercent returns the opacity of the plate under the number of hex i. Art needs more paling than a line does.
func (c canvas) veilPercent(i int) int {
	if c.Tiles.Textured(i) {
		return 80
	}
	return 58
}
