package source

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"hexfig/internal/csscolor"
	"hexfig/model/hexmap"
	"hexfig/model/internal/csvfile"
	"hexfig/model/internal/decl"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// readTable is a table, and what of it has to be looked at again for each figure.
type readTable struct {
	hexmap.Table
	grid  *csvfile.Grid
	entry decl.Node
	// columns is the numbers of those that each key names.
	columns   map[string][]int
	spellings spellings
}

// makeTable reads the named columns of a file. It returns nil if it can't find them.
func (r *mapReader) makeTable(entry decl.Node, key tableKey, named []namedColumn) *readTable {
	var headings []string
	for _, c := range named {
		headings = append(headings, c.heading)
	}
	grid, slip := key.file.Grid(headings)
	if slip != nil {
		entry.FailAt(slip.Place, "%s", slip.Message)
		return nil
	}
	t, ok := &readTable{grid: grid, entry: entry, columns: map[string][]int{}}, true
	for _, c := range named {
		column, err := grid.Column(c.heading)
		t.columns[c.role] = append(t.columns[c.role], column)
		ok = (err == nil || c.node.Fail("%v", err)) && ok
	}
	switch r.data.rows += grid.Len(); {
	case !ok:
	case grid.Len() == 0:
		entry.Fail("this table has a header, but no rows under it")
	case r.data.rows > maxTableRows:
		entry.Fail("the tables up to here add up to more than the limit of %d rows; use fewer or smaller ones",
			maxTableRows)
	default:
		t.read(key)
		return t
	}
	return nil
}

func (t *readTable) read(key tableKey) {
	text := func(c csvfile.Cell) (string, error) { return c.Text, nil }
	t.IDs = cells(t, "id", text)
	if t.IDs == nil {
		t.readHexes(key.notation)
	}
	t.Places = make([]mistake.Place, t.grid.Len())
	for row, column := 0, slices.Concat(t.columns["id"], t.columns["at"])[0]; row < len(t.Places); row++ {
		t.Places[row] = t.grid.Place(t.grid.Cell(row, column))
	}
	for _, column := range t.columns["value"] {
		var mistakes []*mistake.Mistake
		t.Values, mistakes = t.grid.Numbers(column, key.decimal)
		for _, m := range mistakes {
			t.entry.FailAt(m.Place, "%s", m.Message)
		}
	}
	t.Labels, t.Notes = cells(t, "label", unlessMissing), cells(t, "note", unlessMissing)
	if t.IDs != nil && slices.Equal(t.columns["label"], t.columns["id"]) {
		t.Labels = t.IDs // where NA is Namibia
	}
	t.Categories, t.Colors = cells(t, "category", unlessMissing), cells(t, "color", colorIn)
}

// settle returns the table with the columns that depend on the figure's settings.
func (r *mapReader) settle(t *readTable) hexmap.Table {
	table := t.Table
	for style, count := range t.spellings.counts {
		for range count {
			r.spellings.add(hexmap.Numbering(style))
		}
	}
	table.Terrains, table.Icons = cells(t, "terrain", r.terrainIn), cells(t, "icon", r.iconsIn)
	looksMissing := func(c hexmap.Category) bool { return csvfile.Cell{Text: c.Text}.IsMissing() }
	if slices.ContainsFunc(r.Categories, looksMissing) {
		table.Categories = cells(t, "category", r.categoryIn)
	}
	return table
}

// cells reads each cell of the column that a key names. It returns nil if there is no such key.
func cells[T any](t *readTable, role string, read func(csvfile.Cell) (T, error)) (all []T) {
	if t.columns[role] == nil {
		return nil
	}
	all = make([]T, t.grid.Len())
	for row, column, failures := 0, t.columns[role][0], 0; row < len(all) && failures <= mistake.Shown; row++ {
		cell := t.grid.Cell(row, column)
		err := cell.Check()
		if err == nil {
			all[row], err = read(cell)
		}
		if err != nil {
			t.fail(cell, err)
			failures++
		}
	}
	return all
}

// fail records a mistake in a cell, and returns false.
func (t *readTable) fail(c csvfile.Cell, err error) bool {
	return t.entry.FailAt(t.grid.Place(c), "%v", err)
}

func unlessMissing(c csvfile.Cell) (string, error) {
	if c.IsMissing() {
		return "", nil
	}
	return c.Text, nil
}

// categoryIn takes a word such as NA for a category if the map lists it as one.
func (r *mapReader) categoryIn(c csvfile.Cell) (string, error) {
	isListed := func(listed hexmap.Category) bool { return theme.Fold(listed.Text) == theme.Fold(c.Text) }
	if c.IsMissing() && !slices.ContainsFunc(r.Categories, isListed) {
		return "", nil
	}
	return c.Text, nil
}

func colorIn(c csvfile.Cell) (*color.NRGBA, error) {
	if parsed, ok := csscolor.Parse(c.Text); ok {
		return &parsed, nil
	} else if c.IsMissing() {
		return nil, nil
	}
	return nil, fmt.Errorf("expected a colour such as gold, #ffc800 or rgb(255, 200, 0), not %.60q", c.Text)
}

// themeName returns a name as the theme has it. A spreadsheet may have spaces for its hyphens, as the legend does.
func themeName[T any](text string, known map[string]T) string {
	if _, ok := known[theme.Fold(text)]; ok {
		return text
	}
	return strings.Join(strings.Fields(text), "-")
}

func (r *mapReader) terrainIn(c csvfile.Cell) (string, error) {
	if c.IsMissing() {
		return "", nil
	}
	name := themeName(c.Text, r.Theme.Terrains)
	_, err := r.Theme.Terrain(name)
	return name, err
}

func (r *mapReader) iconsIn(c csvfile.Cell) (names []string, _ error) {
	if c.IsMissing() {
		return nil, nil
	}
	names = []string{}
	for name := range strings.FieldsFuncSeq(c.Text, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		if name = themeName(name, r.Theme.Icons); name == "" || strings.EqualFold(name, "none") {
			continue
		}
		if _, err := r.Theme.Icon(name); err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, nil
}
