package mappaint

import (
	"strings"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
)

// paintNoData hatches the hexes that have no data.
func paintNoData(c canvas) []scene.Node {
	_, ink := c.NoDataLook()
	if !c.HasNoData() || ink.A == 0 {
		return nil
	}
	inset := 0.0
	if grid := scene.Grid(c.Theme.Grid); grid.Stroke().Visible() {
		inset = grid.Width / 2
	}
	hatch := &shape.Symbol{Shapes: maplayout.NoDataHatch(c.Lattice, inset, ink)}
	var uses scene.Uses
	for i, h := range c.Area.All() {
		if c.Hexes[i].NoData {
			uses = append(uses, scene.Use{Symbol: hatch, At: c.Lattice.Center(h), Scale: 1})
		}
	}
	return []scene.Node{uses}
}

// tooltipOf returns what a hex shows on hover, a line for each thing, or "".
func (c canvas) tooltipOf(h board.Hex) string {
	if c.Tooltips == nil || !*c.Tooltips {
		return ""
	}
	d := h.Detail
	if d == nil {
		d = new(board.Detail)
	}
	var lines []string
	add := func(line string) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	add(strings.Join(strings.Fields(d.Label), " "))
	add(c.CategoryName(d.Category))
	if d.Value != nil {
		add(c.Figure(*d.Value, maplayout.AllDigits))
	} else if h.NoData {
		add(hexmap.NoData)
	}
	add(d.Note)
	return strings.Join(lines, "\n")
}
