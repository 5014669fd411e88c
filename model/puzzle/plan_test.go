package puzzle_test

import (
	"strings"
	"testing"

	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
	"hexfig/model/source"
)

// outcome returns the start and the moves of a puzzle, or the first line of its error.
func outcome(settings string) string {
	s, err := source.Read(strings.NewReader("hanoi:\n "+settings), "p", nil)
	if err != nil {
		return strings.Split(err.Error(), "\n")[0]
	}
	plan, err := s.Puzzle.Plan()
	if err != nil {
		return strings.Split(err.Error(), "\n")[0]
	}
	text := plan.Start().String() + ":"
	for m := range plan.Moves() {
		text += " " + hanoi.PegName(m.From) + hanoi.PegName(m.To)
	}
	return text
}

func TestSettingsAsPeopleWriteThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"AA: AB AC BC": {
			`{discs: 2}`, `{discs: 2, range: all}`, `{discs: 2, range: 0-3}`,
			`{discs: 2, from: a, to: CC, solver: iterative}`,
			`{discs: 2, play: AB AC BC, to: C}`, `{discs: 2, play: [ab, ac, bc]}`, `{discs: 2, play: "A->B, A→C; B-C"}`,
			`{discs: 2, play: "A to B, A to C, B to C"}`,
			`{discs: 2, play: "A TO B. A  To  C. B to C."}`,
			`{discs: 2, names: [S, T, D], play: "S to T, S to D, T to D"}`,
			`{discs: 2, names: [T, O, X], play: TO TX OX}`,
			`{discs: 2, names: [from, via, to], play: from via from to via to}`,
			"discs: 2\n play: |\n  Move disc 1 from A to B\n  Move disc 2 from A to C\n  move disk 1 from B to C\n",
			"discs: 2\n names: [M, o, v]\n play: >\n  Move disc 1 from M to o\n  Move disc 2 from M to v\n  Move " +
				"disc 1 from o to v\n",
			"discs: 2\n play: |\n  AB AC\n  BC\n",
			`{discs: 2, names: [Old oak, Old, Well], play: "old oak-old, Old oak-Well, B-C"}`,
			`{discs: 2, names: [L, M, R], play: LM LR MR}`, `{discs: 2, names: [1, 2, 3], play: 12 13 23}`,
			`{discs: 2, names: [C, B, A], from: C, to: A}`,
		},
		"BA: AC BC": {
			`{discs: 2, range: 2-3}`, `{discs: 2, range: 2-}`, `{discs: 2, range: 2 – 3}`, `{discs: 2, range: 2..3}`,
			`{discs: 2, from: BA}`, `{discs: 2, from: [B, A]}`,
		},
		"BA: AC": {`{discs: 2, range: 2}`, `{discs: 2, range: 02-2}`},
		"AA:":    {`{discs: 2, range: 0}`, `{discs: 2, to: A, stack: true}`, `{discs: 2, play: []}`},
	} {
		for _, settings := range spellings {
			if got := outcome(settings); got != want {
				t.Errorf("%s gives %q, want %q", settings, got, want)
			}
		}
	}
}

func TestAnUnknownSolverIsRefused(t *testing.T) {
	p := puzzle.New(3)
	p.Solver = 7
	if _, err := p.Plan(); err == nil || err.Error() != "there is no solver 7" {
		t.Errorf("got %v", err)
	}
}

func TestMistakesSayWhereAndWhy(t *testing.T) {
	for settings, want := range map[string]string{
		`{discs: 3, play: AC AC}`: "p:2:22: move 2, from A to C, is illegal: disc 2 " +
			"can't go on the smaller disc 1",
		"discs: 3\n play: |\n  AC AB\n  CB CA": "p:5:6: move 4, from C to A, is illegal: the peg " +
			"that it starts from is empty",
		"discs: 3\n play: >\n  AC AB\n  CB CA": "p:3:8: move 4, from C to A, is illegal",
		"discs: 3\n play: AC AB\n  CB CA":      "p:3:8: move 4, from C to A, is illegal",
		`{discs: 3, play: [AC, AD]}`:           `p:2:24: there is no peg "D"; the pegs are A, B, C`,
		`{discs: 3, play: AC A CB}`:            `p:2:22: move 2, "A", must be two pegs`,
		`{discs: 3, play: AC, rule: cyclic}`: "p:2:19: move 1, from A to C, is illegal: the cyclic " +
			"rule",
		`{discs: 3, play: AC, to: C}`: "p:2:27: the moves of play end at CAA, not at CCC",
		`{discs: 3, from: AB}`: "p:2:19: this names 2 pegs; give one for the whole " +
			"tower, or 3",
		`{discs: 1, from: AB}`: "this names 2 pegs, and there is only one disc",
		`{discs: 3, names: [a, b, c, d]}`: "there are 4 names for 3 pegs; " +
			"give 3 names, or set pegs to 4",
		`{discs: 2, names: [C, B, A], play: CB, to: A}`:        "end at BC, not at AA",
		`{discs: 2, names: [left, mid, far], play: AB, to: C}`: "end at [mid, left], not at [far, far]",
		`{discs: 3, play: Move disc 2 from A to C}`: "move 1, from A to C, is illegal: the top disc is 1, " +
			"not 2",
		`{discs: 3, play: Move disc 99 from A to C}`: "move 1, from A to C, is illegal: the top disc is 1, " +
			"not 99",
		`{discs: 3, play: "Move disc 1 from "}`:         "must be two pegs",
		`{discs: 3, plays: 0}`:                          "forever",
		`{discs: 3, play: ""}`:                          "expected moves such as AC AB CB",
		`{discs: 3, names: [left, mid, far], to: lift}`: `"left"`,
		`{discs: 3, pegs: 4, names: [a, b, c]}`:         "p:2:29: there are 4 pegs, so names needs 4, not 3",
		`{discs: 3, range: 5-8}`:                        "p:2:20: there is no move 8; the last is 7",
		`{discs: 3, range: 5-2}`:                        "p:2:20: the range runs backwards; write 2-5",
		`{discs: 3, range: -2}`:                         "p:2:20: expected moves such as 100-110",
		`{discs: 3, from: CCA, stack: true}`:            "p:2:31: stack needs a recursion to show",
		`{discs: 3, play: AC, solver: recursive}`: "p:2:31: solver needs a recursion to show, and the " +
			"moves of play are your own",
		`{discs: 3, pegs: 4, rule: cyclic, stack: yes}`: "is solved by a search",
		`{discs: 12, pegs: 4, rule: cyclic}`:            "past the limit of 4194304; move at most 11 discs",
	} {
		if got := outcome(settings); !strings.Contains(got, want) {
			t.Errorf("%s gives %q, want %q", settings, got, want)
		}
	}
}
