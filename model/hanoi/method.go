package hanoi

import "math/big"

// method divides requests into smaller ones, and counts their moves. The zero
// method serves the free rule on three pegs, but can't count.
type method struct {
	rule Rule
	// parked is how many discs wait on aux, by pegs and height, given over three pegs.
	parked [][MaxDiscs + 1]uint8
	// free is the moves under the free rule, by pegs and height.
	free [][MaxDiscs + 1]uint64
	// ruled is the moves under another rule, by height, first peg and last peg.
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
				if moves := 2*m.free[p][parked] + m.free[p-1][height-parked]; parked == 0 ||
					moves <= m.free[p][height] {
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
