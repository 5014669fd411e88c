package maplayout

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/noise"
	"hexfig/render/internal/scene"
)

// wilds strews symbols over the land as it is drawn, with no regard to the hexes. Whether one grows depends only on
// its own place, and never on another symbol, so a change to the map can't spread.
type wilds struct {
	*sower
	land    *landform.Land
	species map[landform.Kind]*species
	numbers *clutter
	grown   []plant
	peaks   map[hex.Coord][]plant
}

// plant is a symbol that has found its place. Those whose feet are lower on the page stand in front.
type plant struct {
	seed
	foot float64
}

// wilderness returns the symbols of a natural map, and over them the halos that keep its numbers legible.
func (l *Layout) wilderness(s *sower, land *landform.Land) scene.Uses {
	w := &wilds{sower: s, land: land, numbers: newClutter(s.clutter.cell)}
	w.species, w.peaks = map[landform.Kind]*species{}, map[hex.Coord][]plant{}
	for _, number := range l.Numbers.Each {
		w.numbers.mark(number.Box)
	}
	for _, path := range l.Paths { // the clutter has only a river's banks, and a small symbol fits between those
		var middle shape.Path
		middle.Polyline(path.Points...)
		w.clutter.markPath(middle, 0)
	}
	// Symbols that keep to their hexes, such as volcanoes, come first, and all others keep clear of them.
	for i, h := range l.Area.All() {
		if w.speciesOf(h) == nil {
			w.sowPlainly(h, l.Fills[i], func(seed) bool { return true })
		}
	}
	for _, p := range w.grown {
		w.clutter.mark(p.heart())
	}
	for _, h := range l.Area.All() {
		if w.isHigh(h) {
			w.raiseRange(h)
		}
	}
	for i, h := range l.Area.All() {
		first, own := len(w.grown), w.speciesOf(h)
		// The terrain of a hex that is left bare could not be told.
		if w.strew(h); own != nil && !own.kind.IsWater() && len(w.grown) == first && len(w.peaks[h]) == 0 {
			w.sowPlainly(h, l.Fills[i], func(s seed) bool {
				site, _ := land.SiteAt(s.at)
				return site.Kind == own.kind && site.ToCoast > 0.1 && !w.numbers.touches(s.heart())
			})
		}
	}
	slices.SortFunc(w.grown, func(a, b plant) int {
		if a.foot != b.foot {
			return cmp.Compare(a.foot, b.foot)
		}
		return cmp.Or(cmp.Compare(a.at.X, b.at.X), cmp.Compare(a.at.Y, b.at.Y))
	})
	cover := newClutter(w.clutter.cell)
	for _, p := range w.grown {
		if s.uses = p.Place(s.uses, p.at, p.side); l.Numbers.Each != nil {
			cover.mark(p.heart())
		}
	}
	return append(s.uses, l.numberHalos(land, cover)...)
}

// sowPlainly gives a hex those of the symbols of a plain map that suit it.
func (w *wilds) sowPlainly(h hex.Coord, ground color.NRGBA, suits func(seed) bool) {
	if t := w.At(h).Terrain; t != nil && t.Icon != "" {
		for _, seed := range w.sow(t, ground, w.Lattice.Center(h), h.Hash()) {
			if suits(seed) {
				w.grown = append(w.grown, plant{seed, seed.heart().Max.Y - w.Lattice.Origin.Y})
			}
		}
	}
}

func (w *wilds) speciesOf(h hex.Coord) *species {
	kind, ok := w.land.KindOf(h)
	if !ok {
		return nil
	}
	sp, ok := w.species[kind]
	if !ok {
		sp = w.newSpecies(kind)
		w.species[kind] = sp
	}
	return sp
}

// strew grows what belongs in a hex: its own species, and those of the neighbours that reach into it.
func (w *wilds) strew(h hex.Coord) {
	if !w.land.Covers(h) {
		return
	}
	var room [7]*species
	seen, around := room[:0], h.Neighbors()
	for _, next := range append(around[:], h) {
		if sp := w.speciesOf(next); sp != nil && !slices.Contains(seen, sp) {
			seen = append(seen, sp)
			w.strewSpecies(sp, h)
		}
	}
}

