// Package hanoi solves the Towers of Hanoi.
//
// Disc 1 is the smallest, and pegs count from 0. Solutions are streams, so one
// of 2^64-1 moves takes no more memory than one of 7.
package hanoi

import (
	"iter"
	"math/big"
)

// Move takes a disc from one peg to another.
type Move struct{ Disc, From, To int }

// Recursive moves the tower whose bottom disc is disc from one peg to another,
// by way of aux.
func Recursive(disc, from, aux, to int) iter.Seq[Move] {
	return classic(disc, [...]int{from, aux, to}, (*run).recurse)
}

// Iterative gives the moves of [Recursive] from an explicit stack of requests.
func Iterative(disc, from, aux, to int) iter.Seq[Move] {
	return classic(disc, [...]int{from, aux, to}, (*run).iterate)
}

// classic has a solver move a tower from the first of some pegs to the last.
func classic(disc int, pegs [3]int, solver func(*run, request) bool) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		move := func(m Move) bool { return yield(Move{m.Disc, pegs[m.From], pegs[m.To]}) }
		solver(&run{method: new(method), move: move}, transfer(1, max(0, disc), 0, 2))
	}
}

// Solver is a way to keep track of what is left to do. Both give the same moves.
type Solver int

// The solvers.
const (
	// CallStack is the way of [Recursive].
	CallStack Solver = iota
	// RequestStack is the way of [Iterative].
	RequestStack
	// BothStacks is for a figure that compares the two. Where only one can run, it is CallStack.
	BothStacks
)

// run is one pass of a solver.
type run struct {
	*method
	stack []request
	// move is given each move, and opened, if not nil, is told of each covered
	// request as it comes up. Either can end the run.
	move   func(Move) bool
	opened func() bool
	// skip is how many moves are still to be skipped, or nil for none.
	// A skipped move changes reached, and is not given to move.
	skip    *big.Int
	reached Position
}

// recurse is the recursive solver. Its stack only mirrors its calls.
func (r *run) recurse(q request) bool {
	if q.height() <= 0 || r.passes(q) {
		return true
	}
	depth := len(r.stack)
	r.stack = append(r.stack, q)
	ok := r.open()
	r.stack[depth].state = Uncovered
	ok = ok && r.recurse(r.clearing(q))
	if !r.direct(q) {
		ok = ok && r.emit(q.bottom, q.from, q.aux)
		q = q.lastHalf()
		ok = ok && r.recurse(q.doublingBack())
	}
	if below := r.below(q); below.height() == 1 {
		ok = ok && r.emit(q.bottom, q.from, q.to)
	} else {
		ok = ok && r.recurse(below)
	}
	r.stack[depth].state = Moved
	ok = ok && r.recurse(r.covering(q))
	r.stack = r.stack[:depth]
	return ok
}

// iterate is the iterative solver. A request stays on the stack while it is
// served, so that it can be shown.
func (r *run) iterate(first request) bool {
	r.stack = append(r.stack, first)
	for ok := true; len(r.stack) > 0; {
		rest, q := r.stack[:len(r.stack)-1], r.stack[len(r.stack)-1]
		switch {
		case q.height() <= 0 || q.state == Covered && r.passes(q):
			r.stack = rest
		case q.state == Covered:
			ok, q.state = r.open(), Uncovered
			r.stack = append(rest, q, r.clearing(q))
		case !r.direct(q):
			ok, q = r.emit(q.bottom, q.from, q.aux), q.lastHalf()
			r.stack = append(rest, q, q.doublingBack())
		case r.below(q).height() > 1:
			r.stack = append(rest, r.covering(q), r.below(q))
		default:
			ok = r.emit(q.bottom, q.from, q.to)
			r.stack = append(rest, r.covering(q))
		}
		if !ok {
			return false
		}
	}
	return true
}

func (r *run) open() bool { return r.opened == nil || r.skip != nil || r.opened() }

func (r *run) emit(disc int32, from, to uint8) bool {
	if r.skip == nil {
		return r.move(Move{int(disc), int(from), int(to)})
	}
	r.pass(span{disc, disc}, to, big.NewInt(1))
	return true
}

// passes skips a whole request, if that many moves are to be skipped.
func (r *run) passes(q request) bool {
	return r.skip != nil && r.pass(q.span, q.to, r.count(q))
}

func (r *run) pass(d span, to uint8, moves *big.Int) bool {
	if moves.Cmp(r.skip) > 0 {
		return false
	}
	for disc := d.top; disc <= d.bottom; disc++ {
		r.reached.on[disc-1] = to
	}
	if r.skip.Sub(r.skip, moves).Sign() == 0 {
		r.skip = nil
	}
	return true
}
