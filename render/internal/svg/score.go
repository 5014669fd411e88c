package svg

import (
	"cmp"
	"slices"
	"time"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// element is the life of one part in an animation. A part of a gliding actor is one element that moves.
// Any other is an element for each of its looks, shown in turn.
type element struct {
	scene.Part
	// turns is the times at which it appears and vanishes, in turn.
	turns []time.Duration
	// glides is where it is at some times, from its first place. It moves straight between those.
	glides []glide
	// rank is its place in the order of its role.
	rank int
	// seen is the last frame that has shown it, and place its number among the parts of that.
	seen, place int
}

type glide struct {
	time   time.Duration
	offset shape.Point
}

// role is the elements of one actor.
type role struct {
	// rank is its place among the roles.
	rank int
	clip shape.Box
	// inked is bottom first. texts, which have no ink, need no order.
	inked, texts []*element
	known        map[scene.Key][]*element
	shown        []*element
}

// Stop is a frame on which a stepper rests.
type Stop struct {
	Start, Duration time.Duration
	Caption         string
}

// score is an animation as elements.
type score struct {
	roles   []*role // bottom first
	byActor []*role
	stops   []Stop
	length  time.Duration
	// shortest is the duration of the briefest frame.
	shortest time.Duration
	frames   int
}

// newScore has each stop last at least for some rest.
func newScore(d *scene.Document, rest time.Duration, progress func(done, total int)) *score {
	s := new(score)
	var previous time.Duration
	for frame := range scene.Frames(d.Pages) {
		s.frames++
		s.admit(frame)
		for _, change := range frame.Changes {
			s.apply(change, min(previous, frame.Duration))
		}
		lasts := frame.Duration
		if frame.Stop {
			s.stops, lasts = append(s.stops, Stop{s.length, lasts, frame.Caption}), lasts+rest
		}
		s.length, previous = s.length+lasts, frame.Duration
		s.shortest = min(cmp.Or(s.shortest, lasts), lasts)
		progress(s.frames, d.Count)
	}
	return s
}

// admit gives a role, just over that of the actor below, to each actor that is new. So it does to one that changes,
// if its own is on the wrong side of that actor, or of the next that stays the same.
func (s *score) admit(frame scene.Frame) {
	changes := make(map[int]bool, len(frame.Changes))
	for _, change := range frame.Changes {
		changes[change.Actor] = true
	}
	actors, below, above := frame.Actors, -1, 0 // the rank of the last actor, and the place of that next one
	isAmiss := func(rank int) bool {
		return rank < below || above < len(actors) && rank > s.byActor[actors[above]].rank
	}
	for i, actor := range actors {
		for above = max(above, i); above < len(actors) && changes[actors[above]]; {
			above++
		}
		if actor == len(s.byActor) {
			s.byActor = append(s.byActor, s.roleOver(below))
		} else if above > i && isAmiss(s.byActor[actor].rank) {
			s.apply(scene.Change{Actor: actor}, 0)
			s.byActor[actor] = s.roleOver(below)
		}
		below = s.byActor[actor].rank
	}
}

// roleOver adds a role just over the one with some rank.
func (s *score) roleOver(rank int) *role {
	s.roles = slices.Insert(s.roles, rank+1, &role{known: map[scene.Key][]*element{}})
	for i := rank + 1; i < len(s.roles); i++ {
		s.roles[i].rank = i
	}
	return s.roles[rank+1]
}

// apply changes an actor at the end of the score so far. If it glides, it sets out a while before.
func (s *score) apply(change scene.Change, while time.Duration) {
	r := s.byActor[change.Actor]
	if change.Glides && slices.EqualFunc(r.shown, change.Parts, isMoved) {
		for i, e := range r.shown {
			e.glide(change.Parts[i].At.Sub(e.At), s.length, while)
		}
		return
	}
	before := r.shown
	if change.Glides {
		clear(r.known) // they may have left their places
		r.shown = nil
	}
	r.shown, r.clip = r.elementsOf(change.Parts), cmp.Or(change.Clip, r.clip)
	for i, e := range r.shown {
		if e.seen, e.place = s.frames, i; len(e.turns)%2 == 0 {
			e.turns = append(e.turns, s.length)
		}
	}
	for _, e := range before {
		if e.seen != s.frames {
			e.turns = append(e.turns, s.length)
		}
	}
}

// isMoved reports whether a part is an element's but for its place.
func isMoved(e *element, part scene.Part) bool {
	part.At = e.At
	return part.Key() == e.Key()
}

// glide has the element arrive somewhere now, having set out a while before.
func (e *element) glide(to shape.Point, now, while time.Duration) {
	var last glide
	if len(e.glides) > 0 {
		last = e.glides[len(e.glides)-1]
	}
	if last.offset == to {
		return
	}
	if last.time < now-while {
		e.glides = append(e.glides, glide{now - while, last.offset})
	}
	e.glides = append(e.glides, glide{now, to})
}

// elementsOf returns the element that shows each part. It takes a known one wherever that lies over the one before.
func (r *role) elementsOf(parts []scene.Part) []*element {
	elements, inked, next := make([]*element, len(parts)), len(r.inked), 0
	expected := 0 // the place in shown of the one that is likeliest to come next
	for i := range parts {
		_, isText := parts[i].Leaf.(*scene.Text)
		key := parts[i].Key()
		e := r.find(key, isText, next, expected)
		if e == nil {
			e = &element{Part: parts[i], rank: next - 1}
			if r.known[key] = append(r.known[key], e); isText {
				r.texts = append(r.texts, e)
			} else {
				r.inked = append(r.inked, e)
			}
		} else if !isText {
			next = e.rank + 1
		}
		if elements[i] = e; len(e.turns)%2 == 1 {
			expected = e.place + 1
		}
	}
	// Those that lie over all the known ones go on top, where they move no other.
	for _, e := range r.inked[inked:] {
		if e.rank == next-1 {
			e.rank = inked - 1
		}
	}
	r.rankFrom(inked)
	return elements
}

// find returns a known element for a key, or nil: the one at a place in shown if that will do, or else the lowest.
// Unless it is text, it has at least some rank.
func (r *role) find(key scene.Key, isText bool, rank, place int) (found *element) {
	if place < len(r.shown) && r.shown[place].Key() == key && (isText || r.shown[place].rank >= rank) {
		return r.shown[place]
	}
	for _, e := range r.known[key] {
		if isText || e.rank >= rank && (found == nil || e.rank < found.rank) {
			found = e
		}
	}
	return found
}

// rankFrom moves each new element, from a place in inked on, to just after the old one whose rank it has.
// Both kinds are in order already, so only the old ones that lie over a new one are touched.
func (r *role) rankFrom(firstNew int) {
	old, added := firstNew-1, slices.Clone(r.inked[firstNew:])
	for rank := len(r.inked) - 1; len(added) > 0; rank-- {
		if last := len(added) - 1; old > added[last].rank {
			r.inked[rank], old = r.inked[old], old-1
		} else {
			r.inked[rank], added = added[last], added[:last]
		}
		r.inked[rank].rank = rank
	}
}
