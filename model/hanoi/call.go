package hanoi

import "math/big"

// Call is one call of the recursive solver, and the root of a tree of them. The tree is
// worked out as it is asked for, so any part of even the largest is within reach.
type Call struct {
	Request
	// Skipped is how many moves come before the call, and Count how many are made before it returns.
	Skipped, Count *big.Int

	request request
	method  *method
}

// FirstCall returns the call that moves the whole tower. There is none without a recursion, or without a move.
func (s *Solution) FirstCall() (c Call, ok bool) {
	if !s.recursive || len(s.requests) == 0 {
		return c, false
	}
	return s.method.call(s.requests[0], new(big.Int)), true
}

func (m *method) call(q request, skipped *big.Int) Call {
	return Call{q.public(), new(big.Int).Set(skipped), new(big.Int).Set(m.count(q)), q, m}
}

// Calls returns the calls that this one makes, in order. A call for no discs does not count.
func (c Call) Calls() (calls []Call) {
	m, q, made := c.method, c.request, new(big.Int).Set(c.Skipped)
	move := func() { made.Add(made, big.NewInt(1)) }
	call := func(q request) {
		if q.height() > 0 {
			calls = append(calls, m.call(q, made))
			made.Add(made, m.count(q))
		}
	}
	call(m.clearing(q))
	if !m.direct(q) {
		move()
		q = q.lastHalf()
		call(q.doublingBack())
	}
	if below := m.below(q); below.height() == 1 {
		move()
	} else {
		call(below)
	}
	call(m.covering(q))
	return calls
}
