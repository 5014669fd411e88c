package hanoi_test

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/model/hanoi"
)

var rules = []hanoi.Rule{hanoi.Free, hanoi.Cyclic, hanoi.Adjacent}

// after makes a move on a position that is written as letters, and shares no code with the package.
func after(position string, from, to, pegs int, rule hanoi.Rule) (next string, disc int) {
	top, under := strings.IndexByte(position, byte('A'+from)), strings.IndexByte(position, byte('A'+to))
	allowed := [...]bool{hanoi.Free: from != to, hanoi.Cyclic: (to-from+pegs)%pegs == 1,
		hanoi.Adjacent: (to-from)*(to-from) == 1}[rule]
	if !allowed || top < 0 || 0 <= under && under < top {
		return position, 0
	}
	return position[:top] + string(rune('A'+to)) + position[top+1:], top + 1
}

// distances is a plain breadth-first search. It returns the positions, nearest first.
func distances(start string, pegs int, rule hanoi.Rule) ([]string, map[string]int) {
	queue, distance := []string{start}, map[string]int{start: 0}
	for i := 0; i < len(queue); i++ {
		for n := range pegs * pegs {
			next, _ := after(queue[i], n/pegs, n%pegs, pegs, rule)
			if _, seen := distance[next]; !seen {
				queue, distance[next] = append(queue, next), distance[queue[i]]+1
			}
		}
	}
	return queue, distance
}

func parse(letters string, pegs int) hanoi.Position {
	var on []int
	for _, letter := range letters {
		on = append(on, int(letter-'A'))
	}
	return must(hanoi.NewPosition(pegs, on...))
}

// verify checks that both solvers lead legally from start to goal, in so many moves.
func verify(t *testing.T, start, goal string, pegs int, rule hanoi.Rule, want int) {
	t.Helper()
	s := must(hanoi.Solve(parse(start, pegs), parse(goal, pegs), rule))
	moves, position := slices.Collect(s.Moves()), start
	for i, m := range moves {
		var disc int
		if position, disc = after(position, m.From, m.To, pegs, rule); disc == 0 || disc != m.Disc {
			t.Fatalf("%s to %s on %d pegs, rule %d: move %d, %v, is illegal", start, goal, pegs, rule, i+1, m)
		}
	}
	if position != goal || len(moves) != want || s.Count().Int64() != int64(want) {
		t.Fatalf("%s to %s on %d pegs, rule %d: %d moves, counted as %v, reach %s; want %d", start, goal, pegs, rule,
			len(moves), s.Count(), position, want)
	}
	if !slices.Equal(moves, slices.Collect(s.MovesAfter(nil, hanoi.RequestStack))) {
		t.Fatalf("%s to %s on %d pegs, rule %d: the solvers differ", start, goal, pegs, rule)
	}
}

func TestEverySmallPuzzleTakesTheFewestMoves(t *testing.T) {
	for _, size := range []struct{ discs, pegs int }{{1, 3}, {2, 3}, {3, 3}, {4, 3}, {3, 4}, {2, 5}, {1, 12}} {
		for _, rule := range rules {
			starts, _ := distances(strings.Repeat("A", size.discs), size.pegs, rule)
			for _, start := range starts {
				goals, distance := distances(start, size.pegs, rule)
				for _, goal := range goals {
					verify(t, start, goal, size.pegs, rule, distance[goal])
				}
			}
		}
	}
}

func TestLargerPuzzlesTakeTheFewestMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []struct{ discs, pegs int }{{8, 3}, {7, 4}, {6, 5}, {5, 6}, {3, 12}} {
		for _, rule := range rules {
			start := strings.Repeat("B", size.discs)
			for range 2 {
				goals, distance := distances(start, size.pegs, rule)
				some := []string{strings.Repeat("A", size.discs), strings.Repeat("C", size.discs)}
				for range 8 {
					some = append(some, goals[random.IntN(len(goals))])
				}
				for _, goal := range some {
					verify(t, start, goal, size.pegs, rule, distance[goal])
				}
				start = some[len(some)-1]
			}
		}
	}
}

