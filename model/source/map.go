package source

import (
	"slices"
	"sync"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
)

// mapReader is a map being read.
type mapReader struct {
	*hexmap.Map
	layer *hexmap.Layer // the one being read
	// notation is that of the file being read; an included one may have its own coordinates.
	notation         hexmap.Notation
	spellings        spellings
	revealedSpelling hexmap.Numbering
	numbersAsWritten bool
	// drawnFor is the layouts that the file being read may have been written for.
	drawnFor          []hex.Layout
	work              *work
	key               map[rune]string
	inStep, inSecrets bool
	nesting           int // how many areas hold the one being read
	data              *dataContext
	ownData           dataEntries
}

var terrainForm, lineForm = decl.Form{Name: "terrain"}, decl.Form{Name: "line"}

// settingFields is the settings that need no coordinates. The last layer that has one wins.
func (r *mapReader) settingFields() decl.Record {
	width := decl.Set("width", &r.Width, widthValue,
		"A hex's width across the flats: pixels, or a printed length such as 25mm or 1in.")
	rest := decl.Record{
		r.numbersField(),
		decl.Set("values", &r.Values, decl.Switch, "Print each hex's value in it."),
		decl.Set("distance", &r.Distance, decl.Text, "What one hex spans, such as 6 miles. Draws a scale bar."),
		decl.Set("view", &r.View, decl.Word[hexmap.View]("view", "players", "gm"),
			"Who the map is for. Only gm shows secrets and lifts the fog."),
		decl.Do("key", decl.DictionaryOf(terrainForm), r.readKey, "More characters for rows, each with its terrain."),
		r.shadeField(),
		r.categoriesField(),
		decl.Set("tooltips", &r.Tooltips, decl.Optional(decl.Switch),
			"Give each hex of an SVG its label, value or category, and note on hover. HTML has them by default."),
		decl.Set("natural", &r.Natural, decl.Switch, "Let coasts and the limits between terrains wander."),
	}
	return slices.Concat(pageFields(&r.Page), themefile.MapFields(r.Theme),
		decl.Record{width}, notationFields(&r.Notation), sheetFields(&r.Settings), rest, playbackFields(&r.Playback))
}

func notationFields(n *hexmap.Notation) decl.Record {
	coordinates := decl.Word[hexmap.Coordinates]("coordinate system", "abc", "axial", "offset")
	return decl.Record{
		decl.Set("orientation", &n.Orientation, decl.Word[hex.Orientation]("orientation", "pointy", "flat"),
			"Whether a corner or a side is at the top."),
		decl.Set("coordinates", &n.Coordinates, coordinates,
			"How hexes are numbered: a, b and c; axial q and r; or offset column and row."),
		decl.Set("shift", &n.Shift, decl.Word[hex.Shift]("shift", "odd", "even"),
			"The rows that sit half a hex further right (pointy), or the columns that sit half a hex lower (flat)."),
	}
}

// mapFields is all that a flag or an output may override.
func mapFields(m *hexmap.Map) decl.Record {
	r := &mapReader{Map: m}
	return slices.Concat(r.settingFields(), r.contentFields())
}

// mapKeys is [mapFields] for looking up and describing. It is shared, so nothing may be read into it.
var mapKeys = sync.OnceValue(func() decl.Record {
	return mapFields(&hexmap.Map{Settings: hexmap.Settings{Page: blankPage()}})
})

// mapFile is the top-level keys of a map's file.
var mapFile = sync.OnceValue(func() decl.Record {
	include := decl.Do("include", decl.Texts.Form, nil, "A base map, or several, that this file paints over.")
	return slices.Concat(mapKeys(), decl.Record{include, outputsField(mapKeys())})
})

func mapIn(root decl.Node) figureReader {
	files := withIncludes(root)
	checkRowKeys(files)
	checkPlaybackKeys(files)
	work, data := new(work), newDataContext(files)
	return func(overrides ...decl.Values) Figure {
		r := &mapReader{Map: hexmap.New(), key: map[rune]string{}, work: work, data: data}
		work.hexes = 0
		layers := slices.Concat(files, overrides)
		r.settingFields().Apply(layers...)
		first := &r.LegendStyle.First
		first.Terrains, first.Icons = definedIn(layers, "terrains"), definedIn(layers, "icons")
		first.Lines = definedIn(layers, "lines")
		r.readContent(files, overrides)
		r.Places = placesOf(root.Place(), layers)
		r.settleSpelling()
		return Figure{Map: r.Map}
	}
}
