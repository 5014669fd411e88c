package themefile

import (
	"image/color"

	"hexfig/model/internal/decl"
	"hexfig/model/internal/themerule"
	"hexfig/model/theme"
)

// SheetFields is the keys of a theme file that every figure may set too.
var SheetFields = decl.Record[theme.Theme]{
	decl.Do("background", "The colour of the sheet, or transparent.", decl.Either(decl.Color.Form, noneForm),
		func(t *theme.Theme, n decl.Node) {
			if t.Background = (color.NRGBA{}); !n.Is("none") {
				t.Background, _ = decl.Color.Read(n)
			}
		}),
}

// MapFields is the keys of a theme file that a map may set too.
var MapFields = decl.Record[theme.Theme]{
	decl.Do("grid", "The line on the edges of hexes: none, a colour, or {color, width}.",
		decl.Either(decl.Color.Form, noneForm, decl.Switch.Form, gridFields.Form()), readGrid),
	decl.Do("coast", "The edge between water and land: none, a colour, or {color, width, shallows, ripple}.",
		decl.Either(decl.Color.Form, noneForm, coastFields.Form()), readCoast),
	decl.Nest("palette", "The colours of icons.", paletteFields, func(t *theme.Theme) *theme.Palette {
		return &t.Palette
	}),
	decl.Do("icons", "Icons to add or restyle, by name.", decl.DictionaryOf(decl.Either(artForm, iconFields.Form())),
		readIcons),
	decl.Do("terrains", "Terrains to add or restyle, by name.",
		decl.DictionaryOf(decl.Either(decl.Color.Form, terrainFields.Form())), readTerrains),
	decl.Do("lines", "Kinds of line to add or restyle, by name.",
		decl.DictionaryOf(decl.Either(decl.Color.Form, lineFields.Form())), readLines),
}

var noneForm = decl.Form{Kind: decl.WordKind, Words: []string{"none"}}

var ownFields = decl.Record[theme.Theme]{
	decl.Do[theme.Theme]("extends", "The theme that this one changes: a built-in name or a file. The default is "+
		"classic.", themeForm, nil),
	decl.Nest("lettering", "The look of text.", letteringFields, func(t *theme.Theme) *theme.Lettering {
		return &t.Lettering
	}),
	decl.Set("fog", "The colour of hexes that the players have not seen.", decl.Color,
		func(t *theme.Theme) *color.NRGBA { return &t.Fog }),
	decl.Set("regions", "The colours of regions that name none, in turn.", decl.List(decl.Color),
		func(t *theme.Theme) *[]color.NRGBA { return &t.Regions }),
	decl.Nest("tower", "The colours of a Hanoi puzzle.", towerFields, func(t *theme.Theme) *theme.Tower {
		return &t.Tower
	}),
}

var gridFields = decl.Record[theme.Grid]{
	decl.Set("color", "The line's colour.", decl.Color, func(g *theme.Grid) *color.NRGBA { return &g.Color }),
	decl.Set("width", "The line's width in pixels.", decl.Number(0, themerule.WidestGrid),
		func(g *theme.Grid) *float64 { return &g.Width }),
}

var coastFields = decl.Record[theme.Coast]{
	decl.Set("color", "The coastline's colour.", decl.Color, func(c *theme.Coast) *color.NRGBA { return &c.Color }),
	decl.Set("width", "The coastline's width, in hundredths of a hex.", decl.Number(0, themerule.WidestCoast),
		func(c *theme.Coast) *float64 { return &c.Width }),
	decl.Set("shallows", "A colour laid over the water near land; best translucent.", decl.Color,
		func(c *theme.Coast) *color.NRGBA { return &c.Shallows }),
	decl.Set("ripple", "The colour of a fine line in the water that follows the coast.", decl.Color,
		func(c *theme.Coast) *color.NRGBA { return &c.Ripple }),
}

