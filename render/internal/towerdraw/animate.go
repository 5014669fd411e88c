package towerdraw

import (
	"iter"
	"time"

	"hexfig/internal/shape"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
)

// The first and last frames stay long enough to be taken in.
const (
	firstHold = 800 * time.Millisecond
	lastHold  = 1600 * time.Millisecond
)

// Animate plays a plan. A still is one frame.
func Animate(p *puzzle.Puzzle, plan *puzzle.Plan) (*scene.Animation, error) {
	s, err := newStage(p, plan, p.Size, true)
	if err != nil {
		return nil, err
	}
	return s.animation(), nil
}

// Positions yields a picture of the start, and of the position after each move.
func Positions(p *puzzle.Puzzle, plan *puzzle.Plan) (iter.Seq[*scene.Scene], error) {
	stepwise := *p
	stepwise.FramesPerMove = 1
	a, err := Animate(&stepwise, plan)
	if err != nil {
		return nil, err
	}
	return Scenes(a), nil
}

// Scenes yields each frame as a picture of its own.
func Scenes(a *scene.Animation) iter.Seq[*scene.Scene] {
	return func(yield func(*scene.Scene) bool) {
		for frame := range a.Frames {
			if !yield(a.Scene(frame)) {
				return
			}
		}
	}
}

func (s *stage) animation() *scene.Animation {
	a := &scene.Animation{Still: s.sheet(s.Size), Frames: s.frames, Count: 1 + s.script.moves*s.FramesPerMove, Plays: s.Plays}
	s.scenery.addTo(a.Still)
	for _, symbol := range s.symbols {
		a.Cast = append(a.Cast, scene.Use{Symbol: symbol, At: shape.Pt(s.pegX(1), s.pegTop), Scale: 1})
	}
	a.Cast = s.panel.cast(s.caption.cast(a.Cast))
	if s.timing().steps >= fewestGlidingSteps {
		a.Gliding = s.discs
	}
	return a
}

// timing divides the frames of a move, which count from 1. Where there are
// enough, the caption, the stack and the disc each change in frames of their
// own. That is easier to follow, and keeps the changed rectangles small and recurring.
type timing struct {
	// think is the frames that show the stack growing.
	think int
	// pause is the frames, including those, before the disc rises; it then takes steps to land.
	pause, steps int
}

func (s *stage) timing() timing {
	frames := s.FramesPerMove
	third := (frames + 1) / 3
	switch {
	case frames < 5:
		return timing{steps: frames}
	case s.Stack && frames >= 8:
		return timing{third - 1, third, frames - third - 1}
	case s.Stack:
		return timing{third, third, frames - third}
	case s.pen.plated && frames >= 8:
		// A transparent GIF spends a frame on getting ready to erase the disc.
		return timing{pause: 2, steps: frames - 2}
	}
	return timing{pause: 1, steps: frames - 1}
}

func (s *stage) frames(yield func(scene.Frame) bool) {
	var sprites scene.Uses
	t, tick := s.timing(), s.Pace/time.Duration(s.FramesPerMove)
	for b := range s.script.beats {
		sprites = s.rest(sprites[:0], b)
		for frame := 1; frame < s.FramesPerMove && b.index > 0; frame++ {
			s.pose(sprites, b, frame, t)
			if !yield(scene.Frame{Sprites: sprites, Duration: tick}) {
				return
			}
		}
		hold := tick
		if b.index == s.script.moves {
			hold = max(lastHold, s.Pace)
		} else if b.index == 0 {
			hold = max(firstHold, s.Pace)
		}
		if !yield(scene.Frame{Sprites: s.rest(sprites[:0], b), Duration: hold}) {
			return
		}
	}
}

// pose changes the sprites of a beat to those of one of its frames before the last.
func (s *stage) pose(sprites scene.Uses, b *beat, frame int, t timing) {
	from, to := s.seat(b.move.From, b.from), s.seat(b.move.To, b.position.Level(b.move.Disc))
	sprites[b.move.Disc-1].At = s.flight(from, to, frame-t.pause, t.steps)
	stack := b.during
	if frame <= t.think && len(b.before) > 0 {
		stack = b.before[(frame-1)*len(b.before)/t.think]
	}
	s.panel.place(sprites[:len(sprites)-s.panel.sprites()], stack, frame > t.think)
}
