package raster

import (
	"image"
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
	} else {
		c.sketch.paint(canvas)
	}
}

// squareSide is that of the squares in which a sketch is painted.
const squareSide = 64

// sketch is a part that is painted one square at a time, when a frame first needs that square.
type sketch struct {
	id    uint32
	rect  image.Rectangle
	stage *Stage
	once  sync.Once
	part  scene.Part

	// layers returns what there is to paint in a square.
	layers func(square image.Rectangle) []layer
	// cells is set in place of that for a tiling, which is quicker to paint than to keep.
	cells *tiling
	// squares has those that the rectangle touches, in rows.
	squares []square
}

type square struct {
	once   sync.Once
	pixels *Canvas[Pixel] // nil if nothing lies there
}

func newSketch(stage *Stage, part scene.Part, rect image.Rectangle) *sketch {
	return &sketch{id: stampCount.Add(1), rect: rect, stage: stage, part: part}
}

// Square returns the pixels of one of the squares in which cels are painted.
func Square(column, row int) image.Rectangle {
	return image.Rect(0, 0, squareSide, squareSide).Add(image.Pt(column, row).Mul(squareSide))
}

// SquaresOf returns the columns and rows of the squares that some pixels touch.
func SquaresOf(rect image.Rectangle) image.Rectangle {
	return image.Rectangle{rect.Min.Div(squareSide), rect.Max.Add(image.Pt(squareSide-1, squareSide-1)).Div(squareSide)}
}

func (s *sketch) prepare() {
	scale := s.stage.page.Scale
	if t, ok := s.part.Leaf.(*scene.Tiling); ok {
		if s.cells = newTiling(t, s.part.Matrix(), scale, 0); s.cells != nil {
			return
		}
	}
	s.squares = make([]square, SquaresOf(s.rect).Dx()*SquaresOf(s.rect).Dy())
	if leaf, ok := s.part.Leaf.(scene.Shape); ok {
		s.layers = piecesOf(shape.Shape(leaf), s.part.Matrix().Then(shape.Scaling(scale, shape.Point{})), s.rect).layers
		return
	}
	p := &Picture{Size: image.Pt(s.stage.backdrop.Size.X, s.rect.Max.Y), scale: scale, bandHeight: squareSide}
	p.cut()
	onTop := sorter{Picture: p, covered: image.Rectangle{Max: p.Size}} // so that a tiling in the part is no ground
	onTop.sort(&scene.Group{Children: []scene.Node{s.part.Node()}}, scene.Identity)
	s.layers = func(square image.Rectangle) []layer { return p.Bands[square.Min.Y/squareSide].layers }
}

func (s *sketch) paint(c *Canvas[Pixel]) {
	if s.once.Do(s.prepare); s.cells != nil && c.Rect.In(s.rect) {
		s.cells.paint(c)
		return
	} else if s.cells != nil {
		clipped{s.rect, []layer{s.cells}}.paint(c)
		return
	}
	all, wanted := SquaresOf(s.rect), SquaresOf(s.rect.Intersect(c.Rect))
	for row := wanted.Min.Y; row < wanted.Max.Y; row++ {
		for column := wanted.Min.X; column < wanted.Max.X; column++ {
			q := &s.squares[(row-all.Min.Y)*all.Dx()+column-all.Min.X]
			if q.once.Do(func() { q.pixels = s.paintSquare(column, row) }); q.pixels != nil {
				Overlay(c, q.pixels)
			}
		}
	}
}

// paintSquare returns just the part that has ink.
func (s *sketch) paintSquare(column, row int) *Canvas[Pixel] {
	rect := Square(column, row).Intersect(s.rect)
	layers := s.layers(rect)
	if len(layers) == 0 {
		return nil
	}
	c := blank(rect)
	defer scratch.Put(c)
	for _, layer := range layers {
		layer.paint(c)
	}
	ink := inkOf(c)
	s.stage.bytes.Add(int64(4 * len(ink.Pix)))
	return ink
}
