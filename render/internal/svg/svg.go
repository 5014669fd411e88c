// Package svg writes pages and animations as SVG images.
package svg

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strconv"

	svgo "github.com/ajstarks/svgo"

	"hexfig/internal/imprint"
	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Encode writes a page.
func Encode(w io.Writer, page *scene.Page) error { return EncodeAndWarn(w, page, func(string) {}) }

// EncodeAndWarn is [Encode], and tells warn why some programs will not open the file, if that is so.
func EncodeAndWarn(w io.Writer, page *scene.Page, warn func(reason string)) error {
	d := begin(page)
	d.group(page.Root)
	if reason := d.excess(); reason != "" {
		warn(reason)
	}
	return d.end(w)
}

// document is an SVG being written. It is kept in memory because its ids come
// from its content.
type document struct {
	*svgo.SVG
	page *scene.Page
	// out is the end of the markup, and chunks all that comes before it, so that a long one is never moved.
	out     bytes.Buffer
	chunks  [][]byte
	symbols map[scene.Definition]string
	ids     int
	// references is how often a viewer must look an id up, for the copies so far.
	references int
}

// idMark stands for the prefix of every id until that is known. XML can't hold
// a NUL, so no text is mistaken for it.
const idMark = "\x00"

func begin(s *scene.Page) *document {
	d := &document{page: s, symbols: map[scene.Definition]string{}}
	d.SVG = svgo.New(&d.out)
	p := scene.SheetPrecision
	d.Startraw(attribute("width", d.length(s.Size.X)), attribute("height", d.length(s.Size.Y)),
		attribute("viewBox", "0 0 "+p.Format(s.Size.X)+" "+p.Format(s.Size.Y)), attribute("role", d.role()))
	d.out.WriteString(imprint.SVG)
	if s.Title != "" {
		d.Title(s.Title)
	}
	if s.Description != "" {
		d.Desc(s.Description)
	}
	if s.Background.A > 0 {
		whole := shape.Box{Max: s.Size}.Pixels()
		d.Rect(0, 0, whole.Dx(), whole.Dy(), paint("fill", shape.Solid(s.Background))...)
	}
	return d
}

// role makes a screen reader treat the picture as one image, unless that would hide its text or its links.
func (d *document) role() string {
	for leaf := range d.page.Root.Leaves(scene.Identity) {
		switch leaf.(type) {
		case scene.Link, *scene.Text:
			return "group"
		}
	}
	return "img"
}

// length gives a side of the page, in millimetres unless the page is whole pixels of CSS.
func (d *document) length(pixels float64) string {
	const cssDPI, millimetresPerInch = 96, 25.4
	if size := d.page.Size; d.page.DPI == cssDPI && size.Sub(size.Round()).Len() < 1e-6 {
		return scene.SheetPrecision.Format(pixels)
	}
	return fine(pixels/d.page.DPI*millimetresPerInch) + "mm"
}

func (d *document) newID() string {
	d.ids++
	return idMark + strconv.FormatInt(int64(d.ids), 36)
}

// end gives the ids a prefix that another picture on the same page won't have.
func (d *document) end(w io.Writer) error {
	d.End()
	sum := sha256.New()
	for _, chunk := range d.markup() {
		sum.Write(chunk)
	}
	prefix := fmt.Appendf(nil, "h%x", sum.Sum(nil)[:4])
	for _, chunk := range d.markup() {
		if _, err := w.Write(bytes.ReplaceAll(chunk, []byte(idMark), prefix)); err != nil {
			return err
		}
	}
	return nil
}

// markup returns all that has been written, in chunks of whole lines.
func (d *document) markup() [][]byte { return append(slices.Clip(d.chunks), d.out.Bytes()) }

// shelve makes a chunk of the latest markup, if there is enough. It is called between elements.
func (d *document) shelve() {
	const enough = 256 << 10
	if d.out.Len() >= enough {
		d.chunks = append(d.chunks, bytes.Clone(d.out.Bytes()))
		d.out.Reset()
	}
}

func (d *document) group(g *scene.Group) {
	var attributes []string
	if transform := transformOf(g.At, cmp.Or(g.Scale, 1)); transform != "" {
		attributes = append(attributes, attribute("transform", transform))
	}
	if clip := g.ClipPath(); !clip.Empty() {
		attributes = append(attributes, d.clip(clip))
	}
	if len(attributes) > 0 {
		d.Group(attributes...)
		defer d.Gend()
	}
	d.nodes(g.Children)
}

// clip defines a clip, and returns the attribute that uses it.
func (d *document) clip(outline shape.Path) string {
	id := d.newID()
	d.ClipPath(attribute("id", id))
	d.Path(pathData(outline, shape.Point{}, scene.SheetPrecision))
	d.ClipEnd()
	return attribute("clip-path", "url(#"+id+")")
}

// nodes gathers the copies and glyphs of neighbouring nodes, so that those which are alike share their attributes.
func (d *document) nodes(nodes []scene.Node) {
	var uses scene.Uses
	flush := func() {
		d.define(uses)
		d.uses(uses)
		uses = uses[:0]
	}
	for _, node := range nodes {
		switch node := node.(type) {
		case scene.Uses:
			uses = append(uses, node...)
		case *scene.Text:
			uses = node.AppendUses(uses)
		case *scene.Group:
			flush()
			d.group(node)
		case *scene.Tiling:
			flush()
			d.tiling(node)
		case scene.Shape:
			flush()
			d.shape(shape.Shape(node), scene.SheetPrecision)
		case scene.Link:
			flush()
			d.link(node)
		}
	}
	flush()
	d.texts(nodes)
}

func (d *document) link(link scene.Link) {
	var outline shape.Path
	outline.Polygon(link.Outline...)
	if link.URL != "" {
		fmt.Fprintf(d.Writer, "<a %s>", attribute("xlink:href", link.URL))
		defer d.LinkEnd()
	}
	data := pathData(outline, shape.Point{}, scene.SheetPrecision)
	if link.Tooltip == "" {
		d.Path(data, `fill="none"`, `pointer-events="visible"`)
		return
	}
	fmt.Fprintf(d.Writer, `<path d="%s" fill="none" pointer-events="visible"><title>`, data)
	xml.EscapeText(d.Writer, []byte(link.Tooltip))
	fmt.Fprintln(d.Writer, "</title></path>")
}
