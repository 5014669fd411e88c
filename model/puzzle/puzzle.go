// Package puzzle is a Towers of Hanoi figure: what to solve, and how to show it.
package puzzle

import (
	"cmp"
	"image"
	"iter"
	"math"
	"math/big"
	"time"

	"hexfig/model/hanoi"
	"hexfig/model/mistake"
	"hexfig/model/page"
)

// The ranges of the settings.
const (
	MinSide, MaxSide = 16, 100_000
	MaxFramesPerMove = page.MaxFramesPerMove
	MaxPace          = page.MaxPace
	MaxPlays         = page.MaxPlays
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

	// Size, if it is left as New sets it, grows to suit the panels. See [Puzzle.PictureSize].
	Size          image.Point
	FramesPerMove int
	// Pace is the time for one move.
	Pace time.Duration
	// Plays is how often an animation plays; 0 is forever.
	Plays             int
	Caption, Numbers  bool
	Stack, Storyboard bool
	// Columns, unless it is 0, is how many a storyboard has.
	Columns int
	// Tree and Graph add panels: the tree of calls, and the graph of positions.
	Tree, Graph bool
	Pages       Pages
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
		Size: plainSize(), FramesPerMove: 12, Pace: 480 * time.Millisecond, Caption: true, Numbers: true,
	}
}

func (p *Puzzle) check() error {
	switch {
	case p.Discs < 0 || p.Discs > hanoi.MaxDiscs:
		return p.PlaceOf("discs").Errorf("discs must be from 0 to %d", hanoi.MaxDiscs)
	case p.Pegs < 3 || p.Pegs > hanoi.MaxPegs:
		return p.PlaceOf("pegs").Errorf("pegs must be from 3 to %d", hanoi.MaxPegs)
	case p.Solver < hanoi.CallStack || p.Solver > hanoi.BothStacks:
		return p.PlaceOf("solver").Errorf("there is no solver %d", p.Solver)
	case p.Pages != MovePages && p.Pages != CallPages:
		return p.PlaceOf("pages").Errorf("pages must be moves or calls, not %d", p.Pages)
	case len(p.Names) > p.Pegs && len(p.Names) <= hanoi.MaxPegs:
		return p.PlaceOf("names").Errorf("there are %d names for %d pegs; give %[2]d names, or set pegs to %[1]d",
			len(p.Names), p.Pegs)
	case len(p.Names) != 0 && len(p.Names) != p.Pegs:
		return p.PlaceOf("names").Errorf("there are %d pegs, so names needs %[1]d, not %d", p.Pegs, len(p.Names))
	case min(p.Size.X, p.Size.Y) < MinSide || max(p.Size.X, p.Size.Y) > MaxSide:
		return p.PlaceOf("size").Errorf("each side must be from %d to the limit of %d pixels; choose another size",
			MinSide, MaxSide)
	}
	return cmp.Or(p.CheckPlayback(p.FramesPerMove, p.Pace, p.Plays, p.Columns), p.checkGraph(), p.Page.Check())
}

// Plan is a checked and solved puzzle, cut to its range.
type Plan struct {
	// Solution is all the moves, in the range or not.
	Solution *hanoi.Solution
	Names    []string
	// Goal is the position to reach. The moves of Play may stop short of it.
	Goal hanoi.Position
	// Skipped is how many moves come before the range, and Count how many are in it.
	Skipped, Count *big.Int

	solver hanoi.Solver
}

// Plan checks the puzzle and solves it.
func (p *Puzzle) Plan() (*Plan, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	plan := &Plan{Names: p.Names, solver: p.Solver}
	for peg := len(p.Names); peg < p.Pegs; peg++ {
		plan.Names = append(plan.Names, hanoi.PegName(peg))
	}
	var err error
	if plan.Solution, plan.Goal, err = p.solve(plan.Names); err != nil {
		return nil, err
	}
	if err := p.checkRecursion(plan.Solution); err != nil {
		return nil, err
	}
	if plan.Skipped, plan.Count, err = p.cut(plan.Solution.Count()); err != nil {
		return nil, err
	}
	return plan, nil
}

func (p *Puzzle) solve(names pegNames) (solution *hanoi.Solution, to hanoi.Position, err error) {
	from, err := names.position(p.From, p.Discs, 0)
	if err != nil {
		return nil, to, p.PlaceOf("from").Errorf("%v", err)
	}
	if to, err = names.position(p.To, p.Discs, p.Pegs-1); err != nil {
		return nil, to, p.PlaceOf("to").Errorf("%v", err)
	}
	if p.Play == nil {
		if solution, err = hanoi.Solve(from, to, p.Rule); err != nil {
			return nil, to, p.PlaceOf().Errorf("%v", err)
		}
		return solution, to, nil
	}
	if solution, err = names.play(from, p.Rule, p.Play); err != nil {
		return nil, to, err
	}
	end := solution.PositionAfter(solution.Count())
	if p.To != "" && end != to {
		return nil, to, p.PlaceOf("to").Errorf("the moves of play end at %s, not at %s; finish them, or leave out to",
			names.spell(end), names.spell(to))
	}
	if from == to { // moves that start on the last peg can't be meant to reach it
		to = end
	}
	return solution, to, nil
}

// cut returns how many moves come before the range, and how many are in it.
func (p *Puzzle) cut(total *big.Int) (skipped, count *big.Int, err error) {
	first, last := cmp.Or(p.Range.First, new(big.Int)), cmp.Or(p.Range.Last, total)
	for _, move := range []*big.Int{first, last} {
		if move.Sign() < 0 || move.Cmp(total) > 0 {
			return nil, nil, p.PlaceOf("range").Errorf("there is no move %v; the last is %v", move, total)
		}
	}
	if first.Cmp(last) > 0 {
		return nil, nil, p.PlaceOf("range").Errorf("the range runs backwards; write %v-%v", last, first)
	}
	skipped = big.NewInt(-int64(first.Sign()))
	skipped.Add(skipped, first)
	return skipped, new(big.Int).Sub(last, skipped), nil
}

// Start returns the position in which the range begins.
func (p *Plan) Start() hanoi.Position { return p.Solution.PositionAfter(p.Skipped) }

// Moves yields the moves of the range.
func (p *Plan) Moves() iter.Seq[hanoi.Move] {
	return func(yield func(hanoi.Move) bool) {
		left := uint64(math.MaxUint64) // more would take centuries to yield
		if p.Count.IsUint64() {
			left = p.Count.Uint64()
		}
		if left == 0 {
			return
		}
		p.Solution.MovesAfter(p.Skipped, p.solver)(func(m hanoi.Move) bool {
			left--
			return yield(m) && left > 0
		})
	}
}
