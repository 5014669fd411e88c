package maplayout

import (
	"math"
	"sync"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
)

// spot is a place for a label, relative to the mark that it names.
type spot struct {
	// The label's anchor goes at from, an anchor of the mark's box, plus a nudge in hexes.
	from, anchor, nudge shape.Point
	cost                float64
	// offshore tells that it is meant to lie outside the hex.
	offshore bool
}

// spotsByIcon is the places round an icon, best first.
var spotsByIcon = sync.OnceValue(func() (spots []spot) {
	add := func(x, y float64, anchor shape.Point, cost float64) {
		spots = append(spots, spot{from: shape.Pt(x, y), anchor: anchor, cost: cost})
	}
	add(0.5, 1, shape.Pt(0.5, 0), 0)
	add(0.5, 0, shape.Pt(0.5, 1), 0.6)
	for _, y := range []float64{1, 0} { // slid along, but still under or over it
		add(0.7, y, shape.Pt(0.3, 1-y), 1.6-float64(0.5*y))
		add(0.3, y, shape.Pt(0.7, 1-y), 1.6-float64(0.5*y))
		add(0, y, shape.Pt(0, 1-y), 2.2-float64(0.5*y))
		add(1, y, shape.Pt(1, 1-y), 2.2-float64(0.5*y))
	}
	for _, y := range []float64{0.55, 0.15, 0.95} {
		add(1, y, shape.Pt(0, 0.5), 0.8+math.Abs(y-0.55))
		add(0, y, shape.Pt(1, 0.5), 1+math.Abs(y-0.55))
	}
	return spots
})

// spotsInHex is the places in a hex that has no icon, best first. All have the label's middle well inside it.
var spotsInHex = sync.OnceValue(func() (spots []spot) {
	for _, x := range []float64{0, 0.14, -0.14, 0.28, -0.28} {
		for _, y := range []float64{0, 0.08, -0.08, 0.18, -0.18, 0.3, -0.3} {
			cost := float64(6*math.Abs(x)) + float64(3*math.Abs(y))
			spots = append(spots, spot{anchor: lettering.Middle, nudge: shape.Pt(x, y), cost: cost})
		}
	}
	return spots
})

// overValue is the place of a label whose hex has its value in its foot.
var overValue = spot{anchor: shape.Pt(0.5, 1), nudge: shape.Pt(0, 0.08)}

// spotsOverValue is spotsInHex for such a hex.
var spotsOverValue = sync.OnceValue(func() []spot {
	spots := append([]spot{overValue}, spotsInHex()...)
	for i := range spots[1:] {
		spots[1+i].cost++
	}
	return spots
})

// spotsOffshore is the places in the water beside a hex on the coast, where a port's name belongs.
func (l *labeller) spotsOffshore(i int, h hex.Coord) (spots []spot) {
	const square, diagonal = 0.3, 1.7 // costs; a label that touches by its corner seems adrift
	if l.Theme.Coast.Color.A == 0 || l.Hexes[i].IsWater() {
		return nil
	}
	center := l.Lattice.Center(h)
	for _, side := range l.coastOf(i, h) {
		start, end := l.Lattice.Corner(side.Start()), l.Lattice.Corner(side.End())
		for _, at := range [...]shape.Point{start, start.Lerp(end, 0.5), end} {
			out := at.Sub(center)
			way := out.Unit().Mul(1.2).Round() // one of the eight compass points
			s := spot{from: lettering.Middle, cost: square, offshore: true}
			s.anchor = lettering.Middle.Sub(way.Mul(0.5))
			s.nudge = center.Add(out.Mul(1.08)).Sub(l.icons[i].Center()).Mul(1 / l.Unit)
			if way.X != 0 && way.Y != 0 {
				s.cost = diagonal
			}
			spots = append(spots, s)
		}
	}
	return spots
}

// site is a point that upright lettering names.
type site struct {
	*labeller
	center    shape.Point // of its hex
	mark      shape.Box
	spots     []spot
	magnitude int
	// straying is the cost of reaching a whole hex beyond its own.
	straying float64
	// bare tells that the hex has nothing for its label to stand by, and crowded that its neighbours have labels too.
	bare, crowded bool
	// valued tells that it is bare but for its value.
	valued bool
}

// blockOf returns a paragraph in so many lines.
func (t site) blockOf(p text.Paragraph, lines int) lettering.Block {
	block := lettering.NewBlock(p.Fold(lines), lettering.Leading)
	if t.valued {
		return block.Level()
	}
	return block
}

// mostHexLines is the most lines in the label of one hex.
const mostHexLines = 5

// propose offers a paragraph at each size, in each number of lines, at each spot.
func (t site) propose(s *lettering.Search, p text.Paragraph, base float64) {
	const wrapping, short = 0.25, 4.5 // the last in ems
	widest := max(3*t.Unit, 12*t.em)  // past this, nobody could tell which hex is meant
	var blocks []lettering.Block
	for size, shrinking := range t.sizes(t.magnitude) {
		for folds := range mostHexLines {
			cost := base + float64(t.shrinkCost()*shrinking) + float64(wrapping*float64(folds*(folds+1)))
			if !s.Worth(cost) {
				break
			}
			if folds == len(blocks) {
				blocks = append(blocks, t.blockOf(p, folds+1))
			}
			block := blocks[folds]
			repeated := folds > 0 && block.Lines() == blocks[folds-1].Lines()
			if repeated || max(block.Width, 2*block.Height())*size > widest {
				continue
			}
			if folds > 0 && blocks[0].Width < short {
				cost += 1.8 // such a name is better a size smaller than broken
			}
			t.tryEachSpot(s, block, size, cost)
		}
	}
}

// shrinkCost is that of each size smaller. Size tells a place's rank, so a capital gives up least.
func (t site) shrinkCost() float64 {
	if t.magnitude < 0 {
		return 1.3
	}
	return 1.8 + float64(t.magnitude)
}

func (t site) tryEachSpot(s *lettering.Search, block lettering.Block, size, cost float64) {
	for _, spot := range t.spots {
		if s.Worth(cost + spot.cost) {
			at := shape.Pt(t.mark.Min.Lerp(t.mark.Max, spot.from.X).X, t.mark.Min.Lerp(t.mark.Max, spot.from.Y).Y)
			at = at.Add(spot.nudge.Mul(t.Unit))
			if block.Set(&s.Draft, size, at, spot.anchor); t.Limit != (shape.Box{}) {
				block.Set(&s.Draft, size, at.Add(t.inward(s.Draft.Bounds())), spot.anchor)
			}
			overhang := t.overhang(s.Draft.Boxes)
			if spot.offshore {
				overhang = float64(overhang / 2)
			}
			s.Try(cost + spot.cost + float64(t.straying*overhang*(1+float64(overhang/2))))
		}
	}
}

// overhang returns how far some boxes reach out of the hex, in hexes.
func (t site) overhang(boxes []shape.Box) float64 { return max(0, t.reach(boxes)) }

// reach is [site.overhang], but is negative for boxes that have room to spare.
func (t site) reach(boxes []shape.Box) float64 {
	most := math.Inf(-1)
	inner := 0.47 // from the centre to just short of a side
	if t.crowded && t.fixed != 0 {
		inner = 0.43 // it can't shrink, and is better on two lines than from side to side
	}
	for _, box := range boxes {
		square, slanting := reachOf(box, t.center, t.Orientation)
		most = max(most, max(square, slanting)/t.Unit-inner)
	}
	return most
}
