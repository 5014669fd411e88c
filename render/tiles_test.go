package render_test

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/source"
	"hexfig/model/theme"
	"hexfig/render"
)

var (
	tileRed, tileGreen = color.NRGBA{200, 0, 0, 0xff}, color.NRGBA{0, 120, 0, 0xff}
	tileBlue           = color.NRGBA{0, 0, 200, 0xff}
)

// pictures is files by name.
type pictures map[string][]byte

func (p pictures) read(yaml string) (*source.Source, error) {
	files := fstest.MapFS{}
	for name, data := range p {
		files[name] = &fstest.MapFile{Data: data}
	}
	return source.Read(strings.NewReader(yaml), "map.yaml", &source.Options{FS: files})
}

func (p pictures) mapOf(t testing.TB, yaml string, args ...any) *hexmap.Map {
	t.Helper()
	s, err := p.read("coordinates: offset\ngrid: none\n" + fmt.Sprintf(yaml, args...))
	if err != nil {
		t.Fatal(err)
	}
	return s.Map
}

func imageBy(width, height int, at func(x, y int) color.NRGBA) *image.NRGBA {
	m := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		m.SetNRGBA(i%width, i/width, at(i%width, i/width))
	}
	return m
}

func pngBy(width, height int, at func(x, y int) color.NRGBA) []byte {
	var file bytes.Buffer
	png.Encode(&file, imageBy(width, height, at))
	return file.Bytes()
}

func plainly(c color.NRGBA) func(x, y int) color.NRGBA {
	return func(int, int) color.NRGBA { return c }
}

// inHex paints the pointy hex that fills a box, and leaves the rest clear.
func inHex(box image.Rectangle, at func(x, y int) color.NRGBA) func(x, y int) color.NRGBA {
	return func(x, y int) color.NRGBA {
		across := math.Abs(float64(2*x+1-box.Min.X-box.Max.X)) / float64(box.Dx())
		down := math.Abs(float64(2*y+1-box.Min.Y-box.Max.Y)) / float64(box.Dy())
		if across > 1 || down > 1-across/2 {
			return color.NRGBA{}
		}
		return at(x, y)
	}
}

// tiledPicture is a map's pixels, which can be looked up by hex.
type tiledPicture struct {
	image.Image
	m      *hexmap.Map
	origin image.Point
}

func paintTiled(t *testing.T, m *hexmap.Map) tiledPicture {
	t.Helper()
	d, err := render.Draw(m, nil)
	if err != nil {
		t.Fatal(err)
	}
	picture, _ := render.Image(m, nil)
	return tiledPicture{picture, m, d.Sheet().Min.Mul(-1)}
}

// place returns the pixel that is some hundredths of a hex from the centre of one.
func (p tiledPicture) place(column, row, right, down int) image.Point {
	width := p.m.Width.Pixels
	at := p.m.Orientation.Apply(p.m.FromOffset(column, row).ToPoint(width)).Add(p.origin)
	scaled := func(v, more int) int { return int((float64(v) + float64(more*width)/100) * p.m.Scale) }
	return image.Pt(scaled(at.X, right), scaled(at.Y, down))
}

func (p tiledPicture) at(column, row, right, down int) color.NRGBA {
	return colorAt(p, p.place(column, row, right, down))
}

// greenTiles is the ways in which sets of tiles come. Each is green wherever two meet, and white in its middle.
func greenTiles() pictures {
	dotted := func(box image.Rectangle) func(x, y int) color.NRGBA {
		middle := box.Min.Add(box.Max).Div(2)
		return func(x, y int) color.NRGBA {
			if image.Pt(x, y).In(image.Rectangle{middle, middle}.Inset(-box.Dx() / 4)) {
				return color.NRGBA{0xff, 0xff, 0xff, 0xff}
			}
			return tileGreen
		}
	}
	hexIn := func(width, height int, box image.Rectangle) []byte {
		return pngBy(width, height, inHex(box, dotted(box)))
	}
	return pictures{
		"square":  pngBy(90, 90, dotted(image.Rect(10, 10, 80, 80))),
		"regular": hexIn(104, 120, image.Rect(0, 0, 104, 120)),
		"pixels":  hexIn(32, 36, image.Rect(0, 0, 32, 36)), "squashed": hexIn(128, 192, image.Rect(0, 64, 128, 192)),
		"padded": hexIn(128, 128, image.Rect(12, 4, 116, 124)),
		"vector": []byte(`<svg viewBox="0 0 52 60"><path fill="#007800" d="M26 0l26 15v30L26 60L0 45V15z"/></svg>`),
	}
}

