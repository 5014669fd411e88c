package tower

import (
	"math/big"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
)

// triangle is the graph of the positions on three pegs, as plain data. It is Sierpiński's triangle:
// the largest disc's peg picks a third of it, the next disc's a third of that, and so on.
type triangle struct {
	positions []hanoi.Position
	numbers   map[hanoi.Position]int
	// edges is the legal moves, by the numbers of their positions.
	edges []edge
}

type edge struct{ from, to int }

func newTriangle(discs int, rule hanoi.Rule) triangle {
	t := triangle{numbers: map[hanoi.Position]int{}}
	first, _ := hanoi.Tower(discs, 3, 0) // the puzzle has been checked
	t.number(first)
	for from := 0; from < len(t.positions); from++ { // every position can be reached from every other
		for pegs := range 3 * 3 {
			m := hanoi.Move{Disc: t.positions[from].Top(pegs / 3), From: pegs / 3, To: pegs % 3}
			if m.Disc == 0 || !rule.Allows(m.From, m.To, 3) {
				continue
			}
			if next, err := t.positions[from].Apply(m); err == nil {
				t.edges = append(t.edges, edge{from, t.number(next)})
			}
		}
	}
	return t
}

func (t *triangle) number(p hanoi.Position) int {
	if _, known := t.numbers[p]; !known {
		t.numbers[p], t.positions = len(t.positions), append(t.positions, p)
	}
	return t.numbers[p]
}

// triangleHeight is that of an equilateral triangle with sides of 1.
const triangleHeight = 0.8660254037844386

// place returns where a position lies, with edges of length 1. The whole towers are the corners,
// in the order of their pegs: the origin, the top, and the right.
func place(p hanoi.Position) (at shape.Point) {
	corners := [3]shape.Point{{}, {X: 0.5, Y: -triangleHeight}, {X: 1}}
	for disc := p.Discs(); disc > 0; disc-- {
		peg := p.Peg(disc)
		at = at.Mul(2).Add(corners[peg])
		// The disc can leave for a peg only when the smaller ones are on the other, so those two change places.
		corners[(peg+1)%3], corners[(peg+2)%3] = corners[(peg+2)%3], corners[(peg+1)%3]
	}
	return at
}

// way returns the positions of a solution, from its start to after some moves.
func (t *triangle) way(solution *hanoi.Solution, moves int) []int {
	position := solution.PositionAfter(new(big.Int))
	way := []int{t.numbers[position]}
	for move := range solution.Moves() {
		if len(way) > moves {
			break
		}
		position, _ = position.Apply(move) // a solution's moves are legal
		way = append(way, t.numbers[position])
	}
	return way
}

// distances returns the fewest moves from each position to a goal.
func (t *triangle) distances(goal int) []int {
	before := make([][]int, len(t.positions))
	for _, e := range t.edges {
		before[e.to] = append(before[e.to], e.from)
	}
	moves := make([]int, len(t.positions))
	for queue := []int{goal}; len(queue) > 0; queue = queue[1:] {
		for _, from := range before[queue[0]] {
			if moves[from] == 0 && from != goal {
				moves[from], queue = moves[queue[0]]+1, append(queue, from)
			}
		}
	}
	return moves
}
