package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"
	"strings"
	"testing"

	"hexfig/model/hexmap"
	"hexfig/model/source"
	"hexfig/render"
)

const field = "\ncoordinates: offset\ngrid: none\nterrains: {land: white}\nwidth: 100\n" +
	"hexes: [{area: {from: [0, 0], to: [5, 3]}}]"

var (
	red  = color.NRGBA{R: 255, A: 255}
	blue = color.NRGBA{B: 255, A: 255}
)

// boxOf returns the rectangle of a map's pixels of one colour, about the centre of hex 0,0.
func boxOf(t *testing.T, yaml string, c color.NRGBA) (box image.Rectangle) {
	t.Helper()
	sheet, err := render.Sheet(mapOf(t, yaml), nil)
	if err != nil {
		t.Fatal(err)
	}
	picture := pictureOf(t, yaml)
	for i := range sheet.Dx() * sheet.Dy() {
		if at := image.Pt(i%sheet.Dx(), i/sheet.Dx()); colorAt(picture, at) == c {
			box = box.Union(image.Rect(0, 0, 1, 1).Add(at).Add(sheet.Min))
		}
	}
	return box
}

func near(got, want image.Rectangle, by int) bool {
	return got.In(want.Inset(-by)) && want.In(got.Inset(-by))
}

// The expected places come from the geometry of a regular hexagon 100 across its flats.
func TestMarksLieWhereTheyAreWritten(t *testing.T) {
	for mark, want := range map[string]image.Rectangle{
		`{line: [[0, 0], [3, 0]], width: 10}`:                     image.Rect(0, -5, 300, 5),
		`{line: ["1,0/W", "1,0/E"], width: 2, heads: bars}`:       image.Rect(49, -6, 151, 6),
		`{line: ["1,0.N", "1,0.S"], width: 10}`:                   image.Rect(95, -58, 105, 58),
		`{line: [[0, 0], [3, 0]], width: 10, heads: end}`:         image.Rect(0, -9, 299, 9),
		`{line: [[0, 0], [-3, 0]], width: 10}`:                    image.Rect(-300, -5, 0, 5),
		`{line: [[0, 0], [1, 2], [2, 0]], curve: true, width: 8}`: image.Rect(-50, -2, 250, 177),
		`{at: "2,0.NE", icon: dot, size: 20}`:                     image.Rect(240, -39, 260, -19),
		`{at: [2, 2], icon: dot, size: 20, nudge: [30, -10]}`:     image.Rect(220, 153, 240, 173),
		`{at: [1, 0], piece: square, size: 60}`:                   image.Rect(71, -29, 129, 29),
		`{at: [1, 0], piece: square, size: 60, turn: 45}`:         image.Rect(61, -39, 139, 39),
	} {
		got := boxOf(t, "marks: ["+strings.TrimSuffix(mark, "}")+", color: red}]"+field, red)
		if strings.Contains(mark, "curve") { // only its ends and its apex are given
			got.Min.X, got.Max.X = want.Min.X, want.Max.X
		}
		if !near(got, want, 3) {
			t.Errorf("%s is at %v, want %v", mark, got, want)
		}
	}
}

func TestUnquotedPointsAreReadAsQuotedOnes(t *testing.T) {
	for typed, meant := range map[string]string{
		`[0101, 0302.S]`: `["0101", "0302.S"]`, `[0000, 0101, 0302/E]`: `["0000", "0101", "0302/E"]`,
		`[1011, 1212.N, 1313]`: `["1011", "1212.N", "1313"]`, `[1,1.NE, 3,2/W]`: `["1,1.NE", "3,2/W"]`,
	} {
		points := func(line string) []hexmap.Point {
			return mapOf(t, "marks: [{line: "+line+"}]"+field).Layers[0].Marks[0].Line
		}
		if got, want := points(typed), points(meant); !slices.Equal(got, want) {
			t.Errorf("%s is read as %v, want %v", typed, got, want)
		}
	}
}

func TestAnExactMarginCutsNoPieceOnTheRim(t *testing.T) {
	if got := boxOf(t, "margin: 5\nmarks: [{at: '2,0.N', piece: disc, size: 60, color: red}]"+field,
		red); got.Dy() < 64 {
		t.Errorf("the disc covers %v", got)
	}
}

func TestAnArrowEndsOnItsTargetsEdge(t *testing.T) {
	for _, piece := range []string{"square", "disc", "hex"} {
		yaml := "marks: [{at: [3, 0], piece: " + piece + ", color: blue}, " +
			"{line: [[0, 0], [3, 0]], heads: end, width: 10, color: red}]" + field
		if gap := boxOf(t, yaml, blue).Min.X - boxOf(t, yaml, red).Max.X; gap < 0 || gap > 7 {
			t.Errorf("the arrow ends %d pixels before the %s", gap, piece)
		}
	}
}

