package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"runtime"
	"testing"

	"hexfig/render"
)

const dressed = `
title: The Marches
numbers: true
legend: true
coordinates: offset
rows: ['~~T^.:T~', '~.C:^^T.', 'TT..~~#.', '.:^T.C~~']
hexes: [{at: [2, 1], icon: castle, label: Highkeep}, {at: [6, 2], color: '#c2185b'}]
paths: [{kind: river, through: [[0, 2], [7, 1]]}]
regions: [{name: Wold, area: {around: [4, 2], radius: 1}}]
`

func shadedField() string {
	yaml := "width: 21\ncoordinates: offset\nshade: viridis\nlegend: true\nhexes:\n"
	for i := range 400 {
		yaml += fmt.Sprintf("  %d,%d: {value: %d}\n", i%20, i/20, i%20+i/20*3+i*i%7)
	}
	return yaml
}

// closeness returns the peak signal-to-noise ratio of two pictures on some level of grey.
func closeness(a, b image.Image, ground float64) float64 {
	sum, size := 0.0, a.Bounds().Size()
	for i := range size.X * size.Y {
		at := image.Pt(i%size.X, i/size.X)
		p, q := colorAt(a, at), colorAt(b, at)
		shown := func(level, alpha uint8) float64 { return ground + (float64(level)-ground)*float64(alpha)/255 }
		for _, pair := range [][2]uint8{{p.R, q.R}, {p.G, q.G}, {p.B, q.B}} {
			sum += math.Pow(shown(pair[0], p.A)-shown(pair[1], q.A), 2)
		}
	}
	return 10 * math.Log10(255*255/(sum/float64(3*size.X*size.Y)))
}

// isAmidItsColour reports whether a pixel's colour reaches so far across, and so far down.
func isAmidItsColour(m image.Image, at, reach image.Point) bool {
	for y := -reach.Y; y <= reach.Y; y++ {
		for x := -reach.X; x <= reach.X; x++ {
			if m.At(at.X+x, at.Y+y) != m.At(at.X, at.Y) {
				return false
			}
		}
	}
	return true
}

func TestAPaletteCanNotBeSeen(t *testing.T) {
	for name, yaml := range map[string]string{
		"atlas":       "theme: atlas" + dressed,
		"transparent": "theme: atlas\nbackground: transparent\norientation: flat" + dressed,
		"classic":     "scale: 1.5" + dressed,
		"shaded":      shadedField(),
	} {
		small, full := drawn(t, mapOf(t, yaml), render.PNG), drawn(t, mapOf(t, "truecolor: true\n"+yaml), render.PNG)
		got, want := decoded(t, small), decoded(t, full)
		_, isIndexed := got.(*image.Paletted)
		if _, both := want.(*image.Paletted); !isIndexed || both || len(small) > len(full)*3/4 {
			t.Errorf("%s: a %T of %d bytes, and in true colour a %T of %d", name, got, len(small), want, len(full))
		}
		if dB := min(closeness(got, want, 0), closeness(got, want, 255)); dB < 44 || math.IsInf(dB, 1) {
			t.Errorf("%s is %.1f dB from true colour; want 44 or more, with some loss to put to the test", name, dB)
		}
		size := got.Bounds().Size()
		for i := range size.X * size.Y {
			at := image.Pt(i%size.X, i/size.X)
			a, b := colorAt(got, at), colorAt(want, at)
			if (a.A == 0) != (b.A == 0) || (a.A == 0xff) != (b.A == 0xff) ||
				a != b && isAmidItsColour(want, at, image.Pt(7, 7)) {
				t.Fatalf("%s: pixel %v is %v, not %v", name, at, a, b)
			}
		}
	}
}

func TestEachHexAndEachStepOfAColourBarIsExact(t *testing.T) {
	m := mapOf(t, shadedField())
	got := decoded(t, drawn(t, m, render.PNG))
	want, _ := render.Image(m, nil)
	d, _ := render.Draw(m, nil)
	bottom := 0
	for _, h := range d.Hexes().All() {
		at := h.ToPoint(21).Sub(d.Sheet().Min)
		if bottom = max(bottom, at.Y+21); colorAt(got, at) != colorAt(want, at) {
			t.Fatalf("hex %v is %v, not %v", h, colorAt(got, at), colorAt(want, at))
		}
	}
	steps := map[color.NRGBA]bool{}
	for y := bottom; y < want.Bounds().Dy(); y++ {
		for x := range want.Bounds().Dx() {
			at := image.Pt(x, y)
			if c := colorAt(want, at); c.G != c.R && isAmidItsColour(want, at, image.Pt(0, 3)) {
				if steps[c] = true; colorAt(got, at) != c {
					t.Fatalf("pixel %v of the bar is %v, not %v", at, colorAt(got, at), c)
				}
			}
		}
	}
	if len(steps) < 100 {
		t.Errorf("only %d steps of the bar were found", len(steps))
	}
}

func TestAPaletteIsTheSameOnAnyNumberOfCores(t *testing.T) {
	m := mapOf(t, "theme: atlas\nscale: 2"+dressed)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := drawn(t, m, render.PNG)
	if runtime.GOMAXPROCS(7); !bytes.Equal(drawn(t, m, render.PNG), want) {
		t.Error("the bytes differ")
	}
}

func TestAPartIsInTrueColour(t *testing.T) {
	d, _ := render.Draw(mapOf(t, "theme: atlas"+dressed), nil)
	var file bytes.Buffer
	if err := d.WritePart(&file, d.Sheet(), 1); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(file.Bytes(), drawn(t, mapOf(t, "truecolor: true\ntheme: atlas"+dressed), render.PNG)) {
		t.Error("the whole sheet as a part is not its true-colour PNG")
	}
}
