package theme

import (
	"maps"

	"hexfig/model/internal/themerule"
	"hexfig/model/terrain"
)

// classic is flat colour with a thin dark grid, on white. Every other theme starts from it.
func classic() *Theme {
	t := &Theme{Terrains: map[string]Terrain{
		"inaccessible":   {Color: terrain.Inaccessible.Color(), Cost: 0, Opaque: true},
		"water":          {Color: terrain.Water.Color(), Cost: 6, Water: true},
		"land":           {Color: terrain.Land.Color(), Cost: 1},
		"forest":         {Color: terrain.Forest.Color(), Cost: 2, Opaque: true},
		"mountain":       {Color: terrain.Mountain.Color(), Cost: 4, Opaque: true},
		"city":           {Color: terrain.City.Color(), Cost: 1, Opaque: true},
		"desert":         {Color: terrain.Desert.Color(), Cost: 2},
		"ocean":          {Color: css("#2f8fe0"), Cost: 8, Water: true},
		"lake":           {Color: css("#7fd4ff"), Cost: 6, Water: true},
		"coast":          {Color: css("#b8f4f0"), Cost: 4, Water: true},
		"plains":         {Color: css("#e6f0a0"), Cost: 1},
		"grass":          {Color: css("#b0ee80"), Cost: 1},
		"scrub":          {Color: css("#c4c878"), Cost: 1.5},
		"farmland":       {Color: css("#f0dca0"), Cost: 1},
		"hills":          {Color: css("#d0b070"), Cost: 2},
		"forested-hills": {Color: css("#78b040"), Cost: 3, Opaque: true},
		"pines":          {Color: css("#109060"), Cost: 2, Opaque: true},
		"jungle":         {Color: css("#087820"), Cost: 3, Opaque: true},
		"dead-forest":    {Color: css("#98907c"), Cost: 2, Opaque: true},
		"swamp":          {Color: css("#70a898"), Cost: 4},
		"tundra":         {Color: css("#d0dcd0"), Cost: 2},
		"ice":            {Color: css("#e0f0ff"), Cost: 3},
		"badlands":       {Color: css("#d87848"), Cost: 3},
		"peaks":          {Color: css("#9090a8"), Cost: 6, Opaque: true},
		"volcano":        {Color: css("#a83020"), Cost: 6, Opaque: true},
	}, Icons: maps.Clone(builtInIcons()), Lines: map[string]Line{
		"river":  {Style: Flowing, Color: css("#1f6fe0"), Width: 11},
		"stream": {Style: Flowing, Color: css("#1f6fe0"), Width: 5},
		"road":   {Color: css("#9a5420"), Casing: css("white"), Width: 5},
		"trail":  {Color: css("#6b3a14"), Width: 3, Dash: []float64{7, 7}},
		"rail":   {Style: Ties, Color: css("#222222"), Width: 3},
		"wall":   {Style: Blocks, Color: css("#444444"), Width: 7},
		"cliff":  {Style: Hachure, Color: css("#4a2c12"), Width: 3},
		"border": {Color: css("#b0126b"), Casing: css("white"), Width: 5, Dash: []float64{14, 9, 0, 9}},
		"route":  {Style: Arrow, Color: css("#d81e1e"), Casing: css("white"), Width: 5},
	}}
	for name, kind := range t.Terrains {
		kind.Name = themerule.LegendName(name)
		t.Terrains[name] = kind
	}
	for name, line := range t.Lines {
		line.Name = themerule.LegendName(name)
		t.Lines[name] = line
	}
	t.Background, t.Fog, t.Grid = css("white"), css("#6e7480"), Grid{css("black"), 1}
	t.Lettering = Lettering{Serif: false, Color: css("#1a1a1a"), Water: css("#0b3d91"), Halo: css("white")}
	t.Palette = paletteOf("#1a1a1a", "white", "#c4c4c4", "#d8352a")
	t.Regions = colors("#c8323c", "#3060c8", "#d98200", "#8a44b8", "#0c8c6c", "#dc5aa0", "#8a5a2c", "#4a6f8a")
	t.Tower = Tower{Base: css("#4b5563"), Peg: css("#9ca3af"), Discs: colors(
		"#e0424a", "#cf7000", "#2a9660", "#2b78d9", "#8e4ec6", "#d6409f", "#0e8f9d", "#a0692f", "#668e00", "#5563c1")}
	t.recolorIcons("tree pine palm bush", "", "#8fae68", "#65884e")
	t.recolorIcons("field wooded-hill", "", "", "", "#8fae68")
	t.recolorIcons("peak", "", "", "", "white")
	t.recolorIcons("lake", "", "#7fd4ff", "#2f8fe0")
	return t
}
