package raster

import (
	"image"
	"math"
	"slices"
	"sort"
	"sync/atomic"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
)

// tiling is a scene's tiling cut into cells. Its geometry is that of pointy
// hexes; only the rectangles that it hands out are turned for flat ones.
type tiling struct {
	*scene.Tiling
	common cellShape
	// Columns are half a hex wide. Strips reach from the centres of one line of hexes to the next.
	columns, strips cellAxis
	patterns        []atomic.Pointer[pattern]
}

// cellAxis is the cells along one axis.
type cellAxis struct {
	first   int   // the lattice number of cell 0
	borders []int // one more than there are cells
	kinds   []int // each cell's index in spans
	spans   []cellSpan
}

// newTiling prepares a tiling that m puts on a page of some scale, to be laid on backdrop.
// It returns nil if cells don't suit it.
func newTiling(source *scene.Tiling, m shape.Matrix, scale float64, backdrop Pixel) *tiling {
	// Huge hexes would make huge patterns, and a very thick line would spill into the next cell.
	const widest = 512
	zoom := m.X.X * scale
	width := float64(source.Lattice.Width) * zoom
	if fits := 2 <= width && width <= widest && source.Grid.Width*zoom <= max(1, width/4); !fits {
		return nil
	}
	orientation := source.Lattice.Orientation
	t := &tiling{Tiling: source, common: cellShape{orientation: orientation, backdrop: backdrop}}
	grid := scene.Grid{Color: source.Grid.Color, Width: source.Grid.Width * m.X.X * scale}
	if grid.Stroke().Visible() {
		t.common.line, t.common.lineWidth = Premultiply(grid.Color), grid.Width
	}
	// pixel moves a point to where upright lines are crisp, and turns it pointy.
	pixel := func(p shape.Point) shape.Point {
		bias := grid.Bias()
		p = m.Apply(p).SwapIf(orientation == hex.Flat).Mul(scale)
		return shape.Pt(math.Floor(p.X-bias+0.5)+bias, math.Floor(p.Y-bias+0.5)+bias)
	}
	corner := func(h hex.Coord, i int) (free, inside shape.Point) {
		p := source.Lattice.Polygon(h)[i]
		return pixel(p), pixel(source.Inside(p))
	}

	left, right, top, bottom := math.MaxInt, math.MinInt, math.MaxInt, math.MinInt
	for _, run := range source.Area.Runs() {
		left, right = min(left, 2*run.First-run.B-1), max(right, 2*run.Last-run.B+1)
		top, bottom = min(top, run.B-1), max(bottom, run.B)
	}
	t.columns = newCellAxis(left, right, func(k int) (border float64, corners [3]float64) {
		var free [3]shape.Point
		for i := range free {
			var inside shape.Point
			free[i], inside = corner(hex.New(0, -(k+i-1)), 0)
			corners[i] = inside.X
		}
		return free[0].Lerp(free[1], 0.5).X, corners
	})
	t.strips = newCellAxis(top, bottom, func(b int) (border float64, corners [3]float64) {
		_, upper := corner(hex.New(0, b), 2)
		_, lower := corner(hex.New(0, b), 3)
		return pixel(source.Lattice.Center(hex.New(0, b))).Y, [3]float64{upper.Y, lower.Y, lower.Y}
	})
	if t.spills() {
		return nil
	}
	t.patterns = make([]atomic.Pointer[pattern], len(t.columns.spans)*len(t.strips.spans)*16)
	return t
}

// spills reports whether a corner's line would be cut off by the border of its
// cell. The corners of a tiny hex, and those moved in from the sheet's edge, are
// well off their cells' middles, and a large scale shows it.
func (t *tiling) spills() bool {
	unseen := 0.5 // pixels
	if t.common.lineWidth <= 1 {
		unseen = 2 // a hairline spills only from hexes of a few pixels, which are a blur anyway
	}
	reach := float64(t.common.lineWidth/2) - unseen
	outside := func(corner float64, size int) bool { return corner < reach || corner+reach > float64(size) }
	across := func(s cellSpan) bool { return outside(s.corners[1], s.size) }
	down := func(s cellSpan) bool { return outside(s.corners[0], s.size) || outside(s.corners[1], s.size) }
	return slices.ContainsFunc(t.columns.spans, across) || slices.ContainsFunc(t.strips.spans, down)
}

