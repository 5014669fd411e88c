package shape

import (
	"image"
	"image/color"
)

// Paint is a colour. The zero Paint draws nothing.
type Paint struct {
	Color color.NRGBA
	// Inherit takes the colour from whoever places the symbol, as currentColor
	// does in SVG. Only the alpha of Color then counts.
	Inherit bool
}

// Solid returns the paint of one colour.
func Solid(c color.NRGBA) Paint { return Paint{Color: c} }

// Inherited is the paint that is wholly the colour of whoever places the symbol.
var Inherited = Paint{color.NRGBA{A: 0xff}, true}

// Visible reports whether the paint leaves a mark.
func (p Paint) Visible() bool { return p.Color.A > 0 }

// Resolve returns the paint's colour in a symbol placed with the given one.
func (p Paint) Resolve(inherited color.NRGBA) color.NRGBA {
	if !p.Inherit {
		return p.Color
	}
	inherited.A = uint8((int(inherited.A)*int(p.Color.A) + 127) / 255)
	return inherited
}

// Shape is a path that is filled and then stroked.
type Shape struct {
	Path    Path
	Fill    Paint
	EvenOdd bool // the fill rule; otherwise nonzero
	Stroke  Stroke
}

// Filled returns a path filled with one colour.
func Filled(path Path, c color.NRGBA) Shape { return Shape{Path: path, Fill: Solid(c)} }

// Bounds returns a box that holds all of the shape's paint.
func (s Shape) Bounds() Box { return s.Path.Bounds().Grow(s.Stroke.reach()) }

// Symbol is art that is drawn once and placed many times. It is known by its
// address, and must not change once it has been drawn.
type Symbol struct {
	Shapes []Shape
	// Image, if there is one, is stretched over ImageBox, under the shapes.
	Image    *image.NRGBA
	ImageBox Box
}

// Bounds returns a box that holds all of the symbol's paint.
func (s *Symbol) Bounds() Box {
	box := s.ImageBox
	for _, shape := range s.Shapes {
		box = box.Union(shape.Bounds())
	}
	return box
}

// TightBounds is the box of the symbol's curves, where Bounds is that of their control points.
func (s *Symbol) TightBounds() Box {
	box := s.ImageBox
	for _, part := range s.Shapes {
		size := part.Path.Bounds().Size()
		for _, chain := range part.Path.Flatten(max(size.X, size.Y, 1e-6) / 100) {
			box = box.Union(BoxOf(chain.Points...).Grow(float64(part.Stroke.Width / 2)))
		}
	}
	return box
}