const greenField = "background: magenta\nterrains: {land: {color: magenta, tile: ./%s}}\nwidth: %d\nscale: %v\n" +
	"hexes: [{area: {from: [0, 0], to: [4, 4]}, terrain: land}]"

// worstJoint returns how far from green the sides of the inner hexes of a green field get.
func worstJoint(p tiledPicture) (worst int) {
	for column := 1; column <= 3; column++ {
		for row := 1; row <= 3; row++ {
			for step := range 50 {
				tip := 58 - step*577/1000
				for _, side := range []image.Point{{50, step - 25}, {step, -tip}, {step, tip}} {
					for _, off := range []image.Point{{}, {-1, -1}, {1, 1}} {
						c := colorAt(p, p.place(column, row, side.X, side.Y).Add(off))
						worst = max(worst, int(c.R), int(c.B), int(c.G)-120, 120-int(c.G))
					}
				}
			}
		}
	}
	return worst
}

func TestTilesMeetWithoutHairlines(t *testing.T) {
	files, r := greenTiles(), rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"square", "regular", "pixels", "squashed", "padded", "vector"} {
		for range 6 {
			width, scale := 30+r.IntN(50), oneOf(r, 1, 1.37, 2, 2.5)
			if worst := worstJoint(paintTiled(t, files.mapOf(t, greenField, name, width, scale))); worst > 2 {
				t.Errorf("%s at width %d and scale %v has a joint that is off by %d", name, width, scale, worst)
			}
		}
	}
}

func TestFlatTilesFillTheirHexes(t *testing.T) {
	// Each box is a hex in a canvas of 120 by 180: regular, squashed, and with a margin.
	for _, box := range []image.Rectangle{
		image.Rect(0, 76, 120, 180), image.Rect(0, 100, 120, 180), image.Rect(9, 80, 111, 168),
	} {
		pointy := inHex(image.Rect(box.Min.Y, box.Min.X, box.Max.Y, box.Max.X), plainly(tileGreen))
		files := pictures{"a": pngBy(120, 180, func(x, y int) color.NRGBA {
			if 56 <= x && x < 64 && y < box.Min.Y {
				return tileRed // a mast
			}
			return pointy(y, x)
		})}
		p := paintTiled(t, files.mapOf(t, "orientation: flat\nterrains: {land: {tile: ./a}}\nrows: ."))
		for _, at := range []image.Point{{-54, 0}, {54, 0}, {-26, -48}, {26, 48}} {
			if got := p.at(0, 0, at.X, at.Y); got != tileGreen {
				t.Errorf("the hex in %v leaves %v at %v", box, got, at)
			}
		}
		if foot, below := p.at(0, 0, 0, -54), p.at(0, 0, 0, 54); foot != tileRed || below.B != 0xff {
			t.Errorf("the hex in %v has %v above it and %v below", box, foot, below)
		}
	}
}

func TestAJointHasTheColorsBesideIt(t *testing.T) {
	// The mean of this rim is purple, and the tile under it is green. Neither may show between two reds.
	halves := inHex(image.Rect(0, 0, 32, 36), func(_, y int) color.NRGBA {
		return [...]color.NRGBA{tileRed, tileBlue}[y/18]
	})
	files := pictures{"a": pngBy(32, 36, func(x, y int) color.NRGBA {
		if x == 0 {
			return color.NRGBA{}
		}
		return halves(x, y)
	}), "under": pngBy(8, 8, plainly(tileGreen))}
	p := paintTiled(t, files.mapOf(t, "width: 128\nterrains: {land: {tile: ./under}}\n"+
		"hexes: [{area: {from: [0, 0], to: [1, 0]}, terrain: land, tiles: ./a}]"))
	for right := 44; right < 56; right++ {
		if upper, lower := p.at(0, 0, right, -15), p.at(0, 0, right, 15); upper != tileRed || lower != tileBlue {
			t.Errorf("%d hundredths across, the joint is %v over %v", right, upper, lower)
		}
	}
}

