package mappaint

import "hexfig/render/internal/scene"

// paintLandscape draws the ground of a natural map over its hexes, with its coast.
func paintLandscape(c canvas) []scene.Node {
	if c.Landscape == nil {
		return nil
	}
	return []scene.Node{&scene.Group{Stencil: c.Landscape.Stencil, Children: withoutEmpty(c.Landscape.Shapes)}}
}
