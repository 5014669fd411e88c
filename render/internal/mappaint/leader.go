package mappaint

import (
	"image/color"

	"hexfig/internal/shape"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// paintLeaders draws each leader as a thin line from a dot, over a halo so that it shows on any ground.
func paintLeaders(c canvas) []scene.Node {
	var halos, lines []shape.Shape
	ink, halo := c.labelColors(c.Theme.Lettering.Color, backdrop{})
	for _, label := range c.Labels {
		if len(label.Leader) == 0 {
			continue
		}
		width, reach := max(0.8, label.Size/14), float64(maplayout.LeaderReach*label.Size)
		var line shape.Path
		line.Polyline(label.Leader...)
		stroked := func(c color.NRGBA, width float64) shape.Shape {
			return shape.Shape{Path: line, Stroke: shape.Stroke{Paint: shape.Solid(c), Width: width}}
		}
		halos = append(halos, stroked(halo, 1.7*reach))
		lines = append(lines, stroked(ink, width), shape.Filled(shape.Disc(label.Leader[0], reach), ink))
	}
	return scene.Shapes(append(halos, lines...)...)
}

// paintKeys prints the key numbers light on dark, so that none is taken for a hex's number.
func paintKeys(c canvas) (nodes []scene.Node) {
	ink, halo := c.labelColors(c.Theme.Lettering.Color, backdrop{})
	for _, key := range c.Keys {
		center, radius := key.Box.Center(), float64(key.Box.Size().X/2)
		size := radius * min(1.25, 1.42/key.Line.Width)
		at := center.Add(shape.Pt(-key.Line.Width, text.CapHeight).Mul(size / 2))
		nodes = append(nodes,
			scene.Shape(shape.Filled(shape.Disc(center, radius), halo)),
			scene.Shape(shape.Filled(shape.Disc(center, 0.9*radius), ink)),
			&scene.Text{Runs: []scene.Run{key.Line.Run(at)}, Size: size, Color: tone.Legible(tone.Opaque(halo), ink)})
	}
	return nodes
}
