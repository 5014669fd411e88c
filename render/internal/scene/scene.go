// Package scene is a picture as plain data: all that a back end ever sees.
package scene

import (
	"image"
	"image/color"
	"math"

	"hexfig/internal/shape"
)

// Scene is a sheet with items on it, bottom first. Lengths are in pixels at scale 1.
type Scene struct {
	Size image.Point
	// Scale is the raster pixels to one scene pixel. DPI is the scene pixels to an inch.
	Scale, DPI         float64
	Background         color.NRGBA
	Title, Description string
	Items              []Item
	Links              []Link
}

// Item is a *[Tiling], a [Shape] or some [Uses].
type Item interface{ item() }

// Shape is a filled and stroked path.
type Shape shape.Shape

// Uses is placed copies of symbols, bottom first.
type Uses []Use

func (*Tiling) item() {}
func (Shape) item()   {}
func (Uses) item()    {}

// Use is one copy of a symbol.
type Use struct {
	Symbol *shape.Symbol
	At     shape.Point // where the symbol's origin goes
	Scale  float64
	// Heading is the unit vector that the symbol's x axis follows. Zero is upright.
	Heading shape.Point
	Color   color.NRGBA // for the paints that inherit one
}

// Upright reports whether the copy is not turned.
func (u Use) Upright() bool { return u.Heading == shape.Point{} || u.Heading == shape.Pt(1, 0) }

// Matrix takes the symbol's coordinates to the scene's.
func (u Use) Matrix() shape.Matrix {
	if u.Upright() {
		return shape.Scaling(u.Scale, u.At)
	}
	x := u.Heading.Mul(u.Scale)
	return shape.Matrix{X: x, Y: x.Right(), Origin: u.At}
}

// Link is a clickable part of the sheet.
type Link struct {
	URL     string
	Outline []shape.Point
}

// Add puts items on top.
func (s *Scene) Add(items ...Item) { s.Items = append(s.Items, items...) }

// Pixels returns the size of the scene as a raster image.
func (s *Scene) Pixels() image.Point {
	size := shape.FromPixel(s.Size).Mul(s.Scale)
	return image.Pt(max(1, int(math.Round(size.X))), max(1, int(math.Round(size.Y))))
}
