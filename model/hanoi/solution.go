package hanoi

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
)

// Solution is a series of legal moves from a position. It is immutable.
type Solution struct {
	start Position
	count *big.Int
	// The moves are those of some requests, one after another, or else are listed.
	method   *method
	requests []request
	listed   []hop
	// recursive is true if the only request, if any, moves a whole tower.
	recursive bool
}

// hop is a move of whichever disc is on top.
type hop struct{ from, to uint8 }

// Solve finds the fewest moves from one position to another.
//
// A whole tower is moved by recursion under the free rule, and on three pegs
// under any rule. On five or more pegs that takes the Frame–Stewart number of
// moves, which is presumed to be the fewest but not proved so. Any positions on
// three pegs under the free rule are solved directly. Everything else is
// searched for, and is an error if that takes over [MaxStates] positions.
func Solve(from, to Position, rule Rule) (*Solution, error) {
	if from.pegs == 0 || from.pegs != to.pegs || from.discs != to.discs {
		return nil, errors.New("the two positions must have the same pegs and discs")
	}
	if err := rule.check(); err != nil {
		return nil, err
	}
	// The largest discs never move if they are in place.
	discs, pegs := from.Discs(), from.Pegs()
	for discs > 0 && from.Peg(discs) == to.Peg(discs) {
		discs--
	}
	s := &Solution{start: from, method: newMethod(discs, pegs, rule)}
	switch {
	case discs == 0:
		s.recursive = true
	case from.isTower(discs) && to.isTower(discs) && (rule == Free || pegs == 3):
		s.requests, s.recursive = []request{wholeTower(discs, pegs, from.Peg(1), to.Peg(1))}, true
	case rule == Free && pegs == 3:
		s.requests = s.method.rearrange(from, to, discs)
	default:
		hops, err := search(from, to, discs, rule)
		if err != nil {
			return nil, err
		}
		return listed(from, hops), nil
	}
	s.count = s.method.total(s.requests)
	return s, nil
}

func listed(start Position, hops []hop) *Solution {
	return &Solution{start: start, count: big.NewInt(int64(len(hops))), listed: hops}
}

// IllegalMove is the error of [Play].
type IllegalMove struct {
	// Number counts from 1.
	Number int
	Reason error
}

func (e *IllegalMove) Error() string {
	return fmt.Sprintf("move %d is illegal: %v", e.Number, e.Reason)
}

// Play checks some moves, and returns them as a solution. A move whose Disc is 0
// takes the top disc. The first that is illegal gives an [*IllegalMove].
func Play(start Position, rule Rule, moves iter.Seq[Move]) (*Solution, error) {
	if err := rule.check(); err != nil {
		return nil, err
	}
	var hops []hop
	position := start
	for m := range moves {
		if m.Disc == 0 {
			m.Disc = position.Top(m.From)
		}
		var err error
		if position, err = position.Apply(m); err == nil && !rule.Allows(m.From, m.To, start.Pegs()) {
			err = rule.refusal()
		}
		if err != nil {
			return nil, &IllegalMove{len(hops) + 1, err}
		}
		hops = append(hops, hop{uint8(m.From), uint8(m.To)})
	}
	return listed(start, hops), nil
}

// Count returns the number of moves.
func (s *Solution) Count() *big.Int { return new(big.Int).Set(s.count) }

// HasRecursion reports whether one recursion gives all the moves, so that
// [Solution.Steps] has a stack to show.
func (s *Solution) HasRecursion() bool { return s.recursive }

// Moves yields every move.
func (s *Solution) Moves() iter.Seq[Move] { return s.MovesAfter(nil, CallStack) }

// MovesAfter yields the moves that follow the first n. It gets there at once,
// however large n is. A nil n is 0.
func (s *Solution) MovesAfter(n *big.Int, solver Solver) iter.Seq[Move] {
	return func(yield func(Move) bool) { s.play(&run{move: yield}, n, solver) }
}

// PositionAfter returns the position after the first n moves, or after all if there are fewer.
func (s *Solution) PositionAfter(n *big.Int) Position {
	r := &run{move: func(Move) bool { return false }}
	s.play(r, n, CallStack)
	return r.reached
}

// Step is a moment in a solver's work.
type Step struct {
	// Move is the move that the top of the stack makes. It is zero when the top
	// is a covered request, just about to be served.
	Move Move
	// Stack is bottom first, and is valid until the next step. It is empty if the
	// solution has no recursion.
	Stack []Request
}

// Steps is [Solution.MovesAfter] with the solver's stack, at and between the moves.
func (s *Solution) Steps(n *big.Int, solver Solver) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		r := &run{move: func(m Move) bool { return yield(Step{Move: m}) }}
		if s.recursive {
			var stack []Request
			r.move = func(m Move) bool {
				stack = stack[:0]
				for _, q := range r.stack {
					stack = append(stack, q.public())
				}
				return yield(Step{m, stack})
			}
			r.opened = func() bool { return r.move(Move{}) }
		}
		s.play(r, n, solver)
	}
}

func (s *Solution) play(r *run, skip *big.Int, solver Solver) {
	r.method, r.reached = s.method, s.start
	if skip != nil && skip.Sign() > 0 {
		r.skip = new(big.Int).Set(skip)
	}
	serve := r.recurse
	if solver == RequestStack {
		serve = r.iterate
	}
	for _, q := range s.requests {
		if !serve(q) {
			return
		}
	}
	position := s.start
	for _, h := range s.listed {
		disc := position.Top(int(h.from))
		if position.on[disc-1] = h.to; !r.emit(int32(disc), h.from, h.to) {
			return
		}
	}
}

// rearrange leads from any position to any other, on three pegs under the free
// rule. disc is the largest that has to move.
//
// It moves either once, with the smaller discs gathered on the third peg, or
// twice, by way of the third peg. The second can be shorter, because the smaller
// discs may lie nearer to the other two pegs.
func (m *method) rearrange(start, goal Position, disc int) []request {
	from, to := start.Peg(disc), goal.Peg(disc)
	aux := third(from, to)
	once := slices.Concat(
		gather(start, disc-1, aux),
		[]request{transfer(disc, disc, from, to)},
		undo(gather(goal, disc-1, aux)))
	twice := slices.Concat(
		gather(start, disc-1, to),
		[]request{transfer(disc, disc, from, aux), transfer(1, disc-1, to, from), transfer(disc, disc, aux, to)},
		undo(gather(goal, disc-1, from)))
	if m.total(twice).Cmp(m.total(once)) < 0 {
		return twice
	}
	return once
}

// gather brings the discs from 1 to disc onto one peg.
func gather(p Position, disc, to int) []request {
	if disc == 0 {
		return nil
	}
	from := p.Peg(disc)
	if from == to {
		return gather(p, disc-1, to)
	}
	aux := third(from, to)
	return append(gather(p, disc-1, aux), transfer(disc, disc, from, to), transfer(1, disc-1, aux, to))
}

// undo turns some requests round, in place.
func undo(requests []request) []request {
	slices.Reverse(requests)
	for i, q := range requests {
		requests[i].from, requests[i].to = q.to, q.from
	}
	return requests
}

func (m *method) total(requests []request) *big.Int {
	sum := new(big.Int)
	for _, q := range requests {
		sum.Add(sum, m.count(q))
	}
	return sum
}
