package svg

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

func rounded(v shape.Point, p scene.Precision) image.Point {
	return image.Pt(p.Steps(v.X), p.Steps(v.Y))
}

// fine writes a factor or a physical length.
func fine(v float64) string { return scene.PrecisionFor(math.Abs(v) / 100).Format(v) }

// transformOf writes a move and a scale, leaving out each that does nothing.
func transformOf(at shape.Point, scale float64) (transform string) {
	if at != (shape.Point{}) {
		transform = "translate(" + scene.SheetPrecision.Format(at.X) + " " + scene.SheetPrecision.Format(at.Y) + ")"
	}
	if scale != 1 {
		transform += "scale(" + fine(scale) + ")"
	}
	return transform
}

// turn writes the transform that turns the x axis to a heading, and then moves the origin to a point.
func turn(heading, at shape.Point, p scene.Precision) string {
	const ratio scene.Precision = 1e4
	return fmt.Sprintf("matrix(%s %s %s %[1]s %[4]s %s)",
		ratio.Format(heading.X), ratio.Format(heading.Y), ratio.Format(-heading.Y), p.Format(at.X), p.Format(at.Y))
}

// pathData writes a path in relative coordinates, starting from origin. Points
// are rounded first, so errors don't add up.
func pathData(path shape.Path, origin shape.Point, p scene.Precision) string {
	data := make([]byte, 0, 10*path.Points()) // about enough
	var command byte                          // the one that more numbers would repeat
	at, start := rounded(origin, p), image.Point{}
	write := func(letter byte, numbers ...int) {
		if letter != command {
			data = append(data, letter)
		}
		for i, n := range numbers {
			if n >= 0 && (i > 0 || letter == command) {
				data = append(data, ' ')
			}
			if data = p.Append(data, n); n != 0 && max(n, -n) < int(p) {
				point := bytes.LastIndexByte(data, '.')
				data = slices.Delete(data, point-1, point) // 0.5 is .5
			}
		}
		if command = letter; letter == 'm' {
			command = 'l'
		}
	}
	for verb, points := range path.Segments() {
		var numbers [6]int
		to := start
		for i, point := range points {
			to = rounded(point, p)
			numbers[2*i], numbers[2*i+1] = to.X-at.X, to.Y-at.Y
		}
		switch {
		case verb == shape.Line && to.X == at.X:
			write('v', numbers[1])
		case verb == shape.Line && to.Y == at.Y:
			write('h', numbers[0])
		default:
			write("mlqcz"[verb], numbers[:2*len(points)]...)
		}
		if at = to; verb == shape.Move {
			start = to
		}
	}
	return string(data)
}

func rgb(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func opacity(alpha uint8) string { return scene.Precision(1000).Format(float64(alpha) / 0xff) }

// attribute writes name="value". svgo escapes no attribute, so this does.
func attribute(name, value string) string {
	if strings.ContainsAny(value, `&<>"`) {
		value = escaper.Replace(value)
	}
	return name + `="` + value + `"`
}

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")
