package track

import (
	"image/color"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
)

// Ink is the outlines of some paths of one kind of line. It never changes.
type Ink struct {
	gauge
	Paths []Path
	// Under and Over are the casings and the cores of those paths.
	Under, Over []scene.Node
	// Derived keeps what others work out from it.
	Derived memo.Store
	// line and ties are stroked, and marks is filled. A river with a casing has banks under its marks.
	line, ties, marks, banks shape.Path
	// natural tells that its rivers meander.
	natural bool
}

// Partly returns a new ink, with so much drawn of the old paths and of the new ones, from 0 to 1.
func (k *Ink) Partly(old, fresh float64) *Ink {
	part := &Ink{gauge: k.gauge, Paths: k.Paths, natural: k.natural}
	strands := make([]strand, 0, len(k.Paths))
	for _, p := range k.Paths {
		share := old
		if p.New {
			share = fresh
		}
		if share > 0 {
			strands = append(strands, p.strand.begun(share, k.gauge))
		}
	}
	part.makeRoom(strands)
	for _, s := range strands {
		part.add(s)
	}
	part.Under, part.Over = scene.Shapes(part.Casings()...), scene.Shapes(part.Cores()...)
	return part
}

func (k *Ink) isRibbon() bool { return k.Style == theme.Flowing && len(k.Dash) == 0 }

func (k *Ink) add(s strand) {
	if k.isRibbon() {
		k.addRiver(s)
		return
	}
	k.stopAtEdges(s)
	for rest := s.segments; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(l segment) bool { return l.repeat })
		if n < 0 {
			n = len(rest)
		}
		if n > 0 {
			k.addRun(strand{segments: rest[:n], loop: s.loop && n == len(s.segments), onEdges: s.onEdges})
		}
		rest = rest[min(n+1, len(rest)):]
	}
	if k.Style == theme.Blocks {
		k.addTowers(s)
	}
	if s.head != nil {
		k.marks.Polygon(s.head[:]...)
	}
}

// stopAtEdges draws back the ends that are cut, so that their round caps stay out of the hex beyond.
func (k *Ink) stopAtEdges(s strand) {
	back := func(end, toward shape.Point) shape.Point {
		return end.Lerp(toward, min(0.9, k.width()/2/max(end.Sub(toward).Len(), 1e-9)))
	}
	if first := &s.segments[0]; s.start == board.Cut && !s.onEdges {
		first.a = back(first.a, first.b)
	}
	if last := &s.segments[len(s.segments)-1]; s.end == board.Cut && !s.onEdges && s.head == nil {
		last.d = back(last.d, last.c)
	}
}

func (k *Ink) addRun(run strand) {
	k.line.MoveTo(run.segments[0].a)
	for i, l := range run.segments {
		if !l.sharp {
			k.line.CubicTo(l.b, l.c, l.d)
			continue
		}
		if k.line.LineTo(l.b); l.c != l.b {
			k.line.LineTo(l.c)
		}
		if i == len(run.segments)-1 {
			k.line.LineTo(l.d)
		}
	}
	if run.loop {
		k.line.Close()
	}
	switch k.Style {
	case theme.Ties:
		k.space(run, func(_ int, at, heading shape.Point) {
			arm := heading.Right().Mul(k.tieLength() / 2)
			k.ties.Polyline(at.Sub(arm), at.Add(arm))
		})
	case theme.Hachure:
		k.space(run, func(i int, at, heading shape.Point) {
			foot, length := heading.Mul(k.width()*0.6), k.tickLength()
			if i%2 == 0 { // those at the ends of a side are short, to keep clear of the next side's
				length *= 0.68
			}
			k.marks.Polygon(at.Sub(foot), at.Add(foot), at.Add(heading.Right().Mul(length)))
		})
	}
}

// space visits evenly spaced points along a run. Each side of a hex has five, counted from 0.
func (k *Ink) space(run strand, visit func(i int, at, heading shape.Point)) {
	points, length := run.points(), 0.0
	for i := 1; i < len(points); i++ {
		length += points[i].Sub(points[i-1]).Len()
	}
	count := max(1, math.Round(length/k.px(tickPitch)))
	pitch, n := length/count, 0
	next := float64(pitch / 2)
	if run.loop && run.onEdges { // it starts in the middle of a side
		next, n = 0, 2
	}
	for i := 1; i < len(points); i++ {
		leg := points[i].Sub(points[i-1])
		for ; next < leg.Len() && count > 0; next, n, count = next+pitch, n+1, count-1 {
			place := n
			if run.onEdges {
				place %= 5
			}
			visit(place, points[i-1].Add(leg.Unit().Mul(next)), leg.Unit())
		}
		next -= leg.Len()
	}
}

func (k *Ink) addTowers(s strand) {
	for i, l := range s.segments {
		at := l.at(0.5)
		if i == 0 && !s.loop && (s.start == board.Free || s.onEdges) {
			at = l.a
		} else if i == len(s.segments)-1 && !s.loop && (s.end == board.Free || s.onEdges) {
			at = l.d
		}
		if radius := k.towerSize() / 2; !l.repeat {
			k.marks.Append(shape.Rounded(shape.Box{Min: at, Max: at}.Grow(radius), radius))
		}
	}
}

// Casings returns the border of the ink, which belongs under every core.
func (k *Ink) Casings() []shape.Shape {
	if k.Casing.A > 0 && !k.banks.Empty() {
		return []shape.Shape{shape.Filled(k.banks, k.Casing)}
	}
	return k.shapes(k.Casing, float64(2*k.casing()))
}

// Cores returns the line itself.
func (k *Ink) Cores() []shape.Shape { return k.shapes(k.Color, 0) }

// shapes returns all of the ink in one colour, grown by some width.
func (k *Ink) shapes(c color.NRGBA, grown float64) (shapes []shape.Shape) {
	ink := shape.Solid(c)
	for _, s := range [...]shape.Shape{
		{Path: k.line, Stroke: shape.Stroke{Paint: ink, Width: k.width() + grown, Dash: k.dash()}},
		{Path: k.ties, Stroke: shape.Stroke{Paint: ink, Width: float64(k.width()*0.7) + grown, Cap: shape.ButtCap}},
		{Path: k.marks, Fill: ink, Stroke: shape.Stroke{Paint: ink, Width: grown}},
	} {
		if !s.Path.Empty() && ink.Visible() {
			shapes = append(shapes, s)
		}
	}
	return shapes
}
