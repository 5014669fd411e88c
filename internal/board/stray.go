package board

import (
	"maps"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// writtenRun is some hexes in a line, and the place where they were written.
type writtenRun struct {
	hex.Run
	place mistake.Place
}

// Stray names a hex that lies far from most of a map, as a mistyped one does. It explains
// why an image is too large, and returns nil if there is no such hex.
func Stray(m *hexmap.Map) *mistake.Mistake {
	const leastGap, leastShare = 20, 4 // in hexes; of the distance to the farthest hex
	seen := viewOf(m)
	for i := range m.Steps {
		seen.layers = slices.Concat(seen.layers, layersOf(&m.Steps[i], m.View))
	}
	if len(seen.computedCrop) > 0 {
		if scope, err := ScopeOf(m); err == nil {
			seen.crop = scope.Crop
		}
	}
	whole := areaOf(seen.layers, m.Layout)
	shown := inside(seen.crop, whole)
	var middle hex.Coord
	for before, run := range shown.Runs() {
		if before <= shown.Len()/2 {
			middle = hex.New(run.First, run.B)
		}
	}
	// A ring is the runs that begin at one distance from the middle.
	type ring struct {
		first   writtenRun
		longest int
	}
	rings := map[int]*ring{}
	visitRuns(seen, whole, m.Layout, func(r writtenRun) {
		distance := middle.Distance(hex.New(r.First, r.B))
		if rings[distance] == nil {
			rings[distance] = &ring{first: r}
		}
		rings[distance].longest = max(rings[distance].longest, r.Last-r.First)
	})
	reached, distances := 0, slices.Sorted(maps.Keys(rings))
	for _, distance := range distances {
		r := rings[distance].first
		gap, farthest := distance-(r.Last-r.First)-reached, distances[len(distances)-1]
		if gap >= leastGap && gap*leastShare >= farthest {
			return r.place.Errorf("hex %s is far from the rest of the map", m.Spell(hex.New(r.First, r.B)))
		}
		reached = max(reached, distance+rings[distance].longest)
	}
	return nil
}

// visitRuns visits all that makes the picture of a map's hexes as large as it is.
func visitRuns(v view, whole hex.Area, layout hex.Layout, visit func(writtenRun)) {
	add := func(area hex.Area, place mistake.Place) {
		for _, run := range inside(v.crop, area).Runs() {
			visit(writtenRun{run, place})
		}
	}
	for _, layer := range v.layers {
		add(areaOfRows(&layer.Rows, layout), layer.Rows.Place)
		for i, t := range layer.Tables {
			for row, h := range t.At {
				add(hex.AreaOf(h), placeOfRow(&layer.Tables[i], row))
			}
		}
		for i := range layer.Paints {
			add(layer.Paints[i].Area, layer.Paints[i].Place)
		}
		for _, path := range layer.Paths {
			stops := slices.Clone(uncut(path.Through, whole))
			for _, corner := range path.Along {
				stops = append(stops, corner.Hexes()[0])
			}
			add(hex.AreaOf(stops...), path.Place)
		}
	}
}

// uncut returns a path's stops without those at its ends that run off the map, and so take no room.
func uncut(stops []hex.Coord, whole hex.Area) []hex.Coord {
	first, last := slices.IndexFunc(stops, whole.Contains), len(stops)-1
	if first < 0 || stops[0] == stops[last] {
		return stops
	}
	for !whole.Contains(stops[last]) {
		last--
	}
	return stops[first : last+1]
}
