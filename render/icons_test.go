package render_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexfig/model/source"
	"hexfig/render"
)

// readWithIcon reads a map that has a file named icon.svg beside it.
func readWithIcon(t testing.TB, folder, yaml string, icon []byte) (*source.Source, error) {
	if err := os.WriteFile(filepath.Join(folder, "icon.svg"), icon, 0o666); err != nil {
		t.Fatal(err)
	}
	return source.Read(strings.NewReader(yaml), filepath.Join(folder, "map.yaml"), nil)
}

func paintWithIcon(t *testing.T, yaml string, icon []byte) image.Image {
	t.Helper()
	s, err := readWithIcon(t, t.TempDir(), yaml, icon)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := render.Map(&file, s.Map, render.PNG, nil); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func grayAt(picture image.Image, p image.Point) int {
	return int(color.GrayModel.Convert(picture.At(p.X, p.Y)).(color.Gray).Y)
}

func blackDiscPNG() []byte {
	disc := image.NewNRGBA(image.Rect(0, 0, 20, 20))
	for i := range 400 {
		if x, y := i%20-10, i/20-10; x*x+y*y < 64 {
			disc.Pix[4*i+3] = 0xff
		}
	}
	var file bytes.Buffer
	png.Encode(&file, disc)
	return file.Bytes()
}

func TestIconsShowOnAnyColor(t *testing.T) {
	icons := map[string][]byte{
		"black SVG": []byte(`<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="black"/></svg>`),
		"white SVG": []byte(`<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="white"/></svg>`),
		"ink SVG":   []byte(`<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></svg>`),
		"black PNG": blackDiscPNG(),
	}
	for _, theme := range []string{"classic", "atlas", "ink", "dark", "slate", "board"} {
		for _, ground := range []string{"black", "white", "gray", "navy", "yellow"} {
			for name, icon := range icons {
				picture := paintWithIcon(t,
					"{theme: "+theme+", margin: 0, hexes: [{at: [0, 0], icon: icon.svg, color: "+ground+"}]}", icon)
				middle := picture.Bounds().Size().Div(2)
				plain, most := grayAt(picture, image.Pt(4, middle.Y)), 0
				for x := 4; x <= middle.X; x++ {
					difference := grayAt(picture, image.Pt(x, middle.Y)) - plain
					most = max(most, difference, -difference)
				}
				if most < 80 {
					t.Errorf("%s on %s in %s differs from the ground by %d of 255", name, ground, theme, most)
				}
			}
		}
	}
}

// FuzzIcon checks that whatever is accepted as an icon can be drawn.
func FuzzIcon(f *testing.F) {
	samples, _ := filepath.Glob("testdata/icons/*.svg")
	for _, sample := range append(samples, "../model/theme/art/battle.svg") {
		data, err := os.ReadFile(sample)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Add(blackDiscPNG())
	f.Add([]byte("M0 0h9a3 4 20 11-5 5q1 1-2 2t-2 1s-1-1-3-3z"))
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, data []byte) { drawIfAccepted(t, folder, data) })
}

// Changing bytes at random seldom makes an extreme number, so this puts them in.
func TestIconsWithExtremeNumbers(t *testing.T) {
	templates := []string{
		`M# #A# # # 01# #a# # # 10# #Q# # # #z`,
		`<svg viewBox="-9 -9 18 18"><path d="M# #A# # # 11# #L# #z" stroke="red" stroke-width="#" ` +
			`stroke-dasharray="# #" stroke-linecap="round"/></svg>`,
		`<svg viewBox="-9 -9 18 18"><g transform="scale(# #)"><rect width="#" height="#" rx="#" stroke="red" ` +
			`transform="matrix(# # # # # #)"/></g></svg>`,
		`<svg viewBox="# # # #"><ellipse rx="#" ry="#" stroke="red" stroke-width="#" ` +
			`stroke-linejoin="round" transform="skewX(#) scale(#)"/></svg>`,
	}
	numbers := strings.Fields("0 0 1e-320 1e-160 1e-9 .001 -1 90 1e4 1e9 -1e9 " + strings.Repeat("1 2 .5 3 ", 7))
	random, folder, accepted := rand.New(rand.NewPCG(1, 0)), t.TempDir(), 0
	const tries = 800
	for i := range tries {
		icon := templates[i%len(templates)]
		for strings.Contains(icon, "#") {
			icon = strings.Replace(icon, "#", numbers[random.IntN(len(numbers))], 1)
		}
		if drawIfAccepted(t, folder, []byte(icon)) {
			accepted++
		}
	}
	if accepted < tries/10 {
		t.Errorf("only %d icons were drawn", accepted)
	}
}

func drawIfAccepted(t *testing.T, folder string, data []byte) bool {
	icon := "icon.svg"
	if bytes.HasPrefix(data, []byte("M")) && !bytes.ContainsAny(data, `'/\`) {
		icon = "'" + string(data) + "'"
	}
	s, err := readWithIcon(t, folder, "{width: 40, hexes: [{at: [0, 0], color: black, icon: "+icon+"}]}", data)
	if err != nil {
		return false
	}
	var vector strings.Builder
	for format, w := range map[render.Format]io.Writer{render.PNG: io.Discard, render.SVG: &vector} {
		if err := render.Map(w, s.Map, format, nil); err != nil {
			t.Fatal(err)
		}
	}
	if drawn, _, _ := strings.Cut(vector.String(), "base64"); strings.Contains(drawn, "NaN") ||
		strings.Contains(drawn, "Inf") || strings.Contains(drawn, "92233720368") {
		t.Fatalf("%s has a number that is not finite:\n%s", data, drawn)
	}
	return true
}
