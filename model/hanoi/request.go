package hanoi

import (
	"math/big"
	"math/bits"
)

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
	pegs := route{from: uint8(from), aux: uint8(third(from, to)), to: uint8(to)}
	return request{span: span{int32(top), int32(bottom)}, route: pegs}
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

// method divides requests into smaller ones, and counts their moves. The zero
// method divides them under the free rule on three pegs, but has no tables to count with.
type method struct {
	rule Rule
	// parked is how many discs wait on aux, by pegs and height. It is used on four or more pegs.
	parked [][MaxDiscs + 1]uint8
	// free is the number of moves under the free rule, by pegs and height.
	free [][MaxDiscs + 1]uint64
	// ruled is the number of moves under another rule, by height, first peg and last peg.
	ruled [][3][3]big.Int
}

func newMethod(discs, pegs int, rule Rule) *method {
	m := &method{rule: rule}
	if rule == Free {
		m.tabulateFree(discs, pegs)
	} else {
		m.tabulateRuled(discs)
	}
	return m
}

// tabulateFree finds the best divisions of Frame and Stewart: park some discs
// on one peg, move the rest without that peg, and bring the parked ones back.
func (m *method) tabulateFree(discs, pegs int) {
	m.parked, m.free = make([][MaxDiscs + 1]uint8, pegs+1), make([][MaxDiscs + 1]uint64, pegs+1)
	for height := 1; height <= discs; height++ {
		m.free[3][height] = 2*m.free[3][height-1] + 1
		for p := 4; p <= pegs; p++ {
			for parked := range height {
				moves := 2*m.free[p][parked] + m.free[p-1][height-parked]
				if parked == 0 || moves <= m.free[p][height] {
					m.parked[p][height], m.free[p][height] = uint8(parked), moves
				}
			}
		}
	}
}

func (m *method) tabulateRuled(discs int) {
	m.ruled = make([][3][3]big.Int, discs+1)
	for height := 1; height <= discs; height++ {
		less := &m.ruled[height-1]
		for from := range 3 {
			for _, to := range [...]int{(from + 1) % 3, (from + 2) % 3} {
				moves, aux := &m.ruled[height][from][to], third(from, to)
				if m.rule.Allows(from, to, 3) {
					moves.Add(&less[from][aux], &less[aux][to]).Add(moves, big.NewInt(1))
				} else {
					moves.Lsh(&less[from][to], 1).Add(moves, &less[to][from]).Add(moves, big.NewInt(2))
				}
			}
		}
	}
}

// count returns the moves of a covered request. The result must not be changed.
func (m *method) count(q request) *big.Int {
	if m.rule == Free {
		return new(big.Int).SetUint64(m.free[q.pegs()][q.height()])
	}
	return &m.ruled[q.height()][q.from][q.to]
}

// direct reports whether q's bottom disc can go in one move.
func (m *method) direct(q request) bool {
	return m.rule == Free || m.rule.Allows(int(q.from), int(q.to), 3)
}

func (m *method) parks(q request) int32 {
	if q.spare == 0 {
		return q.height() - 1
	}
	return int32(m.parked[q.pegs()][q.height()])
}

// clearing is the first part of q: it takes the smaller discs out of the way.
func (m *method) clearing(q request) request {
	if !m.direct(q) {
		return q.above(q.height()-1, q.from, q.aux, q.to)
	}
	return q.above(m.parks(q), q.from, q.to, q.aux)
}

// below is the middle part of q: the discs that clearing leaves. On three pegs that is one disc.
func (m *method) below(q request) request {
	q.top, q.state = q.top+m.parks(q), Covered
	return q.withNextAux()
}

// covering is the last part of q: it brings the smaller discs back on top.
func (m *method) covering(q request) request { return q.above(m.parks(q), q.aux, q.from, q.to) }
