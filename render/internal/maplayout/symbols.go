package maplayout

import (
	"cmp"
	"image/color"
	"math/bits"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/parallel"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
	"hexfig/render/internal/emblem"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/scene"
)

// arrangements has, for each count, the centres of a hex's symbols in hundredths of
// its width, from the back to the front. They suit both orientations.
var arrangements = [theme.MaxCount + 1][][2]int8{
	1: {{0, 0}},
	2: {{-11, -16}, {10, 15}},
	3: {{4, -21}, {-18, 2}, {13, 16}},
	4: {{-12, -24}, {23, -10}, {-23, 10}, {12, 24}},
	5: {{-13, -25}, {23, -15}, {0, -1}, {-24, 13}, {13, 23}},
	6: {{-14, -26}, {16, -24}, {-29, 0}, {29, 2}, {-15, 25}, {14, 26}},
	7: {{-14, -27}, {15, -25}, {-30, -2}, {0, -1}, {30, 1}, {-15, 24}, {14, 26}},
}

// rim has the centres that are tried, for smaller symbols, when the usual ones are taken.
var rim = [...][2]int8{
	{0, 0}, {-30, -17}, {30, 17}, {17, -30}, {-17, 30}, {30, -17}, {-30, 17}, {-17, -30}, {17, 30}, {0, -35}, {0, 35},
	{-35, 0}, {35, 0},
}

// flanks has the centres of the last resort.
var flanks = [...]shape.Point{
	{X: 36, Y: -3}, {X: -36, Y: -3}, {X: 33, Y: -17}, {X: -33, Y: -17}, {X: 33, Y: 14}, {X: -33, Y: 14},
}

// usualSizes has, for each count, the side of a symbol whose terrain gives none.
var usualSizes = [theme.MaxCount + 1]float64{1: 56, 2: 36, 3: 32, 4: 28, 5: 26, 6: 25, 7: 24}

// smallHex is the width in pixels below which several symbols would be a blur, and one stands for them.
const smallHex = 24

// symbols strews the symbols of terrains where there is no clutter.
func (l *Layout) symbols(taken *clutter) scene.Uses {
	s := l.newSower()
	s.clutter, s.numbered = taken, l.Plane.Numbers != hexmap.NoNumbers
	if l.landform != nil && l.Unit >= smallHex {
		return l.wilderness(s, l.landform)
	}
	for _, number := range l.Numbers.Each {
		if l.At(number.Hex).Fog {
			continue
		}
		if s.clutter.mark(number.Box); number.Backed {
			s.clutter.mark(l.Numbers.Plate.Add(number.Box.Center()))
		}
	}
	for i, h := range l.Hexes { // so that the runs, which are sown side by side, find them ready
		if hasSymbols(h) {
			s.variants(h.Terrain, l.Fills[i])
		}
	}
	var runs []func() scene.Uses
	for first, run := range l.Area.Runs() {
		runs = append(runs, func() scene.Uses { return s.sowRun(run, l.Hexes[first:], l.Fills[first:]) })
	}
	sown := make([]scene.Uses, len(runs))
	parallel.Each(len(runs), func(i int) { sown[i] = runs[i]() })
	return slices.Concat(sown...)
}

func hasSymbols(h board.Hex) bool { return h.Terrain != nil && h.Terrain.Icon != "" }

// sowRun returns the symbols of a run, given the hexes and their colours from its first on.
func (s sower) sowRun(run hex.Run, hexes []board.Hex, fills []color.NRGBA) scene.Uses {
	hexes, total := hexes[:run.Last-run.First+1], 0
	for _, h := range hexes {
		if hasSymbols(h) {
			total += s.count(h.Terrain)
		}
	}
	s.uses = make(scene.Uses, 0, total)
	for i, h := range hexes {
		if at := hex.New(run.First+i, run.B); hasSymbols(h) {
			s.place(s.sow(h.Terrain, fills[i], s.Lattice.Center(at), at.Hash()))
		}
	}
	return s.uses
}

// SampleSymbols returns a terrain's symbols in a lone hex at the origin, width across the flats.
func (p Plane) SampleSymbols(t *theme.Terrain, width float64) scene.Uses {
	p.Unit = width
	s := p.newSower()
	if sp := s.newSpecies(landform.Kind{Terrain: t, Color: t.Color}); p.Natural && sp != nil && sp.chained {
		s.place([]seed{
			{sp.drawing(3, 0), shape.Pt(-0.06, 0.14).Mul(width), width},
			{sp.drawing(1, 1), shape.Pt(0.17, 0.24).Mul(width), width},
		})
	} else if t.Icon != "" {
		s.place(s.sow(t, t.Color, shape.Point{}, hex.Coord{}.Hash()))
	}
	return s.uses
}

// sower strews the symbols of terrains over hexes.
type sower struct {
	Plane
	numbered bool // part of each hex is taken
	clutter  *clutter
	emblems  emblem.Maker
	kinds    map[groundKind][]*emblem.Emblem
	sown     []seed // in the hex at hand
	uses     scene.Uses
}

type groundKind struct {
	terrain *theme.Terrain
	color   color.NRGBA
}

// seed is one symbol in its place.
type seed struct {
	*emblem.Emblem
	at   shape.Point
	side float64
}