// strewSpecies tries the points of a species' own staggered grid that fall in a hex.
func (w *wilds) strewSpecies(sp *species, h hex.Coord) {
	const reach = 0.58 // of a hex from its centre
	center := w.land.InHexes(w.Lattice.Center(h))
	rise, stray := float64(sp.pitch*rowPitch), float64(sp.pitch*sp.jitter)
	box := shape.BoxOf(center).Grow(reach + stray)
	for row := math.Ceil(box.Min.Y / rise); row*rise < box.Max.Y; row++ {
		shift := float64(row / 2)
		for column := math.Ceil(box.Min.X/sp.pitch - shift); (column+shift)*sp.pitch < box.Max.X; column++ {
			dice := noise.At(int(column), int(row), 6)
			spot := shape.Pt((column+shift)*sp.pitch, row*rise).Add(dice.Vector().Mul(stray))
			if out := spot.Sub(center); out.Dot(out) > reach*reach {
				continue
			}
			if at := w.Lattice.Origin.Add(spot.Mul(w.Unit).Round()); w.Lattice.HexAt(at) == h {
				w.sprout(sp, h, at, dice)
			}
		}
	}
}

// vigour is high where symbols are large and dark, and low in clearings.
var vigour = noise.Field{Cell: 0.8, Salt: 7}

func (w *wilds) sprout(sp *species, h hex.Coord, at shape.Point, dice noise.Dice) {
	thrives := vigour.At(w.land.InHexes(at)).Add(dice.Vector().Mul(0.45))
	site, _ := w.land.SiteAt(at)
	if clearing := thrives.X+1 < 2*sp.patchy && site.ToLimit == landform.Far; clearing || !sp.growsOn(site) {
		return
	}
	size := 1 + dice.Pick(3)
	if sp.chained { // these are the foothills
		if size = dice.Pick(2); w.underPeak(h, at) {
			return
		}
	} else if sp.dense && site.ToLimit < 0.12 {
		size = 1
	}
	variants := len(sp.drawings[0])
	variant := dice.Pick(variants)
	if sp.tinted {
		variant = variant%(variants/2) + variants/2*int(max(0, min(1, thrives.Y*9)))
	}
	w.grow(sp, at, size, variant)
}

// growsOn reports whether a symbol may have its middle at a site.
func (sp *species) growsOn(site landform.Site) bool {
	toLimit, toCoast := 0.3*sp.side, 0.45*sp.side
	switch {
	case sp.kind.IsWater():
		toLimit, toCoast = 0, landform.Far
	case sp.chained:
		toLimit, toCoast = 0.04, 0.2
	case sp.dense:
		toLimit = 0.14 * sp.side
	}
	return site.Kind == sp.kind && site.ToLimit >= min(toLimit, landform.Core) &&
		site.ToCoast >= min(toCoast, landform.Far)
}

// grow adds a symbol with its middle at some point, at the greatest size up to the given one that has room.
func (w *wilds) grow(sp *species, middle shape.Point, size, variant int) {
	for ; size >= 0; size-- {
		p := plant{seed: seed{sp.drawing(size, variant), middle, w.Unit}}
		box := p.Box(p.at, p.side)
		if sp.chained { // most of a mountain is near its foot
			lift := shape.Pt(0, math.Round(middle.Y-box.Min.Lerp(box.Max, 0.66).Y))
			p.at, box = p.at.Add(lift), box.Add(lift)
		}
		if p.foot = math.Round(box.Max.Y - w.Lattice.Origin.Y); w.hasRoom(sp, box) {
			w.grown = append(w.grown, p)
			return
		}
	}
}

// hasRoom takes a symbol to be narrow at the top, as trees, hills and mountains are.
func (w *wilds) hasRoom(sp *species, box shape.Box) bool {
	part := func(left, top, right, bottom float64) shape.Box {
		stretch := shape.Matrix{X: shape.Pt(box.Size().X, 0), Y: shape.Pt(0, box.Size().Y), Origin: box.Min}
		return shape.Box{Min: stretch.Apply(shape.Pt(left, top)), Max: stretch.Apply(shape.Pt(right, bottom))}
	}
	head, body := part(0.36, 0.04, 0.64, 0.5), part(0.12, 0.45, 0.88, 0.92)
	if !sp.chained {
		head = part(0.2, 0.06, 0.8, 0.5)
	}
	if !sp.dense {
		head, body = box, box
	}
	if w.clutter.touches(head) || w.clutter.touches(body) || !sp.dense && w.numbers.touches(box) {
		return false
	}
	tips := [...]shape.Point{head.Min, {X: head.Max.X, Y: head.Min.Y}, body.Max, {X: body.Min.X, Y: body.Max.Y}}
	for _, p := range tips {
		h := w.Lattice.HexAt(p)
		if i, shown := w.Area.Index(h); !shown || w.Hexes[i].Fog {
			return false
		}
		if kind, _ := w.land.KindOf(h); kind.Stiff {
			return false
		}
		if sp.dense && box.Size().X > 0.4*w.Unit { // it is large enough to reach the water
			if site, _ := w.land.SiteAt(p); site.IsWater() != sp.kind.IsWater() || site.ToCoast < 0.04 {
				return false
			}
		}
	}
	return true
}
