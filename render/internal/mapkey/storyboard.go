package mapkey

import (
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// Storyboard is the furniture of a grid of steps. Each cell has its caption, and the list that explains its keys.
// The rest goes once round all of them.
type Storyboard struct {
	furnisher
	// Cell is the sheet of one step.
	Cell *sheet.Sheet
}

// NewStoryboard takes the steps as they are laid out on no paper.
func NewStoryboard(steps []Step, setter *text.Setter) *Storyboard {
	f := newFurnisher(steps, setter)
	_, drawing := f.drawing()
	f = f.sizedFor(drawing.Size(), 1)
	cell := &sheet.Sheet{Drawing: drawing}
	f.adorn(cell)
	if drawing = cell.Drawing; f.Index != hexmap.FullIndex {
		cell.Under(f.indexes(drawing.Size().X), f.Em, 0)
	}
	cell.Over(f.captions(drawing.Size().X, 0), float64(0.6*f.Em), 0)
	cell.Surround(cell.Box(), float64(f.Margin/4))
	return &Storyboard{f, cell}
}

// Fill returns the drawing of a cell.
func (b *Storyboard) Fill(step Step, drawing scene.Node) []scene.Node {
	s := b.filled(*b.Cell, step)
	return slices.Concat(s.Head.Nodes, []scene.Node{drawing}, s.Foot.Nodes)
}

// Grid returns the grid of some cells.
func (b *Storyboard) Grid(cells [][]scene.Node) sheet.Grid {
	return sheet.Grid{Drawings: cells, Cell: b.Cell.Bounds, Gap: math.Round(1.5 * b.Em), Across: b.Columns}
}

// round returns a sheet with the furniture round a box of cells, sized to be seen at some zoom.
func (b *Storyboard) round(cells shape.Box, zoom float64) *sheet.Sheet {
	f := b.furnisher
	whole := *f.Layout
	whole.Board = new(*whole.Board)
	if whole.Framed = false; b.Furniture.Rose != (shape.Box{}) { // the cells have those
		whole.Compass = nil
	}
	if whole.Area, whole.Paths, whole.Labels = (hex.Area{}), nil, nil; f.Index != hexmap.FullIndex {
		whole.Entries = nil
	}
	whole.Marks = []*maplayout.Mark{{Solid: []shape.Box{cells}}} // which keeps a legend in a corner off the cells
	last := Step{Layout: &whole}
	f.Layout, f.Furniture = &whole, newFurniture(last)
	return f.filled(*f.arrange(cells, zoom, shape.Point{}), last)
}

// Page is one sheet of a storyboard, and its cells.
type Page struct {
	Sheet *sheet.Sheet
	Cells []scene.Node
}

// Pages puts a grid on one sheet or, if several are allowed, on as many of some paper as keep it easy to read.
// on has the paper and the margin. zoom is what the cells are scaled by.
func (b *Storyboard) Pages(grid sheet.Grid, on *board.Board, several bool) (_ []Page, zoom float64) {
	paper, margin := on.Paper, on.PageMargin()
	if paper == (page.Paper{}) {
		cells := grid.Set(grid.Columns())
		s := b.round(cells.Box, 1)
		s.Surround(s.Box(), margin)
		return []Page{{s, cells.Nodes}}, 1
	}
	size := sheet.SizeOf(paper, on.DPI)
	room, least := sheet.Inside(size, margin), 0.0
	if b.Width.Inches != 0 && several {
		least = 1
	} else if several {
		const readable = 6.5 // pixels to the em of a label
		least = min(1, readable/b.Em)
		if paper.Printed() {
			least *= on.DPI / page.New().DPI
		}
	}
	// The furniture is made for the cells' own size, and is scaled with them, so a few passes find room for both.
	var pages []sheet.Block
	var s *sheet.Sheet
	const passes = 4
	for pass, left := 0, room; pass < passes; pass++ {
		pages, zoom = grid.Fill(left, least)
		s = b.round(pages[0].Box, zoom)
		left = room.Sub(s.Box().Size().Sub(pages[0].Size()).Mul(min(zoom, sheet.ZoomToFill(s.Box().Size(), room))))
	}
	if zoom = sheet.ZoomToFill(s.Box().Size(), room); b.Width.Inches != 0 {
		zoom = min(zoom, 1)
	}
	s.Center(size, zoom)
	var all []Page
	for _, cells := range pages {
		all = append(all, Page{s, cells.Nodes})
	}
	return all, zoom
}
