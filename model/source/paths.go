package source

import (
	"image/color"
	"slices"
	"strings"
	"sync"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

type pathReader struct {
	*mapReader
	hexmap.Path
}

var pathFields = sync.OnceValue(func() decl.Record[pathReader] {
	type R = pathReader
	stop := func(r *R, n decl.Node) {
		h, _ := r.hex(n)
		r.Route = append(r.Route, h)
	}
	return decl.Record[R]{
		decl.Do("kind", "The kind of line, such as river or road. With from and to, the default is route.",
			decl.Form{}.Named("line"), func(r *R, n decl.Node) { r.Kind = r.line(n) }),
		decl.Do("through", "Hexes whose centres it passes. Gaps are filled.",
			decl.ListOf(hexForm), func(r *R, n decl.Node) { r.Through = r.hexes(n) }),
		decl.Do("along", "Corners that it passes by edges, such as 0304.NE. Gaps are filled.",
			decl.ListOf(decl.Form{}), (*R).readCorners),
		decl.Do("from", "Where the cheapest way begins.", hexForm, stop),
		decl.Do("via", "Hexes that the cheapest way must visit, in order.",
			decl.Either(hexForm, decl.ListOf(decl.Either(hexForm, coordinateForm))),
			func(r *R, n decl.Node) { r.Route = append(r.Route, r.hexes(n)...) }),
		decl.Do("to", "Where the cheapest way ends.", hexForm, stop),
		decl.Set("label", "A name to print along it.", decl.Text, func(r *R) *string { return &r.Label }),
	}
})

func (r *layerReader) readPaths(n decl.Node) {
	for item := range n.Items() {
		path := pathReader{r.mapReader, hexmap.Path{Kind: "route", Place: item.Place()}}
		values := pathFields().Values(item)
		pathFields().Apply(&path, values)
		// A misspelt key has been reported, and is likely the one that is missing.
		if item.IsMapping() && len(values) == item.Len() {
			checkPath(item, values)
		}
		r.Paths = append(r.Paths, path.Path)
	}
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

func (r *pathReader) readCorners(n decl.Node) {
	for item := range n.Items() {
		if corner, ok := r.corner(item); ok {
			r.Along = append(r.Along, corner)
		}
	}
}

func (r *mapReader) corner(n decl.Node) (hex.Corner, bool) {
	names := r.Orientation.CornerNames()
	what := "a hex, a dot and one of its corners (" + strings.Join(names[:], ", ") + ")"
	text, ok := n.Scalar(what)
	dot := strings.LastIndexByte(text, '.')
	i := slices.Index(names[:], strings.ToUpper(text[dot+1:]))
	if !ok || dot < 0 || i < 0 {
		return hex.Corner{}, ok && n.Expected(what)
	}
	h, err := r.notation.Parse(text[:dot])
	return h.Corner(i), err == nil || n.Fail("%v", err)
}

type regionReader struct {
	*mapReader
	hexmap.Region
}

var regionFields = sync.OnceValue(func() decl.Record[regionReader] {
	type R = regionReader
	return decl.Record[R]{
		decl.Set("name", "A name to print across it.", decl.Text, func(r *R) *string { return &r.Name }),
		decl.Do("area", "Its hexes.", areaForm(), func(r *R, n decl.Node) { r.Area = r.area(n) }),
		decl.Set("color", "The colour of its outline and tint.",
			decl.Optional(decl.Color), func(r *R) **color.NRGBA { return &r.Color }),
	}
})

func (r *layerReader) readRegions(n decl.Node) {
	for item := range n.Items() {
		region := regionReader{r.mapReader, hexmap.Region{Place: item.Place()}}
		values := regionFields().Values(item)
		regionFields().Apply(&region, values)
		if item.IsMapping() && len(values) == item.Len() && !values["area"].Exists() {
			item.Fail("this region has no area; " +
				"give it a list of hexes, {around: HEX, radius: N} or {from: HEX, to: HEX}")
		}
		r.Regions = append(r.Regions, region.Region)
	}
}
