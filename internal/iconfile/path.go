package iconfile

import (
	"cmp"
	"math"
	"strings"

	"hexfig/internal/shape"
)

// pathBuilder follows the commands of path data.
type pathBuilder struct {
	scanner
	path      shape.Path
	at, start shape.Point
	// control is the last control point, which S and T mirror. previous is the last command, in upper case.
	control  shape.Point
	previous byte
}

func parsePath(data string) (shape.Path, error) {
	p := pathBuilder{scanner: scanner{rest: data}}
	if p.more() && !strings.ContainsAny(p.rest[:1], "Mm") {
		p.expected("M, to begin the path,")
	}
	for p.more() {
		letter := p.rest[0]
		if !p.take("MmLlHhVvCcSsQqTtAaZz") {
			p.expected("a path command")
			break
		}
		command, relative := letter&^' ', letter >= 'a'
		p.follow(command, relative)
		if command == 'M' {
			command = 'L'
		}
		for command != 'Z' && p.atNumber() {
			p.follow(command, relative)
		}
	}
	return p.path, p.err
}

func (p *pathBuilder) follow(command byte, relative bool) {
	var origin shape.Point
	if relative {
		origin = p.at
	}
	next := func() shape.Point { return origin.Add(p.point()) }
	if p.previous == 'Z' && command != 'M' {
		p.path.MoveTo(p.start)
	}
	switch command {
	case 'M':
		p.at = next()
		p.start = p.at
		p.path.MoveTo(p.at)
	case 'L':
		p.lineTo(next())
	case 'H':
		p.lineTo(shape.Pt(origin.X+p.number(), p.at.Y))
	case 'V':
		p.lineTo(shape.Pt(p.at.X, origin.Y+p.number()))
	case 'C':
		p.cubicTo(next(), next(), next())
	case 'S':
		p.cubicTo(p.mirrored("CS"), next(), next())
	case 'Q':
		p.quadTo(next(), next())
	case 'T':
		p.quadTo(p.mirrored("QT"), next())
	case 'A':
		p.arcTo(p.point(), Heading(p.number()), p.flag(), p.flag(), next())
	case 'Z':
		p.path.Close()
		p.at = p.start
	}
	p.previous = command
}

// mirrored returns the control point that continues the last curve, if that was one of some commands.
func (p *pathBuilder) mirrored(commands string) shape.Point {
	if strings.IndexByte(commands, p.previous) < 0 {
		return p.at
	}
	return p.control.Lerp(p.at, 2)
}

func (p *pathBuilder) lineTo(to shape.Point) {
	p.path.LineTo(to)
	p.at = to
}

func (p *pathBuilder) quadTo(control, to shape.Point) {
	p.path.QuadTo(control, to)
	p.control, p.at = control, to
}

func (p *pathBuilder) cubicTo(first, second, to shape.Point) {
	p.path.CubicTo(first, second, to)
	p.control, p.at = second, to
}

// arcTo adds part of an ellipse whose first axis follows a unit vector. It works
// on the unit circle, with vectors in place of angles.
func (p *pathBuilder) arcTo(radii, axis shape.Point, large, clockwise bool, to shape.Point) {
	radii = shape.Pt(math.Abs(radii.X), math.Abs(radii.Y))
	chord := to.Sub(p.at).Mul(0.5)
	half := shape.Pt(chord.Dot(axis)/radii.X, axis.Cross(chord)/radii.Y)
	if to == p.at {
		return
	}
	if min(radii.X, radii.Y) < 1/maxNumber || half.Len() == 0 {
		p.lineTo(to)
		return
	}
	if length := half.Len(); length > 1 {
		radii, half = radii.Mul(length), half.Unit()
	}
	turn := -1.0
	if clockwise {
		turn = 1
	}
	center := half.Unit().Right().Mul(turn).Mul(math.Sqrt(max(0, 1-half.Dot(half))))
	if large {
		center = center.Mul(-1)
	}
	from, end := half.Mul(-1).Sub(center), half.Sub(center)
	stretch := shape.Matrix{X: axis.Mul(radii.X), Y: axis.Right().Mul(radii.Y), Origin: p.at.Add(chord)}
	ellipse := shape.Scaling(1, center).Then(stretch)

	const slack = 1e-6 // so that rounding adds no sliver after the last whole quarter
	for i := 0; i < 3 && (large && i == 0 || from.Dot(end) < -slack || from.Cross(end)*turn < -0.5); i++ {
		quarter := from.Right().Mul(turn)
		p.bend(ellipse, from, quarter, turn, ellipse.Apply(quarter))
		from = quarter
	}
	p.bend(ellipse, from, end, turn, to)
}

