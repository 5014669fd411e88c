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
func (p *Picture) clip(box shape.Box) (end func()) {
	rect := shape.Box{Min: box.Min.Round(), Max: box.Max.Round()}.Pixels()
	if (image.Rectangle{Max: p.Size}).In(rect) {
		return func() {}
	}
	p.cover(image.Rectangle{Max: p.Size}) // the ground can't be clipped
	below := p.takeLayers()
	return func() {
		for i, band := range p.Bands {
			if len(band.layers) > 0 && rect.Overlaps(band.Rect) {
				below[i] = append(below[i], clipped{rect, band.layers})
			}
			band.layers = below[i]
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
