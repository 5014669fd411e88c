// Package iconfile reads icons and tiles: SVG files, path data, and PNG, JPEG and WebP files.
//
// What it can't draw exactly is an error that names it. Every icon comes out
// fitted to a square of [Side], with its centre at the origin.
package iconfile

import (
	"errors"
	"fmt"
	"image/color"

	"hexfig/internal/shape"
)

// Side is the size of the square that icons are fitted to.
const Side = 100

// The limits of an icon. An ordinary one is a hundredth of each.
const (
	maxBytes    = 1 << 20 // of SVG or path data
	maxShapes   = 2000
	maxPoints   = 200_000 // once curves, strokes and dashes are polygons
	maxStroke   = 10_000  // points or dashes along one stroke; each may get a round join
	maxElements = 10_000
	maxNesting  = 64
	maxNumber   = 1e9
)

// negligible is the size below which a number, or a transform's area, is zero.
// Far below it, lengths underflow and segments lose their direction.
const negligible = 1e-20

// fit returns the transform that centres a box in the icon's square, as large as it goes.
func fit(box shape.Box) shape.Matrix {
	k := Side / max(box.Size().X, box.Size().Y)
	return shape.Scaling(k, box.Center().Mul(-k))
}

func checkLength(bytes int) error {
	if bytes > maxBytes {
		return fmt.Errorf("it is larger than the limit of %d MiB for an SVG; simplify it, or use a PNG", maxBytes>>20)
	}
	return nil
}

// PathData reads the d of an SVG path as a shape that is filled with the inherited colour.
func PathData(data string) (*shape.Symbol, error) {
	if err := checkLength(len(data)); err != nil {
		return nil, err
	}
	path, err := parsePath(data)
	if err != nil {
		return nil, err
	}
	var enclosing []shape.Point
	if size := path.Bounds().Size(); max(size.X, size.Y) > 1/maxNumber {
		path = path.Transform(fit(path.Bounds()))
		if pointCount(path) > maxPoints {
			return nil, errIntricate
		}
		for _, chain := range path.Flatten(tolerance) {
			if hasArea(chain.Points) {
				enclosing = append(enclosing, chain.Points...)
			}
		}
	}
	if enclosing == nil {
		return nil, errors.New("path data is filled, and this encloses nothing; " +
			"for lines, use an SVG file with a stroke")
	}
	box := shape.BoxOf(enclosing...)
	return &shape.Symbol{Shapes: []shape.Shape{{Path: path.Transform(fit(box)), Fill: shape.Inherited}}}, nil
}

// hasArea reports whether some points are not all on one line.
func hasArea(points []shape.Point) bool {
	for i := 2; i < len(points); i++ {
		if area := points[i-1].Sub(points[0]).Cross(points[i].Sub(points[0])); max(area, -area) > tolerance {
			return true
		}
	}
	return false
}

// Colors is what an SVG file sees as var(--fill), var(--shade) and var(--accent).
type Colors struct{ Fill, Shade, Accent color.NRGBA }

func (c Colors) variables() map[string]color.NRGBA {
	return map[string]color.NRGBA{"fill": c.Fill, "shade": c.Shade, "accent": c.Accent}
}
