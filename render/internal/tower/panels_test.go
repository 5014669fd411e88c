package tower

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
)

// plainTrace is the textbook's recursion. At each call, move and return it notes what is on the stack,
// and how many calls have returned.
type plainTrace struct {
	rule     hanoi.Rule
	stack    []string
	returned int
	moves    int
	lines    []string
}

func (p *plainTrace) note(what string) {
	p.lines = append(p.lines, fmt.Sprint(what, " ", p.stack, " ", p.returned))
}

func (p *plainTrace) solve(n, from, to int) {
	if n == 0 {
		return
	}
	move := func(from, to int) {
		p.moves++
		p.note(fmt.Sprintf("disc %d from %c to %c", n, 'A'+from, 'A'+to))
	}
	task := fmt.Sprintf("discs 1-%d from %c to %c", n, 'A'+from, 'A'+to)
	task = strings.Replace(task, "discs 1-1", "disc 1", 1)
	p.stack = append(p.stack, fmt.Sprint(n, " after ", p.moves))
	p.note("move " + task)
	if spare := 3 - from - to; p.rule.Allows(from, to, 3) {
		p.solve(n-1, from, spare)
		move(from, to)
		p.solve(n-1, spare, to)
	} else {
		p.solve(n-1, from, to)
		move(from, spare)
		p.solve(n-1, to, from)
		move(spare, to)
		p.solve(n-1, from, to)
	}
	p.stack, p.returned = p.stack[:len(p.stack)-1], p.returned+1
	p.note("moved " + task)
}

// traceOf words what a puzzle's tree shows at each stop, as plainTrace does.
func traceOf(t *testing.T, p *puzzle.Puzzle) (lines []string) {
	s := stageOf(t, p)
	tree := s.panels[len(s.panels)-1].(*treePanel)
	for f := range s.frames {
		if _, what, ok := strings.Cut(f.caption, ": "); ok {
			var stack []string
			for _, c := range tree.onStack {
				stack = append(stack, fmt.Sprint(c.Disc, " after ", c.Skipped))
			}
			lines = append(lines, fmt.Sprint(what, " ", stack, " ", tree.returned.count))
		}
	}
	return lines
}

func TestTheTreeAndItsStopsFollowAPlainRecursion(t *testing.T) {
	for _, rule := range []hanoi.Rule{hanoi.Free, hanoi.Cyclic, hanoi.Adjacent} {
		for discs := 1; discs <= 4; discs++ {
			plain := plainTrace{rule: rule}
			plain.solve(discs, 0, 2)
			p := puzzle.New(discs)
			p.Rule, p.Tree, p.Pages, p.Solver = rule, true, puzzle.CallPages, hanoi.BothStacks
			if got := traceOf(t, p); !slices.Equal(got, plain.lines) {
				t.Errorf("%d discs under rule %d give\n%q, want\n%q", discs, rule, got, plain.lines)
			}
			// A range begins with the move before it, and ends with its own last.
			if p.Range.First, p.Range.Last = big.NewInt(4), big.NewInt(6); discs > 2 {
				isMove := func(line string) bool { return strings.HasPrefix(line, "disc") }
				moves := slices.DeleteFunc(slices.Clone(plain.lines), func(line string) bool { return !isMove(line) })
				want := plain.lines[slices.Index(plain.lines, moves[2]) : slices.Index(plain.lines, moves[5])+1]
				if got := traceOf(t, p); !slices.Equal(got, want) {
					t.Errorf("moves 4-6 of %d discs under rule %d give\n%q, want\n%q", discs, rule, got, want)
				}
			}
		}
	}
}

// eachRecursion has a tree of every kind, whole and folded.
func eachRecursion(t *testing.T, check func(*testing.T, *puzzle.Puzzle)) {
	for _, c := range [][3]int{ // discs, pegs and rule
		{3, 3, 0}, {5, 3, 0}, {9, 3, 0}, {4, 3, 1}, {6, 3, 2}, {8, 4, 0}, {15, 4, 0}, {20, 7, 0},
	} {
		p := puzzle.New(c[0])
		p.Pegs, p.Rule, p.Tree, p.FramesPerMove = c[1], hanoi.Rule(c[2]), true, 1
		t.Run(fmt.Sprint(c), func(t *testing.T) { check(t, p) })
	}
}

