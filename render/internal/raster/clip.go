package raster

import (
	"image"

	"hexfig/internal/shape"
)

// clipped is layers that show only in a rectangle.
type clipped struct {
	rect   image.Rectangle
	layers []layer
}

// clip confines what is added from now on to a box, rounded to whole pixels, until end is called.
func (s *sorter) clip(box shape.Box) (end func()) {
	rect := shape.Box{Min: box.Min.Round(), Max: box.Max.Round()}.Pixels()
	if (image.Rectangle{Max: s.Size}).In(rect) {
		return func() {}
	}
	s.covered = s.covered.Union(image.Rectangle{Max: s.Size}) // the ground can't be clipped
	below := s.takeLayers()
	return func() {
		for i, layers := range s.takeLayers() {
			if s.Bands[i].layers = below[i]; len(layers) > 0 && rect.Overlaps(s.Bands[i].Rect) {
				s.Bands[i].layers = append(below[i], clipped{rect, layers})
			}
		}
	}
}

func (l clipped) paint(c *Canvas[Pixel]) {
	part := scratch.Get().(*Canvas[Pixel])
	defer scratch.Put(part)
	part.Reset(l.rect.Intersect(c.Rect))
	part.Copy(c)
	for _, layer := range l.layers {
		layer.paint(part)
	}
	c.Copy(part)
}
