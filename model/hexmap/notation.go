package hexmap

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hexfig/model/hex"
)

// Coordinates is a way of numbering hexes.
type Coordinates int

// The coordinate systems.
const (
	ABC    Coordinates = iota
	Axial              // q and r
	Offset             // column and row
)

// Notation is how a map lays out and spells its hexes.
type Notation struct {
	hex.Layout
	Coordinates Coordinates
	// Spelling is the style in which the source writes its hexes.
	Spelling Numbering
}

// Hex returns the hex that two numbers stand for.
func (n Notation) Hex(first, second int) (hex.Coord, error) {
	for _, v := range [...]int{first, second} {
		if v < -MaxCoordinate || v > MaxCoordinate {
			return hex.Coord{}, tooFar(strconv.Itoa(v))
		}
	}
	switch n.Coordinates {
	case Axial:
		return n.Orientation.FromAxial(first, second), nil
	case Offset:
		return n.FromOffset(first, second), nil
	}
	return hex.New(first, second), nil
}

// Pair is the inverse of [Notation.Hex].
func (n Notation) Pair(h hex.Coord) (first, second int) {
	switch n.Coordinates {
	case Axial:
		return n.Orientation.ToAxial(h)
	case Offset:
		return n.ToOffset(h)
	}
	return h.A(), h.B()
}

// Spell writes a hex as the source does, and so that [Notation.Parse] reads it back.
func (n Notation) Spell(h hex.Coord) string {
	style := Pairs
	switch n.Spelling {
	case Triples, Bracketed:
		if n.Coordinates == ABC {
			style = n.Spelling
		}
	case Packed, Dotted, Lettered, RowLettered:
		if n.Coordinates == Offset {
			style = n.Spelling
		}
	}
	return string(n.AppendNumber(nil, h, style))
}

// Parse reads a hex in any of its spellings: 3,2 or (3, 2) in every system,
// <3,2,1> in [ABC], and 0302, 03.02, C2 or 3B in [Offset].
func (n Notation) Parse(text string) (hex.Coord, error) {
	text = plain(text)
	for _, pair := range [...]string{"<>", "()", "[]"} {
		if len(text) > 1 && text[0] == pair[0] && text[len(text)-1] == pair[1] {
			text = strings.TrimSpace(text[1 : len(text)-1])
			break
		}
	}
	if commas := strings.Count(text, ","); commas > 2 {
		const advice = "write several hexes as [[3, 2], [4, 5]], where a list of them can stand"
		return hex.Coord{}, fmt.Errorf("a hex has two numbers, not %d; %s", commas+1, advice)
	}
	if first, rest, ok := strings.Cut(text, ","); ok {
		if second, third, ok := strings.Cut(rest, ","); ok {
			return n.ParseNumbers(first, second, third)
		}
		return n.ParseNumbers(first, rest)
	}
	column, row, ok := parseOffset(text)
	switch {
	case !ok:
		return hex.Coord{}, n.noHex(text)
	case n.Coordinates != Offset:
		return hex.Coord{}, fmt.Errorf("%.40s is a column and a row; add \"coordinates: offset\" to the map", text)
	}
	return n.Hex(column, row)
}

// noHex explains a text with no comma that is no hex.
func (n Notation) noHex(text string) error {
	allDigits := strings.Trim(text, digits) == ""
	switch {
	case allDigits && 4 < len(text) && len(text) < 9:
		return fmt.Errorf("%s is ambiguous: only four digits split into a column and a row by themselves; "+
			"part them with a dot, as in %s.%s", text, text[:(len(text)+1)/2], text[(len(text)+1)/2:])
	case allDigits && len(text) == 3 && n.Coordinates == Offset:
		return fmt.Errorf("%s is no hex; a column and a row take two digits each, as in 0%[1]s", text)
	case len(strings.TrimRight(text, "NESWnesw")) == 4 && strings.Trim(text[:4], digits) == "":
		return fmt.Errorf("%.40s is no hex; a corner is written %s.%.20s, and a side %[2]s/%.20[3]s", text, text[:4],
			text[4:])
	case n.Coordinates == Offset:
		return fmt.Errorf("%.40q is no hex; write it like [3, 2], 0302, 03.02, C2 or 3B", text)
	}
	return fmt.Errorf("%.40q is no hex; write it like [3, 2]", text)
}

