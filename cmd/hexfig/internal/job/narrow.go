package job

import (
	"cmp"
	"math"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
)

// limit returns a figure without the parts that another one hides, and whether it had any.
func limit(f, other source.Figure) (_ source.Figure, showedMore bool) {
	f, hadMoreSteps := limitSteps(f, other)
	f, hadMoreHexes := limitHexes(f, other)
	return f, hadMoreSteps || hadMoreHexes
}

// limitSteps is [limit] for a map's steps and their range.
// If none of it is in the other's, it takes the nearest step that is.
func limitSteps(f, other source.Figure) (_ source.Figure, showedMore bool) {
	if f.Map == nil || len(f.Map.Steps) == 0 {
		return f, false
	}
	if f.Map.PlaceOf("steps").String() != other.Map.PlaceOf("steps").String() { // one entry has steps of its own
		limited := *f.Map
		limited.Steps, limited.Range, limited.Places = other.Map.Steps, other.Map.Range, other.Map.Places
		if limited.View == hexmap.Players && f.Map.HasFog() && !limited.HasFog() {
			limited.Revealed = new(hex.Area)
		}
		return source.Figure{Map: &limited}, true
	}
	bounds := func(r hexmap.Range) (first, last int) { return max(r.First, 1), cmp.Or(r.Last, math.MaxInt) }
	first, last := bounds(f.Map.Range)
	least, most := bounds(other.Map.Range)
	if least <= first && last <= most {
		return f, false
	}
	limited := *f.Map
	if limited.Range.First = max(least, min(first, most)); min(last, most) < math.MaxInt {
		limited.Range.Last = max(least, min(last, most))
	}
	return source.Figure{Map: &limited}, true
}

// limitHexes is [limit] for secrets, fog and the crop. It goes by the hexes that are drawn before any step,
// so it doesn't matter how an area is written or how far it reaches off the map.
func limitHexes(f, other source.Figure) (_ source.Figure, showedMore bool) {
	hasSecrets := showsSecrets(f) && !showsSecrets(other)
	allowed := scopeOf(other)
	if f.Map == nil || !hasSecrets && allowed.Revealed == nil && allowed.Crop == nil {
		return f, false
	}
	limited := *f.Map
	if hasSecrets {
		limited.View, limited.Revealed, limited.ComputedRevealed = hexmap.Players, nil, nil
	}
	own, err := board.ScopeOf(&limited)
	if err != nil {
		return source.Figure{Map: &limited}, hasSecrets // it shows no hex, and drawing it gives the error
	}
	drawn := within(allowed.Crop, own.Drawn(), f, other)
	known := own.Known(drawn)
	seen := within(allowed.Revealed, known, f, other)
	cropped, fogged := drawn.Len() < own.Drawn().Len(), seen.Len() < known.Len()
	if cropped {
		narrowCrop(&limited, drawn, own.Whole)
	}
	if fogged {
		limited.View, limited.Revealed, limited.ComputedRevealed = hexmap.Players, &seen, nil
	}
	return source.Figure{Map: &limited}, hasSecrets || cropped || fogged
}

// scopeOf returns a figure's fog and crop. A puzzle has neither, and a map whose own can't be worked out shows nothing.
func scopeOf(f source.Figure) board.Scope {
	m := f.Map
	if m == nil {
		return board.Scope{}
	}
	if len(m.ComputedRevealed)+len(m.ComputedCrop)+len(m.Steps) == 0 {
		if isGameMasters(f) {
			return board.Scope{Crop: m.Crop}
		}
		return board.Scope{Revealed: m.Revealed, Crop: m.Crop}
	}
	scope, err := board.ScopeOf(m)
	if err != nil {
		return board.Scope{Crop: new(hex.Area)}
	}
	return scope
}

// within returns the part of a figure's area that is within a limit of another figure. A nil limit has no bounds.
func within(limit *hex.Area, area hex.Area, f, other source.Figure) hex.Area {
	if limit == nil {
		return area
	}
	var runs []hex.Run
	for _, h := range area.All() {
		there := h
		if own := f.Map.Notation; own.Coordinates == hexmap.Offset {
			there = other.Map.FromOffset(own.ToOffset(h)) // an entry may have another orientation or shift
		}
		if limit.Contains(there) {
			runs = extend(runs, h)
		}
	}
	return hex.AreaOfRuns(runs)
}

// narrowCrop cuts a map's crop to a part of it. Formulas stay, so one that depends on terrain is refused under fog.
func narrowCrop(m *hexmap.Map, part, whole hex.Area) {
	if m.Crop = &part; len(m.ComputedCrop) > 0 {
		rest := []hexmap.Formula{hexmap.Listed{Area: whole.Without(part)}}
		m.ComputedCrop = []hexmap.Formula{hexmap.Combined{Of: m.ComputedCrop, Except: rest}}
	}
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