func TestAPieceFacesItsWay(t *testing.T) {
	plain := boxOf(t, "marks: [{at: [2, 2], piece: disc, color: red}]"+field, red)
	for facing, grows := range map[string]image.Rectangle{
		"E": {Max: image.Pt(1, 0)}, "w": {Min: image.Pt(1, 0)}, "N": {Min: image.Pt(0, 1)}, ".S": {Max: image.Pt(0, 1)},
	} {
		got := boxOf(t, "marks: [{at: [2, 2], piece: disc, color: red, facing: "+facing+"}]"+field, red)
		if want := (image.Rectangle{plain.Min.Sub(grows.Min.Mul(15)), plain.Max.Add(grows.Max.Mul(15))}); !near(got,
			want, 3) {
			t.Errorf("facing %s, it covers %v, want %v", facing, got, want)
		}
	}
}

func TestHiddenMarksLeaveNoTrace(t *testing.T) {
	const hidden = `[{at: [5, 1], piece: disc, text: Spy}, {at: "5,2.NE", text: Vault, size: 200},
  {line: [[4, 0], [5, 3]], heads: both, text: Escape}, {line: ["5,0.NE", "5,0.N"]},
  {line: ["4,0.N", "5,0.N"], text: Ambush}, {line: [[5, 0], [5, 3], [3, 3]], curve: true, text: March},
  {line: [[5, 1], [8, 1]], heads: end, text: Tunnel}]`
	for _, hiding := range []string{
		"secrets: {marks: " + hidden + "}", "marks: " + hidden,
	} {
		for _, limit := range []string{"revealed", "crop"} {
			plain := limit + ": {from: [0, 0], to: [2, 3]}" + field
			for _, format := range []render.Format{render.PNG, render.SVG, render.PDF} {
				if !bytes.Equal(drawn(t, mapOf(t, plain), format), drawn(t, mapOf(t, hiding+"\n"+plain), format)) {
					t.Errorf("%.20s shows in %s despite %s", hiding, format, limit)
				}
			}
		}
	}
}

func TestFogCutsALineAndTakesItsHead(t *testing.T) {
	const arrow = "marks: [{line: [[0, 0], [5, 0]], heads: end, width: 10, color: red}]\n"
	got := boxOf(t, arrow+"revealed: {from: [0, 0], to: [2, 3]}"+field, red)
	if want := image.Rect(0, -5, 250, 5); !near(got, want, 2) {
		t.Errorf("the arrow covers %v, want %v", got, want)
	}
}

func TestMistakesInMarks(t *testing.T) {
	for mark, want := range map[string]string{
		`{text: Lost}`:                                               "1:9: a mark has either line",
		`{at: [0, 0]}`:                                               "nothing to show",
		`{line: [[0, 0]]}`:                                           "at least two points",
		`{line: [[0, 0], [0, 0]]}`:                                   "two different points",
		`{at: "0,0.E", text: x}`:                                     `no corner "E"; theirs are N, NE`,
		`{at: "0,0/N", text: x}`:                                     `no side "N"`,
		`{at: [0, 0], text: x, heads: end}`:                          "heads is for a line",
		`{at: [0, 0], icon: town, facing: E}`:                        "facing is for a piece",
		`{at: [0, 0], piece: disc, facing: up}`:                      `can't face "up"`,
		`{at: [0, 0], piece: sqaure}`:                                `did you mean "square"`,
		`{at: [0, 0], text: x, nudge: 5}`:                            "how far right and how far down",
		`{at: 0302NE, text: x}`:                                      "a corner is written 0302.NE, and a side 0302/NE",
		`{line: [[0, 0], [999999, 999999]]}`:                         "past the limit",
		`{at: [0, 0], text: x, id: a}, {at: [1, 0], text: y, id: a}`: `has the id "a" too`,
	} {
		s, err := source.Read(strings.NewReader("marks: ["+mark+"]"+field), "m.yaml", nil)
		if err == nil {
			err = render.Map(io.Discard, s.Map, render.SVG, nil)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", mark, err, want)
		}
	}
}

// BenchmarkMarks draws 10,000 marks of each kind on 10,000 hexes, beside the same map with none.
func BenchmarkMarks(b *testing.B) {
	for _, kind := range [][2]string{
		{"none", ""},
		{"arrows", "{line: [[%[1]d, %[2]d], [%[3]d, %[4]d]], heads: end}"},
		{"curves", "{line: [[%[1]d, %[2]d], [%[3]d, %[2]d], [%[3]d, %[4]d]], curve: true, width: 12, heads: end}"},
		{"texts", "{at: [%[1]d, %[2]d], text: T%[3]d-%[4]d}"},
		{"pieces", "{at: [%[1]d, %[2]d], piece: square, icon: infantry, text: %[4]d, color: steelblue, facing: NE}"},
	} {
		var marks []string
		for i := 0; kind[1] != "" && i < 10_000; i++ {
			marks = append(marks, fmt.Sprintf(kind[1], i%100, i/100, i%100+2, i/100+1))
		}
		m := mapOf(b, "{width: 40, theme: atlas, coordinates: offset, hexes: [{area: {from: [0, 0], to: [99, 99]}, "+
			"terrain: plains}], marks: ["+strings.Join(marks, ",\n")+"]}")
		b.Run(kind[0], func(b *testing.B) {
			for b.Loop() {
				drawn(b, m, render.PNG)
			}
		})
	}
}
