//go:build external

package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"hexfig/model/puzzle"
	"hexfig/render"
)

func runInFolder(t *testing.T, folder, program string, args ...string) []byte {
	t.Helper()
	var messages bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = folder, &messages
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, &messages)
	}
	return output
}

func saveInFolder(t *testing.T, folder, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, name), data, 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestExternalFFmpegDecodesOurFrames(t *testing.T) {
	for name, yaml := range animatedPuzzles {
		for format, alike := range map[render.Format]likeness{render.GIF: inAPalette, render.APNG: exactly} {
			t.Run(name+" "+string(format), func(t *testing.T) {
				p, folder, file := readPuzzle(t, yaml), t.TempDir(), "puzzle."+string(format)
				saveInFolder(t, folder, file, puzzleFile(t, p, format))
				raw := runInFolder(t, folder, "ffmpeg", "-v", "error", "-i", file, "-fps_mode", "passthrough", "-f",
					"rawvideo", "-pix_fmt", "rgba", "-")
				want := frameSequence(t, p)
				var got []*image.NRGBA
				for pixels := range slices.Chunk(raw, len(want[0].Pix)) {
					got = append(got, &image.NRGBA{Pix: pixels, Stride: want[0].Stride, Rect: want[0].Rect})
				}
				compareFrames(t, got, want, alike)
			})
		}
	}
}

func TestExternalFFmpegMakesAVideoOfASequence(t *testing.T) {
	_, files, err := render.Frames(puzzle.New(2), render.PNG)
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for i, file := range slices.Collect(files) {
		saveInFolder(t, folder, fmt.Sprintf("%04d.png", i), file)
	}
	runInFolder(t, folder, "ffmpeg", "-v", "error", "-framerate", "25", "-i", "%04d.png", "-c:v", "libx264", "-pix_fmt",
		"yuv420p", "hanoi.mp4")
	facts := runInFolder(t, folder, "ffprobe", "-v", "error", "-show_entries",
		"stream=codec_name,width,height,nb_frames", "-of", "csv=p=0", "hanoi.mp4")
	if got, want := strings.TrimSpace(string(facts)), "h264,640,360,37"; got != want {
		t.Errorf("the video is %s, want %s", got, want)
	}
}

func TestExternalPuzzlePDFHasAPageAPosition(t *testing.T) {
	p, folder := readPuzzle(t, `hanoi: {discs: 3, stack: true, tree: true}`), t.TempDir()
	saveInFolder(t, folder, "slides.pdf", puzzleFile(t, p, render.PDF))
	runInFolder(t, folder, "pdftoppm", "-r", "96", "-png", "slides.pdf", "page")
	pages, _ := filepath.Glob(filepath.Join(folder, "page*"))
	if len(pages) != 8 {
		t.Fatalf("%d pages, want 8", len(pages))
	}
	for i, page := range pages {
		file, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		p.Range = puzzle.Range{Last: big.NewInt(int64(i)), Still: true}
		if !resembles(decodeFrame(t, file), decodeFrame(t, puzzleFile(t, p, render.PNG))) {
			t.Errorf("page %d is not the still after move %d", i+1, i)
		}
	}
}

func resembles(got, want *image.NRGBA) bool {
	const specks = 25 // half of what tells two digits apart
	return blemishes(got, want) < specks
}

// blemishes counts the wrong pixels. It allows for another program's smoothing: each
// pixel must lie between those about it in the other picture.
func blemishes(got, want *image.NRGBA) (wrong int) {
	const slack = 48
	for _, at := range unlike(got, want, colorsWithin(slack)) {
		about := image.Rect(at.X-1, at.Y-1, at.X+2, at.Y+2).Intersect(want.Rect)
		for channel := range 3 {
			var values []int
			for i := range about.Dx() * about.Dy() {
				values = append(values, int(want.Pix[want.PixOffset(about.Min.X+i%about.Dx(),
					about.Min.Y+i/about.Dx())+channel]))
			}
			if v := int(got.Pix[got.PixOffset(at.X, at.Y)+channel]); v < slices.Min(values)-slack ||
				v > slices.Max(values)+slack {
				wrong++
			}
		}
	}
	return wrong
}

func TestExternalResemblanceTellsFramesApart(t *testing.T) {
	frames := frameSequence(t, readPuzzle(t, `hanoi: {discs: 3, range: 1-2}`))
	for i := 1; i < len(frames); i++ {
		if resembles(frames[i], frames[i-1]) {
			t.Errorf("frames %d and %d pass for each other", i-1, i)
		}
	}
}

// viewer is Chromium, with a puzzle at /FORMAT and a page that holds it at /img/FORMAT.
type viewer struct {
	*testing.T
	ctx context.Context
	url string
}

