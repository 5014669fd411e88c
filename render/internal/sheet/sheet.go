// Package sheet places furniture round a drawing, and makes pages of the whole. Maps and puzzles share it.
package sheet

import (
	"image"

	"hexfig/internal/shape"
	"hexfig/model/page"
	"hexfig/render/internal/scene"
)

// Sheet is the layout of a figure. Its lengths are in the coordinates of its drawing.
type Sheet struct {
	// Drawing is the box that the furniture keeps clear of.
	Drawing shape.Box
	// Bounds is what the page shows.
	Bounds image.Rectangle
	// Head is the furniture that is read before the drawing, and Foot that which is read after it.
	Head, Foot Block
}

// Furniture returns the box of all the furniture, which is empty if there is none.
func (s *Sheet) Furniture() shape.Box { return s.Head.Box.Union(s.Foot.Box) }

// Box returns the box of the drawing and the furniture so far.
func (s *Sheet) Box() shape.Box { return s.Drawing.Union(s.Furniture()) }

// Over centres a block above all that is there.
func (s *Sheet) Over(b Block, gap float64) {
	s.Head.Put(b, shape.Pt(s.Box().Center().X-float64(b.Size().X/2), s.Drawing.Min.Y-gap-b.Size().Y))
}

// Under puts blocks in a row below all that is there. One that is too wide for the row begins another.
func (s *Sheet) Under(gap, between float64, blocks ...Block) {
	left := s.Drawing.Min.X
	corner := shape.Pt(left, s.Box().Max.Y+gap)
	for _, b := range blocks {
		if b.Empty() {
			continue
		}
		if corner.X > left && corner.X+b.Size().X > s.Drawing.Max.X {
			corner = shape.Pt(left, s.Box().Max.Y+float64(0.8*gap))
		}
		s.Foot.Put(b, corner)
		corner.X += b.Size().X + between
	}
}

// Beside puts a block to the right of all that is there, level with the top of the drawing.
func (s *Sheet) Beside(b Block, gap float64) {
	s.Foot.Put(b, shape.Pt(s.Box().Max.X+gap, s.Drawing.Min.Y))
}

// Surround makes the page take in a box and a margin round it.
func (s *Sheet) Surround(box shape.Box, margin int) {
	if box != (shape.Box{}) {
		s.Bounds = s.Bounds.Union(box.Pixels().Inset(-margin))
	}
}

// Page returns a picture of the sheet with a drawing on it.
func (s *Sheet) Page(p *page.Page, drawing ...scene.Node) *scene.Page {
	children := make([]scene.Node, 0, len(s.Head.Nodes)+len(drawing)+len(s.Foot.Nodes))
	children = append(append(append(children, s.Head.Nodes...), drawing...), s.Foot.Nodes...)
	return &scene.Page{
		Size: s.Bounds.Size(), Scale: p.Scale, DPI: p.DPI,
		Background: p.Theme.Background, Title: p.Title, Description: p.Description,
		Root: &scene.Group{At: shape.FromPixel(s.Bounds.Min.Mul(-1)), Children: children},
	}
}
