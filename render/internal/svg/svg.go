// Package svg writes scenes as SVG images.
package svg

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"strconv"

	svgo "github.com/ajstarks/svgo"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Encode writes a scene.
func Encode(w io.Writer, s *scene.Scene) error {
	d := begin(s)
	d.items(s.Items)
	d.links(s.Links)
	return d.end(w)
}

// document is an SVG being written. It is kept in memory because its ids come
// from its content.
type document struct {
	*svgo.SVG
	scene   *scene.Scene
	text    bytes.Buffer
	symbols map[scene.Definition]string
	ids     int
}

// idMark stands for the prefix of every id until that is known. XML can't hold
// a NUL, so no text is mistaken for it.
const idMark = "\x00"

func begin(s *scene.Scene) *document {
	d := &document{scene: s, symbols: map[scene.Definition]string{}}
	d.SVG = svgo.New(&d.text)
	d.Startraw(attribute("width", d.length(s.Size.X)), attribute("height", d.length(s.Size.Y)),
		attribute("viewBox", fmt.Sprintf("0 0 %d %d", s.Size.X, s.Size.Y)), attribute("role", d.role()))
	if s.Title != "" {
		d.Title(s.Title)
	}
	if s.Description != "" {
		d.Desc(s.Description)
	}
	if s.Background.A > 0 {
		d.Rect(0, 0, s.Size.X, s.Size.Y, paint("fill", shape.Solid(s.Background))...)
	}
	return d
}

// role makes a screen reader treat the picture as one image, unless that would hide its links.
func (d *document) role() string {
	if len(d.scene.Links) > 0 {
		return "group"
	}
	return "img"
}

// length gives a side of the sheet, in millimetres unless its pixels are those of CSS.
func (d *document) length(pixels int) string {
	const cssDPI, millimetresPerInch = 96, 25.4
	if d.scene.DPI == cssDPI {
		return strconv.Itoa(pixels)
	}
	return fine(float64(pixels)/d.scene.DPI*millimetresPerInch) + "mm"
}

func (d *document) newID() string {
	d.ids++
	return idMark + strconv.FormatInt(int64(d.ids), 36)
}

// end gives the ids a prefix that another picture on the same page won't have.
func (d *document) end(w io.Writer) error {
	d.End()
	sum := sha256.Sum256(d.text.Bytes())
	_, err := w.Write(bytes.ReplaceAll(d.text.Bytes(), []byte(idMark), fmt.Appendf(nil, "h%x", sum[:4])))
	return err
}

func (d *document) items(items []scene.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Tiling:
			d.tiling(item)
		case scene.Shape:
			d.shape(shape.Shape(item), scene.SheetPrecision)
		case scene.Uses:
			d.define(item)
			d.uses(item)
		}
	}
}

func (d *document) links(links []scene.Link) {
	for _, link := range links {
		var outline shape.Path
		outline.Polygon(link.Outline...)
		fmt.Fprintf(d.Writer, "<a %s>", attribute("xlink:href", link.URL))
		d.Path(pathData(outline, shape.Point{}, scene.SheetPrecision), `fill="none"`, `pointer-events="all"`)
		d.LinkEnd()
	}
}
