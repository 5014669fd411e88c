package review

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"hexfig/model/source"
	"hexfig/render"
)

func TestAnotherPaletteIsNoChange(t *testing.T) {
	draw := func(hex string) image.RGBA64Image {
		yaml := "{theme: atlas, numbers: true, coordinates: offset, rows: ['~~T^.:T~', '~.C:^^T.', 'TT..~~#.'], " +
			"hexes: [{at: [2, 2], " + hex + "}]}"
		s, err := source.Read(strings.NewReader(yaml), "map.yaml", nil)
		var file bytes.Buffer
		if err != nil || render.Map(&file, s.Map, render.PNG, nil) != nil {
			t.Fatalf("%s is not drawn: %v", yaml, err)
		}
		return decode(file.Bytes())
	}
	before := draw("color: '#d08080'")
	for _, hex := range []string{"color: '#d08082'", "color: blue", "color: '#d08080', icon: castle"} {
		after := draw(hex)
		same := sameness(before, after)
		var changed, unequal image.Rectangle
		for i := range after.Bounds().Dx() * after.Bounds().Dy() {
			x, y := i%after.Bounds().Dx(), i/after.Bounds().Dx()
			if !same(x, y) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
			if before.At(x, y) != after.At(x, y) {
				unequal = unequal.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if changed.Dx() < 20 || changed.Dx() > 64 || unequal.Dx() <= 64 {
			t.Errorf("with %s, %v has changed; want one hex, though %v is unequal", hex, changed, unequal)
		}
	}
}
