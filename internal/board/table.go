package board

import (
	"errors"
	"math"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// tables paints those of one layer.
func (p *builder) tables(tables []hexmap.Table) {
	p.clearData(tables)
	for i := range tables {
		t := &tables[i]
		if t.At != nil {
			for row, h := range t.At {
				p.paintRow(t, row, h)
			}
			continue
		}
		for row, hexes := range p.ids.join(t, p) {
			p.paintRow(t, row, hexes...)
		}
	}
}

// clearData wipes what a layer's values or categories take the place of, so that no hex without a row passes
// off an old figure, or the colour of an imported layout, as data.
func (p *builder) clearData(tables []hexmap.Table) {
	values := slices.ContainsFunc(tables, func(t hexmap.Table) bool { return t.Values != nil && !t.Partial })
	categories := slices.ContainsFunc(tables, func(t hexmap.Table) bool { return t.Categories != nil && !t.Partial })
	if !values && !categories {
		return
	}
	// A column of categories counts even while it is empty, as before the first result is in.
	p.categorised = p.categorised || categories
	var before, after *Detail
	for i := range p.Hexes {
		d := p.Hexes[i].Detail
		if d == nil {
			continue
		}
		if d != before {
			cleared := *d
			if values {
				cleared.Value = nil
			}
			if categories {
				cleared.Category = ""
			}
			if d.ID != "" {
				cleared.own = nil
			}
			before, after = d, p.detail(&cleared, new(hexmap.Paint))
		}
		p.Hexes[i].Detail = after
	}
}

// paintRow paints some hexes with one row of a table.
func (p *builder) paintRow(t *hexmap.Table, row int, hexes ...hex.Coord) {
	p.paints++
	paint := paintOf(t, row)
	detailed := t.Values != nil || t.Categories != nil || hasDetail(&paint)
	for _, h := range hexes {
		i, ok := p.Area.Index(h)
		if !ok {
			continue
		}
		if paint.Terrain != "" {
			p.Hexes[i].Terrain = p.terrain(paint.Terrain, paint.Place)
		}
		if !detailed {
			continue
		}
		d := p.detail(p.Hexes[i].Detail, &paint)
		if t.Values != nil {
			d.Value = paint.Value
		}
		if t.Values != nil || t.Categories != nil {
			d.own, d.Color = paint.Color, paint.Color
		}
		p.Hexes[i].Detail = d
	}
}

// paintOf returns a row as a paint with no area.
func paintOf(t *hexmap.Table, row int) hexmap.Paint {
	written := func(column []string) *string {
		if column == nil || column[row] == "" {
			return nil
		}
		return &column[row]
	}
	paint := hexmap.Paint{Place: placeOfRow(t, row), Label: written(t.Labels), Note: written(t.Notes)}
	if t.Values != nil && !math.IsNaN(t.Values[row]) {
		paint.Value = &t.Values[row]
	}
	if t.Categories != nil {
		paint.Category = &t.Categories[row]
	}
	if t.Terrains != nil {
		paint.Terrain = t.Terrains[row]
	}
	if t.Icons != nil {
		paint.Icons = t.Icons[row]
	}
	if t.Colors != nil {
		paint.Color = t.Colors[row]
	}
	return paint
}

func placeOfRow(t *hexmap.Table, row int) mistake.Place {
	if t.Places == nil {
		return t.Place
	}
	return t.Places[row]
}

// areaOfTables returns the hexes that some tables add to a map.
func areaOfTables(tables []hexmap.Table) hex.Area {
	var areas []hex.Area
	for i := range tables {
		areas = append(areas, hex.AreaOf(tables[i].At...))
	}
	return hex.Union(areas...)
}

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
			if !math.IsNaN(v) {
				report(placeOfRow(t, row), checkValue(&v))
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
