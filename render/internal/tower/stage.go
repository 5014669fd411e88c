// Package tower turns a puzzle into pages: it lays out the stand, the caption and the
// stack, and paints each position on them.
//
// Each function takes a plan whose count is known to be within the limits.
package tower

import (
	"math/big"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// stage is the painted parts of one picture of a puzzle, ready to be placed.
type stage struct {
	*puzzle.Puzzle
	layout
	script script
	style  style
	// shapes and texts are the parts that never change.
	shapes  []shape.Shape
	texts   []scene.Node
	discs   []*scene.Group // where each last was, disc 1 first
	caption *caption       // nil if there is none
	panel   *panel         // likewise
}

// newStage lays out and paints a picture of some size, within a room of it.
func newStage(p *puzzle.Puzzle, plan *puzzle.Plan, look style, size shape.Point, room shape.Box) *stage {
	s := &stage{Puzzle: p, script: newScript(p, plan), style: look}
	var names []text.Paragraph
	for _, name := range plan.Names {
		names = append(names, look.Set(name, look.Bold, p.PlaceOf("names")))
	}
	s.layout = layOut(p, names, s.script.depth(), size, room)

	dyes := newDyes(p.Theme.Tower, look)
	s.paintStand()
	s.paintDiscs(dyes)
	if p.Caption {
		s.paintCaption(new(big.Int).Add(plan.Skipped, plan.Count), plan.Solution.Count())
	}
	if p.Stack {
		s.paintPanel(dyes, plan.Names)
	}
	return s
}

// paintStand puts the pegs' names on the base, where they are legible on any background.
func (s *stage) paintStand() {
	pegColor, baseColor := s.style.visible(s.Theme.Tower.Peg), s.style.visible(s.Theme.Tower.Base)
	var pegs shape.Path
	for peg, name := range s.names {
		x, radius := s.pegX(peg), s.pegRadius()
		box := shape.Box{Min: shape.Pt(x-radius, s.pegTop), Max: shape.Pt(x+radius, s.base.Max.Y)}
		pegs.Append(shape.Rounded(box, radius))
		s.texts = append(s.texts, name.around(shape.Pt(x, s.base.Center().Y), tone.Legible(tone.White, baseColor)))
	}
	s.shapes = append(s.shapes, shape.Filled(pegs, pegColor), filled(s.base, 0.35*s.lettering, baseColor))
}

// rest appends the actors of the position that a beat ends in: the discs, smallest first, and then the caption.
func (s *stage) rest(actors []scene.Node, b *beat) []scene.Node {
	for i := range s.discs {
		actors = append(actors, s.resting(b, i+1))
	}
	return s.caption.appendLine(actors, b.number)
}

// resting returns a disc where a beat leaves it.
func (s *stage) resting(b *beat, disc int) *scene.Group {
	return s.moveDisc(disc, s.seat(b.position.Peg(disc), b.position.Level(disc)))
}

// script is the part of a solution that is shown.
type script struct {
	solution *hanoi.Solution
	solver   hanoi.Solver
	skipped  *big.Int
	moves    int
	stacks   bool
}

func newScript(p *puzzle.Puzzle, plan *puzzle.Plan) script {
	s := script{plan.Solution, p.Solver, plan.Skipped, int(plan.Count.Int64()), p.Stack}
	if p.Range.Still {
		s.skipped, s.moves = new(big.Int).Add(plan.Skipped, plan.Count), 0
	}
	return s
}

// beat is one move, and what the solver did about it. Beat 0 is the start, and has no move.
type beat struct {
	index    int
	number   []byte // of the move within the whole solution, in decimal
	move     hanoi.Move
	from     int            // the level that the disc leaves
	position hanoi.Position // after the move
	// The solver's stack as each request came up before the move, as the move was
	// made, and as the solver next left it.
	before        [][]hanoi.Request
	during, after []hanoi.Request
}

// beats yields one beat more than there are moves. Each is valid until the next.
func (s script) beats(yield func(*beat) bool) {
	number, one := new(big.Int).Set(s.skipped), big.NewInt(1)
	b := &beat{number: number.Append(nil, 10), position: s.solution.PositionAfter(s.skipped)}
	ended := true // the beat waits only for the stack that comes after it
	for step := range s.solution.Steps(s.skipped, s.solver) {
		var stack []hanoi.Request
		if s.stacks {
			stack = slices.Clone(step.Stack)
		}
		if ended {
			if b.after = stack; !yield(b) || b.index == s.moves {
				return
			}
			b.before = b.before[:0]
		}
		if ended = step.Move.Disc != 0; !ended {
			b.before = append(b.before, stack)
			continue
		}
		b.index++
		b.number = number.Add(number, one).Append(b.number[:0], 10)
		b.move, b.during, b.from = step.Move, stack, b.position.Level(step.Move.Disc)
		b.position, _ = b.position.Apply(step.Move) // a solution's moves are legal
	}
	b.after = nil
	yield(b)
}

// depth returns the most requests that are ever on the stack, or 1.
func (s script) depth() int {
	depth := 1
	if !s.stacks {
		return depth
	}
	for b := range s.beats {
		depth = max(depth, len(b.during), len(b.after))
		for _, stack := range b.before {
			depth = max(depth, len(stack))
		}
	}
	return depth
}
