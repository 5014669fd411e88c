package render_test

import (
	"image"
	"io"
	"strings"
	"testing"

	"hexfig/render"
)

func TestNaturalLandIsLimitedByWhatShows(t *testing.T) {
	const large = "natural: true\nwidth: 4\nhexes: [{area: {around: [0, 0], radius: 224}}]\n" // 151,201 hexes
	for more, want := range map[string]string{
		"":                                  "past the limit of 150000",
		"crop: {around: [0, 0], radius: 3}": "",
		"crop: {around: [0, 0], radius: 110}\nsteps:\n" + strings.Repeat("- caption: On\n", 60): "limit of 2000000",
	} {
		err := render.Map(io.Discard, mapOf(t, large+more), render.SVG, nil)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", more, err, want)
		}
	}
}

func TestRoutesToADearHexDoNotSearchTheWholeMap(t *testing.T) {
	source := "terrains: {water: {cost: 100000}}\n" +
		"hexes: [{area: {around: [0, 0], radius: 300}}, {at: [0, 0], terrain: water}]\npaths:\n" +
		strings.Repeat("- {from: [40, 0], to: [0, 0]}\n", 200) // which would be 54,000,000 looks
	if err := render.Map(io.Discard, mapOf(t, source), render.CSV, nil); err != nil {
		t.Error(err)
	}
}

func TestOnlyATintThatIsBuriedEverywhereIsLeftOut(t *testing.T) {
	picture := func(lowest string, over int) image.Image {
		return decoded(t, drawn(t, mapOf(t, "rows: . .\ntruecolor: true\nregions:\n"+
			"- {color: red, outline: none, area: "+lowest+"}\n"+
			strings.Repeat("- {color: blue, outline: none, area: [[0, 0]]}\n", over)), render.PNG))
	}
	bare, piled := picture("all", 0), picture("all", 60)
	size := bare.Bounds().Size()
	left, right := image.Pt(size.X/3, size.Y/2), image.Pt(2*size.X/3, size.Y/2)
	if got, want := colorAt(piled, right), colorAt(bare, right); got != want {
		t.Errorf("beside the pile the tint is %v, not %v", got, want)
	}
	if got := colorAt(picture("[[0, 0]]", 60), left); got.R > 4 || got.G > 4 || got.B < 251 {
		t.Errorf("sixty blue washes make %v", got)
	}
}
