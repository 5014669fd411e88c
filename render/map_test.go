package render_test

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
	"hexfig/model/terrain"
	"hexfig/model/theme"
	"hexfig/render"
)

func mapOf(t testing.TB, yaml string) *hexmap.Map {
	t.Helper()
	s, err := source.Read(strings.NewReader(yaml), "map.yaml", nil)
	if err != nil {
		t.Fatal(err)
	}
	return s.Map
}

func drawn(t testing.TB, m *hexmap.Map, format render.Format) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := render.Map(&out, m, format, nil); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func decoded(t testing.TB, data []byte) image.Image {
	t.Helper()
	m, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func colorAt(m image.Image, p image.Point) color.NRGBA {
	return color.NRGBAModel.Convert(m.At(p.X, p.Y)).(color.NRGBA)
}

// patchwork returns a disc of hexes, off to the upper left, in all the basic terrains.
func patchwork(radius int) (*hexmap.Map, map[hex.Coord]terrain.Terrain) {
	m, kinds := hexmap.New(), map[hex.Coord]terrain.Terrain{}
	var layer hexmap.Layer
	for _, h := range hex.Around(hex.New(-7, -3), radius).All() {
		kinds[h] = terrain.Terrain(h.Hash() % 7)
		layer.Paints = append(layer.Paints, hexmap.Paint{Area: hex.AreaOf(h), Terrain: kinds[h].String()})
	}
	m.Layers = []hexmap.Layer{layer}
	return m, kinds
}

func TestEveryHexIsWhereItsPolygonIs(t *testing.T) {
	for _, width := range []int{9, 24, 61, 600} {
		for _, o := range []hex.Orientation{hex.Pointy, hex.Flat} {
			m, kinds := patchwork(1 + 120/width)
			m.Width.Pixels, m.Orientation, m.Margin = width, o, width%7
			var box image.Rectangle
			for h := range kinds {
				p := h.ToPolygon(width)
				box = box.Union(image.Rect(p[4].X, p[0].Y, p[1].X, p[3].Y).Inset(-m.Margin))
			}
			picture := decoded(t, drawn(t, m, render.PNG))
			if size := picture.Bounds().Size(); size != o.Apply(box.Size()) {
				t.Fatalf("width %d: the image is %v, want %v", width, size, o.Apply(box.Size()))
			}
			for h, kind := range kinds {
				centre := h.ToPoint(width)
				edge := image.Pt(h.ToPolygon(width)[4].X, centre.Y)
				if got := colorAt(picture, o.Apply(centre.Sub(box.Min))); got != kind.Color() {
					t.Fatalf("width %d: %v is %v, want %v", width, h, got, kind)
				}
				if got := colorAt(picture, o.Apply(edge.Sub(box.Min))); got != (color.NRGBA{A: 255}) {
					t.Fatalf("width %d: the upright edge of %v is %v, not crisp black", width, h, got)
				}
			}
		}
	}
}

func TestTheGridIsWholeWithNoMargin(t *testing.T) {
	picture := decoded(t, drawn(t, mapOf(t, "margin: 0\nrows: .\n"), render.PNG))
	size := picture.Bounds().Size()
	for _, x := range []int{0, size.X - 1} {
		if got := colorAt(picture, image.Pt(x, size.Y/2)); got != (color.NRGBA{A: 255}) {
			t.Errorf("column %d is %v, want black", x, got)
		}
	}
}

func TestAPaletteIsUsedWhenItFits(t *testing.T) {
	m, _ := patchwork(6)
	if _, ok := decoded(t, drawn(t, m, render.PNG)).(*image.Paletted); !ok {
		t.Error("a plain map has no palette")
	}
	for i := range m.Layers[0].Paints {
		m.Layers[0].Paints[i].Color = &color.NRGBA{uint8(i), uint8(7 * i), 50, 255}
	}
	m.Theme.Background = color.NRGBA{}
	picture := decoded(t, drawn(t, m, render.PNG))
	middle := len(m.Layers[0].Paints) / 2
	if got := colorAt(picture, picture.Bounds().Size().Div(2)); got != *m.Layers[0].Paints[middle].Color ||
		colorAt(picture, image.Point{}).A != 0 {
		t.Errorf("the middle of a colourful map is %v and its corner %v", got, colorAt(picture, image.Point{}))
	}
}

func TestAPrintedWidthIsKept(t *testing.T) {
	number := func(data []byte, pattern string) float64 {
		v, _ := strconv.ParseFloat(string(regexp.MustCompile(pattern).FindSubmatch(data)[1]), 64)
		return v
	}
	for _, settings := range []string{"", "dpi: 300", "scale: 2", "dpi: 72\nscale: 1.5"} {
		m := mapOf(t, "width: 25mm\nmargin: 0\nrows: TTTTTTTT\n"+settings)
		data := drawn(t, m, render.PNG)
		perMetre := binary.BigEndian.Uint32(data[bytes.Index(data, []byte("pHYs"))+4:])
		for format, millimetres := range map[string]float64{
			"png": float64(decoded(t, data).Bounds().Dx()) / float64(perMetre) * 1000,
			"svg": number(drawn(t, m, render.SVG), `width="([\d.]+)mm"`),
			"pdf": number([]byte(dictionaries(t, drawn(t, m, render.PDF))), `MediaBox\[0 0 ([\d.]+)`) / 72 * 25.4,
		} {
			if math.Abs(millimetres-200) > 0.2 {
				t.Errorf("with %q, 8 hexes of 25 mm print %.2f mm wide in %s", settings, millimetres, format)
			}
		}
	}
}

func TestBytesDoNotDependOnCores(t *testing.T) {
	m, _ := patchwork(14)
	m.Numbers = hexmap.Pairs
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := drawn(t, m, render.PNG)
	runtime.GOMAXPROCS(7)
	if !bytes.Equal(one, drawn(t, m, render.PNG)) {
		t.Error("one core and seven give different files")
	}
}

// readSVG returns an SVG's ids and all of its text. It fails on anything that could run or fetch.
func readSVG(t *testing.T, data []byte) (ids map[string]bool, text string) {
	ids = map[string]bool{}
	for decoder := xml.NewDecoder(bytes.NewReader(data)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return ids, text
		} else if err != nil {
			t.Fatal(err)
		}
		if chars, ok := token.(xml.CharData); ok {
			text += string(chars)
		}
		element, ok := token.(xml.StartElement)
		if ok && !strings.Contains(" svg title desc rect path defs g use a text tspan clipPath ",
			" "+element.Name.Local+" ") {
			t.Errorf("there is a %s element", element.Name.Local)
		}
		for _, a := range element.Attr {
			if a.Name.Local == "id" {
				ids[a.Value] = true
			} else if element.Name.Local == "use" && a.Name.Local == "href" && !ids[a.Value[1:]] {
				t.Errorf("%s is not defined", a.Value)
			}
		}
	}
}

