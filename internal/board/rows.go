package board

import (
	"iter"
	"unicode"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// hexesOf yields each hex of a picture with its character.
func hexesOf(r *hexmap.Rows, layout hex.Layout) iter.Seq2[hex.Coord, rune] {
	return func(yield func(hex.Coord, rune) bool) {
		left, top := layout.ToOffset(r.Origin)
		for y, line := range r.Lines {
			column := left
			for _, symbol := range line {
				if unicode.IsSpace(symbol) {
					continue
				}
				if symbol != hexmap.Gap && !yield(layout.FromOffset(column, top+y), symbol) {
					return
				}
				column++
			}
		}
	}
}

// areaOfRows returns a picture's hexes. It stops as soon as they are too many.
func areaOfRows(r *hexmap.Rows, layout hex.Layout) hex.Area {
	var runs []hex.Run
	var latest []int // one more than the index of each line's last run, from the origin's line on
	count := 0
	for h := range hexesOf(r, layout) {
		line := h.B() - r.Origin.B()
		for len(latest) <= line {
			latest = append(latest, 0)
		}
		if i := latest[line] - 1; i >= 0 && runs[i].Last == h.A()-1 {
			runs[i].Last++
		} else {
			runs = append(runs, hex.Run{B: h.B(), First: h.A(), Last: h.A()})
			latest[line] = len(runs)
		}
		if count++; count > hexmap.MaxHexes {
			break
		}
	}
	return hex.AreaOfRuns(runs)
}

// rowsBetween cuts a picture to the lines from one row to another, so that a small crop reads few of them.
func rowsBetween(r hexmap.Rows, top, bottom int, layout hex.Layout) *hexmap.Rows {
	column, row := layout.ToOffset(r.Origin)
	line := func(n int) int { return max(0, min(n-row, len(r.Lines))) }
	r.Origin, r.Lines = layout.FromOffset(column, row+line(top)), r.Lines[line(top):line(bottom+1)]
	return &r
}
