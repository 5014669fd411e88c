package maplayout

import (
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/mistake"
	"hexfig/render/internal/lettering"
)

// labelKey is the same for a label in every step. The home of a path or an area moves as the fog lifts.
type labelKey struct {
	written string
	place   mistake.Place
	rank    labelRank
	home    shape.Point
}

func (r *request) key() labelKey {
	key := labelKey{r.written, r.place, r.rank, r.home}
	if r.rank > hexRank {
		key.home = shape.Point{}
	}
	return key
}

// keepPlaces puts each label where the step before had it, unless something new is there.
func (l *labeller) keepPlaces(before *labeller) {
	earlier := map[labelKey][]*request{}
	for _, r := range before.labels {
		earlier[r.key()] = append(earlier[r.key()], r)
	}
	for _, r := range l.labels {
		same := earlier[r.key()]
		if len(same) == 0 {
			continue
		}
		old := same[0].Setting
		if earlier[r.key()] = same[1:]; old == nil || r.Setting != nil {
			continue
		}
		usual := r.Propose
		r.Propose = func(s *lettering.Search) {
			s.Draft = lettering.Setting{
				Size: old.Size, Runs: slices.Clone(old.Runs), Boxes: slices.Clone(old.Boxes),
				Leader: slices.Clone(old.Leader),
			}
			s.Take()
		}
		if l.field.Settle(&r.Label); r.Setting == nil {
			r.Propose = usual // one that has kept its place does not give way to another
		} else if len(old.Leader) > 0 {
			r.landmark = false
		}
	}
}
