package mapkey

import (
	"math"
	"strconv"
	"strings"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/text"
)

// side is one of a frame's four, cut into a cell for each column or row. In its own coordinates, X runs along it.
type side struct {
	upright, far bool // far is the bottom or the right
	cells        []cell
	pitch        float64 // pixels from one cell to the next
	chequer      int     // cells to each square of a chequered band
	widest       float64 // ems, of the cells' names
}

// cell is the stretch of a side that lies by one column or row. Its name is empty if it is to have none.
type cell struct {
	from, to float64
	hex      hex.Coord
	number   int
	name     text.Line
}

// band returns the side's part of the ring between two boxes, short of the corners, in its own coordinates.
func (s side) band(inner, outer shape.Box) shape.Box {
	inner, outer = s.onSheet(inner.Min, inner.Max), s.onSheet(outer.Min, outer.Max)
	if s.far {
		return shape.Box{Min: shape.Pt(inner.Min.X, inner.Max.Y), Max: shape.Pt(inner.Max.X, outer.Max.Y)}
	}
	return shape.Box{Min: shape.Pt(inner.Min.X, outer.Min.Y), Max: shape.Pt(inner.Max.X, inner.Min.Y)}
}

// onSheet takes the corners of a box from the side's coordinates to the sheet's, or back.
func (s side) onSheet(from, to shape.Point) shape.Box {
	return shape.Box{Min: from.SwapIf(s.upright), Max: to.SwapIf(s.upright)}
}

// sidesOf divides the sides of a window. Two of them cross the straight lines of hexes, and have a cell for each.
// The other two have a cell for each hex of the nearest line, since the columns there zigzag or slant.
func (f furnisher) sidesOf(window shape.Box) (sides [4]side) {
	var ends []hex.Coord
	for _, run := range f.Area.Runs() {
		ends = append(ends, hex.New(run.First, run.B), hex.New(run.Last, run.B))
	}
	for i := range sides {
		s := &sides[i]
		s.upright, s.far = i >= 2, i%2 == 1
		start, step := ends[0], hex.New(1, 0)
		if s.upright != (f.Orientation == hex.Flat) {
			step = hex.New(0, 1)
		} else if s.far {
			start = ends[len(ends)-1]
		}
		least, most := math.MaxInt, math.MinInt
		for _, h := range ends {
			least, most = min(least, f.numberOf(h, s.upright)), max(most, f.numberOf(h, s.upright))
		}
		f.divide(s, s.onSheet(window.Min, window.Max), start, step)
		// A column that slants would be misread from afar, so it is named only where it ends at this side.
		below := hex.New(start.A()+1, start.B()+2)
		slants := step.B() == 0 && f.numberOf(start, s.upright) != f.numberOf(below, s.upright)
		for j := range s.cells {
			c := &s.cells[j]
			isOnMap := least <= c.number && c.number <= most && (!slants || f.Area.Contains(c.hex))
			if f.Plane.Numbers != hexmap.NoNumbers && isOnMap {
				c.name = f.Figures(f.spell(c.number, s.upright), text.Sans)
				s.widest = max(s.widest, c.name.Width)
			}
		}
	}
	return sides
}

// divide gives a side the cells of the hexes that lie whole steps from a start, as far as it reaches.
func (f furnisher) divide(s *side, window shape.Box, start, step hex.Coord) {
	s.pitch = f.Unit
	if step.B() != 0 {
		s.pitch = float64(f.Unit * math.Sqrt(3) / 2)
	}
	s.chequer = roundStep(1.5 * f.Em / s.pitch)
	origin := f.Lattice.Center(start).SwapIf(s.upright).X
	limit := func(i int) float64 { return origin + float64((float64(i)-0.5)*s.pitch) }
	for i := int(math.Floor((window.Min.X - origin) / s.pitch)); limit(i) < window.Max.X; i++ {
		h := hex.New(start.A()+i*step.A(), start.B()+i*step.B())
		s.cells = append(s.cells, cell{from: limit(i), to: limit(i + 1), hex: h, number: f.numberOf(h, s.upright)})
	}
}

// numberOf returns that one of a hex's printed numbers which counts its columns, or its rows.
func (f furnisher) numberOf(h hex.Coord, ofRow bool) int {
	notation := f.Notation
	switch f.Plane.Numbers {
	case hexmap.Pairs:
	case hexmap.Triples, hexmap.Bracketed:
		notation.Coordinates = hexmap.ABC
	default:
		notation.Coordinates = hexmap.Offset
	}
	column, row := notation.Pair(h)
	// Flat hexes swap the page's axes, but not a and b.
	if ofRow != (notation.Coordinates == hexmap.ABC && f.Orientation == hex.Flat) {
		return row
	}
	return column
}

// spell writes the number of a column or a row as the hexes have it.
func (f furnisher) spell(number int, ofRow bool) string {
	asColumn := func(style hexmap.Numbering) string {
		return string(f.AppendNumber(nil, f.FromOffset(number, 1), style))
	}
	switch style := f.Plane.Numbers; {
	case number != 0 && (style == hexmap.Lettered && !ofRow || style == hexmap.RowLettered && ofRow):
		return strings.TrimSuffix(asColumn(hexmap.Lettered), "1")
	case style == hexmap.Packed || style == hexmap.Dotted:
		return strings.TrimSuffix(asColumn(hexmap.Dotted), ".01")
	}
	return strconv.Itoa(number)
}
