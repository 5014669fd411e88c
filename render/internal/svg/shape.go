package svg

import (
	"strings"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

func (d *document) shape(s shape.Shape, p scene.Precision) {
	if s.Path.Empty() || !s.Fill.Visible() && !s.Stroke.Visible() {
		return
	}
	d.shelve()
	style := paint("fill", s.Fill)
	if s.EvenOdd {
		style = append(style, `fill-rule="evenodd"`)
	}
	path := s.Stroke.WithDots(s.Path, 1/float64(p))
	d.Path(pathData(path, shape.Point{}, p), append(style, stroke(s.Stroke)...)...)
}

// paint returns the attributes of a fill or a stroke.
func paint(property string, p shape.Paint) []string {
	if !p.Visible() {
		return []string{attribute(property, "none")}
	}
	value := "currentColor"
	if !p.Inherit {
		value = rgb(p.Color)
	}
	if p.Color.A == 0xff {
		return []string{attribute(property, value)}
	}
	return []string{attribute(property, value), attribute(property+"-opacity", opacity(p.Color.A))}
}

func stroke(s shape.Stroke) []string {
	if !s.Visible() {
		return nil
	}
	p := scene.PrecisionFor(s.Width)
	style := append(paint("stroke", s.Paint), attribute("stroke-width", p.Format(s.Width)),
		attribute("stroke-linecap", [...]string{shape.RoundCap: "round", shape.ButtCap: "butt",
			shape.SquareCap: "square"}[s.Cap]),
		attribute("stroke-linejoin", [...]string{shape.RoundJoin: "round", shape.MiterJoin: "miter",
			shape.BevelJoin: "bevel"}[s.Join]))
	if !s.Dashed() {
		return style
	}
	var lengths []string
	for _, length := range s.Pattern() {
		lengths = append(lengths, fine(length))
	}
	return append(style, attribute("stroke-dasharray", strings.Join(lengths, " ")))
}

func (d *document) tiling(t *scene.Tiling) {
	for _, s := range t.FillShapes() {
		d.shape(s, scene.SheetPrecision)
	}
	if t.Grid.Stroke().Visible() {
		d.grid(t)
	}
}

// grid writes each distinct strip once; most lines of a map are alike.
func (d *document) grid(t *scene.Tiling) {
	type placed struct {
		id string
		at shape.Point
	}
	var strips []placed
	ids := map[string]string{}
	d.Def()
	for strip := range t.GridStrips() {
		at := strip.Bounds().Min
		data := pathData(strip, at, scene.SheetPrecision)
		if ids[data] == "" {
			ids[data] = d.newID()
			d.Path(data, attribute("id", ids[data]))
		}
		strips = append(strips, placed{ids[data], at})
	}
	d.DefEnd()

	// Strips overlap at the corners, so translucency goes on the group.
	solid := t.Grid
	solid.Color.A = 0xff
	style := append(stroke(solid.Stroke()), `fill="none"`)
	if t.Grid.Color.A < 0xff {
		style = append(style, attribute("opacity", opacity(t.Grid.Color.A)))
	}
	d.Group(style...)
	d.references += len(strips)
	for _, strip := range strips {
		d.use(strip.id, strip.at, scene.SheetPrecision)
	}
	d.Gend()
}
