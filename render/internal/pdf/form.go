package pdf

import (
	"fmt"
	"image"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// form returns the form that draws a symbol, and writes it if it is new.
func (d *document) form(definition scene.Definition) object {
	if form, ok := d.forms[definition]; ok {
		return form
	}
	symbol := definition.Symbol
	c := content{document: d, precision: definition.Precision()}
	if symbol.Image != nil {
		// An image fills the unit square, with its first row at the top.
		box := symbol.ImageBox
		c.write("q")
		c.transform(shape.Matrix{X: shape.Pt(box.Size().X, 0), Y: shape.Pt(0, -box.Size().Y),
			Origin: shape.Pt(box.Min.X, box.Max.Y)}, c.precision)
		c.name("/X", int(d.image(symbol.Image)))
		c.write(" Do Q")
	}
	for s := range definition.Shapes() {
		c.shape(s)
	}
	// A form is clipped to its box, so that has room for smoothing.
	box := symbol.Bounds()
	box = box.Grow(max(box.Size().X, box.Size().Y) / 2)
	form := d.stream(fmt.Sprintf("/Subtype/Form/BBox[%s]/Resources %v", rectangle(box), d.formResources), c.text)
	fmt.Fprintf(&d.formNames, "/X%d %v", int(form), form)
	d.forms[definition] = form
	return form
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

func (d *document) image(m *image.NRGBA) object {
	var colors, alphas []byte
	for y := range m.Rect.Dy() {
		for pixel := range slices.Chunk(m.Pix[y*m.Stride:][:4*m.Rect.Dx()], 4) {
			colors, alphas = append(colors, pixel[:3]...), append(alphas, pixel[3])
		}
	}
	common := fmt.Sprintf("/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/Interpolate true", m.Rect.Dx(),
		m.Rect.Dy())
	mask := d.stream(common+"/ColorSpace/DeviceGray", alphas)
	picture := d.stream(fmt.Sprintf("%s/ColorSpace/DeviceRGB/SMask %v", common, mask), colors)
	fmt.Fprintf(&d.imageNames, "/X%d %v", int(picture), picture)
	return picture
}
