package towerdraw

import (
	"image"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
)

// Storyboard draws the positions as a grid, each with an arrow for the move that led to it.
func Storyboard(p *puzzle.Puzzle, plan *puzzle.Plan) (*scene.Scene, error) {
	whole := p.Size
	if !p.Stack { // whose rows need the room
		whole = whole.Div(2)
	}
	s, err := newStage(p, plan, whole, false)
	if err != nil {
		return nil, err
	}
	// A cell keeps only the height that it uses, so that more fit on a page.
	cell := image.Rect(0, max(0, int(s.used.Min.Y-s.pad)), whole.X, min(whole.Y, int(s.used.Max.Y+s.pad)))
	count := s.script.moves + 1
	across := columns(count)
	gap := int(math.Ceil(s.pad))
	pitch := cell.Size().Add(image.Pt(gap, gap))
	size := image.Pt(across*pitch.X+gap, (count+across-1)/across*pitch.Y+gap)

	m := measureOf(shape.Pt(float64(size.X), float64(size.X)).Mul(0.75))
	room := shape.Box{Max: shape.FromPixel(size)}.Grow(-m.pad)
	title, err := s.pen.setTitle(&p.Page, m, shape.Pt(room.Size().X, 4*m.lettering))
	if err != nil {
		return nil, err
	}
	var heading scenery
	origin := image.Pt(gap, gap)
	s.pen.drawTitle(&heading, title, room)
	if height := titleHeight(title); height > 0 {
		origin.Y, size.Y = origin.Y+int(m.pad+height), size.Y+int(m.pad+height)
	}
	sheet := s.sheet(size)
	heading.addTo(sheet)
	sheet.Add(s.cells(cell, func(i int) image.Point { return origin.Sub(cell.Min).Add(image.Pt(i%across*pitch.X, i/across*pitch.Y)) }))
	return sheet, s.pen.Err()
}

// columns makes the grid nearly square, and full if it can be.
func columns(count int) int {
	if count <= 3 {
		return count
	}
	root := math.Sqrt(float64(count))
	for n := int(root); 1.5*float64(n) >= root; n-- {
		if count%n == 0 {
			return n
		}
	}
	return int(math.Ceil(root))
}

func (s *stage) cells(frame image.Rectangle, origin func(i int) image.Point) (uses scene.Uses) {
	width := max(1, math.Round(s.unit))
	border := shape.Shape{
		Path:   shape.Rounded(shape.Box{Min: shape.FromPixel(frame.Min), Max: shape.FromPixel(frame.Max)}.Grow(-width/2), 0.5*s.lettering),
		Stroke: shape.Stroke{Paint: shape.Solid(s.pen.tint(22)), Width: width},
	}
	board := &shape.Symbol{Shapes: append([]shape.Shape{border}, s.scenery.shapes...)}
	arrows := map[[2]int]*shape.Symbol{}
	var cell scene.Uses
	for b := range s.script.beats {
		cell = append(append(cell[:0], scene.Use{Symbol: board, Scale: 1}), s.scenery.glyphs...)
		if pegs := [2]int{b.move.From, b.move.To}; b.index > 0 {
			if arrows[pegs] == nil {
				arrows[pegs] = s.arrow(b.move)
			}
			cell = append(cell, scene.Use{Symbol: arrows[pegs], Scale: 1, Color: s.pen.tint(60)})
		}
		cell = s.rest(cell, b)
		for _, use := range cell {
			if use.At = use.At.Add(shape.FromPixel(origin(b.index))); use.Symbol != nil {
				uses = append(uses, use)
			}
		}
	}
	return uses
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
