package board

import (
	"math"
	"math/bits"

	"hexfig/model/hex"
)

// lead is a hex that a search has yet to go on from. Moving leads is much of a search's work, so it is
// small, and has no more than the four fields that the compiler keeps in registers.
type lead struct {
	// bound is the least that a whole way through the hex can cost, and left is the steps from there to the goal.
	bound      int
	left, node int32
	at         spot
}

// spot is a hex in half the room.
type spot struct{ a, b int32 }

func (s spot) hex() hex.Coord { return hex.New(int(s.a), int(s.b)) }

func (l lead) hex() hex.Coord { return l.at.hex() }

// digitBits makes the values of a digit as many as the bits of a word.
const digitBits = 6

// frontier gives back leads by their bounds, lowest first. No lead has a lower bound than the one that it came from,
// so this is a radix heap: it sorts only the leads that are soon due.
type frontier struct {
	bound int
	// tiers has the leads by the highest digit in which their bound differs. filled has a bit for each that has any.
	tiers  [64/digitBits + 1]tier
	filled uint64
	// spare is lists that have been emptied. The latest is likeliest to be in the cache.
	spare [][]lead
}

// tier has leads by the value of one digit. filled has a bit for each value that has any.
type tier struct {
	leads  [1 << digitBits][]lead
	filled uint64
}

// start empties the frontier but for one lead.
func (f *frontier) start(first lead) {
	for !f.isEmpty() {
		f.recycle(f.takeLowest())
	}
	f.bound = first.bound
	f.put(first)
}

func (f *frontier) isEmpty() bool { return f.filled == 0 }

func (f *frontier) put(l lead) {
	place := uint(bits.Len(uint(l.bound^f.bound)|1)-1) / digitBits
	t, digit := &f.tiers[place], uint(l.bound)>>(place*digitBits)%(1<<digitBits)
	if t.filled&(1<<digit) == 0 {
		t.filled, f.filled = t.filled|1<<digit, f.filled|1<<place
		if last := len(f.spare) - 1; last >= 0 {
			t.leads[digit], f.spare = f.spare[last], f.spare[:last]
		}
	}
	t.leads[digit] = append(t.leads[digit], l)
}

// take removes all the leads with the lowest bound, and returns them in the order in which they were put.
func (f *frontier) take() []lead {
	if f.isEmpty() {
		return nil
	}
	leads := f.takeLowest()
	least, most := leads[0].bound, leads[0].bound
	for i := range leads {
		least, most = min(least, leads[i].bound), max(most, leads[i].bound)
	}
	if f.bound = least; least == most {
		return leads
	}
	due := leads[:0]
	for _, l := range leads {
		if l.bound == least {
			due = append(due, l)
		} else {
			f.put(l)
		}
	}
	return due
}

// takeSpan removes the leads in the lowest span of bounds that has any, and appends them to a list. It returns the
// bound after the span. A span is a power of two, and begins at a multiple of itself. Its leads may be put back.
func (f *frontier) takeSpan(taken []lead, span int) (_ []lead, limit int) {
	for limit = math.MaxInt; !f.isEmpty(); {
		place := bits.TrailingZeros64(f.filled)
		width := 1 << (place * digitBits)
		floor := f.bound/width&^(1<<digitBits-1)*width + bits.TrailingZeros64(f.tiers[place].filled)*width
		if floor >= limit {
			break
		}
		leads := f.takeLowest()
		if f.bound = floor; width <= span {
			taken, limit = append(taken, leads...), floor&^(span-1)+span
		} else {
			for _, l := range leads {
				f.put(l)
			}
		}
		f.recycle(leads)
	}
	f.bound &^= span - 1
	return taken, limit
}

// takeLowest removes the list that has the lowest bounds.
func (f *frontier) takeLowest() (leads []lead) {
	t := &f.tiers[bits.TrailingZeros64(f.filled)]
	digit := bits.TrailingZeros64(t.filled)
	if t.filled &= t.filled - 1; t.filled == 0 {
		f.filled &= f.filled - 1
	}
	leads, t.leads[digit] = t.leads[digit], nil
	return leads
}

// recycle takes back a list that is no longer needed.
func (f *frontier) recycle(leads []lead) { f.spare = append(f.spare, leads[:0]) }