// bend adds the cubic nearest an arc of up to a quarter of the unit circle.
func (p *pathBuilder) bend(ellipse shape.Matrix, from, end shape.Point, turn float64, to shape.Point) {
	tangent := math.Abs(from.Cross(end)) / (1 + from.Dot(end)) // of half the angle
	handle := turn * 4 / 3 * tangent / (1 + shape.Pt(1, tangent).Len())
	p.cubicTo(ellipse.Apply(from.Add(from.Right().Mul(handle))), ellipse.Apply(end.Sub(end.Right().Mul(handle))), to)
}

// Heading returns the x axis turned clockwise by some degrees. It sums the series of the
// cosine and the sine, because those of package math differ from one CPU to the next.
func Heading(degrees float64) shape.Point {
	degrees = math.Mod(degrees, 360)
	quarters := math.Round(degrees / 90)
	radians := float64((degrees - float64(quarters*90)) * (math.Pi / 180))
	var sum shape.Point
	for term, n := shape.Pt(1, 0), 1.0; n < 20; n++ {
		sum, term = sum.Add(term), term.Right().Mul(radians/n)
	}
	for range int(quarters) & 3 {
		sum = sum.Right()
	}
	return sum
}

// geometry reads the attributes of a shape, and keeps the first error.
type geometry struct {
	r          *reader
	properties map[string]string
	err        error
}

func (g *geometry) path(element string) (path shape.Path) {
	switch element {
	case "path":
		path, g.err = parsePath(g.properties["d"])
		g.err = about("d", g.err)
	case "rect":
		corner := g.point("x", "y")
		return rounded(shape.Box{Min: corner, Max: corner.Add(g.point("width", "height"))}, g.radii())
	case "circle":
		radius := g.length("r", g.r.diagonal())
		return g.ellipse(shape.Pt(radius, radius))
	case "ellipse":
		return g.ellipse(g.radii())
	case "line":
		path.Polyline(g.point("x1", "y1"), g.point("x2", "y2"))
	case "polyline":
		path.Polyline(g.points()...)
	case "polygon":
		path.Polygon(g.points()...)
	default:
		g.err = unsupported("this element")
	}
	return path
}

func (g *geometry) length(name string, whole float64) float64 {
	v, err := parseLength(cmp.Or(g.properties[name], "0"), whole)
	g.err = cmp.Or(g.err, about(name, err))
	return v
}

func (g *geometry) point(x, y string) shape.Point {
	return shape.Pt(g.length(x, g.r.view.Size().X), g.length(y, g.r.view.Size().Y))
}

// radii reads rx and ry. Either stands for both.
func (g *geometry) radii() shape.Point {
	radii := g.point("rx", "ry")
	if g.properties["rx"] == "" {
		radii.X = radii.Y
	} else if g.properties["ry"] == "" {
		radii.Y = radii.X
	}
	return radii
}

func (g *geometry) points() (points []shape.Point) {
	s := scanner{rest: g.properties["points"]}
	for s.more() {
		points = append(points, s.point())
	}
	g.err = about("points", s.err)
	return points
}

// ellipse starts on the right and goes clockwise, as dashes expect.
func (g *geometry) ellipse(radii shape.Point) shape.Path {
	center, across := g.point("cx", "cy"), shape.Pt(radii.X, 0)
	p := pathBuilder{at: center.Add(across)}
	if min(radii.X, radii.Y) > 0 {
		p.path.MoveTo(p.at)
		p.arcTo(radii, identity.X, false, true, center.Sub(across))
		p.arcTo(radii, identity.X, false, true, center.Add(across))
		p.path.Close()
	}
	return p.path
}

// rounded starts at the top left and goes clockwise, as dashes expect.
func rounded(box shape.Box, radii shape.Point) shape.Path {
	size := box.Size()
	if min(size.X, size.Y) <= 0 {
		return shape.Path{}
	}
	if radii = shape.Pt(min(radii.X, size.X/2), min(radii.Y, size.Y/2)); min(radii.X, radii.Y) <= 0 {
		radii = shape.Point{}
	}
	var p pathBuilder
	p.path.MoveTo(box.Min.Add(shape.Pt(radii.X, 0)))
	along := identity.X
	step := func() shape.Point { return shape.Pt(along.X*radii.X, along.Y*radii.Y) }
	corners := [...]shape.Point{{X: box.Max.X, Y: box.Min.Y}, box.Max, {X: box.Min.X, Y: box.Max.Y}, box.Min}
	for _, corner := range corners {
		p.lineTo(corner.Sub(step()))
		along = along.Right()
		p.arcTo(radii, identity.X, false, true, corner.Add(step()))
	}
	p.path.Close()
	return p.path
}
