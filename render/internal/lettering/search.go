package lettering

import (
	"math"
	"slices"

	"hexfig/internal/shape"
)

// Place gives a label its cheapest setting. If there is none, it tries moving a neighbour.
func (f *Field) Place(l *Label) {
	// Once many moves have failed the field is full, and a label that has twice failed to make room is left alone.
	const many, twice = 200, 2
	for _, rival := range f.Settle(l) {
		if rival.Propose != nil && (f.refusals < many || rival.refusals < twice) && f.displace(rival, l) {
			return
		}
	}
}

// displace reports whether there is room for both labels once the first has moved. If not, it changes nothing.
func (f *Field) displace(rival, l *Label) bool {
	before := rival.Setting
	rival.Setting = nil
	if f.Settle(l); l.Setting != nil {
		f.Settle(rival)
	}
	if rival.Setting != nil {
		return true
	}
	if l.Setting != nil {
		f.lift(l.Setting)
	}
	l.Setting, rival.Setting = nil, before
	rival.refusals++
	f.refusals++
	return false
}

// Settle places a label if it can, and returns some of the labels that were in its way.
func (f *Field) Settle(l *Label) (rivals []*Label) {
	search := Search{field: f, label: l, least: math.Inf(1)}
	l.Propose(&search)
	if math.IsInf(search.least, 1) {
		return search.rivals
	}
	f.put(l, new(search.best))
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
	tolls  []float64 // of the draft
}

// Worth reports whether a setting of the given cost could still be the best.
func (s *Search) Worth(cost float64) bool { return cost < s.least }

// Try considers the draft, at the cost that the label itself sees in it.
func (s *Search) Try(cost float64) {
	if !s.Worth(cost) || !s.Fits() {
		return
	}
	squareEm := s.field.em * s.field.em
	for i, box := range s.Draft.Boxes {
		for o := range s.field.soft.overlapping(box) {
			if o.owner != s.label {
				cost += o.weight * Shared(o.box, box) / squareEm
			}
		}
		if cost += s.tolls[i]; !s.Worth(cost) {
			return
		}
	}
	s.least, s.best, s.Draft = cost, s.Draft, s.best
}

// Fits reports whether nothing rules the draft out, and notes the toll of each of its boxes.
func (s *Search) Fits() bool {
	s.tolls = s.tolls[:0]
	for _, box := range s.Draft.Boxes {
		for o := range s.field.hard.overlapping(box) {
			s.noteRival(o.owner)
			return false
		}
		toll := s.field.toll(box)
		if s.tolls = append(s.tolls, toll); math.IsInf(toll, 1) {
			return false
		}
	}
	return true
}

func (s *Search) noteRival(l *Label) {
	const most = 4 // bounds the work on a hopelessly crowded field
	if l != nil && len(s.rivals) < most && !slices.Contains(s.rivals, l) {
		s.rivals = append(s.rivals, l)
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
