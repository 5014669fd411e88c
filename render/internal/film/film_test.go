package film

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/internal/shape"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// scribble is a shape whose points can be changed one by one.
type scribble struct {
	look  shape.Shape
	lines [][]shape.Point
	shut  bool
	// apart makes each line a shape of its own.
	apart bool
}

func (s scribble) nodes() []scene.Node {
	if s.apart {
		first, second := scribble{s.look, s.lines[:1], s.shut, false}, scribble{s.look, s.lines[1:], s.shut, false}
		return append(first.nodes(), second.nodes()...)
	}
	for _, line := range s.lines {
		s.look.Path.MoveTo(line[0])
		for i := 1; i+1 < len(line); i += 2 {
			s.look.Path.QuadTo(line[i], line[i+1])
		}
		if s.shut {
			s.look.Path.Close()
		}
	}
	return scene.Shapes(s.look)
}

// scribbles returns pages of long lines and fills, each a little unlike the one before.
func scribbles(dice *rand.Rand, count int) (pages []*scene.Page) {
	const side = 400
	near := func(p shape.Point) shape.Point {
		return p.Add(shape.Pt(dice.Float64()-0.5, dice.Float64()-0.5).Mul(70))
	}
	line := func() []shape.Point {
		points := []shape.Point{shape.Pt(dice.Float64(), dice.Float64()).Mul(side)}
		for range 2 + dice.IntN(20) {
			points = append(points, near(points[len(points)-1]))
		}
		return points
	}
	var all []scribble
	for i := range 6 {
		ink := shape.Solid(color.NRGBA{uint8(40 * i), 90, uint8(250 - 40*i), uint8(255 - 90*(i%2))})
		look := [...]shape.Shape{
			{Fill: ink}, {Fill: ink, EvenOdd: true}, {Fill: ink}, {Stroke: shape.Stroke{Paint: ink, Width: 7}},
			{Stroke: shape.Stroke{Paint: ink, Width: 3, Dash: []float64{9, 5}}},
			{Stroke: shape.Stroke{Paint: ink, Width: 4, Join: shape.MiterJoin}},
		}[i]
		all = append(all, scribble{look, [][]shape.Point{line(), line()}, dice.IntN(2) == 0, false})
	}
	scale := []float64{0.5, 1, 1.5}[dice.IntN(3)]
	for range count {
		s := &all[dice.IntN(len(all))]
		switch n := dice.IntN(len(s.lines)); dice.IntN(7) {
		case 0:
			s.lines[n] = line()
		case 1:
			s.lines[n] = append(s.lines[n], near(s.lines[n][len(s.lines[n])-1]), near(s.lines[n][len(s.lines[n])-1]))
		case 2:
			*s, all[0] = all[0], *s
		case 3, 4:
			s.apart = !s.apart
		default:
			p := &s.lines[n][dice.IntN(len(s.lines[n]))]
			*p = near(*p)
		}
		actor := &scene.Group{ID: "all"}
		for _, s := range all {
			actor.Children = append(actor.Children, s.nodes()...)
		}
		root := &scene.Group{Children: []scene.Node{actor}}
		pages = append(pages, &scene.Page{Size: shape.Pt(side, side), Scale: scale, Root: root})
	}
	return pages
}

// The oracle is each frame painted whole.
func TestDirtyRectanglesHoldEveryPixelThatChanges(t *testing.T) {
	dirtyPixels, pixels := 0, 0
	for seed := range uint64(12) {
		pages := scribbles(rand.New(rand.NewPCG(seed, 2)), 25)
		f := New(&scene.Document{Pages: slices.Values(pages), Count: len(pages)})
		var before, after raster.Canvas[raster.Pixel]
		for step := range f.Steps(f.Pages) {
			f.Paint(&before, f.Rect, step.Before)
			f.Paint(&after, f.Rect, step.After)
			times := make([]int, len(after.Pix)) // that each pixel is dirty
			for _, rect := range step.Dirty {
				for i := range rect.Dx() * rect.Dy() {
					times[(rect.Min.Y+i/rect.Dx())*f.Rect.Dx()+rect.Min.X+i%rect.Dx()]++
				}
			}
			for i, n := range times {
				if at := image.Pt(i%f.Rect.Dx(), i/f.Rect.Dx()); n > 1 || n == 0 && before.Pix[i] != after.Pix[i] {
					t.Fatalf("seed %d: %v went from %08x to %08x, and is dirty %d times", seed, at, before.Pix[i],
						after.Pix[i], n)
				}
				dirtyPixels, pixels = dirtyPixels+n, pixels+1
			}
		}
	}
	if 5*dirtyPixels > pixels {
		t.Errorf("%d pixels of %d were dirty", dirtyPixels, pixels)
	}
}
