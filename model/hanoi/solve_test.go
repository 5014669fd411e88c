package hanoi_test

import (
	"iter"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"hexfig/model/hanoi"
)

var solvers = []hanoi.Solver{hanoi.CallStack, hanoi.RequestStack}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tower solves a whole tower, from the first peg to the last.
func tower(discs, pegs int, rule hanoi.Rule) *hanoi.Solution {
	return must(hanoi.Solve(must(hanoi.Tower(discs, pegs, 0)), must(hanoi.Tower(discs, pegs, pegs-1)), rule))
}

func take[T any](all iter.Seq[T], n int) (some []T) {
	for each := range all {
		if some = append(some, each); len(some) == n {
			break
		}
	}
	return some
}

// classicMove works out move n of an even tower from A to C, from the bits of n.
func classicMove(n uint64) hanoi.Move {
	swap := [...]int{0, 2, 1}
	return hanoi.Move{Disc: bits.TrailingZeros64(n) + 1, From: swap[(n&(n-1))%3], To: swap[((n|(n-1))%3+1)%3]}
}

func TestSolversAgreeWithTheClosedForm(t *testing.T) {
	for discs := 0; discs <= 12; discs += 2 {
		var want []hanoi.Move
		for n := uint64(1); n < 1<<discs; n++ {
			want = append(want, classicMove(n))
		}
		if got := slices.Collect(hanoi.Recursive(discs, 0, 1, 2)); !slices.Equal(got, want) {
			t.Errorf("Recursive(%d) = %v", discs, got)
		}
		if got := slices.Collect(hanoi.Iterative(discs, 0, 1, 2)); !slices.Equal(got, want) {
			t.Errorf("Iterative(%d) = %v", discs, got)
		}
	}
}

func TestSolversTakeAnyPegsAndStopWhenAsked(t *testing.T) {
	want := []hanoi.Move{{1, 7, 300}, {2, 7, 0}, {1, 300, 0}}
	for _, solver := range []func(int, int, int, int) iter.Seq[hanoi.Move]{hanoi.Recursive, hanoi.Iterative} {
		if got := take(solver(64, 7, 300, 0), 3); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		if got := slices.Collect(solver(-1, 0, 1, 2)); got != nil {
			t.Errorf("no discs made the moves %v", got)
		}
	}
}

func TestSkippingEqualsPlaying(t *testing.T) {
	mixed := func(pegs int, rule hanoi.Rule) *hanoi.Solution {
		return must(hanoi.Solve(must(hanoi.NewPosition(pegs, 2, 1, 2, 2, 0)),
			must(hanoi.NewPosition(pegs, 1, 0, 0, 0, 2)), rule))
	}
	for i, s := range []*hanoi.Solution{
		tower(6, 3, hanoi.Free), tower(4, 3, hanoi.Cyclic), tower(4, 3, hanoi.Adjacent), tower(11, 4, hanoi.Free),
		tower(20, 7, hanoi.Free),
		mixed(3, hanoi.Free), mixed(4, hanoi.Cyclic),
	} {
		for _, solver := range solvers {
			steps, position := collectSteps(s.Steps(nil, solver)), s.PositionAfter(nil)
			for n := int64(0); len(steps) > 0; n++ {
				if got := s.PositionAfter(big.NewInt(n)); got != position {
					t.Fatalf("solution %d: after %d moves is %v, want %v", i, n, got, position)
				}
				same := func(a, b hanoi.Step) bool { return a.Move == b.Move && slices.Equal(a.Stack, b.Stack) }
				if !slices.EqualFunc(collectSteps(s.Steps(big.NewInt(n), solver)), steps, same) {
					t.Fatalf("solution %d, solver %d: the steps after move %d differ", i, solver, n)
				}
				next := slices.IndexFunc(steps, func(s hanoi.Step) bool { return s.Move.Disc != 0 })
				position, steps = must(position.Apply(steps[next].Move)), steps[next+1:]
			}
		}
	}
}

func collectSteps(all iter.Seq[hanoi.Step]) (steps []hanoi.Step) {
	for step := range all {
		steps = append(steps, hanoi.Step{Move: step.Move, Stack: slices.Clone(step.Stack)})
	}
	return steps
}

func TestSkippingFarIntoTheLargestPuzzles(t *testing.T) {
	for _, solver := range solvers {
		for _, n := range []uint64{1e18, 1<<63 - 1, 1<<64 - 3} {
			got := take(tower(64, 3, hanoi.Free).MovesAfter(new(big.Int).SetUint64(n), solver), 2)
			if want := []hanoi.Move{classicMove(n + 1), classicMove(n + 2)}; !slices.Equal(got, want) {
				t.Errorf("after %d come %v, want %v", n, got, want)
			}
		}
	}
	// Halfway between neighbours, the whole tower is on the middle peg.
	s := tower(64, 3, hanoi.Adjacent)
	if got := s.PositionAfter(new(big.Int).Rsh(s.Count(), 1)); got != must(hanoi.Tower(64, 3, 1)) {
		t.Errorf("halfway is %v", got)
	}
}

func TestRequestsAreTheCallsWithAMoveToMake(t *testing.T) {
	s := tower(6, 3, hanoi.Free)
	calls, requests := collectSteps(s.Steps(nil, hanoi.CallStack)), collectSteps(s.Steps(nil, hanoi.RequestStack))
	if len(calls) != 2*63 || len(requests) != len(calls) {
		t.Fatalf("%d and %d steps, want a request and a move for each of 63 moves", len(calls), len(requests))
	}
	for i, call := range calls {
		top := call.Stack[len(call.Stack)-1]
		if made := (hanoi.Move{Disc: top.Disc, From: top.From, To: top.To}); len(call.Stack) != 7-top.Disc ||
			(call.Move == made) == (top.State == hanoi.Covered) {
			t.Errorf("step %d is %v", i, call)
		}
		pending := slices.DeleteFunc(call.Stack, func(q hanoi.Request) bool { return q.State == hanoi.Moved })
		if call.Move != requests[i].Move || !slices.Equal(pending, requests[i].Stack) {
			t.Errorf("step %d: the calls are %v, but the requests are %v", i, pending, requests[i].Stack)
		}
	}
}

func BenchmarkMoves(b *testing.B) {
	for b.Loop() {
		for range hanoi.Recursive(16, 0, 1, 2) {
		}
	}
}
