package svg

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/render/internal/png"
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
			d.symbols[key] = d.newID()
			d.symbol(key)
		}
	}
	if open {
		d.DefEnd()
	}
}

func (d *document) symbol(key scene.Definition) {
	p := key.Precision()
	d.Group(attribute("id", d.symbols[key]))
	if key.Symbol.Image != nil {
		var data bytes.Buffer
		png.EncodeImage(&data, key.Symbol.Image) // writing to memory can't fail
		box := key.Symbol.ImageBox
		fmt.Fprintf(d.Writer, `<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" %s/>`+"\n",
			p.Format(box.Min.X), p.Format(box.Min.Y), p.Format(box.Size().X), p.Format(box.Size().Y),
			attribute("xlink:href", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(data.Bytes())))
	}
	for s := range key.Shapes() {
		d.shape(s, p)
	}
	d.Gend()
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
