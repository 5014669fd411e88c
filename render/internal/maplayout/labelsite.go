package maplayout

import (
	"math"
	"slices"
	"sync"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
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

// gatherHexes adds a label for each entry that gave one, be it to one hex or to many.
func (l *labeller) gatherHexes() {
	type member struct {
		hex.Coord
		index int
	}
	var firsts []member // of each entry
	others := make(map[int][]hex.Coord, len(l.last))
	for i, h := range l.Area.All() {
		if detail := l.Hexes[i].Detail; detail != nil && detail.Label != "" {
			if more, known := others[detail.LabelPaint]; known {
				others[detail.LabelPaint] = append(more, h)
			} else {
				others[detail.LabelPaint], firsts = nil, append(firsts, member{h, i})
			}
		}
	}
	l.alone = make([]bool, len(l.Hexes))
	for _, first := range firsts {
		l.alone[first.index] = others[l.Hexes[first.index].Detail.LabelPaint] == nil
	}
	inside := make([]inHex, 0, len(firsts))
	for _, first := range firsts {
		if detail := l.Hexes[first.index].Detail; !l.alone[first.index] {
			l.addStretch(detail, hex.AreaOf(append(others[detail.LabelPaint], first.Coord)...))
			continue
		}
		r, home := l.addHex(first.index, first.Coord)
		if home != nil && home.bare && r.style.Size == 0 && r.Setting == nil {
			inside = append(inside, inHex{r, home})
		}
	}
	l.evenOut(inside)
}

// addHex adds the label of one hex, number i in the area. Its site is nil if the text would leave no mark.
func (l *labeller) addHex(i int, h hex.Coord) (*request, *site) {
	detail := l.Hexes[i].Detail
	_, hasIcon := l.icons[i]
	rank, style := l.rankOf(detail), l.Family().Regular
	afloat := !hasIcon && l.Hexes[i].IsWater()
	if afloat {
		style = l.Family().Italic
	} else if rank <= townRank {
		style = l.Family().Bold
	}
	r := l.addStyled(detail, style, rank)
	if r.text.Empty() {
		return r, nil
	}
	if afloat {
		r.ink = l.Theme.Lettering.Water
	}
	r.landmark = !hasIcon && l.isLandmark(i)
	home := l.withStyle(r.style).siteOf(i, h, rank)
	home.pin(r, home.mark, home.magnitude)
	r.home, r.extent = home.center, shape.BoxOf(home.center)
	r.Propose = func(s *lettering.Search) { home.propose(s, r.text, 0) }
	// Others are to leave this hex for its own label.
	const claim, weight = 0.4, 1.5
	l.field.Discourage(shape.BoxOf(home.center).Grow(float64(claim*l.Unit)), weight, &r.Label)
	if hasIcon {
		l.owners[i] = &r.Label
	}
	return r, &home
}

// siteOf returns where the label of a hex, number i in the area, may go.
func (l *labeller) siteOf(i int, h hex.Coord, rank labelRank) site {
	center := l.Lattice.Center(h)
	home := site{labeller: l, center: center, mark: shape.BoxOf(center), spots: spotsInHex(), straying: 2.5}
	if pieces, ok := l.pieces()[h]; ok {
		home.mark, home.spots = pieces.Union(l.icons[i]), spotsByIcon()
	} else if icon, ok := l.icons[i]; ok {
		home.mark, home.spots = icon, append(slices.Clip(spotsByIcon()), l.spotsOffshore(i, h)...)
	} else if l.isLandmark(i) {
		// The name lies across the symbol's foot, and the symbol keeps its size.
		home.mark = shape.Box{Min: shape.Pt(-0.3, -0.3).Mul(l.Unit), Max: shape.Pt(0.3, 0.26).Mul(l.Unit)}.Add(center)
		home.spots = spotsByIcon()
	} else if home.bare = true; l.amongLabels(h) {
		home.crowd()
	}
	if home.valued = home.bare && l.Values && l.Hexes[i].Detail.Value != nil; home.valued {
		home.spots = spotsOverValue()
	}
	if rank == capitalRank {
		home.magnitude = 1
	}
	return home
}

// crowd keeps a label inside its hex, at a smaller size.
func (t *site) crowd() { t.crowded, t.straying, t.magnitude = true, 50, -1 }

// isLandmark reports whether a hex's terrain is one symbol that fills it.
func (l *labeller) isLandmark(i int) bool {
	const large = 60 // hundredths of a hex
	t := l.Hexes[i].Terrain
	return t != nil && t.Icon != "" && t.Count == 1 && t.Size >= large
}

func (l *labeller) rankOf(detail *board.Detail) labelRank {
	rank := hexRank
	for _, icon := range detail.Icons {
		switch icon.Name {
		case l.Theme.Icons["capital"].Name:
			rank = capitalRank
		case l.Theme.Icons["town"].Name:
			rank = min(rank, townRank)
		default:
			rank = min(rank, placeRank)
		}
	}
	return rank
}

// amongLabels reports whether a hex is one of a field that each have their own label, as in a cartogram.
func (l *labeller) amongLabels(h hex.Coord) bool {
	count := 0
	for _, next := range h.Neighbors() {
		if i, ok := l.Area.Index(next); ok && l.alone[i] {
			if count++; count == 2 {
				return true
			}
		}
	}
	return false
}

// gatherPaths adds the labels that run along paths.
func (l *labeller) gatherPaths(paths []track.Path) {
	for _, path := range paths {
		if path.Label == "" {
			continue
		}
		style, flowing := l.Family().Regular, path.Line.Style == theme.Flowing
		if flowing {
			style = l.Family().Italic
		}
		r := l.add(path.Label, path.Place, style, pathRank)
		if flowing {
			r.ink = l.Theme.Lettering.Water
		}
		if len(path.Points) > 0 {
			r.home, r.extent = path.Points[len(path.Points)/2], shape.BoxOf(path.Points...)
		}
		r.Propose = func(s *lettering.Search) {
			l.proposeAlong(s, r.text, lettering.NewCurve(path.Points, path.Width, l.em/3))
		}
	}
}

func (l *labeller) proposeAlong(s *lettering.Search, p text.Paragraph, curve lettering.Curve) {
	const (
		spacing = 0.06 // ems; bends close up the letters on their inner side
		upright = 6    // the cost of not following the path at all
	)
	if len(curve.Points) == 0 {
		return
	}
	line := p.Line().Spaced(spacing)
	for size, shrinking := range l.sizes(0) {
		curve.Propose(s, line, size, float64(1.3*shrinking))
	}
	// A path too short or too twisted for its name has it alongside, as a place would.
	for _, eighth := range [...]int{4, 3, 5, 2, 6, 1, 7} {
		at := curve.Points[len(curve.Points)*eighth/8]
		mark := shape.BoxOf(at).Grow(float64(curve.Width/2) + float64(l.em/8))
		beside := site{labeller: l, center: at, mark: mark, spots: spotsByIcon(), straying: 1}
		beside.propose(s, p, upright+float64(float64(max(eighth-4, 4-eighth))/8))
	}
}
