package film

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"hexfig/internal/shape"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// washes returns pages on which translucent triangles pile up. Now and then one of the lower ones changes or goes.
func washes(dice *rand.Rand, count int, pile string) (pages []*scene.Page) {
	const side = 150
	point := func() shape.Point { return shape.Pt(dice.Float64(), dice.Float64()).Mul(side) }
	wash := func(id string) scene.Node {
		var path shape.Path
		path.Polygon(point(), point(), point())
		ink := color.NRGBA{uint8(dice.Uint32()), uint8(dice.Uint32()), uint8(dice.Uint32()), 120}
		return &scene.Group{ID: id, Pile: pile, Children: scene.Shapes(shape.Filled(path, ink))}
	}
	var actors []scene.Node
	for i := range count {
		actors = append(slices.Clone(actors), wash(strconv.Itoa(i)))
		switch n := dice.IntN(len(actors)); dice.IntN(8) {
		case 0:
			actors[n] = wash(actors[n].(*scene.Group).ID)
		case 1:
			actors = slices.Delete(actors, n, n+1)
		}
		root := &scene.Group{Children: actors}
		white := color.NRGBA{255, 255, 255, 255}
		pages = append(pages, &scene.Page{Size: shape.Pt(side, side), Scale: 1, Background: white, Root: root})
	}
	return pages
}

// filmOf returns a film, and the actors of each of its frames.
func filmOf(pages []*scene.Page) (f *Film, frames []Looks) {
	f = New(&scene.Document{Pages: slices.Values(pages), Count: len(pages)})
	for step := range f.Steps(f.Pages) {
		frames = append(frames, slices.Clone(step.After))
	}
	return f, frames
}

// Frames are painted on every core, so what a pile has kept is a matter of chance.
// The oracle is a pile that has kept nothing.
func TestWhatAPileKeepsChangesNoPixel(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	pages := washes(dice, 60, "washes")
	f, frames := filmOf(pages)
	fresh, freshFrames := filmOf(pages)
	var got, want raster.Canvas[raster.Pixel]
	deepest := 0
	for range 150 {
		n, corner := dice.IntN(len(frames)), image.Pt(dice.IntN(100), dice.IntN(100))
		rect := image.Rectangle{corner, corner.Add(image.Pt(1+dice.IntN(100), 1+dice.IntN(100)))}.Intersect(f.Rect)
		f.Paint(&got, rect, frames[n])

		var alone raster.Canvas[raster.Pixel]
		alone.Reset(rect)
		freshFrames[n].paint(&alone)
		fresh.Paint(&want, rect, nil)
		if raster.Overlay(&want, &alone); !slices.Equal(got.Pix, want.Pix) {
			t.Fatalf("frame %d differs in %v", n, rect)
		}
		for i := range f.piles["washes"].squares {
			deepest = max(deepest, len(f.piles["washes"].squares[i].looks))
		}
	}
	if deepest < 20 {
		t.Errorf("the pile kept no more than %d actors in a square", deepest)
	}
}

// The oracle is the same actors, each laid straight on the frame.
func TestAPileLooksLikeItsActors(t *testing.T) {
	piled, piledFrames := filmOf(washes(rand.New(rand.NewPCG(3, 4)), 60, "washes"))
	loose, looseFrames := filmOf(washes(rand.New(rand.NewPCG(3, 4)), 60, ""))
	var got, want raster.Canvas[raster.Pixel]
	for n := range piledFrames {
		piled.Paint(&got, piled.Rect, piledFrames[n])
		loose.Paint(&want, loose.Rect, looseFrames[n])
		for i, level := range raster.Bytes(got.Pix) {
			if other := raster.Bytes(want.Pix)[i]; max(level, other)-min(level, other) > 3 {
				t.Fatalf("pixel %d of frame %d is %08x, not %08x", i/4, n, got.Pix[i/4], want.Pix[i/4])
			}
		}
	}
}
