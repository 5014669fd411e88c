package maplayout

import (
	"math"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
)

// Costs is where a search prints its costs. It is the zero value if they are too small to read.
type Costs struct {
	size float64
	// spots has a number in amountSpots for each hex, by number in the area.
	spots []uint8
}

// placeCosts gives each hex the first spot that has room for the widest cost. Where an icon and
// a label leave none, the cost lies on the icon's edge, since under the label it would be lost.
func (l *labeller) placeCosts(room func() lettering.Room) Costs {
	const usual, span, foot = 0.27, 0.66, 2 // of a hex, twice
	if l.Search == nil {
		return Costs{}
	}
	widest := "0"
	for _, visit := range l.Search.Visits {
		for _, reached := range visit.Reached {
			if written := writeCost(reached.Cost); reached.Cost >= 0 && len(written) > len(widest) {
				widest = written
			}
		}
	}
	block := lettering.NewBlock([]text.Line{l.setter.Figures(widest, text.SansBold)}, lettering.Leading)
	c := Costs{min(usual*l.Unit, span*l.Unit/block.Width), make([]uint8, len(l.Hexes))}
	if l.tooSmall(c.size) {
		return Costs{}
	}
	var setting lettering.Setting
	for i, h := range l.Area.All() {
		_, hasIcon := l.icons[i]
		if _, hasPiece := l.pieces()[h]; h == l.Search.To && !hasIcon && !hasPiece {
			continue // the goal's rings cover the route's head, which would else push the cost aside
		}
		c.spots[i] = foot
		for j, spot := range amountSpots {
			block.Set(&setting, c.size, l.Lattice.Center(h).Add(spot.Mul(l.Unit)), lettering.Middle)
			hasValue := j == 0 && l.Values && l.Hexes[i].Detail != nil && l.Hexes[i].Detail.Value != nil
			if box := setting.Boxes[0]; hasValue || l.numbers.hits(box) > 0 {
				continue
			} else if room().Free(box) {
				c.spots[i] = uint8(j)
				break
			} else if c.spots[i] == foot && spot.X != 0 && !room().Covered(box) {
				c.spots[i] = uint8(j)
			}
		}
	}
	return c
}

// writeCost keeps two decimals at most.
func writeCost(cost float64) string {
	return strconv.FormatFloat(math.Round(100*cost)/100, 'f', -1, 64)
}

// Cost returns a search's cost in a hex, number i in the area. It is nil if it can't be printed.
func (l *Layout) Cost(i int, center shape.Point, cost float64) *lettering.Setting {
	if l.Costs.spots == nil || cost < 0 {
		return nil
	}
	line, setting := l.labeller.setter.Figures(writeCost(cost), text.SansBold), new(lettering.Setting)
	at := center.Add(amountSpots[l.Costs.spots[i]].Mul(l.Unit))
	lettering.NewBlock([]text.Line{line}, lettering.Leading).Set(setting, l.Costs.size, at, lettering.Middle)
	return setting
}
