// Package themefile reads themes from YAML: theme files, and the keys of a figure that change its theme.
package themefile

import (
	"cmp"
	"slices"
	"strings"

	"hexfig/model/internal/decl"
	"hexfig/model/internal/themerule"
	"hexfig/model/theme"
)

var themeForm = decl.Form{Name: "theme", Words: theme.Names()}

// Choice declares the key that replaces a theme with a built-in one, or with that of a file.
func Choice(t *theme.Theme) decl.Field {
	read := func(n decl.Node) { choose(t, n, nil) }
	f := decl.Do("theme", themeForm, read, "The look: classic, atlas, ink, dark, slate, board, or a theme file.")
	f.Default = func() string { return "classic" }
	return f
}

// choose replaces a theme with the one that a node names. extending holds the files that led here.
func choose(t *theme.Theme, n decl.Node, extending []decl.Node) {
	const deepest = 64
	name, ok := n.Scalar("the name of a theme or of a theme file")
	if !ok {
		return
	}
	if !strings.ContainsAny(name, `./\`) {
		if named, err := theme.Named(name); err != nil {
			n.Fail("%v", err)
		} else {
			*t = *named
		}
		return
	}
	switch root := n.Load(); {
	case !root.Exists():
	case slices.Contains(extending, root):
		n.Fail("%s extends itself, by way of this file; end the chain with a built-in theme", name)
	case len(extending) == deepest:
		n.Fail("themes extend one another deeper than the limit of %d; merge some", deepest)
	default:
		*t = *theme.Classic()
		fields := fileFields(t, append(extending, root))
		fields.Apply(fields.Values(root))
	}
}

// FileForm describes a theme file.
func FileForm() decl.Form { return fileFields(new(theme.Theme), nil).Form() }

// fileFields is the keys of a theme file. extending holds that file, and those that led to it.
func fileFields(t *theme.Theme, extending []decl.Node) decl.Record {
	lettering := decl.Record{
		decl.Set("serif", &t.Lettering.Serif, decl.Switch, "Whether text has serifs."),
		decl.Set("color", &t.Lettering.Color, decl.Color, "The colour of text."),
		decl.Set("water", &t.Lettering.Water, decl.Color, "The colour of the names of rivers and seas."),
		decl.Set("halo", &t.Lettering.Halo, decl.Color, "The colour around labels."),
	}
	tower := decl.Record{
		decl.Set("base", &t.Tower.Base, decl.Color, "The colour of the board."),
		decl.Set("peg", &t.Tower.Peg, decl.Color, "The colour of the pegs."),
		decl.Set("discs", &t.Tower.Discs, decl.List(decl.Color), "The colours of the discs, smallest first."),
	}
	ornament := decl.Record{
		decl.Set("engraved", &t.Ornament.Engraved, decl.Switch,
			"Whether the frame has a chequered band, and the compass sixteen points."),
		decl.Set("color", &t.Ornament.Color, decl.OrNone(decl.Color),
			"The colour of their lines, or none for that of text."),
		decl.Set("fill", &t.Ornament.Fill, decl.OrNone(decl.Color), "The colour of the frame's band, or none."),
		decl.Set("accent", &t.Ornament.Accent, decl.OrNone(decl.Color),
			"The colour of the point to the north, or none."),
	}
	return append(decl.Record{
		decl.Do("extends", themeForm, func(n decl.Node) { choose(t, n, extending) },
			"The theme that this one changes: a built-in name or a file. The default is classic."),
		decl.Nest("lettering", lettering, "The look of text."),
		decl.Set("fog", &t.Fog, decl.Color, "The colour of hexes that the players have not seen."),
		decl.Set("regions", &t.Regions, decl.List(decl.Color), "The colours of regions that name none, in turn."),
		decl.Nest("tower", tower, "The colours of a Hanoi puzzle."),
		decl.Nest("ornament", ornament, "The look of a map's frame and compass."),
		Background(t),
	}, MapFields(t)...)
}

// Background is the key of a theme file that every figure may set too.
func Background(t *theme.Theme) decl.Field {
	return decl.Set("background", &t.Background, decl.OrNone(decl.Color), "The colour of the sheet, or transparent.")
}

// MapFields is the keys of a theme file that only a map may set too.
func MapFields(t *theme.Theme) decl.Record {
	palette := paletteField(&t.Palette, "The colours of icons.")
	return decl.Record{
		gridField(t), dotsField(t), coastField(t), palette, iconsField(t), terrainsField(t), linesField(t),
	}
}

func gridField(t *theme.Theme) decl.Field {
	fields := decl.Record{
		decl.Set("color", &t.Grid.Color, decl.Color, "The line's colour."),
		decl.Set("width", &t.Grid.Width, decl.Number(0, themerule.WidestGrid), "The line's width in pixels."),
	}
	read := optionalStyle(fields, func() { t.Grid.Width = 0 }, func() { t.Grid.Width = cmp.Or(t.Grid.Width, 1) })
	return decl.Do("grid", decl.Either(decl.Color.Form, decl.None, decl.Switch.Form, fields.Form()), read,
		"The line on the edges of hexes: none, a colour, or {color, width}.")
}

func dotsField(t *theme.Theme) decl.Field {
	const usualSize = 5
	fields := decl.Record{
		decl.Set("color", &t.Dots.Color, decl.Color, "The dots' colour."),
		decl.Set("size", &t.Dots.Size, decl.Number(0, themerule.LargestDot), "Their width, in hundredths of a hex."),
	}
	read := optionalStyle(fields, func() { t.Dots = theme.Dots{} }, func() {
		t.Dots = cmp.Or(t.Dots, theme.Dots{Color: t.Lettering.Color, Size: usualSize})
	})
	return decl.Do("dots", decl.Either(decl.Switch.Form, decl.Color.Form, decl.None, fields.Form()), read,
		"A dot at the centre of each hex: true, none, a colour, or {color, size}.")
}

// optionalStyle returns the reader of a thing that may be switched on or off, or be given a style, which shows it.
func optionalStyle(fields decl.Record, hide, show func()) func(decl.Node) {
	return func(n decl.Node) {
		on, isSwitch := decl.ParseSwitch(n.Word())
		if n.Is("none") || isSwitch && !on {
			hide()
			return
		}
		if show(); !isSwitch {
			readStyle(fields, n)
		}
	}
}

// readStyle reads a mapping, or a colour alone, which is short for {color: ...}.
func readStyle(fields decl.Record, n decl.Node) {
	if n.IsScalar() {
		fields.Apply(decl.Values{"color": n})
	} else {
		fields.Apply(fields.Values(n))
	}
}

func coastField(t *theme.Theme) decl.Field {
	c := &t.Coast
	fields := decl.Record{
		decl.Set("color", &c.Color, decl.Color, "The coastline's colour."),
		decl.Set("width", &c.Width, decl.Number(0, themerule.WidestCoast),
			"The coastline's width, in hundredths of a hex."),
		decl.Set("shallows", &c.Shallows, decl.Color, "A colour laid over the water near land; best translucent."),
		decl.Set("ripple", &c.Ripple, decl.Color, "The colour of a fine line in the water that follows the coast."),
	}
	read := func(n decl.Node) {
		if n.Is("none") {
			*c = theme.Coast{}
			return
		}
		*c = cmp.Or(*c, theme.Coast{Color: t.Palette.Ink, Width: 3})
		readStyle(fields, n)
	}
	return decl.Do("coast", decl.Either(decl.Color.Form, decl.None, fields.Form()), read,
		"The edge between water and land: none, a colour, or {color, width, shallows, ripple}.")
}

func terrainsField(t *theme.Theme) decl.Field {
	var terrain theme.Terrain
	readIcon := func(n decl.Node) {
		// The count and size that suited the old symbol are no guide to the new.
		if terrain.Icon, terrain.Count, terrain.Size = "", 1, 0; !n.Is("none") {
			terrain.Icon = ReadIconName(t, n)
		}
	}
	tiles := Tiles()
	readTiles := func(n decl.Node) {
		if terrain.Tiles = nil; !n.Is("none") {
			variants, _ := tiles.Read(n)
			terrain.Tiles, terrain.Icon = &variants, "" // the art shows what the symbols did
			if n.IsBlank() || n.IsList() && n.Len() == 0 {
				n.Fail("expected a picture's file, or none, but there is nothing here")
			}
		}
	}
	fields := decl.Record{
		decl.Set("name", &terrain.Name, decl.Text, "What the legend calls it."),
		decl.Set("color", &terrain.Color, decl.Color, "Its colour."),
		decl.Set("cost", &terrain.Cost, decl.Number(0, themerule.DearestTerrain),
			"What a route pays to enter it; 0 keeps routes out."),
		decl.Set("water", &terrain.Water, decl.Switch, "Whether it has a coast, where rivers end."),
		decl.Set("opaque", &terrain.Opaque, decl.Switch, "Whether it blocks sight."),
		decl.Do("tile", tiles.Form, readTiles,
			"Art that fills the hex, in place of its symbols, or none. With a list, each hex takes one."),
		decl.Do("icon", iconForm, readIcon, "Its symbol: an icon's name, a picture's file, path data, or none."),
		decl.Set("count", &terrain.Count, decl.Whole(1, theme.MaxCount), "How many symbols a hex has."),
		decl.Set("size", &terrain.Size, decl.Number(themerule.SmallestSymbol, themerule.LargestSymbol),
			"The side of each symbol, in hundredths of a hex."),
		paletteField(&terrain.Palette, "The colours of its symbols."),
	}
	read := func(name string, key, value decl.Node) {
		fresh := theme.Terrain{Name: themerule.LegendName(key.Word()), Color: t.Terrains["land"].Color, Cost: 1}
		terrain = entryOr(t.Terrains, name, fresh)
		readStyle(fields, value)
		t.Terrains[name] = terrain
	}
	return decl.Dictionary("terrains", decl.Either(decl.Color.Form, fields.Form()), read,
		"Terrains to add or restyle, by name.")
}

// entryOr returns the thing of a name, or a fresh one if the theme has none.
func entryOr[T any](things map[string]T, name string, fresh T) T {
	if known, ok := things[name]; ok {
		return known
	}
	return fresh
}

var dashLengths = decl.List(decl.Number(0, themerule.LongestDash))

// DashValue is the lengths of dashes and gaps, or none.
var DashValue = decl.OrNone(decl.Value[[]float64]{Form: dashLengths.Form, Read: func(n decl.Node) ([]float64, bool) {
	dash, ok := dashLengths.Read(n)
	err := themerule.CheckDash(dash)
	return dash, ok && (err == nil || n.Fail("%v", err))
}})

func linesField(t *theme.Theme) decl.Field {
	var line theme.Line
	style := decl.Word[theme.LineStyle]("style", "plain", "flowing", "ties", "blocks", "hachure", "arrow")
	fields := decl.Record{
		decl.Set("name", &line.Name, decl.Text, "What the legend calls it."),
		decl.Set("style", &line.Style, style, "The way it is drawn."),
		decl.Set("color", &line.Color, decl.Color, "Its colour."),
		decl.Set("casing", &line.Casing, decl.OrNone(decl.Color),
			"The colour of a thin border on both sides, or none."),
		decl.Set("width", &line.Width, decl.Number(themerule.ThinnestLine, themerule.WidestLine),
			"Its width, in hundredths of a hex."),
		decl.Set("dash", &line.Dash, DashValue,
			"The lengths of dashes and gaps in turn, in hundredths of a hex, or none."),
	}
	read := func(name string, key, value decl.Node) {
		fresh := theme.Line{Name: themerule.LegendName(key.Word()), Color: t.Lettering.Color, Width: 4}
		line = entryOr(t.Lines, name, fresh)
		readStyle(fields, value)
		t.Lines[name] = line
	}
	return decl.Dictionary("lines", decl.Either(decl.Color.Form, fields.Form()), read,
		"Kinds of line to add or restyle, by name.")
}
