package source

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/yamlnode"
	"hexfig/model/mistake"
	"hexfig/model/terrain"
)

func (r *mapReader) readKey(n decl.Node) {
	if !n.IsMapping() && !n.IsBlank() {
		n.Expected("characters with their terrains, such as {h: hills}")
	}
	lines := map[rune]int{}
	for key, value := range n.Pairs() {
		text, ok := key.Scalar("one character")
		symbol, size := utf8.DecodeRuneInString(text)
		switch {
		case !ok:
		case text == "" || size != len(text):
			key.Expected("one character")
		case symbol == hexmap.Gap:
			key.Fail("%c always stands for no hex; choose another character", symbol)
		case lines[symbol] != 0:
			key.Fail("%c is given twice; the first is on line %d", symbol, lines[symbol])
		default:
			r.key[symbol], lines[symbol] = r.terrain(value), key.Place().Line
		}
	}
}

func (r *mapReader) readOrigin(n decl.Node) { r.layer.Rows.Origin, _ = r.hex(n) }

// picture is rows being read.
type picture struct {
	*mapReader
	stagger
	known                map[rune]bool // the characters that have been looked up
	left, hexes, unknown int
}

func (r *mapReader) readRows(n decl.Node) {
	r.layer.Rows.Key, r.layer.Rows.Place = r.key, n.Place()
	p := picture{mapReader: r, known: map[rune]bool{hexmap.Gap: true}}
	p.left, _ = r.notation.ToOffset(r.layer.Rows.Origin)
	_, p.row = r.notation.Pair(r.layer.Rows.Origin)
	if n.IsScalar() && n.IsFolded() {
		n.Fail("YAML runs these lines together into one row; write \"rows: |\", and begin the picture on the next line")
		return
	}
	if n.IsWrapped() {
		n.Fail(`a line here may be a row, or the rest of the long one above it, as YAML would fold it; ` +
			`write "rows: |", with each row on one line`)
		return
	}
	for block := range n.Items() {
		if !block.IsScalar() || block.IsBlank() {
			block.Expected("a row of characters")
			continue
		}
		for line, place := range block.Lines() {
			if !p.addRow(block, line, place) {
				return
			}
		}
	}
	p.check(n, r.drawnFor...)
}

// addRow adds a line, unless it is blank or a comment. It reports whether to go on.
func (p *picture) addRow(n decl.Node, line string, place mistake.Place) bool {
	line, width := p.checkSymbols(n, line, place)
	if width == 0 {
		return p.unknown <= mistake.Shown
	}
	p.layer.Rows.Lines = append(p.layer.Rows.Lines, line)
	margin := line[:len(line)-len(strings.TrimLeftFunc(line, unicode.IsSpace))]
	p.add(utf8.RuneCountInString(margin), after(margin, place))
	p.hexes += width - strings.Count(line, string(hexmap.Gap))
	switch {
	case p.hexes > hexmap.MaxHexes:
		return n.FailAt(place, "by this row the picture is past the limit of %d hexes; split it into several maps",
			hexmap.MaxHexes)
	case max(p.left+width-1, p.row) > hexmap.MaxCoordinate:
		return n.FailAt(place, "this row goes past the limit of ±%d for coordinates; "+
			"make the picture smaller, or move its origin", hexmap.MaxCoordinate)
	}
	return p.unknown <= mistake.Shown
}

// checkSymbols reports each character that stands for nothing, the first time that
// it occurs. It returns the line without its comment, and how many characters that has.
func (p *picture) checkSymbols(n decl.Node, line string, place mistake.Place) (row string, width int) {
	last := rune(hexmap.Gap)
	for i, symbol := range line {
		if unicode.IsSpace(symbol) {
			continue
		}
		if width++; symbol == last || p.known[symbol] {
			last = symbol
			continue
		}
		if _, ok := p.layer.Rows.Terrain(symbol); !ok {
			if start := remarkIn(line, i); start >= 0 {
				return p.checkSymbols(n, line[:start], place)
			}
			if key, _, ok := strings.Cut(line, ":"); ok && isKey(n, strings.TrimSpace(key)) {
				n.FailAt(after(line[:i], place),
					"this key is indented, which makes it part of the picture; line it up with rows")
				p.unknown = mistake.Shown + 1 // what follows is no picture either
				return line, 0
			}
			n.FailAt(after(line[:i], place),
				"%q stands for no terrain; use one of %s, or add it with key: {%[1]q: forest}",
				string(symbol), p.symbols())
			if p.unknown++; p.unknown > mistake.Shown {
				break
			}
		}
		p.known[symbol] = true
	}
	return line, width
}

