package preview

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// spelling is one way to write hexes, with the punctuation and letter case that the reader doesn't keep.
type spelling struct {
	style              hexmap.Numbering
	open, comma, close string
	lowerCase          bool
}

// tokens matches a comment, or else a word or some numbers with commas, and any colon after that.
// The numbers have no leading zero and under four digits, since [0304, 1105] is two hexes.
var tokens = sync.OnceValue(func() *regexp.Regexp {
	const number = `-?(?:0|[1-9]\d?\d?)\b`
	const numbers = `([<(\[]?) *` + number + `(, ?)` + number + `(?:, ?` + number + `)? *([>)\]]?)`
	return regexp.MustCompile(`(?m)(?:^|\s)#.*|(` + numbers + `|-?\w[\w.-]*)["']?(:?)`)
})

// hexKeys is the keys whose values are hexes. Elsewhere 1200, 1.5 and [10, 20] are only numbers.
var hexKeys = strings.Fields(
	"along area around at crop distance except from hexes line of origin reach revealed ring sight through to via")

// usualSpelling returns the spelling that a source's text has most of. The notation's Spelling won't do,
// because it ignores the parts of the source that the players can't see.
func usualSpelling(text string, n hexmap.Notation) spelling {
	usual := spelling{style: n.Spelling}
	switch hexmap.NumberingOf(n.Spell(hex.Coord{})) {
	case hexmap.Pairs:
		usual = spelling{style: hexmap.Pairs, open: "[", comma: ", ", close: "]"}
	case hexmap.Triples:
		usual = spelling{style: hexmap.Triples, open: "<", comma: ",", close: ">"}
	}
	const enough = 1 << 20
	counts, key := map[spelling]int{}, ""
	for _, match := range tokens().FindAllStringSubmatch(text[:min(len(text), enough)], -1) {
		token, isKey := withoutCorner(match[1]), match[5] != ""
		if _, err := n.Parse(token); err == nil && (isKey || slices.Contains(hexKeys, key)) {
			s := spelling{hexmap.NumberingOf(token), match[2], match[3], match[4], token != strings.ToUpper(token)}
			if counts[s]++; counts[s] > counts[usual] {
				usual = s
			}
		} else if isKey {
			key = strings.ToLower(match[1])
		}
	}
	return usual
}

// withoutCorner takes 0304.NE to 0304, and leaves 03.04 and 3E as they are.
func withoutCorner(token string) string {
	if rest, dotted := strings.CutSuffix(strings.TrimRight(token, "NESWnesw"), "."); dotted {
		return rest
	}
	return token
}

func (s spelling) of(h hex.Coord, n hexmap.Notation) string {
	text := string(n.AppendNumber(nil, h, s.style))
	if s.lowerCase {
		text = strings.ToLower(text)
	}
	return s.open + strings.ReplaceAll(text, ",", s.comma) + s.close
}

// ofPoint spells a hex with an ending such as .NE or /NE. Inside brackets, YAML would split it at a bare comma.
func (s spelling) ofPoint(h hex.Coord, n hexmap.Notation, ending string) string {
	text := s.of(h, n) + ending
	if strings.Contains(text, ",") {
		return `"` + text + `"`
	}
	return text
}
