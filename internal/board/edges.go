package board

import (
	"slices"

	"hexfig/model/hex"
	"hexfig/model/theme"
)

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
