package maplayout

import (
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// linedSides counts the regions that have a line on each side of a hex. Each step of a map hands it on to the next,
// which pays only for the regions that change.
type linedSides struct {
	// all is in the order that they were met, and numbers has the place of each in it.
	all     []linedSide
	numbers map[hex.Side]int
}

type linedSide struct {
	hex.Side
	// lines counts those that are open too, and drawn does not.
	lines, drawn int
}

func newLinedSides() *linedSides { return &linedSides{numbers: map[hex.Side]int{}} }

// add counts an outline's sides, or takes them back if times is -1. It returns how deep its line lies on each.
func (s *linedSides) add(plan outlinePlan, times int) (depths []uint8) {
	if plan.style == hexmap.NoOutline {
		return nil
	}
	for _, loop := range plan.borders {
		for _, border := range loop {
			side := s.find(border.Side)
			depths = append(depths, uint8(side.lines%deepestBorder))
			if side.lines += times; !border.Open {
				side.drawn += times
			}
		}
	}
	return depths
}

func (s *linedSides) find(side hex.Side) *linedSide {
	number, known := s.numbers[side]
	if !known {
		number, s.numbers[side] = len(s.all), len(s.all)
		s.all = append(s.all, linedSide{Side: side})
	}
	return &s.all[number]
}
