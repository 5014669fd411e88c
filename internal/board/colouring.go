package board

import (
	"image/color"
	"slices"

	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// Colouring is how a board's data is coloured.
type Colouring struct {
	// ShowsData tells that colours stand for values or categories, so nothing may tint them.
	ShowsData bool
	// ColorBar is nil unless some hex is shaded.
	ColorBar *ColorBar
	// CategoryKey is the categories of all the boards that were coloured together, in the order of the legend.
	CategoryKey []Category

	categoryNumbers map[string]int // by each spelling that a hex has
}

// colour gives the hexes of some boards the colours of their values and categories. The boards have the same
// settings, and get one scale and one colour for each category. They may share details, and be coloured again.
func colour(boards []*Board) (warnings []*mistake.Mistake, err error) {
	first := boards[0]
	c := Colouring{categoryNumbers: map[string]int{}}
	for _, b := range boards {
		c.ShowsData = c.ShowsData || b.Shade != nil || b.categorised || len(b.written) > 0
	}
	if !c.ShowsData {
		return nil, nil
	}
	if c.CategoryKey, warnings, err = categoriesOf(boards); err != nil {
		return nil, err
	}
	for _, b := range boards {
		for _, text := range b.written {
			if _, known := c.categoryNumbers[text]; !known {
				isIt := func(c Category) bool { return theme.Fold(c.Text) == theme.Fold(text) }
				c.categoryNumbers[text] = slices.IndexFunc(c.CategoryKey, isIt)
			}
		}
	}
	if first.Shade != nil {
		c.ColorBar = newColorBar(first.Shade, shadedValues(boards))
	}
	for _, b := range boards {
		b.Colouring = c
		b.colourHexes()
		b.neutralZones()
	}
	// Colours that stand for data mean nothing without their key.
	isEmpty := c.ColorBar == nil && len(c.categoryNumbers) == 0 && slices.ContainsFunc(boards, (*Board).HasNoData)
	if _, chosen := first.Places["legend"]; !chosen && (len(c.categoryNumbers) > 0 || isEmpty) {
		for _, b := range boards {
			b.Legend = true
		}
	}
	if isEmpty {
		warnings = append(warnings, first.PlaceOf("data", "shade").Errorf(
			"no hex has a value or a category to be coloured by; name a column that has some, with value or category"))
	}
	return warnings, nil
}

// shadedValues returns those of the hexes that have no colour of their own.
func shadedValues(boards []*Board) (values []float64) {
	for _, b := range boards {
		for _, h := range b.Hexes {
			if d := h.Detail; d != nil && d.Value != nil && d.own == nil {
				values = append(values, *d.Value)
			}
		}
	}
	return values
}

func (b *Board) colourHexes() {
	for i := range b.Hexes {
		h := &b.Hexes[i]
		d := h.Detail
		if d != nil {
			d.Color = b.colorOf(d)
		}
		h.NoData = !h.Fog && h.Terrain == nil && (d == nil || d.Color == nil && d.Tiles == nil)
	}
}

// colorOf returns a hex's own colour, or else that of its value, or else that of its category.
func (b *Board) colorOf(d *Detail) *color.NRGBA {
	switch {
	case d.own != nil:
		return d.own
	case d.Value != nil && b.ColorBar != nil:
		return &b.ColorBar.Colors[b.ColorBar.level(*d.Value)]
	case d.Category != "":
		return &b.CategoryKey[b.categoryNumbers[d.Category]].Color
	}
	return nil
}

// HasNoData reports whether some hex is marked [Hex.NoData].
func (b *Board) HasNoData() bool {
	return b.ShowsData && slices.ContainsFunc(b.Hexes, func(h Hex) bool { return h.NoData })
}

// ShownCategories returns those of the key whose colour some hex has.
func (b *Board) ShownCategories() (shown []Category) {
	colors := map[*color.NRGBA]bool{}
	for _, h := range b.Hexes {
		if h.Detail != nil && h.Detail.Category != "" {
			colors[h.Detail.Color] = true
		}
	}
	for i, c := range b.CategoryKey {
		if colors[&b.CategoryKey[i].Color] {
			shown = append(shown, c)
		}
	}
	return shown
}

// neutralZones gives the lettering's colour to the regions that name none, as any hue would be taken for data.
func (b *Board) neutralZones() {
	for _, zone := range b.Zones {
		if !zone.chosen {
			zone.Color = b.Theme.Lettering.Color
		}
	}
}

// unseenData warns of a table whose figures would not show, which is a slip more often than not.
func (b *Board) unseenData(layers []hexmap.Layer) (warnings []*mistake.Mistake) {
	var last *hexmap.Table
	for _, layer := range layers {
		for i, t := range layer.Tables {
			if t.Colors == nil && t.Terrains == nil && (t.Values != nil || t.Categories != nil) {
				last = &layer.Tables[i]
			}
		}
	}
	if last == nil {
		return nil
	}
	covered, all := 0, 0
	for _, h := range b.Hexes {
		if d := h.Detail; d != nil && (d.Value != nil || d.Category != "") {
			if all++; d.own != nil {
				covered++
			}
		}
	}
	if 2*covered > all {
		warnings = append(warnings, last.Place.Errorf("%d of the %d hexes with data have a color under hexes, "+
			"which is painted later and hides it; put the layout in a file of its own, and include that", covered, all))
	} else if !b.ShowsData && !b.Values && b.Tooltips == nil && all > 0 {
		warnings = append(warnings, last.Place.Errorf("nothing shows these values; "+
			"add shade: viridis to colour by them, or values: true to print them"))
	}
	return warnings
}