// isKey tells the name of a key from a row of characters.
func isKey(n decl.Node, word string) bool {
	return 2 < len(word) && len(word) < 20 && unicode.IsLetter(rune(word[0])) && !strings.Contains(word, " ") &&
		n.Misplaced(word) != ""
}

// after returns the place that follows a text.
func after(text string, place mistake.Place) mistake.Place {
	if place.Column != 0 {
		place.Column += utf8.RuneCountInString(text)
	}
	return place
}

// remarkIn returns where a comment begins in a row, or -1. A # is a hex too, so it begins a comment
// only if words follow it, and the first of them holds the row's first unknown character.
func remarkIn(line string, unknown int) int {
	start := strings.LastIndex(line[:unknown], "# ")
	if start < 0 || len(strings.Fields(line[start+1:unknown])) > 1 || !yamlnode.IsRemark(line[start:]) {
		return -1
	}
	return len(strings.TrimRight(line[:start], "#"))
}

func (r *mapReader) symbols() string {
	var symbols []string
	for _, t := range terrain.All() {
		symbols = append(symbols, string(t.Symbol()))
	}
	for _, symbol := range slices.Sorted(maps.Keys(r.key)) {
		symbols = append(symbols, string(symbol))
	}
	return strings.Join(symbols, " ")
}

// stagger follows the indentation of a picture. Indentation does not move hexes,
// so it is a mistake if it shows other neighbours than the map will have.
type stagger struct {
	row, indent int // the number and the indentation of the latest row
	rows        int
	// against is, for each shift, the first row that is indented the wrong way for it.
	against [2]mistake.Place
}

func (s *stagger) add(indent int, place mistake.Place) {
	if s.rows++; s.rows > 1 {
		s.row++
	}
	if s.rows > 1 && indent != s.indent {
		contradicted := hex.Odd
		if oddRow := s.row&1 == 1; oddRow == (indent > s.indent) {
			contradicted = hex.Even
		}
		if s.against[contradicted].File == nil {
			s.against[contradicted] = place
		}
	}
	s.indent = indent
}

func (s *stagger) suits(layout hex.Layout) bool {
	if layout.Orientation == hex.Flat {
		return s.against == [2]mistake.Place{}
	}
	return s.against[layout.Shift].File == nil
}

// check accepts a picture that suits any of the layouts, since a flag, an output or an including
// file may lay it out otherwise than it was drawn. A mistake is worded for the first layout.
func (s *stagger) check(n decl.Node, layouts ...hex.Layout) {
	for _, layout := range layouts {
		if s.suits(layout) {
			return
		}
	}
	names := [...]string{hex.Odd: "odd", hex.Even: "even"}
	shift := layouts[0].Shift
	other := hex.Odd + hex.Even - shift
	switch place := s.against[shift]; {
	case layouts[0].Orientation == hex.Flat:
		if place.File == nil {
			place = s.against[other]
		}
		n.FailAt(place, "these rows are staggered by their indentation, "+
			"but with \"orientation: flat\" it is the columns that shift; "+
			"line the rows up, each with one character for every column")
	case s.against[other].File == nil:
		n.FailAt(place, "the indentation shows the %s rows further right (the first is row %d), but shift is %s; "+
			"set \"shift: %[1]s\", or indent the other rows", names[other], s.row-s.rows+1, names[shift])
	default:
		n.FailAt(place, "this indentation fits neither \"shift: odd\" nor \"shift: even\"; "+
			"spaces place no hex, so indent just every other row, and write - for each missing hex")
	}
}
