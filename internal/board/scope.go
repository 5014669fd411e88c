package board

import (
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// Scope is how much of a map its view lets a picture tell of.
type Scope struct {
	Whole hex.Area
	// Revealed is nil if the view has no fog, and Crop if there is no crop. Both have their formulas worked out.
	// Revealed is as it is before any step.
	Revealed, Crop *hex.Area
	// Computes tells that the picture has computed areas, values or costs, which may tell of hexes outside the crop.
	Computes bool
}

// ScopeOf returns a map's scope. It paints the map only if a formula needs that.
func ScopeOf(m *hexmap.Map) (Scope, error) {
	seen, whole, err := checked(m)
	if err != nil {
		return Scope{}, err
	}
	if len(seen.computedRevealed)+len(seen.computedCrop) > 0 {
		if _, err := paintedFor(m, &seen, whole); err != nil {
			return Scope{}, err
		}
	}
	for i := range m.Steps {
		whole = hex.Union(whole, areaOf(layersOf(&m.Steps[i], m.View), m.Layout))
	}
	return Scope{whole, seen.revealed, seen.crop, seen.computes()}, nil
}

// Drawn returns the hexes that are drawn, in fog or not.
func (s Scope) Drawn() hex.Area { return inside(s.Crop, s.Whole) }

// Known returns the hexes that a picture of some may tell of.
func (s Scope) Known(drawn hex.Area) hex.Area {
	if s.Computes {
		drawn = s.Whole
	}
	return inside(s.Revealed, drawn)
}

// Cropped reports whether a hex is outside the crop.
func (b *Board) Cropped(h hex.Coord) bool { return b.crop != nil && !b.crop.Contains(h) }
