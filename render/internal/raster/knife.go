package raster

import (
	"iter"
	"math"
	"slices"

	"hexfig/internal/shape"
)

// The axes that polygons can be cut along.
const alongX, alongY = false, true

// knife cuts polygons into strips. What it yields lasts until it is used again.
type knife struct {
	along          bool // if it is alongY, points are swapped while they are cut
	from, to, size int
	strips         []strip
}

type strip struct {
	polygons [][]shape.Point
	points   []shape.Point // of the polygons that were cut
	open     int           // where the part of the one that is being cut begins
}

// slice cuts polygons into strips of the given size between from and to, and
// yields the start and the polygons of each strip that is not empty. Winding
// numbers are kept. It takes one pass, however many strips there are.
func (k *knife) slice(polygons [][]shape.Point, along bool, from, to, size int) iter.Seq2[int, [][]shape.Point] {
	count := (to - from + size - 1) / size
	*k = knife{along, from, to, size, slices.Grow(k.strips[:0], count)[:count]}
	for i := range k.strips {
		s := &k.strips[i]
		s.polygons, s.points, s.open = s.polygons[:0], s.points[:0], 0
	}
	for _, polygon := range polygons {
		if len(polygon) < 3 {
			continue
		}
		if i := k.home(polygon); i >= 0 {
			k.strips[i].polygons = append(k.strips[i].polygons, polygon)
		} else {
			k.cut(polygon)
		}
	}
	return func(yield func(int, [][]shape.Point) bool) {
		for i := range k.strips {
			if polygons := k.strips[i].polygons; len(polygons) > 0 && !yield(from+i*size, polygons) {
				return
			}
		}
	}
}

// border returns where strip i begins.
func (k *knife) border(i int) float64 { return float64(min(k.from+i*k.size, k.to)) }

// strip returns the strip of a coordinate: -1 before the first, len(k.strips) after the last.
func (k *knife) strip(x float64) int {
	if x >= float64(k.to) {
		return len(k.strips)
	}
	return int(max(-1, math.Floor((x-float64(k.from))/float64(k.size))))
}

// home returns the strip that holds all of a polygon, or -1.
func (k *knife) home(polygon []shape.Point) int {
	i := min(k.strip(polygon[0].SwapIf(k.along).X), len(k.strips)-1)
	low, high := k.border(i), k.border(i+1)
	for _, p := range polygon {
		if x := p.SwapIf(k.along).X; !(low <= x && x <= high) {
			return -1
		}
	}
	return i
}

func (k *knife) put(strip int, p shape.Point) {
	if 0 <= strip && strip < len(k.strips) {
		s := &k.strips[strip]
		if room := cap(s.points); len(s.points) == room { // finished polygons keep the old array, so need no copy
			s.points, s.open = append(make([]shape.Point, 0, room+room/2+8), s.points[s.open:]...), 0
		}
		s.points = append(s.points, p.SwapIf(k.along))
	}
}

// cut walks round a polygon. It comes back into a strip by the border it left
// by, so joining the two crossings closes that strip's part.
func (k *knife) cut(polygon []shape.Point) {
	p := polygon[len(polygon)-1].SwapIf(k.along)
	at := k.strip(p.X)
	first, last := at, at
	low, high := k.border(at), k.border(at+1)
	for _, q := range polygon {
		if q = q.SwapIf(k.along); !(low <= q.X && q.X < high) {
			at = k.cross(p, q, at)
			first, last, low, high = min(first, at), max(last, at), k.border(at), k.border(at+1)
		}
		k.put(at, q)
		p = q
	}
	for i := max(first, 0); i <= min(last, len(k.strips)-1); i++ {
		if s := &k.strips[i]; s.open < len(s.points) {
			s.polygons, s.open = append(s.polygons, s.points[s.open:]), len(s.points)
		}
	}
}

// cross notes where an edge from a point in some strip passes borders, and returns the strip that it ends in.
func (k *knife) cross(p, q shape.Point, at int) int {
	for target := k.strip(q.X); at != target; {
		next := at + 1
		if target < at {
			next = at - 1
		}
		x := k.border(max(at, next))
		crossing := shape.Point{X: x, Y: p.Lerp(q, (x-p.X)/(q.X-p.X)).Y}
		k.put(at, crossing)
		k.put(next, crossing)
		at = next
	}
	return at
}
