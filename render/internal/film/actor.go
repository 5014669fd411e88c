package film

import (
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// actor is a group that may change, and what is needed to tell where it has.
type actor struct {
	look *look
	// details is those of the look, bottom first. spare is memory for the next.
	details, spare []detail
	leaves         int32
}

// detail is the smallest thing that can change alone. Before those of a leaf comes one with no
// pixels that stands for all of it, so that a leaf which is as it was need not be taken apart.
type detail struct {
	key scene.Key
	Trace
	// cel is the number of the cel of a copy or a whole leaf, and inner how many details follow for the leaf.
	cel, inner int32
	// leaf is the number of the leaf that it is a detail of, among all that the actor has had, from 1.
	leaf int32
}

// change gives the actor a new look, and notes where that differs. It returns what the look weighs: one for
// each cel, and one for each detail of the cels that are new.
func (a *actor) change(f *Film, to scene.Change, changes *changes) (weight int) {
	f.looks++
	l := &look{number: f.looks, pile: f.pileNamed(to.Pile), cels: make([]raster.Cel, 0, len(to.Parts))}
	stage, details := f.stage, slices.Grow(a.spare[:0], len(to.Parts))
	old := matcher{details: a.details, changes: changes}
	for i := range to.Parts {
		part := &to.Parts[i]
		if !part.HasInk() {
			continue
		}
		whole, first := detail{key: part.Key(), cel: int32(len(l.cels))}, len(details)
		if same := old.find(&whole.key); same != nil {
			whole.Trace, whole.inner = same.Trace, same.inner
			details = append(append(details, whole), old.take(int(same.inner))...)
			l.add(a.look.cels[same.cel])
			continue
		}
		details = append(details, whole)
		var bounds shape.Box
		a.leaves++
		for key, box := range part.Details() {
			d := detail{key: key, leaf: a.leaves}
			if same := old.findInLeaf(&d); same != nil {
				d.Trace = same.Trace
			} else {
				d.Trace = changes.bring(stage.Pixels(box))
			}
			details, bounds = append(details, d), bounds.Union(box)
		}
		details[first].inner = int32(len(details) - first - 1)
		weight += int(details[first].inner)
		if l.add(stage.Cel(*part, bounds, to.Clip)); part.Leaf == nil {
			details[first].Trace = changes.bring(l.cels[whole.cel].Rect)
		}
	}
	old.skipTo(len(old.details))
	a.look, a.details, a.spare = l, details, a.details
	return weight + len(l.cels)
}
