package mappaint

import (
	"hexfig/internal/shape"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// paintMarks draws each mark whole, over those before it.
func paintMarks(c canvas) (nodes []scene.Node) {
	for _, mark := range c.Marks {
		nodes = append(append(nodes, scene.Shapes(mark.Shapes...)...), mark.Uses)
		if mark.Label != nil {
			nodes = append(nodes, c.lettered(*mark.Label)...)
		}
	}
	return nodes
}

// paintAmounts prints values as labels are printed, and costs on pills in the colours of their paths.
func paintAmounts(c canvas) []scene.Node {
	var pills []shape.Shape
	labels := make([]maplayout.Label, len(c.Amounts))
	for i, amount := range c.Amounts {
		if labels[i] = amount.Label; amount.Plate.A > 0 {
			box, fill := amount.Boxes[0].Grow(float64(0.08*amount.Size)), tone.Opaque(amount.Plate)
			side := max(box.Size().X+float64(0.2*amount.Size), box.Size().Y)
			box.Min.X, box.Max.X = box.Center().X-float64(side/2), box.Center().X+float64(side/2)
			rim := shape.Stroke{Paint: shape.Solid(c.Theme.Lettering.Halo), Width: amount.Size / 10}
			pills = append(pills, shape.Shape{Path: shape.Rounded(box, box.Size().Y/2), Fill: shape.Solid(fill),
				Stroke: rim})
			labels[i].Ink, labels[i].Bare = tone.Legible(tone.White, fill), true
		}
	}
	return append(scene.Shapes(pills...), c.lettered(labels...)...)
}
