//go:build external

package preview

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var screenshots = flag.String("screenshots", "", "an absolute `folder` to save pictures of the page in")

// tab is the page, open in Chromium.
type tab struct {
	*site
	ctx context.Context
}

func open(t *testing.T, text string) tab {
	path, err := exec.LookPath("chromium")
	must(t, err)
	s := start(t, text)
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	for _, name := range []string{"quic", "background-networking", "component-update", "sync"} {
		options = append(options, chromedp.Flag("disable-"+name, true))
	}
	ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	b := tab{s, ctx}
	b.do(chromedp.EmulateViewport(1100, 700), chromedp.Navigate(s.url("")))
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err = chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted,
		})
		must(t, err)
	}
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b, chromedp.Do(b.ctx, steps...))
}

func (b tab) value(expression string) string {
	b.Helper()
	script := "(async $ => String(await (" + expression + ")))(id => document.getElementById(id))"
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	must(b, err)
	return text
}

// expect waits until the value of an expression has some text in it.
func (b tab) expect(expression, want string) {
	b.Helper()
	giveUp := time.Now().Add(30 * time.Second)
	for ; !strings.Contains(b.value(expression), want); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			b.Fatalf("%s is %q, want %q", expression, b.value(expression), want)
		}
	}
}

func (b tab) screenshot(name string) {
	if *screenshots != "" {
		data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		must(b, err)
		must(b, os.WriteFile(filepath.Join(*screenshots, name+".png"), data, 0o666))
	}
}

const (
	island = `theme: atlas
coordinates: offset
hexes:
  - {area: {from: 0101, to: 0705}, terrain: water}
  - {area: {around: 0403, radius: 1}, terrain: forest}
  - {at: 0403, terrain: city, label: Harbour}
`
	tip     = `$("tip").innerText`
	outline = `$("outline").getAttribute("points")`
	shown   = `$("picture").naturalWidth > 0 && $("picture").style.width != "" && $("picture").src`
	status  = `$("status").innerText`
	notices = `$("notices").innerText`
)

func TestExternalPointingAndCopying(t *testing.T) {
	b := open(t, island)
	b.expect(shown, "pictures/")
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 570, 360))
	b.expect(tip, "0403 City")
	b.screenshot("hover")
	b.do(chromedp.MouseClickXY(570, 360))
	b.expect("navigator.clipboard.readText()", "0403")

	for _, step := range []struct{ key, want string }{
		{kb.ArrowRight, "0503 Forest"}, {kb.ArrowUp, "02 "}, {kb.ArrowUp, "0501 Water"}, {kb.ArrowUp, "00 empty"},
	} {
		b.do(chromedp.KeyEvent(step.key))
		b.expect(tip, step.want)
	}
	want := b.value(`$("spelling").innerText`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.expect("navigator.clipboard.readText()", want)
	b.screenshot("copied")

	b.do(chromedp.Click("#theme-dark"), chromedp.Click("#fit"))
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 570, 360))
	b.expect(tip, "0403 City")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.expect("navigator.clipboard.readText()", "0403")
}

// onRim returns the place in the window that is halfway between two corners of the chosen hex.
func (b tab) onRim(i, j int) (x, y float64) {
	const halfway = `(({x, y}, a, b) => [x + (a.x + b.x) / 2, y + (a.y + b.y) / 2])(
		$("stage").getBoundingClientRect(), $("outline").points[%d], $("outline").points[%d])`
	_, err := fmt.Sscanf(b.value(fmt.Sprintf(halfway, i, j)), "%g,%g", &x, &y)
	must(b, err)
	return x, y
}

func TestExternalCopyingCornersAndSides(t *testing.T) {
	const clipboard = `"(" + await navigator.clipboard.readText() + ")"`
	for name, settings := range map[string]string{
		"plain": "", "paper": "paper: A5 landscape\nbleed: 3mm", "trim": "trim: true\nbleed: 10",
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t, island+settings)
			point := func(x, y float64) { b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y)) }
			b.expect(shown, "pictures/")
			point(570, 360)
			b.expect(tip, "0403 City")
			x, y := b.onRim(1, 1)
			point(x-5, y+4)
			b.expect(tip, "0403.NE corner")
			b.screenshot("corner-" + name)
			b.do(chromedp.MouseClickXY(x-5, y+4))
			b.expect(clipboard, "(0403.NE)")

			x, y = b.onRim(4, 5)
			b.do(chromedp.MouseClickXY(x+4, y))
			b.expect(clipboard, "(0403/W)")
			b.screenshot("side-" + name)
			b.do(chromedp.KeyEvent(kb.Enter))
			b.expect(clipboard, "(0403)")
			b.expect(tip, "0403 copied")

			b.do(chromedp.KeyEvent("------"))
			x, y = b.onRim(1, 2)
			b.do(chromedp.MouseClickXY(x-1.5, y))
			b.expect(tip, "0403 copied") // a small hex has no spots
		})
	}
}

