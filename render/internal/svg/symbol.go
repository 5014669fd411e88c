package svg

import (
	"encoding/base64"
	"fmt"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/render/internal/bitmap"
	"hexfig/render/internal/png"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// define writes the symbols of some uses, unless they are written already.
func (d *document) define(uses scene.Uses) {
	open := false
	for _, use := range uses {
		if key := use.Definition(); d.symbols[key] == "" {
			if !open {
				open = true
				d.Def()
			}
			d.symbol(key)
		}
	}
	if open {
		d.DefEnd()
	}
}

// symbol writes a definition, after that of the art in it.
func (d *document) symbol(key scene.Definition) {
	inlay, art := key.Symbol.Inlay, key
	if inlay != nil {
		if art.Symbol = inlay.Art; d.symbols[art] == "" {
			d.symbol(art)
		}
	}
	d.symbols[key] = d.newID()
	d.Group(attribute("id", d.symbols[key]))
	if inlay != nil {
		d.inlay(inlay, d.symbols[art], key.Precision())
	}
	if key.Symbol.Image != nil {
		d.image(key.Symbol)
	}
	p := key.Precision()
	for s := range key.Shapes() {
		d.shape(s, p)
	}
	d.Gend()
}

func (d *document) inlay(inlay *shape.Inlay, artID string, p scene.Precision) {
	if inlay.Clip != nil {
		var outline shape.Path
		outline.Polygon(inlay.Clip...)
		id := d.newID()
		d.ClipPath(attribute("id", id))
		d.Path(pathData(outline, shape.Point{}, p))
		d.ClipEnd()
		d.Group(attribute("clip-path", "url(#"+id+")"))
		defer d.Gend()
	}
	style := ""
	if inlay.Crisp { // each viewer knows one of the two
		style = ` image-rendering="optimizeSpeed" style="image-rendering:pixelated"`
	}
	if inlay.Fade > 0 {
		style += " " + attribute("opacity", opacity(0xff-inlay.Fade))
	}
	m := inlay.Matrix
	fmt.Fprintf(d.Writer, `<use xlink:href="#%s" transform="matrix(%s %s %s %s %s %s)"%s/>`+"\n", artID,
		fine(m.X.X), fine(m.X.Y), fine(m.Y.X), fine(m.Y.Y), fine(m.Origin.X), fine(m.Origin.Y), style)
}

// image writes a symbol's image. A lossy one would be many times its size as a PNG, so it is a JPEG, with any
// alpha in a mask.
func (d *document) image(symbol *shape.Symbol) {
	const largest = 7_000_000 // bytes; libxml2 refuses an attribute of ten million
	write := func(format string, encode func(*shape.Symbol) []byte) {
		file, box := encode(symbol), symbol.ImageBox
		for factor := 2; len(file) > largest; factor *= 2 {
			file = encode(&shape.Symbol{Image: raster.Shrunk(symbol, factor)})
		}
		fmt.Fprintf(d.Writer, `<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" `+
			`xlink:href="data:image/%s;base64,%s"/>`+"\n", fine(box.Min.X), fine(box.Min.Y), fine(box.Size().X),
			fine(box.Size().Y), format, base64.StdEncoding.EncodeToString(file))
	}
	if !symbol.Lossy {
		write("png", func(s *shape.Symbol) []byte { return png.Embedded(s.Image) })
		return
	}
	if !symbol.Image.Opaque() {
		id := d.newID()
		fmt.Fprintf(d.Writer, "<mask %s>\n", attribute("id", id))
		write("png", func(s *shape.Symbol) []byte { return png.Mask(s.Image) })
		d.MaskEnd()
		d.Group(attribute("mask", "url(#"+id+")"))
		defer d.Gend()
	}
	write("jpeg", bitmap.JPEG)
}

// uses places defined symbols. Neighbours of one size and colour share a group.
func (d *document) uses(uses scene.Uses) {
	for len(uses) > 0 {
		n, first := 1, uses[0]
		for n < len(uses) && uses[n].Scale == first.Scale && uses[n].Color == first.Color {
			n++
		}
		d.alike(uses[:n])
		uses = uses[n:]
	}
}

func (d *document) alike(uses scene.Uses) {
	written := fine(uses[0].Scale)
	scale, _ := strconv.ParseFloat(written, 64)
	p := scene.PrecisionFor(30 / scale) // a few hundredths of a pixel
	d.Group(attribute("color", rgb(uses[0].Color)), attribute("transform", "scale("+written+")"))
	for _, use := range uses {
		id, at := d.symbols[use.Definition()], use.At.Mul(1/scale)
		d.references += referencesIn(use.Symbol)
		if use.Upright() {
			d.use(id, at, p)
			continue
		}
		fmt.Fprintf(d.Writer, `<use xlink:href="#%s" transform="%s"/>`+"\n", id, turn(use.Heading, at, p))
	}
	d.Gend()
}

// use writes a use element. svgo's own takes whole numbers only.
func (d *document) use(id string, at shape.Point, p scene.Precision) {
	line := append(append(d.out.AvailableBuffer(), `<use xlink:href="#`...), id...)
	line = p.Append(append(line, `" x="`...), p.Steps(at.X))
	line = p.Append(append(line, `" y="`...), p.Steps(at.Y))
	d.out.Write(append(line, "\"/>\n"...))
}
