package landform

import (
	"math"

	"hexfig/internal/shape"
)

// Site is what the land is like at one point. Its distances are in hexes, and stop at [Far].
type Site struct {
	Kind
	ToLimit, ToCoast float64
}

// Far is the distance beyond which limits go unnoticed.
const Far = 0.4

// SiteAt looks at a point, and reports whether the land covers it.
func (l *Land) SiteAt(p shape.Point) (Site, bool) {
	h := l.lattice.HexAt(p)
	i, ok := l.Area.Index(h)
	if !ok || l.kindOf[i] == unknown {
		return Site{}, false
	}
	far, center := float64(Far*l.unit), l.lattice.Center(h)
	around, ray := shape.BoxOf(p).Grow(far).Union(shape.BoxOf(p, center)), p.Sub(center)
	// The centre of a hex has its own kind. The last limit on the way from there tells the point's.
	kind, last, toLimit, toCoast := l.kindOf[i], 0.0, float64(far*far), float64(far*far)
	for _, m := range l.near[i] {
		if !m.box.Overlaps(around) {
			continue
		}
		nearest, from := math.Inf(1), m.points[0].Sub(p)
		for _, to := range m.points[1:] {
			to = to.Sub(p)
			if middle := from.Lerp(to, 0.5); middle.Dot(middle) < nearest {
				nearest = middle.Dot(middle)
			}
			if rightward := ray.Cross(to) > 0; rightward != (ray.Cross(from) > 0) {
				if t := 1 + from.Cross(to)/ray.Cross(to.Sub(from)); last < t && t <= 1 {
					if last, kind = t, m.right; rightward {
						kind = m.left
					}
				}
			}
			from = to
		}
		if toLimit = min(toLimit, nearest); m.coast {
			toCoast = min(toCoast, nearest)
		}
	}
	inHexes := func(squared float64) float64 {
		if squared >= far*far {
			return Far
		}
		return math.Sqrt(squared) / l.unit
	}
	return Site{l.kinds[kind], inHexes(toLimit), inHexes(toCoast)}, true
}
