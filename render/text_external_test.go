//go:build external

package render_test

import (
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/chromedp"

	"hexfig/model/puzzle"
	"hexfig/render"
)

// lettered has text of every kind: with and without halos, wrapped, bent, spaced, and running leftward.
const lettered = `
theme: atlas
title: Côte d'Ivoire & <Hội An>
legend: true
distance: 6 leagues
coordinates: offset
numbers: "0101"
hexes:
  - {area: {from: 0101, to: 1309}, terrain: plains}
  - {at: 0202, icon: castle, label: Ἀθῆναι πόλις}
  - {at: 0602, icon: tower, label: ירושלים העתיקה}
  - {at: 1102, icon: ruin, label: Office of the fifth Whispering Stone}
  - {at: 0905, label: "x\u0301z"}
  - {area: {around: 1207, radius: 1}, terrain: forest, label: Darkwood Deep}
  - {at: 0109, label: Fogged}
paths:
  - {kind: river, through: [0103, 0405, 0608, 0709], label: The Winding Ébro}
  - {kind: road, through: [0603, 0806, 1009], label: נהר הירדן}
regions: [{name: Far Marches, area: {from: 0207, to: 0409}}]
revealed: [{from: 0101, to: 1308}, {from: 0209, to: 1309}]
secrets: {hexes: [{at: 0401, label: Hidden}]}
`

var letteredTexts = []string{
	"Côte d'Ivoire & <Hội An>", "Ἀθῆναι πόλις", "ירושלים העתיקה", "Office of the fifth Whispering Stone", "x\u0301z",
	"Darkwood Deep", "The Winding Ébro", "נהר הירדן", "FAR MARCHES", "Far Marches", "Plains", "Castle", "6 leagues",
}

func checkTexts(t *testing.T, found string) {
	t.Helper()
	found = strings.Join(strings.FieldsFunc(found,
		func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }), " ")
	want := slices.Clone(letteredTexts)
	for i := range 13 * 9 {
		want = append(want, fmt.Sprintf("%02d%02d", 1+i%13, 1+i/13))
	}
	for _, text := range want {
		if n := strings.Count(found, text); n != 1 {
			t.Errorf("%q is found %d times", text, n)
		}
	}
	if strings.Contains(found, "Hidden") || strings.Contains(found, "Fogged") || t.Failed() {
		t.Errorf("the text is %s", found)
	}
}

func TestExternalPDFTextIsFoundOnce(t *testing.T) {
	folder := t.TempDir()
	saveInFolder(t, folder, "map.pdf", drawn(t, mapOf(t, lettered), render.PDF))
	runInFolder(t, folder, "qpdf", "--check", "map.pdf")
	checkTexts(t, string(runInFolder(t, folder, "pdftotext", "map.pdf", "-")))

	inOrder := string(runInFolder(t, folder, "pdftotext", "-raw", "map.pdf", "-"))
	places := []int{}
	for _, text := range []string{"Côte", "Office", "Darkwood", "6 leagues", "Plains"} {
		places = append(places, strings.Index(inOrder, text))
	}
	if places[0] != 0 || !slices.IsSorted(places) {
		t.Errorf("the title, labels, scale bar and legend are not in that order:\n%s", inOrder)
	}
}

func TestExternalPDFHoldsMoreLettersThanOneFont(t *testing.T) {
	var labels []string
	yaml := "hexes:\n"
	for i := range 100 {
		labels = append(labels, string([]rune{0x100 + rune(i), 0x410 + rune(i%64), 0x1ea0 + rune(i%80),
			0x3b1 + rune(i%25)}))
		yaml += fmt.Sprintf("  - {at: [%d, %d], label: %s}\n", i%10, i/10, labels[i])
	}
	folder := t.TempDir()
	saveInFolder(t, folder, "map.pdf", drawn(t, mapOf(t, yaml), render.PDF))
	found := strings.Fields(string(runInFolder(t, folder, "pdftotext", "map.pdf", "-")))
	if slices.Sort(found); !slices.Equal(found, labels) {
		t.Errorf("got %q, want %q", found, labels)
	}
}

func TestExternalEachSlideHasItsCaption(t *testing.T) {
	folder := t.TempDir()
	saveInFolder(t, folder, "slides.pdf",
		puzzleFile(t, readPuzzle(t, "{title: Éléments, hanoi: {discs: 4, names: [Left, Mid, Right]}}"), render.PDF))
	pages := strings.Split(string(runInFolder(t, folder, "pdftotext", "-raw", "slides.pdf", "-")), "\f")
	for i := range 16 {
		if got, want := strings.Join(strings.Fields(pages[i]), " "),
			fmt.Sprintf("Éléments Left Mid Right Move %d of 15", i); got != want {
			t.Errorf("page %d has %q, want %q", i+1, got, want)
		}
	}
}

func TestExternalABrowserFindsAnSVGsText(t *testing.T) {
	folder := t.TempDir()
	saveInFolder(t, folder, "map.html", append([]byte("<!doctype html><meta charset=utf-8>"),
		drawn(t, mapOf(t, lettered), render.SVG)...))
	v := newViewer(t, puzzle.New(1))
	v.do(chromedp.Navigate("file://" + filepath.Join(folder, "map.html")))
	const everyText = `[...document.querySelectorAll("text")].map(text => text.textContent).join("|")`
	all, err := chromedp.Run(v.ctx, chromedp.Evaluate[string](everyText))
	if err != nil {
		t.Fatal(err)
	}
	checkTexts(t, all)
	for _, text := range letteredTexts {
		search := fmt.Sprintf("getSelection().empty(), find(%q, true)", text)
		if found, err := chromedp.Run(v.ctx, chromedp.Evaluate[bool](search)); !found {
			t.Errorf("a search misses %q: %v", text, err)
		}
	}
}

// fonts-noto-cjk has the family.
func TestExternalAnInstalledFamilyNeedsNoPath(t *testing.T) {
	const japanese = "title: 東京\nhexes: [{at: [0, 0], label: とうきょう}]\n"
	err := render.Map(io.Discard, mapOf(t, japanese), render.PNG, nil)
	suggestion := regexp.MustCompile(`installed family "(.*?)"`).FindStringSubmatch(fmt.Sprint(err))
	if suggestion == nil {
		t.Fatalf("got %v, want a family to be named", err)
	}
	folder := t.TempDir()
	for _, family := range []string{suggestion[1], "noto sans cjk jp"} {
		saveInFolder(t, folder, "map.pdf", drawn(t, mapOf(t, japanese+"fonts: ["+family+"]"), render.PDF))
		if got := strings.Join(strings.Fields(string(runInFolder(t, folder, "pdftotext", "map.pdf", "-"))),
			""); got != "東京とうきょう" {
			t.Errorf("%s: the text is %q", family, got)
		}
	}
	err = render.Map(io.Discard, mapOf(t, japanese+"fonts: [Noto Sans CJK JPN]"), render.PNG, nil)
	const want = `:3:9: no font family "Noto Sans CJK JPN" is installed; did you mean "Noto Sans CJK JP"?`
	if !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
