// Package pdf writes a document as a vector PDF, one page at a time.
package pdf

import (
	"cmp"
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
	groups                             map[*scene.Group]object
	pictures                           map[picture]object
	inners                             map[object]bool // those in imageNames
	// mediaBox is that of the first page, which the others inherit if they can.
	mediaBox string
	// formNames and imageNames are the entries of the resource dictionaries.
	formNames, imageNames strings.Builder
	alphas                [256]bool // those in use
}

// Encode writes a document. Its first page gives the title and the description.
func Encode(w io.Writer, source *scene.Document, progress func(done, total int)) error {
	d := &document{file: newFile(w), forms: map[scene.Definition]object{}, codes: map[letter]code{}}
	d.groups, d.pictures, d.inners = map[*scene.Group]object{}, map[picture]object{}, map[object]bool{}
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
	shared := resources("ExtGState", states.String())
	d.put(d.pageResources, "<<%s%s%s>>", resources("Font", d.writeFonts()), resources("XObject", d.formNames.String()),
		shared)
	d.put(d.formResources, "<<%s%s>>", resources("XObject", d.imageNames.String()), shared)
	d.put(d.tree, "<</Type/Pages/Count %d/Kids[%s]/MediaBox[%s]/Resources %v>>",
		len(d.pages), strings.Join(d.pages, " "), d.mediaBox, d.pageResources)
	// A map is often printed for counters of a given size, so viewers are asked not to fit it to the paper.
	catalog := d.put(d.reserve(), "<</Type/Catalog/Pages %v/ViewerPreferences<</PrintScaling/None>>>>", d.tree)
	return d.end(catalog, info)
}

// resources returns one kind's entry in a resource dictionary, if there are any of that kind.
func resources(kind, names string) string {
	if names == "" {
		return ""
	}
	return "/" + kind + "<<" + names + ">>"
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
	size := s.Size
	unit := math.Ceil(max(size.X, size.Y) * pointsPerInch / s.DPI / longestSide)
	k := pointsPerInch / s.DPI / unit
	toPage := shape.Matrix{X: shape.Pt(k, 0), Y: shape.Pt(0, -k), Origin: shape.Pt(0, size.Y*k)}

	c := content{document: d, precision: scene.SheetPrecision}
	c.transform(toPage, scene.FinePrecision)
	c.shape(shape.Filled(shape.Rounded(shape.Box{Max: size}, 0), s.Background))
	c.group(s.Root)

	entries, media := fmt.Sprintf("/Contents %v", d.stream("", c.text)), shape.Box{Max: size.Mul(k)}
	if d.mediaBox = cmp.Or(d.mediaBox, rectangle(media)); d.mediaBox != rectangle(media) {
		entries += "/MediaBox[" + rectangle(media) + "]"
	}
	if s.Bleed > 0 {
		entries += fmt.Sprintf("/BleedBox[%s]/TrimBox[%s]", rectangle(media),
			rectangle(media.Grow(-float64(s.Bleed*k))))
	}
	if unit > 1 {
		entries += "/UserUnit " + number(unit)
	}
	if links := d.links(nil, s.Root, scene.Identity, shape.Box{Max: size}, toPage); len(links) > 0 {
		entries += "/Annots[" + strings.Join(links, " ") + "]"
	}
	d.pages = append(d.pages, d.put(d.reserve(), "<</Type/Page/Parent %v%s>>", d.tree, entries).String())
}

// links writes the links under a group that show within a clip, and appends their references. Only a rectangle
// can be clickable, so each takes the middle of its outline, where it can't overlap a neighbour's.
func (d *document) links(all []string, g *scene.Group, parent shape.Matrix, clip shape.Box,
	toPage shape.Matrix) []string {
	m := g.Within(parent)
	if g.Clip != (shape.Box{}) {
		clip = clip.Intersect(g.Clip.Transform(m))
	}
	for _, child := range g.Children {
		switch child := child.(type) {
		case *scene.Group:
			all = d.links(all, child, m, clip, toPage)
		case scene.Link:
			box := shape.BoxOf(child.Outline...).Transform(m)
			if box = box.Grow(-max(box.Size().X, box.Size().Y) / 8); box.Overlaps(clip) && child.URL != "" {
				const link = "<</Type/Annot/Subtype/Link/Rect[%s]/Border[0 0 0]/A<</S/URI/URI<%X>>>>>"
				all = append(all, d.put(d.reserve(), link, rectangle(box.Intersect(clip).Transform(toPage)),
					child.URL).String())
			}
		}
	}
	return all
}

func number(v float64) string { return scene.FinePrecision.Format(v) }

func rectangle(box shape.Box) string {
	return strings.Join([]string{number(box.Min.X), number(box.Min.Y), number(box.Max.X), number(box.Max.Y)}, " ")
}