func TestExternalHexesStayPutThroughARedraw(t *testing.T) {
	b := open(t, island)
	b.expect(shown, "pictures/")
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 570, 360))
	b.expect(tip, "0403")
	fitted := b.value(outline)
	b.do(chromedp.KeyEvent("+"), chromedp.DragAndDropXY(570, 360, 470, 300))
	moved := b.value(outline)
	if moved == fitted {
		t.Fatal("zooming and dragging moved nothing")
	}
	save(t, "map.yaml", strings.Replace(island, "city", "desert", 1)+"  - {at: [-4, -3], terrain: land}")
	b.expect(tip, "0403 Desert")
	b.expect(outline, moved)
}

func TestExternalMistakesSwitchesAndPuzzles(t *testing.T) {
	b := open(t, island)
	b.expect(shown, "pictures/")
	save(t, "map.yaml", island+"  - {at: 0202, terrain: forrest}\n<b id=injected>: 5")
	b.expect(`$("list").innerText`, "<b id=injected>")
	b.expect(`$("injected")`, "null")
	b.do(chromedp.Reload())
	b.expect(`$("summary").innerText`, "2 mistakes")
	b.expect(shown, "pictures/")
	b.screenshot("mistake")

	save(t, "map.yaml", strings.Replace(island, "Harbour", strings.Repeat("Harbour ", 100), 1)+"index: false")
	b.expect(`$("summary").innerText`, "1 warning")
	save(t, "map.yaml", island)
	b.expect(`$("messages").hidden`, "true")
	b.value(`window.paper = () => {
		const canvas = new OffscreenCanvas(1, 1).getContext("2d");
		canvas.drawImage($("picture"), 0, 0);
		return canvas.getImageData(0, 0, 1, 1).data.slice(0, 3);
	}`)
	b.do(chromedp.Click("#theme-dark"))
	b.expect(`$("theme-dark").ariaPressed`, "true")
	b.expect(`paper().every(channel => channel < 100)`, "true")
	b.do(chromedp.KeyEvent("t"))
	b.expect(`$("theme-slate").ariaPressed`, "true")
	b.do(chromedp.KeyEvent("t"))
	b.expect(`paper().every(channel => channel > 150)`, "true")

	save(t, "map.yaml", "hanoi: {discs: 4}")
	b.expect(status, "4 discs")
	b.expect(`$("picture").naturalWidth`, "640")
	b.expect(`$("view-gm").checkVisibility()`, "false")
	b.screenshot("puzzle")
}

// expectPlayers waits for the players' picture of withSecret, which is the only one under 200 pixels wide at scale 1.
func (b tab) expectPlayers() {
	b.Helper()
	b.expect(status, "2 hexes")
	b.expect(`$("view-players").ariaPressed`, "true")
	b.expect(shown, "pictures/")
	b.expect(`$("picture").naturalWidth / new URL($("picture").src).searchParams.get("scale") < 200`, "true")
}

func TestExternalChoosingPlayersClearsThePageAtOnce(t *testing.T) {
	for name, trouble := range map[string]func(tab){
		"mistake": func(b tab) {
			save(b, "map.yaml", strings.Replace(withSecret, "label", "lable", 1))
			b.expect(`$("list").innerText`, "Tomb")
		},
		"stopped": func(b tab) {
			b.do(chromedp.EmulateViewport(860, 600))
			b.stop()
			b.expect(notices, "hexfig preview has stopped")
			b.expect(`$("stopped").scrollWidth <= $("stopped").clientWidth`, "true")
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t, withSecret)
			b.expect(shown, "pictures/")
			b.do(chromedp.KeyEvent(kb.ArrowUp))
			b.expect(tip, "empty")
			trouble(b)
			const bare = `$("picture").hidden && $("tip").hidden && !document.body.textContent.includes("Tomb")`
			if b.value(`$("view-players").click(), `+bare) != "true" {
				t.Error("some of the game master's view outlasted the click")
			}
			b.expect(notices, name)
			b.expect(bare, "true")
			b.screenshot("players-" + name)
		})
	}
}

func TestExternalLateAnswersAreNotShown(t *testing.T) {
	b := open(t, withSecret)
	b.expect(shown, "pictures/")
	b.value(`(() => {
		const {decode} = Image.prototype, {json} = Response.prototype;
		const hold = answer => new Promise(resolve => answer.then(value => held.push(() => resolve(value))));
		window.held = [];
		Image.prototype.decode = function () { Image.prototype.decode = decode; return hold(this.decode()); };
		Response.prototype.json = function () { Response.prototype.json = json; return hold(this.json()); };
	})()`)
	b.do(chromedp.KeyEvent("-"), chromedp.KeyEvent(kb.ArrowUp))
	b.expect("held.length", "2")
	b.expect(notices, "Drawing")
	b.do(chromedp.Click("#view-players"))
	b.expectPlayers()
	const page = `$("picture").src + $("tip").hidden`
	before := b.value(page)
	b.value(`window.fetch = () => new Promise(() => {}), held.forEach(release => release())`)
	if after := b.value(page); after != before {
		t.Errorf("late answers turned %s into %s", before, after)
	}
}