// newCellAxis measures the cells from first to last. measure gives where a cell
// begins and where its corners are.
func newCellAxis(first, last int, measure func(int) (border float64, corners [3]float64)) cellAxis {
	r := cellAxis{first: first}
	var span cellSpan
	for n := first; n <= last+1; n++ {
		exact, corners := measure(n)
		border := int(math.Floor(exact))
		if n > first {
			span.size = border - r.borders[len(r.borders)-1]
			if !slices.Contains(r.spans, span) {
				r.spans = append(r.spans, span)
			}
			r.kinds = append(r.kinds, slices.Index(r.spans, span))
		}
		r.borders = append(r.borders, border)
		for i, corner := range corners {
			span.corners[i] = corner - float64(border)
		}
	}
	return r
}

// between returns the cells that reach into the pixels from lo up to hi.
func (r *cellAxis) between(lo, hi int) (from, to int) {
	return max(0, sort.SearchInts(r.borders, lo+1)-1), min(len(r.kinds), sort.SearchInts(r.borders, hi))
}

// slot is the place of one hex in a line.
type slot struct {
	color   Pixel
	present uint8
}

// line fills slots with the hexes of line b from first on.
func (t *tiling) line(slots []slot, b, first int) (found bool) {
	clear(slots)
	for index, run := range t.Area.Within(hex.Run{B: b, First: first, Last: first + len(slots) - 1}) {
		for i := range run.Last - run.First + 1 {
			s := &slots[run.First-first+i]
			s.present, found = 1, true
			if t.Fills != nil {
				s.color = Premultiply(t.Fills[index+i])
			}
		}
	}
	return found
}

// cells visits each cell in rect that has a hex in it. The tint is valid for that visit.
func (t *tiling) cells(rect image.Rectangle, tints *tints, visit func(at image.Point, tint *tint)) {
	turn := t.common.orientation.Apply
	firstColumn, endColumn := t.columns.between(turn(rect.Min).X, turn(rect.Max).X)
	firstStrip, endStrip := t.strips.between(turn(rect.Min).Y, turn(rect.Max).Y)
	n := max(0, endColumn-firstColumn)/2 + 3
	tints.lines = slices.Grow(tints.lines[:0], 2*n)
	upper, lower := tints.lines[:n], tints.lines[n:2*n]
	for strip := firstStrip; strip < endStrip; strip++ {
		// The corner in column k is the bottom tip of hex a, or the one after it, for k = 2a - b.
		b := t.strips.first + strip
		firstA := (t.columns.first + firstColumn + b) >> 1
		if above, below := t.line(upper, b, firstA), t.line(lower, b+1, firstA); !above && !below {
			continue
		}
		for column := firstColumn; column < endColumn; column++ {
			doubled := t.columns.first + column + b
			i, pointsUp := doubled>>1-firstA, doubled&1
			left, right, tip := lower[i], lower[i+1], upper[i]
			if pointsUp == 1 {
				left, right, tip = upper[i], upper[i+1], lower[i+1]
			}
			if present := int(left.present | right.present<<1 | tip.present<<2); present != 0 {
				pattern := t.pattern(t.columns.kinds[column], t.strips.kinds[strip], pointsUp, present)
				at := turn(image.Pt(t.columns.borders[column], t.strips.borders[strip]))
				visit(at, tints.get(pattern, left.color, right.color, tip.color))
			}
		}
	}
}

func (t *tiling) pattern(column, strip, pointsUp, present int) *pattern {
	known := &t.patterns[((strip*len(t.columns.spans)+column)*2+pointsUp)*8+present]
	if known.Load() == nil {
		s := t.common
		s.across, s.down, s.pointsUp = t.columns.spans[column], t.strips.spans[strip], pointsUp == 1
		s.present = [3]bool{present&1 != 0, present&2 != 0, present&4 != 0}
		known.Store(s.pattern())
	}
	return known.Load()
}

