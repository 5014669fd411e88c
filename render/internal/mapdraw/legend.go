package mapdraw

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
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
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
	name  string
	place mistake.Place
	// swatch draws a sample about a point.
	swatch func(center shape.Point) []scene.Item
	lines  []text.Line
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
func (f furnisher) legend(sheet shape.Point) (p panel, beside bool) {
	if !f.Legend {
		return p, false
	}
	entries := f.legendEntries()
	for i, e := range entries {
		entries[i].lines = f.paragraph(e.name, f.family.Regular, e.place).Wrap(longestName)
	}
	if len(entries) == 0 {
		return p, false
	}
	rows, beside := bestArrangement(entries, sheet.Mul(1/f.em))
	var corner shape.Point
	for column := range slices.Chunk(entries, rows) {
		for _, e := range column {
			f.drawEntry(&p, e, corner)
			corner.Y += float64(e.size().Y * f.em)
		}
		corner = shape.Pt(corner.X+float64((columnSize(column).X+legendGap)*f.em), 0)
	}
	return p, beside
}

func (f furnisher) drawEntry(p *panel, e legendEntry, corner shape.Point) {
	middle := corner.Add(shape.Pt(swatchWidth, e.size().Y).Mul(f.em / 2)).Round()
	p.items = append(p.items, e.swatch(middle)...)
	p.box = p.box.Union(shape.BoxOf(middle).Grow(float64(swatchWidth * f.em / 2)))
	for i, line := range e.lines {
		down := float64(nameLeading*float64(2*i+1-len(e.lines))) + text.CapHeight
		f.write(p, line, shape.Pt(corner.X, middle.Y).Add(shape.Pt(nameIndent, down/2).Mul(f.em)), 0, f.em)
	}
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
	add := func(name string, place mistake.Place, swatch func(shape.Point) []scene.Item) {
		if name != "" {
			entries = append(entries, legendEntry{name: name, place: place, swatch: swatch})
		}
	}
	endKind := func() {
		slices.SortStableFunc(entries[first:], func(a, b legendEntry) int { return cmp.Compare(theme.Fold(a.name), theme.Fold(b.name)) })
		first = len(entries)
	}
	box := func(center shape.Point, width, height float64) shape.Box {
		half := shape.Pt(math.Floor(width*f.em/2), math.Floor(height*f.em/2))
		return shape.Box{Min: center.Sub(half), Max: center.Add(half)}
	}
	terrains, icons := f.shownInHexes()
	for _, t := range terrains {
		add(t.Name, f.PlaceOf("terrains", "legend"), func(c shape.Point) []scene.Item { return f.terrainSwatch(t, c, 2*math.Round(f.em)) })
	}
	endKind()
	for _, icon := range icons {
		add(icon.Name, f.PlaceOf("icons", "legend"), func(c shape.Point) []scene.Item { return f.iconSwatch(icon, c, 2.2*f.em) })
	}
	endKind()
	for _, line := range f.Lines() {
		add(line.Name, f.PlaceOf("lines", "legend"), func(c shape.Point) []scene.Item {
			return stack([]*track.Ink{track.Sample(line, f.unit, box(c, swatchWidth, 1.3))})
		})
	}
	endKind()
	for _, zone := range distinctZones(f.Zones) {
		add(zone.Name, zone.Place, func(c shape.Point) []scene.Item { return f.regionSwatch(zone, box(c, 2.2, 1.5)) })
	}
	endKind()
	return entries
}

// shownInHexes leaves out a terrain that can't be seen for the colours over it.
func (d *drawing) shownInHexes() (terrains []*theme.Terrain, icons []*theme.Icon) {
	seenTerrains, seenIcons := map[*theme.Terrain]bool{nil: true}, map[*theme.Icon]bool{}
	var last board.Hex
	for _, h := range d.Hexes {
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
