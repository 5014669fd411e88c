package raster

import (
	"image"
	"image/color"
	"sync"

	"hexfig/internal/shape"
)

// pieces is a shape in runs of subpaths, each of which is outlined when a square first needs it. All the trails of
// a map are one shape, so a frame that adds to one would otherwise pay for them all. It is by row of squares.
type pieces [][]*piece

type piece struct {
	rect image.Rectangle
	// rows has what the piece has in each row of squares that rect touches.
	rows func() []pieceRow
}

// pieceRow has a box round its fills, since the subpaths of a piece may lie far apart.
type pieceRow struct {
	fills []fill
	box   shape.Box
}

// piecesOf cuts a shape whose transform to pixels is m, as far as it lies within a rectangle.
func piecesOf(s shape.Shape, m shape.Matrix, within image.Rectangle) pieces {
	const runLength = 4
	all := make(pieces, SquaresOf(within).Max.Y)
	for path := range s.Path.Runs(runLength) {
		run := s
		run.Path = path
		if rect := run.Bounds().Transform(m).Pixels().Intersect(within); !rect.Empty() {
			p := &piece{rect, sync.OnceValue(func() []pieceRow { return rowsOf(run, m, SquaresOf(rect)) })}
			for row := SquaresOf(rect).Min.Y; row < SquaresOf(rect).Max.Y; row++ {
				all[row] = append(all[row], p)
			}
		}
	}
	return all
}

func rowsOf(s shape.Shape, m shape.Matrix, squares image.Rectangle) []pieceRow {
	fills, rows := fillsOf(s, m, color.NRGBA{}), make([]pieceRow, squares.Dy())
	for row := range rows {
		for _, f := range fills {
			rows[row].fills = append(rows[row].fills, fill{nil, f.color, f.evenOdd})
		}
	}
	from, to := squares.Min.Y*squareSide, squares.Max.Y*squareSide
	for i, f := range fills {
		for top, polygons := range new(knife).slice(f.polygons, alongY, from, to, squareSide) {
			row := &rows[(top-from)/squareSide]
			row.fills[i].polygons = polygons
			for _, polygon := range polygons {
				row.box = row.box.Union(shape.BoxOf(polygon...))
			}
		}
	}
	return rows
}

// layers returns what the shape has in one square. The pieces are filled as one, so that they don't darken each other.
func (all pieces) layers(square image.Rectangle) (layers []layer) {
	var fills []fill
	row := square.Min.Y / squareSide
	for _, p := range all[row] {
		if !p.rect.Overlaps(square) {
			continue
		}
		here := p.rows()[row-SquaresOf(p.rect).Min.Y]
		if !here.box.Pixels().Overlaps(square) {
			continue
		}
		for i, f := range here.fills {
			if i == len(fills) {
				fills = append(fills, fill{nil, f.color, f.evenOdd})
			}
			fills[i].polygons = append(fills[i].polygons, f.polygons...)
		}
	}
	for _, f := range fills {
		layers = append(layers, f)
	}
	return layers
}
