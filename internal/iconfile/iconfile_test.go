package iconfile

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"hexfig/internal/shape"
)

func wrapped(body string) []byte {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">` + body + `</svg>`)
}

func TestHeadingAgreesWithMath(t *testing.T) {
	for degrees := -800.0; degrees < 800; degrees += 7.5 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		if got := Heading(degrees); got.Sub(shape.Pt(cos, sin)).Len() > 1e-13 {
			t.Errorf("Heading(%v) = %v, want %v, %v", degrees, got, cos, sin)
		}
	}
}

// Each arc is made from its centre and angles, which the reader never sees.
func TestArcsFollowTheirEllipse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		rx, ry, tilt := 1+9*random.Float64(), 1+9*random.Float64(), 360*random.Float64()
		start, sweep := 7*random.Float64(), (random.Float64()*2-1)*6.28
		if i%4 == 0 {
			sweep = math.Pi / 2 * []float64{-3, -2, -1, 1, 2, 3}[i/4%6]
		}
		sin, cos := math.Sincos(tilt * math.Pi / 180)
		axis := shape.Pt(cos, sin)
		at := func(angle float64) shape.Point {
			return axis.Mul(rx * math.Cos(angle)).Add(axis.Right().Mul(ry * math.Sin(angle)))
		}
		flag := map[bool]int{true: 1}
		from, to := at(start), at(start+sweep)
		data := fmt.Sprintf("M%v %vA%v %v %v %d%d%v %v", from.X, from.Y, rx, ry, tilt, flag[math.Abs(sweep) > math.Pi],
			flag[sweep > 0], to.X, to.Y)
		path, err := parsePath(data)
		if err != nil {
			t.Fatal(err)
		}
		turned, before := 0.0, shape.Pt(math.Cos(start), math.Sin(start))
		for _, p := range path.Flatten(0.01)[0].Points {
			unit := shape.Pt(p.Dot(axis)/rx, axis.Cross(p)/ry)
			if math.Abs(unit.Len()-1) > 1e-3 {
				t.Fatalf("%s: %v is off the ellipse", data, p)
			}
			turned, before = turned+math.Atan2(before.Cross(unit), before.Dot(unit)), unit
		}
		if math.Abs(turned-sweep) > 1e-3 {
			t.Fatalf("%s turns by %v, want %v", data, turned, sweep)
		}
	}
}

func TestShortPathDataEqualsLong(t *testing.T) {
	for short, long := range map[string]string{
		"m1 1 2 0 0 2z l1 1":       "M1 1 L3 1 L3 3 Z M1 1 L2 2",
		"M.5.5-1e1+2h1v-2":         "M0.5 0.5 L-10 2 L-9 2 L-9 0",
		"M0 0c1 1 2 1 3 0s2-1 3 0": "M0 0 C1 1 2 1 3 0 C4 -1 5 -1 6 0",
		"M0 0q1 1 2 0t2 0 2 0":     "M0 0 Q1 1 2 0 Q3 -1 4 0 Q5 1 6 0",
		"M0 0q1 1 2 0s1 1 2 0":     "M0 0 Q1 1 2 0 C2 0 3 1 4 0",
		"M0 0a2 2 0 011 1":         "M0 0 A2 2 0 0 1 1 1",
		"M0 0a0 2 0 011 1":         "M0 0 L1 1",
		"M0 0a1 1 0 014 0":         "M0 0 A2 2 0 0 1 4 0",
	} {
		got, err := parsePath(short)
		if want, _ := parsePath(long); err != nil || got.Empty() || !reflect.DeepEqual(got, want) {
			t.Errorf("%s = %v, %v; want %v", short, got, err, want)
		}
	}
}

func TestPaints(t *testing.T) {
	red, gold := color.NRGBA{R: 0xff, A: 0xff}, color.NRGBA{0xff, 0xd7, 0, 0xff}
	for body, want := range map[string]shape.Paint{
		`<circle r="9"/>`: shape.Inherited,
		`<g color="red"><circle r="9" fill="currentColor"/></g>`: shape.Solid(red),
		`<g color="red"><circle r="9"/></g>`:                     shape.Inherited,
		`<circle r="9" fill="blue" style="fill: red"/>`:          shape.Solid(red),
		`<circle r="9" fill="var(--accent, red)"/>`:              shape.Solid(gold),
		`<circle r="9" fill="var(--other, rgb(255, 0, 0))"/>`:    shape.Solid(red),
		`<g opacity="50%"><circle r="9" fill-opacity=".5"/></g>`: {Color: color.NRGBA{A: 64},
			Inherit: true},
		`<style>.a{fill:blue}.b{fill:red}</style><circle r="9" class="b a"/>`: shape.Solid(red),
	} {
		symbol, err := SVG(wrapped(body), map[string]color.NRGBA{"accent": gold})
		if err != nil || symbol.Shapes[0].Fill != want {
			t.Errorf("%s: got %v, %v; want %v", body, symbol, err, want)
		}
	}
}

