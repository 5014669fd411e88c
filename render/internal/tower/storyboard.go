package tower

import (
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/page"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
)

// Storyboard draws the positions as a grid, each with an arrow for the move that led to it.
// With several allowed, it runs over as many pages of its paper as keep it easy to read.
func Storyboard(p *puzzle.Puzzle, plan *puzzle.Plan, several bool) (*scene.Document, error) {
	size := shape.FromPixel(p.Size)
	if !p.Stack { // the rows of a stack need the full size
		size = shape.FromPixel(p.Size.Div(2))
	}
	look := newStyle(&p.Page)
	s := newStage(p, plan, look, size, shape.Box{Max: size}.Grow(-measureOf(size).pad))

	// A cell keeps only the height that it uses, so that more fit on a page.
	top, bottom := max(0, math.Floor(s.used.Min.Y-s.pad)), min(size.Y, math.Floor(s.used.Max.Y+s.pad))
	cell := shape.Box{Min: shape.Pt(0, top), Max: shape.Pt(size.X, bottom)}
	grid := sheet.Grid{Drawings: s.cells(cell), Cell: cell, Gap: math.Ceil(s.pad)}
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
	for _, cells := range grid.Fill(room.Sub(shape.Pt(0, above+below)), leastZoom) {
		figure := &sheet.Sheet{Drawing: cells.Box}
		figure.Over(title, above-title.Size().Y, sheet.Align(&s.Page))
		figure.Under(footer, below-footer.Size().Y, sheet.Align(&s.Page))
		figure.Center(paper, 1)
		pages = append(pages, figure.Page(&s.Page, cells.Nodes...))
	}
	return pages
}

// cells returns the drawing of each position, in a frame.
func (s *stage) cells(frame shape.Box) (cells [][]scene.Node) {
	width := max(1, math.Round(s.unit))
	border := shape.Shape{
		Path:   shape.Rounded(frame.Grow(-width/2), 0.5*s.lettering),
		Stroke: shape.Stroke{Paint: shape.Solid(s.style.tint(22)), Width: width},
	}
	stand := scene.Uses{{Symbol: &shape.Symbol{Shapes: append([]shape.Shape{border}, s.shapes...)}, Scale: 1}}
	arrows := map[[2]int]scene.Uses{}
	for b := range s.script.beats {
		cell := append([]scene.Node{stand}, s.texts...)
		if pegs := [2]int{b.move.From, b.move.To}; b.index > 0 {
			if arrows[pegs] == nil {
				arrows[pegs] = scene.Uses{{Symbol: s.arrow(b.move), Scale: 1, Color: s.style.tint(60)}}
			}
			cell = append(cell, arrows[pegs])
		}
		cells = append(cells, s.panel.appendRows(s.rest(cell, b), b.after, false))
	}
	return cells
}

// arrow arches from above one peg to above another, where a disc would fly.
func (s *stage) arrow(m hanoi.Move) *shape.Symbol {
	width := max(1.25, 3*s.unit)
	rise := s.thickness + s.arc
	foot := s.pegTop - float64(1.5*width)
	from, to := shape.Pt(s.pegX(m.From), foot), shape.Pt(s.pegX(m.To), foot)
	shoulder := shape.Pt(math.Copysign(min(rise, s.pitch/4), to.X-from.X), -rise)
	second := to.Add(shape.Pt(-shoulder.X, shoulder.Y))
	back := second.Sub(to).Unit().Mul(min(6*width, 0.6*rise))
	var shaft, head shape.Path
	shaft.MoveTo(from)
	shaft.CubicTo(from.Add(shoulder), second, to.Add(back.Mul(0.9)))
	head.Polygon(to, to.Add(back).Add(back.Right().Mul(0.45)), to.Add(back).Sub(back.Right().Mul(0.45)))
	return &shape.Symbol{Shapes: []shape.Shape{
		{Path: shaft, Stroke: shape.Stroke{Paint: shape.Inherited, Width: width}},
		{Path: head, Fill: shape.Inherited},
	}}
}
