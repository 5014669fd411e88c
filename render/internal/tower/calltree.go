package tower

import (
	"math/big"
	"slices"
	"sort"

	"hexfig/model/hanoi"
)

// callTree is the solver's calls down to some depth, as plain data.
type callTree struct {
	// calls is in the order that they return, so the first call is the last, and those that are done come first.
	calls []*call
	rows  [][]*call
	// columns is how many calls have none under them. Each has a column of its own.
	columns int
	folded  bool
}

type call struct {
	hanoi.Call
	children []*call
	index    int
	row      int
	column   float64
	end      *big.Int // the number of its last move
	// folded tells that it makes calls which the tree leaves out.
	folded bool
}

// fitTree returns the whole tree if it has room, in so many columns and rows. Otherwise
// it is folded into wider columns, and the folds take a row.
func fitTree(solution *hanoi.Solution, columns, wideColumns, rows int) callTree {
	first, ok := solution.FirstCall()
	if !ok {
		return callTree{}
	}
	best := unfold(first, 1)
	for depth := 2; best.folded && depth <= rows; depth++ {
		t := unfold(first, depth)
		if t.columns > columns {
			break
		}
		if !t.folded || t.columns <= wideColumns && depth < rows {
			best = t
		}
	}
	return best
}

func unfold(first hanoi.Call, depth int) callTree {
	t := callTree{rows: make([][]*call, depth)}
	t.add(first, 0)
	return t
}

func (t *callTree) add(made hanoi.Call, row int) *call {
	c := &call{Call: made, row: row, end: new(big.Int).Add(made.Skipped, made.Count)}
	for _, inner := range made.Calls() {
		if c.folded = row == len(t.rows)-1; !c.folded {
			c.children = append(c.children, t.add(inner, row+1))
		}
	}
	if len(c.children) > 0 {
		c.column = float64((c.children[0].column + c.children[len(c.children)-1].column) / 2)
	} else {
		c.column, t.columns = float64(t.columns), t.columns+1
	}
	c.index, t.folded = len(t.calls), t.folded || c.folded
	t.calls, t.rows[row] = append(t.calls, c), append(t.rows[row], c)
	return c
}

// path appends the calls of a stack, as far as the tree has them.
func (t *callTree) path(path []*call, stack []hanoi.Request) []*call {
	for depth := 0; depth < min(len(stack), len(t.rows)); depth++ {
		choices := t.rows[0]
		if depth > 0 {
			// A call may ask for the same thing twice, and the second time it has moved.
			if choices = path[depth-1].children; stack[depth-1].State == hanoi.Moved {
				choices = choices[len(choices)-1:]
			}
		}
		i := slices.IndexFunc(choices, func(c *call) bool { return sameTask(c.Request, stack[depth]) })
		path = append(path, choices[i])
	}
	return path
}

// done returns how many calls have returned after some moves, with some calls on the stack.
func (t *callTree) done(made *big.Int, path []*call) int {
	count := sort.Search(len(t.calls), func(i int) bool { return t.calls[i].end.Cmp(made) > 0 })
	if len(path) > 0 {
		return min(count, path[len(path)-1].index)
	}
	return count
}

// tally returns the moves that the calls of each row make themselves, and then any that the folds hide.
func (t *callTree) tally() (moves []*big.Int) {
	hidden := new(big.Int)
	for _, row := range t.rows {
		own := new(big.Int)
		for _, c := range row {
			own.Add(own, c.Count)
			for _, inner := range c.Calls() {
				if own.Sub(own, inner.Count); c.folded {
					hidden.Add(hidden, inner.Count)
				}
			}
		}
		moves = append(moves, own)
	}
	if t.folded {
		moves = append(moves, hidden)
	}
	return moves
}
