// Package pdf writes a document as a vector PDF, one page at a time.
package pdf

import (
	"fmt"
	"io"
	"math"
	"strings"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// document is a PDF being written.
type document struct {
	*file
	tree, pageResources, formResources object
	pages                              []string
	forms                              map[scene.Definition]object
	fonts                              []*font
	codes                              map[letter]code
	// formNames and imageNames are the entries of the resource dictionaries.
	formNames, imageNames strings.Builder
	alphas                [256]bool // those in use
}

// Encode writes a document. Its first page gives the title and the description.
func Encode(w io.Writer, source *scene.Document, progress func(done, total int)) error {
	d := &document{file: newFile(w), forms: map[scene.Definition]object{}, codes: map[letter]code{}}
	d.tree, d.pageResources, d.formResources = d.reserve(), d.reserve(), d.reserve()
	var info object
	for page := range source.Pages {
		if info == 0 {
			info = d.info(page)
		}
		if d.page(page); d.err != nil {
			return d.err
		}
		progress(len(d.pages), source.Count)
	}
	var states strings.Builder
	for alpha, used := range d.alphas {
		if used {
			fmt.Fprintf(&states, "/A%d<</ca %s/CA %[2]s>>", alpha, number(float64(alpha)/0xff))
		}
	}
	states.WriteString(">>")
	d.put(d.pageResources, "<</Font<<%s>>/XObject<<%s>>/ExtGState<<%s>>", d.writeFonts(), &d.formNames, &states)
	d.put(d.formResources, "<</XObject<<%s>>/ExtGState<<%s>>", &d.imageNames, &states)
	d.put(d.tree, "<</Type/Pages/Count %d/Kids[%s]>>", len(d.pages), strings.Join(d.pages, " "))
	// A map is often printed for counters of a given size, so viewers are asked not to fit it to the paper.
	catalog := d.put(d.reserve(), "<</Type/Catalog/Pages %v/ViewerPreferences<</PrintScaling/None>>>>", d.tree)
	return d.end(catalog, info)
}

func (d *document) info(s *scene.Page) object {
	entries := "/Producer(hexfig)"
	if s.Title != "" {
		entries += "/Title" + textString(s.Title)
	}
	if s.Description != "" {
		entries += "/Subject" + textString(s.Description)
	}
	return d.put(d.reserve(), "<<%s>>", entries)
}

func (d *document) page(s *scene.Page) {
	const pointsPerInch, longestSide = 72, 14400 // viewers refuse more units than that
	size := shape.FromPixel(s.Size)
	unit := math.Ceil(max(size.X, size.Y) * pointsPerInch / s.DPI / longestSide)
	k := pointsPerInch / s.DPI / unit
	toPage := shape.Matrix{X: shape.Pt(k, 0), Y: shape.Pt(0, -k), Origin: shape.Pt(0, size.Y*k)}

	c := content{document: d, precision: scene.SheetPrecision}
	c.transform(toPage, scene.FinePrecision)
	c.shape(shape.Filled(shape.Rounded(shape.Box{Max: size}, 0), s.Background))
	c.group(s.Root)

	entries := fmt.Sprintf("/MediaBox[%s]/Contents %v", rectangle(shape.Box{Max: size.Mul(k)}), d.stream("", c.text))
	if unit > 1 {
		entries += "/UserUnit " + number(unit)
	}
	var links []string
	for leaf, m := range s.Root.Leaves(scene.Identity) {
		if link, ok := leaf.(scene.Link); ok {
			links = append(links, d.link(link, m.Then(toPage)).String())
		}
	}
	if len(links) > 0 {
		entries += "/Annots[" + strings.Join(links, " ") + "]"
	}
	d.pages = append(d.pages, d.put(d.reserve(), "<</Type/Page/Parent %v/Resources %v%s>>", d.tree, d.pageResources,
		entries).String())
}

// link makes a hex clickable. Only rectangles can be, so it takes the middle of
// the outline, where it can't overlap a neighbour's.
func (d *document) link(link scene.Link, toPage shape.Matrix) object {
	box := shape.BoxOf(link.Outline...).Transform(toPage)
	box = box.Grow(-max(box.Size().X, box.Size().Y) / 8)
	return d.put(d.reserve(), "<</Type/Annot/Subtype/Link/Rect[%s]/Border[0 0 0]/A<</S/URI/URI<%X>>>>>", rectangle(box),
		link.URL)
}

func number(v float64) string { return scene.FinePrecision.Format(v) }

func rectangle(box shape.Box) string {
	return strings.Join([]string{number(box.Min.X), number(box.Min.Y), number(box.Max.X), number(box.Max.Y)}, " ")
}
