package mapkey

import (
	"maps"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tileart"
)

// withTile returns a terrain's swatch, which is a hex of some width and its symbols, with a tile that the map shows.
// One that rises is shrunk to fit its row.
func (f furnisher) withTile(t *theme.Terrain, width float64, hex scene.Shape, symbols scene.Uses) []scene.Node {
	tile := f.Tiles.Samples[t]
	if tile == nil {
		return []scene.Node{hex, symbols}
	}
	swatch := &scene.Group{Children: []scene.Node{hex, scene.Uses{tile.At(shape.Point{}, width)}, symbols}}
	if tile.Rim != nil {
		swatch.Children = swatch.Children[1:]
	}
	box := tile.Painted.Transform(shape.Scaling(width/tileart.Width, shape.Point{})).Union(hex.Path.Bounds())
	if side := max(box.Size().X, box.Size().Y); tile.Spills {
		swatch.Scale = min(1, 0.96*rowHeight*f.Em/side)
		swatch.At = box.Center().Mul(-swatch.Scale)
	}
	return []scene.Node{swatch}
}

// samplesOf returns, for each terrain, the tile of the first step that shows one. A later one would come too early.
func samplesOf(steps []Step) map[*theme.Terrain]*tileart.Tile {
	samples := map[*theme.Terrain]*tileart.Tile{}
	for _, step := range slices.Backward(steps) {
		maps.Copy(samples, step.Tiles.Samples)
	}
	return samples
}
