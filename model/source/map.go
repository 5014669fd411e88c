package source

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
	"hexfig/model/page"
	"hexfig/model/theme"
)

// mapReader is a map being read.
type mapReader struct {
	*hexmap.Map
	// notation is that of the file being read; an included one may have its own coordinates.
	notation         hexmap.Notation
	spellings        spellings
	revealedSpelling hexmap.Numbering
	numbersAsWritten bool
	// drawnFor is the layouts that the file being read may have been written for.
	drawnFor []hex.Layout
	work     *work
	key      map[rune]string
}

var (
	coordinatesValue = decl.Word[hexmap.Coordinates]("coordinate system", "abc", "axial", "offset")
	orientationValue = decl.Word[hex.Orientation]("orientation", "pointy", "flat")
	shiftValue       = decl.Word[hex.Shift]("shift", "odd", "even")

	terrainForm = decl.Form{Name: "terrain"}
)

// settingFields is the settings that need no coordinates. The last layer that has one wins.
var settingFields = sync.OnceValue(func() decl.Record[mapReader] {
	type R = mapReader
	return slices.Concat(
		decl.Embed(pageFields(), func(r *R) *page.Page { return &r.Page }),
		decl.Embed(themefile.MapFields, func(r *R) *theme.Theme { return r.Theme }),
		decl.Record[R]{
			decl.Set("width", "A hex's width across the flats: pixels, or a printed length such as 25mm or 1in.",
				lengthValue, func(r *R) *hexmap.Length { return &r.Width }),
			decl.Set("orientation", "Whether a corner or a side is at the top.",
				orientationValue, func(r *R) *hex.Orientation { return &r.Orientation }),
			decl.Set("coordinates", "How hexes are numbered: a, b and c; axial q and r; or offset column and row.",
				coordinatesValue, func(r *R) *hexmap.Coordinates { return &r.Coordinates }),
			decl.Set("shift",
				"The rows that sit half a hex further right (pointy), or the columns that sit half a hex lower (flat).",
				shiftValue, func(r *R) *hex.Shift { return &r.Shift }),
			decl.Set("margin", "Pixels around the picture.",
				decl.Whole(0, hexmap.MaxMargin), func(r *R) *int { return &r.Margin }),
			decl.Do("numbers",
				"Print each hex's coordinates: true for as the file writes them, or a style by example: "+
					"0101, 01.01 or A1.", numbersForm, (*R).readNumbers),
			decl.Set("legend", "Show a legend of what is on the map.",
				decl.Switch, func(r *R) *bool { return &r.Legend }),
			decl.Set("distance", "What one hex spans, such as 6 miles. Draws a scale bar.",
				decl.Text, func(r *R) *string { return &r.Distance }),
			decl.Set("view", "Who the map is for. Only gm shows secrets and lifts the fog.",
				decl.Word[hexmap.View]("view", "players", "gm"), func(r *R) *hexmap.View { return &r.View }),
			decl.Do("key", "More characters for rows, each with its terrain.",
				decl.DictionaryOf(terrainForm), (*R).readKey),
			shadeField(),
		})
})

// mapFields is all that an output may override.
var mapFields = sync.OnceValue(func() decl.Record[mapReader] {
	return slices.Concat(settingFields(), contentFields())
})

// mapFile is the top-level keys of a map's file.
var mapFile = sync.OnceValue(func() decl.Record[mapReader] {
	return append(slices.Clip(mapFields()),
		decl.Do[mapReader]("include", "A base map, or several, that this file paints over.",
			decl.List(decl.Text).Form, nil),
		outputsField(mapFields()))
})

func mapKind(root decl.Node) kind {
	files := withIncludes(root)
	checkRowKeys(files)
	work := new(work)
	return kind{
		read: func(overrides ...decl.Values) Figure {
			r := &mapReader{Map: hexmap.New(), key: map[rune]string{}, work: work}
			work.hexes = 0
			layers := slices.Concat(files, overrides)
			settingFields().Apply(r, layers...)
			r.readContent(files, overrides)
			r.Places = placesOf(root.Place(), layers)
			r.settleSpelling()
			return Figure{Map: r.Map}
		},
		output: func(n decl.Node) decl.Values { return outputFields(mapFields()).Values(n) },
	}
}

var numbersForm = decl.Either(decl.Switch.Form, decl.Form{Words: []string{"0101", "01.01", "A1"}})

func (r *mapReader) readNumbers(n decl.Node) {
	const what = "true, false, or a style by example: 0101, 01.01 or A1"
	text, ok := n.Scalar(what)
	on, isSwitch := decl.ParseSwitch(text)
	r.Numbers, r.numbersAsWritten = hexmap.NoNumbers, on
	if !ok || isSwitch {
		return
	}
	_, offsetErr := hexmap.Notation{Coordinates: hexmap.Offset}.Parse(text)
	if _, abcErr := (hexmap.Notation{}).Parse(text); offsetErr != nil && abcErr != nil {
		n.Expected(what)
	}
	r.Numbers = hexmap.NumberingOf(text)
}

var unitsPerInch = map[string]float64{"mm": 25.4, "cm": 2.54, "in": 1, "inch": 1, "inches": 1, "pt": 72}

var lengthValue = decl.Scalar("whole pixels such as 60, or a length such as 25mm or 1in", decl.Form{Name: "length"},
	parseLength, func(l hexmap.Length) string { return strconv.Itoa(l.Pixels) })

func parseLength(text string) (hexmap.Length, bool) {
	text = strings.ToLower(text)
	number := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	v, ok := decl.ParseNumber(number)
	ok = ok && 0 < v && v < math.MaxInt32
	if unit := text[len(number):]; unit != "" && unit != "px" {
		return hexmap.Length{Inches: v / unitsPerInch[unit]}, ok && unitsPerInch[unit] != 0
	}
	return hexmap.Length{Pixels: int(v)}, ok && v == math.Floor(v)
}
