package text

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationserifbold"

	"hexfig/model/page"
)

// withLookup returns a setter whose font's GSUB or GPOS table is one lookup, for every glyph.
// The subtable is the given words, with its coverage after them.
func withLookup(table, feature string, kind, format uint16, rest ...uint16) *Setter {
	tag := func(s string) []uint16 {
		return []uint16{uint16(s[0])<<8 | uint16(s[1]), uint16(s[2])<<8 | uint16(s[3])}
	}
	words := slices.Concat(
		[]uint16{1, 0, 10, 30, 44},
		[]uint16{1}, tag("DFLT"), []uint16{8, 4, 0, 0, 0xffff, 1, 0},
		[]uint16{1}, tag(feature), []uint16{8, 0, 1, 0},
		[]uint16{1, 4, kind, 0, 1, 8, format, uint16(4 + 2*len(rest))}, rest,
		[]uint16{2, 1, 1, 2000, 0},
	)
	data := bytes.Clone(liberationserifbold.TTF)
	start := binary.BigEndian.Uint32(data[bytes.Index(data, []byte(table))+8:])
	for i, word := range words {
		binary.BigEndian.PutUint16(data[int(start)+2*i:], word)
	}
	return &Setter{Fonts: []page.Font{{Data: data}}}
}

func TestAFontThatLosesADigitIsDamaged(t *testing.T) {
	const glyphOfOne = 20
	s := withLookup("GSUB", "ccmp", 1, 1, 1<<16-glyphOfOne)
	if line := s.Figures("1", Sans); len(line.Glyphs) != 1 || s.Err() == nil {
		t.Errorf("got %d glyphs and %v, want a built-in digit and an error", len(line.Glyphs), s.Err())
	}
}

func TestNoLineHasANegativeWidth(t *testing.T) {
	const xAdvance = 4
	if line := shaped(t, withLookup("GPOS", "kern", 1, 1, xAdvance, 1<<16-9000), "River"); line.Width != 0 {
		t.Errorf("the line is %v wide", line.Width)
	}
}
