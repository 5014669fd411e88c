package board

import (
	"fmt"
	"iter"
	"unicode"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

func (p *builder) rows(rows *hexmap.Rows) {
	known := map[rune]*theme.Terrain{}
	var last rune
	var terrain *theme.Terrain
	for h, symbol := range hexesOf(rowsBetween(*rows, p.top, p.bottom, p.Layout), p.Layout) {
		if symbol != last || terrain == nil {
			if last, terrain = symbol, known[symbol]; terrain == nil {
				name, ok := rows.Terrain(symbol)
				if !ok {
					p.mistakes.Add(rows.Place.Errorf("%q stands for no terrain; add it to the key", symbol))
					return
				}
				terrain = p.terrain(name, rows.Place)
				known[symbol] = terrain
			}
		}
		if i, ok := p.Area.Index(h); ok {
			p.Hexes[i].Terrain = terrain
		}
	}
}

func (p *builder) paint(paint *hexmap.Paint, area hex.Area) {
	var terrain *theme.Terrain
	if paint.Terrain != "" {
		terrain = p.terrain(paint.Terrain, paint.Place)
	}
	detailed := hasDetail(paint)
	var before, after *Detail
	for _, run := range area.Runs() {
		for first, part := range p.Area.Within(run) {
			for i := first; i <= first+part.Last-part.First; i++ {
				h := &p.Hexes[i]
				if terrain != nil {
					h.Terrain = terrain
				}
				if !detailed {
					continue
				}
				if after == nil || h.Detail != before {
					before, after = h.Detail, p.detail(h.Detail, paint)
				}
				h.Detail = after
			}
		}
	}
}

func hasDetail(paint *hexmap.Paint) bool {
	return paint.Color != nil || paint.Icons != nil || paint.Label != nil || paint.Note != nil || paint.Link != nil ||
		paint.Value != nil || paint.Edges != nil || paint.Tiles != nil || paint.ID != nil || paint.Category != nil
}

// detail returns a copy of old, if any, with the keys that a paint names changed.
func (p *builder) detail(old *Detail, paint *hexmap.Paint) *Detail {
	d := new(Detail)
	if old != nil {
		*d = *old
	}
	if paint.Color != nil {
		d.own = paint.Color
	}
	d.Color = d.own
	if paint.ID != nil {
		d.ID = *paint.ID
	}
	if paint.Category != nil {
		d.Category = *paint.Category
	}
	if paint.Value != nil {
		d.Value = paint.Value
	}
	if paint.Label != nil {
		d.Label, d.LabelPlace, d.LabelPaint = *paint.Label, paint.Place, p.paints
		d.LabelStyle = paint.LabelStyle
	}
	if paint.Note != nil {
		d.Note, d.NotePlace = *paint.Note, paint.Place
	}
	if paint.Link != nil {
		d.Link, d.LinkPlace = *paint.Link, paint.Place
	}
	if paint.Tiles != nil {
		d.Tiles = paint.Tiles
	}
	if paint.Icons != nil {
		d.Icons = nil
		for _, name := range paint.Icons {
			d.Icons = append(d.Icons, p.icon(name, paint.Place))
		}
	}
	if paint.Edges != nil {
		for side, name := range paint.Edges {
			if name != "" {
				d.Edges[side] = p.line(name, paint.Place)
			}
		}
	}
	return d
}

// lookup finds a name in a theme, and reports an unknown one at the place where it is first used.
type lookup[T any] func(name string, place mistake.Place) *T

// newLookup returns a lookup that gives each name one address.
func newLookup[T any](find func(string) (T, error), mistakes *mistake.List) lookup[T] {
	found := map[string]*T{}
	return func(name string, place mistake.Place) *T {
		name = theme.Fold(name)
		if found[name] == nil {
			thing, err := find(name)
			if err != nil {
				mistakes.Add(place.Errorf("%v", err))
			}
			found[name] = &thing
		}
		return found[name]
	}
}

// findIcon refuses an icon with no art, which only a theme that was changed in Go can have.
func (b *Board) findIcon(name string) (theme.Icon, error) {
	icon, err := b.Theme.Icon(name)
	if err == nil && len(icon.Art) == 0 {
		err = fmt.Errorf("the icon %q has no art", icon.Name)
	}
	return icon, err
}

func (b *Board) findTerrain(name string) (theme.Terrain, error) {
	t, err := b.Theme.Terrain(name)
	if err == nil && t.Icon != "" && len(b.Theme.Icons[theme.Fold(t.Icon)].Art) == 0 {
		err = fmt.Errorf("the terrain %q has the icon %q, but the theme has no art for that", t.Name, t.Icon)
	}
	return t, err
}

// hexesOf yields each hex of a picture with its character.
func hexesOf(r *hexmap.Rows, layout hex.Layout) iter.Seq2[hex.Coord, rune] {
	return func(yield func(hex.Coord, rune) bool) {
		left, top := layout.ToOffset(r.Origin)
		for y, line := range r.Lines {
			column := left
			for _, symbol := range line {
				if unicode.IsSpace(symbol) {
					continue
				}
				if symbol != hexmap.Gap && !yield(layout.FromOffset(column, top+y), symbol) {
					return
				}
				column++
			}
		}
	}
}

// areaOfRows returns a picture's hexes. It stops as soon as they are too many.
func areaOfRows(r *hexmap.Rows, layout hex.Layout) hex.Area {
	hexes, count := newGatherer(), 0
	for h := range hexesOf(r, layout) {
		hexes.add(h)
		if count++; count > hexmap.MaxHexes {
			break
		}
	}
	return hexes.area()
}

// rowsBetween cuts a picture to the lines from one row to another, so that a small crop reads few of them.
func rowsBetween(r hexmap.Rows, top, bottom int, layout hex.Layout) *hexmap.Rows {
	column, row := layout.ToOffset(r.Origin)
	line := func(n int) int { return max(0, min(n-row, len(r.Lines))) }
	r.Origin, r.Lines = layout.FromOffset(column, row+line(top)), r.Lines[line(top):line(bottom+1)]
	return &r
}
