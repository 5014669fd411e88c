package raster

import (
	"image"
	"sync/atomic"

	"hexfig/internal/parallel"
	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Stage is the backdrop of an animation, and makes the cels that go over it. Only Paint may run side by side.
type Stage struct {
	page     *scene.Page
	backdrop *Picture
	// bands has the pixels of each band of the backdrop that has more than the background.
	bands []*Canvas[Pixel]
	nudge shape.Point
	// sketches is those that have been made, until their squares take too much memory.
	sketches map[sketchKey]*sketch
	bytes    atomic.Int64
}

type sketchKey struct {
	scene.Key
	rect image.Rectangle
}

// NewStage paints a page that has no actors.
func NewStage(page *scene.Page) *Stage {
	p := New(page)
	s := &Stage{page: page, backdrop: p, bands: make([]*Canvas[Pixel], len(p.Bands)), nudge: crispNudge(page)}
	parallel.Each(len(p.Bands), func(i int) {
		if p.ground != nil || len(p.Bands[i].layers) > 0 {
			s.bands[i] = new(Canvas[Pixel])
			p.Paint(s.bands[i], p.Bands[i])
		}
	})
	return s
}

// Paint moves a canvas to a rectangle of the page, and paints the backdrop there.
func (s *Stage) Paint(c *Canvas[Pixel], rect image.Rectangle) {
	c.Reset(rect)
	for i := rect.Min.Y / s.backdrop.bandHeight; i*s.backdrop.bandHeight < rect.Max.Y; i++ {
		if part := s.backdrop.Bands[i].Rect.Intersect(rect); s.bands[i] != nil {
			c.Copy(s.bands[i])
		} else if !part.Empty() {
			flood(c.Rows(part.Min.Y, part.Max.Y).Pix, s.backdrop.background)
		}
	}
}

// Pixels returns those that may be touched by what lies in a box of the page.
func (s *Stage) Pixels(box shape.Box) image.Rectangle {
	const play = 2 // for the nudge, and for the corners of hexes, which move to where they are crisp
	return box.Transform(shape.Scaling(s.page.Scale, shape.Point{})).Pixels().Inset(-play)
}

// Cel readies a part of the page. bounds is its box there, if it is a leaf. clip is empty if there is none.
func (s *Stage) Cel(part scene.Part, bounds, clip shape.Box) Cel {
	var c Cel
	if part.At = part.At.Add(s.nudge); part.Leaf == nil {
		c.sprite = s.backdrop.stamper.sprite(part.Use, s.page.Scale)
		c.Rect = c.sprite.Rect()
	} else {
		c.Rect = s.Pixels(bounds)
	}
	whole := c.Rect
	if clip != (shape.Box{}) {
		clip = clip.Add(s.nudge).Transform(shape.Scaling(s.page.Scale, shape.Point{}))
		c.Rect = c.Rect.Intersect(shape.Box{Min: clip.Min.Round(), Max: clip.Max.Round()}.Pixels())
	}
	if part.Leaf != nil || c.Rect != whole || whole.Dx()*whole.Dy() > largestStamp {
		c.Rect = c.Rect.Intersect(image.Rectangle{Max: s.backdrop.Size})
		c.sketch = s.sketch(part, c.Rect)
	}
	return c
}

func (s *Stage) sketch(part scene.Part, rect image.Rectangle) *sketch {
	const budget, overhead = 48 << 20, 16 << 10 // bytes; the second is about what a sketch's outlines take
	if s.sketches == nil || s.bytes.Load() > budget {
		s.sketches = map[sketchKey]*sketch{}
		s.bytes.Store(0)
	}
	key := sketchKey{part.Key(), rect}
	if s.sketches[key] == nil {
		s.sketches[key] = newSketch(s, part, rect)
		s.bytes.Add(overhead)
	}
	return s.sketches[key]
}
