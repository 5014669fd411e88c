package maplayout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hexfig/model/hex"
)

func TestAKeyLiesInItsHex(t *testing.T) {
	long := strings.Repeat("Long", 30)
	l := laidOut(t, fmt.Sprintf("hexes: [{at: [0, 1], icon: town, label: B%s}, {at: [0, 0], label: A%[1]s}]", long))
	if len(l.Keys) != 2 || len(l.Entries) != 2 || len(l.Omissions) > 0 {
		t.Fatalf("%d keys, %d entries, and the warnings %q", len(l.Keys), len(l.Entries), l.Omissions)
	}
	for i, want := range []struct {
		at         hex.Coord
		key, label string
	}{{hex.New(0, 0), "1", "A" + long}, {hex.New(0, 1), "2", "B" + long}} {
		key, entry := l.Keys[i], l.Entries[i]
		if l.Lattice.HexAt(key.Box.Center()) != want.at || key.Line.Chars != want.key || entry.Key != want.key ||
			entry.Label != want.label {
			t.Errorf("key %s at %v has the entry %+v", key.Line.Chars, key.Box, entry)
		}
	}
}

func TestTooManyLostLabelsGiveOneWarning(t *testing.T) {
	for count, keys := range map[int]int{MostKeys: MostKeys, MostKeys + 1: 0} {
		yaml := "hexes:\n"
		for i := range count {
			yaml += fmt.Sprintf("  %d,%d: {label: %s}\n", i%15, i/15, strings.Repeat("Long", 30))
		}
		if l := laidOut(t, yaml); len(l.Keys) != keys || len(l.Omissions) != 1-min(keys, 1) {
			t.Errorf("%d labels give %d keys and %d warnings", count, len(l.Keys), len(l.Omissions))
		}
	}
}

func TestTheFullIndexGoesByCoordinates(t *testing.T) {
	l := laidOut(t, `
coordinates: offset
index: true
labels: false
hexes:
  - {area: [0102, 0103], label: Wood}
  - {at: 0201, label: Fort, note: Empty.}
  - {at: 0101, note: A well.}
  - {at: 0104, terrain: water}`)
	var got []string
	for _, e := range l.Entries {
		got = append(got, fmt.Sprint(e.Key, "|", e.Label, "|", e.Note, "|", e.Others))
	}
	want := []string{"0101||A well.|[]", "0102|Wood||[0103]", "0201|Fort|Empty.|[]"}
	if !slices.Equal(got, want) || len(l.Labels)+len(l.Keys) > 0 {
		t.Errorf("got %q with %d labels, want %q and none", got, len(l.Labels), want)
	}
}

func TestALabelOnTheCutMovesInward(t *testing.T) {
	l := laidOut(t, "coordinates: offset\ntrim: true\nrows: [...., ..., ....]\nhexes: {'0,0': {label: Northgate}, "+
		"'0,2': {label: Westgate}, '3,2': {label: Eastgate}}")
	for _, name := range []string{"Northgate", "Westgate", "Eastgate"} {
		if ink := inkOf(l.only(t, name)...); !l.Frame.Holds(ink) {
			t.Errorf("%s is at %v, past the cut %v", name, ink, l.Frame)
		}
	}
}