func TestATreeAddsUpAndNoBadgesTouch(t *testing.T) {
	eachRecursion(t, func(t *testing.T, p *puzzle.Puzzle) {
		s := stageOf(t, p)
		tree, sum, made := s.panels[0].(*treePanel), new(big.Int), int64(0)
		for _, moves := range tree.tally() {
			sum.Add(sum, moves)
		}
		for range s.script.Moves() {
			made++
		}
		if sum.Int64() != made {
			t.Errorf("the rows add up to %v, want %d", sum, made)
		}
		for i, b := range tree.badges {
			touches := func(other badge) bool { return other.box.Overlaps(b.box.Grow(0.5)) }
			if !s.treeBox.Holds(b.outline(0).Bounds()) || slices.ContainsFunc(tree.badges[:i], touches) {
				t.Fatalf("the badge at %v touches another, or leaves %v", b.box, s.treeBox)
			}
		}
	})
}

func TestEachStopPushesOrPopsOneRequest(t *testing.T) {
	eachRecursion(t, func(t *testing.T, p *puzzle.Puzzle) {
		for _, p.Solver = range []hanoi.Solver{hanoi.CallStack, hanoi.RequestStack} {
			p.Pages, p.Stack = puzzle.CallPages, true
			s, count := stageOf(t, p), 0
			var stack []hanoi.Request
			for b := range s.script.beats {
				for at := range s.script.stops(b) {
					if count++; at.change != nil && at.change.popped {
						stack = stack[:len(stack)-1]
					} else if at.change != nil {
						stack = append(stack, at.change.Request)
					}
					if shown := at.moment.stacks[p.Solver]; !slices.EqualFunc(shown, stack, sameTask) {
						t.Fatalf("stop %d of solver %d shows %v, want %v", count, p.Solver, shown, stack)
					}
					s.appendStop(nil, at)
				}
			}
			if len(stack) > 0 || count != CountSlides(p, s.script.Plan) {
				t.Errorf("solver %d leaves %v after %d stops", p.Solver, stack, count)
			}
		}
	})
}

func TestBothStacksHoldTheSameWork(t *testing.T) {
	p := puzzle.New(5)
	p.Solver, p.Pages = hanoi.BothStacks, puzzle.CallPages
	s, most := stageOf(t, p).script, 0
	for b := range s.beats {
		for at := range s.stops(b) {
			calls, requests := slices.Clone(at.moment.stacks[hanoi.CallStack]), at.moment.stacks[hanoi.RequestStack]
			calls = slices.DeleteFunc(calls, func(q hanoi.Request) bool { return q.State == hanoi.Moved })
			if most = max(most, len(requests)); !slices.Equal(calls, requests) {
				t.Fatalf("at %q, the calls are %v and the requests %v", s.describe(at), calls, requests)
			}
		}
	}
	if most != 5 {
		t.Errorf("the stack of requests is %d deep, want 5", most)
	}
}

func TestAStepperStopsAtCallsAndAnAnimationDoesNot(t *testing.T) {
	p := puzzle.New(1)
	p.Pages, p.Names = puzzle.CallPages, []string{"left", "middle", "right"}
	start, move := "The starting position", "Move 1 of 1: disc 1 from left to right"
	calls := []string{start, "Call: move disc 1 from left to right", move, "Return: moved disc 1 from left to right"}
	for _, c := range []struct {
		make  func(*puzzle.Puzzle, *puzzle.Plan) (*scene.Document, error)
		pages int
		stops []string
	}{{Animate, 13, []string{start, move}}, {Stepper, 15, calls}, {Slides, 4, calls}} {
		d, err := c.make(p, planOf(t, p))
		if err != nil {
			t.Fatal(err)
		}
		var stops []string
		pages := 0
		for page := range d.Pages {
			if pages++; page.Stop {
				stops = append(stops, page.Caption)
			}
		}
		if pages != c.pages || d.Count != pages || !slices.Equal(stops, c.stops) {
			t.Errorf("%d pages of %d stop at %q, want %d and %q", pages, d.Count, stops, c.pages, c.stops)
		}
	}
}

// oneMoveApart compares two positions as text: one disc differs, and no smaller one is on either of its pegs.
func oneMoveApart(a, b string, rule hanoi.Rule) bool {
	for i := range a {
		if a[i] != b[i] {
			return a[i+1:] == b[i+1:] && !strings.ContainsAny(a[:i], a[i:i+1]+b[i:i+1]) &&
				rule.Allows(int(a[i]-'A'), int(b[i]-'A'), 3)
		}
	}
	return false
}

