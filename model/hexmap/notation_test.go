package hexmap

import (
	"testing"

	"hexfig/model/hex"
)

// Whatever is read as a hex is within the limits, and reads back from each of its spellings.
func FuzzNotation(f *testing.F) {
	for _, text := range []string{"3,2", "(3, -2)", "<3,2,1>", "0302", "-03-02", "03.10", "C2", "-AA-7", "“−3,2”",
		"10101", "<>", ",", "0", "1000000,-1000000", "0101,0102"} {
		for variant := range uint8(12) {
			f.Add(text, variant)
		}
	}
	f.Fuzz(func(t *testing.T, text string, variant uint8) {
		n := Notation{
			Layout:      hex.Layout{Orientation: hex.Orientation(variant & 1), Shift: hex.Shift(variant >> 1 & 1)},
			Coordinates: Coordinates(variant >> 2 % 3),
		}
		n.IsWholeHex(text)
		h, err := n.Parse(text)
		if err != nil {
			return
		}
		if first, second := n.Pair(h); max(first, -first, second, -second) > MaxCoordinate {
			t.Errorf("%q is %d,%d, past the limit", text, first, second)
		}
		for n.Spelling = range Lettered + 1 {
			if again, err := n.Parse(n.Spell(h)); again != h || err != nil {
				t.Errorf("%q is %v, but its spelling %q is %v, %v", text, h, n.Spell(h), again, err)
			}
		}
	})
}
