package board

import (
	"math/bits"

	"hexfig/model/hex"
)

// lead is a hex that a search has yet to go on from.
type lead struct {
	at    hex.Coord
	index int32
	// cost is that of the way here, and bound the least that the whole way can cost.
	cost, bound int
	rank        int // among those with the same cost and bound
}

// before orders leads that have the same bound.
func (l *lead) before(m *lead) bool {
	if l.cost != m.cost {
		return l.cost > m.cost
	}
	return l.rank < m.rank || l.rank == m.rank && l.index < m.index
}

// frontier gives back leads by their bounds, lowest first. No lead has a lower bound than the one that it came from,
// so this is a radix heap: it sorts only the leads that are due.
type frontier struct {
	bound int
	// due is the leads with that bound. It is a binary heap if the frontier is ordered.
	due     []lead
	ordered bool
	// later is the others, by the highest bit in which their bound differs. filled has a bit for each that has any.
	later  [bits.UintSize][]lead
	filled uint
}

// start empties the frontier but for one lead. Unless it is ordered, leads with equal bounds come in any order.
func (f *frontier) start(first lead, ordered bool) {
	for i := range f.later {
		f.later[i] = f.later[i][:0]
	}
	f.bound, f.due, f.ordered, f.filled = first.bound, append(f.due[:0], first), ordered, 0
}

func (f *frontier) put(l lead) {
	if l.bound != f.bound {
		bit := bits.Len(uint(l.bound^f.bound)) - 1
		f.later[bit], f.filled = append(f.later[bit], l), f.filled|1<<bit
		return
	}
	i := len(f.due)
	for f.due = append(f.due, l); f.ordered && i > 0 && l.before(&f.due[(i-1)/2]); i = (i - 1) / 2 {
		f.due[i] = f.due[(i-1)/2]
	}
	f.due[i] = l
}

// advance makes some lead due, and reports whether there is one.
func (f *frontier) advance() bool {
	if len(f.due) == 0 && f.filled != 0 {
		bit := bits.TrailingZeros(f.filled)
		leads := f.later[bit]
		f.later[bit], f.filled, f.bound = leads[:0], f.filled&^(1<<bit), leads[0].bound
		for i := range leads {
			f.bound = min(f.bound, leads[i].bound)
		}
		for _, l := range leads {
			f.put(l)
		}
	}
	return len(f.due) > 0
}

// take removes a lead that is due.
func (f *frontier) take() lead {
	n := len(f.due) - 1
	best, last := f.due[0], f.due[n]
	if f.due = f.due[:n]; !f.ordered || n == 0 {
		return last
	}
	i := 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && f.due[child+1].before(&f.due[child]) {
			child++
		}
		if !f.due[child].before(&last) {
			break
		}
		f.due[i] = f.due[child]
	}
	f.due[i] = last
	return best
}
