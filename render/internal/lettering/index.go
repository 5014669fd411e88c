package lettering

import (
	"iter"
	"math"
	"slices"

	"hexfig/internal/memo"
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
	// lettered tells that it is writing, and not just the room round that or a picture.
	lettered bool
	state    state
	// sharers counts the obstacles that a grain stands for.
	sharers int32
}

// state is how an index has an obstacle.
type state uint8

const (
	waiting state = iota
	inCells
	inGrains
	isGrain
	dropped
)

func (o *obstacle) isHard() bool { return o.weight == 0 }

// counts is false once the obstacle has been dropped, or its label has moved.
func (o *obstacle) counts() bool {
	return o.state != dropped && (o.setting == nil || o.setting == o.owner.Setting)
}

// index finds the obstacles near a box, in a time that does not depend on how many others there are.
type index struct {
	side  float64 // of a cell
	cells map[cell][]*obstacle
	// grains is the small squares that stand for the obstacles of crowded cells, and grain their side.
	grains  map[grainKey]*obstacle
	grain   float64
	crowded map[cell]bool
	// waiting has, by row of cells, the obstacles that will be entered once something is looked for in that row.
	// A map with few labels looks at few rows.
	waiting map[int32]*[]*obstacle
}

func newIndex(side, grain float64) *index {
	return &index{
		side, map[cell][]*obstacle{}, map[grainKey]*obstacle{}, grain, map[cell]bool{}, map[int32]*[]*obstacle{},
	}
}

type grainKey struct {
	cell
	lettered bool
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
	for row, last := x.cellAt(o.box.Min).y, x.cellAt(o.box.Max).y; row <= last; row++ {
		queue := memo.Entry(x.waiting, row)
		*queue = append(*queue, o)
	}
}

// open enters the obstacles that are waiting in the rows of a box.
func (x *index) open(box shape.Box) {
	for row, last := x.cellAt(box.Min).y, x.cellAt(box.Max).y; row <= last && len(x.waiting) > 0; row++ {
		if queue := x.waiting[row]; queue != nil {
			delete(x.waiting, row)
			for _, o := range *queue {
				if o.state == waiting {
					x.enter(o)
				}
			}
		}
	}
}

func (x *index) put(o *obstacle) {
	for c := range x.under(o.box) {
		x.cells[c] = append(x.cells[c], o)
	}
}

// enter puts an obstacle in its cells. Once a cell has a crowd of those that are no labels, it
// keeps only what they add up to in each grain, so that no number of them makes it slow.
func (x *index) enter(o *obstacle) {
	const crowd = 160 // about a dozen paths
	c := x.cellAt(o.box.Center())
	if o.setting == nil && x.crowded[c] && x.isSmall(o) {
		o.state = inGrains
		x.spread(o, 1)
		return
	}
	o.state = inCells
	if x.put(o); o.setting != nil || len(x.cells[c]) < crowd || x.crowded[c] {
		return
	}
	x.crowded[c] = true
	for _, o := range slices.Clone(x.cells[c]) {
		if o.setting == nil && x.isSmall(o) && o.state == inCells {
			x.drop(o)
			o.state = inGrains
			x.spread(o, 1)
		}
	}
}

func (x *index) isSmall(o *obstacle) bool { return max(o.box.Size().X, o.box.Size().Y) <= x.side }

// spread adds an obstacle to the grains that it touches, or takes it back if times is -1.
func (x *index) spread(o *obstacle, times int32) {
	touched := shape.Box{Min: o.box.Min.Mul(1 / x.grain), Max: o.box.Max.Mul(1 / x.grain)}.Pixels()
	for at := touched.Min; at.Y < touched.Max.Y; at.Y++ {
		for at.X = touched.Min.X; at.X < touched.Max.X; at.X++ {
			corner := shape.FromPixel(at)
			box := shape.Box{Min: corner.Mul(x.grain), Max: corner.Add(shape.Pt(1, 1)).Mul(x.grain)}
			key := grainKey{cell{int32(at.X), int32(at.Y)}, o.lettered}
			grain := x.grains[key]
			if grain == nil {
				grain = &obstacle{box: box, lettered: o.lettered, state: isGrain}
				x.grains[key] = grain
				x.put(grain)
			}
			grain.weight += float64(times) * o.weight * Shared(o.box, box) / Shared(box, box)
			if grain.sharers += times; grain.sharers == 0 {
				delete(x.grains, key)
				x.drop(grain)
			}
		}
	}
}

// drop takes out an obstacle that is no label.
func (x *index) drop(o *obstacle) {
	switch o.state {
	case inCells, isGrain:
		x.remove(o.box, func(other *obstacle) bool { return other == o })
	case inGrains:
		x.spread(o, -1)
	}
	o.state = dropped
}

// remove takes some obstacles out of the cells under a box.
func (x *index) remove(box shape.Box, chosen func(*obstacle) bool) {
	for c := range x.under(box) {
		x.cells[c] = slices.DeleteFunc(x.cells[c], chosen)
	}
}

// overlapping yields each obstacle that a box overlaps, once.
func (x *index) overlapping(box shape.Box) iter.Seq[*obstacle] {
	return func(yield func(*obstacle) bool) {
		x.open(box)
		for c := range x.under(box) {
			for _, o := range x.cells[c] {
				if !o.box.Overlaps(box) || !o.counts() {
					continue
				}
				if x.cellAt(o.box.Intersect(box).Min) == c && !yield(o) {
					return
				}
			}
		}
	}
}
