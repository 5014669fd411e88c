package gif

import (
	"bytes"
	"image/color"
	"testing"
	"time"

	"hexfig/internal/shape"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

func TestOtherPicturesDoNotChangeATransparentGIF(t *testing.T) {
	square := &shape.Symbol{
		Shapes: []shape.Shape{
			shape.Filled(shape.Rounded(shape.Box{Max: shape.Pt(8, 8)}, 0), color.NRGBA{R: 255, A: 255}),
		},
	}
	encode := func(betweenFrames func()) []byte {
		// The square creeps by too little to be seen.
		uses := scene.Uses{
			{Symbol: square, Scale: 1, At: shape.Pt(4, 4)}, {Symbol: square, Scale: 1, At: shape.Pt(4.01, 4)},
		}
		a := &scene.Document{Cast: uses[:1], Count: len(uses)}
		a.Pages = func(yield func(*scene.Page) bool) {
			for _, use := range uses {
				root := &scene.Group{
					Children: []scene.Node{&scene.Group{ID: "square", Children: []scene.Node{scene.Uses{use}}}},
				}
				if !yield(&scene.Page{Size: shape.Pt(16, 16), Scale: 1, Root: root, Duration: time.Second}) {
					return
				}
				betweenFrames()
			}
		}
		var out bytes.Buffer
		if err := Encode(&out, a, func(int, int) {}); err != nil {
			t.Fatal(err)
		}
		return out.Bytes()
	}
	overfillTheStamps := func() {
		for _, scale := range []float64{2000, 2001} {
			root := &scene.Group{Children: []scene.Node{scene.Uses{{Symbol: square, Scale: scale}}}}
			raster.New(&scene.Page{Scale: 1, Root: root})
		}
	}
	if !bytes.Equal(encode(func() {}), encode(overfillTheStamps)) {
		t.Error("the bytes depend on what else is being drawn")
	}
}
