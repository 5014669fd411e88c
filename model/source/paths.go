package source

import (
	"slices"
	"strings"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

func (r *mapReader) pathsField() decl.Field {
	var path hexmap.Path
	stop := func(n decl.Node) {
		h, _ := r.hex(n)
		path.Route = append(path.Route, h)
	}
	via := func(n decl.Node) { path.Route = append(path.Route, r.hexes(n)...) }
	fields := decl.Record{
		decl.Do("kind", lineForm, func(n decl.Node) { path.Kind = r.line(n) },
			"The kind of line, such as river or road. With from and to, the default is route."),
		decl.Do("through", decl.ListOf(hexForm), func(n decl.Node) { path.Through = r.hexes(n) },
			"Hexes whose centres it passes. Gaps are filled."),
		decl.Do("along", decl.ListOf(decl.Form{}), func(n decl.Node) { path.Along = r.corners(n) },
			"Corners that it passes by edges, such as 0304.NE. Gaps are filled."),
		decl.Do("from", hexForm, stop, "Where the cheapest way begins."),
		decl.Do("via", decl.Either(hexForm, decl.ListOf(decl.Either(hexForm, coordinateForm))), via,
			"Hexes that the cheapest way must visit, in order."),
		decl.Do("to", hexForm, stop, "Where the cheapest way ends."),
		decl.Set("label", &path.Label, decl.Text, "A name to print along it."),
		decl.Set("curve", &path.Curve, decl.Optional(decl.Switch),
			"False runs straight from centre to centre, which is the default for a route."),
		decl.Set("costs", &path.Costs, decl.Switch, "Print the running cost in each hex."),
		r.keepField(&path.Fleeting, keepDoc),
	}
	read := func(n decl.Node) {
		for item := range n.Items() {
			path = hexmap.Path{Kind: "route", Place: item.Place()}
			if values, allKnown := readItem(fields, item); allKnown {
				checkPath(item, values)
			}
			r.layer.Paths = append(r.layer.Paths, path)
		}
	}
	return decl.Do("paths", decl.ListOf(fields.Form()), read, "Rivers, roads, walls and routes.")
}

// readItem reads a path or a region. A key that is not known has been reported, and is
// likely a misspelling of one that is missing, so that needs no second mistake.
func readItem(fields decl.Record, item decl.Node) (values decl.Values, allKnown bool) {
	values = fields.Values(item)
	fields.Apply(values)
	return values, item.IsMapping() && len(values) == item.Len()
}

// checkPath reports keys that are missing, or that don't go together.
func checkPath(n decl.Node, values decl.Values) {
	has := func(key string) bool { return values[key].Exists() }
	routed := has("from") || has("via") || has("to")
	switch {
	case has("through") && has("along"):
		n.Fail("a path goes either through hexes or along edges; make two paths of it")
	case has("through") && routed:
		n.Fail("through lists a path's own hexes, while from and to ask for the cheapest way; " +
			"use via for hexes that such a route must visit")
	case has("along") && routed:
		n.Fail("along lists a path's own corners, while from and to ask for the cheapest way through hexes; " +
			"keep one or the other")
	case routed && !(has("from") && has("to")):
		n.Fail("a route needs both from and to")
	case !routed && !has("through") && !has("along"):
		n.Fail("this path goes nowhere; give it through, along, or from and to")
	case !routed && !has("kind"):
		n.Fail("this path has no kind; give it one, such as river, road or wall")
	}
	for _, key := range [...]string{"through", "along"} {
		if stops := values[key]; stops.IsBlank() || stops.IsList() && stops.Len() == 0 {
			stops.Fail("%s is empty; a path needs at least two stops", key)
		}
	}
}

func (r *mapReader) corners(n decl.Node) (corners []hex.Corner) {
	names := r.Orientation.CornerNames()
	what := "a hex, a dot and one of its corners (" + strings.Join(names[:], ", ") + ")"
	for item := range n.Items() {
		text := item.Word()
		dot := strings.LastIndexByte(text, '.')
		i := slices.Index(names[:], strings.ToUpper(text[dot+1:]))
		if dot < 0 || i < 0 {
			item.Expected(what)
		} else if h, err := r.notation.Parse(text[:dot]); err != nil {
			item.Fail("%v", err)
		} else {
			corners = append(corners, h.Corner(i))
		}
	}
	return corners
}

func (r *mapReader) regionsField() decl.Field {
	var region hexmap.Region
	readArea := func(n decl.Node) {
		a := r.area(n)
		region.Area, region.Computed = a.listed, a.computed
	}
	fields := decl.Record{
		decl.Set("name", &region.Name, decl.Text, "A name to print across it."),
		decl.Do("area", areaForm(), readArea, "Its hexes."),
		decl.Set("color", &region.Color, decl.Optional(decl.Color), "The colour of its outline and tint."),
		decl.Set("fill", &region.Fill, decl.Word[hexmap.RegionFill]("fill", "tint", "hatch", "none"),
			"What lies over its hexes."),
		decl.Set("outline", &region.Outline, decl.Word[hexmap.RegionOutline]("outline", "solid", "dashed", "none"),
			"The line round it."),
		r.keepField(&region.Fleeting, keepDoc),
	}
	read := func(n decl.Node) {
		for item := range n.Items() {
			region = hexmap.Region{Place: item.Place()}
			if values, allKnown := readItem(fields, item); allKnown && !values["area"].Exists() {
				item.Fail("this region has no area; " +
					"give it a list of hexes, {around: HEX, radius: N} or {from: HEX, to: HEX}")
			}
			r.layer.Regions = append(r.layer.Regions, region)
		}
	}
	return decl.Do("regions", decl.ListOf(fields.Form()), read, "Areas with an outline, a tint and a name.")
}
