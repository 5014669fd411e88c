package maplayout

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
)

// MostKeys is the most labels that are listed by key numbers. A map that loses more needs a larger width.
const MostKeys = 200

// Key is a number on a disc, which stands in a hex for a label that found no room.
type Key struct {
	Box  shape.Box
	Line text.Line
}

// Entry is one item of the index.
type Entry struct {
	// Key is a key number, or the coordinates of a hex.
	Key, Label, Note string
	// Others is the coordinates of more hexes that share the label and the note.
	Others                []string
	LabelPlace, NotePlace mistake.Place
}

// index returns what the index lists, with the keys that go on the map, and warnings of the names that are lost.
func (l *labeller) index() (keys []Key, entries []Entry, omitted []*mistake.Mistake) {
	const noRoom = "there is no room for the label %.60q, so it is left out; " +
		"shorten it or its neighbours, raise width, or list it with index: true"
	switch lost := l.lost(); {
	case l.Index == hexmap.FullIndex:
		entries = l.hexEntries()
		for _, r := range lost {
			h := l.Lattice.HexAt(r.home)
			if d := l.At(h).Detail; d == nil || d.Label != r.written { // a path's or a region's
				entries = append(entries, Entry{Key: l.NameOf(h), Label: r.written, LabelPlace: r.place})
			}
		}
	case len(lost) > MostKeys:
		omitted = append(omitted, lost[0].place.Errorf("there is no room for the label %.60q and %d more, so they "+
			"are left out; raise width, or list them with index: true", lost[0].written, len(lost)-1))
	case l.Index == hexmap.AutoIndex && l.Limit == shape.Box{}:
		keys, entries = l.keyAll()
	default:
		for _, r := range lost {
			omitted = append(omitted, r.place.Errorf(noRoom, r.written))
		}
	}
	return keys, entries, omitted
}

// hexEntries lists the hexes with a label or a note. Those that were given both together share an entry.
func (p Plane) hexEntries() (entries []Entry) {
	type source struct {
		labelPaint int
		note       string
		notePlace  mistake.Place
	}
	listed := map[source]int{}
	for _, h := range p.Indexed() {
		d := p.At(h).Detail
		if i, ok := listed[source{d.LabelPaint, d.Note, d.NotePlace}]; ok {
			entries[i].Others = append(entries[i].Others, p.NameOf(h))
			continue
		}
		listed[source{d.LabelPaint, d.Note, d.NotePlace}] = len(entries)
		entries = append(entries, Entry{p.NameOf(h), d.Label, d.Note, nil, d.LabelPlace, d.NotePlace})
	}
	return entries
}

// keyAll gives each lost label a key, and numbers those in reading order. A key may push out
// a label that fills its hex, which then needs a leader or a key in its turn.
func (l *labeller) keyAll() (keys []Key, entries []Entry) {
	boxes := map[*request]shape.Box{}
	var keyed []*request
	var discs []shape.Box
	for queue := l.lost(); len(queue) > 0; {
		for _, r := range queue {
			boxes[r] = l.placeKey(r.home, discs)
			keyed, discs = append(keyed, r), append(discs, boxes[r])
		}
		queue = slices.DeleteFunc(l.lost(), func(r *request) bool {
			if _, done := boxes[r]; !done {
				l.lead(r)
				return r.Setting != nil
			}
			return true
		})
	}
	slices.SortStableFunc(keyed, func(a, b *request) int {
		return cmp.Or(cmp.Compare(a.home.Y, b.home.Y), cmp.Compare(a.home.X, b.home.X))
	})
	for _, r := range keyed {
		name := l.NameOf(l.Lattice.HexAt(r.home)) // for a hex that is too small for a key
		if box := boxes[r]; box != (shape.Box{}) {
			name = strconv.Itoa(len(keys) + 1)
			keys = append(keys, Key{box, l.setter.Figures(name, text.SansBold)})
		}
		entries = append(entries, Entry{Key: name, Label: r.written, LabelPlace: r.place})
	}
	return keys, entries
}

// keySpots is the places for a key, in hexes from its home, best first.
var keySpots = [...]shape.Point{
	{}, {X: 0.25, Y: 0.2}, {X: -0.25, Y: 0.2}, {X: 0.25, Y: -0.2}, {X: -0.25, Y: -0.2},
	{Y: 0.32}, {X: 0.32}, {X: -0.32},
}

// placeKey claims the box of a key near a point. It is empty if other keys leave no room.
func (l *labeller) placeKey(home shape.Point, others []shape.Box) (best shape.Box) {
	radius, least := float64(0.8*max(0.78*l.em, l.smallest())), math.Inf(1)
	i, onMap := l.Area.Index(l.Lattice.HexAt(home))
	for _, spot := range keySpots {
		box := shape.BoxOf(home.Add(spot.Mul(l.Unit))).Grow(radius)
		cost := float64(6 * l.numbers.hits(box))
		if l.field.Covered(box) {
			cost += 2
		}
		if icon, ok := l.icons[i]; ok && onMap {
			cost += 3 * lettering.Shared(icon, box) / lettering.Shared(box, box)
		}
		if cost < least && !slices.ContainsFunc(others, box.Overlaps) {
			best, least = box, cost
		}
	}
	if best != (shape.Box{}) {
		l.field.Occupy(best)
	}
	return best
}
