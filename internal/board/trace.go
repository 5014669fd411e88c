package board

import (
	"image"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// traceAll returns the whole course of each path, with every gap filled.
func (p *builder) traceAll(layers []hexmap.Layer, whole hex.Area) (courses []Track) {
	ways := p.findRoutes(layers)
	for _, layer := range layers {
		for i := range layer.Paths {
			if track, ok := p.trace(&layer.Paths[i], ways[&layer.Paths[i]]); ok {
				p.warnOfFarEnds(&track, whole)
				courses = append(courses, track)
			}
		}
	}
	return courses
}

// trace returns a path's whole course, unless it has a mistake. way is that of a route.
func (p *builder) trace(path *hexmap.Path, way []hex.Coord) (Track, bool) {
	track := Track{Line: p.line(path.Kind, path.Place), Label: path.Label, Place: path.Place, fleeting: path.Fleeting}
	track.Straight = path.Curve == nil && theme.Fold(path.Kind) == "route" || path.Curve != nil && !*path.Curve
	switch {
	case len(path.Through) > 0 && p.afford(span(path.Through, hex.Coord.Distance), path.Place):
		track.Hexes = fill(path.Through, appendHexes)
	case len(path.Along) > 0 && p.afford(span(path.Along, edgesBetween), path.Place):
		track.Corners = fill(path.Along, appendCorners)
	default:
		track.Hexes = way
	}
	if path.Costs {
		track.Costs = []float64{} // which are added up once the fog is known
	}
	return track, track.Len() > 1
}

// warnOfFarEnds points out an end that is so far beyond the map that it may be
// mistyped. The picture can't show that, since the path is cut at the edge.
func (p *builder) warnOfFarEnds(track *Track, whole hex.Area) {
	const near = 5 // hexes
	const warning = "hex %s is more than %d hexes beyond the map, and the path is cut at the edge; " +
		"correct the hex, or choose a nearer one"
	if track.Loop() || !slices.ContainsFunc(track.Hexes, whole.Contains) {
		return
	}
	for _, end := range [...]hex.Coord{track.Hexes[0], track.Hexes[track.Len()-1]} {
		if !whole.Contains(end) && hex.Around(end, near).Intersect(whole).Len() == 0 {
			p.Warnings = append(p.Warnings, track.Place.Errorf(warning, p.Spell(end), near))
		}
	}
}

// afford counts steps before they are made, and reports whether they are within the limit.
func (p *builder) afford(steps int, place mistake.Place) bool {
	if p.steps > hexmap.MaxPathSteps {
		return false // reported already
	}
	if p.steps += steps; p.steps > hexmap.MaxPathSteps {
		p.mistakes.Add(place.Errorf("with this, paths and edges take %d steps, past the limit of %d; "+
			"look for a mistyped hex, or use fewer", p.steps, hexmap.MaxPathSteps))
	}
	return p.steps <= hexmap.MaxPathSteps
}

func span[Stop any](stops []Stop, distance func(from, to Stop) int) (steps int) {
	for i := 1; i < len(stops); i++ {
		steps += distance(stops[i-1], stops[i])
	}
	return steps
}

// fill joins stops. extend adds the way from the last of a chain to another stop.
func fill[Stop any](stops []Stop, extend func(chain []Stop, to Stop) []Stop) []Stop {
	chain := slices.Clone(stops[:1])
	for _, to := range stops[1:] {
		chain = extend(chain, to)
	}
	return chain
}

func appendHexes(chain []hex.Coord, to hex.Coord) []hex.Coord {
	last := len(chain) - 1
	return slices.AppendSeq(chain[:last], chain[last].Line(to))
}

// appendCorners takes the fewest edges, and of those the nearest to a straight line.
func appendCorners(chain []hex.Corner, to hex.Corner) []hex.Corner {
	from := chain[len(chain)-1]
	start, end := from.ToPoint(fine), to.ToPoint(fine)
	for at, left := from, edgesBetween(from, to); left > 0; left-- {
		least := -1
		for _, next := range at.Neighbors() {
			off := offLine(next.ToPoint(fine), start, end)
			if edgesBetween(next, to) < left && (least < 0 || off < least) {
				at, least = next, off
			}
		}
		chain = append(chain, at)
	}
	return chain
}

// offLine grows with a point's distance from the line through two others. It decides among equally short ways.
func offLine(p, start, end image.Point) int {
	cross := (p.X-start.X)*(end.Y-start.Y) - (p.Y-start.Y)*(end.X-start.X)
	return max(cross, -cross)
}

// edgesBetween is the fewest edges from one corner to another. Each edge crosses
// one line of hex centres, and those lines run in three directions.
func edgesBetween(from, to hex.Corner) (edges int) {
	p, q := from.Hexes(), to.Hexes()
	for _, axis := range [...]func(hex.Coord) int{hex.Coord.A, hex.Coord.B, hex.Coord.C} {
		lines := min(axis(p[0]), axis(p[1]), axis(p[2])) - min(axis(q[0]), axis(q[1]), axis(q[2]))
		edges += max(lines, -lines)
	}
	return edges
}

// flanks returns the hexes on the two sides of the edge between neighbouring corners.
func flanks(from, to hex.Corner) (pair [2]hex.Coord) {
	found, others := pair[:0], to.Hexes()
	for _, h := range from.Hexes() {
		if slices.Contains(others[:], h) {
			found = append(found, h)
		}
	}
	return pair
}

// edge is one side of a hex with a line on it. Its hex is on the reader's left,
// so a cliff's ticks, which are on the right, fall away from the hex that names it.
type edge struct {
	line     *theme.Line
	from, to hex.Corner
}

func (e edge) reversed() edge { return edge{e.line, e.to, e.from} }

// edgeSet is the edges that are not yet part of a track.
type edgeSet map[edge]bool

// take removes an edge, and reports whether it was there. Only a line with
// ticks on one side has a direction.
func (s edgeSet) take(e edge) bool {
	found := s[e]
	delete(s, e)
	if e.line.Style != theme.Hachure {
		found = found || s[e.reversed()]
		delete(s, e.reversed())
	}
	return found
}

// follow extends a chain of corners for as long as there are edges.
func (s edgeSet) follow(chain []hex.Corner, line *theme.Line, backward bool) []hex.Corner {
	for more := true; more; {
		more = false
		at := chain[len(chain)-1]
		for _, next := range at.Neighbors() {
			e := edge{line, at, next}
			if backward {
				e = e.reversed()
			}
			if more = s.take(e); more {
				chain = append(chain, next)
				break
			}
		}
	}
	return chain
}

// edges returns the lines on the sides of hexes, joined into as few tracks as it can.
func (p *builder) edges() (tracks []Track) {
	var all []edge
	left := edgeSet{}
	for i, h := range p.Area.All() {
		detail := p.Hexes[i].Detail
		for d := 0; detail != nil && d < 6; d++ {
			if detail.Edges[d] == nil {
				continue
			}
			if !p.afford(1, p.PlaceOf("hexes")) {
				return nil
			}
			e := edge{detail.Edges[d], h.Corner(d + 1), h.Corner(d)}
			if p.Orientation == hex.Flat { // which is a mirror image
				e = e.reversed()
			}
			all, left[e] = append(all, e), true
		}
	}
	for _, e := range all {
		if !left.take(e) {
			continue
		}
		chain := left.follow([]hex.Corner{e.to, e.from}, e.line, true)
		slices.Reverse(chain)
		track := Track{Line: e.line, Corners: left.follow(chain, e.line, false)}
		if e.line.Style == theme.Flowing {
			track.Flow = slices.Repeat([]int{grownFlow}, track.Len())
		}
		tracks = append(tracks, track)
	}
	return tracks
}
