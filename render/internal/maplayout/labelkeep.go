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

// labelMemory is what the labellers of a map's steps share.
type labelMemory struct {
	// last is the labels of the step before, as they were gathered.
	last []*request
	// fits has what [inHex.largestWithin] has found.
	fits map[fitKey]float64
}

// keepPlaces puts each label where the step before had it, unless something new is there.
// One that has kept its place does not give way to another.
func (l *labeller) keepPlaces() {
	kept := formerSettings(l.last, l.labels)
	for i, r := range l.labels { // they were clear of each other, so none is put until all have been tried
		if kept[i] != nil && (r.Setting != nil || !l.field.HasRoom(kept[i])) {
			kept[i] = nil
		}
	}
	for i, r := range l.labels {
		if kept[i] != nil {
			r.Propose, r.landmark = nil, r.landmark && len(kept[i].Leader) == 0
			l.field.Put(&r.Label, kept[i])
		}
	}
	l.last = slices.Clone(l.labels)
}

// formerSettings returns the setting that each label had in the step before, or nil.
func formerSettings(before, labels []*request) []*lettering.Setting {
	settings, first := make([]*lettering.Setting, len(labels)), 0
	// Most are just where they were in the list, counting from its start or from its end.
	for ; first < min(len(before), len(labels)) && before[first].key() == labels[first].key(); first++ {
		settings[first] = before[first].Setting
	}
	for first < min(len(before), len(labels)) && before[len(before)-1].key() == labels[len(labels)-1].key() {
		settings[len(labels)-1] = before[len(before)-1].Setting
		before, labels = before[:len(before)-1], labels[:len(labels)-1]
	}
	earlier := map[labelKey][]*request{}
	for _, r := range before[first:] {
		earlier[r.key()] = append(earlier[r.key()], r)
	}
	for i := first; i < len(labels); i++ {
		if same := earlier[labels[i].key()]; len(same) > 0 {
			settings[i], earlier[labels[i].key()] = same[0].Setting, same[1:]
		}
	}
	return settings
}
