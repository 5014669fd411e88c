package textmapper

import (
	"cmp"
	"html"
	"math"
	"strconv"
	"strings"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/words"
	"hexfig/model/hex"
)

func (r *reader) addPaths() {
	kinds := map[string]string{}
	for _, line := range r.pathLines {
		name, rest := cutWord(line.rest)
		if kinds[name] == "" {
			kinds[name] = r.lineKind(line.at, name)
			draft.CheckKinds(line.at, len(kinds))
		}
		path := draft.Path{Kind: kinds[name], Label: pathLabel(line.at, rest), Comments: line.comments}
		for _, p := range line.points {
			path.Through = append(path.Through, r.FromOffset(p.x, p.y))
		}
		if r.AddPath(line.at, path) {
			added := &r.Paths[len(r.Paths)-1]
			added.Through = r.bends(added.Through)
		}
	}
}

// bends returns the ends of Text Mapper's course through some stops, and the hexes where it turns. Between those the
// course is straight, so hexfig draws it through the same hexes.
func (r *reader) bends(stops []hex.Coord) (bends []hex.Coord) {
	here, heading := stops[0], hex.Direction(-1)
	for _, goal := range stops[1:] {
		for ; here != goal; here = here.Neighbor(heading) {
			if next := r.direction(here, goal); next != heading {
				bends, heading = append(bends, here), next
			}
		}
	}
	return append(bends, here)
}

// direction leads to the neighbour whose column and row numbers are nearest to the
// goal's. That is not always on the straight line, but it is Text Mapper's way.
func (r *reader) direction(from, goal hex.Coord) (best hex.Direction) {
	x, y := r.ToOffset(goal)
	least := math.MaxInt
	for _, direction := range r.clockwise() {
		column, row := r.ToOffset(from.Neighbor(direction))
		if d := (x-column)*(x-column) + (y-row)*(y-row); d < least {
			best, least = direction, d
		}
	}
	return best
}

func pathLabel(at input.Position, text string) (label string) {
	if quoted := strings.TrimLeft(text, `"“`); quoted != text {
		if end := strings.LastIndexAny(quoted, `"”`); end >= 0 {
			label, text = quoted[:end], strings.TrimLeft(quoted[end:], `"” `)
		}
	}
	if text != "" {
		at.Note("%q is left out, as hexfig places a path and its label itself", text)
	}
	return draft.Lettering(at, html.UnescapeString(label))
}

// lineKind returns the kind of line for a type. A kind that the theme has takes only its colour from the file.
func (r *reader) lineKind(at input.Position, name string) string {
	look, isDefined := r.strokes[name]
	style := draft.Style{Name: name, Color: look.color("stroke")}
	kind := words.Line(name)
	if words.IsLine(name) && look.get("stroke-width")+look.get("stroke-dasharray") != "" {
		look.at.Note("the width and dashes of %q are left out, as the theme has its own", name)
	}
	switch {
	case kind != "" && !isDefined || words.IsLine(name) && style.Color == "":
		return kind
	case words.IsLine(name):
		r.Lines.Restyle(draft.Style{Name: kind, Color: style.Color})
		return kind
	case !isDefined:
		if kind := words.GuessLine(name); kind != "" {
			at.Note("%q is taken for %s", name, kind)
			return kind
		}
		at.Note("the unknown type %q is a new kind of line", name)
	}
	style.Color = cmp.Or(style.Color, draft.NamedColor(name), "dimgray")
	style.Width = hundredths(look.get("stroke-width"))
	const mostDashes = 8
	for _, length := range strings.Fields(strings.ReplaceAll(look.get("stroke-dasharray"), ",", " ")) {
		if length = hundredths(length); length != "" && len(style.Dash) < mostDashes {
			style.Dash = append(style.Dash, length)
		}
	}
	return r.Lines.Add(style)
}

// hundredths turns an SVG length into hundredths of a hex's width.
func hundredths(length string) string {
	const hexWidth = 173.2
	v, err := strconv.ParseFloat(strings.TrimRight(length, "ptx"), 64)
	if err != nil || !(v > 0) {
		return ""
	}
	return strconv.Itoa(int(max(1, min(math.Round(v*100/hexWidth), 100))))
}
