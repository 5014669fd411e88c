package mapdraw

import (
	"image/color"
	"iter"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
)

// drawCoast draws the shallows and the line between water and land. Fog and the
// edge of the map are neither, and have no coast. The ripple comes last.
func (d *drawing) drawCoast() {
	style := d.Theme.Coast
	if style == (theme.Coast{}) {
		return
	}
	depth := 0.21 // of a hex; under half an edge, so that opposite shores leave a channel
	if style.Shallows.A == 0 {
		depth = 0.11
	}
	var shores []shore
	corners := 0
	for _, loop := range d.Area.Outlines(d.waterGroup) {
		for _, sides := range d.shoresOf(loop) {
			shores, corners = append(shores, d.newShore(sides, len(sides) == len(loop), depth)), corners+len(sides)+1
		}
	}
	// trace adds all the shores in one style, which takes at most so many verbs and points a corner.
	trace := func(s scene.Shape, add func(shore, *shape.Path), verbs, points int) {
		if len(shores) == 0 || !s.Fill.Visible() && !s.Stroke.Visible() {
			return
		}
		s.Path.Grow(verbs*corners, points*corners)
		for _, stretch := range shores {
			add(stretch, &s.Path)
		}
		d.scene.Add(s)
	}
	line := func(c color.NRGBA, width float64) scene.Shape {
		return scene.Shape{Stroke: shape.Stroke{Paint: shape.Solid(c), Width: width * d.unit / 100, Cap: shape.ButtCap}}
	}
	trace(scene.Shape{Fill: shape.Solid(style.Shallows)}, shore.addShallows, 4, 4)
	trace(line(style.Color, style.Width), shore.addLine, 1, 1)
	trace(line(style.Ripple, 1), shore.addRipple, 2, 3)
}

func (d *drawing) isSea(i int) bool { return d.Hexes[i].Terrain != nil && d.Hexes[i].Terrain.Water }

// waterGroup outlines water, and nothing else.
func (d *drawing) waterGroup(i int) int {
	if d.isSea(i) {
		return 0
	}
	return -1
}

// coastOf yields the sides of a hex, number i in the area, where water meets land.
func (d *drawing) coastOf(i int, h hex.Coord) iter.Seq[hex.Side] {
	return func(yield func(hex.Side) bool) {
		for direction, next := range h.Neighbors() {
			j, ok := d.Area.Index(next)
			if ok && d.isSea(i) != d.isSea(j) && !d.Hexes[i].Fog && !d.Hexes[j].Fog && !yield(hex.Side{Hex: h, Direction: hex.Direction(direction)}) {
				return
			}
		}
	}
}

// shoresOf returns the runs of a water's outline that have land beyond them.
func (d *drawing) shoresOf(loop []hex.Side) (shores [][]hex.Side) {
	unknown := func(side hex.Side) bool {
		i, ok := d.Area.Index(side.Beyond())
		return !ok || d.Hexes[i].Fog
	}
	gap := slices.IndexFunc(loop, unknown)
	if gap < 0 {
		return [][]hex.Side{loop}
	}
	for rest := slices.Concat(loop[gap+1:], loop[:gap+1]); len(rest) > 0; {
		n := slices.IndexFunc(rest, unknown)
		if n > 0 {
			shores = append(shores, rest[:n])
		}
		rest = rest[n+1:]
	}
	return shores
}

// shore is a stretch of coast: its corners, and a point out in the water for each.
// If it is closed, its last corner is its first again.
type shore struct {
	corners, offshore []shape.Point
	closed            bool
	// bend is how much of each side goes into the curve at either end of it.
	bend float64
}

func (d *drawing) newShore(sides []hex.Side, closed bool, depth float64) shore {
	s := shore{closed: closed, bend: min(0.5, 2.4*depth)}
	s.corners, s.offshore = make([]shape.Point, 0, len(sides)+1), make([]shape.Point, 0, len(sides)+1)
	add := func(corner hex.Corner, toward shape.Point, by hex.Coord) {
		at := d.lattice.Corner(corner)
		sway := float64(90+by.Hash()%32) / 100
		s.corners, s.offshore = append(s.corners, at), append(s.offshore, at.Add(toward.Sub(at).Unit().Mul(depth*sway*d.unit)))
	}
	// An open end follows the next edge of its own hex, and so stays in the water.
	first := sides[0]
	add(first.Start(), d.lattice.Corner(first.Hex.Corner(int(first.Direction)-1)), first.Hex)
	for i, side := range sides {
		toward := d.lattice.Corner(side.Hex.Corner(int(side.Direction) + 2))
		if bay := sides[(i+1)%len(sides)].Hex == side.Hex; bay && (closed || i+1 < len(sides)) {
			toward = d.lattice.Center(side.Hex)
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
