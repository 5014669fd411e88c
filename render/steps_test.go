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
	"time"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
	"hexfig/render"
)

func stillOf(t *testing.T, yaml string, step int, format render.Format) []byte {
	t.Helper()
	return drawn(t, mapOf(t, fmt.Sprintf("%srange: %d\n", yaml, step)), format)
}

func TestAStepsStillIsTheMapWrittenOut(t *testing.T) {
	for seed := range uint64(24) {
		s := newSaga(t, seed, "")
		for i, want := range s.writtenOut {
			if !bytes.Equal(stillOf(t, s.upTo(len(s.steps)), i+1, render.PNG), drawn(t, want, render.PNG)) {
				t.Fatalf("step %d differs from its map written out:\n%s", i+1, s.upTo(i+1))
			}
		}
	}
}

func mapFrames(t testing.TB, m *hexmap.Map) (frames []*image.NRGBA) {
	t.Helper()
	count, files, err := render.MapFrames(m, render.PNG, nil)
	if err != nil {
		t.Fatal(err)
	}
	var last []byte
	for file := range files {
		if bytes.Equal(file, last) {
			frames = append(frames, frames[len(frames)-1])
		} else {
			frames, last = append(frames, decodeFrame(t, file)), file
		}
	}
	if len(frames) != count {
		t.Fatalf("%d frames came, of %d", len(frames), count)
	}
	return frames
}

// atOneATick repeats the frames that are held.
func (p playback) atOneATick() (frames []*image.NRGBA) {
	for i, frame := range p.frames {
		frames = append(frames, slices.Repeat([]*image.NRGBA{frame}, int(p.delays[i]/hexmap.Tick))...)
	}
	return frames
}

// stepOnSheet returns a step as it is painted afresh, on the sheet that all the steps share.
func stepOnSheet(t testing.TB, d *render.Drawing, step int, scale float64) *image.NRGBA {
	t.Helper()
	var file bytes.Buffer
	if err := d.AtStep(step).WritePart(&file, d.Sheet(), scale); err != nil {
		t.Fatal(err)
	}
	return decodeFrame(t, file.Bytes())
}

func TestFilmsOfStepsPlayAsTheirFramesDo(t *testing.T) {
	for seed, settings := range []string{
		"", "legend: true\n", "background: transparent\n", "trim: true\n", "scale: 1.5\n",
		"background: transparent\nlegend: true\n",
		"natural: true\n", "natural: true\nscale: 2\n",
	} {
		s := newSaga(t, uint64(seed), settings)
		m := mapOf(t, s.upTo(5)+"- {search: {from: [-1, 0], to: [1, 1]}}\npace: 240ms\nframes-per-move: 4\n")
		frames, apng := mapFrames(t, m), playAPNG(t, drawn(t, m, render.APNG))
		compareFrames(t, apng.atOneATick(), frames, exactly)
		first, second := playGIF(t, drawn(t, m, render.GIF))
		compareFramesBut(t, 12, first.atOneATick(), frames, inAPalette)
		compareFramesBut(t, 12, second.atOneATick(), frames, inAPalette)

		d, err := render.Draw(m, nil)
		if err != nil {
			t.Fatal(err)
		}
		_, last := d.Steps()
		for step := 1; step <= last; step++ {
			const ticksToAStep = 6
			shown := frames[min(ticksToAStep*step, len(frames))-1]
			if wrong := unlike(shown, stepOnSheet(t, d, step, m.Scale), nearly); len(wrong) > 0 {
				t.Fatalf("%q: step %d differs from its still at %d pixels, as at %v", settings, step, len(wrong),
					wrong[0])
			}
		}
	}
}

// nearly allows for another order of rounding, which shows most in the colour of a faint pixel.
func nearly(got, want color.NRGBA) bool {
	over := func(c color.NRGBA) color.NRGBA {
		r, g, b, _ := c.RGBA()
		return color.NRGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8)}
	}
	return colorsWithin(20)(over(got), over(want)) && max(got.A, want.A)-min(got.A, want.A) <= 20
}

const journey = `theme: atlas
width: 30
legend: true
shade: viridis
index: true
hexes:
  - {area: {from: [0, 0], to: [7, 2]}, terrain: plains}
  - {at: [1, 1], icon: town, label: Start, value: 1}
  - {at: [7, 1], terrain: TERRAIN, icon: castle, label: FAR, note: FAR, value: 90,
     link: "https://example.com/FAR"}
steps:
  - {caption: One, reveal: {around: [1, 1], radius: 1}, marks: [{id: party, at: [1, 1], piece: disc}]SECRET}
  - caption: Two
    reveal: {sight: [3, 1], radius: 1}
    paths: [{kind: trail, through: [[1, 1], [3, 1]]}]
    marks: [{id: party, at: [3, 1]}]
  - {search: {from: [3, 1], to: [6, 2], by: dijkstra}}
`

