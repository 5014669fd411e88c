package shape

import (
	"image"
	"image/color"
	"slices"

	"hexfig/internal/memo"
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
func (s Shape) Bounds() Box { return s.Path.Bounds().Grow(s.Stroke.Reach()) }

// Equal reports whether two shapes are the same.
func (s Shape) Equal(t Shape) bool {
	a, b := s.Stroke, t.Stroke
	return s.Fill == t.Fill && s.EvenOdd == t.EvenOdd && a.Paint == b.Paint && a.Width == b.Width && a.Cap == b.Cap &&
		a.Join == b.Join && slices.Equal(a.Dash, b.Dash) && s.Path.Equal(t.Path)
}

// Symbol is art that is drawn once and placed many times. It is known by its
// address, and must not change once it has been drawn.
type Symbol struct {
	Shapes []Shape
	// Image, if there is one, is stretched over ImageBox, under the shapes.
	Image    *image.NRGBA
	ImageBox Box
	// Lossy tells that the image came from a format that loses detail, and so may be stored in one.
	// JPEG, if it is set, is a file that holds the image and nothing else.
	Lossy bool
	JPEG  []byte
	// Inlay, if it is set, takes the place of the shapes and the image.
	Inlay *Inlay
	// Derived holds what others have made of the symbol.
	Derived memo.Store
}

// Inlay is a symbol within another. Many inlays may show the same art, which is stored once.
type Inlay struct {
	// Art has no inlay of its own.
	Art *Symbol
	// Matrix may also mirror and stretch.
	Matrix Matrix
	// Clip, unless it is nil, is the convex polygon in which the art shows, once it has been transformed.
	Clip []Point
	// Fade is what the art lacks of its full opacity, out of 255.
	Fade uint8
	// Crisp asks for an image's pixels to be enlarged as squares.
	Crisp bool
}

func (i *Inlay) bounds() Box {
	if i.Clip != nil {
		return BoxOf(i.Clip...)
	}
	return i.Art.Bounds().Transform(i.Matrix)
}

// HasImage reports whether the symbol or its inlay has one.
func (s *Symbol) HasImage() bool { return s.Image != nil || s.Inlay != nil && s.Inlay.Art.Image != nil }

// Bounds returns a box that holds all of the symbol's paint.
func (s *Symbol) Bounds() Box {
	if s.Inlay != nil {
		return s.Inlay.bounds()
	}
	box := s.ImageBox
	for _, shape := range s.Shapes {
		box = box.Union(shape.Bounds())
	}
	return box
}

// TightBounds is the box of the symbol's curves, where Bounds is that of their control points.
func (s *Symbol) TightBounds() Box {
	if s.Inlay != nil {
		return s.Inlay.bounds()
	}
	box := s.ImageBox
	for _, part := range s.Shapes {
		size := part.Path.Bounds().Size()
		for _, chain := range part.Path.Flatten(max(size.X, size.Y, 1e-6) / 100) {
			box = box.Union(BoxOf(chain.Points...).Grow(float64(part.Stroke.Width / 2)))
		}
	}
	return box
}

// Inverse returns the transform that undoes m, which must not flatten the plane.
func (m Matrix) Inverse() Matrix {
	k := 1 / m.X.Cross(m.Y)
	inverse := Matrix{X: Pt(m.Y.Y, -m.X.Y).Mul(k), Y: Pt(-m.Y.X, m.X.X).Mul(k)}
	inverse.Origin = inverse.Apply(m.Origin).Mul(-1)
	return inverse
}

// Stretching returns the upright transform that takes one box to another.
func Stretching(from, to Box) Matrix {
	m := Matrix{X: Pt(to.Size().X/from.Size().X, 0), Y: Pt(0, to.Size().Y/from.Size().Y)}
	m.Origin = to.Min.Sub(m.Apply(from.Min))
	return m
}