func TestScalingSuitsTheArt(t *testing.T) {
	box := image.Rect(0, 0, 32, 37)
	checks := func(x, y int) color.NRGBA { return [...]color.NRGBA{tileRed, tileBlue}[(x+y)%2] }
	files := pictures{
		"pixels": pngBy(32, 37, inHex(box, checks)), "opaque": pngBy(32, 37, checks), "fine": pngBy(997, 1151, checks),
		"painting": pngBy(32, 37, func(x, y int) color.NRGBA {
			return color.NRGBA{uint8(6 * x), uint8(6 * y), 0, 0xff}
		}),
	}
	const one = "terrains: {land: {tile: ./%s}}\nwidth: %d\nscale: %d\nrows: ."
	// runs returns the lengths of the runs of one colour across the middle, but for the first and the last.
	runs := func(p tiledPicture) map[int]bool {
		lengths, from, to := map[int]bool{}, p.place(0, 0, -30, 0), p.place(0, 0, 30, 0)
		for at, start := from, from.X; at.X < to.X; at.X++ {
			if colorAt(p, at) != colorAt(p, image.Pt(start, at.Y)) {
				if start > from.X {
					lengths[at.X-start] = true
				}
				start = at.X
			}
		}
		return lengths
	}
	for _, name := range []string{"pixels", "opaque"} {
		for _, size := range [][2]int{{32, 1}, {96, 1}, {16, 4}, {32, 5}} {
			p := paintTiled(t, files.mapOf(t, one, name, size[0], size[1]))
			got, c := runs(p), p.at(0, 0, 0, 0)
			if len(got) != 1 || !got[size[0]*size[1]/32] || c != tileRed && c != tileBlue {
				t.Errorf("%s at %v has runs of %v, and the colour %v", name, size, got, c)
			}
		}
	}
	if got := runs(paintTiled(t, files.mapOf(t, one, "painting", 128, 1))); len(got) != 1 || !got[1] {
		t.Errorf("an enlarged painting has runs of %v", got)
	}
	p := paintTiled(t, files.mapOf(t, one, "fine", 60, 1))
	for right := -40; right < 40; right++ {
		if c := p.at(0, 0, right, right/3); !colorsWithin(2)(c, color.NRGBA{100, 0, 100, 0xff}) {
			t.Fatalf("fine checks shrink to %v, and not to their mean", c)
		}
	}
}

func TestRisingTilesCoverThoseBehind(t *testing.T) {
	files := pictures{
		"tower": pngBy(40, 120, func(x, y int) color.NRGBA {
			if 8 <= x && x < 32 {
				return tileRed
			}
			return color.NRGBA{}
		}),
		"plain": pngBy(4, 4, plainly(tileGreen)), "lid": pngBy(4, 4, plainly(tileBlue)),
	}
	const terrains = "terrains: {land: {tile: ./plain}, city: {tile: ./tower}}\n"
	// In flat hexes, the order of the area is not that from back to front.
	for orientation, behind := range map[string]image.Point{"pointy": {1, 0}, "flat": {1, 1}} {
		for layer, want := range []color.NRGBA{tileRed, tileBlue} {
			p := paintTiled(t, files.mapOf(t, terrains+"orientation: %s\nrows: [..., ..., .C.]\n"+
				"hexes: [{at: [%d, %d], tiles: {file: lid, layer: %d}}]", orientation, behind.X, behind.Y, layer))
			if got := p.at(behind.X, behind.Y, 0, 0); got != want {
				t.Errorf("%s: a tile of layer %d behind a tower is %v, want %v", orientation, layer, got, want)
			}
		}
	}
	p := paintTiled(t, files.mapOf(t, terrains+"rows: C"))
	if top := p.place(0, 0, 0, -240); top.Y < 0 || colorAt(p, top) != tileRed {
		t.Errorf("the top of a tower is cut off: it is at %v", top)
	}
}

