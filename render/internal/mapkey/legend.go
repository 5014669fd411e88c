package mapkey

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
	"hexfig/render/internal/mappaint"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// The lengths of a legend, in ems.
const (
	legendGap   = 1.6 // from the map, and between columns
	swatchWidth = 2.5
	nameGap     = 0.6
	rowHeight   = 2.5
	nameLeading = 1.15
	longestName = 12
)

// rowKey tells a row of the legend from all others: a terrain and an icon may have one name.
type rowKey struct{ kind, name string }

// legendEntry is one thing that the map shows.
type legendEntry struct {
	key    rowKey
	lines  []text.Line
	swatch []scene.Node // about the origin
	// room is the ems that the swatch is given.
	room shape.Point
}

func (f furnisher) entry(key rowKey, place mistake.Place, swatch []scene.Node, room shape.Point) legendEntry {
	return legendEntry{key, f.Set(key.name, f.Regular, place).Wrap(longestName), swatch, room}
}

// size returns the room that the entry takes, in ems.
func (e legendEntry) size() (size shape.Point) {
	for _, line := range e.lines {
		size.X = max(size.X, e.room.X+nameGap+line.Width)
	}
	size.Y = max(e.room.Y, float64(nameLeading*float64(len(e.lines)))+0.2)
	return size
}

// legendAcross returns the legend in as few rows as fit a width.
func (f furnisher) legendAcross(width float64) sheet.Block {
	entries := f.legendEntries()
	return f.legend(entries, f.rowsToFit(entries, width), sheet.Block{})
}

func (f furnisher) rowsToFit(entries []legendEntry, width float64) int {
	rows := 1
	for rows < len(entries) && legendSize(entries, rows).X*f.Em > width {
		rows += 1 + rows/16
	}
	return rows
}

// legendDown returns the legend in as few columns as fit a height, under the colour bar.
func (f furnisher) legendDown(height float64) sheet.Block {
	const fewestRows = 4 // beside a map of one row, a legend of one row would be too long
	entries, bar, columns := f.legendEntries(), f.sideKey(), 1
	for rowsIn(entries, columns) > fewestRows &&
		legendSize(entries, rowsIn(entries, columns)).Y*f.Em > height-bar.Size().Y {
		columns += 1 + columns/16
	}
	return f.legend(entries, rowsIn(entries, columns), bar)
}

// cornerLegends returns the legend in one, two and three columns, for the sheet to choose from.
func (f furnisher) cornerLegends() (choices []sheet.Block) {
	entries, bar := f.legendEntries(), f.sideKey()
	for columns := 1; columns <= 3; columns++ {
		choices = append(choices, f.legend(entries, rowsIn(entries, columns), bar))
	}
	return choices
}

// sideBar is the ems of a map's width that make a colour bar suit a legend at its side.
const sideBar = 22

func rowsIn(entries []legendEntry, columns int) int { return max(1, (len(entries)+columns-1)/columns) }

// legend sets the legend's title, a colour bar if there is one, and entries in columns of some rows.
func (f furnisher) legend(entries []legendEntry, rows int, bar sheet.Block) (b sheet.Block) {
	if len(entries) == 0 && bar.Empty() {
		return b
	}
	var corner shape.Point
	var title sheet.Block
	words := f.Set(f.LegendStyle.Title, f.Bold, f.PlaceOf("legend"))
	measure := max(legendSize(entries, rows).X, swatchWidth+nameGap+longestName)
	title.Write(f.Lettering(f.Em, 0), corner, words.Wrap(measure)...)
	for _, part := range [...]sheet.Block{title, bar} {
		if b.Put(part, corner); !part.Empty() {
			corner.Y = math.Round(b.Box.Max.Y + float64(0.6*f.Em))
		}
	}
	f.drawEntries(&b, entries, rows, corner)
	return b
}

// drawEntries sets entries in columns of some rows.
func (f furnisher) drawEntries(b *sheet.Block, entries []legendEntry, rows int, corner shape.Point) {
	heights := rowHeights(entries, rows)
	for column := range slices.Chunk(entries, rows) {
		at := corner
		for i, e := range column {
			var row sheet.Block
			f.drawEntry(&row, e, at, heights[i])
			b.Add(f.appearing(e.key, row), shape.Point{})
			at.Y += float64(heights[i] * f.Em)
		}
		corner.X += float64((columnWidth(column) + legendGap) * f.Em)
	}
}

func (f furnisher) drawEntry(b *sheet.Block, e legendEntry, corner shape.Point, height float64) {
	middle := corner.Add(shape.Pt(e.room.X, height).Mul(f.Em / 2)).Round()
	b.Add(sheet.Block{Nodes: e.swatch, Box: shape.Box{}.Grow(float64(min(e.room.X, e.room.Y) * f.Em / 2))}, middle)
	down := float64(nameLeading*float64(1-len(e.lines))) + text.CapHeight
	at := shape.Pt(corner.X, middle.Y).Add(shape.Pt(e.room.X+nameGap, down/2).Mul(f.Em))
	b.Write(f.Lettering(f.Em, 0), at, e.lines...)
}

func columnWidth(column []legendEntry) (width float64) {
	for _, e := range column {
		width = max(width, e.size().X)
	}
	return width
}

