package board

import (
	"cmp"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// view is what a map's view leaves to be seen. Secrets are dropped before anything
// is painted, and fogged hexes are wiped as soon as the routes have been found.
type view struct {
	layers []hexmap.Layer
	// revealed is nil if there is no fog, and crop if there is no crop.
	revealed, crop *hex.Area
	// computedRevealed and computedCrop are not part of those until the view is settled.
	computedRevealed, computedCrop []hexmap.Formula
	hasSteps                       bool
}

func viewOf(m *hexmap.Map) view {
	v := view{layers: m.Layers, crop: m.Crop, computedCrop: m.ComputedCrop, hasSteps: len(m.Steps) > 0}
	if m.View == hexmap.GameMaster {
		v.layers = slices.Concat(m.Layers, m.Secrets)
	} else if m.HasFog() {
		v.revealed, v.computedRevealed = cmp.Or(m.Revealed, new(hex.Area)), m.ComputedRevealed
	}
	return v
}

func (v view) hasFog() bool { return v.revealed != nil }

// settle adds the hexes of their formulas to revealed and crop.
func (v *view) settle(s *survey) {
	settled := func(listed *hex.Area, formulas []hexmap.Formula, key string) *hex.Area {
		if len(formulas) == 0 {
			return listed
		}
		return new(s.extend(*cmp.Or(listed, new(hex.Area)), formulas, s.PlaceOf(key)))
	}
	v.revealed, v.crop = settled(v.revealed, v.computedRevealed, "revealed"), settled(v.crop, v.computedCrop, "crop")
}

// computes reports whether anything that is shown, the fog aside, may be worked out from other hexes.
func (v view) computes() bool {
	return v.hasSteps || len(v.computedCrop) > 0 || slices.ContainsFunc(v.layers, func(l hexmap.Layer) bool {
		return hasComputedPaint(l) ||
			slices.ContainsFunc(l.Paths, func(p hexmap.Path) bool { return p.Costs }) ||
			slices.ContainsFunc(l.Regions, func(r hexmap.Region) bool { return len(r.Computed) > 0 })
	})
}

// needed returns the part of the map that bears on the picture. A route, a formula or a category's colour
// depends on all of it; rivers and edges only on the hexes next to the crop, and natural land on a few more.
func (v view) needed(whole hex.Area, natural bool) hex.Area {
	routed := func(l hexmap.Layer) bool {
		return slices.ContainsFunc(l.Paths, func(p hexmap.Path) bool { return len(p.Route) > 0 })
	}
	if v.crop == nil || v.computes() || len(v.computedRevealed) > 0 || slices.ContainsFunc(v.layers, routed) ||
		slices.ContainsFunc(v.layers, hasCategories) {
		return whole
	}
	area, rings := *v.crop, 1
	if natural {
		rings = 5
	}
	for range rings {
		var grown []hex.Run
		for _, r := range area.Runs() {
			grown = append(grown,
				hex.Run{B: r.B - 1, First: r.First - 1, Last: r.Last},
				hex.Run{B: r.B, First: r.First - 1, Last: r.Last + 1},
				hex.Run{B: r.B + 1, First: r.First, Last: r.Last + 1})
		}
		area = hex.AreaOfRuns(grown)
	}
	return area.Intersect(whole)
}

// veil wipes the hexes that are in fog.
func (v view) veil(b *Board) {
	if v.revealed != nil {
		b.Hexes = b.copyOf(b.Area, v.revealed.Intersect(b.Area), Hex{Fog: true})
	}
}

// inside returns the part of an area that is within a limit, or all of it if the limit is nil.
func inside(limit *hex.Area, area hex.Area) hex.Area {
	if limit == nil {
		return area
	}
	return area.Intersect(*limit)
}

// trim drops the hexes that are outside the crop.
func (v view) trim(b *Board) {
	if v.crop != nil {
		shown := v.crop.Intersect(b.Area)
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
