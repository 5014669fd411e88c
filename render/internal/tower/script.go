package tower

import (
	"iter"
	"math/big"
	"slices"

	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
)

// script is the part of a solution that is shown, and the way that it is told.
type script struct {
	*puzzle.Plan
	skipped *big.Int
	moves   int
	total   string // the moves of the whole solution, in decimal
	// solvers is those whose stacks some panel needs. The pushes and pops that count are the first one's.
	solvers []hanoi.Solver
	// calls makes each push and pop a stop. marked has a stop point out its move.
	calls, marked bool
	// lingers has the stop after a move show the call that made it, and not what the solver turns to next.
	lingers bool
}

func newScript(p *puzzle.Puzzle, plan *puzzle.Plan) script {
	s := script{Plan: plan, skipped: plan.Skipped, moves: int(plan.Count.Int64()), solvers: p.Stacks()}
	s.total, s.lingers = plan.Solution.Count().String(), p.Tree || p.Pages == puzzle.CallPages
	if p.Range.Still {
		s.skipped, s.moves, s.marked = s.last(), 0, true
	}
	if len(s.solvers) == 0 && p.Tree {
		s.solvers = []hanoi.Solver{hanoi.CallStack}
	} else if p.Tree && p.Solver == hanoi.RequestStack {
		s.solvers = append(s.solvers, hanoi.CallStack)
	}
	return s
}

// withCalls returns the script with a stop at each push and pop, if the puzzle's pages ask for that.
func (s script) withCalls(p *puzzle.Puzzle) script {
	s.calls = p.Pages == puzzle.CallPages && !p.Range.Still
	return s
}

func slidesOf(p *puzzle.Puzzle, plan *puzzle.Plan) script {
	s := newScript(p, plan).withCalls(p)
	s.marked = true
	return s
}

// last returns the number of the last move that is shown.
func (s script) last() *big.Int { return new(big.Int).Add(s.Skipped, s.Count) }

// stacks is the stack of each solver, or nil for one that no panel needs.
type stacks [hanoi.BothStacks][]hanoi.Request

// steps runs the solvers side by side, from after some moves. It yields their stacks as each
// request comes up, with no move, and as each move is made.
func (s script) steps(skipped *big.Int) iter.Seq2[hanoi.Move, stacks] {
	return func(yield func(hanoi.Move, stacks) bool) {
		var lead hanoi.Solver
		var follow func() (hanoi.Step, bool)
		if len(s.solvers) > 0 {
			lead = s.solvers[0]
		}
		if len(s.solvers) > 1 {
			next, stop := iter.Pull(s.Solution.Steps(skipped, s.solvers[1]))
			defer stop()
			follow = next
		}
		for step := range s.Solution.Steps(skipped, lead) {
			var now stacks
			if len(s.solvers) > 0 {
				now[lead] = slices.Clone(step.Stack)
			}
			if follow != nil {
				other, _ := follow()
				now[s.solvers[1]] = slices.Clone(other.Stack)
			}
			if !yield(step.Move, now) {
				return
			}
		}
	}
}

// beat is one move, and what the solver did about it. Beat 0 is the start, which has the
// move before the range, if there is one.
type beat struct {
	index int
	// earlier and made are how many moves of the whole solution are made before it and with it.
	earlier, made *big.Int
	number        []byte // made, in decimal
	move          hanoi.Move
	from          int            // the level that the disc leaves
	position      hanoi.Position // after the move
	// before is the stacks as each request came up before the move, and during is those as it was made.
	// next is the same two for the next move, in one list, and is empty after the last of the solution.
	before, next []stacks
	during       stacks
}

// beats yields one beat more than there are moves. Each is valid until the next.
func (s script) beats(yield func(*beat) bool) {
	one := big.NewInt(1)
	b := &beat{earlier: new(big.Int), made: new(big.Int).Set(s.skipped), number: []byte{'0'}}
	if b.made.Sign() > 0 {
		b.index, b.made = -1, b.made.Sub(b.made, one)
	}
	b.position = s.Solution.PositionAfter(b.made)
	for move, now := range s.steps(b.made) {
		if b.next = append(b.next, now); move.Disc == 0 {
			continue
		}
		if b.index >= 0 && (!yield(b) || b.index == s.moves) {
			return
		}
		b.index++
		b.earlier.Set(b.made)
		b.number = b.made.Add(b.made, one).Append(b.number[:0], 10)
		b.before, b.during, b.next = b.next[:len(b.next)-1], now, b.before[:0]
		b.move, b.from = move, b.position.Level(move.Disc)
		b.position, _ = b.position.Apply(move) // a solution's moves are legal
	}
	yield(b)
}

// The states of a request whose disc is in the air, and has just come down.
const moving, landed = hanoi.Moved + 1, hanoi.Moved + 2

// moment is what the panels show.
type moment struct {
	stacks stacks
	// top, if it is moving or landed, stands for the state of the top of each stack.
	top  hanoi.State
	made *big.Int // moves of the whole solution
}

// inMove returns the moment of a frame of the beat's move. In so many first frames, the stack grows.
func (b *beat) inMove(frame, think int) moment {
	switch {
	case frame > think:
		return moment{b.during, moving, b.earlier}
	case len(b.before) > 0:
		return moment{stacks: b.before[(frame-1)*len(b.before)/think], made: b.earlier}
	}
	return moment{stacks: b.during, made: b.earlier}
}

// depth returns the most requests that are ever on a stack, or 1.
func (s script) depth() int {
	depth := 1
	if len(s.solvers) == 0 {
		return depth
	}
	for b := range s.beats {
		shown := []stacks{s.rest(b).stacks}
		if b.index > 0 {
			shown = append(append(shown, b.during), b.before...)
		}
		for _, now := range shown {
			depth = max(depth, len(now[hanoi.CallStack]), len(now[hanoi.RequestStack]))
		}
	}
	return depth
}
