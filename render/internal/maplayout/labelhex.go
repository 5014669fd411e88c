package maplayout

import (
	"slices"
	"sync"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/lettering"
)

// gatherHexes adds a label for each entry that gave one, be it to one hex or to many.
func (l *labeller) gatherHexes() {
	type entry struct {
		first  hex.Coord
		index  int // of that in the area
		others []hex.Coord
	}
	entries := make([]entry, 0, l.requests.Len())
	var numbers []int32 // of each paint's entry, from 1
	for i, h := range l.Area.All() {
		detail := l.Hexes[i].Detail
		if detail == nil || detail.Label == "" {
			continue
		}
		numbers = append(numbers, make([]int32, max(0, detail.LabelPaint+1-len(numbers)))...)
		if n := numbers[detail.LabelPaint]; n > 0 {
			entries[n-1].others = append(entries[n-1].others, h)
		} else {
			entries = append(entries, entry{first: h, index: i})
			numbers[detail.LabelPaint] = int32(len(entries))
		}
	}
	if len(entries) == 0 {
		return
	}
	l.alone, l.evenness = make([]*request, len(l.Hexes)), sync.OnceValue(l.evenOut)
	for _, e := range entries {
		if e.others != nil {
			l.addStretch(l.Hexes[e.index].Detail, hex.AreaOf(append(e.others, e.first)...))
		} else {
			l.addHex(e.index, e.first)
		}
	}
	for _, e := range entries { // a label's size depends on those next to it
		if r := l.alone[e.index]; r != nil && r.style.Position != hexmap.Anywhere {
			home := l.withStyle(r.style).siteOf(e.index, e.first, r.rank)
			home.pin(r, home.mark, home.magnitude)
		}
	}
}

// addHex adds the label of one hex, number i in the area.
func (l *labeller) addHex(i int, h hex.Coord) {
	_, hasIcon := l.icons[i]
	s := subject{detail: l.Hexes[i].Detail, hex: h, hasIcon: hasIcon, terrain: l.Hexes[i].Terrain}
	l.alone[i] = l.requestFor(s, func() *request { return l.hexRequest(i, h, hasIcon) })
}

func (l *labeller) hexRequest(i int, h hex.Coord, hasIcon bool) *request {
	detail := l.Hexes[i].Detail
	rank, style := l.rankOf(detail), l.Family().Regular
	afloat := !hasIcon && l.Hexes[i].IsWater()
	if afloat {
		style = l.Family().Italic
	} else if rank <= townRank {
		style = l.Family().Bold
	}
	r := l.newStyled(detail, style, rank)
	if afloat {
		r.ink = l.Theme.Lettering.Water
	}
	r.landmark, r.home = !hasIcon && l.isLandmark(i), l.Lattice.Center(h)
	r.extent = shape.BoxOf(r.home)
	r.offer = func(l *labeller) func(*lettering.Search) {
		i, _ := l.Area.Index(h)
		home := l.withStyle(r.style).siteOf(i, h, rank)
		if home.bare && r.style.Size == 0 {
			l.evenness().apply(&home)
		}
		return func(s *lettering.Search) { home.propose(s, r.text, 0) }
	}
	return r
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
		if i, ok := l.Area.Index(next); ok && l.alone[i] != nil {
			if count++; count == 2 {
				return true
			}
		}
	}
	return false
}
