package maplayout

import (
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
)

// gatherPaths adds the labels that run along paths.
func (l *labeller) gatherPaths(paths []track.Path) {
	for _, path := range paths {
		if path.Label != "" {
			l.requestFor(subject{path: path}, func() *request { return l.pathRequest(path) })
		}
	}
}

func (l *labeller) pathRequest(path track.Path) *request {
	style, ink := l.Family().Regular, l.Theme.Lettering.Color
	if path.Line.Style == theme.Flowing {
		style, ink = l.Family().Italic, l.Theme.Lettering.Water
	}
	r := l.newRequest(path.Label, path.Place, style, pathRank)
	if r.ink = ink; len(path.Points) > 0 {
		r.home, r.extent = path.Points[len(path.Points)/2], shape.BoxOf(path.Points...)
	}
	r.offer = func(l *labeller) func(*lettering.Search) {
		return func(s *lettering.Search) {
			l.proposeAlong(s, r.text, lettering.NewCurve(path.Points, path.Width, l.em/3))
		}
	}
	return r
}

func (l *labeller) proposeAlong(s *lettering.Search, p text.Paragraph, curve lettering.Curve) {
	const (
		spacing = 0.06 // ems; bends close up the letters on their inner side
		upright = 6    // the cost of not following the path at all
	)
	if len(curve.Points) == 0 {
		return
	}
	line := p.Line().Spaced(spacing)
	for size, shrinking := range l.sizes(0) {
		curve.Propose(s, line, size, float64(1.3*shrinking))
	}
	// A path too short or too twisted for its name has it alongside, as a place would.
	for _, eighth := range [...]int{4, 3, 5, 2, 6, 1, 7} {
		at := curve.Points[len(curve.Points)*eighth/8]
		mark := shape.BoxOf(at).Grow(float64(curve.Width/2) + float64(l.em/8))
		beside := site{labeller: l, center: at, mark: mark, spots: spotsByIcon(), straying: 1}
		beside.propose(s, p, upright+float64(float64(max(eighth-4, 4-eighth))/8))
	}
}
