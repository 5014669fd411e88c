// Package landform lets coasts and the limits between terrains wander off the sides of hexes.
//
// Each side between two kinds of ground becomes a curve, which depends only on coordinates and on the hexes within
// a few steps. The corners are first moved so that the zigzag is ironed out, the curves through them are then carried
// off by noise, and last they are pushed out of the middle of every hex.
package landform

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/parallel"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
)

// Land is the ground of a natural map, as it is drawn. Its lengths are pixels.
type Land struct {
	// Board has the hexes round a crop too.
	*board.Board
	lattice scene.Lattice
	unit    float64
	kinds   []Kind
	lake    string // the name of that terrain
	// kindOf is each hex's number in kinds, or unknown.
	kindOf []int32
	// drawn tells which hexes are shown, or next to one that is.
	drawn []bool
	// limits has those on the first three sides of each hex, and near all that may reach into it.
	limits [][3]*limit
	near   [][]*limit
	// crossings and mouths are the sides that a path crosses, and where a river meets open water.
	crossings, mouths map[image.Point]bool
	// pinned is the corners of lines that run along edges.
	pinned map[hex.Corner]bool
}

// Kind is what hexes have in common that no limit parts.
type Kind struct {
	Terrain *theme.Terrain // nil if none was named
	Color   color.NRGBA
	// Stiff marks hexes that keep their true outline, since their colour or value is their own, or art fills them.
	Stiff bool
}

// IsWater reports whether the kind has a coast.
func (k Kind) IsWater() bool { return k.Terrain != nil && k.Terrain.Water }

// unknown stands for the kind of fog, of what is off the map, and of ground that can't be painted twice.
const unknown = -1

// New shapes the land of a board. fill gives a hex's colour, and tiled tells whether art fills it.
// before is the land of the step before, or nil. It is returned if the new one would be the same.
func New(
	shown *board.Board, lattice scene.Lattice, fill func(board.Hex) color.NRGBA, tiled func(board.Hex, hex.Coord) bool,
	before *Land,
) *Land {
	l := &Land{Board: cmp.Or(shown.Uncropped, shown), lattice: lattice, unit: float64(lattice.Width)}
	l.lake = l.Theme.Terrains["lake"].Name
	l.sortKinds(func(h board.Hex, at hex.Coord) Kind {
		hasOwn := h.Detail != nil && (h.Detail.Color != nil || h.Detail.Value != nil)
		return Kind{h.Terrain, fill(h), hasOwn || h.NoData || tiled(h, at)}
	})
	l.noteTracks()
	if before != nil && l.hasGroundOf(before) {
		return before
	}
	l.drawn = make([]bool, len(l.Hexes))
	for i, h := range l.Area.All() {
		around := h.Neighbors()
		l.drawn[i] = shown == l.Board || shown.Area.Contains(h) || slices.ContainsFunc(around[:], shown.Area.Contains)
	}
	l.limits, l.near = make([][3]*limit, len(l.Hexes)), make([][]*limit, len(l.Hexes))
	var limits []*limit
	for i, h := range l.Area.All() {
		for direction := range hex.Direction(3) {
			if m := l.addLimit(i, hex.Side{Hex: h, Direction: direction}); m != nil {
				limits = append(limits, m)
			}
		}
	}
	parallel.Each(len(limits), func(i int) { l.trace(limits[i]) })
	return l
}

// hasGroundOf reports whether all that shapes the land is as in another step.
func (l *Land) hasGroundOf(other *Land) bool {
	return l.Area.Equal(other.Area) && slices.Equal(l.Hexes, other.Hexes) &&
		slices.Equal(l.kinds, other.kinds) && slices.Equal(l.kindOf, other.kindOf) &&
		maps.Equal(l.crossings, other.crossings) &&
		maps.Equal(l.mouths, other.mouths) && maps.Equal(l.pinned, other.pinned)
}

// sortKinds numbers the kinds in an order that the rest of the map has no say in: water first, and then by colour.
func (l *Land) sortKinds(kindOf func(board.Hex, hex.Coord) Kind) {
	numbers := map[Kind]int32{}
	for i, h := range l.Area.All() {
		if k := kindOf(l.Hexes[i], h); !l.Hexes[i].Fog && k.Color.A == 0xff && numbers[k] == 0 {
			l.kinds = append(l.kinds, k)
			numbers[k] = 1
		}
	}
	slices.SortStableFunc(l.kinds, func(a, b Kind) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.name(), b.name()))
	})
	for i, k := range l.kinds {
		numbers[k] = int32(i) + 1
	}
	l.kindOf = make([]int32, len(l.Hexes))
	for i, h := range l.Area.All() {
		if l.kindOf[i] = numbers[kindOf(l.Hexes[i], h)] - 1; l.Hexes[i].Fog {
			l.kindOf[i] = unknown
		}
	}
}

func (k Kind) rank() int {
	rank := -(int(k.Color.G)<<17 | int(k.Color.R)<<9 | int(k.Color.B)<<1)
	if k.Stiff {
		rank++
	}
	if k.IsWater() {
		rank -= 1 << 26
	}
	return rank
}

func (k Kind) name() string {
	if k.Terrain == nil {
		return ""
	}
	return k.Terrain.Name
}

// sideKey is the same for a side from both of its hexes.
func sideKey(one, other hex.Coord) image.Point { return image.Pt(one.A()+other.A(), one.B()+other.B()) }

func (l *Land) noteTracks() {
	l.crossings, l.mouths, l.pinned = map[image.Point]bool{}, map[image.Point]bool{}, map[hex.Corner]bool{}
	for _, t := range l.Tracks {
		for _, corner := range t.Corners {
			l.pinned[corner] = true
		}
		for i := 1; i < len(t.Hexes); i++ {
			side := sideKey(t.Hexes[i-1], t.Hexes[i])
			if i == 1 && t.Start == board.Shore || i == len(t.Hexes)-1 && t.End == board.Shore {
				l.mouths[side] = true
			} else if t.Line.Style != theme.Arrow { // a journey leaves the land as it is
				l.crossings[side] = true
			}
		}
	}
}

func (l *Land) kindAt(h hex.Coord) int32 {
	if i, ok := l.Area.Index(h); ok {
		return l.kindOf[i]
	}
	return unknown
}

func (l *Land) isWater(kind int32) bool { return kind != unknown && l.kinds[kind].IsWater() }

// Covers reports whether the land has a hex. It lacks those in fog, and those whose colour is translucent.
func (l *Land) Covers(h hex.Coord) bool { return l.kindAt(h) != unknown }

// KindOf returns the kind of a hex that the land covers.
func (l *Land) KindOf(h hex.Coord) (Kind, bool) {
	if kind := l.kindAt(h); kind != unknown {
		return l.kinds[kind], true
	}
	return Kind{}, false
}

// InHexes measures a point from the middle of <0,0,0>, in hexes. Noise takes that, so that it is the same at any width.
func (l *Land) InHexes(p shape.Point) shape.Point { return p.Sub(l.lattice.Origin).Mul(1 / l.unit) }
