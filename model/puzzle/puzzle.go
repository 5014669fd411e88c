// Package puzzle is a Towers of Hanoi figure: what to solve, and how to show it.
package puzzle

import (
	"image"
	"math/big"
	"time"

	"hexfig/model/hanoi"
	"hexfig/model/mistake"
	"hexfig/model/page"
)

// The ranges of the settings.
const (
	MinSide, MaxSide = 16, 100_000
	MaxFramesPerMove = 1000
	MaxPace          = time.Minute
	MaxPlays         = 1 << 16
)

// Puzzle is a figure. Start from [New].
type Puzzle struct {
	page.Page
	Discs, Pegs int
	Solver      hanoi.Solver
	Rule        hanoi.Rule
	// From and To are each a peg, as in B, or every disc's peg from the smallest
	// on, as in CCA. If empty, they are the first peg and the last.
	From, To string
	// Play, unless it is nil, is the moves to show in place of a solution.
	Play []Moves
	// Names has a name for each peg, or is empty for A, B, C.
	Names []string
	Range Range

	Size          image.Point
	FramesPerMove int
	// Pace is the time for one move.
	Pace time.Duration
	// Plays is how often an animation plays; 0 is forever.
	Plays             int
	Caption, Numbers  bool
	Stack, Storyboard bool
}

// Moves is a line of someone's own moves, as in "AC AB CB".
type Moves struct {
	Text  string
	Place mistake.Place
}

// Range is the part of a solution to show. The zero Range is all of it.
type Range struct {
	// First and Last are moves, counting from 1; nil is no bound.
	First, Last *big.Int
	// Still asks a picture for the position after Last alone.
	Still bool
}

// New returns the classic puzzle with the default settings.
func New(discs int) *Puzzle {
	return &Puzzle{
		Page: page.New(), Discs: discs, Pegs: 3,
		Size: image.Pt(640, 360), FramesPerMove: 12, Pace: 480 * time.Millisecond, Caption: true, Numbers: true,
	}
}

func (p *Puzzle) check() error {
	switch {
	case p.Discs < 0 || p.Discs > hanoi.MaxDiscs:
		return p.PlaceOf("discs").Errorf("discs must be from 0 to %d", hanoi.MaxDiscs)
	case p.Pegs < 3 || p.Pegs > hanoi.MaxPegs:
		return p.PlaceOf("pegs").Errorf("pegs must be from 3 to %d", hanoi.MaxPegs)
	case p.Solver != hanoi.CallStack && p.Solver != hanoi.RequestStack:
		return p.PlaceOf("solver").Errorf("there is no solver %d", p.Solver)
	case len(p.Names) > p.Pegs && len(p.Names) <= hanoi.MaxPegs:
		return p.PlaceOf("names").Errorf("there are %d names for %d pegs; give %[2]d names, or set pegs to %[1]d",
			len(p.Names), p.Pegs)
	case len(p.Names) != 0 && len(p.Names) != p.Pegs:
		return p.PlaceOf("names").Errorf("there are %d pegs, so names needs %[1]d, not %d", p.Pegs, len(p.Names))
	case min(p.Size.X, p.Size.Y) < MinSide || max(p.Size.X, p.Size.Y) > MaxSide:
		return p.PlaceOf("size").Errorf("each side must be from %d to the limit of %d pixels; choose another size",
			MinSide, MaxSide)
	case p.FramesPerMove < 1 || p.FramesPerMove > MaxFramesPerMove:
		return p.PlaceOf("frames-per-move").Errorf("frames-per-move must be from 1 to %d", MaxFramesPerMove)
	case p.Pace <= 0 || p.Pace > MaxPace:
		return p.PlaceOf("pace").Errorf("pace must be above 0 and at most %v", MaxPace)
	case p.Plays < 0 || p.Plays > MaxPlays:
		return p.PlaceOf("plays").Errorf("plays must be from 0 to %d", MaxPlays)
	}
	return p.Page.Check()
}