func journeyWith(terrain, far, secret, more string) string {
	return strings.NewReplacer("TERRAIN", terrain, "FAR", far, "SECRET", secret).Replace(journey) + more
}

// everyOutput returns a map in each format, with its sequences.
func everyOutput(t *testing.T, yaml string) map[string][]byte {
	t.Helper()
	m, files := mapOf(t, yaml+"pace: 120ms\n"), map[string][]byte{}
	for _, format := range render.AllFormats() {
		files[string(format)] = drawn(t, m, format)
	}
	for _, format := range []render.Format{render.PNG, render.SVG} {
		_, frames, err := render.MapFrames(m, format, nil)
		if err != nil {
			t.Fatal(err)
		}
		files["frames of "+string(format)] = slices.Concat(slices.Collect(frames)...)
	}
	return files
}

func TestStepsTellNothingOfSecretsFogOrLaterSteps(t *testing.T) {
	const later = "  - {caption: A much longer caption, reveal: all, " +
		"hexes: [{at: [20, 0], value: 500, label: Later}]}\n"
	const secret = `, secrets: {marks: [{id: party, color: red}, {id: spy, at: [2, 1], text: Spy}], ` +
		`hexes: {"9,0": lake}}`
	keep := func(secret, more string) string { return journeyWith("hills", "Keep", secret, more) }
	for name, pair := range map[string][2]string{
		"secrets":     {keep("", ""), keep(secret, "")},
		"fog":         {keep("", ""), journeyWith("lake", "Tower", "", "")},
		"later steps": {keep("", "range: 1-4\n"), keep("", later+"range: 1-4\n")},
		"a still":     {keep("", "range: 2\n"), keep("", later+"range: 2\n")},
	} {
		one, other := everyOutput(t, pair[0]), everyOutput(t, pair[1])
		for format := range one {
			if !bytes.Equal(one[format], other[format]) {
				t.Errorf("the %s tells of %s", format, name)
			}
		}
		const all = "view: gm\n"
		withoutRange := strings.NewReplacer("range: 1-4\n", "", "range: 2\n", "")
		gm := func(i int) []byte { return drawn(t, mapOf(t, withoutRange.Replace(pair[i])+all), render.PDF) }
		if bytes.Equal(gm(0), gm(1)) {
			t.Errorf("%s: the game master sees no difference either", name)
		}
	}
}

