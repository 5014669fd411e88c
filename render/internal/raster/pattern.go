package raster

import (
	"image"
	"image/color"
	"slices"
	"sync"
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
	backdrop Pixel
}

// mixture is the shares of the three hexes in a pixel, in levels, and the line on top.
type mixture struct {
	hexes [3]uint8
	line  Pixel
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
	p := &pattern{id: patternCount.Add(1), backdrop: s.backdrop}
	p.pixels.Reset(image.Rectangle{Max: s.orientation.Apply(image.Pt(s.across.size, s.down.size))})
	bare := s
	if bare.present = [3]bool{}; s == bare {
		s.drawHexes(p)
	} else {
		// Cells at the map's edge differ from those within only in their lines.
		s.drawLine(p, bare.pattern())
	}
	return p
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
	p.mixtures = append(make([]mixture, 0, 4*levels), hexes.mixtures...)
	copy(p.pixels.Pix, hexes.pixels.Pix)
	for i, ink := range line.Pix {
		if ink != 0 {
			coverage := uint8(int(quantize(ink.Alpha())) * 0xff / levels)
			line := s.line.fade(coverage)
			p.pixels.Pix[i] = p.index(mixture{hexes.mixtures[p.pixels.Pix[i]].hexes, line, 0xff - line.Alpha()})
		}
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
	c := scratch.Get().(*Canvas[Pixel])
	c.Reset(rect)
	clear(c.Pix)
	fill{polygons: polygons, color: color.NRGBA{A: 0xff}}.paint(c)
	return c
}

// tint is a pattern's mixtures worked out for three colours.
type tint struct {
	pattern *pattern
	hexes   [3]Pixel
	// surveyed stands for the last search that colors were gathered for.
	surveyed *atomic.Bool
	// indexes is colors in terms of the indexer with this id, unless that is 0.
	indexer uint64
	indexes [256]uint8
	colors  []Pixel // by mixture
}

// tints remembers recent tints. Its size is fixed, so that a map with a colour
// for every hex needs no more memory than any other.
type tints [1 << 12]*tint

var tintPool = sync.Pool{New: func() any {
	ts := new(tints)
	clear(ts[:]) // fresh memory faults twice if it is read before it is written
	return ts
}}

func (ts *tints) get(p *pattern, a, b, c Pixel) *tint {
	hash := (uint64(a)<<32 | uint64(b)) * scatter
	hash = (hash>>32 ^ (uint64(c)<<32 | uint64(p.id))) * scatter
	// The last slot that is tried gives way.
	var t *tint
	for i := range uint64(3) {
		slot := &ts[(hash>>52+i)%uint64(len(ts))]
		if t = *slot; t == nil {
			t = new(tint)
			*slot = t
			break
		}
		if t.pattern == p && t.hexes[0] == a && t.hexes[1] == b && t.hexes[2] == c {
			return t
		}
	}
	t.pattern, t.hexes, t.indexer, t.surveyed = p, [3]Pixel{a, b, c}, 0, nil
	t.blend()
	return t
}

func (t *tint) blend() {
	a, b, c := t.hexes[0].spread(), t.hexes[1].spread(), t.hexes[2].spread()
	solid := Premultiply(color.NRGBA{A: 0xff})
	t.colors = slices.Grow(t.colors[:0], len(t.pattern.mixtures))[:len(t.pattern.mixtures)]
	for i, m := range t.pattern.mixtures {
		sum := a*uint64(m.hexes[0]) + b*uint64(m.hexes[1]) + c*uint64(m.hexes[2])
		ground := gather((sum + levels/2*eachOne) / levels)
		if ground&solid != solid {
			ground = ground.over(t.pattern.backdrop)
		}
		t.colors[i] = m.line + ground.fade(m.showing)
	}
}

// table returns the colours in a form that any byte can index unchecked.
func (t *tint) table() *[256]Pixel {
	t.colors = slices.Grow(t.colors, 256-len(t.colors))
	return (*[256]Pixel)(t.colors[:256])
}

func (t *tint) indexed(palette Indexer) *[256]uint8 {
	if t.indexer != palette.id {
		t.indexer = palette.id
		for i, c := range t.colors {
			t.indexes[i] = palette.index(c)
		}
	}
	return &t.indexes
}
