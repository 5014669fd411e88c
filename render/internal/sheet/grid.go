package sheet

import (
	"cmp"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Grid is the drawings of a storyboard. Each shows the same rectangle of its own coordinates.
type Grid struct {
	Drawings [][]scene.Node
	Cell     shape.Box
	Gap      float64
	// Across, unless it is 0, is the number of columns.
	Across int
}

func (g Grid) pitch() shape.Point { return g.Cell.Size().Add(shape.Pt(g.Gap, g.Gap)) }

func (g Grid) size(columns, rows int) shape.Point {
	return shape.Pt(float64(columns)*g.pitch().X, float64(rows)*g.pitch().Y).Sub(shape.Pt(g.Gap, g.Gap))
}

func (g Grid) rows(columns int) int { return (len(g.Drawings) + columns - 1) / columns }

// Set returns the drawings in rows of some columns.
func (g Grid) Set(columns int) (b Block) {
	for i, nodes := range g.Drawings {
		b.Put(Block{nodes, g.Cell}, shape.Pt(float64(i%columns)*g.pitch().X, float64(i/columns)*g.pitch().Y))
	}
	return b
}

// Columns returns as many as make the grid nearly square, and full if it can be.
func (g Grid) Columns() int {
	count := len(g.Drawings)
	if g.Across > 0 {
		return g.Across
	} else if count <= 3 {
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

// Fill returns the drawings in the rows that let them be largest in a room, and that zoom. If it would be under
// leastZoom, they run over as many pages as they need, with a block of one size for each.
func (g Grid) Fill(room shape.Point, leastZoom float64) (pages []Block, zoom float64) {
	columns := 1
	for n := max(1, g.Across); n <= cmp.Or(g.Across, len(g.Drawings)); n++ {
		if tried := ZoomToFill(g.size(n, g.rows(n)), room); tried > zoom {
			columns, zoom = n, tried
		}
	}
	rows := g.rows(columns)
	if zoom < leastZoom || leastZoom > 0 && g.Across > 0 {
		fitting := func(room, pitch, zoom float64) int { return max(1, int((room/zoom+g.Gap)/pitch)) }
		columns = cmp.Or(g.Across, min(len(g.Drawings), fitting(room.X, g.pitch().X, leastZoom)))
		rows = min(g.rows(columns), fitting(room.Y, g.pitch().Y, room.X/g.size(columns, 1).X))
		zoom = ZoomToFill(g.size(columns, rows), room)
	}
	for drawings := range slices.Chunk(g.Drawings, columns*rows) {
		b := Grid{drawings, g.Cell, g.Gap, columns}.Set(columns)
		b.Box = shape.Box{Max: g.size(columns, rows)}
		pages = append(pages, b)
	}
	return pages, zoom
}
