package maplayout

import (
	"testing"

	"hexfig/model/hex"
)

func TestNoLabelCoversTheCostAtTheEndOfASearch(t *testing.T) {
	l := laidOut(t, "theme: atlas\nwidth: 56\nnumbers: true"+patch+"  - {at: [0, 0], icon: village, label: Start}\n"+
		"  - {at: [2, 0], icon: castle, label: Goal}\nsteps: [{search: {from: [0, 0], to: [2, 0]}}]")
	for name, h := range map[string]hex.Coord{"Start": l.Search.From, "Goal": l.Search.To} {
		i, _ := l.Area.Index(h)
		if l.Cost(i, l.Lattice.Center(h), 2).Boxes[0].Overlaps(inkOf(l.only(t, name)...)) {
			t.Errorf("%s covers its cost", name)
		}
	}
}
