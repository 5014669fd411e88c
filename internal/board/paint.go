package board

import (
	"math"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// builder paints layers on a board, and traces their paths.
type builder struct {
	*Board
	mistakes mistake.List
	terrain  lookup[theme.Terrain]
	icon     lookup[theme.Icon]
	line     lookup[theme.Line]
	router   *router // nil until a path needs it
	paints   int     // so far
	steps    int     // in all tracks so far
	// top and bottom are the first and last rows of the board.
	top, bottom int
}

func newBuilder(b *Board) *builder {
	p := &builder{Board: b, top: math.MaxInt32, bottom: math.MinInt32}
	p.terrain = newLookup(b.findTerrain, &p.mistakes)
	p.icon = newLookup(b.findIcon, &p.mistakes)
	p.line = newLookup(b.Theme.Line, &p.mistakes)
	for _, run := range b.Area.Runs() {
		_, first := b.ToOffset(hex.New(run.First, run.B))
		_, last := b.ToOffset(hex.New(run.Last, run.B))
		p.top, p.bottom = min(p.top, first), max(p.bottom, last)
	}
	return p
}

func (p *builder) layer(layer *hexmap.Layer) {
	p.rows(&layer.Rows)
	for i := range layer.Paints {
		p.paints++
		p.paint(&layer.Paints[i])
	}
}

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

func (p *builder) paint(paint *hexmap.Paint) {
	var terrain *theme.Terrain
	if paint.Terrain != "" {
		terrain = p.terrain(paint.Terrain, paint.Place)
	}
	detailed := paint.Color != nil || paint.Icons != nil || paint.Label != nil || paint.Link != nil ||
		paint.Value != nil || paint.Edges != nil
	var before, after *Detail
	for _, run := range paint.Area.Runs() {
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

// detail returns a copy of old, if any, with the keys that a paint names changed.
func (p *builder) detail(old *Detail, paint *hexmap.Paint) *Detail {
	d := new(Detail)
	if old != nil {
		*d = *old
	}
	if paint.Color != nil {
		d.Color = paint.Color
	}
	if paint.Value != nil {
		d.Value = paint.Value
	}
	if paint.Label != nil {
		d.Label, d.LabelPlace, d.LabelPaint = *paint.Label, paint.Place, p.paints
	}
	if paint.Link != nil {
		d.Link, d.LinkPlace = *paint.Link, paint.Place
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
