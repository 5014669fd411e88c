package raster

import (
	"image"
	"image/color"
	"slices"
	"sync/atomic"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/cache"
)

// A tiling is cut into rectangular cells with one corner of the grid in each.
// Three hexes meet there, named as in [hex.Corner.Hexes]:
//
//	+-----------+
//	|\   tip   /|
//	|  \     /  |
//	|     o     |
//	|left |right|
//	+-----------+
//
// Corners are whole pixels, so a map has only a few shapes of cell. gg draws
// each once, as a pattern; colouring one is then a table look-up per pixel.

// cellShape is all that decides a cell's pattern. Lengths are relative to the
// cell, and as for pointy hexes.
type cellShape struct {
	across      cellSpan // the left neighbour, the corner and the right neighbour
	down        cellSpan // the upper and the lower corners of the zigzag
	pointsUp    bool     // the upright edge runs up from the corner
	present     [3]bool
	orientation hex.Orientation
	lineWidth   float64
	line        Pixel
	backdrop    Pixel
}

type cellSpan struct {
	size    int
	corners [3]float64
}

// pattern says, for each pixel of a cell, which of a few mixtures colours it.
type pattern struct {
	id       uint32
	pixels   Canvas[uint8]
	mixtures []mixture
	// counts has how many pixels have each of those.
	counts   []int
	backdrop Pixel
}

// mixture is the shares of the three hexes in a pixel, in levels, and the line on top.
type mixture struct {
	line  Pixel
	hexes [3]uint8
	// showing is how much of the hexes the line leaves, of 255.
	showing uint8
}

var (
	patterns     = cache.Cache[cellShape, *pattern]{Budget: 32 << 20}
	patternCount atomic.Uint32
)

func (s cellShape) pattern() *pattern {
	return patterns.Get(s, func() (*pattern, int) {
		p := s.draw()
		return p, len(p.pixels.Pix)
	})
}

func (s cellShape) draw() *pattern {
	p := &pattern{id: patternCount.Add(1), mixtures: make([]mixture, 0, 2*levels), backdrop: s.backdrop}
	p.pixels.Reset(image.Rectangle{Max: s.orientation.Apply(image.Pt(s.across.size, s.down.size))})
	bare := s
	if bare.present = [3]bool{}; s == bare {
		s.drawHexes(p)
	} else {
		// Cells at the map's edge differ from those within only in their lines.
		s.drawLine(p, bare.pattern())
	}
	p.counts = p.count(p.pixels.Rect)
	return p
}

// count returns how many pixels of a part have each mixture.
func (p *pattern) count(part image.Rectangle) []int {
	counts := make([]int, len(p.mixtures))
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row, start := p.pixels.Row(part, y), 0
		for x, mixture := range row {
			if mixture != row[start] {
				counts[row[start]], start = counts[row[start]]+x-start, x
			}
		}
		counts[row[start]] += len(row) - start
	}
	return counts
}

func (s cellShape) drawHexes(p *pattern) {
	corner, ends := s.edges()
	sector := func(side shape.Point) *Canvas[Pixel] {
		return mask(p.pixels.Rect, []shape.Point{corner, side, side.Add(ends[2].Sub(corner)), ends[2]})
	}
	left, right := sector(ends[1]), sector(ends[0])
	defer scratch.Put(left)
	defer scratch.Put(right)
	// Where a solid line hides the border, a pixel shows one hex, not a blend.
	hidden := s.line.Alpha() == 0xff && s.lineWidth >= 1
	var index uint8
	for i := range p.pixels.Pix {
		if i == 0 || left.Pix[i] != left.Pix[i-1] || right.Pix[i] != right.Pix[i-1] {
			index = p.index(mix(left.Pix[i].Alpha(), right.Pix[i].Alpha(), hidden))
		}
		p.pixels.Pix[i] = index
	}
}

func (s cellShape) drawLine(p, hexes *pattern) {
	// The edge opposite a hex is drawn if either of the other two is there.
	corner, all := s.edges()
	var ends []shape.Point
	for i, end := range all {
		if s.lineWidth > 0 && (s.present[(i+1)%3] || s.present[(i+2)%3]) {
			ends = append(ends, end)
		}
	}
	var edges shape.Path
	if len(ends) >= 2 {
		edges.Polyline(ends[0], corner, ends[1])
	}
	if len(ends) == 3 {
		edges.Polyline(corner, ends[2])
	}
	line := mask(p.pixels.Rect, shape.Stroke{Width: s.lineWidth, Cap: shape.ButtCap}.Outline(edges, tolerance)...)
	defer scratch.Put(line)
	var index uint8
	for i, under := range hexes.pixels.Pix {
		if i == 0 || under != hexes.pixels.Pix[i-1] || line.Pix[i] != line.Pix[i-1] {
			ink := s.line.fade(uint8(int(quantize(line.Pix[i].Alpha())) * 0xff / levels))
			index = p.index(mixture{ink, hexes.mixtures[under].hexes, 0xff - ink.Alpha()})
		}
		p.pixels.Pix[i] = index
	}
}

// edges returns the cell's corner, and a far point on the edge opposite each hex.
func (s cellShape) edges() (corner shape.Point, ends [3]shape.Point) {
	point := func(x, y float64) shape.Point { return shape.Pt(x, y).SwapIf(s.orientation == hex.Flat) }
	x := s.across.corners
	here, beside, far := s.down.corners[1], s.down.corners[0], float64(2*s.down.size)
	if s.pointsUp {
		here, beside, far = beside, here, -float64(s.down.size)
	}
	return point(x[1], here), [3]shape.Point{point(x[2], beside), point(x[0], beside), point(x[1], far)}
}

// index finds or adds a mixture. They lie along three edges, which make about 120 at most, so a byte is enough.
func (p *pattern) index(m mixture) uint8 {
	i := slices.Index(p.mixtures, m)
	if i < 0 {
		i, p.mixtures = len(p.mixtures), append(p.mixtures, m)
	}
	return uint8(i)
}

func mix(left, right uint8, hidden bool) (m mixture) {
	m.showing, m.hexes[0] = 0xff, quantize(left)
	m.hexes[1] = min(quantize(right), levels-m.hexes[0])
	m.hexes[2] = levels - m.hexes[0] - m.hexes[1]
	if hidden {
		most := slices.Index(m.hexes[:], slices.Max(m.hexes[:]))
		m.hexes = [3]uint8{}
		m.hexes[most] = levels
	}
	return m
}

// mask returns the coverage of some polygons, on a canvas from the scratch pool.
func mask(rect image.Rectangle, polygons ...[]shape.Point) *Canvas[Pixel] {
	c := blank(rect)
	fill{polygons: polygons, color: color.NRGBA{A: 0xff}}.paint(c)
	return c
}
