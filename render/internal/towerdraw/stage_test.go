package towerdraw

import (
	"fmt"
	"image"
	"math/big"
	"slices"
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
)

// eachStage lays out the first moves of puzzles of every extreme.
func eachStage(t *testing.T, check func(*testing.T, *stage)) {
	n := 0
	for _, size := range []image.Point{{160, 90}, {640, 360}, {333, 777}, {1920, 1080}} {
		for _, discs := range []int{1, 2, 5, 13, 64} {
			for _, pegs := range []int{3, 4, 12} {
				for _, frames := range []int{1, 2, 3, 4, 5, 12, 31} {
					p := puzzle.New(discs)
					p.Size, p.Pegs, p.FramesPerMove = size, pegs, frames
					p.Range.Last = big.NewInt(int64(min(2*discs-1, 9)))
					if n++; n%2 == 0 {
						p.Title, p.Stack, p.Solver = "The Towers of Hanoi", true, hanoi.Solver(n/2%2)
					}
					p.Caption = n%5 != 0
					t.Run(fmt.Sprint(size, discs, pegs, frames), func(t *testing.T) { check(t, stageOf(t, p)) })
				}
			}
		}
	}
}

func stageOf(t *testing.T, p *puzzle.Puzzle) *stage {
	plan, err := p.Plan()
	if err != nil {
		t.Fatal(err)
	}
	s, err := newStage(p, plan, p.Size, true)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestDiscsPassThroughNothing(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage) {
		a := s.animation()
		var before scene.Uses
		for frame := range a.Frames {
			for i, use := range frame.Sprites[:s.discs] {
				places := []shape.Point{use.At}
				if before != nil && before[i] == use {
					continue
				}
				for part := 0.125; before != nil && i < a.Gliding && part < 1; part += 0.125 {
					places = append(places, before[i].At.Lerp(use.At, part))
				}
				for _, at := range places {
					if thing := s.obstacle(i, at, frame.Sprites); thing != "" {
						t.Fatalf("disc %d at %v is in %s", i+1, at, thing)
					}
				}
			}
			before = slices.Clone(frame.Sprites)
		}
	})
}

// obstacle names what the disc of some index would be in, if it were at a place.
func (s *stage) obstacle(index int, at shape.Point, sprites scene.Uses) string {
	body := func(index int, at shape.Point) shape.Box {
		radius := s.radius(index + 1)
		return shape.Box{Min: shape.Pt(-radius, -s.thickness), Max: shape.Pt(radius, 0)}.Add(at).Grow(-1e-6)
	}
	disc := body(index, at)
	for peg := range s.pegs {
		x := s.pegX(peg)
		if at.X != x && disc.Overlaps(shape.Box{Min: shape.Pt(x-s.pegRadius(), s.pegTop), Max: shape.Pt(x+s.pegRadius(), s.base.Max.Y)}) {
			return "peg " + hanoi.PegName(peg)
		}
	}
	for other, use := range sprites[:s.discs] {
		if other != index && disc.Overlaps(body(other, use.At)) {
			return fmt.Sprint("disc ", other+1)
		}
	}
	if disc.Overlaps(s.base) {
		return "the base"
	}
	return ""
}

func TestNothingIsCutOffAndNoDiscHidesText(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage) {
		bounds := func(u scene.Use) shape.Box { return u.Symbol.Bounds().Transform(u.Matrix()) }
		sheet, a := shape.Box{Max: shape.FromPixel(s.Size)}, s.animation()
		var lettering []shape.Box
		all := sheet
		for _, glyph := range s.scenery.glyphs {
			lettering, all = append(lettering, bounds(glyph).Grow(-0.75)), all.Union(bounds(glyph))
		}
		for _, part := range s.scenery.shapes {
			all = all.Union(part.Bounds())
		}
		count := 0
		for frame := range a.Frames {
			count++
			for i, use := range frame.Sprites {
				if use.Symbol == nil {
					continue
				}
				if all = all.Union(bounds(use)); i < s.discs && slices.ContainsFunc(lettering, bounds(use).Overlaps) {
					t.Fatalf("in frame %d, disc %d is on some text", count, i+1)
				}
			}
		}
		if all != sheet || count != a.Count {
			t.Errorf("%d frames fill %v, want %d within %v", count, all, a.Count, sheet)
		}
	})
}

func TestATallPictureKeepsItsPartsTogether(t *testing.T) {
	p := puzzle.New(4)
	p.Size, p.Title, p.Stack = image.Pt(360, 900), "Tall", true
	s := stageOf(t, p)
	if s.base.Size().X < 330 || s.panel.first.Min.Y < s.base.Max.Y {
		t.Errorf("the base is at %v and the stack at %v, want the whole width, with the stack below", s.base, s.panel.first)
	}
	title := s.scenery.glyphs[len(s.scenery.glyphs)-1]
	if gap := s.pegTop - title.At.Y; gap < s.thickness || gap > 80 {
		t.Errorf("the title is %v above the pegs", gap)
	}
}

func TestLongNumbersAreInGroups(t *testing.T) {
	for digits, want := range map[string]string{"7": "7", "4095": "4095", "16383": "16 383", "131071": "131 071", "1048575": "1 048 575"} {
		if got := inGroups(digits); got != want {
			t.Errorf("%s is written %q, want %q", digits, got, want)
		}
	}
}

func TestTheStackKeepsStepWithTheMoves(t *testing.T) {
	p := puzzle.New(3)
	p.Stack, p.Solver, p.Range.First = true, hanoi.RequestStack, big.NewInt(4)
	s := stageOf(t, p)
	var shown []string
	for frame := range s.frames {
		var rows string
		for row := range slices.Chunk(frame.Sprites[len(frame.Sprites)-s.panel.sprites():], spritesInRow) {
			for discs, chip := range s.panel.chips {
				if chip == row[1].Symbol {
					state := slices.IndexFunc(s.panel.looks[:], func(l look) bool { return l.word == row[3].Symbol })
					rows += fmt.Sprintf("%d%c", discs[1], "cu-m"[state])
				}
			}
		}
		shown = append(shown, rows)
	}
	// Each row is a disc, and c for covered, u for uncovered or m for moving.
	want := []string{"3u", "3m", "2c", "2u1c", "2u1m", "2u", "2m", "1c", "1m", ""}
	if shown = slices.Compact(shown); !slices.Equal(shown, want) {
		t.Errorf("the panel shows %q, want %q", shown, want)
	}
}
