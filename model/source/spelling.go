package source

import (
	"cmp"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

// spellings counts how often hexes are written in each style.
type spellings struct {
	counts [hexmap.Lettered + 1]int
	usual  hexmap.Numbering // the style that first reached the highest count
	doubt  decl.Node        // the first hex like [1203, 1204], which among hexes like 0304 may as well be two
}

func (s *spellings) add(style hexmap.Numbering) {
	if s.counts[style]++; s.counts[style] > s.counts[s.usual] {
		s.usual = style
	}
}

// noteDoubt remembers a hex whose two numbers could each be a hex.
func (r *mapReader) noteDoubt(n decl.Node, first, second string) {
	packed := func(text string) bool { return len(text) == 4 && text[0] > '0' && r.notation.IsWholeHex(text) }
	if !r.spellings.doubt.Exists() && packed(first) && packed(second) {
		r.spellings.doubt = n
	}
}

// usualSpelling runs read, and returns the usual style of the hexes that it meets, counted apart
// from all others. A file whose coordinates are not the map's has no usual style.
func (r *mapReader) usualSpelling(read func()) hexmap.Numbering {
	defer func(outer spellings) { r.spellings = outer }(r.spellings)
	r.spellings = spellings{}
	read()
	if doubt := r.spellings.doubt; doubt.Exists() && r.spellings.counts[hexmap.Packed] > 0 {
		doubt.Fail("is this two hexes, or one? For two, use area with a list; " +
			"for one, part its numbers with a dot, as in 1203.1204")
	}
	if r.notation.Coordinates != r.Coordinates {
		return hexmap.NoNumbers
	}
	return r.spellings.usual
}

// settleSpelling chooses the style that "numbers: true" prints. The players see that style,
// so secrets never count towards it and, where there is fog, only the revealed area does.
func (r *mapReader) settleSpelling() {
	if r.Revealed != nil {
		r.Spelling = r.revealedSpelling
	}
	native := [...]hexmap.Numbering{
		hexmap.ABC: hexmap.Triples, hexmap.Axial: hexmap.Pairs, hexmap.Offset: hexmap.Packed,
	}
	if r.Spelling = cmp.Or(r.Spelling, native[r.Coordinates]); r.numbersAsWritten {
		r.Numbers = r.Spelling
	}
}
