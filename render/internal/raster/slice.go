package raster

import (
	"iter"
	"math"

	"hexfig/internal/shape"
)

// The axes that polygons can be cut along.
const alongX, alongY = false, true

// slice cuts polygons into strips of the given size between from and to, and
// yields the start and the polygons of each strip that is not empty. Winding
// numbers are kept. It takes one pass, however many strips there are.
func slice(polygons [][]shape.Point, along bool, from, to, size int) iter.Seq2[int, [][]shape.Point] {
	count := (to - from + size - 1) / size
	k := knife{along, from, to, size, make([][]shape.Point, count), make([][][]shape.Point, count)}
	for _, polygon := range polygons {
		if len(polygon) >= 3 {
			k.cut(polygon)
		}
	}
	return func(yield func(int, [][]shape.Point) bool) {
		for i, strip := range k.done {
			if len(strip) > 0 && !yield(from+i*size, strip) {
				return
			}
		}
	}
}

type knife struct {
	along          bool // if it is alongY, points are swapped while they are cut
	from, to, size int
	open           [][]shape.Point // each strip's part of the polygon being cut
	done           [][][]shape.Point
}

// border returns where strip i begins.
func (k *knife) border(i int) float64 { return float64(min(k.from+i*k.size, k.to)) }

// strip returns the strip of a coordinate: -1 before the first, len(k.open) after the last.
func (k *knife) strip(x float64) int {
	if x >= float64(k.to) {
		return len(k.open)
	}
	return int(max(-1, math.Floor((x-float64(k.from))/float64(k.size))))
}

func (k *knife) put(strip int, p shape.Point) {
	if 0 <= strip && strip < len(k.open) {
		k.open[strip] = append(k.open[strip], p.SwapIf(k.along))
	}
}

// cut walks round a polygon. It comes back into a strip by the border it left
// by, so joining the two crossings closes that strip's part.
func (k *knife) cut(polygon []shape.Point) {
	p := polygon[len(polygon)-1].SwapIf(k.along)
	at := k.strip(p.X)
	first, last := at, at
	for _, q := range polygon {
		q = q.SwapIf(k.along)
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
		k.put(at, q)
		p, first, last = q, min(first, at), max(last, at)
	}
	for i := max(first, 0); i <= min(last, len(k.open)-1); i++ {
		if part := k.open[i]; len(part) > 0 {
			k.done[i], k.open[i] = append(k.done[i], part), part[len(part):]
		}
	}
}