func TestTilesAreFlippedThenTurnedThenNudged(t *testing.T) {
	files := pictures{"spot": pngBy(100, 100, func(x, y int) color.NRGBA {
		if image.Pt(x, y).In(image.Rect(76, 34, 84, 46)) { // 30 right of the middle, and 10 up
			return tileRed
		}
		return color.NRGBA{0xff, 0, 0xff, 0xff}
	})}
	for keys, want := range map[string]image.Point{
		"": {30, -10}, "flip: x": {-30, -10}, "flip: y": {30, 10}, "flip: xy": {-30, 10}, "turn: 90": {10, 30},
		"turn: 60": {24, 21}, "flip: x, turn: 90, nudge: [5, 15]": {15, -15}, "size: [50, 200]": {15, -20},
	} {
		p := paintTiled(t, files.mapOf(t, "width: 100\n"+
			"hexes: [{at: [0, 0], tiles: [{file: spot, transparent: magenta, %s}]}]", keys))
		if got := p.at(0, 0, want.X, want.Y); got != tileRed || p.at(0, 0, 0, 0).G != 0xff {
			t.Errorf("with %q there is %v at %v, and %v in the middle", keys, got, want, p.at(0, 0, 0, 0))
		}
	}
}

func TestAHexsOwnColorShowsInPlaceOfItsTile(t *testing.T) {
	p := paintTiled(t, greenTiles().mapOf(t, "terrains: {land: {tile: ./regular}}\nrows: ..\n"+
		"hexes: [{at: [1, 0], color: '#c80000'}]"))
	if p.at(0, 0, 40, 0) != tileGreen || p.at(1, 0, 40, 0) != tileRed {
		t.Errorf("the hexes are %v and %v", p.at(0, 0, 40, 0), p.at(1, 0, 40, 0))
	}
}

func TestTilesFillTheBleed(t *testing.T) {
	m := greenTiles().mapOf(t, "terrains: {land: {tile: ./regular}}\nrows: [..., ..., ...]\n"+
		"trim: true\nmargin: 0\nbleed: 50")
	if got := paintTiled(t, m).at(-1, 1, 0, 0); got.R != 0xff {
		t.Errorf("the middle of a hex in the bleed is %v, and not the white of its tile", got)
	}
}

func TestPlayersGetNothingOfHiddenTiles(t *testing.T) {
	// Only the first of the sheet's four tiles may be seen: the others are a variant, a fogged hex and a secret.
	const yaml = `legend: true
numbers: true
terrains:
  land: {tile: [%s]}
  city: {tile: {file: sheet, rect: [64, 0, 32, 96], size: [100, 400]}}
rows: [.., CC]
revealed: [[0, 0]]
secrets: {hexes: [{at: [0, 0], tiles: {file: sheet, rect: [96, 0, 32, 96]}}]}`
	variants := []string{"{file: sheet, rect: [32, 0, 32, 96]}", "{file: sheet, rect: [32, 0, 32, 96]}"}
	variants[hex.Coord{}.Hash()%2] = "{file: sheet, rect: [0, 0, 32, 96]}"
	for _, kind := range []string{"png", "jpeg"} {
		draw := func(hidden uint8, view hexmap.View, format render.Format) []byte {
			sheet := imageBy(128, 96, func(x, y int) color.NRGBA {
				return color.NRGBA{uint8(2 * x), uint8(2 * y), uint8(min(x/32, 1)) * hidden, 0xff}
			})
			var file bytes.Buffer
			if kind == "png" {
				png.Encode(&file, sheet)
			} else {
				jpeg.Encode(&file, sheet, nil)
			}
			m := pictures{"sheet": file.Bytes()}.mapOf(t, yaml, strings.Join(variants, ", "))
			m.View = view
			return drawn(t, m, format)
		}
		for _, format := range []render.Format{render.PNG, render.SVG, render.PDF} {
			for view, same := range map[hexmap.View]bool{hexmap.Players: true, hexmap.GameMaster: false} {
				if bytes.Equal(draw(0, view, format), draw(200, view, format)) != same {
					t.Errorf("a %s sheet in view %d as %s: want the same bytes to be %t", kind, view, format, same)
				}
			}
		}
	}
}

