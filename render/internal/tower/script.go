package tower

import (
	"math/big"
	"slices"

	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
)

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
