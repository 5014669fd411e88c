package board

import (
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
	if scope, err := ScopeOf(m); err == nil {
		seen.crop = scope.Crop
	}
	whole, runs := writtenRuns(seen, m.Layout)
	var middle hex.Coord
	for before, run := range whole.Runs() {
		if before <= whole.Len()/2 {
			middle = hex.New(run.First, run.B)
		}
	}
	distance := func(r writtenRun) int { return middle.Distance(hex.New(r.First, r.B)) }
	slices.SortStableFunc(runs, func(p, q writtenRun) int { return distance(p) - distance(q) })
	reached := 0
	for _, r := range runs {
		length := r.Last - r.First
		if gap := distance(r) - length - reached; gap >= leastGap && gap*leastShare >= distance(runs[len(runs)-1]) {
			return r.place.Errorf("hex %s is far from the rest of the map", m.Spell(hex.New(r.First, r.B)))
		}
		reached = max(reached, distance(r)+length)
	}
	return nil
}

// writtenRuns returns the hexes of the map, and all that makes its picture as large as it is.
func writtenRuns(v view, layout hex.Layout) (shown hex.Area, runs []writtenRun) {
	whole := areaOf(v.layers, layout)
	add := func(area hex.Area, place mistake.Place) {
		for _, run := range inside(v.crop, area).Runs() {
			runs = append(runs, writtenRun{run, place})
		}
	}
	for _, layer := range v.layers {
		add(areaOfRows(&layer.Rows, layout), layer.Rows.Place)
		for i, t := range layer.Tables {
			for row, h := range t.At {
				add(hex.AreaOf(h), placeOfRow(&layer.Tables[i], row))
			}
		}
		for _, paint := range layer.Paints {
			add(paint.Area, paint.Place)
		}
		for _, path := range layer.Paths {
			stops := slices.Clone(uncut(path.Through, whole))
			for _, corner := range path.Along {
				stops = append(stops, corner.Hexes()[0])
			}
			add(hex.AreaOf(stops...), path.Place)
		}
	}
	return inside(v.crop, whole), runs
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
