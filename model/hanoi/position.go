package hanoi

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// The largest puzzle.
const (
	MaxDiscs = 64
	MaxPegs  = 12
)

// Position says which peg each disc is on. It is immutable and comparable with ==.
type Position struct {
	discs, pegs uint8
	on          [MaxDiscs]uint8 // disc 1 first
}

// NewPosition puts disc 1 on the first peg given, disc 2 on the second, and so on.
func NewPosition(pegs int, on ...int) (Position, error) {
	if pegs < 3 || pegs > MaxPegs {
		return Position{}, fmt.Errorf("a puzzle has 3 to %d pegs, not %d", MaxPegs, pegs)
	}
	if err := checkDiscs(len(on)); err != nil {
		return Position{}, err
	}
	p := Position{discs: uint8(len(on)), pegs: uint8(pegs)}
	for i, peg := range on {
		if err := p.checkPeg(peg); err != nil {
			return Position{}, err
		}
		p.on[i] = uint8(peg)
	}
	return p, nil
}

// Tower returns the position with every disc on one peg.
func Tower(discs, pegs, peg int) (Position, error) {
	if err := checkDiscs(discs); err != nil {
		return Position{}, err
	}
	return NewPosition(pegs, slices.Repeat([]int{peg}, discs)...)
}

func checkDiscs(discs int) error {
	if discs < 0 || discs > MaxDiscs {
		return fmt.Errorf("a puzzle has 0 to %d discs, not %d", MaxDiscs, discs)
	}
	return nil
}

func (p Position) checkPeg(peg int) error {
	if peg < 0 || peg >= p.Pegs() {
		return fmt.Errorf("there is no peg %d: pegs count from 0 to %d", peg, p.Pegs()-1)
	}
	return nil
}

// Discs is the number of discs.
func (p Position) Discs() int { return int(p.discs) }

// Pegs is the number of pegs.
func (p Position) Pegs() int { return int(p.pegs) }

// Peg returns the peg that a disc is on.
func (p Position) Peg(disc int) int { return int(p.on[disc-1]) }

// Level returns how many discs lie under a disc.
func (p Position) Level(disc int) int { return bytes.Count(p.on[disc:p.discs], p.on[disc-1:disc]) }

// Top returns the top disc of a peg, or 0 if it is bare.
func (p Position) Top(peg int) int {
	return 1 + slices.IndexFunc(p.on[:p.discs], func(on uint8) bool { return int(on) == peg })
}

// isTower reports whether the discs from 1 to disc are on one peg.
func (p Position) isTower(disc int) bool { return bytes.Count(p.on[:disc], p.on[:1]) == disc }

// Apply returns the position after a move, or an error that says why it is illegal.
func (p Position) Apply(m Move) (Position, error) {
	if err := cmp.Or(p.checkPeg(m.From), p.checkPeg(m.To)); err != nil {
		return p, err
	}
	switch top, under := p.Top(m.From), p.Top(m.To); {
	case top == 0:
		return p, errors.New("the peg that it starts from is empty")
	case top != m.Disc:
		return p, fmt.Errorf("the top disc is %d, not %d", top, m.Disc)
	case m.From == m.To:
		return p, fmt.Errorf("disc %d is on that peg already", top)
	case under != 0 && under < top:
		return p, fmt.Errorf("disc %d can't go on the smaller disc %d", top, under)
	}
	p.on[m.Disc-1] = uint8(m.To)
	return p, nil
}

// String names each disc's peg, smallest first, as in CCA.
func (p Position) String() (s string) {
	for _, peg := range p.on[:p.discs] {
		s += PegName(int(peg))
	}
	return s
}

// PegName returns A for peg 0, B for peg 1, and so on.
func PegName(peg int) string { return string(rune('A' + peg)) }

// Rule says between which pegs a disc may move.
type Rule int

// The rules.
const (
	// Free allows a move between any two pegs.
	Free Rule = iota
	// Cyclic allows a move to the next peg only, and from the last to the first.
	Cyclic
	// Adjacent allows a move between neighbouring pegs only.
	Adjacent
)

// Allows reports whether a disc may go from one peg to another, of so many pegs.
func (r Rule) Allows(from, to, pegs int) bool {
	switch r {
	case Cyclic:
		return to == (from+1)%pegs
	case Adjacent:
		return to == from+1 || to == from-1
	}
	return from != to
}

func (r Rule) check() error {
	if r < Free || r > Adjacent {
		return fmt.Errorf("there is no rule %d", r)
	}
	return nil
}

// refusal says what a rule other than Free forbids.
func (r Rule) refusal() error {
	if r == Cyclic {
		return errors.New("the cyclic rule allows a move only to the next peg, or from the last to the first")
	}
	return errors.New("the adjacent rule allows a move only to a neighbouring peg")
}
