package hexmap

import (
	"testing"

	"hexfig/model/hex"
)

// Whatever is read as a hex is within the limits, and reads back from each of its spellings.
func FuzzNotation(f *testing.F) {
	for _, text := range []string{"3,2", "(3, -2)", "<3,2,1>", "0302", "-03-02", "03.10", "C2", "-AA-7", "“−3,2”",
		"10101", "<>", ",", "0", "1000000,-1000000", "0101,0102", "3B", "1e", "-7-AA", "0XA", "12E3"} {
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
		for n.Spelling = range Bracketed + 1 {
			if again, err := n.Parse(n.Spell(h)); again != h || err != nil {
				t.Errorf("%q is %v, but its spelling %q is %v, %v", text, h, n.Spell(h), again, err)
			}
		}
	})
}

func TestLetteredRows(t *testing.T) {
	n := Notation{Coordinates: Offset, Spelling: RowLettered}
	for text, at := range map[string][2]int{
		"1A": {1, 1}, "3B": {3, 2}, "1E": {1, 5}, "12Z": {12, 26}, "100AA": {100, 27}, "0C": {0, 3},
		"-3B": {-3, 2}, "3-B": {3, -2}, "-12-E": {-12, -5},
	} {
		want := n.FromOffset(at[0], at[1])
		if got, err := n.Parse(text); got != want || err != nil || n.Spell(want) != text {
			t.Errorf("%s is %v, %v; want %v, which is spelt %s", text, got, err, want, n.Spell(want))
		}
		if NumberingOf(text) != RowLettered || !(Notation{}).IsWholeHex(text) {
			t.Errorf("%s isn't known as a hex with a lettered row", text)
		}
	}
	if got := n.Spell(n.FromOffset(3, 0)); got != "03.00" {
		t.Errorf("row 0, which has no letter, is spelt %s", got)
	}
	for _, text := range []string{"12E3", "1E-3", "1.5E", "A", "-A", "1-", "1--A", "--1A", "1A1A", "1 A", "1AAAAAA"} {
		if h, err := n.Parse(text); err == nil {
			t.Errorf("%s is read as %v", text, h)
		}
	}
}

func TestBracketsAreSpeltOnlyWhereTheyCanBeRead(t *testing.T) {
	h := hex.New(3, 2)
	for coordinates, want := range map[Coordinates]string{ABC: "<3,2,1>", Axial: "1,2", Offset: "2,2"} {
		n := Notation{Coordinates: coordinates, Spelling: Bracketed}
		spelt, printed := n.Spell(h), string(n.AppendNumber(nil, h, Bracketed))
		if spelt != want || printed != "<3,2,1>" {
			t.Errorf("system %d spells %s and prints %s", coordinates, spelt, printed)
		}
	}
	if got := NumberingOf("<3,2,1>"); got != Triples {
		t.Errorf("<3,2,1> is in style %d", got)
	}
}
