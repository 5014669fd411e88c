package board

import (
	"image"

	"hexfig/model/hex"
)

// packedArea is [hex.AreaOf] for hexes that lie close together, as those of a search do. It needs no sorting.
func packedArea(hexes []hex.Coord) hex.Area {
	const loosest = 16 // places in the box for each hex
	var box image.Rectangle
	for _, h := range hexes {
		box = box.Union(image.Rect(h.A(), h.B(), h.A()+1, h.B()+1))
	}
	width := box.Dx() + 1 // the last place in each line ends its run
	if width*box.Dy() > loosest*len(hexes) {
		return hex.AreaOf(hexes...)
	}
	held := make([]bool, width*box.Dy())
	for _, h := range hexes {
		held[(h.B()-box.Min.Y)*width+h.A()-box.Min.X] = true
	}
	var runs []hex.Run
	for i := 0; i < len(held); i++ {
		first := i
		for held[i] {
			i++
		}
		if i > first {
			a := box.Min.X + first%width
			runs = append(runs, hex.Run{B: box.Min.Y + first/width, First: a, Last: a + i - first - 1})
		}
	}
	return hex.AreaOfRuns(runs)
}
