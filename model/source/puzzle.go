package source

import (
	"fmt"
	"image"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"hexfig/model/hanoi"
	"hexfig/model/internal/decl"
	"hexfig/model/mistake"
	"hexfig/model/page"
	"hexfig/model/puzzle"
)

// hanoiFields is the settings that a file has under its hanoi key.
var hanoiFields = sync.OnceValue(func() decl.Record[puzzle.Puzzle] {
	type P = puzzle.Puzzle
	return decl.Record[P]{
		decl.Set("discs", "The number of discs.", decl.Whole(0, hanoi.MaxDiscs), func(p *P) *int { return &p.Discs }),
		decl.Set("pegs", "The number of pegs.", decl.Whole(3, hanoi.MaxPegs), func(p *P) *int { return &p.Pegs }),
		decl.Set("solver", "How a tower's moves are found: recursive, or iterative with a stack of requests.",
			decl.Word[hanoi.Solver]("solver", "recursive", "iterative"), func(p *P) *hanoi.Solver { return &p.Solver }),
		decl.Set("rule", "Where a disc may go: free, cyclic (to the next peg) or adjacent (to a neighbour).",
			decl.Word[hanoi.Rule]("rule", "free", "cyclic", "adjacent"), func(p *P) *hanoi.Rule { return &p.Rule }),
		decl.Set("from",
			"The start: a peg, or each disc's peg from the smallest, as in CCA. The first peg if left out.",
			positionValue, func(p *P) *string { return &p.From }),
		decl.Set("to", "The goal, written as from is. The last peg if left out.",
			positionValue, func(p *P) *string { return &p.To }),
		decl.Set("play", `Your own moves, as in "AC AB CB", to check and show in place of a solution.`,
			playValue, func(p *P) *[]puzzle.Moves { return &p.Play }),
		decl.Set("names", "The pegs' names, for pictures and printed moves.",
			namesValue, func(p *P) *[]string { return &p.Names }),
		decl.Set("range", "The moves to show, as in 100-110. One number is a still of the position after that move.",
			rangeValue, func(p *P) *puzzle.Range { return &p.Range }),
		decl.Set("size", "The picture's width and height in pixels.",
			sizeValue, func(p *P) *image.Point { return &p.Size }),
		decl.Set("frames-per-move", "Frames for each move; 1 shows positions only.",
			decl.Whole(1, puzzle.MaxFramesPerMove), func(p *P) *int { return &p.FramesPerMove }),
		decl.Set("pace", "The time for one move.", paceValue, func(p *P) *time.Duration { return &p.Pace }),
		decl.Set("plays", "How often an animation plays: forever, or a number.",
			playsValue, func(p *P) *int { return &p.Plays }),
		decl.Set("caption", `Show the "Move 9 of 31" line.`, decl.Switch, func(p *P) *bool { return &p.Caption }),
		decl.Set("numbers", "Show numbers on the discs.", decl.Switch, func(p *P) *bool { return &p.Numbers }),
		decl.Set("stack", "Show the solver's call stack or request stack beside the pegs.",
			decl.Switch, func(p *P) *bool { return &p.Stack }),
		decl.Set("storyboard", "Show the positions as a grid on one sheet.",
			decl.Switch, func(p *P) *bool { return &p.Storyboard }),
	}
})

func puzzlePageFields() decl.Record[puzzle.Puzzle] {
	return decl.Embed(pageFields(), func(p *puzzle.Puzzle) *page.Page { return &p.Page })
}

// puzzleFields is every setting of a puzzle, as flags and outputs have them.
var puzzleFields = sync.OnceValue(func() decl.Record[puzzle.Puzzle] {
	return slices.Concat(puzzlePageFields(), hanoiFields())
})

// puzzleFile is the top-level keys of a puzzle's file.
var puzzleFile = sync.OnceValue(func() decl.Record[puzzle.Puzzle] {
	return append(puzzlePageFields(),
		decl.Do[puzzle.Puzzle]("hanoi", "The puzzle.", hanoiFields().Form(), nil),
		outputsField(puzzleFields()))
})

func puzzleKind(root decl.Node) kind {
	top := puzzleFile().Values(root)
	own := hanoiFields().Values(top["hanoi"])
	return kind{
		read: func(overrides ...decl.Values) Figure {
			layers := append([]decl.Values{top, own}, overrides...)
			hasDiscs := func(v decl.Values) bool { return v["discs"].Exists() }
			if !slices.ContainsFunc(layers, hasDiscs) && top["hanoi"].IsMapping() {
				top["hanoi"].Fail("the puzzle needs discs, as in {discs: 5}")
			}
			return Figure{Puzzle: readPuzzle(root.Place(), layers...)}
		},
		output: func(n decl.Node) decl.Values { return outputFields(puzzleFields()).Values(n) },
	}
}

