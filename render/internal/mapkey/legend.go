package mapkey

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/mistake"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// The lengths of a legend, in ems.
const (
	legendGap   = 1.6 // from the map, and between columns
	swatchWidth = 2.5
	nameIndent  = swatchWidth + 0.6
	rowHeight   = 2.5
	nameLeading = 1.15
	longestName = 12
)

// legendEntry is one thing that the map shows.
type legendEntry struct {
	name   string
	lines  []text.Line
	swatch []scene.Node // about the origin
}

// size returns the room that the entry takes, in ems.
func (e legendEntry) size() (size shape.Point) {
	for _, line := range e.lines {
		size.X = max(size.X, nameIndent+line.Width)
	}
	size.Y = max(rowHeight, float64(nameLeading*float64(len(e.lines)))+0.2)
	return size
}

// legend returns the legend, if there is one, and whether it goes beside the sheet rather than under it.
func (f furnisher) legend(room shape.Point) (b sheet.Block, beside bool) {
	if !f.Legend {
		return b, false
	}
	entries := f.legendEntries()
	if len(entries) == 0 {
		return b, false
	}
	rows, beside := bestArrangement(entries, room.Mul(1/f.Em))
	var corner shape.Point
	for column := range slices.Chunk(entries, rows) {
		for _, e := range column {
			f.drawEntry(&b, e, corner)
			corner.Y += float64(e.size().Y * f.Em)
		}
		corner = shape.Pt(corner.X+float64((columnSize(column).X+legendGap)*f.Em), 0)
	}
	return b, beside
}

func (f furnisher) drawEntry(b *sheet.Block, e legendEntry, corner shape.Point) {
	middle := corner.Add(shape.Pt(swatchWidth, e.size().Y).Mul(f.Em / 2)).Round()
	b.Add(sheet.Block{Nodes: e.swatch, Box: shape.Box{}.Grow(float64(swatchWidth * f.Em / 2))}, middle)
	down := float64(nameLeading*float64(1-len(e.lines))) + text.CapHeight
	b.Write(f.Lettering(f.Em, 0), shape.Pt(corner.X, middle.Y).Add(shape.Pt(nameIndent, down/2).Mul(f.Em)), e.lines...)
}

func columnSize(column []legendEntry) (size shape.Point) {
	for _, e := range column {
		size = shape.Pt(max(size.X, e.size().X), size.Y+e.size().Y)
	}
	return size
}

// bestArrangement returns the rows and the side that make the smallest sheet of a handy shape. Lengths are ems.
func bestArrangement(entries []legendEntry, sheet shape.Point) (rows int, beside bool) {
	least := math.Inf(1)
	for columns := 1; columns <= len(entries); columns += 1 + columns/16 {
		tried := (len(entries) + columns - 1) / columns
		var size shape.Point
		for column := range slices.Chunk(entries, tried) {
			size = shape.Pt(size.X+columnSize(column).X+legendGap, max(size.Y, columnSize(column).Y))
		}
		for side, whole := range [...]shape.Point{
			{X: sheet.X + size.X, Y: max(sheet.Y, size.Y)},
			{X: max(sheet.X, size.X-legendGap), Y: sheet.Y + legendGap + size.Y},
		} {
			// The second term makes a strip count for more than its area.
			cost := float64(whole.X*whole.Y) + float64(0.1*whole.Dot(whole))
			if side == 0 && whole.Y > sheet.Y || side == 1 && whole.X > sheet.X {
				cost *= 1.1 // it looks untidy where it sticks out
			}
			if cost < least {
				least, rows, beside = cost, tried, side == 0
			}
		}
	}
	return rows, beside
}

// legendEntries lists the terrains, icons, lines and regions that are shown, each kind by name.
func (f furnisher) legendEntries() (entries []legendEntry) {
	first := 0
	add := func(name string, place mistake.Place, swatch []scene.Node) {
		if name != "" {
			entries = append(entries, legendEntry{name, f.Set(name, f.Regular, place).Wrap(longestName), swatch})
		}
	}
	endKind := func() {
		slices.SortStableFunc(entries[first:], func(a, b legendEntry) int {
			return cmp.Compare(theme.Fold(a.name), theme.Fold(b.name))
		})
		first = len(entries)
	}
	terrains, icons := f.shownInHexes()
	for _, t := range terrains {
		add(t.Name, f.PlaceOf("terrains", "legend"), f.terrainSwatch(t))
	}
	endKind()
	for _, icon := range icons {
		add(icon.Name, f.PlaceOf("icons", "legend"), f.iconSwatch(icon))
	}
	endKind()
	for _, line := range f.Lines() {
		add(line.Name, f.PlaceOf("lines", "legend"), f.lineSwatch(line))
	}
	endKind()
	for _, zone := range distinctZones(f.Zones) {
		add(zone.Name, zone.Place, f.regionSwatch(zone))
	}
	endKind()
	return entries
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

func distinctZones(zones []board.Zone) (distinct []*board.Zone) {
	type look struct {
		name  string
		color color.NRGBA
	}
	seen := map[look]bool{}
	for i, zone := range zones {
		if key := (look{zone.Name, zone.Color}); !seen[key] {
			seen[key], distinct = true, append(distinct, &zones[i])
		}
	}
	return distinct
}