func TestAPictureIsStoredOnceAndNoLarger(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	photograph := imageBy(400, 300, func(x, y int) color.NRGBA {
		return color.NRGBA{uint8(x/2 + r.IntN(8)), uint8(y/2 + r.IntN(8)), uint8((x + y) / 3), 0xff}
	})
	var lossy, lossless bytes.Buffer
	jpeg.Encode(&lossy, photograph, &jpeg.Options{Quality: 95})
	png.Encode(&lossless, photograph)
	const yaml = "legend: true\nterrains: {land: {tile: ./a}, city: {tile: {file: a, turn: 60}}}\nrows: [..C, C..]\n" +
		"hexes: [{at: [0, 0], tiles: {file: a, flip: x, opacity: 0.5}}]"
	for _, file := range [][]byte{lossy.Bytes(), lossless.Bytes()} {
		m := pictures{"a": file}.mapOf(t, yaml)
		svg, pdf := drawn(t, m, render.SVG), drawn(t, m, render.PDF)
		stored := regexp.MustCompile(`base64,([^"]*)`).FindAllSubmatch(svg, -1)
		if len(stored) != 1 || bytes.Count(pdf, []byte("/Subtype/Image")) != 1 {
			t.Fatalf("the SVG has %d images, and the PDF %d", len(stored), bytes.Count(pdf, []byte("/Subtype/Image")))
		}
		if most := len(file)*5/4 + 8000; len(pdf) > most || len(svg) > most*4/3+8000 {
			t.Errorf("a file of %d bytes makes an SVG of %d and a PDF of %d", len(file), len(svg), len(pdf))
		}
		data, _ := base64.StdEncoding.DecodeString(string(stored[0][1]))
		got, _, err := image.Decode(bytes.NewReader(data))
		want, _, _ := image.Decode(bytes.NewReader(file))
		if err != nil || colorAt(got, image.Pt(399, 299)) != colorAt(want, image.Pt(399, 299)) {
			t.Errorf("the stored picture differs, or %v", err)
		}
	}
}

func TestAPaintedPNGHasThePixelsOfItsImage(t *testing.T) {
	files := pictures{"a": pngBy(200, 200, func(x, y int) color.NRGBA {
		return color.NRGBA{uint8(x), uint8(y), uint8(x * y / 200), 0xff}
	})}
	for _, background := range []string{"white", "transparent"} {
		m := files.mapOf(t, "truecolor: true\nwidth: 150\nbackground: %s\n"+
			"terrains: {land: {tile: ./a}}\nrows: [.., ..]", background)
		want, got := paintTiled(t, m), decoded(t, drawn(t, m, render.PNG))
		for i := range want.Bounds().Dx() * want.Bounds().Dy() {
			at := image.Pt(i%want.Bounds().Dx(), i/want.Bounds().Dx())
			if a, b := colorAt(got, at), colorAt(want, at); a.A != b.A || a.A == 0xff && a != b {
				t.Fatalf("on %s, the PNG has %v at %v, want %v", background, a, at, b)
			}
		}
	}
}

