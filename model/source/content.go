package source

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

// layerReader is one layer being read.
type layerReader struct {
	*mapReader
	hexmap.Layer
}

// layerFields is the keys that paint: those of a file, and those under secrets.
var layerFields = sync.OnceValue(func() decl.Record[layerReader] {
	type R = layerReader
	return decl.Record[R]{
		decl.Do("origin", "The top-left hex of rows.", hexForm, (*R).readOrigin),
		decl.Do("rows", "A picture of the map: one character a hex, - for none, spaces ignored.",
			decl.List(decl.Text).Form, (*R).readRows),
		decl.Do("hexes", "Hexes and areas, as a list or as a mapping from each hex.", hexesForm(), (*R).readHexes),
		decl.Do("paths", "Rivers, roads, walls and routes.", decl.ListOf(pathFields().Form()), (*R).readPaths),
		decl.Do("regions", "Areas with an outline, a tint and a name.",
			decl.ListOf(regionFields().Form()), (*R).readRegions),
	}
})

// contentFields is the keys whose values have coordinates in them.
var contentFields = sync.OnceValue(func() decl.Record[mapReader] {
	type R = mapReader
	var fields decl.Record[R]
	for _, f := range layerFields() {
		fields = append(fields, decl.Field[R]{Key: f.Key})
	}
	return append(fields,
		decl.Do("secrets", "Hexes, paths and regions that only the gm view paints on top.",
			layerFields().Form(), (*R).readSecrets),
		decl.Do("revealed", "The area that the players have seen. Their view shows fog elsewhere.",
			optionalAreaForm(), (*R).readRevealed),
		decl.Do("crop", "The only area to show.",
			optionalAreaForm(), func(r *R, n decl.Node) { r.Crop = r.optionalArea(n) }),
	)
})

// readContent reads each file in its own coordinates, or else in the map's. The
// overrides take the place of the same keys in the last file.
func (r *mapReader) readContent(files, overrides []decl.Values) {
	layouts := layoutsOf(files)
	files = slices.Clone(files)
	last := maps.Clone(files[len(files)-1])
	for _, override := range overrides {
		maps.Copy(last, override)
	}
	files[len(files)-1] = last
	for i, file := range files {
		r.notation, r.drawnFor = r.Notation, []hex.Layout{layouts[i], layouts[len(files)-1], r.Layout}
		if own := file["coordinates"]; own.Exists() {
			r.notation.Coordinates, _ = coordinatesValue.Read(own)
		}
		style := r.usualSpelling(func() {
			r.Layers = append(r.Layers, r.readLayer(file, hex.Coord{}))
			contentFields().Apply(r, file)
		})
		r.Spelling = cmp.Or(style, r.Spelling)
	}
}

// layoutsOf returns each file's layout: its own orientation and shift, or else those of the files before it.
func layoutsOf(files []decl.Values) (layouts []hex.Layout) {
	var layout hex.Layout
	for _, file := range files {
		if n := file["orientation"]; n.Exists() {
			layout.Orientation, _ = orientationValue.Read(n)
		}
		if n := file["shift"]; n.Exists() {
			layout.Shift, _ = shiftValue.Read(n)
		}
		layouts = append(layouts, layout)
	}
	return layouts
}

// readLayer reads a layer whose rows begin at origin, unless it has its own.
func (r *mapReader) readLayer(values decl.Values, origin hex.Coord) hexmap.Layer {
	layer := layerReader{r, hexmap.Layer{Rows: hexmap.Rows{Origin: origin}}}
	layerFields().Apply(&layer, values)
	return layer.Layer
}

func (r *mapReader) readSecrets(n decl.Node) {
	if origin := r.Layers[len(r.Layers)-1].Rows.Origin; !n.IsBlank() {
		r.usualSpelling(func() { r.Secrets = append(r.Secrets, r.readLayer(layerFields().Values(n), origin)) })
	}
}

func (r *mapReader) readRevealed(n decl.Node) {
	r.revealedSpelling = r.usualSpelling(func() { r.Revealed = r.optionalArea(n) })
}

func optionalAreaForm() decl.Form {
	form := areaForm()
	form.Parts = append(form.Parts, decl.Form{Kind: decl.WordKind, Words: []string{"none"}})
	return form
}

func (r *mapReader) optionalArea(n decl.Node) *hex.Area {
	if n.Is("none") {
		return nil
	}
	area := r.area(n)
	return &area
}