func readPuzzle(source mistake.Place, layers ...decl.Values) *puzzle.Puzzle {
	p := puzzle.New(0)
	puzzleFields().Apply(p, layers...)
	p.Places = placesOf(source, layers)
	return p
}

var namesValue = decl.Value[[]string]{
	Form: decl.List(decl.Text).Form,
	Read: func(n decl.Node) ([]string, bool) {
		names, ok := decl.List(decl.Text).Read(n)
		if len(names) == 1 {
			names = strings.Split(names[0], ",")
		}
		for i, name := range names {
			names[i] = strings.Join(strings.Fields(name), " ")
			if ok && (names[i] == "" || slices.Contains(names[:i], names[i])) {
				return nil, n.Fail("each peg needs a name of its own")
			}
		}
		return names, ok
	},
}

// positionValue keeps a position as text, to be parsed once the pegs' names are known.
// A list has one peg in each item.
var positionValue = decl.Value[string]{
	Form: decl.List(decl.Text).Form,
	Read: func(n decl.Node) (string, bool) {
		pegs, ok := decl.List(decl.Text).Read(n)
		text := strings.Join(pegs, " ")
		return text, ok && (text != "" || n.Fail("expected a peg such as B, or a position such as CCA"))
	},
}

// playValue keeps the place of each line, for the move that turns out to be illegal.
var playValue = decl.Value[[]puzzle.Moves]{
	Form: decl.List(decl.Text).Form,
	Read: func(n decl.Node) ([]puzzle.Moves, bool) {
		const what = "moves such as AC AB CB"
		if n.Is("") {
			return nil, n.Expected(what)
		}
		lines := []puzzle.Moves{}
		for item := range n.Items() {
			if _, ok := item.Scalar(what); !ok {
				return nil, false
			}
			for text, place := range item.Lines() {
				if place.Column == 0 {
					place = item.Place() // folded text has no lines of its own, so its start is named
				}
				lines = append(lines, puzzle.Moves{Text: text, Place: place})
			}
		}
		return lines, true
	},
}

var rangeValue = decl.Scalar("moves such as 100-110, one move, or all", decl.Form{Words: []string{"all"}},
	parseRange, showRange)

func showRange(r puzzle.Range) string {
	switch {
	case r.Still:
		return r.Last.String()
	case r.Last != nil:
		return fmt.Sprintf("%v-%v", r.First, r.Last)
	case r.First != nil:
		return fmt.Sprintf("%v-", r.First)
	}
	return "all"
}

func parseRange(text string) (r puzzle.Range, ok bool) {
	const longest = 100 // over twice the digits of any count
	if strings.EqualFold(text, "all") || len(text) > longest {
		return r, len(text) <= longest
	}
	first, last, spans := strings.Cut(strings.NewReplacer("–", "-", "..", "-").Replace(text), "-")
	r.First, ok = new(big.Int).SetString(strings.TrimSpace(first), 10)
	if !spans {
		r.Last, r.Still = r.First, true
	} else if ok && last != "" {
		r.Last, ok = new(big.Int).SetString(strings.TrimSpace(last), 10)
	}
	return r, ok
}

var sizeValue = decl.Scalar("a size such as 640x360", decl.Form{Name: "size"}, parseSize,
	func(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) })

func parseSize(text string) (image.Point, bool) {
	width, height, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	x, xErr := strconv.Atoi(strings.TrimSpace(width))
	y, yErr := strconv.Atoi(strings.TrimSpace(height))
	return image.Pt(x, y), xErr == nil && yErr == nil
}

var paceValue = decl.Scalar("a time such as 480ms or 1.5s", decl.Form{Name: "time"}, parsePace, time.Duration.String)

func parsePace(text string) (time.Duration, bool) {
	pace, err := time.ParseDuration(strings.ReplaceAll(strings.ToLower(text), " ", ""))
	return pace, err == nil
}

var playsValue = decl.Value[int]{
	Form: decl.Either(decl.Form{Kind: decl.WordKind, Words: []string{"forever"}}, decl.Whole(1, puzzle.MaxPlays).Form),
	Read: func(n decl.Node) (int, bool) {
		if n.Is("forever") {
			return 0, true
		}
		if n.Is("0") {
			return 0, n.Fail("an animation plays at least once; for no end, write forever")
		}
		return decl.Whole(1, puzzle.MaxPlays).Read(n)
	},
	Show: func(plays int) string {
		if plays == 0 {
			return "forever"
		}
		return strconv.Itoa(plays)
	},
}
