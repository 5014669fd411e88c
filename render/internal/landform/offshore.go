package landform

import (
	"hexfig/internal/shape"
	"hexfig/render/internal/noise"
)

// point returns one of a shore's points, counting on round it, or stopping at its ends.
func (s Shore) point(i int) shape.Point {
	n := len(s.points)
	if s.closed {
		return s.points[(i%n+n)%n]
	}
	return s.points[max(0, min(i, n-1))]
}

// calmed returns a shore without the details that are smaller than some distance in hexes, and with fewer points.
func (l *Land) calmed(s Shore, distance float64) Shore {
	steps := l.steps(true)
	reach, stride := int(distance*float64(steps)*1.2), 1
	if steps > 8 { // a whole number of strides to a side, so that they don't depend on where the shore begins
		stride = 2
	}
	calm := Shore{closed: s.closed, points: make([]shape.Point, 0, len(s.points)/stride+1)}
	for i := 0; i < len(s.points); i += stride {
		var sum shape.Point
		for j := -reach; j <= reach; j++ {
			sum = sum.Add(s.point(i + j))
		}
		calm.points = append(calm.points, sum.Mul(1/float64(2*reach+1)))
	}
	return calm
}

// Shallows returns a line whose stroke, twice as wide as some distance in hexes, covers the water that near to land.
func (l *Land) Shallows(shores []Shore, distance float64) (path shape.Path) {
	for _, s := range shores {
		if calm := l.calmed(s, distance); s.closed {
			path.Polygon(calm.points...)
		} else {
			path.Polyline(calm.points...)
		}
	}
	return path
}

// Ripple returns a line that follows the coast at some distance in hexes. It breaks off where other land is nearer,
// and by chance for a share of its length, from 0 to 1.
func (l *Land) Ripple(shores []Shore, distance, broken float64) (path shape.Path) {
	breaks := noise.Field{Cell: 0.42, Salt: uint64(1000 * distance)}
	isGap := func(p shape.Point) bool {
		if breaks.At(l.InHexes(p)).X+1 < 2*broken {
			return true
		}
		site, ok := l.SiteAt(p)
		return ok && (site.ToCoast < distance-0.035 || !site.IsWater())
	}
	for _, s := range shores {
		calm := l.calmed(s, distance+0.06)
		line := make([]shape.Point, len(calm.points), len(calm.points)+1)
		for i, p := range calm.points {
			line[i] = p.Add(calm.point(i + 1).Sub(calm.point(i - 1)).Unit().Right().Mul(distance * l.unit))
		}
		// Where the coast bends more tightly than the distance, the line would run backward in a loop.
		gap := shape.Point{}
		kept := make([]shape.Point, len(line), len(line)+1)
		for i, p := range line {
			ahead := Shore{points: line, closed: s.closed}.point(i + 1).Sub(p)
			if ahead.Dot(calm.point(i+1).Sub(calm.point(i))) >= 0 && !isGap(p) {
				kept[i] = p
			}
		}
		if !s.closed {
			kept = append(kept, gap)
		}
		for _, run := range Runs(kept, func(p shape.Point) bool { return p == gap }) {
			addRipple(&path, run, len(run) == len(kept))
		}
	}
	return path
}

func addRipple(path *shape.Path, points []shape.Point, closed bool) {
	const fewest = 3
	switch n := len(points); {
	case closed:
		path.MoveTo(points[n-1].Lerp(points[0], 0.5))
		for i, p := range points {
			path.QuadTo(p, p.Lerp(points[(i+1)%n], 0.5))
		}
		path.Close()
	case n >= fewest:
		path.MoveTo(points[0])
		addCurve(path, points)
	}
}