// rowHeights returns the ems of each row. All the columns share them, so that entries side by side are level.
func rowHeights(entries []legendEntry, rows int) []float64 {
	heights := make([]float64, rows)
	for i, e := range entries {
		heights[i%rows] = max(heights[i%rows], e.size().Y)
	}
	return heights
}

// legendSize returns the ems that entries take in columns of some rows.
func legendSize(entries []legendEntry, rows int) shape.Point {
	size := shape.Pt(-legendGap, 0)
	for column := range slices.Chunk(entries, rows) {
		size.X = size.X + columnWidth(column) + legendGap
	}
	for _, height := range rowHeights(entries, rows) {
		size.Y += height
	}
	return size
}

// legendEntries lists the categories, terrains, icons, lines, regions and parts of a search that are
// shown and not hidden.
func (f furnisher) legendEntries() (entries []legendEntry) {
	if !f.Legend {
		return nil
	}
	hidden := f.HiddenNames()
	add := func(kind, name string, place mistake.Place, swatch []scene.Node) {
		if name != "" && !hidden[theme.Fold(name)] {
			entries = append(entries, f.entry(rowKey{kind, name}, place, swatch, shape.Pt(swatchWidth, rowHeight)))
		}
	}
	terrains, icons := f.shownInHexes()
	own := f.LegendStyle.First
	terrainName := func(t theme.Terrain) string { return t.Name }
	for _, t := range ordered(terrains, own.Terrains, f.Theme.Terrains, terrainName) {
		add("terrain", t.Name, f.PlaceOf("terrains", "legend"), f.terrainSwatch(t))
	}
	for _, icon := range ordered(icons, own.Icons, f.Theme.Icons, func(i theme.Icon) string { return i.Name }) {
		add("icon", icon.Name, f.PlaceOf("icons", "legend"), f.iconSwatch(icon))
	}
	for _, line := range ordered(f.Lines(), own.Lines, f.Theme.Lines, func(l theme.Line) string { return l.Name }) {
		add("line", line.Name, f.PlaceOf("lines", "legend"), f.lineSwatch(line))
	}
	for _, zone := range f.keyedZones() {
		add("region", zone.Name, zone.Place, f.regionSwatch(zone))
	}
	if f.Search != nil {
		add("search", board.FrontierName, f.PlaceOf("legend"), f.searchSwatch(mappaint.Frontier))
		add("search", board.VisitedName, f.PlaceOf("legend"), f.searchSwatch(mappaint.Visited))
	}
	f.sortByFirstStep(entries)
	categories := f.categoryEntries()
	for i := 0; i < len(categories) && len(entries) > 0; i++ {
		categories[i].room.X = swatchWidth // so that all the names line up
	}
	return append(categories, entries...)
}

// ordered puts the things that some keys of a theme stand for first, in that order, and the rest by name.
func ordered[T any](shown []*T, first []string, byKey map[string]T, name func(T) string) []*T {
	ranks := map[string]int{} // negative, so that the rest come after
	for i, key := range slices.Backward(first) {
		ranks[name(byKey[theme.Fold(key)])] = i - len(first)
	}
	return slices.SortedStableFunc(slices.Values(shown), func(a, b *T) int {
		p, q := name(*a), name(*b)
		return cmp.Or(ranks[p]-ranks[q], cmp.Compare(theme.Fold(p), theme.Fold(q)))
	})
}

// shownInHexes leaves out a terrain that can't be seen for the colours over it.
func (f furnisher) shownInHexes() (terrains []*theme.Terrain, icons []*theme.Icon) {
	seenTerrains, seenIcons := map[*theme.Terrain]bool{nil: true}, map[*theme.Icon]bool{}
	var last board.Hex
	for _, h := range f.Hexes {
		if h == last {
			continue
		}
		if last = h; !seenTerrains[h.Terrain] && (h.Detail == nil || h.Detail.Color == nil || h.Terrain.Icon != "") {
			seenTerrains[h.Terrain], terrains = true, append(terrains, h.Terrain)
		}
		for i := 0; h.Detail != nil && i < len(h.Detail.Icons); i++ {
			if icon := h.Detail.Icons[i]; !seenIcons[icon] {
				seenIcons[icon], icons = true, append(icons, icon)
			}
		}
	}
	return terrains, icons
}

// keyedZones returns one zone of each name and look. Regions with no look are left out, and on a map of data so
// are those that look the same: their rows would tell nothing, and their names are on the map.
func (f furnisher) keyedZones() (keyed []*board.Zone) {
	type look struct {
		color   color.NRGBA
		fill    hexmap.RegionFill
		outline hexmap.RegionOutline
	}
	lookOf := func(zone *board.Zone) look { return look{zone.Color, zone.Fill, zone.Outline} }
	names := map[look]map[string]bool{}
	for _, zone := range f.Zones {
		if names[lookOf(zone)] == nil {
			names[lookOf(zone)] = map[string]bool{}
		}
		if named := names[lookOf(zone)]; !named[zone.Name] {
			named[zone.Name], keyed = true, append(keyed, zone)
		}
	}
	return slices.DeleteFunc(keyed, func(zone *board.Zone) bool {
		isBlank := zone.Outline == hexmap.NoOutline && zone.Fill != hexmap.Hatch && !mappaint.Tints(f.Board, zone)
		return isBlank || f.ShowsData && zone.Fill != hexmap.Hatch && len(names[lookOf(zone)]) > 1
	})
}
