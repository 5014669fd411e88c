package maplayout

import (
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/lettering"
)

// gatherHexes adds a label for each entry that gave one, be it to one hex or to many.
func (l *labeller) gatherHexes() {
	var entries []*board.Detail
	for i, h := range l.Area.All() {
		if detail := l.Hexes[i].Detail; detail != nil && detail.Label != "" {
			if l.members[detail.LabelPaint] == nil {
				entries = append(entries, detail)
			}
			l.members[detail.LabelPaint] = append(l.members[detail.LabelPaint], h)
		}
	}
	for _, detail := range entries {
		if hexes := l.members[detail.LabelPaint]; len(hexes) > 1 {
			l.addStretch(detail.Label, detail.LabelPlace, hex.AreaOf(hexes...))
		} else {
			l.addHex(hexes[0])
		}
	}
}

func (l *labeller) addHex(h hex.Coord) {
	i, _ := l.Area.Index(h)
	detail := l.Hexes[i].Detail
	_, hasIcon := l.icons[i]
	rank, style := l.rankOf(detail), l.Family().Regular
	afloat := !hasIcon && l.Hexes[i].IsWater()
	if afloat {
		style = l.Family().Italic
	} else if rank <= townRank {
		style = l.Family().Bold
	}
	r := l.add(detail.Label, detail.LabelPlace, style, rank)
	if r.text.Empty() {
		return
	}
	if afloat {
		r.ink = l.Theme.Lettering.Water
	}
	r.landmark = !hasIcon && l.isLandmark(i)
	home := l.siteOf(i, h, rank)
	r.Propose = func(s *lettering.Search) { home.propose(s, r.text, 0) }
	// Others are to leave this hex for its own label.
	const claim, weight = 0.4, 1.5
	l.field.Discourage(shape.BoxOf(home.center).Grow(float64(claim*l.Unit)), weight, &r.Label)
	l.owners[i], l.homes = &r.Label, append(l.homes, h)
}

// siteOf returns where the label of a hex, number i in the area, may go.
func (l *labeller) siteOf(i int, h hex.Coord, rank labelRank) site {
	center := l.Lattice.Center(h)
	home := site{labeller: l, center: center, mark: shape.BoxOf(center), spots: spotsInHex(), straying: 2.5}
	if icon, ok := l.icons[i]; ok {
		home.mark, home.spots = icon, append(slices.Clip(spotsByIcon()), l.spotsOffshore(i, h)...)
	} else if l.isLandmark(i) {
		// The name lies across the symbol's foot, and the symbol keeps its size.
		home.mark = shape.Box{Min: shape.Pt(-0.3, -0.3).Mul(l.Unit), Max: shape.Pt(0.3, 0.26).Mul(l.Unit)}.Add(center)
		home.spots = spotsByIcon()
	} else if l.amongLabels(h) {
		home.straying, home.magnitude = 50, -1
	}
	if rank == capitalRank {
		home.magnitude = 1
	}
	return home
}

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
		if d := l.At(next).Detail; d != nil && d.Label != "" && len(l.members[d.LabelPaint]) == 1 {
			count++
		}
	}
	return count >= 2
}
