package source

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/csvfile"
	"hexfig/model/internal/decl"
	"hexfig/model/mistake"
)

var errNoHex = errors.New("this row names no hex; give it one, or remove the row")

// readHexes reads the one column of at, or its two or three.
func (t *readTable) readHexes(n hexmap.Notation) {
	columns := t.columns["at"]
	if len(columns) == 1 {
		padded := t.hasPaddedRows(columns[0])
		t.At = cells(t, "at", func(c csvfile.Cell) (hex.Coord, error) {
			if c.Text == "" {
				return hex.Coord{}, errNoHex
			}
			text := withZeros(c.Text, padded)
			t.spellings.add(hexmap.NumberingOf(text))
			return n.Parse(text)
		})
		return
	}
	t.At = make([]hex.Coord, t.grid.Len())
	t.spellings.counts[styleOfNumbers(len(columns))] = len(t.At)
	for row, failures := 0, 0; row < len(t.At) && failures <= mistake.Shown; row++ {
		if !t.readCoordinates(n, row, columns) {
			failures++
		}
	}
	// The sums of two columns of coordinates are a hex too.
	if last := t.grid.Row(t.grid.Len() - 1); slices.ContainsFunc(last, isTotal) && t.lastIsSum(n) {
		t.fail(last[0], errors.New("this is a row of totals, not a hex; remove it"))
	}
}

func (t *readTable) readCoordinates(n hexmap.Notation, row int, columns []int) bool {
	var parts [3]string
	for i, column := range columns {
		cell := t.grid.Cell(row, column)
		v, ok := decl.ParseNumber(cell.Text) // programs write 3.0 and 3.000e+00 for 3
		if cell.Text == "" {
			return t.fail(cell, errNoHex)
		} else if !ok || v != math.Floor(v) {
			return t.entry.FailAt(t.grid.Place(cell), "a coordinate is a whole number, not %.40q", cell.Text)
		}
		parts[i] = strconv.FormatFloat(v, 'f', 0, 64)
	}
	var err error
	t.At[row], err = n.ParseNumbers(parts[:len(columns)]...)
	return err == nil || t.fail(t.grid.Cell(row, columns[0]), err)
}

func isTotal(c csvfile.Cell) bool { return strings.Contains(strings.ToLower(c.Text), "total") }

func (t *readTable) lastIsSum(n hexmap.Notation) bool {
	first, second := n.Pair(t.At[len(t.At)-1])
	for _, h := range t.At[:len(t.At)-1] {
		a, b := n.Pair(h)
		first, second = first-a, second-b
	}
	return len(t.At) > 2 && first == 0 && second == 0
}

// hasPaddedRows reports whether a column has a hex such as 3.04, beside which 3.1 must once have been 03.10.
func (t *readTable) hasPaddedRows(column int) bool {
	for row := range t.grid.Len() {
		if _, after, _ := strings.Cut(t.grid.Cell(row, column).Text, ".0"); after != "" {
			return true
		}
	}
	return false
}

// withZeros gives back to a hex the zeros that a spreadsheet took when it read it as a number.
func withZeros(text string, paddedRows bool) string {
	const packed = len("0304")
	if len(text) < packed && strings.Trim(text, "0123456789") == "" {
		return strings.Repeat("0", packed-len(text)) + text
	}
	if _, row, _ := strings.Cut(text, "."); paddedRows && len(row) == 1 {
		return text + "0"
	}
	return text
}
