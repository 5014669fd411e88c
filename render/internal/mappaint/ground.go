package mappaint

import (
	"image/color"

	"hexfig/render/internal/scene"
)

// paintGround draws the hexes, with their grid unless that is a layer of its own.
func paintGround(c canvas) []scene.Node {
	ground := c.tiling()
	if ground.Fills = c.Fills; c.gridIsCovered() {
		ground.Grid.Color = color.NRGBA{}
	}
	return []scene.Node{ground}
}

// paintGrid draws a grid that the layers below would hide. Any other is part of the ground, which is quicker.
func paintGrid(c canvas) []scene.Node {
	if grid := c.tiling(); c.gridIsCovered() && grid.Grid.Stroke().Visible() {
		return []scene.Node{grid}
	}
	return nil
}

func (c canvas) tiling() *scene.Tiling {
	return &scene.Tiling{Lattice: c.Lattice, Area: c.Area, Grid: scene.Grid(c.Theme.Grid), Sheet: c.sheet}
}

// gridIsCovered reports whether tints, strong shallows or large symbols may lie on the edges of hexes.
func (c canvas) gridIsCovered() bool {
	const strong, large = 0xa0, 80 // the alphas of the shallows and the grid together; hundredths of a hex
	shallows := int(c.Theme.Coast.Shallows.A)
	covers := len(c.Zones) > 0 || shallows > 0 && shallows+int(c.Theme.Grid.Color.A) > strong
	for _, t := range c.Theme.Terrains {
		covers = covers || t.Size > large
	}
	return covers && (Tinted(c.Board) || c.Coast != nil || len(c.Symbols) > 0)
}

// paintCoast draws the shallows, the line between water and land, and the ripple.
func paintCoast(c canvas) []scene.Node {
	if c.Coast == nil {
		return nil
	}
	return scene.Shapes(c.Coast.Shallows, c.Coast.Line, c.Coast.Ripple)
}
