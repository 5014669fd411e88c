package lettering

import (
	"iter"
	"math"
	"slices"

	"hexfig/internal/shape"
)

// Label is text that needs a place.
type Label struct {
	// Propose offers settings to a search. It is quickest with the likeliest first.
	Propose func(*Search)
	// Setting is where the label went, or nil if there was no room.
	Setting *Setting
}

// Field is the room that labels compete for.
type Field struct {
	em    float64
	index index
	toll  func(shape.Box) float64
}

// NewField returns an empty field for type of about em pixels. toll gives the
// cost of a box lying where it does, whatever obstacles are there. An infinite one rules the box out.
func NewField(em float64, toll func(shape.Box) float64) *Field {
	const cellSide = 4 // in ems: about a word
	return &Field{em, index{cellSide * em, map[cell][]*obstacle{}}, toll}
}

// Forbid keeps all labels off a box.
func (f *Field) Forbid(box shape.Box) { f.index.add(&obstacle{box: box}) }

// Occupy is [Field.Forbid] for a box that counts as covered by a label.
func (f *Field) Occupy(box shape.Box) { f.index.add(&obstacle{box: box, lettered: true}) }

// Discourage charges labels for each square em of a box that they cover. The owner, if any, pays nothing.
func (f *Field) Discourage(box shape.Box, weight float64, owner *Label) {
	f.index.add(&obstacle{box: box, weight: weight, owner: owner})
}

// Covered reports whether a label that has been placed overlaps a box.
func (f *Field) Covered(box shape.Box) bool {
	for o := range f.index.overlapping(box) {
		if o.lettered {
			return true
		}
	}
	return false
}

// Free reports whether a box is clear of labels and of all that is forbidden.
func (f *Field) Free(box shape.Box) bool {
	for o := range f.index.overlapping(box) {
		if o.weight == 0 {
			return false
		}
	}
	return true
}

// Evict takes the labels that overlap a box off the field.
func (f *Field) Evict(box shape.Box) {
	for o := range f.index.overlapping(box) {
		if o.lettered && o.owner != nil {
			o.owner.Setting = nil
		}
	}
}

// Place gives a label its cheapest setting. If there is none, it tries moving a neighbour.
func (f *Field) Place(l *Label) {
	rivals := f.Settle(l)
	for i := 0; l.Setting == nil && i < len(rivals); i++ {
		rival, before := rivals[i], rivals[i].Setting
		rival.Setting = nil
		if f.Settle(l); l.Setting != nil {
			f.Settle(rival)
		}
		if rival.Setting == nil {
			l.Setting, rival.Setting = nil, before
		}
	}
}

// Settle places a label if it can, and returns some of the labels that were in its way.
func (f *Field) Settle(l *Label) (rivals []*Label) {
	search := Search{field: f, label: l, least: math.Inf(1)}
	l.Propose(&search)
	if math.IsInf(search.least, 1) {
		return search.rivals
	}
	l.Setting = &search.best
	for _, box := range l.Setting.Boxes {
		// Labels that nearly touch read as one.
		const weight = 2.5
		elbowRoom := shape.Pt(0.8, 0.2).Mul(f.em)
		near := shape.Box{Min: box.Min.Sub(elbowRoom), Max: box.Max.Add(elbowRoom)}
		f.index.add(&obstacle{box, 0, l, l.Setting, true})
		f.index.add(&obstacle{near, weight / math.Sqrt(float64(len(l.Setting.Boxes))), l, l.Setting, false})
	}
	return nil
}

// Search keeps the best of the settings that one label proposes.
type Search struct {
	// Draft is for the label to fill, and then to [Search.Try].
	Draft Setting

	field  *Field
	label  *Label
	best   Setting
	least  float64
	rivals []*Label
}

// Worth reports whether a setting of the given cost could still be the best.
func (s *Search) Worth(cost float64) bool { return cost < s.least }

// Try considers the draft, at the cost that the label itself sees in it.
func (s *Search) Try(cost float64) {
	if !s.Worth(cost) {
		return
	}
	squareEm := s.field.em * s.field.em
	for _, box := range s.Draft.Boxes {
		for o := range s.field.index.overlapping(box) {
			if o.weight == 0 {
				s.noteRival(o.owner)
				return
			}
			if o.owner != s.label {
				cost += o.weight * Shared(o.box, box) / squareEm
			}
		}
		if cost += s.field.toll(box); !s.Worth(cost) {
			return
		}
	}
	s.least, s.best, s.Draft = cost, s.Draft, s.best
}

func (s *Search) noteRival(l *Label) {
	const most = 4 // bounds the work on a hopelessly crowded field
	if l != nil && len(s.rivals) < most && !slices.Contains(s.rivals, l) {
		s.rivals = append(s.rivals, l)
	}
}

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
				if x.cellAt(o.box.Intersect(box).Min) == c && !yield(o) {
					return
				}
			}
		}
	}
}

// Shared returns the area that two boxes have in common.
func Shared(a, b shape.Box) float64 {
	if !a.Overlaps(b) {
		return 0
	}
	size := a.Intersect(b).Size()
	return float64(size.X * size.Y)
}
