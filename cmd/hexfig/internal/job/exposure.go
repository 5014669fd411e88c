package job

import (
	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
)

// exposure is what a figure's settings let it show. A puzzle has the zero value.
type exposure struct {
	secrets bool
	// revealed is nil if there is no fog, and crop if there is no crop.
	revealed, crop *hex.Area
	notation       hexmap.Notation
}

func isGameMasters(f source.Figure) bool { return f.Map != nil && f.Map.View == hexmap.GameMaster }

func exposureOf(f source.Figure) exposure {
	switch m := f.Map; {
	case isGameMasters(f):
		return exposure{secrets: len(m.Secrets) > 0, crop: m.Crop, notation: m.Notation}
	case m != nil:
		return exposure{revealed: m.Revealed, crop: m.Crop, notation: m.Notation}
	}
	return exposure{}
}

// limit returns a figure without the parts that another one hides, and whether it had any. It goes by
// the hexes that are drawn, so it doesn't matter how an area is written or how far it reaches off the map.
func limit(f, other source.Figure) (_ source.Figure, showedMore bool) {
	own, allowed := exposureOf(f), exposureOf(other)
	hasSecrets := own.secrets && !allowed.secrets
	if f.Map == nil || !hasSecrets && allowed.revealed == nil && allowed.crop == nil {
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
		switch {
		case !allowed.has(allowed.crop, h, own.notation):
			cropped = true
			continue
		case b.Hexes[i].Fog:
		case allowed.has(allowed.revealed, h, own.notation):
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

// has reports whether one of the exposure's areas has a hex of another figure. A nil area has every hex.
func (e exposure) has(area *hex.Area, h hex.Coord, from hexmap.Notation) bool {
	if area != nil && from.Coordinates == hexmap.Offset {
		h = e.notation.FromOffset(from.ToOffset(h)) // an entry may have another orientation or shift
	}
	return area == nil || area.Contains(h)
}

// extend adds a hex that comes after all those of some runs.
func extend(runs []hex.Run, h hex.Coord) []hex.Run {
	if last := len(runs) - 1; last >= 0 && runs[last].B == h.B() && runs[last].Last == h.A()-1 {
		runs[last].Last++
		return runs
	}
	return append(runs, hex.Run{B: h.B(), First: h.A(), Last: h.A()})
}
