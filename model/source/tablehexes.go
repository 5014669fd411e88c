package source

import (
	"errors"
	"fmt"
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
	var v [3]int
	for i, column := range columns {
		var err error
		if v[i], err = coordinateIn(t.grid.Cell(row, column)); err != nil {
			return t.fail(t.grid.Cell(row, column), err)
		}
	}
	h, err := n.Hex(v[0], v[1])
	if len(columns) == len(v) {
		h, err = n.ParseNumbers(strconv.Itoa(v[0]), strconv.Itoa(v[1]), strconv.Itoa(v[2]))
	}
	t.At[row] = h
	return err == nil || t.fail(t.grid.Cell(row, columns[0]), err)
}

func coordinateIn(c csvfile.Cell) (int, error) {
	if v, err := strconv.Atoi(c.Text); err == nil {
		return v, nil
	}
	if c.Text == "" {
		return 0, errNoHex
	}
	v, ok := decl.ParseNumber(c.Text) // programs write 3.0 and 3.000e+00 for 3
	if !ok || v != math.Floor(v) || math.Abs(v) > math.MaxInt32 {
		return 0, fmt.Errorf("a coordinate is a whole number, not %.40q", c.Text)
	}
	return int(v), nil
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
