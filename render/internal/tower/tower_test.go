package tower

import (
	"fmt"
	"image"
	"math/big"
	"slices"
	"strings"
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
						p.Title, p.Stack, p.Solver = "The Towers of Hanoi", true, hanoi.Solver(n/2%3)
					}
					p.Tree, p.Graph = n%3 == 0, n%4 < 2 && discs <= 5 && pegs == 3 && size.X > 160
					p.Caption = n%5 != 0
					t.Run(fmt.Sprint(size, discs, pegs, frames), func(t *testing.T) { check(t, stageOf(t, p)) })
				}
			}
		}
	}
}

func planOf(t *testing.T, p *puzzle.Puzzle) *puzzle.Plan {
	plan, err := p.Plan()
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func stageOf(t *testing.T, p *puzzle.Puzzle) *stage {
	size := shape.FromPixel(p.PictureSize())
	room := shape.Box{Max: size}.Grow(-measureFor(p, size).pad)
	s, err := newStage(p, newScript(p, planOf(t, p)).withCalls(p), newStyle(&p.Page), size, room)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func animated(t *testing.T, p *puzzle.Puzzle) *scene.Document {
	d, err := Animate(p, planOf(t, p))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestDiscsPassThroughNothing(t *testing.T) {
	eachStage(t, func(t *testing.T, s *stage) {
		var before []shape.Point
		for f := range s.frames {
			var now []shape.Point
			for _, actor := range f.actors[:s.Discs] {
				now = append(now, actor.(*scene.Group).At)
			}
			for i, at := range now {
				if before != nil && before[i] == at {
					continue
				}
				places := []shape.Point{at}
				for part := 0.125; before != nil && s.discs[i].Glides && part < 1; part += 0.125 {
					places = append(places, before[i].Lerp(at, part))
				}
				for _, at := range places {
					if thing := s.obstacle(i, at, now); thing != "" {
						t.Fatalf("disc %d at %v is in %s", i+1, at, thing)
					}
				}
			}
			before = now
		}
	})
}

// obstacle names what the disc of some index would be in, if it were at a place.
func (s *stage) obstacle(index int, at shape.Point, discs []shape.Point) string {
	body := func(index int, at shape.Point) shape.Box {
		radius := s.radius(index + 1)
		return shape.Box{Min: shape.Pt(-radius, -s.thickness), Max: shape.Pt(radius, 0)}.Add(at).Grow(-1e-6)
	}
	disc := body(index, at)
	for peg := range s.pegs {
		x := s.pegX(peg)
		post := shape.Box{Min: shape.Pt(x-s.pegRadius(), s.pegTop), Max: shape.Pt(x+s.pegRadius(), s.base.Max.Y)}
		if at.X != x && disc.Overlaps(post) {
			return "peg " + hanoi.PegName(peg)
		}
	}
	for other, at := range discs {
		if other != index && disc.Overlaps(body(other, at)) {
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
		sheet, d := shape.Box{Max: shape.FromPixel(s.PictureSize())}, animated(t, s.Puzzle)
		var lettering []shape.Box
		all, backdrop := sheet, d.First().Backdrop().Root
		for _, glyph := range backdrop.AppendUses(nil, scene.Identity) {
			lettering, all = append(lettering, bounds(glyph).Grow(-0.75)), all.Union(bounds(glyph))
		}
		for leaf, m := range backdrop.Leaves(scene.Identity) {
			if part, ok := leaf.(scene.Shape); ok {
				all = all.Union(shape.Shape(part).Bounds().Transform(m))
			}
		}
		count := 0
		for frame := range scene.Frames(d.Pages) {
			count++
			for _, change := range frame.Changes {
				for _, part := range change.Parts {
					if part.Leaf != nil {
						continue // the characters of a text, which have no ink
					}
					use := part.Use
					all = all.Union(bounds(use))
					if change.Actor < s.Discs && slices.ContainsFunc(lettering, bounds(use).Overlaps) {
						t.Fatalf("in frame %d, disc %d is on some text", count, change.Actor+1)
					}
				}
			}
		}
		if all != sheet || count != d.Count {
			t.Errorf("%d frames fill %v, want %d within %v", count, all, d.Count, sheet)
		}
	})
}

func TestATallPictureKeepsItsPartsTogether(t *testing.T) {
	p := puzzle.New(4)
	p.Size, p.Title, p.Stack = image.Pt(360, 900), "Tall", true
	if s := stageOf(t, p); s.base.Size().X < 330 || s.stackBoxes[0].Min.Y < s.base.Max.Y {
		t.Errorf("the base is at %v and the stack at %v, want the whole width, with the stack below",
			s.base, s.stackBoxes[0])
	}
	root := animated(t, p).First().Root
	for leaf := range root.Leaves(scene.Identity) {
		if pegs, ok := leaf.(scene.Shape); ok {
			if gap := pegs.Path.Bounds().Min.Y - root.AppendUses(nil, scene.Identity)[0].At.Y; gap < 20 || gap > 80 {
				t.Errorf("the title is %v above the pegs", gap)
			}
			return
		}
	}
	t.Error("there are no pegs")
}

func TestTheStackKeepsStepWithTheMoves(t *testing.T) {
	p := puzzle.New(3)
	p.Stack, p.Solver, p.Range.First, p.Caption = true, hanoi.RequestStack, big.NewInt(4), false
	var shown []string
	for f := range stageOf(t, p).frames {
		var words []string
		for leaf := range (&scene.Group{Children: f.actors}).Leaves(scene.Identity) {
			if written, ok := leaf.(*scene.Text); ok {
				words = append(words, strings.ReplaceAll(written.Runs[0].Chars, " → ", ""))
			}
		}
		shown = append(shown, strings.Join(words, " "))
	}
	want := []string{
		"AC uncovered", "AC moving", "BC covered", "BC uncovered BA covered", "BC uncovered BA moving",
		"BC uncovered", "BC moving", "AC covered", "AC moving", "",
	}
	if shown = slices.Compact(shown); !slices.Equal(shown, want) {
		t.Errorf("the panel shows %q, want %q", shown, want)
	}
}
