package sheet

import (
	"math"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/page"
)

// SizeOf returns a paper's size in pixels.
func SizeOf(paper page.Paper, dpi float64) shape.Point {
	return shape.Pt(paper.Width.Exact(dpi), paper.Height.Exact(dpi))
}

// Inside returns what a margin leaves of a size.
func Inside(size shape.Point, margin float64) shape.Point {
	return size.Sub(shape.Pt(margin, margin).Mul(2))
}

// ZoomToFill returns the largest zoom at which a figure fits a room.
func ZoomToFill(figure, room shape.Point) float64 { return min(room.X/figure.X, room.Y/figure.Y) }

// AtMost writes the longest length that is no more than some pixels, as a user would: in
// millimetres if it is to be printed.
func AtMost(pixels, dpi float64, printed bool) string {
	if !printed {
		return strconv.Itoa(int(pixels))
	}
	tenths := math.Floor(float64(pixels/dpi*page.MillimetresPerInch*10) + 1e-6)
	return strconv.FormatFloat(tenths/10, 'f', -1, 64) + "mm"
}