func TestPublishedCounts(t *testing.T) {
	for _, c := range []struct {
		pegs   int
		rule   hanoi.Rule
		counts []int
	}{
		{4, hanoi.Free, []int{1, 3, 5, 9, 13, 17, 25, 33}},
		{3, hanoi.Cyclic, []int{2, 7, 21, 59}},
		{3, hanoi.Adjacent, []int{2, 8, 26, 80}},
	} {
		for i, count := range c.counts {
			verify(t, strings.Repeat("A", i+1), strings.Repeat(hanoi.PegName(c.pegs-1), i+1), c.pegs, c.rule, count)
		}
	}
	verify(t, "CCA", "AAC", 3, hanoi.Free, 5)
	for base, rule := range map[int64]hanoi.Rule{2: hanoi.Free, 3: hanoi.Adjacent} {
		want := new(big.Int).Exp(big.NewInt(base), big.NewInt(64), nil)
		if got := tower(64, 3, rule).Count(); got.Cmp(want.Sub(want, big.NewInt(1))) != 0 {
			t.Errorf("64 discs under rule %d take %v moves, want %v", rule, got, want)
		}
	}
}

// In a Frame–Stewart solution, C(pegs-3+t, t) of the discs move 2^t times each.
func TestTallTowersOnManyPegs(t *testing.T) {
	for pegs := 4; pegs <= hanoi.MaxPegs; pegs++ {
		discs, moves := 0, 0
		for level := int64(0); discs < hanoi.MaxDiscs; level++ {
			for range min(hanoi.MaxDiscs-discs, int(new(big.Int).Binomial(int64(pegs)-3+level, level).Int64())) {
				discs, moves = discs+1, moves+1<<level
				verify(t, strings.Repeat("B", discs), strings.Repeat("A", discs), pegs, hanoi.Free, moves)
			}
		}
	}
}

func TestTheSearchLimitCountsOnlyDiscsThatMove(t *testing.T) {
	still := strings.Repeat("C", 40)
	verify(t, "BBBBBBBBBBA"+still, "BBBBBBBBBBD"+still, 4, hanoi.Free, 1)
	_, err := hanoi.Solve(parse("BBBBBBBBBBBA", 4), parse("BBBBBBBBBBBD", 4), hanoi.Free)
	if err == nil || !strings.Contains(err.Error(),
		"4^12 positions, past the limit of 4194304; move at most 11 discs") {
		t.Errorf("got %v", err)
	}
}

func TestPlayNamesTheIllegalMove(t *testing.T) {
	for reason, c := range map[string]struct {
		rule hanoi.Rule
		move hanoi.Move
	}{
		"is empty":                         {hanoi.Free, hanoi.Move{From: 2, To: 0}},
		"disc 2 can't go on the smaller":   {hanoi.Free, hanoi.Move{From: 0, To: 1}},
		"on that peg already":              {hanoi.Free, hanoi.Move{From: 1, To: 1}},
		"the top disc is 2, not 3":         {hanoi.Free, hanoi.Move{Disc: 3, From: 0, To: 2}},
		"no peg 3":                         {hanoi.Free, hanoi.Move{From: 0, To: 3}},
		"cyclic rule allows a move only":   {hanoi.Cyclic, hanoi.Move{From: 1, To: 0}},
		"adjacent rule allows a move only": {hanoi.Adjacent, hanoi.Move{From: 0, To: 2}},
	} {
		_, err := hanoi.Play(parse("AAA", 3), c.rule, slices.Values([]hanoi.Move{{From: 0, To: 1}, c.move}))
		if illegal, ok := errors.AsType[*hanoi.IllegalMove](err); !ok || illegal.Number != 2 ||
			!strings.Contains(err.Error(), reason) {
			t.Errorf("%v gave %v, want %q", c.move, err, reason)
		}
	}
}

func BenchmarkLargestSearch(b *testing.B) {
	for b.Loop() {
		must(hanoi.Solve(parse("BAAAAAAAAAA", 4), parse("DDDDDDDDDDD", 4), hanoi.Free))
	}
}