// zigzag returns the next rows from y on that may differ from the row above
// them. Between the zigzags of pointy hexes, every row is like the last.
func (t *tiling) zigzag(y int) (from, to int) {
	if t.common.orientation == hex.Flat {
		return y, math.MaxInt
	}
	reach := float64(0.6 * t.common.lineWidth) // of a slanted line, up and down
	strip, _ := t.strips.between(y, y)
	for ; strip < len(t.strips.kinds); strip++ {
		top, corners := t.strips.borders[strip], t.strips.spans[t.strips.kinds[strip]].corners
		from, to = top+int(math.Floor(corners[0]-reach)), top+int(math.Ceil(corners[1]+reach))+1
		if to > y {
			return max(from, y), to
		}
	}
	return math.MaxInt, math.MaxInt
}

// paintGround replaces a canvas by a background with a tiling on it, if there is one.
func paintGround[P Pixel | uint8](c *Canvas[P], t *tiling, background P, colors func(*tint) *[256]P) {
	if t == nil {
		flood(c.Pix, background)
		return
	}
	tints := tintPool.Get().(*tints)
	defer tintPool.Put(tints)
	for y := c.Rect.Min.Y; y < c.Rect.Max.Y; {
		from, to := t.zigzag(y)
		if from > y && y == c.Rect.Min.Y {
			from, to = y, y+1
		}
		for ; y < min(from, c.Rect.Max.Y); y++ {
			copy(c.Row(c.Rect, y), c.Row(c.Rect, y-1))
		}
		if rows := c.Rows(y, min(to, c.Rect.Max.Y)); !rows.Rect.Empty() {
			flood(rows.Pix, background)
			tints.pass++
			t.cells(rows.Rect, tints, func(at image.Point, t *tint) {
				// Where hexes are alike, so are cells, and to copy one is quicker than to paint it.
				shown := t.pattern.pixels.Rect.Intersect(rows.Rect.Sub(at))
				if t.pass == tints.pass && t.shown == shown {
					rows.repeat(shown.Add(t.at), at.Sub(t.at))
				} else {
					t.pass, t.at, t.shown = tints.pass, at, shown
					paintCell(&rows, at, t.pattern, colors(t))
				}
			})
			y = rows.Rect.Max.Y
		}
	}
}

// paintCell replaces the pixels of a cell.
func paintCell[P Pixel | uint8](c *Canvas[P], at image.Point, p *pattern, colors *[256]P) {
	rect := p.pixels.Rect.Add(at).Intersect(c.Rect)
	if rect.Empty() {
		return
	}
	from, to := p.pixels.offset(rect.Min.X-at.X, rect.Min.Y-at.Y), c.offset(rect.Min.X, rect.Min.Y)
	width, fromStride, toStride := rect.Dx(), p.pixels.Rect.Dx(), c.Rect.Dx()
	canvas, mixtures := c.Pix, p.pixels.Pix
	for range rect.Dy() {
		lookUp(canvas[to:to+width], mixtures[from:from+width], colors)
		from, to = from+fromStride, to+toStride
	}
}

func lookUp[P Pixel | uint8](to []P, from []uint8, colors *[256]P) {
	for ; len(from) >= 4 && len(to) >= 4; from, to = from[4:], to[4:] {
		to[0], to[1], to[2], to[3] = colors[from[0]], colors[from[1]], colors[from[2]], colors[from[3]]
	}
	for x, i := range from {
		to[x] = colors[i]
	}
}

// paint lays the tiling over what is on the canvas.
func (t *tiling) paint(c *Canvas[Pixel]) {
	cell, tints := scratch.Get().(*Canvas[Pixel]), tintPool.Get().(*tints)
	defer scratch.Put(cell)
	defer tintPool.Put(tints)
	t.cells(c.Rect, tints, func(at image.Point, tint *tint) {
		if tint.opaque {
			paintCell(c, at, tint.pattern, tint.colors)
			return
		}
		cell.Reset(tint.pattern.pixels.Rect.Add(at).Intersect(c.Rect))
		paintCell(cell, at, tint.pattern, tint.colors)
		Overlay(c, cell)
	})
}
