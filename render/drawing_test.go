package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"hexfig/model/hex"
	"hexfig/render"
)

func TestALinkLiesOnItsHex(t *testing.T) {
	m := mapOf(t, "{title: A title moves the hexes, grid: none, hexes: [{at: [0, 0], link: a b.html}]}")
	top := m.Orientation.Apply(hex.Coord{}.ToPolygon(60)[0])
	pdf := dictionaries(t, drawn(t, m, render.PDF))
	sheet, _ := render.Sheet(m, nil)
	var left, bottom, right, upper float64
	fmt.Sscanf(pdf[strings.Index(pdf, "/Rect["):], "/Rect[%g %g %g %g]", &left, &bottom, &right, &upper)
	const pixelsToAPoint = 96.0 / 72
	x, y := (left+right)/2*pixelsToAPoint+float64(sheet.Min.X), float64(sheet.Max.Y)-(bottom+upper)/2*pixelsToAPoint
	if math.Abs(x) > 1 || math.Abs(y) > 1 || (upper-bottom)*pixelsToAPoint > float64(-2*top.Y) {
		t.Errorf("the link is about %v,%v, and not within hex 0,0", x, y)
	}
	if svg := drawn(t, m, render.SVG); !bytes.Contains(svg, []byte(`<a xlink:href="a%20b.html">`)) {
		t.Errorf("the SVG has no such link:\n%s", svg)
	}
	_, err := render.Draw(mapOf(t, "hexes:\n  - {at: [0, 0], link: 'data:,x'}"), nil)
	if err == nil || !strings.Contains(err.Error(), `:2:5: a link can't begin with "data:"`) {
		t.Errorf("got %v", err)
	}
}

func TestAPartIsThatRectangleOfTheWhole(t *testing.T) {
	m := mapOf(t, "{truecolor: true, theme: atlas, scale: 2, title: Parts, numbers: true, rows: ['~T^.', '~.C:'], "+
		"hexes: [{at: [1, 1], label: Inn}]}")
	whole := decoded(t, drawn(t, m, render.PNG))
	d, err := render.Draw(m, nil)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	part := image.Rect(10, -50, 120, 70)
	if err := d.WritePart(&file, part, 2); err != nil {
		t.Fatal(err)
	}
	got := decoded(t, file.Bytes())
	if got.Bounds().Size() != part.Size().Mul(2) {
		t.Fatalf("the part is %v", got.Bounds())
	}
	for i := range got.Bounds().Dx() * got.Bounds().Dy() {
		at := image.Pt(i%got.Bounds().Dx(), i/got.Bounds().Dx())
		a, b := colorAt(got, at), colorAt(whole, at.Add(part.Min.Sub(d.Sheet().Min).Mul(2)))
		if math.Abs(float64(a.G)-float64(b.G)) > 4 {
			t.Fatalf("pixel %v is %v, not %v", at, a, b)
		}
	}
	if d.WritePart(&file, part, math.NaN()) == nil || d.WritePart(&file, image.Rect(0, 0, 1e6, 1), 1) == nil {
		t.Error("a part with no scale, or past the limits, is written")
	}
}

func TestAnImageHasThePixelsOfTheTrueColourPNG(t *testing.T) {
	for _, background := range []string{"white", "transparent"} {
		m := mapOf(t, "{theme: atlas, scale: 1.5, title: Isle, rows: ['~T^.', '~.C:'], truecolor: true, "+
			"background: "+background+"}")
		got, err := render.Image(m, nil)
		want := decoded(t, drawn(t, m, render.PNG))
		if err != nil || got.Bounds() != want.Bounds() {
			t.Fatalf("got %v", err)
		}
		for i := range got.Bounds().Dx() * got.Bounds().Dy() {
			x, y := i%got.Bounds().Dx(), i/got.Bounds().Dx()
			a, b := color.RGBAModel.Convert(got.At(x, y)).(color.RGBA),
				color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
			if a.A != b.A || math.Abs(float64(a.G)-float64(b.G)) > 1 {
				t.Fatalf("on %s, pixel %d,%d is %v, not %v", background, x, y, a, b)
			}
		}
	}
	if _, err := render.Image(mapOf(t, "{width: 100000, rows: ...}"), nil); err == nil {
		t.Error("an image past the limits is drawn")
	}
}
