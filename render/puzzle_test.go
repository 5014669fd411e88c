package render_test

import (
	"bytes"
	"encoding/xml"
	"image"
	"io"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"hexfig/model/puzzle"
	"hexfig/render"
)

var animatedPuzzles = map[string]string{
	"classic":           `hanoi: {discs: 3, size: 320x180}`,
	"transparent":       `{hanoi: {discs: 4, size: 240x136, range: 7-12}, background: transparent, title: Clear}`,
	"transparent steps": `{hanoi: {discs: 4, size: 240x136, frames-per-move: 1}, background: transparent, theme: ink}`,
	"transparent stack": `{hanoi: {discs: 3, size: 240x136, frames-per-move: 5, stack: true, solver: iterative},
		background: transparent}`,
	"stack": `{hanoi: {discs: 12, pegs: 4, size: 320x180, frames-per-move: 6, range: 8-12, stack: true},
		theme: dark}`,
	"scaled": `{hanoi: {discs: 64, size: 161x91, frames-per-move: 3, range: 995-1002},
		theme: atlas, scale: 1.5}`,
	"tree": `hanoi: {discs: 5, size: 480x270, frames-per-move: 5, range: 7-17, tree: true, solver: both}`,
	"detours": `{hanoi: {discs: 2, size: 400x200, frames-per-move: 2, graph: true, play: AC CB AC BA AB BC},
		theme: dark}`,
	"transparent panels": `{hanoi: {discs: 4, size: 480x300, frames-per-move: 3, tree: true, graph: true},
		theme: atlas, background: transparent}`,
	"still": `hanoi: {discs: 3, size: 160x90, range: 4}`,
}

func TestGIFsPlayAsTheFramesDo(t *testing.T) {
	for name, yaml := range animatedPuzzles {
		t.Run(name, func(t *testing.T) {
			p := readPuzzle(t, yaml)
			first, second := playGIF(t, puzzleFile(t, p, render.GIF))
			compareFrames(t, first.frames, frameSequence(t, p), inAPalette)
			compareFrames(t, second.frames, first.frames, exactly)
		})
	}
}

func TestAPNGsPlayAsTheFramesDo(t *testing.T) {
	for name, yaml := range animatedPuzzles {
		t.Run(name, func(t *testing.T) {
			p := readPuzzle(t, yaml)
			compareFrames(t, playAPNG(t, puzzleFile(t, p, render.APNG)).frames, frameSequence(t, p), exactly)
		})
	}
}

func TestPaceAndPlaysAreKept(t *testing.T) {
	for _, plays := range []int{0, 1, 3} {
		p := readPuzzle(t, `hanoi: {discs: 3, size: 80x46, pace: 250ms, frames-per-move: 7}`)
		p.Plays = plays
		played, _ := playGIF(t, puzzleFile(t, p, render.GIF))
		for _, played := range []playback{played, playAPNG(t, puzzleFile(t, p, render.APNG))} {
			var sixMoves time.Duration
			for _, delay := range played.delays[1:43] {
				sixMoves += delay
			}
			if len(played.delays) != 50 || played.plays != plays || (sixMoves-6*p.Pace).Abs() > 10*time.Millisecond {
				t.Errorf("%d plays gave %d, with the delays %v", plays, played.plays, played.delays)
			}
			if min(played.delays[0], played.delays[49]) <= p.Pace || slices.Min(played.delays) < 20*time.Millisecond {
				t.Errorf("the delays are %v", played.delays)
			}
		}
	}
}

func TestAStillIsTheFrameAfterItsMoveWithTheDiscMarked(t *testing.T) {
	p := readPuzzle(t, `hanoi: {discs: 3, size: 320x180, frames-per-move: 2}`)
	p.TrueColor = true // as the frames are
	frames := frameSequence(t, p)
	const pegTop, baseMiddle = 80, 140 // the arrow lies above the one, and the caption below the other
	for move, peg := range []int{-1, 2, 1, 1, 2, 0, 2, 2} {
		p.Range = puzzle.Range{Last: big.NewInt(int64(move)), Still: true}
		var ring image.Rectangle
		for _, at := range unlike(decodeFrame(t, puzzleFile(t, p, render.PNG)), frames[2*move], exactly) {
			if at.Y > baseMiddle || move == 0 {
				t.Fatalf("after move %d, the still differs from the frame at %v", move, at)
			}
			if at.Y > pegTop {
				ring = ring.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
			}
		}
		if middle := (ring.Min.X + ring.Max.X) / 2; move > 0 && (ring.Empty() || middle*3/320 != peg) {
			t.Errorf("after move %d, the mark is at %v, want it on peg %d", move, ring, peg)
		}
	}
}

func TestAnimatedSVGIsSmallAndHasNoScript(t *testing.T) {
	for _, theme := range []string{"classic", "atlas", "ink", "dark", "slate", "board"} {
		file := puzzleFile(t, readPuzzle(t, "{hanoi: {discs: 5}, theme: "+theme+"}"), render.SVG)
		if len(file) >= 27_000 || bytes.Contains(file, []byte("script")) ||
			!bytes.Contains(file, []byte("@keyframes")) {
			t.Errorf("%s gives %d bytes:\n%s", theme, len(file), file)
		}
		if err := xml.Unmarshal(file, new(struct{})); err != nil {
			t.Error(err)
		}
	}
}

