package scene

import (
	"image"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hex"
)

// Move shifts all that is on the sheet.
func (s *Scene) Move(by shape.Point) {
	for i, item := range s.Items {
		s.Items[i] = Moved(item, by)
	}
	for _, link := range s.Links {
		for i := range link.Outline {
			link.Outline[i] = link.Outline[i].Add(by)
		}
	}
}

// Moved returns an item shifted. [Uses] are shifted where they are, as there may be millions.
func Moved(item Item, by shape.Point) Item {
	switch item := item.(type) {
	case *Tiling:
		moved := *item
		moved.Lattice.Origin = moved.Lattice.Origin.Add(by)
		return &moved
	case Shape:
		item.Path = item.Path.Transform(shape.Scaling(1, by))
		return item
	case Uses:
		for i := range item {
			item[i].At = item[i].At.Add(by)
		}
	}
	return item
}

// HexAt returns the hex that a point of the sheet lies in, to within a pixel.
func (l Lattice) HexAt(p shape.Point) hex.Coord {
	p = p.Sub(l.Origin)
	return hex.FromPoint(l.Orientation.Apply(image.Pt(int(math.Round(p.X)), int(math.Round(p.Y)))), l.Width)
}