func TestEachStepShowsItsOwnTiles(t *testing.T) {
	files := pictures{"red": pngBy(4, 4, plainly(tileRed)), "blue": pngBy(4, 4, plainly(tileBlue))}
	m := files.mapOf(t, `legend: true
frames-per-move: 1
terrains: {land: {tile: {file: red, size: [60, 60]}}, city: {tile: {file: blue, size: [60, 60]}}}
rows: ..
steps: [{caption: A}, {hexes: [{at: [0, 0], terrain: city}]}, {hexes: [{at: [1, 0], terrain: city}]}]`)
	frames := playAPNG(t, drawn(t, m, render.APNG)).frames
	if len(frames) != 3 {
		t.Fatalf("there are %d frames", len(frames))
	}
	for step, frame := range frames {
		counts := map[color.NRGBA]int{}
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]}]++
		}
		const tile = 36 * 36 // pixels; a swatch has fewer
		red, blue := counts[tileRed], counts[tileBlue]
		if red/tile != 2-step || blue/tile != step || step == 0 && red%tile == 0 {
			t.Errorf("step %d has %d red pixels and %d blue", step+1, red, blue)
		}
	}
	if stored := bytes.Count(drawn(t, m, render.SVG), []byte("base64,")); stored != 2 {
		t.Errorf("the SVG stores %d pictures", stored)
	}
}

func TestOutputsShareTheirPictures(t *testing.T) {
	s, err := greenTiles().read("{rows: ., terrains: {land: {tile: ./square}}, " +
		"outputs: [a.png, {file: b.svg, theme: ink}]}")
	if err != nil {
		t.Fatal(err)
	}
	artOf := func(o source.Output) *theme.Art { return (*o.Map.Theme.Terrains["land"].Tiles)[0].Art }
	if artOf(s.Outputs[0]) != artOf(s.Outputs[1]) {
		t.Error("each output decoded the file")
	}
}

func TestMistakesInTilesHaveTheirPlaces(t *testing.T) {
	files := greenTiles()
	files["cut"] = files["square"][:60]
	for tile, want := range map[string]string{
		"gone.png":                             "2:11: can't read gone.png",
		"./cut":                                "2:11: can't use cut as a tile: the file is damaged",
		"[]":                                   "2:11: expected a picture's file",
		"{rect: [0, 0, 1, 1]}":                 "2:11: this tile has no file",
		"{file: square, rect: [80, 0, 11, 9]}": "2:11: the rect [80, 0, 11, 9] is not within the picture",
		"{file: square, rect: [0, 0, 0, 0]}":   "2:32: this rect is empty",
		"{file: square, rect: [0, 0, 9]}":      "2:32: expected a list of 4 numbers",
		"{file: square, flip: z}":              `2:32: unknown flip "z"`,
		"{file: vector, rect: [0, 0, 9, 9]}":   "2:11: rect and transparent are for PNG, JPEG and WebP",
	} {
		_, err := files.read("{rows: ., terrains: {land: {\n    tile: " + tile + "}}}")
		if !strings.Contains(fmt.Sprint(err), "map.yaml:"+want) {
			t.Errorf("%s gives %v, want %s", tile, err, want)
		}
	}
}

func TestWordsNearTilesAreStillText(t *testing.T) {
	m := mapOf(t, "hexes: [{at: [0, 0], label: Ford, miles off}]")
	if got := *m.Layers[0].Paints[0].Label; got != "Ford, miles off" {
		t.Errorf("the label is %q", got)
	}
}

func TestTilesMadeInGo(t *testing.T) {
	art, err := theme.ReadArt(greenTiles()["square"])
	if err != nil {
		t.Fatal(err)
	}
	m := mapOf(t, "rows: .")
	paint := func(tile theme.Tile) {
		m.Layers[0].Paints = []hexmap.Paint{{Area: hex.AreaOf(hex.Coord{}), Tiles: []theme.Tile{tile}}}
	}
	if paint(theme.Tile{Art: art}); paintTiled(t, m).at(0, 0, 42, 0) != tileGreen {
		t.Error("the tile is not drawn")
	}
	for _, bad := range []theme.Tile{
		{}, {Art: new(theme.Art)}, {Art: art, Turn: math.NaN()}, {Art: art, Size: [2]float64{0, 9}},
		{Art: art, Flip: 4},
		{Art: art, Rect: image.Rect(0, 0, 91, 9)}, {Art: art, Fade: 2},
		{Art: art, Nudge: [2]float64{0, math.Inf(1)}},
	} {
		paint(bad)
		if _, err := render.Draw(m, nil); err == nil {
			t.Errorf("%+v was drawn", bad)
		}
	}
}

