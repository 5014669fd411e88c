package iconfile

import (
	"cmp"

	"hexfig/internal/shape"
)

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
	p := pen{at: center.Add(across)}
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
	var p pen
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
