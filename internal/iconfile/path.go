package iconfile

import (
	"math"
	"strings"

	"hexfig/internal/shape"
)

// pen follows the commands of path data.
type pen struct {
	scanner
	path      shape.Path
	at, start shape.Point
	// control is the last control point, which S and T mirror. previous is the last command, in upper case.
	control  shape.Point
	previous byte
}

func parsePath(data string) (shape.Path, error) {
	p := pen{scanner: scanner{rest: data}}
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

func (p *pen) follow(command byte, relative bool) {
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
		p.arcTo(p.point(), heading(p.number()), p.flag(), p.flag(), next())
	case 'Z':
		p.path.Close()
		p.at = p.start
	}
	p.previous = command
}

// mirrored returns the control point that continues the last curve, if that was one of some commands.
func (p *pen) mirrored(commands string) shape.Point {
	if strings.IndexByte(commands, p.previous) < 0 {
		return p.at
	}
	return p.control.Lerp(p.at, 2)
}

func (p *pen) lineTo(to shape.Point) {
	p.path.LineTo(to)
	p.at = to
}

func (p *pen) quadTo(control, to shape.Point) {
	p.path.QuadTo(control, to)
	p.control, p.at = control, to
}

func (p *pen) cubicTo(first, second, to shape.Point) {
	p.path.CubicTo(first, second, to)
	p.control, p.at = second, to
}

// arcTo adds part of an ellipse whose first axis follows a unit vector. It works
// on the unit circle, with vectors in place of angles.
func (p *pen) arcTo(radii, axis shape.Point, large, clockwise bool, to shape.Point) {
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
func (p *pen) bend(ellipse shape.Matrix, from, end shape.Point, turn float64, to shape.Point) {
	tangent := math.Abs(from.Cross(end)) / (1 + from.Dot(end)) // of half the angle
	handle := turn * 4 / 3 * tangent / (1 + shape.Pt(1, tangent).Len())
	p.cubicTo(ellipse.Apply(from.Add(from.Right().Mul(handle))), ellipse.Apply(end.Sub(end.Right().Mul(handle))), to)
}

// heading returns the cosine and sine of an angle in degrees. It sums their
// series, because those of package math differ from one CPU to the next.
func heading(degrees float64) shape.Point {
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
