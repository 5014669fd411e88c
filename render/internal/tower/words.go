package tower

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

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

// abbreviations returns the least that tells each peg from the others: its initial, or its last character if the
// names differ in nothing else, or else its first few. Pegs whose names don't tell them apart go by their letters.
func abbreviations(names []string) []string {
	var stems, last, starts, letters []string
	for peg, name := range names {
		runes, length := []rune(name), 1
		if letters = append(letters, hanoi.PegName(peg)); len(runes) == 0 {
			continue
		}
		shared := func(other string) bool {
			return other != name && strings.HasPrefix(strings.ToUpper(other), strings.ToUpper(string(runes[:length])))
		}
		for length < len(runes) && slices.ContainsFunc(names, shared) {
			length++
		}
		starts = append(starts, strings.ToUpper(string(runes[0]))+string(runes[1:length]))
		stems = append(stems, string(runes[:len(runes)-1]))
		last = append(last, strings.ToUpper(string(runes[len(runes)-1])))
	}
	if len(slices.Compact(stems)) == 1 {
		starts = last
	}
	if len(slices.Compact(slices.Sorted(slices.Values(starts)))) < len(names) {
		return letters
	}
	return starts
}

// initials returns one character for each peg, to spell positions with: its abbreviation, or else its letter.
func initials(names []string) []string {
	short := abbreviations(names)
	if slices.ContainsFunc(short, func(s string) bool { return utf8.RuneCountInString(s) > 1 }) {
		return abbreviations(make([]string, len(names)))
	}
	return short
}

// setPegs sets a word for each peg.
func (s *stage) setPegs(words []string) (lines []text.Line) {
	for _, word := range words {
		lines = append(lines, s.style.Set(word, s.style.Regular, s.PlaceOf("names")).Line())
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
