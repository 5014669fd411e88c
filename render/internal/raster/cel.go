package raster

import (
	"image"
	"slices"
	"sync"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Cel is one part of an animation's frame, ready to be painted on any rectangle, with the same pixels in each.
// Its methods may run side by side.
type Cel struct {
	// Rect holds the pixels that it may touch.
	Rect image.Rectangle
	// A copy is a sprite, unless it is huge or is cut by a clip. Anything else is a sketch.
	sprite Sprite
	sketch *sketch
}

// NewCel readies a part of a page. bounds is its box there, if it is a leaf. clip is empty if there is none.
func NewCel(page *scene.Page, part scene.Part, bounds, clip shape.Box) Cel {
	var c Cel
	nudge := crispNudge(page)
	if part.At = part.At.Add(nudge); part.Leaf == nil {
		c.sprite = NewSprite(part.Use, page.Scale)
		c.Rect = c.sprite.Rect()
	} else {
		c.Rect = Pixels(page, bounds)
	}
	whole := c.Rect
	if clip != (shape.Box{}) {
		clip = clip.Add(nudge).Transform(shape.Scaling(page.Scale, shape.Point{}))
		c.Rect = c.Rect.Intersect(shape.Box{Min: clip.Min.Round(), Max: clip.Max.Round()}.Pixels())
	}
	if part.Leaf == nil && c.Rect == whole && whole.Dx()*whole.Dy() <= largestStamp {
		return c
	}
	g := &scene.Group{Children: []scene.Node{scene.Uses{part.Use}}}
	if part.Leaf != nil {
		g = part.Group()
	}
	c.Rect = c.Rect.Intersect(image.Rectangle{Max: page.Pixels()})
	c.sketch = newSketch(page, g, c.Rect)
	return c
}

// Pixels returns those that may be touched by what lies in a box of a page.
func Pixels(page *scene.Page, box shape.Box) image.Rectangle {
	const play = 2 // for the nudge, and for the corners of hexes, which move to where they are crisp
	return box.Transform(shape.Scaling(page.Scale, shape.Point{})).Pixels().Inset(-play)
}

// Identity is equal for two cels only if they paint the same pixels. It never begins with 0.
func (c Cel) Identity() [3]uint32 {
	if c.sketch != nil {
		return [3]uint32{c.sketch.id}
	}
	return c.sprite.Identity()
}

// Paint lays the cel on a canvas.
func (c Cel) Paint(canvas *Canvas[Pixel]) {
	if c.sketch == nil {
		c.sprite.Paint(canvas)
		return
	}
	rect := c.Rect.Intersect(canvas.Rect)
	for y := rect.Min.Y / squareSide; y*squareSide < rect.Max.Y; y++ {
		for x := rect.Min.X / squareSide; x*squareSide < rect.Max.X; x++ {
			if square := c.sketch.square(x, y); square != nil {
				overlay(canvas, square, image.Point{})
			}
		}
	}
}

// squareSide is that of the squares in which a sketch is painted.
const squareSide = 64

// sketch is a group that is painted one square at a time, when a frame first needs that square.
type sketch struct {
	id      uint32
	rect    image.Rectangle
	picture func() *Picture
	squares sync.Map // a *square by its column and row
}

type square struct {
	once   sync.Once
	pixels *Canvas[Pixel] // nil if they are all clear
}

func newSketch(page *scene.Page, g *scene.Group, rect image.Rectangle) *sketch {
	size, scale := page.Pixels(), page.Scale
	return &sketch{id: stampCount.Add(1), rect: rect, picture: sync.OnceValue(func() *Picture {
		p := &Picture{Size: size, scale: scale, bandHeight: squareSide}
		p.cut()
		p.cover(image.Rectangle{Max: size}) // it lies on other things, so a tiling is no ground
		p.addGroup(g, scene.Identity)
		return p
	})}
}

func (s *sketch) square(column, row int) *Canvas[Pixel] {
	found, ok := s.squares.Load(image.Pt(column, row))
	if !ok {
		found, _ = s.squares.LoadOrStore(image.Pt(column, row), new(square))
	}
	q := found.(*square)
	q.once.Do(func() {
		layers := s.picture().Bands[row].layers
		if len(layers) == 0 {
			return
		}
		c := scratch.Get().(*Canvas[Pixel])
		defer scratch.Put(c)
		c.Reset(image.Rect(0, 0, squareSide, squareSide).Add(image.Pt(column, row).Mul(squareSide)).Intersect(s.rect))
		clear(c.Pix)
		for _, layer := range layers {
			layer.paint(c)
		}
		if slices.ContainsFunc(c.Pix, func(p Pixel) bool { return p != 0 }) {
			q.pixels = &Canvas[Pixel]{c.Rect, slices.Clone(c.Pix)}
		}
	})
	return q.pixels
}