// heart is the part of a symbol's box that must be clear. The corners are mostly empty.
func (s seed) heart() shape.Box {
	box := s.Box(s.at, s.side)
	return shape.Box{Min: box.Min.Lerp(box.Max, 0.07), Max: box.Max.Lerp(box.Min, 0.07)}
}

func (p Plane) newSower() *sower {
	kinds := map[groundKind][]*emblem.Emblem{}
	return &sower{Plane: p, clutter: new(clutter), emblems: emblem.NewMaker(p.Theme), kinds: kinds}
}

func (s *sower) count(t *theme.Terrain) int {
	if s.Unit < smallHex {
		return 1
	}
	return max(1, min(t.Count, theme.MaxCount))
}

// side returns the size of a terrain's symbols in pixels.
func (s *sower) side(t *theme.Terrain) float64 {
	size := cmp.Or(t.Size, usualSizes[s.count(t)])
	if s.count(t) < t.Count {
		size = min(2*size, 80)
	}
	if s.numbered {
		size *= 0.92
	}
	return size * s.Unit / 100
}

// variants returns the drawings of a terrain's symbol.
func (s *sower) variants(t *theme.Terrain, ground color.NRGBA) []*emblem.Emblem {
	kind := groundKind{t, ground}
	variants, ok := s.kinds[kind]
	if !ok {
		icon := s.Theme.Icons[theme.Fold(t.Icon)]
		for _, art := range icon.Art {
			variants = append(variants, s.emblems.ForTerrain(art, t.Palette.Or(icon.Palette), ground))
		}
		s.kinds[kind] = variants
	}
	return variants
}

// sow returns the symbols of one hex, until the next call. Its hash gives them their variants and small offsets.
func (s *sower) sow(t *theme.Terrain, ground color.NRGBA, center shape.Point, hash uint64) []seed {
	variants, count := s.variants(t, ground), s.count(t)
	mirror := float64(int(hash>>63)*2 - 1)
	next := func(offset shape.Point, side float64) seed {
		hash = bits.RotateLeft64(hash, 9)
		at := center.Add(shape.Pt(offset.X*mirror, offset.Y).Mul(s.Unit / 100).Round())
		return seed{variants[hash>>4%uint64(len(variants))], at, side}
	}
	s.sown = s.sown[:0]
	for _, place := range arrangements[count] {
		offset := shape.Pt(float64(place[0]), float64(place[1]))
		if count > 1 {
			offset = offset.Add(shape.Pt(float64(hash&3)-1.5, float64(hash>>2&3)-1.5).Mul(1.4))
		}
		if s.numbered {
			offset.Y = float64(offset.Y*0.74) +
				[...]float64{hexmap.AtTop: 8, hexmap.AtBottom: -8}[s.NumberStyle.Position]
		}
		if seed := next(offset, s.side(t)); !s.clutter.touches(seed.heart()) {
			s.sown = append(s.sown, seed)
		}
	}
	// A hex that lost most of its symbols gets a few where there is room, so that its terrain can still be told.
	fillUp := func(want int, side float64) {
		for i := 0; i < len(rim) && len(s.sown) < want; i++ {
			s.squeezeIn(next(shape.Pt(float64(rim[i][0]), float64(rim[i][1])), side), center)
		}
	}
	fillUp(min((count+1)/2, 3), min(0.9*s.side(t), 0.38*s.Unit))
	fillUp(1, min(0.7*s.side(t), 0.26*s.Unit))
	// A place that leaves no room has a symbol at each side, partly behind it.
	for i, lost := 0, len(s.sown) < min(count, 2); lost && i < len(flanks) && len(s.sown) < 2; i++ {
		offset := flanks[i]
		if s.Orientation == hex.Flat {
			offset.X *= 1.09
		}
		s.tuckIn(next(offset, min(s.side(t), 0.27*s.Unit)), center)
	}
	return s.sown
}

func (s *sower) place(seeds []seed) {
	for _, seed := range seeds {
		s.uses = seed.Place(s.uses, seed.at, seed.side)
	}
}

// squeezeIn sows a symbol if it is clear of all else, and within the hex around center.
func (s *sower) squeezeIn(small seed, center shape.Point) {
	heart := small.heart()
	square, slanting := reachOf(heart, center, s.Orientation)
	inside := square < 0.48*s.Unit && slanting < 0.51*s.Unit
	crowds := func(other seed) bool { return other.Box(other.at, other.side).Overlaps(heart) }
	room := small.Box(small.at, small.side).Grow(s.Unit / 50)
	if inside && !s.clutter.touches(room) && !slices.ContainsFunc(s.sown, crowds) {
		s.sown = append(s.sown, small)
	}
}

// tuckIn sows a symbol if most of it is clear: all but the side toward the center.
func (s *sower) tuckIn(small seed, center shape.Point) {
	outer := small.heart()
	if inset := float64(0.4 * outer.Size().X); small.at.X > center.X {
		outer.Min.X += inset
	} else {
		outer.Max.X -= inset
	}
	crowds := func(other seed) bool { return other.heart().Overlaps(small.heart()) }
	if !s.clutter.touches(outer) && !slices.ContainsFunc(s.sown, crowds) {
		s.sown = append(s.sown, small)
	}
}
