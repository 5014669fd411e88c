package maplayout

import (
	"image/color"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/landform"
)

// Coast is the shapes where water meets land: a band of shallow water, the coastline, and a fine line out in the water.
type Coast struct{ Shallows, Line, Ripple shape.Shape }

// coast returns nil if there is none. Fog and the edge of the map are neither water nor land, and have no coast.
func (p Plane) coast() *Coast {
	style := p.Theme.Coast
	if style == (theme.Coast{}) || p.Natural {
		return nil
	}
	depth := 0.21 // of a hex; under half an edge, so that opposite shores leave a channel
	if style.Shallows.A == 0 {
		depth = 0.11
	}
	var shores []shore
	for _, loop := range p.Area.Outlines(p.waterGroup) {
		for _, sides := range p.shoresOf(loop) {
			shores = append(shores, p.newShore(sides, len(sides) == len(loop), depth))
		}
	}
	if len(shores) == 0 {
		return nil
	}
	trace := func(c color.NRGBA, add func(shore, *shape.Path)) (path shape.Path) {
		for i := 0; c.A > 0 && i < len(shores); i++ {
			add(shores[i], &path)
		}
		return path
	}
	stroke := func(c color.NRGBA, hundredths float64, add func(shore, *shape.Path)) shape.Shape {
		line := shape.Stroke{Paint: shape.Solid(c), Width: hundredths * p.Unit / 100, Cap: shape.ButtCap}
		return shape.Shape{Path: trace(c, add), Stroke: line}
	}
	return &Coast{
		Shallows: shape.Filled(trace(style.Shallows, shore.addShallows), style.Shallows),
		Line:     stroke(style.Color, style.Width, shore.addLine),
		Ripple:   stroke(style.Ripple, 1, shore.addRipple),
	}
}

// waterGroup tells [hex.Area.Outlines] to outline water, and nothing else.
func (p Plane) waterGroup(i int) int {
	if p.Hexes[i].IsWater() {
		return 0
	}
	return -1
}

// coastOf returns the sides of a hex, number i in the area, where water meets land.
func (p Plane) coastOf(i int, h hex.Coord) (sides []hex.Side) {
	for direction, next := range h.Neighbors() {
		j, ok := p.Area.Index(next)
		if ok && p.Hexes[i].IsWater() != p.Hexes[j].IsWater() && !p.Hexes[i].Fog && !p.Hexes[j].Fog {
			sides = append(sides, hex.Side{Hex: h, Direction: hex.Direction(direction)})
		}
	}
	return sides
}

// alongCoast returns the middles of so many pieces of the coast on a side. land is nil unless the map is natural.
func (p Plane) alongCoast(side hex.Side, land *landform.Land, pieces int) (middles []shape.Point) {
	line := land.CoastOn(side)
	if line == nil {
		line = []shape.Point{p.Lattice.Corner(side.Start()), p.Lattice.Corner(side.End())}
	}
	for piece := range pieces {
		t := float64((float64(piece) + 0.5) / float64(pieces) * float64(len(line)-1))
		middles = append(middles, line[int(t)].Lerp(line[int(t)+1], t-math.Floor(t)))
	}
	return middles
}

// shoresOf returns the runs of a water's outline that have land beyond them.
func (p Plane) shoresOf(loop []hex.Side) [][]hex.Side {
	unknown := func(side hex.Side) bool {
		i, ok := p.Area.Index(side.Beyond())
		return !ok || p.Hexes[i].Fog
	}
	return landform.Runs(loop, unknown)
}

// shore is a stretch of coast: its corners, and a point out in the water for each.
// If it is closed, its last corner is its first again.
type shore struct {
	corners, offshore []shape.Point
	closed            bool
	// bend is how much of each side goes into the curve at either end of it.
	bend float64
}

func (p Plane) newShore(sides []hex.Side, closed bool, depth float64) shore {
	s := shore{closed: closed, bend: min(0.5, 2.4*depth)}
	s.corners, s.offshore = make([]shape.Point, 0, len(sides)+1), make([]shape.Point, 0, len(sides)+1)
	add := func(corner hex.Corner, toward shape.Point, by hex.Coord) {
		at := p.Lattice.Corner(corner)
		sway := float64(90+by.Hash()%32) / 100
		s.corners = append(s.corners, at)
		s.offshore = append(s.offshore, at.Add(toward.Sub(at).Unit().Mul(depth*sway*p.Unit)))
	}
	// An open end follows the next edge of its own hex, and so stays in the water.
	first := sides[0]
	add(first.Start(), p.Lattice.Corner(first.Hex.Corner(int(first.Direction)-1)), first.Hex)
	for i, side := range sides {
		toward := p.Lattice.Corner(side.Hex.Corner(int(side.Direction) + 2))
		if bay := sides[(i+1)%len(sides)].Hex == side.Hex; bay && (closed || i+1 < len(sides)) {
			toward = p.Lattice.Center(side.Hex)
		}
		add(side.End(), toward, side.Beyond())
	}
	if closed {
		s.offshore[0] = s.offshore[len(sides)]
	}
	return s
}

func (s shore) addLine(path *shape.Path) {
	if s.closed {
		path.Polygon(s.corners[1:]...)
	} else {
		path.Polyline(s.corners...)
	}
}

// addRipple adds a smooth curve by the offshore points.
func (s shore) addRipple(path *shape.Path) {
	p, last := s.offshore, len(s.offshore)-1
	if s.closed {
		path.MoveTo(p[0].Lerp(p[last-1], s.bend))
		path.QuadTo(p[0], p[0].Lerp(p[1], s.bend))
	} else {
		path.MoveTo(p[0])
	}
	for i := 1; i < last; i++ {
		if s.bend < 0.5 || i == 1 {
			path.LineTo(p[i].Lerp(p[i-1], s.bend))
		}
		path.QuadTo(p[i], p[i].Lerp(p[i+1], s.bend))
	}
	if s.closed {
		path.Close()
	} else {
		path.LineTo(p[last])
	}
}

// addShallows adds the band between the ripple and the coastline.
func (s shore) addShallows(path *shape.Path) {
	s.addRipple(path)
	for i, corner := range slices.Backward(s.corners) {
		if s.closed && i == len(s.corners)-1 {
			path.MoveTo(corner)
		} else {
			path.LineTo(corner)
		}
	}
	path.Close()
}