func boxOfColor(frame *image.NRGBA, c color.NRGBA) (box image.Rectangle) {
	for y := range frame.Rect.Dy() {
		for x := range frame.Rect.Dx() {
			if frame.NRGBAAt(x, y) == c {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

var magenta = color.NRGBA{0xff, 0, 0xff, 0xff}

func TestAPieceGlidesAndIsHiddenInFog(t *testing.T) {
	m := mapOf(t, `{width: 40, margin: 0, rows: ".......", revealed: [[0, 0], [1, 0], [5, 0], [6, 0]],
		pace: 1200ms,
		frames-per-move: 30,
		steps: [{marks: [{id: p, at: [0, 0], piece: disc, color: magenta}]}, {marks: [{id: p, at: [6, 0]}]}]}`)
	last, hidden := 0, 0
	for i, frame := range mapFrames(t, m)[30:] {
		box := boxOfColor(frame, magenta)
		if box.Empty() {
			hidden++
			continue
		}
		x := (box.Min.X + box.Max.X) / 2
		if x <= last || 82 < x && x < 198 {
			t.Errorf("in frame %d the piece is at %d, after %d", i, x, last)
		}
		last = x
	}
	if hidden < 8 || hidden > 16 || last < 259 {
		t.Errorf("the piece was hidden for %d frames, and ended at %d", hidden, last)
	}
}

func TestAPathDrawsItselfAndAPieceFollowsIt(t *testing.T) {
	m := mapOf(t, `{width: 40, hexes: [{area: {around: [0, 0], radius: 3}}], pace: 480ms, lines: {road: {color: lime}},
		steps: [
		{marks: [{id: p, at: [-2, 0], piece: disc, color: magenta, size: 20}]},
		{paths: [{kind: road, through: [[-2, 0], [1, 2], [2, 0]]}], marks: [{id: p, at: [2, 0]}]}]}`)
	frames := mapFrames(t, m)
	start, road, lowest := boxOfColor(frames[0], magenta), 0, 0
	for i, frame := range frames[13:] {
		piece, drawn := boxOfColor(frame, magenta), boxOfColor(frame, color.NRGBA{G: 0xff, A: 0xff})
		if drawn.Dx() < road || drawn.Max.X > piece.Max.X+8 {
			t.Errorf("in frame %d the road is %v, and the piece %v", i, drawn, piece)
		}
		road, lowest = drawn.Dx(), max(lowest, piece.Min.Y)
	}
	if road < 140 || lowest-start.Min.Y < 50 {
		t.Errorf("the road is %d wide, and the piece went %d down", road, lowest-start.Min.Y)
	}
}

func TestTheTimesOfSteps(t *testing.T) {
	const ms, steps = time.Millisecond, `rows: "...."
steps:
  - {marks: [{id: p, at: [0, 0], piece: disc}]}
  - {marks: [{id: p, at: [1, 0]}]}
  - {caption: Still, pace: 3s}
  - {marks: [{id: p, at: [2, 0]}], pace: 100ms}
  - {search: {from: [0, 0], to: [1, 0]}}
`
	for settings, want := range map[string]struct {
		delays []time.Duration
		files  int
	}{
		"frames-per-move: 3": {
			[]time.Duration{1600, 40, 40, 1520, 3000, 40, 60, 120, 120, 1600}, 40 + 40 + 75 + 3 + 6 + 40,
		},
		"frames-per-move: 1": {[]time.Duration{1600, 1600, 3000, 100, 120, 120, 1600}, 7},
		"range: 4-6":         {[]time.Duration{100, 120, 120}, 3 + 3 + 3},
	} {
		m := mapOf(t, steps+settings)
		played, _ := playGIF(t, drawn(t, m, render.GIF))
		for i := range played.delays {
			played.delays[i] /= ms
		}
		if files := len(mapFrames(t, m)); !slices.Equal(played.delays, want.delays) || files != want.files {
			t.Errorf("%s: %d ms and %d files, want %d and %d", settings, played.delays, files, want.delays, want.files)
		}
	}
}

func TestOneScaleCoversAllTheSteps(t *testing.T) {
	m := mapOf(t, `{shade: [black, white], frames-per-move: 1, hexes: {"0,0": {value: 0}, "1,0": {value: 1}},
		steps: [{}, {hexes: {"1,0": {value: 100}}}]}`)
	frames, d := mapFrames(t, m), mustDraw(t, m)
	at := hex.New(1, 0).ToPoint(60).Sub(d.Sheet().Min)
	if first, last := frames[0].NRGBAAt(at.X, at.Y), frames[1].NRGBAAt(at.X, at.Y); first.R > 10 || last.R != 0xff {
		t.Errorf("1 is %v and 100 is %v", first, last)
	}
}

func mustDraw(t testing.TB, m *hexmap.Map) *render.Drawing {
	t.Helper()
	d, err := render.Draw(m, nil)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestALegendsRowAppearsWithItsThingInAPlaceKeptForIt(t *testing.T) {
	m := mapOf(t, `{legend: true, frames-per-move: 1,
		terrains: {aa: {color: magenta}, zz: {color: lime}, cave: {color: red}},
		hexes: {"0,0": zz, "1,0": {terrain: zz, icon: cave}}, steps: [{}, {hexes: {"2,0": aa, "3,0": cave}}]}`)
	frames, lime := mapFrames(t, m), color.NRGBA{G: 0xff, A: 0xff}
	early := boxOfColor(frames[0], magenta).Union(boxOfColor(frames[0], color.NRGBA{R: 0xff, A: 0xff}))
	if !early.Empty() || boxOfColor(frames[1], magenta).Dy() < 90 {
		t.Errorf("the first step has %v of the second's terrains, and that has %v", early,
			boxOfColor(frames[1], magenta))
	}
	if boxOfColor(frames[0], lime) != boxOfColor(frames[1], lime) {
		t.Error("a row has moved")
	}
}

func TestAStoryboardHasItsColumnsAndRunsOverPages(t *testing.T) {
	const steps = "rows: ...\nhexes: {\"0,0\": {color: magenta}}\nsteps: [{}, {}, {}, {}, {}, {}]\n"
	size := func(columns int) image.Point {
		settings := fmt.Sprintf("storyboard: {columns: %d}", columns)
		return boxOfColor(decodeFrame(t, drawn(t, mapOf(t, steps+settings), render.PNG)), magenta).Size()
	}
	one, three, six := size(1), size(3), size(6)
	if one.X > 60 || six.Y > 70 || three.X < 2*180 || three.X > 3*180 || three.Y < 2*60 || three.Y > one.Y/2 {
		t.Errorf("the first hexes span %v, %v and %v", one, three, six)
	}
	pages := 0
	m := mapOf(t, steps+"storyboard: {columns: 1}\npaper: A6 landscape")
	options := &render.Options{Progress: func(_, total int) { pages = total }}
	if err := render.Map(io.Discard, m, render.PDF, options); err != nil || pages != 6 {
		t.Errorf("%d pages, and %v", pages, err)
	}
}

func TestMistakesInSteps(t *testing.T) {
	const piece = "rows: ..#.\nsteps:\n- marks: [{id: party, at: [0, 0], piece: disc}]\n"
	huge := "hexes: [{area: {around: [0, 0], radius: 600}}]\nsteps:\n" + strings.Repeat("- {}\n", 10)
	many := piece + strings.Repeat("- {}\n", hexmap.MaxWrittenSteps)
	for yaml, want := range map[string]string{
		piece + "- marks: [{id: pary, at: [1, 0]}]":            `"pary" at this step; did you mean party?`,
		piece + "- marks: [{id: dragon, remove: true}]":        "move this under the step's secrets",
		piece + "- marks: [{id: dragon, at: [1, 0]}]":          "it needs text, an icon or a piece",
		piece + "- marks: [{remove: true}]":                    "remove is for a mark in a step, beside the id",
		piece + "- marks: [{id: party, piece: none}]":          "4:11: it needs text, an icon or a piece",
		piece + "- search: {from: [0, 0]}":                     "a search needs both from and to",
		piece + "- search: {from: [0, 0], to: [9, 9]}":         "4:11: the route's hex",
		piece + "- search: {from: [2, 0], to: [0, 0]}":         "is impassable",
		piece + "- {pace: 0s}":                                 "of a minute at most",
		piece + "- {pace: 5ms}":                                "a GIF's frames last at least 20ms",
		piece + "range: 0":                                     "they count from 1",
		piece + "range: 2":                                     "4:8: there is no step 2; the last is 1",
		piece + "- {}\nrange: 2-1":                             "the range runs backwards",
		piece + "storyboard: true":                             "a storyboard is one sheet",
		many:                                                   "past the limit of 1000 steps",
		"rows: .\npace: 1s":                                    "pace is for a map with steps",
		"rows: .\nreveal: all":                                 "belongs in a step",
		"rows: .\nmarks: [{at: [0, 0], text: A, keep: false}]": "keep is for what a step adds",
		"rows: .":              "a map with no steps can't be animated",
		"steps: [{hexes: []}]": "has no hexes",
		huge:                   "more hexes than the limit",
	} {
		s, err := source.Read(strings.NewReader(yaml), "m.yaml", nil)
		if err == nil {
			err = render.Map(io.Discard, s.Map, render.GIF, nil)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200s\ngot %v, want %q", yaml, err, want)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, side := range []int{32, 100} {
		b.Run(fmt.Sprint(side*side, " hexes"), func(b *testing.B) {
			m := clumps(side)
			m.Steps = []hexmap.Step{{Search: &hexmap.Search{To: m.FromOffset(side-1, side-1), By: hexmap.Dijkstra}}}
			for b.ReportAllocs(); b.Loop(); {
				if err := render.Map(io.Discard, m, render.GIF, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAPieceTellsNothingOfWhereItIsInFog(t *testing.T) {
	const trip = `{rows: "........", revealed: {from: [0, 0], to: [2, 0]}, steps: [
		{marks: [{id: A, at: [0, 0], piece: disc}]}, {marks: [{id: a, %s}]}, {marks: [{id: a, at: [1, 0], turn: 0}]}]}`
	near, far := mapOf(t, fmt.Sprintf(trip, "at: [4, 0]")), mapOf(t, fmt.Sprintf(trip, "at: [7, 0], turn: 90"))
	for _, format := range []render.Format{render.GIF, render.SVG} {
		if !bytes.Equal(drawn(t, near, format), drawn(t, far, format)) {
			t.Errorf("the %s tells how far it went", format)
		}
	}
	if played, _ := playGIF(t, drawn(t, near, render.GIF)); len(played.frames) != 25 {
		t.Errorf("it goes and comes back in %d frames, want 25", len(played.frames))
	}
}

func TestALabelThatStaysTakesTheColoursOfEachStepsGround(t *testing.T) {
	const story = "width: 80\nhexes: [{area: {around: [0, 0], radius: 1}}, {at: [0, 0], label: Inn}]\n" +
		`marks: [{at: [1, 0], text: Well}]
steps:
  - {}
  - regions: [{area: all, color: red}]
  - hexes: [{area: all, color: navy}]
  - regions: [{area: all, color: white}, {area: all, color: yellow, keep: false}]
  - hexes: [{area: {around: [-3, -3], radius: 1}, color: pink}]
`
	d := mustDraw(t, mapOf(t, story))
	for step := 1; step <= 5; step++ {
		alone := mustDraw(t, mapOf(t, story))
		if !bytes.Equal(stepOnSheet(t, d, step, 1).Pix, stepOnSheet(t, alone, step, 1).Pix) {
			t.Errorf("step %d differs once another has been painted", step)
		}
	}
}