func newViewer(t *testing.T, p *puzzle.Puzzle, flags ...string) viewer {
	site := http.NewServeMux()
	for format, kind := range map[render.Format]string{render.GIF: "gif", render.APNG: "apng", render.SVG: "svg+xml"} {
		file := puzzleFile(t, p, format)
		site.HandleFunc("/"+string(format), func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "image/"+kind)
			w.Write(file)
		})
		site.HandleFunc("/img/"+string(format), func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `<!doctype html><body style="margin:0"><img style="display:block" src="/%s">`, format)
		})
	}
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	v := newBrowser(t, flags...)
	v.url = server.URL
	v.do(chromedp.EmulateViewport(int64(p.Size.X), int64(p.Size.Y)))
	return v
}

func newBrowser(t *testing.T, flags ...string) viewer {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	for _, name := range append(flags, "disable-quic", "disable-background-networking", "disable-component-update",
		"disable-sync") {
		options = append(options, chromedp.Flag(name, true))
	}
	ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	return viewer{T: t, ctx: ctx}
}

func (v viewer) do(steps ...chromedp.Action[chromedp.Void]) {
	v.Helper()
	if err := chromedp.Do(v.ctx, steps...); err != nil {
		v.Fatal(err)
	}
}

func (v viewer) look() *image.NRGBA {
	v.Helper()
	file, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		v.Fatal(err)
	}
	return decodeFrame(v, file)
}

// seek stops an SVG document's animations at some time.
func (v viewer) seek(at time.Duration) {
	v.Helper()
	script := fmt.Sprintf("document.getAnimations().map(a => { a.pause(); a.currentTime = %f }).length",
		at.Seconds()*1000)
	if _, err := chromedp.Run(v.ctx, chromedp.Evaluate[int](script)); err != nil {
		v.Fatal(err)
	}
}

func TestExternalChromiumPlaysEachFormatInAnImg(t *testing.T) {
	p := readPuzzle(t, `hanoi: {discs: 2, size: 320x180, pace: 1s}`)
	v, frames := newViewer(t, p), frameSequence(t, p)
	for _, format := range []string{"gif", "apng", "svg"} {
		v.do(chromedp.Navigate(v.url + "/img/" + format))
		seen := map[int]bool{}
		for giveUp := time.Now().Add(45 * time.Second); len(seen) < 4; {
			shot := v.look()
			if i := slices.IndexFunc(frames, func(frame *image.NRGBA) bool { return resembles(shot, frame) }); i >= 0 {
				seen[i] = true
			}
			if time.Now().After(giveUp) {
				t.Fatalf("the %s showed only the frames %v", format, seen)
			}
		}
	}
}

func TestExternalChromiumShowsTheSVGsFramesOnTime(t *testing.T) {
	for _, yaml := range []string{
		`hanoi: {discs: 4, range: 8-10, plays: 2}`,
		`hanoi: {discs: 3, range: 3-5, plays: 2, stack: true, frames-per-move: 2}`,
		`hanoi: {discs: 3, plays: 2, frames-per-move: 1}`,
		`hanoi: {discs: 4, range: 7-12, plays: 2, frames-per-move: 2, size: 640x400, tree: true, graph: true}`,
	} {
		p := readPuzzle(t, yaml)
		v, frames := newViewer(t, p), frameSequence(t, p)
		v.do(chromedp.Navigate(v.url + "/svg"))
		expect := func(at time.Duration, frame int) {
			if v.seek(at); !resembles(v.look(), frames[frame]) {
				t.Errorf("%s: at %v, the picture is not frame %d", yaml, at, frame)
			}
		}
		var at time.Duration
		for i, delay := range playAPNG(t, puzzleFile(t, p, render.APNG)).delays {
			// A disc glides on, so the time must be just after the frame's, however that was rounded.
			expect(at+min(delay/8, 300*time.Microsecond), i)
			at += delay
		}
		expect(at+100*time.Millisecond, 0)
		expect(2*at+100*time.Millisecond, len(frames)-1)
	}
}

func TestExternalChromiumKeepsTheSVGStillForReducedMotion(t *testing.T) {
	p := readPuzzle(t, `hanoi: {discs: 4, size: 320x180, pace: 240ms}`)
	v := newViewer(t, p, "force-prefers-reduced-motion")
	start := frameSequence(t, p)[0]
	v.do(chromedp.Navigate(v.url + "/img/svg"))
	for end := time.Now().Add(3 * time.Second); time.Now().Before(end); {
		if !resembles(v.look(), start) {
			t.Fatal("the picture is not the first frame")
		}
	}
}
