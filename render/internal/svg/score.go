package svg

import (
	"cmp"
	"slices"
	"time"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// element is the life of one SVG element of an animation. A gliding sprite is one
// element that moves. Any other is an element for each of its looks, shown in turn.
type element struct {
	use     scene.Use
	slot    slot
	gliding bool
	keys    []key // the first is at time 0
}

// slot is a place in the order of painting. An actor's neighbouring copies of one colour, such as a
// caption's glyphs, may be painted in any order. They share a layer, so one more digit moves no other.
type slot struct{ actor, layer int }

// key is the state of an element at some time.
type key struct {
	time time.Duration
	state
}

type state struct {
	at     shape.Point
	hidden bool
}

func (t *element) last() key { return t.keys[len(t.keys)-1] }

// score is an animation as elements.
type score struct {
	elements []*element // bottom first
	length   time.Duration
	// shortest is the duration of the briefest frame.
	shortest time.Duration

	known map[sighting]*element
	shown [][]*element // by actor
}

type sighting struct {
	slot slot
	use  scene.Use
}

func newScore(d *scene.Document, progress func(done, total int)) *score {
	s := &score{known: map[sighting]*element{}}
	var previous time.Duration
	done := 0
	for frame := range d.Frames() {
		for _, change := range frame.Changes {
			s.apply(change, min(previous, frame.Duration))
		}
		s.length, previous = s.length+frame.Duration, frame.Duration
		s.shortest = min(cmp.Or(s.shortest, frame.Duration), frame.Duration)
		done++
		progress(done, d.Count)
	}
	slices.SortStableFunc(s.elements, func(a, b *element) int {
		return cmp.Or(a.slot.actor-b.slot.actor, a.slot.layer-b.slot.layer)
	})
	return s
}

// apply changes an actor at the end of the score so far. If it glides, it sets out a while before.
func (s *score) apply(change scene.Change, while time.Duration) {
	if change.Actor == len(s.shown) {
		s.shown = append(s.shown, nil)
	}
	before, after, layer := s.shown[change.Actor], make([]*element, len(change.Uses)), 0
	if change.Glides && len(before) == len(after) {
		for i, t := range before {
			t.glide(change.Uses[i].At, s.length, while)
		}
		return
	}
	for i, use := range change.Uses {
		if i > 0 && (use.Color.A == 0 || use.Color != change.Uses[i-1].Color) {
			layer++
		}
		after[i] = s.elementOf(sighting{slot{change.Actor, layer}, use}, change.Glides)
		if !slices.Contains(before, after[i]) {
			after[i].keys = append(after[i].keys, key{s.length, state{at: use.At}})
		}
	}
	for _, t := range before {
		if !slices.Contains(after, t) {
			t.keys = append(t.keys, key{s.length, state{hidden: true}})
		}
	}
	s.shown[change.Actor] = after
}

// glide has the element arrive somewhere now, having set out a while before.
func (t *element) glide(to shape.Point, now, while time.Duration) {
	last := t.last()
	if last.at == to {
		return
	}
	if last.time < now-while {
		t.keys = append(t.keys, key{now - while, last.state})
	}
	t.keys = append(t.keys, key{now, state{at: to}})
}

// elementOf returns the element that shows a copy. A new one has been hidden so far.
func (s *score) elementOf(what sighting, gliding bool) *element {
	t := s.known[what]
	if t == nil {
		t = &element{use: what.use, slot: what.slot, gliding: gliding}
		if s.length > 0 {
			t.keys = []key{{0, state{hidden: true}}}
		}
		s.known[what], s.elements = t, append(s.elements, t)
	}
	return t
}
