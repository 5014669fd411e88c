package mapdraw

import (
	"cmp"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/track"
)

// drawPaths draws every track, and returns where each one runs.
func (d *drawing) drawPaths() []track.Path {
	paths, inks := track.Lay(d.Board, d.lattice)
	d.scene.Add(stack(inks)...)
	return paths
}

// stack puts water lowest, then what is built on land, then journeys. Within each
// of those, all casings lie under all cores, which is what makes forks clean.
func stack(inkings []*track.Ink) (items []scene.Item) {
	storey := func(k *track.Ink) int {
		switch k.Style {
		case theme.Flowing:
			return 0
		case theme.Arrow:
			return 2
		}
		return 1
	}
	slices.SortStableFunc(inkings, func(p, q *track.Ink) int {
		return cmp.Or(storey(p)-storey(q), cmp.Compare(p.Width, q.Width))
	})
	var shapes, cores []shape.Shape
	for i, k := range inkings {
		if i > 0 && storey(k) != storey(inkings[i-1]) {
			shapes, cores = append(shapes, cores...), nil
		}
		shapes, cores = append(shapes, k.Casings()...), append(cores, k.Cores()...)
	}
	for _, s := range append(shapes, cores...) {
		items = append(items, scene.Shape(s))
	}
	return items
}
