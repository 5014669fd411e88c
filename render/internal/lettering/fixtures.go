package lettering

import (
	"iter"
	"slices"

	"hexfig/internal/memo"
)

// Fixtures keeps the obstacles of some things on a field, for as many steps as have those things.
type Fixtures[Thing comparable] struct {
	roll memo.Roll[Thing, []*obstacle]
}

// Update takes off the obstacles of the things that have gone. It has add put on those of each that has none yet.
func (x *Fixtures[Thing]) Update(f *Field, things iter.Seq[Thing], add func(Thing)) {
	for thing := range things {
		if own, first := x.roll.Call(thing), len(f.passing); len(*own) == 0 {
			add(thing)
			*own, f.passing = slices.Clone(f.passing[first:]), f.passing[:first]
		}
	}
	for _, own := range x.roll.Close() {
		f.drop(own)
		f.vacated = appendHard(f.vacated, own)
	}
}
