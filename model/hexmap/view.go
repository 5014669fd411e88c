package hexmap

import (
	"slices"

	"hexfig/model/hex"
)

// sight is what a map's view leaves to be seen. Secrets are dropped before anything
// is painted, and fogged hexes are wiped as soon as the routes have been found.
type sight struct {
	layers []Layer
	// revealed is nil if there is no fog, and crop if there is no crop.
	revealed, crop *hex.Area
}

func (m *Map) sight() sight {
	if m.View == GameMaster {
		return sight{layers: slices.Concat(m.Layers, m.Secrets), crop: m.Crop}
	}
	return sight{m.Layers, m.Revealed, m.Crop}
}

// needed returns the part of the map that bears on the picture. A route depends
// on all of it; rivers and edges only on the hexes next to the crop.
func (s sight) needed(whole hex.Area) hex.Area {
	routed := func(l Layer) bool {
		return slices.ContainsFunc(l.Paths, func(p Path) bool { return len(p.Route) > 0 })
	}
	if s.crop == nil || slices.ContainsFunc(s.layers, routed) {
		return whole
	}
	var grown []hex.Run
	for _, r := range s.crop.Runs() {
		grown = append(grown,
			hex.Run{B: r.B - 1, First: r.First - 1, Last: r.Last},
			hex.Run{B: r.B, First: r.First - 1, Last: r.Last + 1},
			hex.Run{B: r.B + 1, First: r.First, Last: r.Last + 1})
	}
	return hex.AreaOfRuns(grown).Intersect(whole)
}

// veil wipes the hexes that are in fog.
func (s sight) veil(b *Board) {
	if s.revealed != nil {
		b.Hexes = b.copyOf(b.Area, s.revealed.Intersect(b.Area), Hex{Fog: true})
	}
}

// trim drops the hexes that are outside the crop.
func (s sight) trim(b *Board) {
	if s.crop != nil {
		shown := s.crop.Intersect(b.Area)
		b.Area, b.Hexes = shown, b.copyOf(shown, shown, Hex{})
	}
}

// copyOf returns hexes for an area: the board's own in a part of both, and blank in the rest.
func (b *Board) copyOf(area, part hex.Area, blank Hex) []Hex {
	hexes := slices.Repeat([]Hex{blank}, area.Len())
	for _, run := range part.Runs() {
		from, _ := b.Area.Index(hex.New(run.First, run.B))
		to, _ := area.Index(hex.New(run.First, run.B))
		copy(hexes[to:], b.Hexes[from:from+run.Last-run.First+1])
	}
	return hexes
}

// unfogged returns the pieces of a track that the players have seen.
func (s sight) unfogged(t Track) []Track {
	if s.revealed == nil {
		return []Track{t}
	}
	pieces := within(*s.revealed).split(nil, t)
	// Whether a line along edges stops at the fog or goes on into it can't be seen.
	ending := func(c hex.Corner) Ending {
		if around := c.Hexes(); hex.AreaOf(around[:]...).Intersect(*s.revealed).Len() < 2 {
			return Cut
		}
		return Free
	}
	for i := range pieces {
		if p := &pieces[i]; p.Corners != nil && !p.Loop() {
			p.Start, p.End = ending(p.Corners[0]), ending(p.Corners[p.Len()-1])
		}
	}
	return pieces
}

// cropped appends the pieces of a track that are inside the crop.
func (s sight) cropped(pieces []Track, t Track) []Track {
	if s.crop == nil {
		return append(pieces, t)
	}
	return within(*s.crop).split(pieces, t)
}

// tracks returns all that is seen of paths and edges. Rivers get their width
// after the fog has cut them, so it tells nothing of what is upstream, but before
// the crop does, so it is the same as on the whole map.
func (s sight) tracks(courses, edges []Track, b *Board, whole hex.Area) (tracks []Track) {
	paths := make([][]Track, len(courses))
	for i, course := range courses {
		// Fog cuts first, or the picture would tell whether a path comes back to the map.
		for _, piece := range s.unfogged(course) {
			paths[i] = runOff(paths[i], piece, whole)
		}
	}
	basin := newBasin(paths)
	for river := range rivers(paths) {
		basin.connect(river, b, whole)
	}
	for _, track := range edges {
		tracks = s.cropped(tracks, track)
	}
	for _, pieces := range paths {
		first := len(tracks)
		for _, piece := range pieces {
			for _, shown := range s.cropped(nil, piece) {
				tracks = b.ashore(tracks, shown)
			}
		}
		labelLongest(tracks[first:])
	}
	return tracks
}

// labelLongest takes a path's label off all but one of its pieces.
func labelLongest(pieces []Track) {
	longest := 0
	for i := 1; i < len(pieces); i++ {
		shorter := i
		if pieces[i].Len() > pieces[longest].Len() {
			shorter, longest = longest, i
		}
		pieces[shorter].Label = ""
	}
}
