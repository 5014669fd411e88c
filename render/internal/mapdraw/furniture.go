package mapdraw

import (
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// furnisher makes what stands round a map and explains it.
type furnisher struct {
	*drawing
	// em is the size of its lettering, in pixels. Its other lengths are multiples of that.
	em  float64
	ink color.NRGBA
}

// panel is a piece of furniture, drawn about an origin of its own.
type panel struct {
	items []scene.Item
	box   shape.Box
}

// drawFurniture draws the title over the map's box, the bars under it, and the
// legend where it takes least room. It returns the box of them all.
func (d *drawing) drawFurniture(body shape.Box) shape.Box {
	const usual, readable = 0.22, 11 // of a hex; pixels
	// A large map is seen from further away.
	distant := min(max(body.Size().X, body.Size().Y)/100, max(d.unit/2, 18))
	f := furnisher{d, d.typeSize(max(usual*d.unit, readable, distant)), tone.Legible(d.Theme.Lettering.Color, d.Theme.Background)}
	var all panel
	put := func(p panel, corner shape.Point) { all.add(p, corner.Sub(p.box.Min)) }
	whole := func() shape.Box { return body.Union(all.box) }

	pen := shape.Pt(body.Min.X, body.Max.Y+f.em)
	for _, bar := range append(f.colorBar(body.Size().X), f.scaleBar(body.Size().X)...) {
		if pen.X > body.Min.X && pen.X+bar.box.Size().X > body.Max.X {
			pen = shape.Pt(body.Min.X, whole().Max.Y+float64(0.8*f.em))
		}
		put(bar, pen)
		pen.X += bar.box.Size().X + float64(2.5*f.em)
	}
	if legend, beside := f.legend(whole().Size()); beside {
		put(legend, shape.Pt(whole().Max.X+float64(legendGap*f.em), body.Min.Y))
	} else if legend.items != nil {
		put(legend, shape.Pt(body.Min.X, whole().Max.Y+float64(legendGap*f.em)))
	}
	if title := f.title(whole().Size()); title.items != nil {
		put(title, shape.Pt(whole().Center().X-float64(title.box.Size().X/2), body.Min.Y-float64(1.2*f.em)-title.box.Size().Y))
	}
	d.scene.Add(all.items...)
	return all.box
}

func (f furnisher) title(sheet shape.Point) (p panel) {
	const least, most, narrowest = 1.45, 2.6, 11 // ems; the last are the title's own
	if f.Title == "" {
		return p
	}
	words := f.paragraph(f.Title, f.family.Bold, f.PlaceOf("title"))
	size := max(least*f.em, min(most*f.em, sheet.X/24, sheet.X/words.Line().Width))
	for i, line := range words.Wrap(max(sheet.X/size+0.01, narrowest)) {
		f.write(&p, line, shape.Pt(0, float64(i)*math.Round(1.2*size)), 0.5, size)
	}
	return p
}

// write adds a line to a panel. at is on its baseline, the fraction align of the way along it.
func (f furnisher) write(p *panel, line text.Line, at shape.Point, align, size float64) {
	if len(line.Glyphs) == 0 {
		return
	}
	at = shape.Pt(at.X-float64(align*line.Width*size), math.Round(at.Y))
	p.items = append(p.items, line.Place(nil, at, size, f.ink))
	p.box = p.box.Union(line.Box().Transform(shape.Scaling(size, at)))
}

// add puts another panel on this one, moved by whole pixels.
func (p *panel) add(other panel, by shape.Point) {
	by = by.Round()
	for _, item := range other.items {
		p.items = append(p.items, scene.Moved(item, by))
	}
	p.box = p.box.Union(other.box.Add(by))
}

// fill adds a rectangle to a panel, with its sides on whole pixels.
func (p *panel) fill(left, top, right, bottom float64, c color.NRGBA) {
	box := shape.BoxOf(shape.Pt(left, top).Round(), shape.Pt(right, bottom).Round())
	p.items = append(p.items, scene.Shape(shape.Filled(shape.Rounded(box, 0), c)))
	p.box = p.box.Union(box)
}

// rule returns the width of the furniture's thin lines.
func (f furnisher) rule() float64 { return max(1, math.Round(f.em/18)) }

// outline adds a thin line just inside a rectangle.
func (f furnisher) outline(p *panel, width, height float64) {
	rule := f.rule()
	p.fill(0, 0, width, rule, f.ink)
	p.fill(0, height-rule, width, height, f.ink)
	p.fill(0, 0, rule, height, f.ink)
	p.fill(width-rule, 0, width, height, f.ink)
}
