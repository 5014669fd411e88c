package board

import (
	"slices"

	"hexfig/internal/memo"
	"hexfig/model/hex"
	"hexfig/model/theme"
)

// sightings is what a view has shown of paths on the last board. The next one shares the tracks
// of each path that its step does not affect.
type sightings struct {
	paths memo.Roll[*Track, *sighting]
	basin basin
	// hexes is those of that board.
	hexes []Hex
}

// sighting is what is seen of one path.
type sighting struct {
	// rivers is its pieces if it flows, as the fog and the map's edge leave them.
	rivers []river
	tracks []*Track
}

// tracks returns all that is seen of paths and edges. Rivers get their width
// after the fog has cut them, so it tells nothing of what is upstream, but before
// the crop does, so it is the same as on the whole map. last must be of the same fog and the same whole.
func (v view) tracks(courses []*Track, edges []Track, b *Board, whole hex.Area, last *sightings) []*Track {
	all := make([]*sighting, len(courses))
	last.basin.empty()
	for i, course := range courses {
		s := last.paths.Call(course)
		if *s == nil {
			*s = v.sight(course, whole, &last.basin)
		}
		for j := range (*s).rivers {
			last.basin.add(&(*s).rivers[j], whole)
		}
		all[i] = *s
	}
	last.paths.Close()
	last.basin.drain()
	isAsWet := func(p, q Hex) bool { return p.IsWater() == q.IsWater() }
	shoreMoved := len(last.basin.filled) > 0 && !slices.EqualFunc(last.hexes, b.Hexes, isAsWet)
	last.hexes = b.Hexes
	tracks := slices.Grow([]*Track(nil), len(edges)+len(courses))
	for _, track := range edges {
		tracks = appendEach(tracks, within(v.crop, track))
	}
	for _, s := range all {
		if len(s.rivers) > 0 && (s.tracks == nil || shoreMoved || slices.ContainsFunc(s.rivers, river.hasChanged)) {
			s.tracks = v.flowing(s.rivers, b, whole)
		}
		tracks = append(tracks, s.tracks...)
	}
	return tracks
}

func appendEach(tracks []*Track, pieces []Track) []*Track {
	for i := range pieces {
		tracks = append(tracks, &pieces[i])
	}
	return tracks
}

// sight cuts a course. It leaves the tracks of a river for when the basin is known.
func (v view) sight(course *Track, whole hex.Area, basin *basin) *sighting {
	s := new(sighting)
	if v.showsAsItIs(course, whole) {
		s.tracks = []*Track{course}
		return s
	}
	// Fog cuts first, or the picture would tell whether a path comes back to the map.
	var pieces []Track
	for _, piece := range v.unfogged(*course) {
		pieces = runOff(pieces, piece, whole)
	}
	for _, piece := range pieces {
		if course.Line.Style == theme.Flowing {
			s.rivers = append(s.rivers, basin.riverOf(piece))
		} else {
			s.tracks = appendEach(s.tracks, within(v.crop, piece))
		}
	}
	labelLongest(s.tracks)
	return s
}

// flowing returns what shows of the pieces of one path that flows.
func (v view) flowing(rivers []river, b *Board, whole hex.Area) (tracks []*Track) {
	for _, r := range rivers {
		for _, shown := range within(v.crop, r.connected(b, whole)) {
			tracks = appendEach(tracks, b.ashore(shown))
		}
	}
	labelLongest(tracks)
	return tracks
}

// unfogged returns the pieces of a track that the players have seen.
func (v view) unfogged(t Track) []Track {
	pieces := within(v.revealed, t)
	// Whether a line along edges stops at the fog or goes on into it can't be seen.
	ending := func(c hex.Corner) Ending {
		if around := c.Hexes(); hex.AreaOf(around[:]...).Intersect(*v.revealed).Len() < 2 {
			return Cut
		}
		return Free
	}
	for i := range pieces {
		if p := &pieces[i]; v.revealed != nil && p.Corners != nil && !p.Loop() {
			p.Start, p.End = ending(p.Corners[0]), ending(p.Corners[p.Len()-1])
		}
	}
	return pieces
}

// showsAsItIs reports whether nothing cuts or joins a course, so that every step's board can share it.
func (v view) showsAsItIs(course *Track, whole hex.Area) bool {
	isLeftOut := func(h hex.Coord) bool {
		isOutside := func(limit *hex.Area) bool { return limit != nil && !limit.Contains(h) }
		return isOutside(&whole) || isOutside(v.revealed) || isOutside(v.crop)
	}
	return course.Hexes != nil && course.Line.Style != theme.Flowing && !slices.ContainsFunc(course.Hexes, isLeftOut)
}

// labelLongest takes a path's label off all but one of its pieces.
func labelLongest(pieces []*Track) {
	longest := 0
	for i := 1; i < len(pieces); i++ {
		shorter := i
		if pieces[i].Len() > pieces[longest].Len() {
			shorter, longest = longest, i
		}
		pieces[shorter].Label = ""
	}
}
