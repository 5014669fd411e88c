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

// Field is the room that labels compete for. It serves all the steps of a map: a label
// stays where it is until something takes its room, or its Setting is set to nil.
type Field struct {
	Room
	em float64
	// soft is what had better not be covered.
	soft *index
	toll func(shape.Box) float64
	// claims is the hard obstacles that are no labels, and seats the settings that labels have been given.
	claims []*obstacle
	seats  []seat
	// passing is the obstacles that last for just this step, which is all but those of [Fixtures].
	passing  []*obstacle
	refusals int // of all labels, in this step
	// vacated is the hard boxes that have gone since [Field.Vacated] was called, and passed the passing ones by then.
	vacated, passed []shape.Box
}

type seat struct {
	label   *Label
	setting *Setting
}

func (s seat) isHeld() bool { return s.label.Setting == s.setting }

// cellSide is that of the cells of a field's indexes, in ems: about a word.
const cellSide = 4

// NewField returns an empty field for type of about em pixels.
func NewField(em float64) *Field {
	return &Field{Room: Room{hard: newHardIndex(em)}, em: em, soft: newIndex(cellSide*em, em)}
}

func newHardIndex(em float64) *index { return newIndex(cellSide*em, em/2) }

// Begin starts a step, in which no label that has a place moves for another. toll gives the cost of a
// box lying where it does, whatever obstacles are there. An infinite one rules the box out.
func (f *Field) Begin(toll func(shape.Box) float64) {
	f.drop(f.passing)
	f.toll, f.passing, f.refusals = toll, f.passing[:0], 0
	f.claims = slices.DeleteFunc(f.claims, func(o *obstacle) bool { return !o.counts() })
	f.seats = slices.DeleteFunc(f.seats, func(s seat) bool {
		if s.label.Propose, s.label.refusals = nil, 0; !s.isHeld() {
			f.lift(s.setting)
			f.vacated = append(f.vacated, s.setting.Bounds())
		}
		return !s.isHeld()
	})
}

// Recheck takes off the labels that the toll has come to rule out.
func (f *Field) Recheck() {
	isRuledOut := func(box shape.Box) bool { return math.IsInf(f.toll(box), 1) }
	for _, s := range f.seats {
		if s.isHeld() && slices.ContainsFunc(s.setting.Boxes, isRuledOut) {
			s.label.Setting = nil
		}
	}
}

// Vacated returns the room that has come free since it was last called. What
// passes only after the call, and so has not been in the way of any label, does not count.
func (f *Field) Vacated() []shape.Box {
	vacated, passed := f.vacated, f.passed
	f.vacated, f.passed = nil, appendHard(nil, f.passing)
	if len(f.passed) < len(passed) || !slices.Equal(passed, f.passed[:len(passed)]) {
		vacated = append(vacated, passed...)
	}
	for _, s := range f.seats {
		if !s.isHeld() {
			vacated = append(vacated, s.setting.Bounds())
		}
	}
	return vacated
}

func appendHard(boxes []shape.Box, obstacles []*obstacle) []shape.Box {
	for _, o := range obstacles {
		if o.isHard() {
			boxes = append(boxes, o.box)
		}
	}
	return boxes
}

// Forbid keeps all labels off a box, and takes off any that are there.
func (f *Field) Forbid(box shape.Box) { f.claim(&obstacle{box: box}) }

// Occupy is [Field.Forbid] for a box that counts as covered by a label.
func (f *Field) Occupy(box shape.Box) { f.claim(&obstacle{box: box, lettered: true}) }

func (f *Field) claim(o *obstacle) {
	if len(f.seats) > 0 {
		for other := range f.hard.overlapping(o.box) {
			if other.setting != nil {
				other.owner.Setting = nil
			}
		}
	}
	f.hard.add(o)
	f.claims, f.passing = append(f.claims, o), append(f.passing, o)
}

// Discourage charges labels for each square em of a box that they cover. The owner, if any, pays nothing.
func (f *Field) Discourage(box shape.Box, weight float64, owner *Label) {
	o := &obstacle{box: box, weight: weight, owner: owner}
	f.soft.add(o)
	f.passing = append(f.passing, o)
}

func (f *Field) drop(obstacles []*obstacle) {
	for _, o := range obstacles {
		if o.isHard() {
			f.hard.drop(o)
		} else {
			f.soft.drop(o)
		}
	}
}

func (f *Field) put(l *Label, s *Setting) {
	l.Setting, f.seats = s, append(f.seats, seat{l, s})
	obstacles := make([]obstacle, 2*len(s.Boxes))
	for i, box := range s.Boxes {
		hard, soft := &obstacles[2*i], &obstacles[2*i+1]
		*hard = obstacle{box: box, owner: l, setting: s, lettered: true}
		*soft = obstacle{box: f.elbowRoom(box), weight: 2.5 / math.Sqrt(float64(len(s.Boxes))), owner: l, setting: s}
		f.hard.add(hard)
		f.soft.add(soft)
	}
}

// lift forgets a setting that its label has left.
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