// plain replaces typeset dashes and angle brackets with ASCII, and drops curly quotes and surrounding space.
func plain(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch r {
		case '−', '–', '‐', '‑':
			return '-'
		case '“', '”', '‘', '’':
			return -1
		case '⟨':
			return '<'
		case '⟩':
			return '>'
		}
		return r
	}, text))
}

// IsWholeHex reports whether a text with no comma could be meant as a hex by
// itself, as 0302, C2 and 3B are, and not just as one of a hex's numbers.
func (n Notation) IsWholeHex(text string) bool {
	text = plain(text)
	if len(text) < 4 && strings.Trim(text, "-"+digits) == "" {
		return false
	}
	_, _, ok := parseOffset(text)
	return ok && (n.Coordinates == Offset || text[0] == '0' && text[1] != '.' || strings.ContainsFunc(text, isLetter))
}

// ParseNumbers reads a hex from its two or three numbers.
func (n Notation) ParseNumbers(parts ...string) (hex.Coord, error) {
	if len(parts) < 2 || len(parts) > 3 {
		return hex.Coord{}, fmt.Errorf("a hex has two numbers, not %d", len(parts))
	}
	var v [3]int
	for i, part := range parts {
		var err error
		// Programs write 3.0 for 3, but in offset coordinates 3.0 is column 3, row 0.
		if part = plain(part); n.Coordinates != Offset {
			part = strings.TrimSuffix(part, ".0")
		}
		v[i], err = strconv.Atoi(part)
		switch {
		case (err != nil || part[0] == '0') && n.IsWholeHex(parts[0]) && n.IsWholeHex(parts[1]):
			const format = "%.20s and %.20s look like two hexes, but just one can stand here; " +
				"for several use area with a list, and for one write its numbers like [3, 2]"
			return hex.Coord{}, fmt.Errorf(format, plain(parts[0]), plain(parts[1]))
		case errors.Is(err, strconv.ErrRange):
			return hex.Coord{}, tooFar(part)
		case err != nil:
			return hex.Coord{}, fmt.Errorf("a coordinate is a whole number, not %.40q", part)
		}
	}
	if len(parts) == 3 && n.Coordinates != ABC {
		return hex.Coord{}, errors.New("a hex has two numbers here; three are for \"coordinates: abc\"")
	}
	h, err := n.Hex(v[0], v[1])
	if err == nil && len(parts) == 3 {
		return hex.FromABC(v[0], v[1], v[2])
	}
	return h, err
}

func tooFar(number string) error {
	const format = "%.40s is past the limit of ±%d for coordinates; move the map nearer to 0,0"
	return fmt.Errorf(format, number, MaxCoordinate)
}

// parseOffset reads 0302, 03.02, C2 or 3B. Each half may have a minus sign.
func parseOffset(text string) (column, row int, ok bool) {
	if column, rest, ok := cutLetters(text); ok {
		row, err := strconv.Atoi(rest)
		return column, row, err == nil
	}
	sign, rest := cutSign(text)
	afterDigits := strings.TrimLeft(rest, digits)
	if row, after, ok := cutLetters(afterDigits); ok {
		column, err := strconv.Atoi(strings.TrimSuffix(text, afterDigits))
		// Four digits and the letters of a direction are a point that has lost its dot.
		isPoint := len(rest)-len(afterDigits) == 4 && strings.Trim(afterDigits, "NESWnesw") == "" && rest[0] == '0'
		return column, row, err == nil && after == "" && !isPoint
	}
	left, right, dotted := strings.Cut(rest, ".")
	if !dotted {
		if len(rest) < 4 || len(strings.TrimPrefix(rest[2:], "-")) != 2 {
			return 0, 0, false
		}
		left, right = rest[:2], rest[2:]
	}
	unsigned, leftErr := strconv.ParseUint(left, 10, 31)
	row, rightErr := strconv.Atoi(right)
	return sign * int(unsigned), row, leftErr == nil && rightErr == nil
}

