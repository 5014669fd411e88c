package mappaint

import (
	"cmp"
	"iter"
	"slices"

	"hexfig/render/internal/scene"
	"hexfig/render/internal/track"
)

// Moving yields the map in each of so many frames on the way from the step before, short of the last, in which all has
// arrived. still is that last one.
func (p *Painting) Moving(still *scene.Group, frames int) iter.Seq[*scene.Group] {
	return func(yield func(*scene.Group) bool) {
		if frames == 1 {
			return
		}
		settled, growing := slices.Clone(p.Inks), []*track.Ink(nil)
		for i, ink := range p.Inks {
			if slices.ContainsFunc(ink.Paths, func(path track.Path) bool { return path.New }) {
				settled[i], growing = ink.Partly(1, 0), append(growing, ink)
			}
		}
		newPaths := func(t float64) *scene.Group {
			var begun []*track.Ink
			for _, ink := range growing {
				begun = append(begun, ink.Partly(0, t))
			}
			return &scene.Group{ID: "new paths", Children: inked(begun)}
		}
		oldPaths := &scene.Group{ID: pathsActor, Children: inked(settled)}
		for frame := 1; frame < frames; frame++ {
			t := eased(float64(frame) / float64(frames))
			moved, passing := p.marksAt(t)
			now := &scene.Group{Clip: still.Clip}
			for _, node := range still.Children {
				switch g := node.(*scene.Group); {
				case g.ID == pathsActor:
					now.Children = append(now.Children, oldPaths, newPaths(t))
				case moved[g.ID] != nil:
					now.Children = append(now.Children, moved[g.ID])
				default:
					now.Children = append(now.Children, g)
				}
			}
			if now.Children = append(now.Children, passing...); !yield(now) {
				return
			}
		}
	}
}

// eased slows a move at both ends, but leaves it enough speed there to show in every frame.
func eased(t float64) float64 {
	smooth := float64(float64(t*t) * (3 - float64(2*t)))
	return float64(0.3*t) + float64(0.7*smooth)
}

// marksAt returns the actors of the marks that move: by ID those that the step ends with, and then the others.
func (p *Painting) marksAt(t float64) (moved map[string]*scene.Group, passing []scene.Node) {
	moved, fleeting := map[string]*scene.Group{}, p.canvas
	fleeting.memory = nil // each frame sets their text anew
	for _, motion := range p.Motions {
		actor := &scene.Group{ID: cmp.Or(p.movers[motion.Index], namedActor(motion.ID)), Glides: true}
		if mark, offset := motion.At(t); mark != nil {
			actor.At, actor.Children = offset, p.memory.pool().Share(fleeting.appendMark(nil, mark))
		}
		if moved[actor.ID] = actor; motion.Index < 0 {
			passing = append(passing, actor)
		} else {
			actor.Pile = marksPile
		}
	}
	return moved, passing
}
