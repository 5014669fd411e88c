//go:build external

package render_test

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"hexfig/render"
)

func TestExternalFFmpegDecodesStepsAsOurFrames(t *testing.T) {
	m, folder := mapOf(t, newSaga(t, 2, "").upTo(5)+"pace: 200ms\nframes-per-move: 5\n"), t.TempDir()
	want := mapFrames(t, m)
	for format, alike := range map[render.Format]likeness{render.GIF: inAPalette, render.APNG: exactly} {
		saveInFolder(t, folder, "map."+string(format), drawn(t, m, format))
		raw := runInFolder(t, folder, "ffmpeg", "-v", "error", "-i", "map."+string(format), "-vf", "fps=25",
			"-f", "rawvideo", "-pix_fmt", "rgba", "-")
		var got []*image.NRGBA
		for pixels := range slices.Chunk(raw, len(want[0].Pix)) {
			got = append(got, &image.NRGBA{Pix: pixels, Stride: want[0].Stride, Rect: want[0].Rect})
		}
		compareFramesBut(t, map[render.Format]int{render.GIF: 12}[format], got, want, alike)
	}
}

func (v viewer) open(name string, file []byte) (url string) {
	v.Helper()
	folder := v.TempDir()
	saveInFolder(v.T, folder, name, file)
	url = "file://" + filepath.ToSlash(filepath.Join(folder, name))
	v.do(chromedp.Navigate(url))
	return url
}

func (v viewer) value(expression string) string {
	v.Helper()
	text, err := chromedp.Run(v.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		v.Fatal(err)
	}
	return text
}

// expect waits for an expression to have a value.
func (v viewer) expect(expression, want string) {
	v.Helper()
	for giveUp := time.Now().Add(30 * time.Second); v.value(expression) != want; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			v.Fatalf("%s is %q, want %q", expression, v.value(expression), want)
		}
	}
}

func TestExternalChromiumShowsEachFrameOfSteps(t *testing.T) {
	v := newBrowser(t)
	for seed, settings := range []string{"legend: true\n", "trim: true\n", "natural: true\n"} {
		yaml := newSaga(t, uint64(seed), settings).upTo(5) +
			"- {search: {from: [-1, 0], to: [1, 1]}}\nframes-per-move: 3\n"
		m := mapOf(t, yaml)
		played := playAPNG(t, drawn(t, m, render.APNG))
		size := played.frames[0].Rect.Size()
		v.do(chromedp.EmulateViewport(int64(size.X), int64(size.Y)))
		v.open("map.svg", drawn(t, m, render.SVG))
		var at time.Duration
		for i, frame := range played.frames {
			v.seek(at + time.Millisecond) // by when a piece has glided on by a pixel
			shot := v.look()
			if wrong := blemishes(shot, frame); wrong > 120 || wrong > blemishes(shot, played.frames[max(0, i-1)]) {
				t.Errorf("%q: at %v, the picture has %d pixels that frame %d has not", settings, at, wrong, i)
			}
			at += played.delays[i]
		}
	}
}

const (
	stepCount = `document.getElementById("count").textContent`
	// shownText is the words of the picture that a reader could find.
	shownText = `[...document.querySelectorAll("svg text")].filter(t => getComputedStyle(t).visibility == "visible")` +
		`.map(t => t.textContent).join("|")`
	// fitsWindow is true if nothing scrolls, and the picture has a fair share of the window.
	fitsWindow = `(({scrollWidth, scrollHeight}) => scrollWidth <= innerWidth && scrollHeight <= innerHeight && ` +
		`document.querySelector("svg").getBoundingClientRect().height > 60)(document.documentElement)`
)

func TestExternalTheStepperWorksByKeysTouchAndAddress(t *testing.T) {
	const awkward = `</script><b id="x">"it's" &amp; <!--`
	yaml := "rows: \"..........\"\npace: 200ms\nsteps:\n"
	for step := 1; step <= 9; step++ {
		caption := fmt.Sprint("Day ", step)
		if step == 2 {
			caption = awkward
		}
		yaml += fmt.Sprintf("- {caption: %q, marks: [{id: p, piece: disc, color: magenta, at: [%d, 0]}]}\n", caption,
			step)
	}
	v := newBrowser(t)
	v.do(chromedp.EmulateViewport(320, 480, chromedp.EmulateTouch))
	url := v.open("lesson.html", drawn(t, mapOf(t, yaml), render.HTML))
	on := func(step int, caption string) {
		t.Helper()
		v.expect(stepCount, fmt.Sprint(step, " / 9"))
		v.expect(shownText, caption)
		v.expect(`document.getElementById("said").textContent`, caption)
	}
	on(1, "Day 1")
	v.expect(fitsWindow, "true")
	first := boxOfColor(v.look(), magenta)
	v.do(chromedp.KeyEvent(kb.ArrowRight))
	on(2, awkward)
	v.expect(`location.hash + document.getElementById("x")`, "#2null")
	v.do(chromedp.KeyEvent(kb.End), chromedp.KeyEvent(kb.ArrowLeft))
	on(8, "Day 8")
	if now := boxOfColor(v.look(), magenta); first.Empty() || now.Min.X < first.Min.X+150 {
		t.Errorf("the piece has gone from %v to %v", first, now)
	}

	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		params := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}
		if _, err := chromedp.Call(v.ctx, input.DispatchTouchEvent, params); err != nil {
			t.Fatal(err)
		}
	}
	y := float64(first.Min.Y)
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 100, Y: y})
	touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: 220, Y: y})
	touch(input.DispatchTouchEventTypeTouchEnd)
	on(7, "Day 7")
	v.do(chromedp.KeyEvent(" "))
	on(9, "Day 9")
	v.expect(`document.getElementById("play").ariaPressed`, "false")

	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url+"#7"))
	on(7, "Day 7")
	v.expect(`performance.getEntriesByType("resource").length`, "0")
}

func TestExternalAPuzzlesStepperWorksInAFrame(t *testing.T) {
	v, page := newBrowser(t), puzzleFile(t, readPuzzle(t, "hanoi: {discs: 3}"), render.HTML)
	quoted := strings.NewReplacer("&", "&amp;", `"`, "&quot;").Replace(string(page))
	v.open("notes.html", []byte(`<body style="margin:0"><iframe width=300 height=220 srcdoc="`+quoted+`"></iframe>`))
	v.expect(`frames[0].`+stepCount, "0 / 7")
	v.value(`frames[0].document.getElementById("next").click()`)
	v.expect(`frames[0].`+stepCount, "1 / 7")
	within := strings.NewReplacer("document.", "frames[0].document.", "inner", "frames[0].inner")
	v.expect(within.Replace(fitsWindow), "true")
	v.expect(within.Replace(shownText)+`.includes("Move 1 of 7")`, "true")
}
