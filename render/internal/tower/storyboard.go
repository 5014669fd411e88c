package tower

import (
	"image"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
)

// Storyboard draws the positions as a grid, each with an arrow for the move that led to it.
func Storyboard(p *puzzle.Puzzle, plan *puzzle.Plan) (*scene.Page, error) {
	size := p.Size
	if !p.Stack { // the rows of a stack need the full size
		size = size.Div(2)
	}
	look := newStyle(&p.Page)
	s := newStage(p, plan, look, size, 0)
	// A cell keeps only the height that it uses, so that more fit on a page.
	cell := image.Rect(0, max(0, int(s.used.Min.Y-s.pad)), size.X, min(size.Y, int(s.used.Max.Y+s.pad)))
	gap := int(math.Ceil(s.pad))
	grid := sheet.Grid(s.cells(cell), cell, gap)

	figure := &sheet.Sheet{Drawing: grid.Box}
	figure.Surround(grid.Box, gap)
	width := float64(figure.Bounds.Dx())
	m := measureOf(shape.Pt(width, width).Mul(0.75))
	title := look.title(&p.Page, m, shape.Pt(width-float64(2*m.pad), 4*m.lettering))
	figure.Over(title, float64(titleGap*m.lettering)+float64(1.5*s.pad))
	figure.Surround(figure.Furniture(), int(m.pad))
	return figure.Page(&p.Page, grid.Nodes...), look.Err()
}

// cells returns the drawing of each position, in a frame.
func (s *stage) cells(frame image.Rectangle) (cells [][]scene.Node) {
	width := max(1, math.Round(s.unit))
	border := shape.Shape{
		Path:   shape.Rounded(shape.FromPixels(frame).Grow(-width/2), 0.5*s.lettering),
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
