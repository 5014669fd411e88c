package svg

import (
	"cmp"
	"slices"
	"time"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// track is the life of one element of an animation. A gliding sprite is one
// element that moves. Any other is an element for each of its looks, shown in turn.
type track struct {
	use     scene.Use
	slot    int // the sprite's index
	gliding bool
	keys    []key // the first is at time 0
}

// key is the state of a track at some time.
type key struct {
	time time.Duration
	state
}

type state struct {
	at     shape.Point
	hidden bool
}

func (t *track) last() key { return t.keys[len(t.keys)-1] }

// score is an animation as tracks.
type score struct {
	tracks []*track // bottom first
	length time.Duration
	// shortest is the duration of the briefest frame.
	shortest time.Duration

	known map[sighting]*track
	shown []*track // by slot
}

type sighting struct {
	slot int
	use  scene.Use
}

func newScore(a *scene.Animation, progress func(done, total int)) *score {
	s := &score{known: map[sighting]*track{}}
	var previous time.Duration
	done := 0
	for frame := range a.Frames {
		for len(s.shown) < len(frame.Sprites) {
			s.shown = append(s.shown, nil)
		}
		for slot, t := range s.shown {
			var use scene.Use
			if slot < len(frame.Sprites) {
				use = frame.Sprites[slot]
			}
			if t != nil && t.gliding {
				t.glide(use.At, s.length, min(previous, frame.Duration))
			} else if t == nil || t.use != use {
				s.show(slot, use, slot < a.Gliding)
			}
		}
		s.length, s.shortest, previous = s.length+frame.Duration, min(cmp.Or(s.shortest, frame.Duration), frame.Duration), frame.Duration
		done++
		progress(done, a.Count)
	}
	slices.SortStableFunc(s.tracks, func(a, b *track) int { return a.slot - b.slot })
	return s
}

// glide has the track arrive somewhere now, having set out a while before.
func (t *track) glide(to shape.Point, now, while time.Duration) {
	last := t.last()
	if last.at == to {
		return
	}
	if last.time < now-while {
		t.keys = append(t.keys, key{now - while, last.state})
	}
	t.keys = append(t.keys, key{now, state{at: to}})
}

// show replaces what a slot shows, from the end of the score so far.
func (s *score) show(slot int, use scene.Use, gliding bool) {
	if old := s.shown[slot]; old != nil {
		old.keys, s.shown[slot] = append(old.keys, key{s.length, state{hidden: true}}), nil
	}
	if use.Symbol == nil {
		return
	}
	t := s.known[sighting{slot, use}]
	if t == nil {
		t = &track{use: use, slot: slot, gliding: gliding}
		if s.length > 0 {
			t.keys = []key{{0, state{hidden: true}}}
		}
		s.known[sighting{slot, use}], s.tracks = t, append(s.tracks, t)
	}
	t.keys, s.shown[slot] = append(t.keys, key{s.length, state{at: use.At}}), t
}
