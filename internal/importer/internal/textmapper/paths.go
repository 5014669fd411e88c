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

func (r *reader) addPaths() error {
	kinds := map[string]string{}
	for _, line := range r.pathLines {
		stops := make([]hex.Coord, len(line.points))
		for i, p := range line.points {
			stops[i] = r.FromOffset(p.x, p.y)
		}
		name, rest := cutWord(line.rest)
		if kinds[name] == "" {
			kinds[name] = r.lineKind(line.at, name)
		}
		if err := draft.CheckKinds(line.at, len(kinds)); err != nil {
			return err
		}
		path := draft.Path{Kind: kinds[name], Label: pathLabel(line.at, rest), Through: stops, Comments: r.comments[line.at]}
		if err := r.AddPath(line.at, path, r.step); err != nil {
			return err
		}
	}
	return nil
}

// step returns the neighbour whose column and row numbers are nearest to the
// goal's. That is not always on the straight line, but it is Text Mapper's way.
func (r *reader) step(from, goal hex.Coord) (best hex.Coord) {
	x, y := r.ToOffset(goal)
	least := math.MaxInt
	for _, direction := range r.clockwise() {
		next := from.Neighbor(direction)
		column, row := r.ToOffset(next)
		if d := (x-column)*(x-column) + (y-row)*(y-row); d < least {
			best, least = next, d
		}
	}
	return best
}

func pathLabel(at input.Spot, text string) (label string) {
	if quoted := strings.TrimLeft(text, `"“`); quoted != text {
		if end := strings.LastIndexAny(quoted, `"”`); end >= 0 {
			label, text = quoted[:end], strings.TrimLeft(quoted[end:], `"” `)
		}
	}
	if text != "" {
		at.Note("%s is left out, as hexfig places a path and its label itself", input.Quote(text))
	}
	return draft.Lettering(at, html.UnescapeString(label))
}

// lineKind returns the kind of line for a type. One of the theme's takes only its colour from the file.
func (r *reader) lineKind(at input.Spot, name string) string {
	look, isDefined := r.strokes[name]
	style := draft.Style{Name: name, Color: look.color("stroke")}
	kind, isKnown := words.Line(name)
	if words.IsLine(name) && look.get("stroke-width")+look.get("stroke-dasharray") != "" {
		look.at.Note("the width and dashes of %s are left out, as the theme has its own", input.Quote(name))
	}
	switch {
	case isKnown && !isDefined || words.IsLine(name) && style.Color == "":
		return kind
	case words.IsLine(name):
		r.Lines.Restyle(draft.Style{Name: kind, Color: style.Color})
		return kind
	case !isDefined:
		if kind, ok := words.GuessLine(name); ok {
			at.Note("%s is taken for %s", input.Quote(name), kind)
			return kind
		}
		at.Note("the unknown type %s is a new kind of line", input.Quote(name))
	}
	if style.Color == "" && draft.IsColorName(name) {
		style.Color = strings.ToLower(name)
	}
	style.Color = cmp.Or(style.Color, "dimgray")
	style.Width = hundredths(look.get("stroke-width"))
	const mostDashes = 8
	for _, length := range strings.Fields(strings.ReplaceAll(look.get("stroke-dasharray"), ",", " ")) {
		if length = hundredths(length); length != "" && len(style.Dash) < mostDashes {
			style.Dash = append(style.Dash, length)
		}
	}
	return r.Lines.Add(style, words.IsLine)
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
