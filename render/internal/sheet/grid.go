package sheet

import (
	"image"
	"math"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Grid sets drawings in rows, as a storyboard. Each shows the same rectangle of its own coordinates.
func Grid(drawings [][]scene.Node, cell image.Rectangle, gap int) (grid Block) {
	across, pitch := columns(len(drawings)), cell.Size().Add(image.Pt(gap, gap))
	for i, nodes := range drawings {
		grid.Put(Block{nodes, shape.FromPixels(cell)}, shape.FromPixel(image.Pt(i%across*pitch.X, i/across*pitch.Y)))
	}
	return grid
}

// columns makes a grid nearly square, and full if it can be.
func columns(count int) int {
	if count <= 3 {
		return count
	}
	root := math.Sqrt(float64(count))
	for n := int(root); 1.5*float64(n) >= root; n-- {
		if count%n == 0 {
			return n
		}
	}
	return int(math.Ceil(root))
}
