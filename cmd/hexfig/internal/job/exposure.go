package job

import (
	"cmp"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
)

func isGameMasters(f source.Figure) bool { return f.Map != nil && f.Map.View == hexmap.GameMaster }

func showsSecrets(f source.Figure) bool { return isGameMasters(f) && len(f.Map.Secrets) > 0 }

// limit returns a figure without the parts that another one hides, and whether it had any. It goes by
// the hexes that are drawn, so it doesn't matter how an area is written or how far it reaches off the map.
func limit(f, other source.Figure) (_ source.Figure, showedMore bool) {
	hasSecrets := showsSecrets(f) && !showsSecrets(other)
	allowed := cmp.Or(other.Map, new(hexmap.Map)) // a puzzle has no fog and no crop
	hasFog := allowed.Revealed != nil && !isGameMasters(other)
	if f.Map == nil || !hasSecrets && !hasFog && allowed.Crop == nil {
		return f, false
	}
	limited := *f.Map
	if hasSecrets {
		limited.View, limited.Revealed = hexmap.Players, nil
	}
	b, err := board.Resolve(&limited)
	if err != nil {
		return source.Figure{Map: &limited}, hasSecrets // it shows no hex, and drawing it gives the error
	}
	var cropped, fogged bool
	var drawn, seen []hex.Run
	for i, h := range b.Area.All() {
		there := h
		if own := f.Map.Notation; own.Coordinates == hexmap.Offset {
			there = allowed.Notation.FromOffset(own.ToOffset(h)) // an entry may have another orientation or shift
		}
		switch {
		case allowed.Crop != nil && !allowed.Crop.Contains(there):
			cropped = true
			continue
		case b.Hexes[i].Fog:
		case !hasFog || allowed.Revealed.Contains(there):
			seen = extend(seen, h)
		default:
			fogged = true
		}
		drawn = extend(drawn, h)
	}
	if cropped {
		limited.Crop = new(hex.AreaOfRuns(drawn))
	}
	if fogged {
		limited.View, limited.Revealed = hexmap.Players, new(hex.AreaOfRuns(seen))
	}
	return source.Figure{Map: &limited}, hasSecrets || cropped || fogged
}

func showsMore(f, other source.Figure) bool {
	_, more := limit(f, other)
	return more
}

// extend adds a hex that comes after all those of some runs.
func extend(runs []hex.Run, h hex.Coord) []hex.Run {
	if last := len(runs) - 1; last >= 0 && runs[last].B == h.B() && runs[last].Last == h.A()-1 {
		runs[last].Last++
		return runs
	}
	return append(runs, hex.Run{B: h.B(), First: h.A(), Last: h.A()})
}
