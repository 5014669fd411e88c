package draft

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/terrain"
)

// ground returns the hex's terrain, or the one that hexfig gives a hex with none.
func (h *Hex) ground() string { return cmp.Or(h.Terrain, terrain.Land.String()) }

// bounds returns the columns and rows that the map spans.
func (m *Map) bounds() (box image.Rectangle) {
	for _, h := range m.Hexes {
		column, row := m.ToOffset(h.At)
		box = box.Union(image.Rect(column, row, column+1, row+1))
	}
	return box
}

// rows writes the terrains as a block of rows, and tells whether it did. It does not if a list is shorter.
func (w *writer) rows(box image.Rectangle) bool {
	const overhead, perEntry, perTerrainKey = 40, len("  0101: \n"), len("terrain: , ")
	saved := 0
	for _, h := range w.Hexes {
		if h.Detail == nil {
			saved += perEntry + len(h.ground())
		} else if h.Terrain != "" {
			saved += perTerrainKey + len(h.Terrain)
		}
	}
	origin := w.FromOffset(box.Min.X, box.Min.Y)
	if _, err := w.Hex(w.Pair(origin)); err != nil || overhead+2*(box.Dx()+1)*box.Dy() > saved {
		return false
	}
	symbols, lines := w.key(), make([][]rune, box.Dy())
	for _, h := range w.Hexes {
		at := image.Pt(w.ToOffset(h.At)).Sub(box.Min)
		for len(lines[at.Y]) <= 2*at.X {
			lines[at.Y] = append(lines[at.Y], hexmap.Gap, ' ')
		}
		lines[at.Y][2*at.X] = symbols[h.ground()]
	}
	w.line("origin: ", w.spell(origin))
	heading := "rows: |"
	for y, line := range lines {
		indent := "  "
		if w.Orientation == hex.Pointy && (box.Min.Y+y)&1 != int(w.Shift) {
			if indent = "   "; y == 0 {
				heading += "2" // or YAML would take the first line's indentation for that of the block
			}
		}
		w.section(heading)
		w.line(indent, cmp.Or(strings.TrimSpace(string(line)), string(hexmap.Gap)))
	}
	return true
}

// key gives each terrain a character, from its name if possible, and writes the new ones. The commonest terrain
// chooses first. There are more spare characters than a map may have kinds of tile.
func (w *writer) key() map[string]rune {
	counts := map[string]int{}
	var names []string
	for _, h := range w.Hexes {
		if counts[h.ground()]++; counts[h.ground()] == 1 {
			names = append(names, h.ground())
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return counts[b] - counts[a] })
	symbols, taken := map[string]rune{}, map[rune]bool{}
	for _, t := range terrain.All() {
		symbols[t.String()], taken[t.Symbol()] = t.Symbol(), true
	}
	isFree := func(r rune) bool { return !taken[r] && isAlphanumeric(r) }
	spare := 'A'
	for _, name := range names {
		if symbols[name] != 0 {
			continue
		}
		for !isFree(spare) {
			if spare++; spare == 0x250 { // skip to CJK, past combining marks and right-to-left scripts
				spare = 0x4e00
			}
		}
		choices := []rune(name[:1] + strings.ToUpper(name[:1]) + name)
		choices = slices.DeleteFunc(choices, func(r rune) bool { return r > unicode.MaxASCII || !isFree(r) })
		symbol := append(choices, spare)[0]
		symbols[name], taken[symbol] = symbol, true
		w.section("key:")
		w.line("  ", scalar(string(symbol)), ": ", scalar(name))
	}
	return symbols
}

// width chooses a hex's width: enough for its label, unless the image would be unwieldy.
func (m *Map) width(box image.Rectangle) int {
	const (
		usual, leastForIcons, least = 60, 32, 4
		// The image's longest side, in pixels.
		handy, longest, longestLettered = 1600, 8000, 16_000
	)
	span := max(box.Dx(), box.Dy())
	if 0 < m.Width && m.Width*span <= longestLettered {
		return m.Width
	}
	if forLabels := m.widthForLabels(); forLabels > 0 || m.Numbers != hexmap.NoNumbers {
		return max(least, min(max(usual, forLabels), longestLettered/span))
	}
	return max(least, min(max(leastForIcons, handy/span), usual, longest/span))
}

// widthForLabels returns a width at which nearly all labels fit in their own hexes.
func (m *Map) widthForLabels() int {
	const perLetter, most = 7, 120
	var longestWords []int
	for _, h := range m.Hexes {
		if h.Detail == nil || h.Label == "" {
			continue
		}
		longest := 0
		for word := range strings.FieldsFuncSeq(h.Label, func(r rune) bool { return r == ' ' || r == '-' }) {
			longest = max(longest, utf8.RuneCountInString(word))
		}
		longestWords = append(longestWords, longest)
	}
	if len(longestWords) == 0 {
		return 0
	}
	slices.Sort(longestWords)
	needed := perLetter * longestWords[len(longestWords)*95/100]
	return min((needed+9)/10*10, most)
}