func TestSVGKeepsTextAsTextAndIdsApart(t *testing.T) {
	const words = `</desc><script>alert("&")</script>`
	first, text := readSVG(t, drawn(t, mapOf(t, fmt.Sprintf("numbers: true\nrows: T~\ndescription: %q", words)),
		render.SVG))
	if !strings.Contains(text, words) {
		t.Errorf("the description came out as %q", text)
	}
	second, text := readSVG(t, drawn(t, mapOf(t, fmt.Sprintf("numbers: true\nrows: T.\ndistance: %q", words)),
		render.SVG))
	if !strings.Contains(text, words) {
		t.Errorf("the distance came out as %q", text)
	}
	for id := range second {
		if first[id] {
			t.Errorf("both maps have the id %s", id)
		}
	}
	if len(second) == 0 {
		t.Error("there are no ids to compare")
	}
}

type fullDisk struct{ written int }

var errFull = errors.New("no space")

func (d *fullDisk) Write(data []byte) (int, error) {
	d.written += len(data)
	return 0, errFull
}

func TestWriteErrorsAreReturned(t *testing.T) {
	for _, format := range []render.Format{render.PNG, render.SVG, render.PDF} {
		if err := render.Map(new(fullDisk), mapOf(t, "rows: T"), format, nil); !errors.Is(err, errFull) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestLimitsAreCheckedBeforeWriting(t *testing.T) {
	for yaml, want := range map[string]string{
		"width: 20000\nrows: TTTTTT":                       "limit of 100000 on a side",
		"width: 20000\nrows: [TT, TT]":                     "limit of 1000000000 in all",
		"hexes:\n  0,0: land\n  1,0: land\n  9000,0: land": "map.yaml:4:3: hex 9000,0",
	} {
		var out fullDisk
		if err := render.Map(&out, mapOf(t, yaml), render.PNG, nil); err == nil ||
			!strings.Contains(err.Error(), want) || out.written > 0 {
			t.Errorf("%q: wrote %d bytes and said %v, want %q", yaml, out.written, err, want)
		}
	}
}

func TestAVectorSheetMayBeHugeButNotForAStrayHex(t *testing.T) {
	for _, format := range []render.Format{render.SVG, render.PDF} {
		drawn(t, mapOf(t, "width: 20000\nrows: TTTTTT"), format)
		err := render.Map(io.Discard, mapOf(t, "hexes:\n  0,0: land\n  1,0: land\n  9000,0: land"), format, nil)
		if err == nil || !strings.Contains(err.Error(), "hex 9000,0") {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestTheGridShowsOnAnyColour(t *testing.T) {
	for _, name := range theme.Names() {
		look, _ := theme.Named(name)
		for _, ground := range []color.NRGBA{look.Grid.Color, {R: 0x33, G: 0x33, B: 0x33}, {R: 173, G: 216, B: 230}} {
			picture := pictureOf(t, fmt.Sprintf("{theme: %s, margin: 0, hexes: [{area: [[0, 0], [1, 0]], "+
				"color: 'rgb(%d, %d, %d)'}]}", name, ground.R, ground.G, ground.B))
			if edge, fill := colorAt(picture, image.Pt(60, 35)),
				colorAt(picture, image.Pt(50, 35)); colorsWithin(12)(edge, fill) {
				t.Errorf("in %s, the grid is %v on %v", name, edge, fill)
			}
		}
	}
}
