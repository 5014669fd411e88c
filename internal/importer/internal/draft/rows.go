package draft

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/terrain"
)

// ground returns the hex's terrain, or the one that hexfig gives a hex with none.
func (h *Hex) ground() string { return cmp.Or(h.Terrain, terrain.Land.String()) }

// picture is the map's terrains as a block of rows.
type picture struct {
	// box is the columns and rows that it spans.
	box   image.Rectangle
	lines [][]rune
	key   mapping
}

// bounds returns the columns and rows that the map spans.
func (m *Map) bounds() (box image.Rectangle) {
	for _, h := range m.Hexes {
		column, row := m.ToOffset(h.At)
		box = box.Union(image.Rect(column, row, column+1, row+1))
	}
	return box
}

// picture returns the map as rows, or nil if a list is shorter.
func (m *Map) picture() *picture {
	const overhead, perEntry, perTerrainKey = 40, len("  0101: \n"), len("terrain: , ")
	p := &picture{box: m.bounds()}
	saved := 0
	for _, h := range m.Hexes {
		if h.Detail == nil {
			saved += perEntry + len(h.ground())
		} else if h.Terrain != "" {
			saved += perTerrainKey + len(h.Terrain)
		}
	}
	if overhead+2*(p.box.Dx()+1)*p.box.Dy() > saved {
		return nil
	}
	if m.Coordinates == hexmap.ABC {
		// With abc coordinates the shift affects only the rows, so choose the one that leaves the first unindented.
		m.Shift = hex.Shift(p.box.Min.Y & 1)
		p.box = m.bounds()
	}
	symbols := m.symbols(&p.key)
	if _, err := m.Hex(m.Pair(m.FromOffset(p.box.Min.X, p.box.Min.Y))); err != nil || symbols == nil {
		return nil
	}
	p.lines = make([][]rune, p.box.Dy())
	for _, h := range m.Hexes {
		at := image.Pt(m.ToOffset(h.At)).Sub(p.box.Min)
		for len(p.lines[at.Y]) <= at.X {
			p.lines[at.Y] = append(p.lines[at.Y], hexmap.Gap)
		}
		p.lines[at.Y][at.X] = symbols[h.ground()]
	}
	return p
}

// symbols gives each terrain a character, from its name if possible, and adds the new ones to the key. The commonest
// terrain chooses first. The result is nil if the characters run out.
func (m *Map) symbols(key *mapping) map[string]rune {
	counts := map[string]int{}
	var names []string
	for _, h := range m.Hexes {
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
			if spare++; spare == 0x250 { // after the Latin letters come some that combine, or run from the right
				spare = 0x4e00
			} else if spare > 0x9fff {
				return nil
			}
		}
		choices := []rune(name[:1] + strings.ToUpper(name[:1]) + name)
		choices = slices.DeleteFunc(choices, func(r rune) bool { return r > unicode.MaxASCII || !isFree(r) })
		symbol := append(choices, spare)[0]
		symbols[name], taken[symbol] = symbol, true
		key.text(scalar(string(symbol)), name)
	}
	return symbols
}

func (w *writer) rows(p *picture) {
	const widestSpaced = 200 // columns; nobody reads a wider picture for its shape
	if len(p.key) > 0 {
		w.line("key:\n  ", strings.Join(p.key, "\n  "))
	}
	w.line("origin: ", w.spell(w.FromOffset(p.box.Min.X, p.box.Min.Y)))
	spaced := p.box.Dx() <= widestSpaced
	indented := func(y int) bool { return spaced && w.Orientation == hex.Pointy && (p.box.Min.Y+y)&1 != int(w.Shift) }
	if indented(0) {
		w.line("rows: |2") // or YAML would take the first line's indentation for that of the block
	} else {
		w.line("rows: |")
	}
	for y, line := range p.lines {
		if w.WriteString("  "); indented(y) {
			w.WriteByte(' ')
		}
		if len(line) == 0 {
			line = []rune{hexmap.Gap}
		}
		for x, symbol := range line {
			if x > 0 && spaced {
				w.WriteByte(' ')
			}
			w.WriteRune(symbol)
		}
		w.line()
	}
}
