package mapdraw

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

func TestLetteringInsideTheHexesLeavesTheSheetAlone(t *testing.T) {
	for _, margin := range []int{0, 16} {
		l := letter(t, fmt.Sprintf("margin: %d\nwidth: 50\nnumbers: true\nhexes: [{at: [1, 1], label: Inn}]", margin))
		if want := image.Pt(50+2*margin, 58+2*margin); l.Size != want {
			t.Errorf("the sheet is %v, not %v", l.Size, want)
		}
	}
}

func TestLegendHasJustWhatIsShown(t *testing.T) {
	l := letter(t, `
legend: true
rows: "~ T ^ :"
hexes: [{at: [1, 0], icon: castle}, {at: [2, 0], icon: lair}, {at: [0, 0], color: red}]
paths: [{kind: road, through: [[0, 0], [1, 0]]}, {kind: rail, through: [[2, 0], [3, 0]]}]
revealed: [[0, 0], [1, 0]]
secrets: {hexes: [{at: [0, 0], icon: cave}]}`)
	for _, shown := range strings.Fields("Forest Castle Road") {
		l.only(t, shown)
	}
	for _, hidden := range strings.Fields("Water Mountain Desert Lair Rail Cave") {
		if l.find(hidden) != nil {
			t.Errorf("the legend has %s", hidden)
		}
	}
}

func TestLegendGoesWhereItTakesLeastRoom(t *testing.T) {
	for rows, beside := range map[string]bool{`"~T^:.C~T^:.C"`: false, `["~", T, ^, ":", ., C, T, T, T]`: true} {
		l := letter(t, "legend: true\nrows: "+rows)
		if got := inkOf(l.only(t, "City")...).Min.Y < LatticeOf(l.Scene).Center(hex.Coord{}).Y; got != beside {
			t.Errorf("%s: beside is %v", rows, got)
		}
	}
}

func TestFurnitureScalesWithTheHexes(t *testing.T) {
	const rest = "\nmargin: 0\ntitle: The Isles\nlegend: true\ndistance: 6 miles\nrows: ['~~T^~~', '~.:C~~', '~~~~~~']"
	coarse, fine := letter(t, "width: 94"+rest), letter(t, "width: 25mm\ndpi: 300"+rest)
	for _, words := range []string{"The Isles", "Mountain", "6 miles"} {
		want, got := inkOf(coarse.only(t, words)...), inkOf(fine.only(t, words)...).Transform(shape.Scaling(94.0/295, shape.Point{}))
		if got.Min.Sub(want.Min).Len() > 4 || got.Max.Sub(want.Max).Len() > 4 {
			t.Errorf("%q is at %v in print and %v on screen", words, got, want)
		}
	}
}

func TestScaleBarIsTrue(t *testing.T) {
	for width, figures := range map[int][2]string{60: {"75", "150"}, 8: {"375", "750"}} {
		l := letter(t, fmt.Sprintf("width: %d\ndistance: 75km\nhexes: [{area: {around: [0, 0], radius: 20}}]", width))
		var first, second float64
		fmt.Sscan(figures[0]+" "+figures[1], &first, &second)
		pixels := inkOf(l.find(figures[1])[0]...).Center().X - inkOf(l.find(figures[0])[0]...).Center().X
		if want := (second - first) / 75 * float64(width); math.Abs(pixels-want) > 1 {
			t.Errorf("width %d: %s to %s is %v pixels, not %v", width, figures[0], figures[1], pixels, want)
		}
	}
}

func TestDistances(t *testing.T) {
	for distance, want := range map[string]string{
		"6 miles": "0 6 12", "1.5 km": "0 1.5 3", "1,5 km": "0 1,5 3", "0.05km": "0 0.05 0.1", ".5 mi": "0 0.5 1", "1,500 m": "0 1,500 3,000",
		"half a day": "", "1/2 day": "", "1½ days": "", "5 km (3 miles)": "", "0 km": "", "1,000,000 km": "", "-3": "",
	} {
		got := ""
		if s, ok := parseSpan(distance); ok {
			got = s.times(0) + " " + s.times(1) + " " + s.times(2)
		}
		if got != want {
			t.Errorf("%q counts %q, not %q", distance, got, want)
		}
	}
}

func TestColorBarValues(t *testing.T) {
	for v, want := range map[float64]string{12.5: "12.5", -3: "−3", 1234567: "1\u2009234\u2009567", 2024: "2024", 0.30000000000000004: "0.3", 0.00002: "0.00002", 3e20: "3e+20", 2.0 / 3: "0.6667"} {
		if got := formatValue(v, 4); got != want {
			t.Errorf("%v is written %s, not %s", v, got, want)
		}
	}
	if got := roundValues(-13, 61, 5); !slices.Equal(got, []float64{0, 20, 40, 60}) {
		t.Errorf("the ticks are %v", got)
	}
	l := letter(t, "shade: {title: Turnout}\nhexes: [{at: [0, 0], value: 41.5}, {at: [1, 0], value: 87.25}]")
	if low, high := l.only(t, "41.5"), l.only(t, "87.25"); low[0].At.X >= high[0].At.X || l.only(t, "Turnout")[0].At.Y >= low[0].At.Y {
		t.Error("the bar's ends and title are out of order")
	}
}

func linked(link string) (lettered, error) {
	m := hexmap.New()
	m.Title = "A title moves the hexes"
	m.Layers = []hexmap.Layer{{Paints: []hexmap.Paint{{Area: hex.AreaOf(hex.Coord{}), Link: &link}}}}
	return tryLetter(m)
}

func TestLinks(t *testing.T) {
	for link, want := range map[string]string{
		"notes.html#keep":                 "notes.html#keep",
		" HTTPS://example.org/a b?c=d&e ": "https://example.org/a%20b?c=d&e",
		"mailto:gm@example.org":           "mailto:gm@example.org",
		"../Hội An.md":                    "../H%E1%BB%99i%20An.md",
		"a%20b/100%":                      "a%20b/100%25",
		`"><script>`:                      "%22%3E%3Cscript%3E",
		`\\host\share`:                    "%5C%5Chost%5Cshare",
		"./javascript:notes":              "./javascript:notes",
	} {
		l, err := linked(link)
		if err != nil || len(l.Links) != 1 || l.Links[0].URL != want {
			t.Fatalf("%q does not become %q: %v", link, want, err)
		}
		if polygon := LatticeOf(l.Scene).Polygon(hex.Coord{}); !slices.Equal(l.Links[0].Outline, polygon[:]) {
			t.Errorf("%q is not on its hex", link)
		}
	}
	for _, link := range []string{
		"javascript:alert(1)", "JaVaScRiPt:x", " \tjavascript:x", "java\nscript:x", "\x00javascript:x", "java script:x", "\u200bjavascript:x",
		"data:text/html,x", "vbscript:x", "file:///notes", `C:\notes`, "//example.org", "maİlto:x", "a\rb",
	} {
		if _, err := linked(link); err == nil {
			t.Errorf("%q is allowed", link)
		}
	}
	_, err := tryLetter(readMap(t, "hexes:\n  - {at: [0, 0], link: 'data:,x'}"))
	if err == nil || !strings.HasPrefix(err.Error(), `m.yaml:2:5: a link can't begin with "data:"`) {
		t.Errorf("got %v", err)
	}
}
