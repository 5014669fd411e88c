package render_test

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"hexfig/model/source"
	"hexfig/render"
)

const framedCoast = "frame: true\ncompass: true\ncoordinates: offset\nwidth: 40\n"

func TestGroundRunsOnToTheFrame(t *testing.T) {
	for _, more := range []string{
		"", "orientation: flat", "shift: even\nnatural: true", "crop: {from: [1, 1], to: [3, 3]}",
		"regions: [{area: all}]", "regions: [{area: all, outline: dashed}]\norientation: flat\nnatural: true",
		"regions: [{area: {from: [1, 1], to: [4, 4]}}]\ncrop: {from: [1, 1], to: [3, 3]}",
	} {
		picture := pictureOf(t, "frame: true\nmargin: 0\ngrid: none\ncoordinates: offset\n"+
			"hexes: [{area: {from: [0, 0], to: [4, 4]}, terrain: forest}]\n"+more)
		want, inside := colorAt(picture, picture.Bounds().Max.Div(2)), picture.Bounds().Inset(3)
		for y := inside.Min.Y; y < inside.Max.Y; y++ {
			for x := inside.Min.X; x < inside.Max.X; x++ {
				if got := colorAt(picture, image.Pt(x, y)); got != want {
					t.Fatalf("%q: %d,%d is %v", more, x, y, got)
				}
			}
		}
	}
}

func TestTheFrameAndCompassTellNothingOfFogOrSecrets(t *testing.T) {
	draw := func(hidden, more string) []byte {
		return drawn(t, mapOf(t, framedCoast+"theme: atlas\nnatural: true\nrevealed: {from: [0, 0], to: [4, 4]}\n"+
			"rows: |\n"+strings.Repeat("  ~ ~ ~ ~ . "+hidden+"\n", 5)+more), render.SVG)
	}
	const secrets = "secrets: {marks: [{at: [1, 1], icon: ship}, {at: [12, 1], text: X}]}"
	if !bytes.Equal(draw("T T T T", ""), draw("~ ~ ~ ~", secrets)) {
		t.Error("the players' pictures differ")
	}
}

func TestTheCompassStaysPutAndPointsNorth(t *testing.T) {
	accent := color.NRGBA{0xff, 0x85, 0x73, 0xff} // slate's, for the point to the north
	steps := framedCoast + "theme: slate\nrows: |\n" + strings.Repeat("  ~ ~ ~ ~ . . . .\n", 6) +
		"steps: [{caption: One}, {marks: [{at: [1, 1], piece: disc, color: white}]}]"
	d := mustDraw(t, mapOf(t, steps))
	first, second := boxOfColor(stepOnSheet(t, d, 1, 3), accent), boxOfColor(stepOnSheet(t, d, 2, 3), accent)
	if first != second || first.Dy() < 2*first.Dx() || first.Empty() {
		t.Errorf("the point is at %v, and then at %v", first, second)
	}
	d = mustDraw(t, mapOf(t, strings.Replace(steps, "compass: true", "compass: 90", 1)))
	if east := boxOfColor(stepOnSheet(t, d, 1, 3), accent); east.Min.X < first.Min.X || east.Min.Y < first.Max.Y-9 ||
		east.Dx() < 2*east.Dy() {
		t.Errorf("turned by 90°, it went from %v to %v", first, east)
	}
}

func TestABadCompassIsAMistake(t *testing.T) {
	for value, want := range map[string]string{"north": "degrees", "400": "limit of 360", "[1]": "degrees"} {
		_, err := source.Read(strings.NewReader("rows: .\ncompass: "+value), "m.yaml", nil)
		if err == nil || !strings.Contains(err.Error(), "m.yaml:2:10") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", value, err)
		}
	}
	m := mapOf(t, "rows: .")
	m.Compass = new(math.NaN())
	if err := render.Map(new(bytes.Buffer), m, render.SVG, nil); err == nil {
		t.Error("NaN is accepted")
	}
}

func TestDotsMarkTheCentresOfEmptyHexes(t *testing.T) {
	const row = "coordinates: offset\nrows: . . .\ndots: {color: '#0000fe', size: 10}\n"
	for more, want := range map[string]int{
		"": 126, "hexes: [{at: [2, 0], icon: flag}]": 66, "numbers: {position: center}": 0,
	} {
		got := boxOfColor(stepOnSheet(t, mustDraw(t, mapOf(t, row+more)), 1, 1), color.NRGBA{0, 0, 0xfe, 0xff}).Dx()
		if got < want-2 || got > want {
			t.Errorf("%q: the dots span %d pixels, want %d", more, got, want)
		}
	}
}