var letteringFields = decl.Record[theme.Lettering]{
	decl.Set("serif", "Whether text has serifs.", decl.Switch, func(l *theme.Lettering) *bool { return &l.Serif }),
	decl.Set("color", "The colour of text.", decl.Color, func(l *theme.Lettering) *color.NRGBA { return &l.Color }),
	decl.Set("water", "The colour of the names of rivers and seas.", decl.Color, func(l *theme.Lettering) *color.NRGBA {
		return &l.Water
	}),
	decl.Set("halo", "The colour around labels.", decl.Color, func(l *theme.Lettering) *color.NRGBA { return &l.Halo }),
}

var towerFields = decl.Record[theme.Tower]{
	decl.Set("base", "The colour of the board.", decl.Color, func(t *theme.Tower) *color.NRGBA { return &t.Base }),
	decl.Set("peg", "The colour of the pegs.", decl.Color, func(t *theme.Tower) *color.NRGBA { return &t.Peg }),
	decl.Set("discs", "The colours of the discs, smallest first.", decl.List(decl.Color),
		func(t *theme.Tower) *[]color.NRGBA { return &t.Discs }),
}

// terrainReader is a terrain being defined.
type terrainReader struct {
	theme.Terrain
	of *theme.Theme
}

var terrainFields = decl.Record[terrainReader]{
	decl.Set("name", "What the legend calls it.", decl.Text, func(t *terrainReader) *string { return &t.Name }),
	decl.Set("color", "Its colour.", decl.Color, func(t *terrainReader) *color.NRGBA { return &t.Color }),
	decl.Set("cost", "What a route pays to enter it; 0 keeps routes out.", decl.Number(0, themerule.DearestTerrain),
		func(t *terrainReader) *float64 { return &t.Cost }),
	decl.Set("water", "Whether it has a coast, where rivers end.", decl.Switch, func(t *terrainReader) *bool {
		return &t.Water
	}),
	decl.Do("icon", "Its symbol: an icon's name, an SVG or PNG file, path data, or none.", iconForm,
		(*terrainReader).readIcon),
	decl.Set("count", "How many symbols a hex has.", decl.Whole(1, theme.MaxCount), func(t *terrainReader) *int {
		return &t.Count
	}),
	decl.Set("size", "The side of each symbol, in hundredths of a hex.", decl.Number(themerule.SmallestSymbol,
		themerule.LargestSymbol), func(t *terrainReader) *float64 { return &t.Size }),
	decl.Nest("palette", "The colours of its symbols.", paletteFields, func(t *terrainReader) *theme.Palette {
		return &t.Palette
	}),
}

// readIcon starts afresh: the count and size that suited the old symbol are no guide to the new.
func (t *terrainReader) readIcon(n decl.Node) {
	if t.Icon, t.Count, t.Size = "", 1, 0; !n.Is("none") {
		t.Icon = ReadIconName(t.of, n)
	}
}

func readCoast(t *theme.Theme, n decl.Node) {
	if n.Is("none") {
		t.Coast = theme.Coast{}
		return
	}
	if t.Coast == (theme.Coast{}) {
		t.Coast = theme.Coast{Color: t.Palette.Ink, Width: 3}
	}
	if n.IsMapping() {
		coastFields.Read(&t.Coast, n)
	} else {
		t.Coast.Color, _ = decl.Color.Read(n)
	}
}

func readGrid(t *theme.Theme, n decl.Node) {
	on, isSwitch := decl.ParseSwitch(n.Word())
	if n.Is("none") || isSwitch && !on {
		t.Grid.Width = 0
		return
	}
	if t.Grid.Width == 0 {
		t.Grid.Width = 1
	}
	if n.IsMapping() {
		gridFields.Read(&t.Grid, n)
	} else if !isSwitch {
		t.Grid.Color, _ = decl.Color.Read(n)
	}
}

func readTerrains(t *theme.Theme, n decl.Node) {
	decl.Entries(n, func(name string, _, value decl.Node) {
		terrain, known := t.Terrains[name]
		if !known {
			terrain = theme.Terrain{Name: themerule.LegendName(name), Color: t.Terrains["land"].Color, Cost: 1}
		}
		if value.IsScalar() {
			terrain.Color, _ = decl.Color.Read(value)
		} else {
			r := terrainReader{terrain, t}
			terrainFields.Apply(&r, terrainFields.Values(value))
			terrain = r.Terrain
		}
		t.Terrains[name] = terrain
	})
}
