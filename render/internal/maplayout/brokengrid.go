package maplayout

import (
	"math/bits"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tileart"
)

// BrokenGrid is the grid where tiles rise in front of it. It has gaps there, and so seems to lie under them.
type BrokenGrid struct {
	// Area is the hexes that have a gap in some side.
	Area hex.Area
	// Lines is what shows of their sides, but for those that they share with other hexes.
	Lines shape.Path
}

// gaps has a bit for each of the pieces of a side, from its start, which is set if that is hidden.
type gaps uint64

const sidePieces = 64

// hiddenSide is a side about hex <0,0,0>. Its direction is under 3, which gives each side one name.
type hiddenSide struct {
	hex.Side
	gaps gaps
}

// sidesBehind returns the sides that a tile in hex <0,0,0> rises in front of.
func (p Plane) sidesBehind(tile *tileart.Tile) (hidden []hiddenSide) {
	const farthest, fine = 6, 100 // hexes; times finer than a tile's lengths, as a lattice rounds
	lattice := scene.Lattice{Width: fine * tileart.Width, Orientation: p.Orientation}
	for _, h := range hex.Around(hex.Coord{}, farthest).All() {
		for direction := range hex.Direction(3) {
			s := hiddenSide{Side: hex.Side{Hex: h, Direction: direction}}
			from, to := lattice.Corner(s.Start()).Mul(1.0/fine), lattice.Corner(s.End()).Mul(1.0/fine)
			if !shape.BoxOf(from, to).Grow(1).Overlaps(tile.Painted) {
				continue
			}
			for i := range sidePieces {
				if tile.Rises(from.Lerp(to, (float64(i)+0.5)/sidePieces)) {
					s.gaps |= 1 << i
				}
			}
			if s.gaps != 0 {
				hidden = append(hidden, s)
			}
		}
	}
	return hidden
}

// hiddenSides returns the gaps that some stacks, by number in an area, make in the grid.
func (p Plane) hiddenSides(area hex.Area, stacks []*stack) map[hex.Side]gaps {
	hidden, behind := map[hex.Side]gaps{}, map[*tileart.Tile][]hiddenSide{}
	for j, h := range area.All() {
		if stacks[j].rise() == 0 {
			continue
		}
		for _, tile := range stacks[j].tiles {
			if _, known := behind[tile]; !known {
				behind[tile] = p.sidesBehind(tile)
			}
			for _, s := range behind[tile] {
				s.Hex = hex.New(h.A()+s.Hex.A(), h.B()+s.Hex.B())
				hidden[s.Side] |= s.gaps
			}
		}
	}
	return hidden
}

func (p Plane) brokenGrid(area hex.Area, stacks []*stack) (g BrokenGrid) {
	if !scene.Grid(p.Theme.Grid).Stroke().Visible() {
		return g
	}
	hidden, broken := p.hiddenSides(area, stacks), []hex.Coord(nil)
	for side := range hidden {
		broken = append(broken, side.Hex, side.Beyond())
	}
	g.Area = hex.AreaOf(broken...).Intersect(area)
	for _, h := range g.Area.All() {
		for direction := range hex.Direction(6) {
			side := hex.Side{Hex: h, Direction: direction}
			switch beyond := side.Beyond(); {
			case direction < 3 && (g.Area.Contains(beyond) || !area.Contains(beyond)):
			case direction >= 3 && !area.Contains(beyond):
				side = hex.Side{Hex: beyond, Direction: direction - 3}
			default: // the other hex draws it
				continue
			}
			p.addBrokenSide(&g.Lines, side, hidden[side])
		}
	}
	return g
}

// addBrokenSide adds the pieces of a side that show. Their round ends keep out of the gaps.
func (p Plane) addBrokenSide(path *shape.Path, side hex.Side, hidden gaps) {
	from, to := p.Lattice.Corner(side.Start()), p.Lattice.Corner(side.End())
	for range int(min(sidePieces, p.Theme.Grid.Width/2*sidePieces/to.Sub(from).Len()+0.5)) {
		hidden |= hidden<<1 | hidden>>1
	}
	for start := bits.TrailingZeros64(uint64(^hidden)); start < sidePieces; {
		end := min(sidePieces, start+bits.TrailingZeros64(uint64(hidden>>start)))
		path.Polyline(from.Lerp(to, float64(start)/sidePieces), from.Lerp(to, float64(end)/sidePieces))
		start = end + bits.TrailingZeros64(uint64(^hidden>>end))
	}
}
