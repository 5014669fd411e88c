// Package sheet places furniture round a drawing, fits the whole to its paper, and makes pages of it.
// Maps and puzzles share it.
package sheet

import (
	"cmp"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/page"
	"hexfig/render/internal/scene"
)

// Sheet is the layout of a figure. Its boxes are in the coordinates of its drawing.
type Sheet struct {
	// Drawing is the box that the furniture keeps clear of.
	Drawing shape.Box
	// Head is the furniture that is read before the drawing, and Foot that which is read after it.
	Head, Foot Block
	// Bounds is what the page shows, short of its bleed.
	Bounds shape.Box
	// Zoom is the page's pixels to one of the drawing's; 0 stands for 1. Bleed is in the page's pixels.
	Zoom, Bleed float64
}

// Furniture returns the box of all the furniture, which is empty if there is none.
func (s *Sheet) Furniture() shape.Box { return s.Head.Box.Union(s.Foot.Box) }

// Box returns the box of the drawing and the furniture so far.
func (s *Sheet) Box() shape.Box { return s.Drawing.Union(s.Furniture()) }

// Over puts a block above all that is there. align is 0 for flush left, and a half for centred.
// A block that is wider than the rest is always centred.
func (s *Sheet) Over(b Block, gap, align float64) {
	s.Head.Put(b, shape.Pt(s.aligned(b, align), s.Box().Min.Y-gap-b.Size().Y))
}

// Under puts a block below all that is there.
func (s *Sheet) Under(b Block, gap, align float64) {
	s.Foot.Put(b, shape.Pt(s.aligned(b, align), s.Box().Max.Y+gap))
}

func (s *Sheet) aligned(b Block, align float64) float64 {
	if b.Size().X > s.Box().Size().X {
		align = 0.5 // which keeps the drawing in the middle
	}
	return s.Box().Min.Lerp(s.Box().Max, align).X - float64(b.Size().X*align)
}

// Beside puts a block to the right of all that is there, level with the top of the drawing.
func (s *Sheet) Beside(b Block, gap float64) {
	s.Foot.Put(b, shape.Pt(s.Box().Max.X+gap, s.Drawing.Min.Y))
}

// Corner is one of a drawing's four: each of X and Y is -1 for the left or the top, or else 1.
type Corner shape.Point

// InCorner puts one of some blocks in a corner of the drawing, a gap away from what is taken. Where there is
// no room, the block moves out sideways or up and down. The first block and way that cost least win,
// going by the size of the drawing with the block.
func (s *Sheet) InCorner(choices []Block, corner Corner, taken []shape.Box, gap float64,
	cost func(shape.Point) float64) {
	// Mirrored, every corner is the top left one.
	mirror := shape.Matrix{X: shape.Pt(-corner.X, 0), Y: shape.Pt(0, -corner.Y)}
	drawing, least := s.Drawing.Transform(mirror), math.Inf(1)
	var best Block
	var bestBox shape.Box
	for _, b := range choices {
		wanted := shape.Box{Min: drawing.Min, Max: drawing.Min.Add(b.Size())}
		var left, up float64
		for _, box := range taken {
			if box = box.Transform(mirror).Grow(gap); box.Min.X < wanted.Max.X && box.Min.Y < wanted.Max.Y {
				left, up = min(left, box.Min.X-wanted.Max.X), min(up, box.Min.Y-wanted.Max.Y)
			}
		}
		for _, box := range [...]shape.Box{wanted.Add(shape.Pt(left, 0)), wanted.Add(shape.Pt(0, up))} {
			if c := cost(drawing.Union(box).Size()); c < least {
				best, bestBox, least = b, box, c
			}
		}
	}
	s.Foot.Put(best, bestBox.Transform(mirror).Min)
}

// Surround makes the page take in the whole pixels of a box, and a margin round them.
func (s *Sheet) Surround(box shape.Box, margin float64) {
	if box != (shape.Box{}) {
		s.Bounds = s.Bounds.Union(shape.FromPixels(box.Pixels()).Grow(margin))
	}
}

// Center makes the page a paper of some size, with the figure in its middle at some zoom.
func (s *Sheet) Center(paper shape.Point, zoom float64) {
	corner := s.Box().Center().Sub(paper.Mul(0.5 / zoom))
	if zoom == 1 {
		corner = corner.Round() // which keeps it crisp
	}
	s.Bounds, s.Zoom = shape.Box{Min: corner, Max: corner.Add(paper.Mul(1 / zoom))}, zoom
}

// Size returns that of the page, short of its bleed.
func (s *Sheet) Size() shape.Point { return s.Bounds.Size().Mul(cmp.Or(s.Zoom, 1)) }

// Shown returns Bounds with the bleed.
func (s *Sheet) Shown() shape.Box { return s.Bounds.Grow(s.Bleed / cmp.Or(s.Zoom, 1)) }

// PageSize returns Size with the bleed.
func (s *Sheet) PageSize() shape.Point { return s.Shown().Size().Mul(cmp.Or(s.Zoom, 1)) }

// IntoBleed returns a box whose sides run on through the bleed wherever they reach the edge of the page.
func (s *Sheet) IntoBleed(box shape.Box) shape.Box {
	near, shown := s.Bounds.Grow(-1/cmp.Or(s.Zoom, 1)), s.Shown()
	extend := func(side *float64, reaches bool, to float64) {
		if reaches {
			*side = to
		}
	}
	extend(&box.Min.X, box.Min.X < near.Min.X, shown.Min.X)
	extend(&box.Min.Y, box.Min.Y < near.Min.Y, shown.Min.Y)
	extend(&box.Max.X, box.Max.X > near.Max.X, shown.Max.X)
	extend(&box.Max.Y, box.Max.Y > near.Max.Y, shown.Max.Y)
	return box
}

// Page returns a picture of the sheet with a drawing on it.
func (s *Sheet) Page(p *page.Page, drawing ...scene.Node) *scene.Page {
	children := make([]scene.Node, 0, len(s.Head.Nodes)+len(drawing)+len(s.Foot.Nodes))
	children = append(append(append(children, s.Head.Nodes...), drawing...), s.Foot.Nodes...)
	zoom, shown := cmp.Or(s.Zoom, 1), s.Shown()
	return &scene.Page{
		Size: s.PageSize(), Bleed: s.Bleed, Scale: p.Scale, DPI: p.DPI, TrueColor: p.TrueColor,
		Background: p.Theme.Background, Title: p.Title, Description: p.Description,
		Root: &scene.Group{At: shown.Min.Mul(-zoom), Scale: zoom, Children: children},
	}
}
