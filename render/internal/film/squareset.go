package film

import (
	"image"
	"math/bits"

	"hexfig/render/internal/raster"
)

// squareSet has a bit for each of 16 by 16 squares. Those that are a multiple of 16 apart share one.
type squareSet [4]uint64

func squareSetOf(rect image.Rectangle) (s squareSet) {
	s.add(rect)
	return s
}

// add adds the squares that some pixels touch.
func (s *squareSet) add(rect image.Rectangle) {
	const side, rowsPerWord = 16, 4
	squares := raster.SquaresOf(rect)
	columns := uint64(bits.RotateLeft16(1<<min(squares.Dx(), side)-1, squares.Min.X))
	for i := range min(squares.Dy(), side) {
		row := uint(squares.Min.Y+i) % side
		s[row/rowsPerWord] |= columns << (row % rowsPerWord * side)
	}
}

func (s *squareSet) meets(t squareSet) bool { return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3] != 0 }
