package board

import (
	"math"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// builder paints layers on a board, and traces their paths.
type builder struct {
	*Board
	mistakes *mistake.List
	terrain  lookup[theme.Terrain]
	icon     lookup[theme.Icon]
	line     lookup[theme.Line]
	routes   *network // nil until a path needs it
	visits   *int     // of the searches for routes, in all steps
	paints   int      // so far
	steps    int      // in all tracks so far
	// top and bottom are the first and last rows of the board.
	top, bottom int
	bounds      *extent // nil until a formula needs it
	// under has what it paints over. It is nil if that is a blank board.
	under *builder
	// looks is shared by all the surveys of a map with steps. Without steps it is nil, and each has its own.
	looks *budget
	// ids is those that have been written by now.
	ids *roster
	// markLines has the look of each mark that is a line, which all the steps share.
	markLines map[*hexmap.Mark]*theme.Line
}

func newBuilder(b *Board) *builder {
	p := &builder{Board: b, mistakes: new(mistake.List), visits: new(int), markLines: map[*hexmap.Mark]*theme.Line{}}
	p.terrain = newLookup(b.findTerrain, p.mistakes)
	p.icon = newLookup(b.findIcon, p.mistakes)
	p.line = newLookup(b.Theme.Line, p.mistakes)
	return p
}

// fork returns a builder with a board of its own, which shares this one's hexes until it paints.
func (p builder) fork() *builder {
	p.Board = new(*p.Board)
	return &p
}

// next returns the builder for some layers that follow. area is the map's hexes with theirs.
func (p *builder) next(layers []hexmap.Layer, area hex.Area) *builder {
	next := p.fork()
	if next.Warnings = nil; slices.ContainsFunc(layers, paintsHexes) {
		next.Area, next.under, next.routes, next.bounds = area, p, nil, nil
	}
	return next
}

func paintsHexes(l hexmap.Layer) bool { return len(l.Rows.Lines)+len(l.Tables)+len(l.Paints) > 0 }

// paintLayers paints what some layers list. If any paint is computed, it then paints
// them afresh, with formulas that see the part of that terrain which is revealed.
func (p *builder) paintLayers(layers []hexmap.Layer, revealed *hex.Area) {
	if !slices.ContainsFunc(layers, paintsHexes) {
		return
	}
	p.enrol(layers)
	p.top, p.bottom = math.MaxInt32, math.MinInt32
	for _, run := range p.Area.Runs() {
		_, first := p.ToOffset(hex.New(run.First, run.B))
		_, last := p.ToOffset(hex.New(run.Last, run.B))
		p.top, p.bottom = min(p.top, first), max(p.bottom, last)
	}
	if p.paintAll(layers, nil); slices.ContainsFunc(layers, hasComputedPaint) {
		p.paintAll(layers, p.survey(p.Hexes, revealed))
	}
}

// paintAll paints layers over what is under them. With no survey, it leaves out all that is computed.
func (p *builder) paintAll(layers []hexmap.Layer, s *survey) {
	if p.under == nil {
		p.Hexes, p.paints = make([]Hex, p.Area.Len()), 0
	} else {
		p.Hexes, p.paints = p.under.copyOf(p.Area, p.under.Area, Hex{}), p.under.paints
	}
	computed := map[*hexmap.Paint]hex.Area{}
	for _, layer := range layers {
		for i := range layer.Paints {
			if paint := &layer.Paints[i]; s != nil && len(paint.Computed) > 0 {
				computed[paint] = s.anyOf(paint.Computed, paint.Place)
			}
		}
	}
	for _, layer := range layers {
		p.rows(&layer.Rows)
		p.tables(layer.Tables)
		for i := range layer.Paints {
			p.paints++
			paint := &layer.Paints[i]
			if s == nil {
				p.paint(paint, paint.Area)
				continue
			}
			area := s.with(paint.Area, computed[paint])
			if p.paint(paint, area); paint.Measure != nil && !s.looks.isSpent() {
				p.paintValues(area, s.measure(paint.Measure, area))
			}
		}
	}
}

func hasComputedPaint(layer hexmap.Layer) bool {
	for i := range layer.Paints {
		if paint := &layer.Paints[i]; len(paint.Computed) > 0 || paint.Measure != nil {
			return true
		}
	}
	return false
}
