//go:build external

package render_test

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"testing"

	"hexfig/render"
)

const pointsPerMillimetre = 72 / 25.4

// savedPDF writes a PDF that qpdf has checked as x.pdf, and returns its folder.
func savedPDF(t *testing.T, file []byte) string {
	t.Helper()
	folder := t.TempDir()
	saveInFolder(t, folder, "x.pdf", file)
	runInFolder(t, folder, "qpdf", "--check", "x.pdf")
	return folder
}

func pdfInfo(t *testing.T, folder string) string {
	return strings.Join(strings.Fields(string(runInFolder(t, folder, "pdfinfo", "-box", "x.pdf"))), " ")
}

func TestExternalABookPageHasItsBoxes(t *testing.T) {
	folder := savedPDF(t, drawn(t, mapOf(t, "paper: A5\nbleed: 3mm\ntitle: Meadow\nfooter: By us"+meadow), render.PDF))
	box := func(name string, left, bottom, right, top float64) string {
		const k = pointsPerMillimetre
		return fmt.Sprintf("%s: %.2f %.2f %.2f %.2f", name, left*k, bottom*k, right*k, top*k)
	}
	for _, want := range []string{box("MediaBox", 0, 0, 154, 216), box("BleedBox", 0, 0, 154, 216),
		box("TrimBox", 3, 3, 151, 213)} {
		if info := pdfInfo(t, folder); !strings.Contains(info, want) {
			t.Errorf("want %s in %s", want, info)
		}
	}
}

func TestExternalAPostersPagesMakeTheSheet(t *testing.T) {
	const board = `
paper: 400x500mm
width: 19mm
coordinates: offset
hexes:
  - {area: {from: [0, 0], to: [18, 27]}, terrain: forest}
  - {area: {around: [9, 16], radius: 4}, terrain: water}
  - {at: [3, 3], icon: town, label: Harbourmouth}`
	one, poster := drawn(t, mapOf(t, board), render.PDF),
		drawn(t, mapOf(t, "poster: {paper: A4, overlap: 15mm}"+board), render.PDF)
	if 2*len(poster) > 3*len(one) {
		t.Errorf("the poster has %d bytes, and the one page %d", len(poster), len(one))
	}
	const perMillimetre, border, columns, rows = 4, 10, 3, 2 // 175 and 262 mm further with each page
	look := func(folder string, page int) image.Image {
		number := strconv.Itoa(page)
		return decoded(t, runInFolder(t, folder, "pdftoppm", "-png", "-r", "101.6", "-f", number, "-l", number,
			"x.pdf"))
	}
	whole, folder := look(savedPDF(t, one), 1), savedPDF(t, poster)
	if info := pdfInfo(t, folder); !strings.Contains(info, "Pages: 7 ") || !strings.Contains(info, "(A4)") {
		t.Fatal(info)
	}
	for i := range columns * rows {
		part, corner := look(folder, i+1), image.Pt(i%columns*175, i/columns*262)
		window := image.Rect(0, 0, 190, 277).Add(corner).Intersect(image.Rect(0, 0, 400, 500))
		differing, pixels := 0, window.Size().Mul(perMillimetre)
		for j := range pixels.X * pixels.Y {
			at := image.Pt(j%pixels.X, j/pixels.X)
			got := colorAt(part, at.Add(image.Pt(border, border).Mul(perMillimetre)))
			if !colorsWithin(128)(got, colorAt(whole, at.Add(corner.Mul(perMillimetre)))) {
				differing++
			}
		}
		if differing > pixels.X*pixels.Y/100 {
			t.Errorf("page %d differs from its part of the sheet in %d pixels", i+1, differing)
		}
	}
	text := func(page string) string {
		return string(runInFolder(t, folder, "pdftotext", "-f", page, "-l", page, "x.pdf", "-"))
	}
	if !strings.Contains(text("1"), "Harbourmouth") || strings.Contains(text("6"), "Harbourmouth") {
		t.Error("the label is not found on its own page, and there alone")
	}
	for _, name := range strings.Fields("A1 A2 A3 B1 B2 B3") {
		if !strings.Contains(text("7"), name) {
			t.Errorf("the guide lacks %s", name)
		}
	}
}

func TestExternalAPrintedWidthIsKeptOnPaper(t *testing.T) {
	folder := savedPDF(t, drawn(t, mapOf(t, "paper: A4\nwidth: 19mm\ngrid: none\nrows: TTTTTTTTTT"), render.PDF))
	ink := inkBox(decoded(t, runInFolder(t, folder, "pdftoppm", "-png", "-r", "254", "x.pdf")))
	if ink.Dx() < 1899 || ink.Dx() > 1902 {
		t.Errorf("ten hexes measure %d tenths of a millimetre", ink.Dx())
	}
}

func TestExternalAHandoutHasEveryPosition(t *testing.T) {
	p := readPuzzle(t, "title: Handout\npaper: A4 landscape\nhanoi: {discs: 6, storyboard: true}")
	folder := savedPDF(t, puzzleFile(t, p, render.PDF))
	text := string(runInFolder(t, folder, "pdftotext", "x.pdf", "-"))
	if pages := strings.Count(text, "\f"); pages < 2 || strings.Count(text, "Handout") != pages ||
		!strings.Contains(pdfInfo(t, folder), "841.89 x 595.276") {
		t.Errorf("%d pages: %s", pages, pdfInfo(t, folder))
	}
	for move := range 64 {
		if caption := fmt.Sprintf("Move %d of 63", move); strings.Count(text, caption) != 1 {
			t.Errorf("%q is there %d times", caption, strings.Count(text, caption))
		}
	}
}