// cutLetters reads what [appendLetters] writes, from the start of a text.
func cutLetters(text string) (n int, rest string, ok bool) {
	const most = 5 // enough for any coordinate, and too few to overflow
	sign, rest := cutSign(text)
	for i := 0; i < most && rest != "" && isLetter(rune(rest[0])); i++ {
		n, rest = n*26+int(rest[0]|0x20-'a')+1, rest[1:]
	}
	return sign * n, rest, n > 0
}

func cutSign(text string) (sign int, rest string) {
	if rest, negative := strings.CutPrefix(text, "-"); negative {
		return -1, rest
	}
	return 1, text
}

const digits = "0123456789"

func isLetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

// Numbering is a style of printing each hex's coordinates.
type Numbering int

// The styles. Those from Packed to RowLettered give the column and the row, whatever the map's coordinates.
const (
	NoNumbers   Numbering = iota
	Pairs                 // 3,2
	Triples               // 3,2,1
	Packed                // 0302
	Dotted                // 03.02
	Lettered              // C2
	RowLettered           // 3B
	Bracketed             // <3,2,1>
)

// NumberingOf returns the style that a hex was spelt in. Brackets don't count, so <3,2,1> is in [Triples].
func NumberingOf(spelling string) Numbering {
	switch commas := strings.Count(spelling, ","); {
	case commas > 1:
		return Triples
	case commas > 0:
		return Pairs
	case strings.Contains(spelling, "."):
		return Dotted
	case strings.IndexFunc(spelling, isLetter) > strings.LastIndexAny(spelling, digits):
		return RowLettered
	case strings.ContainsFunc(spelling, isLetter):
		return Lettered
	}
	return Packed
}

// AppendNumber appends a hex's coordinates in the given style.
func (n Notation) AppendNumber(to []byte, h hex.Coord, style Numbering) []byte {
	column, row := n.ToOffset(h)
	switch {
	case style == Pairs:
		first, second := n.Pair(h)
		return appendInt(append(appendInt(to, first), ','), second)
	case style == Triples:
		return appendInt(append(appendInt(append(appendInt(to, h.A()), ','), h.B()), ','), h.C())
	case style == Bracketed:
		return append(n.AppendNumber(append(to, '<'), h, Triples), '>')
	case style == RowLettered && row != 0:
		return appendLetters(appendInt(to, column), row)
	case style == Lettered && column != 0:
		return appendInt(appendLetters(to, column), row)
	case style == Packed && max(column, -column, row, -row) < 100:
		return appendPadded(appendPadded(to, column), row)
	}
	// This style can spell any hex, so it stands in where the others can't.
	return appendPadded(append(appendPadded(to, column), '.'), row)
}

func appendInt(to []byte, n int) []byte { return strconv.AppendInt(to, int64(n), 10) }

func appendPadded(to []byte, n int) []byte {
	if n < 0 {
		to, n = append(to, '-'), -n
	}
	if n < 10 {
		to = append(to, '0')
	}
	return appendInt(to, n)
}

// appendLetters counts as spreadsheets do: A is 1, Z is 26, and AA is 27.
func appendLetters(to []byte, n int) []byte {
	if n < 0 {
		to, n = append(to, '-'), -n
	}
	if n > 26 {
		to = appendLetters(to, (n-1)/26)
	}
	return append(to, byte('A'+(n-1)%26))
}
