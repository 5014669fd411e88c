package lettering

import (
	"math"
	"slices"

	"hexfig/internal/shape"
)

// Label is text that needs a place.
type Label struct {
	// Propose offers settings to a search. It is quickest with the likeliest first.
	// It is nil for a label that keeps the setting that it has.
	Propose func(*Search)
	// Setting is where the label went, or nil if there was no room.
	Setting *Setting
	// refusals counts the times that moving it has made no room for another.
	refusals int
}

// Field is the room that labels compete for.
type Field struct {
	em float64
	// hard is what must not be covered, and soft what had better not be.
	hard, soft index
	toll       func(shape.Box) float64
	claims     []*obstacle // all that has been added to hard
	refusals   int         // of all labels
}

// NewField returns an empty field for type of about em pixels. toll gives the
// cost of a box lying where it does, whatever obstacles are there. An infinite one rules the box out.
func NewField(em float64, toll func(shape.Box) float64) *Field {
	const cellSide = 4 // in ems: about a word
	return &Field{em: em, hard: newIndex(cellSide*em, em/2), soft: newIndex(cellSide*em, em), toll: toll}
}

// Forbid keeps all labels off a box.
func (f *Field) Forbid(box shape.Box) { f.claim(&obstacle{box: box}) }

// Occupy is [Field.Forbid] for a box that counts as covered by a label.
func (f *Field) Occupy(box shape.Box) { f.claim(&obstacle{box: box, lettered: true}) }

func (f *Field) claim(o *obstacle) {
	f.hard.add(o)
	f.claims = append(f.claims, o)
}

// Discourage charges labels for each square em of a box that they cover. The owner, if any, pays nothing.
func (f *Field) Discourage(box shape.Box, weight float64, owner *Label) {
	f.soft.add(&obstacle{box: box, weight: weight, owner: owner})
}

// Claims is the room that is taken on a field, in far less memory.
type Claims struct {
	em                  float64
	lettered, forbidden []shape.Box
}

// Claims returns the room that is taken by now.
func (f *Field) Claims() Claims {
	c := Claims{em: f.em, lettered: make([]shape.Box, 0, len(f.claims))}
	for _, o := range f.claims {
		if o.counts() && o.lettered {
			c.lettered = append(c.lettered, o.box)
		} else if o.counts() {
			c.forbidden = append(c.forbidden, o.box)
		}
	}
	return c
}

// Field returns one that can tell what is covered and what is free, but can place no label.
func (c Claims) Field() *Field {
	f := NewField(c.em, nil)
	for _, box := range c.lettered {
		f.Occupy(box)
	}
	for _, box := range c.forbidden {
		f.Forbid(box)
	}
	return f
}

// Covered reports whether a label that has been placed overlaps a box.
func (f *Field) Covered(box shape.Box) bool {
	for o := range f.hard.overlapping(box) {
		if o.lettered {
			return true
		}
	}
	return false
}

// Free reports whether a box is clear of labels and of all that is forbidden.
func (f *Field) Free(box shape.Box) bool {
	for range f.hard.overlapping(box) {
		return false
	}
	return true
}

// Evict takes the labels that overlap a box off the field.
func (f *Field) Evict(box shape.Box) {
	for o := range f.hard.overlapping(box) {
		if o.lettered && o.owner != nil {
			o.owner.Setting = nil
		}
	}
}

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

// lift forgets a setting that was only tried.
func (f *Field) lift(s *Setting) {
	isPart := func(o *obstacle) bool { return o.setting == s }
	for _, box := range s.Boxes {
		f.hard.open(box)
		f.soft.open(f.elbowRoom(box))
		f.hard.remove(box, isPart)
		f.soft.remove(f.elbowRoom(box), isPart)
	}
}

// elbowRoom returns the room round a label's box, since labels that nearly touch read as one.
func (f *Field) elbowRoom(box shape.Box) shape.Box {
	room := shape.Pt(0.8, 0.2).Mul(f.em)
	return shape.Box{Min: box.Min.Sub(room), Max: box.Max.Add(room)}
}

// Settle places a label if it can, and returns some of the labels that were in its way.
func (f *Field) Settle(l *Label) (rivals []*Label) {
	search := Search{field: f, label: l, least: math.Inf(1)}
	l.Propose(&search)
	if math.IsInf(search.least, 1) {
		return search.rivals
	}
	f.Put(l, new(search.best))
	return nil
}

// Put gives a label a setting, whatever is there.
func (f *Field) Put(l *Label, s *Setting) {
	l.Setting = s
	obstacles := make([]obstacle, 2*len(s.Boxes))
	for i, box := range s.Boxes {
		hard, soft := &obstacles[2*i], &obstacles[2*i+1]
		*hard = obstacle{box: box, owner: l, setting: s, lettered: true}
		*soft = obstacle{box: f.elbowRoom(box), weight: 2.5 / math.Sqrt(float64(len(s.Boxes))), owner: l, setting: s}
		f.claim(hard)
		f.soft.add(soft)
	}
}

// HasRoom reports whether nothing rules a setting out.
func (f *Field) HasRoom(s *Setting) bool {
	return !slices.ContainsFunc(s.Boxes, func(box shape.Box) bool { return !f.Free(box) || math.IsInf(f.toll(box), 1) })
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