func FuzzTile(f *testing.F) {
	for _, file := range greenTiles() {
		f.Add(file, "flip: x, turn: 60")
	}
	f.Add(pngBy(1, 1, plainly(color.NRGBA{})), "layer: 2")
	f.Add(pngBy(1, 300, plainly(tileRed)), "turn: 45, nudge: [9, 0]")
	f.Add(pngBy(9, 9, plainly(tileRed)), "rect: [8, 8, 1, 1], size: [1, 900], opacity: 0.1, transparent: red")
	f.Fuzz(func(t *testing.T, file []byte, keys string) {
		if size, _, err := image.DecodeConfig(bytes.NewReader(file)); err == nil && size.Width*size.Height > 1e5 {
			return
		}
		s, err := pictures{"a": file}.read("{width: 9, legend: true, rows: .., " +
			"terrains: {land: {tile: {file: a, " + keys + "}}}}")
		if err == nil && s.Map != nil {
			drawIfSmall(t, s.Map)
		}
	})
}

func BenchmarkTiles(b *testing.B) {
	m := greenTiles().mapOf(b, "terrains: {land: {tile: [./regular, ./square, ./squashed]}}\n"+
		"hexes: [{area: {from: [0, 0], to: [99, 99]}, terrain: land}]")
	for b.Loop() {
		drawn(b, m, render.PNG)
	}
}

func TestAJPEGsTransparentColorLeavesNoBlocks(t *testing.T) {
	sand := color.NRGBA{240, 230, 205, 0xff}
	keys := map[string]color.NRGBA{"white": {0xff, 0xff, 0xff, 0xff}, "magenta": {0xff, 0, 0xff, 0xff}}
	for key, around := range keys {
		for _, paint := range []color.NRGBA{tileGreen, sand} {
			var file bytes.Buffer
			shown := inHex(image.Rect(0, 0, 208, 240), plainly(paint))
			jpeg.Encode(&file, imageBy(208, 240, func(x, y int) color.NRGBA { return cmp.Or(shown(x, y), around) }),
				nil)
			p := paintTiled(t, pictures{"j": file.Bytes()}.mapOf(t, "width: 100\nrows: [..., .C., ...]\n"+
				"terrains: {land: {color: '#0000c8'}, city: {tile: {file: ./j, transparent: %s}}}", key))
			for right := -45; right <= 45; right++ {
				edge := max(right, -right)*577/1000 - 58
				outside, inside := p.at(1, 1, right, edge-3), p.at(1, 1, right, edge+5)
				if outside != tileBlue || max(inside.B, paint.B)-min(inside.B, paint.B) > 24 {
					t.Fatalf("%v on %s: at %d it is %v outside, and %v inside", paint, key, right, outside, inside)
				}
			}
		}
	}
}

func TestOnlyArtThatFillsAHexStraightensANaturalCoast(t *testing.T) {
	files := pictures{"art": pngBy(4, 4, plainly(tileRed))}
	// changed counts the points round the hex that differ from those round a hex with an icon.
	changed := func(paint string) (count int) {
		const island = "natural: true\nwidth: 100\nrows: [~~~~~, ~...~, ~~~~~]\nhexes: [{at: [3, 1], %s}]"
		p, want := paintTiled(t, files.mapOf(t, island, paint)), paintTiled(t, files.mapOf(t, island, "icon: house"))
		for i := range 40 * 120 {
			if right, down := 35+i%40, i/40-60; p.at(3, 1, right, down) != want.at(3, 1, right, down) {
				count++
			}
		}
		return count
	}
	sprite, whole := changed("tiles: {file: art, size: [30, 30]}"), changed("tiles: ./art")
	if sprite > 0 || whole == 0 {
		t.Errorf("a sprite changes %d points of the coast, and a whole tile %d", sprite, whole)
	}
}

