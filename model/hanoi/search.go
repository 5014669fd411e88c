package hanoi

import "fmt"

// MaxStates is the most positions that [Solve] searches: 4^11.
const MaxStates = 1 << 22

// space numbers the positions of some discs: a disc's peg is a digit in base
// pegs, with disc 1 last.
type space struct {
	pegs   uint32
	weight []uint32 // of each disc's digit; the last is the number of positions
	// Two small tables give each peg's top disc among the smaller discs, and among the larger ones.
	divide           uint32
	smaller, greater []tops
}

// tops is the top disc of each peg, counting from 0, or bare.
type tops [MaxPegs]uint8

const bare = 0xff

func newSpace(discs, pegs int) (*space, error) {
	s := &space{pegs: uint32(pegs), weight: []uint32{1}}
	for disc := range discs {
		if s.weight = append(s.weight, s.weight[disc]*s.pegs); s.weight[disc+1] > MaxStates {
			return nil, fmt.Errorf("this puzzle needs a search of %d^%d positions, past the limit of %d; "+
				"move at most %d discs, or a whole tower under the free rule",
				pegs, discs, MaxStates, disc)
		}
	}
	s.divide, s.smaller, s.greater = s.weight[discs/2], s.tabulate(0, discs/2), s.tabulate(discs/2, discs)
	return s, nil
}

func (s *space) tabulate(first, end int) []tops {
	table := make([]tops, s.weight[end-first])
	for number := range table {
		for peg := range table[number] {
			table[number][peg] = bare
		}
		for disc := end - 1; disc >= first; disc-- {
			table[number][uint32(number)/s.weight[disc-first]%s.pegs] = uint8(disc)
		}
	}
	return table
}

func (s *space) number(p Position) (number uint32) {
	for disc, weight := range s.weight[:len(s.weight)-1] {
		number += uint32(p.on[disc]) * weight
	}
	return number
}

func (s *space) tops(number uint32, into *tops) {
	smaller, greater := &s.smaller[number%s.divide], &s.greater[number/s.divide]
	for peg := range s.pegs {
		into[peg] = min(smaller[peg], greater[peg])
	}
}

// shift returns the position in which a disc is on another peg.
func (s *space) shift(number uint32, disc, from, to uint8) uint32 {
	return number + s.weight[disc]*(uint32(to)-uint32(from))
}

// search finds the fewest moves, of the discs from 1 to discs, breadth first.
// It works back from the goal, and keeps one byte for each position: the move to make there.
func search(start, goal Position, discs int, rule Rule) ([]hop, error) {
	s, err := newSpace(discs, start.Pegs())
	if err != nil {
		return nil, err
	}
	allowed := rule.hops(start.Pegs())
	first, last := s.number(start), s.number(goal)
	const arrived = 0xff
	next := make([]uint8, s.weight[discs]) // 1 more than an index in allowed
	next[last] = arrived
	var top tops
	// Under each rule every position leads to every other, so this ends.
	for frontier, beyond := []uint32{last}, []uint32(nil); next[first] == 0; frontier, beyond = beyond, frontier[:0] {
		for _, number := range frontier {
			s.tops(number, &top)
			for i, h := range allowed {
				if top[h.to] >= top[h.from] {
					continue
				}
				if before := s.shift(number, top[h.to], h.to, h.from); next[before] == 0 {
					next[before], beyond = uint8(i+1), append(beyond, before)
				}
			}
		}
	}
	var hops []hop
	for number := first; number != last; {
		h := allowed[next[number]-1]
		s.tops(number, &top)
		number, hops = s.shift(number, top[h.from], h.from, h.to), append(hops, h)
	}
	return hops, nil
}

// hops lists the moves that a rule allows.
func (r Rule) hops(pegs int) (allowed []hop) {
	for from := range pegs {
		for to := range pegs {
			if r.Allows(from, to, pegs) {
				allowed = append(allowed, hop{uint8(from), uint8(to)})
			}
		}
	}
	return allowed
}
