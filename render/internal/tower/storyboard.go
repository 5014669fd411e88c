package tower

import (
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/page"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
)

// Storyboard draws the slides as a grid.
// With several allowed, it runs over as many pages of its paper as keep it easy to read.
func Storyboard(p *puzzle.Puzzle, plan *puzzle.Plan, several bool) (*scene.Document, error) {
	size := shape.FromPixel(p.PictureSize())
	if !hasPanels(p) { // they need the full size
		size = shape.FromPixel(p.Size.Div(2))
	}
	look := newStyle(&p.Page)
	s, err := newStage(p, slidesOf(p, plan), look, size, shape.Box{Max: size}.Grow(-measureFor(p, size).pad))
	if err != nil {
		return nil, err
	}

	// A cell keeps only the height that it uses, so that more fit on a page.
	top, bottom := max(0, math.Floor(s.used.Min.Y-s.pad)), min(size.Y, math.Floor(s.used.Max.Y+s.pad))
	cell := shape.Box{Min: shape.Pt(0, top), Max: shape.Pt(size.X, bottom)}
	grid := sheet.Grid{Drawings: s.cells(cell), Cell: cell, Gap: math.Ceil(s.pad), Across: p.Columns}
	if p.Paper != (page.Paper{}) {
		pages := s.handout(grid, several)
		return &scene.Document{Pages: slices.Values(pages), Count: len(pages)}, look.Err()
	}
	cells := grid.Set(grid.Columns())
	figure := &sheet.Sheet{Drawing: cells.Box}
	figure.Surround(cells.Box, grid.Gap)

	width := figure.Size().X
	m := measureOf(shape.Pt(width, width).Mul(0.75))
	title, footer := look.furniture(&p.Page, m, shape.Pt(width-float64(2*m.pad), 4*m.lettering))
	figure.Over(title, float64(0.5*m.lettering)+float64(1.5*s.pad), sheet.Align(&p.Page))
	figure.Under(footer, float64(1.5*s.pad), sheet.Align(&p.Page))
	furniture := figure.Furniture()
	figure.Surround(furniture, grid.Gap)
	if !title.Empty() {
		figure.Bounds.Min.Y = math.Floor(furniture.Min.Y) - m.pad
	}
	return scene.Single(figure.Page(&p.Page, cells.Nodes...)), look.Err()
}

// handout fills pages of the puzzle's paper with a grid. Each has the title and the footer.
func (s *stage) handout(grid sheet.Grid, several bool) (pages []*scene.Page) {
	paper, leastZoom := PageSize(s.Puzzle), 0.0
	if several {
		leastZoom = 0.7
		if s.Paper.Printed() {
			leastZoom *= s.DPI / page.New().DPI
		}
	}
	m := measureOf(paper.Mul(0.62))
	room := sheet.Inside(paper, marginOf(s.Puzzle, m.pad))
	title, footer := s.style.furniture(&s.Page, m, shape.Pt(room.X, room.Y/5))
	above, below := spaceFor(title, m), spaceFor(footer, m)
	blocks, zoom := grid.Fill(room.Sub(shape.Pt(0, above+below)), leastZoom)
	for _, cells := range blocks {
		cells = cells.Zoomed(zoom)
		figure := &sheet.Sheet{Drawing: cells.Box}
		figure.Over(title, above-title.Size().Y, sheet.Align(&s.Page))
		figure.Under(footer, below-footer.Size().Y, sheet.Align(&s.Page))
		figure.Center(paper, 1)
		pages = append(pages, figure.Page(&s.Page, cells.Nodes...))
	}
	return pages
}

// cells returns the drawing of each stop, in a frame.
func (s *stage) cells(frame shape.Box) (cells [][]scene.Node) {
	width := max(1, math.Round(s.unit))
	border := shape.Shape{
		Path:   shape.Rounded(frame.Grow(-width/2), 0.5*s.lettering),
		Stroke: shape.Stroke{Paint: shape.Solid(s.style.tint(22)), Width: width},
	}
	stand := scene.Uses{{Symbol: &shape.Symbol{Shapes: append([]shape.Shape{border}, s.shapes...)}, Scale: 1}}
	still := append([]scene.Node{stand}, s.texts...)
	if hasPanels(s.Puzzle) {
		still = []scene.Node{&scene.Group{Stored: true, Children: still}}
	}
	for b := range s.script.beats {
		for at := range s.script.stops(b) {
			cells = append(cells, s.appendStop(slices.Clone(still), at))
		}
	}
	return cells
}