func TestWhatCannotBeDrawnIsNamed(t *testing.T) {
	for body, want := range map[string]string{
		"\n\n<text>A</text>":                "line 3, <text>: this element is not supported",
		`<use href="#a"/>`:                  "<use>",
		`<image href="a.png"/>`:             "<image>",
		`<script/>`:                         "<script>",
		`<svg/>`:                            "<svg>",
		`<circle r="9"><animate/></circle>`: "<animate>",
		`<circle r="9" fill="url(#a)"/>`:    "fill: a gradient",
		`<g clip-path="url(#a)"/>`:          "clip-path",
		`<g style="filter: blur(1px)"/>`:    "filter",
		`<g style="transform: scale(2)"/>`:  "transform is not supported in a style",
		`<g transform="spin(3)"/>`:          `"spin(3)"`,
		`<style>path { fill: red }</style>`: `selector "path"`,
		`<g style="--a: red"><circle r="9" fill="var(--a, blue)"/></g>`: "variables",
		`<circle r="2em"/>`:                                                       `r: expected no unit`,
		`<circle r="60"/>`:                                                        "outside the viewBox",
		`<circle r="1e99"/>`:                                                      "ordinary size",
		`<circle r="9" transform="skewX(90)"/>`:                                   "outside the viewBox",
		`<circle r="9" stroke="red" opacity=".5"/>`:                               "opacity is not supported",
		`<circle r="9" stroke="red" stroke-width="-1"/>`:                          "negative",
		`<circle r="9" stroke="red" stroke-dasharray="1e-5"/>`:                    "limit",
		`<circle r="9" stroke="red" stroke-dasharray="1" stroke-dashoffset="1"/>`: "stroke-dashoffset",
		`<path d="M0 0 20 2 0 4" stroke="red" stroke-miterlimit="20"/>`:           "stroke-miterlimit",
		`<path d="M0 0L1"/>`:                                                      "d: expected a number",
		`<path d="L1 1"/>`:                                                        "expected M",
		`<path d="M0 0z1 1"/>`:                                                    "expected a path command",
		`<path d="M0 0a1 1 0 2 0 1 1"/>`:                                          "flag",
		`<g>`:                                                                     "line 1",
		``:                                                                        "draws nothing",
		strings.Repeat("<g>", 100):                                                "nested deeper",
		strings.Repeat(`<circle r="1"/>`, maxShapes+1):                            "limit",
		strings.Repeat(" ", maxBytes):                                             "1 MiB",
	} {
		if _, err := SVG(wrapped(body), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %q", body, err, want)
		}
	}
	// These would take gigabytes if they were drawn before they were measured.
	for _, body := range []string{
		`<path d="M0 0` + strings.Repeat("c9e3 0 0 9e3 0 0", 60_000) + `"/>`,
		`<path stroke="red" stroke-width="90" stroke-linejoin="round" d="M0 0` +
			strings.Repeat("h1h-1", 40_000) + `"/>`,
		`<style>.a{stroke-dasharray:` + strings.Repeat(" ", 1<<19) + `1}</style>` +
			strings.Repeat(`<g class="a"/>`, 9000),
		strings.Repeat("<g/>", 200_000),
	} {
		if _, err := SVG(wrapped(body), nil); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%.80s: got %v, want a limit", body, err)
		}
	}
	for file, want := range map[string]string{"\xff\xd8\xff": "neither", "<html/>": "neither", "<svg/>": "viewBox"} {
		if _, err := SVG([]byte(file), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestAVanishingSegmentIsADot(t *testing.T) {
	symbol, err := SVG(wrapped(`<path d="M0 0 1e-320 0" stroke="red" stroke-width="9" stroke-linecap="round"/>`), nil)
	if err != nil || symbol.Bounds().Center() != (shape.Point{}) {
		t.Errorf("got %v, %v", symbol, err)
	}
}

func TestPathDataIsFitted(t *testing.T) {
	symbol, err := PathData("M100 100h4v2h-4z")
	if want := (shape.Box{Min: shape.Pt(-50, -25), Max: shape.Pt(50, 25)}); err != nil || symbol.Bounds() != want {
		t.Errorf("got %v, %v; want %v", symbol, err, want)
	}
	for _, data := range []string{"M1 1", "M0 0 5 5 9 9", "M0 0h9M4 -4v9"} {
		if _, err := PathData(data); err == nil {
			t.Errorf("%s encloses nothing, but was accepted", data)
		}
	}
}

func TestStylesThatAreEasilyMisread(t *testing.T) {
	const noTransform = "transform is not supported"
	const red = `<circle r="9" fill="red"/>`
	want, _ := SVG(wrapped(red), nil)
	for _, body := range []string{
		red + `<circle r="20" style="display: None"/>`,
		`<circle r="9" fill="red" style="fill:"/>`,
	} {
		if got, err := SVG(wrapped(body), nil); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is not one red circle; error %v", body, err)
		}
	}
	for body, want := range map[string]string{
		`<circle r="9" style="display: none !important"/>`:                                    "!important",
		`<style>.a{fill: red !important}</style><circle r="9" class="a" style="fill: blue"/>`: "!important",
		`<circle r="9" style="-webkit-transform: scale(2)"/>`:                                 noTransform,
		`<circle r="9" style="-webkit-clip-path: inset(50%)"/>`:                               "clip-path",
		`<circle r="9"><circle r="20"/></circle>`:                                             "inside <circle>",
	} {
		if _, err := SVG(wrapped(body), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}
