package maplayout

import (
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/memo"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// regionTally counts the regions that have been outlined, so that the next can keep clear of their lines.
// Each step of a map hands it on to the next, which pays only for the regions that change.
type regionTally struct {
	// lines counts those on each side of a hex, the open ones too.
	lines map[hex.Side]int32
	// hatched counts them by slant in each hex, and namesakes for each name.
	hatched   map[hex.Coord][slants]int32
	namesakes map[string]*[slants]int32
}

func newRegionTally() *regionTally {
	return &regionTally{map[hex.Side]int32{}, map[hex.Coord][slants]int32{}, map[string]*[slants]int32{}}
}

// slantFor returns the slant that a hatched zone shares with the fewest hexes of the others, so overlaps are
// cross-hatched. Namesakes have one, since the legend has one swatch for a name.
func (t *regionTally) slantFor(zone *board.Zone) int {
	if same := memo.Entry(t.namesakes, zone.Name)[:]; zone.Name != "" && slices.Max(same) > 0 {
		return slices.Index(same, slices.Max(same))
	}
	var clashes [slants]int32
	for _, h := range zone.Area.All() {
		for slant, zones := range t.hatched[h] {
			clashes[slant] += min(zones, 1)
		}
	}
	return slices.Index(clashes[:], slices.Min(clashes[:]))
}

// depth is how a region's line lies on one side.
type depth struct {
	// outside is how many other lines lie outside it, and retraces tells that it lies on one more.
	outside  uint8
	retraces bool
}

// add counts an outline, or takes it back if times is -1. It returns how deep its line lies on each of its sides.
func (t *regionTally) add(plan outlinePlan, times int32) (depths []depth) {
	if plan.zone.Fill == hexmap.Hatch {
		memo.Entry(t.namesakes, plan.zone.Name)[plan.slant] += times
		for _, h := range plan.zone.Area.All() {
			zones := t.hatched[h]
			zones[plan.slant] += times
			t.hatched[h] = zones
		}
	}
	if plan.zone.Outline == hexmap.NoOutline {
		return nil
	}
	for _, loop := range plan.zone.Borders {
		for _, border := range loop {
			lines := t.lines[border.Side]
			depths = append(depths, depth{uint8(lines % deepestBorder), lines >= deepestBorder})
			t.lines[border.Side] += times
		}
	}
	return depths
}
