package mappaint

import (
	"cmp"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
	"hexfig/render/internal/track"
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

// paintPaths puts water lowest, then what is built on land, then journeys. Within each
// of those, all casings lie under all cores, which is what makes forks clean.
func paintPaths(c canvas) []scene.Node {
	var storeys [3]struct{ casings, cores []shape.Shape }
	thinnestFirst := func(p, q *track.Ink) int { return cmp.Compare(p.Width, q.Width) }
	for _, ink := range slices.SortedStableFunc(slices.Values(c.Inks), thinnestFirst) {
		storey := &storeys[1]
		switch ink.Style {
		case theme.Flowing:
			storey = &storeys[0]
		case theme.Arrow:
			storey = &storeys[2]
		}
		storey.casings, storey.cores = append(storey.casings, ink.Casings()...), append(storey.cores, ink.Cores()...)
	}
	var shapes []shape.Shape
	for _, storey := range storeys {
		shapes = slices.Concat(shapes, storey.casings, storey.cores)
	}
	return scene.Shapes(shapes...)
}
