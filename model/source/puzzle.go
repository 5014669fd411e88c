package source

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hexfig/model/hanoi"
	"hexfig/model/internal/decl"
	"hexfig/model/mistake"
	"hexfig/model/puzzle"
)

// hanoiFields is the settings that a file has under its hanoi key.
func hanoiFields(p *puzzle.Puzzle) decl.Record {
	discs := decl.Whole(0, hanoi.MaxDiscs)
	discs.Show = nil // it must be given, so it has no default
	return decl.Record{
		decl.Set("discs", &p.Discs, discs, "The number of discs."),
		decl.Set("pegs", &p.Pegs, decl.Whole(3, hanoi.MaxPegs), "The number of pegs."),
		decl.Set("solver", &p.Solver, decl.Word[hanoi.Solver]("solver", "recursive", "iterative", "both"),
			"How a tower's moves are found: recursive, iterative with a stack of requests, or both, side by side."),
		decl.Set("rule", &p.Rule, decl.Word[hanoi.Rule]("rule", "free", "cyclic", "adjacent"),
			"Where a disc may go: free, cyclic (to the next peg) or adjacent (to a neighbour)."),
		decl.Set("from", &p.From, positionValue,
			"The start: a peg, or each disc's peg from the smallest, as in CCA. The first peg if left out."),
		decl.Set("to", &p.To, positionValue, "The goal, written as from is. The last peg if left out."),
		decl.Set("play", &p.Play, playValue,
			`Your own moves, as in "AC AB CB", to check and show in place of a solution.`),
		decl.Set("names", &p.Names, namesValue, "The pegs' names, for pictures and printed moves."),
		decl.Set("range", &p.Range, rangeValue,
			"The moves to show, as in 100-110. One number is a still of the position after that move."),
		decl.Set("size", &p.Size, sizeValue,
			"The picture's width and height in pixels. The default is larger with a tree, a graph or both solvers."),
		decl.Set("frames-per-move", &p.FramesPerMove, framesValue,
			"Frames for each move; 1 shows positions only."),
		decl.Set("pace", &p.Pace, paceValue, "The time for one move."),
		decl.Set("plays", &p.Plays, playsValue, "How often an animation plays: forever, or a number."),
		decl.Set("caption", &p.Caption, decl.Switch, `Show the "Move 9 of 31" line.`),
		decl.Set("numbers", &p.Numbers, decl.Switch, "Show numbers on the discs."),
		decl.Set("stack", &p.Stack, decl.Switch, "Show the solver's call stack or request stack beside the pegs."),
		decl.Set("tree", &p.Tree, decl.Switch, "Show the tree of calls, with the current one lit."),
		decl.Set("graph", &p.Graph, decl.Switch,
			"Show the graph of positions and the way taken, for 3 pegs and up to 6 discs."),
		decl.Set("pages", &p.Pages, decl.Word[puzzle.Pages]("kind of page", "moves", "calls"),
			"Where a PDF, a storyboard or a stepper stops: after moves, or at the push and pop of calls too."),
		storyboardField(&p.Storyboard, &p.Columns, "Show the positions as a grid on one sheet."),
	}
}

// puzzleFields is every setting of a puzzle, as flags and outputs have them.
func puzzleFields(p *puzzle.Puzzle) decl.Record {
	return slices.Concat(pageFields(&p.Page), hanoiFields(p))
}

// These are for looking up and describing. They are shared, so nothing may be read into them.
var (
	hanoiKeys  = sync.OnceValue(func() decl.Record { return hanoiFields(new(puzzle.Puzzle)) })
	puzzleKeys = sync.OnceValue(func() decl.Record { return puzzleFields(&puzzle.Puzzle{Page: blankPage()}) })
)

// puzzleFile is the top-level keys of a puzzle's file.
var puzzleFile = sync.OnceValue(func() decl.Record {
	own := decl.Nest("hanoi", hanoiKeys(), "The puzzle.")
	return append(pageFields(new(blankPage())), own, outputsField(puzzleKeys()))
})

func puzzleIn(root decl.Node) figureReader {
	top := puzzleFile().Values(root)
	own := hanoiKeys().Values(top["hanoi"])
	return func(overrides ...decl.Values) Figure {
		layers := append([]decl.Values{top, own}, overrides...)
		hasDiscs := func(v decl.Values) bool { return v["discs"].Exists() }
		if !slices.ContainsFunc(layers, hasDiscs) && top["hanoi"].IsMapping() {
			top["hanoi"].Fail("the puzzle needs discs, as in {discs: 5}")
		}
		return readPuzzle(root.Place(), layers...)
	}
}

func readPuzzle(source mistake.Place, layers ...decl.Values) Figure {
	p := puzzle.New(0)
	puzzleFields(p).Apply(layers...)
	p.Places = placesOf(source, layers)
	return Figure{Puzzle: p}
}

var namesValue = decl.Value[[]string]{
	Form: decl.Texts.Form,
	Read: func(n decl.Node) ([]string, bool) {
		names, ok := decl.Texts.Read(n)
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
	Form: decl.Texts.Form,
	Read: func(n decl.Node) (string, bool) {
		pegs, ok := decl.Texts.Read(n)
		text := strings.Join(pegs, " ")
		return text, ok && (text != "" || n.Fail("expected a peg such as B, or a position such as CCA"))
	},
}

// playValue keeps the place of each line, for the move that turns out to be illegal.
var playValue = decl.Value[[]puzzle.Moves]{
	Form: decl.Texts.Form,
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

var sizeValue = decl.Scalar("a size such as 640x360", decl.Form{Name: "size"}, parseSize,
	func(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) })

func parseSize(text string) (image.Point, bool) {
	width, height, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	x, xErr := strconv.Atoi(strings.TrimSpace(width))
	y, yErr := strconv.Atoi(strings.TrimSpace(height))
	return image.Pt(x, y), xErr == nil && yErr == nil
}
