package board

import (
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
		t := rowPainter{p, &tables[i], map[figure]*Detail{}}
		for row, h := range t.At {
			t.paintRow(row, h)
		}
		if t.IDs != nil {
			for row, hexes := range p.ids.join(t.Table, p) {
				t.paintRow(row, hexes...)
			}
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
	if p.under != nil && p.Shade != nil { // a step is coloured by its own table, of whichever kind
		values, categories = true, true
	}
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

// rowPainter paints the rows of one table.
type rowPainter struct {
	p *builder
	*hexmap.Table
	// shared has the details of some rows that give nothing but a figure, as most rows of a large table do.
	shared map[figure]*Detail
}

// figure is a row's value and category, and what they are painted over.
type figure struct {
	under    *Detail
	value    uint64 // its bits, since NaN is no key
	category string
}

// paintRow paints some hexes with one row.
func (t rowPainter) paintRow(row int, hexes ...hex.Coord) {
	t.p.paints++
	paint := paintOf(t.Table, row)
	for _, h := range hexes {
		i, ok := t.p.Area.Index(h)
		if !ok {
			continue
		}
		if paint.Terrain != "" {
			t.p.Hexes[i].Terrain = t.p.terrain(paint.Terrain, paint.Place)
		}
		if t.Values != nil || hasDetail(&paint) {
			t.p.Hexes[i].Detail = t.detail(t.p.Hexes[i].Detail, &paint)
		}
	}
}

func (t rowPainter) detail(under *Detail, paint *hexmap.Paint) *Detail {
	const mostShared = 4096 // which keeps the search quick when all values differ
	key := figure{under: under, value: math.Float64bits(math.NaN())}
	if paint.Value != nil {
		key.value = math.Float64bits(*paint.Value)
	}
	if paint.Category != nil {
		key.category = *paint.Category
	}
	plain := paint.Label == nil && paint.Note == nil && paint.Icons == nil && paint.Color == nil
	if plain && t.shared[key] != nil {
		return t.shared[key]
	}
	d := t.p.detail(under, paint)
	if t.Values != nil {
		d.Value = paint.Value
	}
	if t.Values != nil || t.Categories != nil {
		d.own, d.Color = paint.Color, paint.Color
	}
	if plain && len(t.shared) < mostShared {
		t.shared[key] = d
	}
	return d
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
