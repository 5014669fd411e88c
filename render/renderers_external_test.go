//go:build external

package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/image/draw"

	"hexfig/model/hexmap"
	"hexfig/model/source"
	"hexfig/render"
)

// renderer is another program that draws one of our vector formats.
type renderer struct {
	format  render.Format
	zoom    int
	command func(in, out string, size image.Point) []string
}

var renderers = map[string]renderer{
	"librsvg": {render.SVG, 1, func(in, out string, _ image.Point) []string {
		return []string{"rsvg-convert", in, "-o", out + ".png"}
	}},
	// poppler snaps thin lines to whole pixels, so it gets smaller ones.
	"poppler": {render.PDF, 3, func(in, out string, _ image.Point) []string {
		return []string{"pdftocairo", "-png", "-transp", "-singlefile", "-r", "288", in, out}
	}},
	"chromium": {render.SVG, 1, func(in, out string, size image.Point) []string {
		const toolbars = 200 // which take from the window even when there is none
		command := []string{"chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
			"--disable-background-networking",
			"--disable-component-update", "--disable-sync", "--hide-scrollbars", "--default-background-color=00000000",
			"--user-data-dir=" + out,
			fmt.Sprintf("--window-size=%d,%d", size.X+toolbars, size.Y+toolbars), "--screenshot=" + out + ".png",
			"file://" + in}
		if os.Geteuid() == 0 {
			command = append(command, "--no-sandbox")
		}
		return command
	}},
}

func (v renderer) draw(t *testing.T, m *hexmap.Map, size image.Point) image.Image {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out")
	in := out + "." + string(v.format)
	if err := os.WriteFile(in, drawn(t, m, v.format), 0o666); err != nil {
		t.Fatal(err)
	}
	command := v.command(in, out, size)
	if output, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command[0], err, output)
	}
	data, err := os.ReadFile(out + ".png")
	if err != nil {
		t.Fatal(err)
	}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.BiLinear.Scale(picture, picture.Rect, decoded(t, data), image.Rectangle{Max: size.Mul(v.zoom)}, draw.Src, nil)
	return picture
}

// worstPatch compares the mean colours of small squares, which forgives another
// way of smoothing edges but not a missing letter. It returns the largest difference, of 255.
func worstPatch(ours, theirs image.Image) (worst int, where image.Point) {
	const side = 8
	for y := 0; y+side <= ours.Bounds().Dy(); y += side / 2 {
		for x := 0; x+side <= ours.Bounds().Dx(); x += side / 2 {
			var sums [4]int
			for i := range side * side {
				for sign, m := range []image.Image{ours, theirs} {
					r, g, b, a := m.At(x+i%side, y+i/side).RGBA()
					for c, v := range [...]uint32{r, g, b, a} {
						sums[c] += (2*sign - 1) * int(v>>8)
					}
				}
			}
			for _, sum := range sums {
				if difference := max(sum, -sum) / (side * side); difference > worst {
					worst, where = difference, image.Pt(x, y)
				}
			}
		}
	}
	return worst, where
}

const forgiven = 32

func TestExternalRenderersDrawTheGalleryAsWeDo(t *testing.T) {
	for _, name := range []string{"saltmarch", "wargame", "ink", "turnout", "symbols"} {
		s, err := source.ReadFile("../maps/"+name+".yaml", &source.Options{Settings: map[string]string{"view": "gm"}})
		if err != nil {
			t.Fatal(err)
		}
		ours := decoded(t, drawn(t, s.Map, render.PNG))
		for program, v := range renderers {
			worst, where := worstPatch(ours, v.draw(t, s.Map, ours.Bounds().Size()))
			if t.Logf("%s in %s: %d", name, program, worst); worst > forgiven {
				t.Errorf("%s: %s differs by %d at %v", name, program, worst, where)
			}
		}
	}
}

func TestExternalComparisonNoticesAWrongLetter(t *testing.T) {
	ours := decoded(t, drawn(t, mapOf(t, "{width: 90, hexes: [{at: [0, 0], label: Fort}]}"), render.PNG))
	theirs := renderers["librsvg"].draw(t, mapOf(t, "{width: 90, hexes: [{at: [0, 0], label: Ford}]}"),
		ours.Bounds().Size())
	if worst, _ := worstPatch(ours, theirs); worst <= forgiven {
		t.Errorf("Fort and Ford differ by only %d", worst)
	}
}

func TestExternalRenderersShowNoSeams(t *testing.T) {
	m, _ := patchwork(5)
	m.Width.Pixels, m.Theme.Grid.Width, m.Theme.Background.A = 31, 0, 0
	size := decoded(t, drawn(t, m, render.PNG)).Bounds().Size()
	inner := image.Rectangle{Max: size}.Inset(size.Y / 4)
	for program, v := range renderers {
		theirs, faintest := v.draw(t, m, size), uint8(0xff)
		for i := range inner.Dx() * inner.Dy() {
			faintest = min(faintest, colorAt(theirs, inner.Min.Add(image.Pt(i%inner.Dx(), i/inner.Dx()))).A)
		}
		if faintest < 0xf0 {
			t.Errorf("%s shows a seam with alpha %d", program, faintest)
		}
	}
}

func TestExternalRenderersDrawAnImageAsWeDo(t *testing.T) {
	// Each quarter differs, so that a flip or a lost alpha shows.
	icon := image.NewNRGBA(image.Rect(0, 0, 64, 48))
	for i, c := range []color.NRGBA{{R: 255, A: 255}, {B: 255, A: 255}, {G: 90, A: 128}, {}} {
		draw.Draw(icon, image.Rect(0, 0, 32, 24).Add(image.Pt(i%2*32, i/2*24)), image.NewUniform(c), image.Point{},
			draw.Src)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, icon); err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	saveInFolder(t, ".", "icon.png", file.Bytes())
	m := mapOf(t, "{width: 200, rows: ': :', hexes: [{area: [[0, 0], [1, 0]], icon: icon.png}]}")
	ours := decoded(t, drawn(t, m, render.PNG))
	for program, v := range renderers {
		if worst, where := worstPatch(ours, v.draw(t, m, ours.Bounds().Size())); worst > forgiven {
			t.Errorf("%s differs by %d at %v", program, worst, where)
		}
	}
	if n := bytes.Count(drawn(t, m, render.PDF), []byte("/DeviceRGB")); n != 1 {
		t.Errorf("the PDF holds the image %d times", n)
	}
}
