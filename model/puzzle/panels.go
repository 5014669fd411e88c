package puzzle

import (
	"image"

	"hexfig/model/hanoi"
)

// MaxGraphDiscs is the most discs whose graph of positions can be read.
const MaxGraphDiscs = 6

// Pages is where a PDF, a storyboard or a stepper stops.
type Pages int

const (
	// MovePages stops after each move.
	MovePages Pages = iota
	// CallPages stops at each push and pop of the solver's stack too.
	CallPages
)

// Stacks returns the solvers whose stacks are shown. Both solvers imply their
// stacks, and pages of calls imply one unless the tree shows the calls.
func (p *Puzzle) Stacks() []hanoi.Solver {
	switch {
	case p.Solver == hanoi.BothStacks:
		return []hanoi.Solver{hanoi.CallStack, hanoi.RequestStack}
	case p.Stack || p.Pages == CallPages && !p.Tree:
		return []hanoi.Solver{p.Solver}
	}
	return nil
}

// plainSize is the default size of the pegs alone, or with one stack.
func plainSize() image.Point { return image.Pt(640, 360) }

// UsualSize returns the size that suits the puzzle's panels.
func (p *Puzzle) UsualSize() image.Point {
	stacks := len(p.Stacks())
	switch {
	case p.Graph && p.Tree:
		return image.Pt(max(1280, 960+240*stacks), 810)
	case p.Graph:
		return image.Pt(960+240*stacks, 480)
	case p.Tree && p.Discs > 5:
		return image.Pt(1280, 720)
	case p.Tree:
		return image.Pt(960, 540)
	case stacks > 1:
		return image.Pt(900, 360)
	}
	return plainSize()
}

// PictureSize returns Size or, if that was left as [New] set it, the size that suits the panels.
func (p *Puzzle) PictureSize() image.Point {
	if _, written := p.Places["size"]; !written && p.Size == plainSize() {
		return p.UsualSize()
	}
	return p.Size
}

func (p *Puzzle) checkGraph() error {
	switch {
	case p.Graph && p.Pegs != 3:
		return p.PlaceOf("graph").Errorf("the graph of positions is a triangle only on 3 pegs, not on %d; "+
			"leave out graph, or pegs", p.Pegs)
	case p.Graph && p.Discs > MaxGraphDiscs:
		return p.PlaceOf("graph").Errorf("the graph of %d discs is past the limit of %d; "+
			"use fewer discs, or leave out graph", p.Discs, MaxGraphDiscs)
	}
	return nil
}

// checkRecursion refuses the settings that are about a recursion, if there is none.
func (p *Puzzle) checkRecursion(solution *hanoi.Solution) error {
	_, written := p.Places["solver"]
	setting := "stack"
	switch {
	case solution.HasRecursion():
		return nil
	case p.Stack:
	case p.Tree:
		setting = "tree"
	case p.Pages == CallPages:
		setting = "pages"
	case written || p.Solver != hanoi.CallStack:
		setting = "solver"
	default:
		return nil
	}
	why := "only a whole tower is moved by one"
	if p.Play != nil {
		why = "the moves of play are your own"
	} else if p.Rule != hanoi.Free && p.Pegs > 3 {
		why = "this rule on over three pegs is solved by a search"
	}
	return p.PlaceOf(setting).Errorf("%s needs a recursion to show, and %s; leave out %[1]s", setting, why)
}
