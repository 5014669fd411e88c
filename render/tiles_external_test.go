//go:build external

package render_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"testing"
)

func TestExternalViewersShowNoHairlines(t *testing.T) {
	files := greenTiles()
	for viewer, v := range renderers {
		for _, name := range []string{"square", "regular", "pixels", "vector"} {
			p := paintTiled(t, files.mapOf(t, greenField, name, 47, 1))
			p.Image = v.draw(t, p.m, p.Bounds().Size())
			if worst := worstJoint(p); worst > 4 {
				t.Errorf("%s shows a joint of %s that is off by %d", viewer, name, worst)
			}
		}
	}
}

func TestExternalViewersDrawTilesAsWeDo(t *testing.T) {
	painting := func(x, y int) color.NRGBA { return color.NRGBA{uint8(2 * x), uint8(2 * y), 90, 0xff} }
	var photograph bytes.Buffer
	jpeg.Encode(&photograph, imageBy(120, 100, painting), nil)
	files := greenTiles()
	files["photo"], files["painted"] = photograph.Bytes(), pngBy(104, 120, inHex(image.Rect(0, 0, 104, 120), painting))
	files["bars"], _ = os.ReadFile("../internal/iconfile/testdata/bars.webp")
	p := paintTiled(t, files.mapOf(t, `width: 64
terrains: {land: {tile: ./painted}, city: {tile: ./photo}}
rows: [..C., .C..]
hexes:
  0,0: {tiles: {file: painted, flip: x, turn: 60}}
  1,0: {tiles: {file: photo, rect: [60, 0, 60, 50], flip: y, turn: 20}}
  2,0: {tiles: {file: bars, size: [100, 50], nudge: [0, 25]}}
  3,0: {icon: ./bars}
  1,1: {tiles: {file: vector, opacity: 0.4}}
  3,1: {tiles: {file: square, opacity: 0.6}}`))
	for viewer, v := range renderers {
		if worst, where := worstPatch(p, v.draw(t, p.m, p.Bounds().Size())); worst > 40 {
			t.Errorf("%s differs by %d at %v", viewer, worst, where)
		}
	}
}

func TestExternalAnSVGWithAHugePictureOpens(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	noise := pngBy(1800, 1800, func(int, int) color.NRGBA {
		return color.NRGBA{uint8(r.Uint32()), uint8(r.Uint32()), uint8(r.Uint32()), 0xff}
	})
	p := paintTiled(t, pictures{"a": noise}.mapOf(t, "terrains: {land: {tile: ./a}}\nrows: ."))
	if worst, where := worstPatch(p, renderers["librsvg"].draw(t, p.m, p.Bounds().Size())); worst > 40 {
		t.Errorf("librsvg differs by %d at %v", worst, where)
	}
}
