package hanoi

import "math/bits"

// Request asks for the tower of discs Top to Disc to be moved. It is one call
// of the recursive solver, or one entry in the iterative solver's stack.
type Request struct {
	Top, Disc int
	From, To  int
	State     State
}

// State is how far a request has got.
type State uint8

// The states, in order.
const (
	// Covered has not begun: the smaller discs still lie on its bottom disc.
	Covered State = iota
	// Uncovered has sent the smaller discs away, and goes on once they have gone.
	Uncovered
	// Moved has only to see the smaller discs back on top. A call waits for that,
	// but the iterative solver keeps no such request.
	Moved
)

// request is a [Request] as the solvers pass it around. Go keeps a struct in
// registers if it is small and has at most four fields at each level, which
// makes them three times as fast.
type request struct {
	span
	route
	state State
}

// span is the discs of a tower.
type span struct{ top, bottom int32 }

type route struct {
	from, aux, to uint8
	spare         uint16 // a bit for each further peg that may be used
}

// transfer asks for some discs to be moved on three pegs.
func transfer(top, bottom, from, to int) request {
	return request{
		span: span{int32(top), int32(bottom)}, route: route{uint8(from), uint8(third(from, to)), uint8(to), 0},
	}
}

// wholeTower asks for discs 1 to bottom to be moved, with the help of every peg.
func wholeTower(bottom, pegs, from, to int) request {
	q := transfer(1, bottom, from, to)
	q.spare = (1<<pegs - 1) &^ (1<<from | 1<<to)
	return q.withNextAux()
}

// third returns the one of three pegs that is neither a nor b.
func third(a, b int) int { return 3 - a - b }

func (q request) public() Request {
	return Request{int(q.top), int(q.bottom), int(q.from), int(q.to), q.state}
}

func (q request) height() int32 { return q.bottom - q.top + 1 }

func (q request) pegs() int { return 3 + bits.OnesCount16(q.spare) }

// withNextAux gives up q's aux for one of its spare pegs.
func (q request) withNextAux() request {
	q.aux, q.spare = uint8(bits.TrailingZeros16(q.spare)), q.spare&(q.spare-1)
	return q
}

// above asks for some discs from the top of q's tower to be moved.
func (q request) above(height int32, from, aux, to uint8) request {
	return request{span: span{q.top, q.top + height - 1}, route: route{from, aux, to, q.spare}}
}

// lastHalf is what is left of q once a bottom disc that may not go directly has stopped on aux.
func (q request) lastHalf() request {
	q.from, q.aux = q.aux, q.from
	return q
}

// doublingBack takes the smaller discs out of the way of a last half.
func (q request) doublingBack() request { return q.above(q.height()-1, q.to, q.from, q.aux) }
