package board

import (
	"errors"
	"math"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// checkData checks a layer's tables, and the ids that they may be joined to.
func checkData(n hexmap.Notation, layer *hexmap.Layer, report func(mistake.Place, ...error)) {
	for i := range layer.Paints {
		if paint := &layer.Paints[i]; paint.ID != nil && len(paint.Computed) > 0 {
			report(paint.Place, errors.New("an id is for hexes that are listed, not for an area that is worked out"))
		}
	}
	for i := range layer.Tables {
		t := &layer.Tables[i]
		if err := checkColumns(t); err != nil {
			report(t.Place, err)
			continue
		}
		for row, v := range t.Values {
			if math.Abs(v) > math.MaxFloat32 {
				report(placeOfRow(t, row), checkValue(&t.Values[row]))
			}
		}
		area := hex.AreaOf(t.At...)
		report(t.Place, checkArea(n, &area))
		if area.Len() < len(t.At) {
			reportRepeats(n, t, area, report)
		}
	}
}

func checkColumns(t *hexmap.Table) error {
	if (t.IDs == nil) == (t.At == nil) {
		return errors.New("a table has just one of IDs and At")
	}
	uneven := func(length int, isNil bool) bool { return !isNil && length != t.Len() }
	if uneven(len(t.Values), t.Values == nil) || uneven(len(t.Icons), t.Icons == nil) ||
		uneven(len(t.Colors), t.Colors == nil) || uneven(len(t.Places), t.Places == nil) ||
		slices.ContainsFunc([][]string{t.Categories, t.Labels, t.Notes, t.Terrains},
			func(column []string) bool { return uneven(len(column), column == nil) }) {
		return errors.New("each column of a table must be nil, or have a cell for every row")
	}
	return nil
}

// reportRepeats reports the rows whose hex an earlier row has. area is the hexes of all of them.
func reportRepeats(n hexmap.Notation, t *hexmap.Table, area hex.Area, report func(mistake.Place, ...error)) {
	first, count := make([]int, area.Len()), 0 // one more than the row
	for row, h := range t.At {
		if i, _ := area.Index(h); first[i] == 0 {
			first[i] = row + 1
		} else if count++; count <= mistake.Shown+1 {
			report(placeOfRow(t, row), twoRows("hex "+n.Spell(h), t, first[i]-1, row))
		}
	}
}