func TestExternalOnlyThePageChangesItsView(t *testing.T) {
	b := open(t, withSecret)
	b.expect(status, "3 hexes")
	entries := b.value("history.length")
	b.do(chromedp.Click("#theme-dark"), chromedp.Click("#view-players"))
	b.expectPlayers()
	b.expect("history.length", entries)
	b.expect(`document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "v", repeat: true, bubbles: true})),
		location.search`, "view=players")

	b.page("view=gm").await("3 hexes")
	b.stop()
	b.expect(notices, "stopped")
	before := b.value(shown)
	serve(t, b.address, map[string]string{"view": "gm"})
	b.expect(fmt.Sprintf(`$("picture").src != %q`, before), "true")
	b.expectPlayers()

	b.do(chromedp.Reload())
	b.expectPlayers()
	b.do(chromedp.Navigate(b.url("?view=gm")))
	b.expect(status, "3 hexes")
	b.value("setTimeout(() => history.back(), 100)")
	b.awaitAddress("view=players")
	b.expectPlayers()
	b.expect(`$("theme-dark").ariaPressed`, "true")
}

func TestExternalAClickOutlastsARedraw(t *testing.T) {
	b := open(t, withSecret)
	b.expect(shown, "pictures/")
	var x, y float64
	_, err := fmt.Sscanf(b.value(`(box => [box.x + 5, box.y + 5])($("view-players").getBoundingClientRect())`),
		"%g,%g", &x, &y)
	must(t, err)
	mouse := func(kind input.DispatchMouseEventType) {
		b.do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	before := b.value(shown)
	mouse(input.DispatchMouseEventTypeMousePressed)
	b.do(chromedp.KeyEvent("t"))
	b.expect(fmt.Sprintf(`$("picture").src != %q`, before), "true")
	mouse(input.DispatchMouseEventTypeMouseReleased)
	b.expectPlayers()
}

// awaitAddress waits out a navigation, during which the page can't be asked anything.
func (b tab) awaitAddress(want string) {
	for address := ""; !strings.Contains(address, want); time.Sleep(10 * time.Millisecond) {
		must(b, b.ctx.Err())
		address, _ = chromedp.Run(b.ctx, chromedp.Evaluate[string]("location.href"))
	}
}

func TestExternalTheChosenHexStaysInTheMiddle(t *testing.T) {
	b := open(t, island)
	b.expect(shown, "pictures/")
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 810, 360))
	b.expect(tip, "0603")
	const inTheMiddle = `$("outline").isPointInFill({x: $("stage").clientWidth / 2, y: $("stage").clientHeight / 2})`
	b.do(chromedp.KeyEvent("++++"))
	b.expect(inTheMiddle, "true")
	save(t, "map.yaml", "width: 20\n"+strings.Replace(island, "water", "desert", 1))
	b.expect(tip, "0603 Desert")
	b.expect(inTheMiddle, "true")

	save(t, "map.yaml", "hexes: {'500,500': city}")
	b.expect(`$("actual").innerText`, "200%") // with none of the map in view, it is fitted again
}

// The oracle is the whole map's PNG, which the close-up lies over.
func TestExternalACloseUpMatchesTheMap(t *testing.T) {
	rows := strings.Repeat("  "+strings.Repeat("~~~..TT^C:", 10)+"\n", 100)
	b := open(t, "theme: atlas\nnumbers: true\nrows: |\n"+rows)
	b.expect(shown, "pictures/")
	b.do(chromedp.KeyEvent("1+"))
	b.expect(`$("close-up").hidden`, "false")
	b.expect(`$("close-up").naturalWidth == $("close-up").clientWidth`, "true")
	b.screenshot("close-up")
	b.expect(`(() => {
		const [whole, part] = [$("picture"), $("close-up")].map(image => {
			const canvas = new OffscreenCanvas(1000, 500).getContext("2d");
			canvas.drawImage(image, image.offsetLeft, image.offsetTop, image.clientWidth, image.clientHeight);
			return canvas.getImageData(0, 0, 1000, 500).data;
		});
		const differing = whole.filter((value, i) => Math.abs(value - part[i]) > 64).length / whole.length;
		return differing < 0.01 ? "alike" : differing;
	})()`, "alike")
}

func TestExternalAMapStaysOnItsStepThroughASave(t *testing.T) {
	const steps = "steps: [{}, {hexes: {0403: desert}}, {hexes: {0403: swamp}}]\n"
	b := open(t, island+steps)
	b.expect(shown, "step=1")
	b.expect(`$("step").innerText`, "1 / 3")
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 570, 370))
	b.expect(tip, "0403 City")
	b.do(chromedp.KeyEvent("."))
	b.expect(shown, "step=2")
	b.expect(tip, "0403 Desert")
	b.screenshot("steps")
	save(t, "map.yaml", island+strings.Replace(steps, "desert", "hills", 1))
	b.expect(tip, "0403 Hills")
	b.expect(`$("step").innerText + location.hash`, "2 / 3#2")
}
