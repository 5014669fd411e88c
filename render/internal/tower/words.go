package tower

import (
	"slices"
	"strconv"
	"strings"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// discsOf names a request's discs, as in 1-3.
func discsOf(q hanoi.Request) string {
	if q.Top == q.Disc {
		return strconv.Itoa(q.Disc)
	}
	return strconv.Itoa(q.Top) + "-" + strconv.Itoa(q.Disc)
}

// shorten abbreviates a name to some letters, unless that would save nothing.
func shorten(name string, letters int) string {
	if runes := []rune(name); len(runes) > letters+1 {
		return strings.TrimSpace(string(runes[:letters])) + "."
	}
	return name
}

// initials returns one capital for each peg: the first of its name or, if those
// don't tell the pegs apart, the last, or else the peg's letter.
func initials(names []string) []string {
	var first, last, letters []string
	for peg, name := range names {
		if runes := []rune(strings.ToUpper(name)); len(runes) > 0 {
			first, last = append(first, string(runes[0])), append(last, string(runes[len(runes)-1]))
		}
		letters = append(letters, hanoi.PegName(peg))
	}
	for _, tried := range [...][]string{first, last} {
		if len(slices.Compact(slices.Sorted(slices.Values(tried)))) == len(names) {
			return tried
		}
	}
	return letters
}

// initials sets each peg's initial.
func (s *stage) initials() (lines []text.Line) {
	for _, initial := range initials(s.script.Names) {
		lines = append(lines, s.style.Set(initial, s.style.Regular, s.PlaceOf("names")).Line())
	}
	return lines
}

// arrowEms is the usual width of the arrow between two pegs, with the space around it.
const arrowEms = 1.5

// journey sets a pair of pegs, as in A → C, with an arrow that takes some ems.
func journey(from, to text.Line, ems float64) text.Line {
	// The fonts' own arrows are thin, and sit too low for capitals.
	const shaft, head = 0.045, 0.2
	tight := float64((arrowEms - ems) / 3)
	tail, neck, tip := 0.28-tight, ems-0.65+tight, ems-0.25+tight
	var path shape.Path
	path.Polygon(shape.Pt(tail, -shaft), shape.Pt(neck, -shaft), shape.Pt(neck, -head), shape.Pt(tip, 0),
		shape.Pt(neck, head), shape.Pt(neck, shaft), shape.Pt(tail, shaft))
	symbol := &shape.Symbol{Shapes: []shape.Shape{{Path: path}}}
	outline := &scene.Outline{Symbol: symbol, Scale: 1, Box: path.Bounds()}
	arrow := scene.Glyph{Outline: outline, At: shape.Pt(0, -text.CapHeight/2), Chars: " → "}
	line := text.Line{Chars: from.Chars + " → " + to.Chars}
	line.Append(from)
	line.Append(text.Line{Glyphs: []scene.Glyph{arrow}, Width: ems})
	line.Append(to)
	return line.Merged()
}
