package pdf

import (
	"image/color"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// content is the drawing operators of a page or a form.
type content struct {
	*document
	text      []byte
	precision scene.Precision // of coordinates
}

func (c *content) write(operator string) { c.text = append(append(c.text, operator...), '\n') }

func (c *content) numbers(p scene.Precision, values ...float64) {
	for _, v := range values {
		c.text = append(p.Append(c.text, p.Steps(v)), ' ')
	}
}

func (c *content) points(points ...shape.Point) {
	for _, p := range points {
		c.numbers(c.precision, p.X, p.Y)
	}
}

// name writes the name of a resource.
func (c *content) name(prefix string, n int) {
	c.text = strconv.AppendInt(append(c.text, prefix...), int64(n), 10)
}

func (c *content) transform(m shape.Matrix, origin scene.Precision) {
	c.numbers(scene.FinePrecision, m.X.X, m.X.Y, m.Y.X, m.Y.Y)
	c.numbers(origin, m.Origin.X, m.Origin.Y)
	c.write("cm")
}

func (c *content) color(rgb color.NRGBA, operator string) {
	c.numbers(scene.Precision(1000), float64(rgb.R)/0xff, float64(rgb.G)/0xff, float64(rgb.B)/0xff)
	c.write(operator)
}

func (c *content) group(g *scene.Group) {
	c.write("q")
	if m := g.Within(scene.Identity); m != scene.Identity {
		c.transform(m, 1e3)
	}
	if clip := g.ClipPath(); !clip.Empty() {
		c.path(clip)
		c.write("W n")
	}
	if g.Stored {
		c.name("/X", int(c.stored(g)))
		c.write(" Do")
	} else {
		c.children(g)
	}
	c.write("Q")
}

func (c *content) children(g *scene.Group) {
	for _, child := range g.Children {
		switch child := child.(type) {
		case *scene.Group:
			c.group(child)
		case *scene.Tiling:
			for _, outline := range child.Shapes() {
				c.shape(outline)
			}
		case scene.Shape:
			c.shape(shape.Shape(child))
		case scene.Uses:
			c.uses(child)
		case *scene.Text:
			c.setText(child)
		}
	}
}

func (c *content) uses(uses scene.Uses) {
	for i, use := range uses {
		if i == 0 || use.Color != uses[i-1].Color {
			c.color(use.Color, "rg")
			c.color(use.Color, "RG")
		}
		c.write("q")
		c.transform(use.Matrix(), c.precision)
		c.name("/X", int(c.form(use.Definition())))
		c.write(" Do Q")
	}
}

// shape fills and strokes in two steps. In one, a translucent stroke would knock out the fill.
func (c *content) shape(s shape.Shape) {
	if s.Path.Empty() {
		return
	}
	if s.Fill.Visible() {
		c.begin(s.Fill, "rg")
		c.path(s.Path)
		if s.EvenOdd {
			c.write("f* Q")
		} else {
			c.write("f Q")
		}
	}
	if s.Stroke.Visible() {
		c.begin(s.Stroke.Paint, "RG")
		c.stroke(s.Stroke)
		c.path(s.Stroke.WithDots(s.Path, 1/float64(c.precision)))
		c.write("S Q")
	}
}

// begin saves the graphics state and sets a paint.
func (c *content) begin(paint shape.Paint, operator string) {
	c.write("q")
	if !paint.Inherit {
		c.color(paint.Color, operator)
	}
	if alpha := paint.Color.A; alpha < 0xff {
		c.alphas[alpha] = true
		c.name("/A", int(alpha))
		c.write(" gs")
	}
}

func (c *content) stroke(s shape.Stroke) {
	c.numbers(scene.FinePrecision, s.Width)
	c.write("w")
	c.write([...]string{shape.ButtCap: "0 J", shape.RoundCap: "1 J", shape.SquareCap: "2 J"}[s.Cap])
	c.write([...]string{shape.MiterJoin: "0 j", shape.RoundJoin: "1 j", shape.BevelJoin: "2 j"}[s.Join])
	c.numbers(1, shape.MiterLimit)
	c.write("M")
	if s.Dashed() {
		c.text = append(c.text, '[')
		c.numbers(scene.FinePrecision, s.Pattern()...)
		c.write("] 0 d")
	}
}

func (c *content) path(path shape.Path) {
	var at shape.Point
	for verb, points := range path.Segments() {
		if verb == shape.Quad {
			first, second := shape.Elevate(at, points[0], points[1])
			c.points(first, second, points[1])
		} else {
			c.points(points...)
		}
		c.write([...]string{shape.Move: "m", shape.Line: "l", shape.Quad: "c", shape.Cubic: "c",
			shape.Close: "h"}[verb])
		if len(points) > 0 {
			at = points[len(points)-1]
		}
	}
}