func TestTheGraphJoinsNeighboursThatAreOneMoveApart(t *testing.T) {
	for discs := range puzzle.MaxGraphDiscs + 1 {
		for _, rule := range []hanoi.Rule{hanoi.Free, hanoi.Cyclic, hanoi.Adjacent} {
			g, joined := newTriangle(discs, rule), map[edge]bool{}
			for _, e := range g.edges {
				joined[e] = true
			}
			var spelt []string
			for _, p := range g.positions {
				spelt = append(spelt, p.String())
			}
			if len(spelt) != int(math.Round(math.Pow(3, float64(discs)))) {
				t.Fatalf("%d discs have %d positions", discs, len(spelt))
			}
			for i, a := range spelt {
				from := place(g.positions[i])
				for j, b := range spelt {
					legal, apart := oneMoveApart(a, b, rule), from.Sub(place(g.positions[j])).Len()
					if legal != joined[edge{i, j}] || i != j && apart < 0.999 || legal && apart > 1.001 {
						t.Fatalf("under rule %d, %s and %s are %v apart; joined: %v", rule, a, b, apart, !legal)
					}
				}
			}
		}
	}
}

func TestADetourIsAMoveThatLeavesNoFewerToGo(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 14))
	for _, rule := range []hanoi.Rule{hanoi.Free, hanoi.Cyclic, hanoi.Adjacent} {
		p := puzzle.New(3)
		p.Rule, p.Graph, p.FramesPerMove = rule, true, 1
		now, _ := hanoi.Tower(3, 3, 0)
		goal, _ := hanoi.Tower(3, 3, 2)
		toGo := func(from hanoi.Position) int64 {
			solution, _ := hanoi.Solve(from, goal, rule)
			return solution.Count().Int64()
		}
		detours, want := map[string]bool{}, []string{"AAA 0"}
		for len(p.Play) < 60 {
			m := hanoi.Move{From: dice.IntN(3), To: dice.IntN(3)}
			m.Disc = now.Top(m.From)
			if next, err := now.Apply(m); err == nil && rule.Allows(m.From, m.To, 3) {
				if toGo(next) >= toGo(now) {
					detours[now.String()+next.String()] = true
				}
				p.Play = append(p.Play, puzzle.Moves{Text: hanoi.PegName(m.From) + hanoi.PegName(m.To)})
				now, want = next, append(want, fmt.Sprint(next, " ", len(detours)))
			}
		}
		p.Range.First = big.NewInt(11) // the way before the range is shown too
		s := stageOf(t, p)
		g := s.panels[0].(*graphPanel)
		var got []string
		for f := range s.frames {
			here := slices.Index(g.here, f.actors[len(f.actors)-1].(*scene.Group))
			got = append(got, fmt.Sprint(g.positions[here], " ", g.detours.count))
		}
		if !slices.Equal(got, want[10:]) {
			t.Errorf("under rule %d, the graph shows\n%q, want\n%q", rule, got, want[10:])
		}
	}
}

func TestADiscInFlightIsAllThatChanges(t *testing.T) {
	p := puzzle.New(5)
	p.Tree, p.Graph, p.Solver = true, true, hanoi.BothStacks
	alone := 0
	for frame := range scene.Frames(animated(t, p).Pages) {
		if len(frame.Changes) == 1 && frame.Changes[0].Actor < p.Discs {
			alone++
		}
	}
	if want := 7 * 31; alone < want {
		t.Errorf("%d frames change only a disc, want %d", alone, want)
	}
}

func TestInitialsTellThePegsApart(t *testing.T) {
	for names, want := range map[string]string{
		"left mid right": "LMR", "peg1 peg2 peg3": "123", "source spare sink": "ABC",
	} {
		if got := strings.Join(initials(strings.Fields(names)), ""); got != want {
			t.Errorf("%s gives %s, want %s", names, got, want)
		}
	}
}

func TestAbbreviationsComeFromTheNames(t *testing.T) {
	for names, want := range map[string]string{
		"Start Spare Side Stop": "Sta Sp Si Sto", "start spare end": "St Sp E", "A B C": "A B C",
		"peg1 peg2 peg3": "1 2 3", "to top tower": "To Top Tow", "x x y": "A B C",
	} {
		if got := strings.Join(abbreviations(strings.Fields(names)), " "); got != want {
			t.Errorf("%s gives %s, want %s", names, got, want)
		}
	}
}
