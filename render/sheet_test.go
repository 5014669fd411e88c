package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hexfig/model/mistake"
	"hexfig/model/source"
	"hexfig/render"
)

const meadow = "\ncoordinates: offset\nhexes: [{area: {from: [0, 0], to: [7, 5]}, terrain: forest}]"

func pictureOf(t *testing.T, yaml string) image.Image {
	t.Helper()
	return decoded(t, drawn(t, mapOf(t, yaml), render.PNG))
}

// inkBox returns the rectangle of the pixels that differ from the top left one.
func inkBox(picture image.Image) (box image.Rectangle) {
	background := picture.At(0, 0)
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if picture.At(x, y) != background {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestTheImageIsItsPaper(t *testing.T) {
	for paper, want := range map[string]image.Point{
		"1920x1080":             {1920, 1080},
		"1200 × 630 px":         {1200, 630},
		"300x900":               {300, 900},
		"1200x630\nscale: 0.5":  {600, 315},
		"us letter":             {816, 1056},
		"Letter Landscape":      {1056, 816},
		"a6\ndpi: 254":          {1050, 1480},
		"4in x 3in":             {384, 288},
		"2.54x5.08cm landscape": {192, 96},
		"400x300\nbleed: 10":    {420, 320},
	} {
		if got := pictureOf(t, "title: Meadow\nlegend: true\npaper: "+paper+meadow).Bounds().Size(); got != want {
			t.Errorf("a map on %q is %v, want %v", paper, got, want)
		}
		if strings.Contains(paper, "bleed") {
			continue
		}
		for format, hanoi := range map[render.Format]string{
			render.GIF: "{discs: 1, frames-per-move: 1}", render.PNG: "{discs: 2, storyboard: true}",
		} {
			file := puzzleFile(t, readPuzzle(t, "footer: Notes\npaper: "+paper+"\nhanoi: "+hanoi), format)
			if got, _, err := image.DecodeConfig(bytes.NewReader(file)); image.Pt(got.Width, got.Height) != want {
				t.Errorf("a puzzle on %q as %s is %dx%d (%v), want %v", paper, format, got.Width, got.Height, err, want)
			}
		}
	}
}

func TestAPrintedWidthLeavesThePaperItsPixels(t *testing.T) {
	if got := pictureOf(t, "paper: A4\ndpi: 300\nwidth: 19mm"+meadow).Bounds().Size(); got != image.Pt(2480, 3508) {
		t.Errorf("A4 at 300 dpi is %v", got)
	}
}

func TestALongIndexSpreadsOverThePaperAndIsWarnedOf(t *testing.T) {
	yaml := "paper: 600x800\nindex: true\nlabels: false\ncoordinates: offset\nhexes:\n"
	for i := range 400 {
		yaml += fmt.Sprintf("  %d,%d: {note: Number %d has a well and a mill and a long history.}\n", i%20, i/20, i)
	}
	var warnings []*mistake.Mistake
	picture, err := render.Image(mapOf(t, yaml), &render.Options{Warn: func(m *mistake.Mistake) {
		warnings = append(warnings, m)
	}})
	if err != nil {
		t.Fatal(err)
	}
	if ink := inkBox(picture); ink.Dx() < 450 || ink.Dy() < 650 || !strings.Contains(fmt.Sprint(warnings), "key.md") {
		t.Errorf("the figure is at %v, with the warnings %v", ink, warnings)
	}
}

func TestOnlyAPDFIsHeldToAPostersLimit(t *testing.T) {
	m := mapOf(t, "poster: A6\nwidth: 5000"+meadow)
	if pdf, svg := render.Map(io.Discard, m, render.PDF, nil), render.Map(io.Discard, m, render.SVG, nil); pdf == nil ||
		svg != nil {
		t.Errorf("the PDF gives %v, and the SVG %v", pdf, svg)
	}
}

func TestTheFigureFillsItsPaperAndIsInTheMiddle(t *testing.T) {
	for _, settings := range []string{"paper: 900x300", "paper: 300x900", "paper: 800x800\nwidth: 12",
		"paper: 200x200"} {
		picture := pictureOf(t, "margin: 20\n"+settings+meadow)
		ink, size := inkBox(picture), picture.Bounds().Size()
		const line = 5 // pixels that an enlarged grid line may lie outside its hexes
		lopsided := ink.Min.Sub(size.Sub(ink.Max))
		if margin := min(ink.Min.X, ink.Min.Y); margin > 21 || margin < 20-line ||
			!lopsided.In(image.Rect(-2*line, -2*line, 2*line, 2*line)) {
			t.Errorf("%q: the figure is at %v of %v", settings, ink, size)
		}
	}
}

func TestAnExactMarginKeepsTheGridInPlace(t *testing.T) {
	const secrets = `
secrets:
  hexes:
    0,0: {icon: capital, label: Constantinople, edges: {NW: cliff}}
    7,5: {icon: town, label: Northumberland}`
	for _, settings := range []string{"margin: 0", "margin: 5", "margin: 3mm", "margin: 40\ntitle: Marches",
		"trim: true"} {
		players := pictureOf(t, settings+meadow+secrets)
		master := pictureOf(t, "view: gm\n"+settings+meadow+secrets)
		if players.Bounds() != master.Bounds() {
			t.Fatalf("%q: the players' image is %v, and the game master's %v", settings, players.Bounds(),
				master.Bounds())
		}
		middle := players.Bounds().Size().Div(2)
		for i := range 100 * 100 {
			if at := middle.Add(image.Pt(i%100-50, i/100-50)); colorAt(players, at) != colorAt(master, at) {
				t.Fatalf("%q: the grids differ at %v", settings, at)
			}
		}
	}
}

// The one large board is the independent answer for the two small ones.
func TestTrimmedBoardsButtTogether(t *testing.T) {
	board := func(settings string, hexes int) image.Image {
		long, short := strings.Repeat("T", hexes), strings.Repeat("T", hexes-1)
		rows := strings.Join([]string{long, short, long, short, long}, ", ")
		return pictureOf(t, "coordinates: offset\ntrim: true\nmargin: 0\n"+settings+"\nrows: ["+rows+"]")
	}
	for _, settings := range []string{"width: 40", "width: 32\nscale: 2", "width: 50\ngrid: {width: 2}"} {
		half, whole := board(settings, 4), board(settings, 7)
		size := half.Bounds().Size()
		if whole.Bounds().Size() != image.Pt(2*size.X, size.Y) {
			t.Fatalf("%q: two boards of %v don't make one of %v", settings, size, whole.Bounds().Size())
		}
		for i := range 2 * size.X * size.Y {
			if at := image.Pt(i%(2*size.X), i/(2*size.X)); colorAt(whole, at) != colorAt(half, at.Mod(half.Bounds())) {
				t.Fatalf("%q: the join shows at %v", settings, at)
			}
		}
	}
}

func TestTheBleedHasTheMapWhereThatReachesTheEdge(t *testing.T) {
	const plain = "grid: none\nbackground: red\nterrains: {forest: blue}\ntrim: true\nbleed: 50\n"
	for margin, want := range map[string]color.NRGBA{"0": blue, "4": red} {
		picture := pictureOf(t, plain+"margin: "+margin+meadow)
		size := picture.Bounds().Size()
		for i := range size.X * size.Y {
			at := image.Pt(i%size.X, i/size.X)
			if got := colorAt(picture, at); !at.In(picture.Bounds().Inset(50)) && got != want {
				t.Fatalf("with a margin of %s, the bleed is %v at %v", margin, got, at)
			}
		}
	}
}

func TestALineOnTheEdgeKeepsItsWidth(t *testing.T) {
	picture := pictureOf(t, "{orientation: flat, width: 4, scale: 3, margin: 0, rows: [..., ..., ...]}")
	for up := 1; up <= 3; up++ {
		if c := colorAt(picture, image.Pt(17, picture.Bounds().Dy()-up)); c != (color.NRGBA{A: 255}) {
			t.Errorf("row %d from the foot is %v", up, c)
		}
	}
}

func TestASizeThatCannotBeMetNamesOneThatCan(t *testing.T) {
	for _, c := range []struct {
		settings, bad, advice string
		nearest               bool
	}{
		{"paper: A6\ntitle: Meadow\nlegend: true\nwidth: %s", "30mm", `largest width that does is (\S+mm)\..*poster`,
			true},
		{"paper: A6\nbleed: %s", "9in", `it can be (\S+) at most`, true},
		{"paper: 400x300\nmargin: %s", "200", `it can be (\S+) at most`, true},
		{"poster: {paper: A4, overlap: %s}", "300mm", `lower the overlap to (\S+mm)`, true},
		{"poster: A6\nwidth: %s", "2000mm", `past the limit of 1000;.*lower width to about (\S+mm)`, false},
	} {
		try := func(value string) error {
			return render.Map(io.Discard, mapOf(t, fmt.Sprintf(c.settings, value)+meadow), render.PDF, nil)
		}
		found := regexp.MustCompile(c.advice).FindStringSubmatch(fmt.Sprint(try(c.bad)))
		if found == nil {
			t.Errorf("%q: got %v, want %s", c.settings, try(c.bad), c.advice)
			continue
		}
		if err := try(found[1]); err != nil {
			t.Errorf("%q: %s was advised, but gives %v", c.settings, found[1], err)
		}
		number, printed := strings.CutSuffix(found[1], "mm")
		value, _ := strconv.ParseFloat(number, 64)
		if more := fmt.Sprint(value+1, map[bool]string{true: "mm"}[printed]); c.nearest && try(more) == nil {
			t.Errorf("%q: %s was advised, but %s would do", c.settings, found[1], more)
		}
	}
}

func TestMistakesInTheSheet(t *testing.T) {
	for settings, want := range map[string]string{
		"paper: A44":                         `1:8: unknown paper "a44"; use one of A6, A5`,
		"paper: landscape A4":                "write a name and then landscape",
		"paper: 8.5x11":                      "a printed size such as 8.5x11in",
		"paper: 10in x 500":                  "both pixels, or both printed",
		"paper: 5x5":                         "from 16 to",
		"bleed: -3mm":                        "a length such as 3mm",
		"poster: {overlap: 5mm}":             "needs the paper",
		"poster: 800x600":                    "need a printed size",
		"legend: {position: center}":         `unknown position "center"`,
		"legend: {hide: forrest}":            "did you mean forest?",
		"index: maybe":                       "auto, true or false",
		"trim: true\ncrop: [[0, 0], [1, 0]]": "lie in one line",
	} {
		s, err := source.Read(strings.NewReader(settings+meadow), "m.yaml", nil)
		if err == nil {
			err = render.Map(io.Discard, s.Map, render.PDF, nil)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", settings, err, want)
		}
	}
}