// peaks has a plain tile, and one with a red tower that rises half a hex out of it.
func peaks() pictures {
	ground := inHex(image.Rect(0, 52, 104, 172), plainly(tileGreen))
	return pictures{"plain": pngBy(4, 4, plainly(tileGreen)), "peak": pngBy(104, 172, func(x, y int) color.NRGBA {
		if 32 <= x && x < 72 && y < 130 {
			return tileRed
		}
		return ground(x, y)
	})}
}

const peakTerrains = "width: 100\nterrains: {land: {tile: ./plain}, city: {tile: ./peak}}\n"

func TestGroundRunsOnToAFrameRoundRisingTiles(t *testing.T) {
	for _, rows := range []string{"[C.., ..., ...]", "[.C., ..., ...]", "[..., ..., .C.]", "[..., C.., ...]"} {
		p := paintTiled(t, peaks().mapOf(t, peakTerrains+"frame: true\nmargin: 0\nrows: %s", rows))
		inside := p.Bounds().Inset(6)
		if corner := colorAt(p, inside.Min); corner != tileGreen {
			t.Errorf("%s: the corner of the frame has %v", rows, corner)
		}
		size := p.Bounds().Size()
		pixels := imageBy(size.X, size.Y, func(x, y int) color.NRGBA { return colorAt(p, image.Pt(x, y)) })
		if tower := boxOfColor(pixels, tileRed).Size(); tower.X > 40 || tower.Y > 126 || tower.Y < 120 {
			t.Errorf("%s: the towers take %v pixels, and one whole one is 38 by 125", rows, tower)
		}
	}
}

func TestTheGridLiesUnderWhatRises(t *testing.T) {
	m := peaks().mapOf(t, peakTerrains+"rows: [..., .C., ...]")
	m.Theme.Grid = theme.Grid{Color: tileBlue, Width: 4}
	p := paintTiled(t, m)
	for down := -104; down < 0; down++ {
		for right := -15; right <= 15; right++ {
			if got := p.at(1, 1, right, down); got != tileRed {
				t.Fatalf("the tower is %v at %d,%d", got, right, down)
			}
		}
	}
	for column := range 3 {
		for row := range 3 {
			for _, side := range []image.Point{{50, 0}, {-50, 0}, {26, 43}, {-26, 43}, {26, -43}, {-26, -43}} {
				isBehind := row == 0 && (column == 1 && side.X == 50 || column == 2 && side.X == -50)
				if got := p.at(column, row, side.X, side.Y); (got.B > 150 && got.G < 60) == isBehind {
					t.Errorf("the side of %d,%d at %v is %v", column, row, side, got)
				}
			}
		}
	}
}

func TestTilesForTheOtherOrientationGetAWarning(t *testing.T) {
	files, pointy := peaks(), inHex(image.Rect(0, 0, 104, 120), plainly(tileGreen))
	files["flat"] = pngBy(120, 104, func(x, y int) color.NRGBA { return pointy(y, x) })
	files["disc"] = []byte(`<svg viewBox="0 0 60 60"><circle cx="30" cy="30" r="30"/></svg>`)
	for _, c := range [][3]string{
		{"pointy", "./flat", "orientation: flat"}, {"flat", "./peak", "orientation: pointy"}, {"flat", "./flat"},
		{"pointy", "./peak"}, {"flat", "./plain"}, {"flat", "./disc"}, {"pointy", "./disc"},
		{"pointy", "{file: flat, size: [90, 80]}"},
	} {
		var got []*mistake.Mistake
		m := files.mapOf(t, "orientation: %s\nterrains: {land: {tile: %s}}\nrows: ...", c[0], c[1])
		options := &render.Options{Warn: func(w *mistake.Mistake) { got = append(got, w) }}
		if _, err := render.Draw(m, options); err != nil {
			t.Fatal(err)
		}
		if len(got) != min(1, len(c[2])) || !strings.Contains(fmt.Sprint(got), c[2]) {
			t.Errorf("%s in %s hexes has the warnings %v", c[1], c[0], got)
		}
	}
}
