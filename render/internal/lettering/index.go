package lettering

import (
	"iter"
	"math"

	"hexfig/internal/shape"
)

// obstacle is something on the field that a label must not cover, or had better not.
type obstacle struct {
	box shape.Box
	// weight is the cost of covering one square em of it. It is 0 for what must not be covered.
	weight float64
	// owner is free to cover it.
	owner *Label
	// setting is set if the obstacle is part of a label. The obstacle counts only while its owner has that setting.
	setting *Setting
}

// index finds the obstacles near a box, in a time that does not depend on how many others there are.
type index struct {
	side  float64 // of a cell
	cells map[cell][]*obstacle
}

type cell struct{ x, y int32 }

func (x *index) cellAt(p shape.Point) cell {
	return cell{int32(math.Floor(p.X / x.side)), int32(math.Floor(p.Y / x.side))}
}

func (x *index) under(box shape.Box) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		first, last := x.cellAt(box.Min), x.cellAt(box.Max)
		for c := first; c.y <= last.y; c.y++ {
			for c.x = first.x; c.x <= last.x; c.x++ {
				if !yield(c) {
					return
				}
			}
		}
	}
}

func (x *index) add(o *obstacle) {
	for c := range x.under(o.box) {
		x.cells[c] = append(x.cells[c], o)
	}
}

// overlapping yields each obstacle that a box overlaps, once.
func (x *index) overlapping(box shape.Box) iter.Seq[*obstacle] {
	return func(yield func(*obstacle) bool) {
		for c := range x.under(box) {
			for _, o := range x.cells[c] {
				if !o.box.Overlaps(box) || o.setting != nil && o.setting != o.owner.Setting {
					continue
				}
				if x.cellAt(common(o.box, box).Min) == c && !yield(o) {
					return
				}
			}
		}
	}
}

func common(a, b shape.Box) shape.Box {
	return shape.Box{
		Min: shape.Pt(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y)),
		Max: shape.Pt(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y)),
	}
}

// Shared returns the area that two boxes have in common.
func Shared(a, b shape.Box) float64 {
	if !a.Overlaps(b) {
		return 0
	}
	size := common(a, b).Size()
	return float64(size.X * size.Y)
}