func TestAStoryboardKeepsOnlyTheHeightThatItUses(t *testing.T) {
	usual := puzzleFile(t, readPuzzle(t, `hanoi: {discs: 3, size: 640x600}`), render.PNG)
	tall := puzzleFile(t, readPuzzle(t, `hanoi: {discs: 3, size: 640x2000}`), render.PNG)
	if !bytes.Equal(usual, tall) {
		t.Error("height that no disc needs changes the storyboard")
	}
}

func TestEveryPuzzleDrawsInEveryFormat(t *testing.T) {
	for _, yaml := range []string{
		`{hanoi: {discs: 64, pegs: 12, size: 16x16, range: 0-2, stack: true}, title: A title that can't fit}`,
		`{hanoi: {discs: 64, size: 16x900, range: 0-2, stack: true}, scale: 0.01}`,
		`{hanoi: {discs: 1, size: 900x16, stack: true}, title: "a\nb\nc\nd\ne\nf"}`,
		`{hanoi: {discs: 2, to: A, stack: true, caption: false, numbers: false}, title: " "}`,
		`{hanoi: {discs: 64, pegs: 12, size: 16x16, range: 0-2, tree: true, solver: both, pages: calls}}`,
		`{hanoi: {discs: 64, size: 16x900, range: 1-1, tree: true, rule: cyclic}, scale: 0.01}`,
		`{hanoi: {discs: 0, size: 400x300, tree: true, graph: true, pages: calls, solver: both}}`,
		`{hanoi: {discs: 1, size: 400x300, graph: true, play: [], names: ["\u200b", "</style>", "<"]}}`,
		`{hanoi: {discs: 1, size: 400x300, tree: true, pages: calls, names: ["\u200b", "</style>", "<"]}}`,
		`hanoi: {discs: 1, stack: true, names: ["\u200b", "</style>", "` + strings.Repeat("long ", 200) + `"]}`,
	} {
		for _, format := range render.Formats() {
			if file := puzzleFile(t, readPuzzle(t, yaml), format); len(file) == 0 ||
				format == render.SVG && xml.Unmarshal(file, new(struct{})) != nil {
				t.Errorf("%s as %s is %q", yaml, format, file)
			}
		}
	}
}

func TestPuzzleRefusalsNameAWayOut(t *testing.T) {
	for _, c := range []struct {
		settings string
		format   render.Format
		want     string
	}{
		{`discs: 3, pace: 200ms`, render.GIF, "at least 20ms; raise pace to 240ms, or lower frames-per-move to 10"},
		{`discs: 3, pace: 5ms`, render.APNG, "at least 11ms; raise pace to 132ms, or write an svg"},
		{`discs: 17`, render.SVG, "1572853 frames, past the limit of 1000000; lower frames-per-move"},
		{`discs: 64`, render.GIF, "221360928884514619381 frames, past the limit of 1000000; " +
			"use fewer discs, or show part with a range"},
		{`discs: 14`, render.PDF, "16384 pages, past the limit of 10000"},
		{`discs: 14`, render.PNG, "16384 positions, past the limit of 10000"},
		{`discs: 10, size: 9000x9000`, render.PNG, "lower size or scale, or choose a range"},
		{`discs: 1, size: 70000x100`, render.GIF, "past the limit of 65535 on a side; lower size or scale"},
		{`discs: 12, pages: calls`, render.PDF, "12286 pages, past the limit of 10000; use fewer discs, leave out"},
		{`discs: 7, graph: true`, render.GIF, "past the limit of 6; use fewer discs"},
		{`discs: 3, pegs: 4, graph: true`, render.GIF, "only on 3 pegs"},
		{`discs: 6, graph: true, size: 320x180`, render.SVG, "the limit is 5; choose a larger size, such as 960x480"},
		{`discs: 3, tree: true, play: AC`, render.GIF, "the moves of play are your own; leave out tree"},
		{`discs: 3, pages: calls, from: ABC`, render.PDF, "leave out pages"},
		{`discs: 3, storyboard: true`, render.GIF, "write it as one png, svg or pdf"},
	} {
		var file bytes.Buffer
		err := render.Puzzle(&file, readPuzzle(t, "hanoi: {"+c.settings+"}"), c.format, nil)
		if err == nil || !strings.Contains(err.Error(), c.want) || file.Len() > 0 {
			t.Errorf("%s as %s wrote %d bytes and gave %v, want %q", c.settings, c.format, file.Len(), err, c.want)
		}
	}
}

func BenchmarkPuzzle(b *testing.B) {
	for _, format := range []render.Format{render.GIF, render.APNG, render.SVG} {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				if err := render.Puzzle(io.Discard, puzzle.New(9), format, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkPanels(b *testing.B) {
	for _, settings := range []string{"9, tree: true", "6, graph: true, rule: adjacent", "9, solver: both"} {
		b.Run(settings, func(b *testing.B) {
			p := readPuzzle(b, "hanoi: {discs: "+settings+"}")
			for b.Loop() {
				puzzleFile(b, p, render.GIF)
			}
		})
	}
}
