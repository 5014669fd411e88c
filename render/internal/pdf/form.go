package pdf

import (
	"fmt"
	"image"
	"image/color"

	"hexfig/internal/shape"
	"hexfig/render/internal/bitmap"
	"hexfig/render/internal/scene"
)

// form returns the form that draws a symbol, and writes it if it is new.
func (d *document) form(definition scene.Definition) object {
	if d.forms[definition] == 0 {
		c := content{document: d, precision: definition.Precision()}
		if definition.Symbol.Inlay != nil {
			c.inlay(definition)
		} else if definition.Symbol.Image != nil {
			c.image(definition.Symbol, false)
		}
		for s := range definition.Shapes() {
			c.shape(s)
		}
		d.forms[definition] = c.save(definition.Symbol.Bounds(), "")
		fmt.Fprintf(&d.formNames, "/X%d %v", int(d.forms[definition]), d.forms[definition])
	}
	return d.forms[definition]
}

// save writes the content as a form that paints within a box, with further entries for its dictionary.
func (c *content) save(box shape.Box, entries string) object {
	// A form is clipped to its box, so that has room for smoothing.
	box = box.Grow(max(box.Size().X, box.Size().Y) / 2)
	entries = fmt.Sprintf("/Subtype/Form/BBox[%s]/Resources %v%s", rectangle(box), c.formResources, entries)
	return c.stream(entries, c.text)
}

// inner draws an image or a form within a symbol's form.
func (c *content) inner(o object) {
	if !c.inners[o] {
		c.inners[o] = true
		fmt.Fprintf(&c.imageNames, "/X%d %v", int(o), o)
	}
	c.name("/X", int(o))
	c.write(" Do")
}

func (c *content) inlay(definition scene.Definition) {
	inlay, art := definition.Symbol.Inlay, definition
	art.Symbol = inlay.Art
	c.begin(shape.Paint{Color: color.NRGBA{A: 0xff - inlay.Fade}, Inherit: true}, "")
	if inlay.Clip != nil {
		var outline shape.Path
		outline.Polygon(inlay.Clip...)
		c.path(outline)
		c.write("W n")
	}
	c.transform(inlay.Matrix, scene.FinePrecision)
	switch {
	case inlay.Art.Image != nil:
		c.image(inlay.Art, inlay.Crisp)
	case inlay.Fade > 0: // the shapes fade as one, and not each through the others
		group := content{document: c.document}
		group.inner(c.form(art))
		c.inner(group.save(inlay.Art.Bounds(), "/Group<</S/Transparency>>"))
	default:
		c.inner(c.form(art))
	}
	c.write("Q")
}

func (c *content) image(symbol *shape.Symbol, crisp bool) {
	// An image fills the unit square, with its first row at the top.
	c.write("q")
	c.transform(shape.Stretching(shape.Box{Min: shape.Pt(0, 1), Max: shape.Pt(1, 0)}, symbol.ImageBox),
		scene.FinePrecision)
	c.inner(c.pixels(picture{symbol, crisp}))
	c.write("Q")
}

// stored returns the form that draws a group's children, and writes it if it is new.
func (d *document) stored(g *scene.Group) object {
	if d.groups[g] == 0 {
		const reach = 1e7 // the form's box must clip nothing
		c := content{document: d, precision: scene.SheetPrecision}
		c.children(g)
		box := rectangle(shape.Box{}.Grow(reach))
		d.groups[g] = d.stream(fmt.Sprintf("/Subtype/Form/BBox[%s]/Resources %v", box, d.pageResources), c.text)
		fmt.Fprintf(&d.formNames, "/X%d %v", int(d.groups[g]), d.groups[g])
	}
	return d.groups[g]
}

// picture is a symbol's image, and the way that it is enlarged.
type picture struct {
	*shape.Symbol
	crisp bool
}

// pixels returns the image of a picture, and writes it if it is new.
func (d *document) pixels(p picture) object {
	if d.pictures[p] != 0 {
		return d.pictures[p]
	}
	size := p.Image.Rect.Size()
	write := func(entries string, data []byte) object {
		const common = "/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/Interpolate %t"
		return d.rawStream(fmt.Sprintf(common, size.X, size.Y, !p.crisp)+entries, data)
	}
	deflated := func(entries string, m *image.NRGBA, firstChannel, channels int) object {
		const filter = "/Filter/FlateDecode/DecodeParms<</Predictor 15/Colors %d/Columns %d>>"
		return write(entries+fmt.Sprintf(filter, channels, size.X), bitmap.Deflate(m, firstChannel, channels))
	}
	entries := "/ColorSpace/DeviceRGB"
	if !p.Image.Opaque() {
		entries += "/SMask " + deflated("/ColorSpace/DeviceGray", p.Image, 3, 1).String()
	}
	if p.Lossy {
		d.pictures[p] = write(entries+"/Filter/DCTDecode", bitmap.JPEG(p.Symbol))
	} else {
		d.pictures[p] = deflated(entries, bitmap.Opaque(p.Image), 0, 3)
	}
	return d.pictures[p]
}
