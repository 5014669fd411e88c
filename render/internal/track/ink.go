package track

import (
	"image/color"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/model/theme"
)

// Ink is the outlines of some paths of one kind of line. It never changes.
type Ink struct {
	gauge
	Paths []Path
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
	for _, p := range k.Paths {
		share := old
		if p.New {
			share = fresh
		}
		if share > 0 {
			part.add(p.strand.begun(share, k.gauge))
		}
	}
	return part
}

func (k *Ink) add(s strand) {
	if k.Style == theme.Flowing && len(k.Dash) == 0 {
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

// sample is a point in the middle of a river.
type sample struct {
	at, heading shape.Point
	half        float64 // of its width
}

// addRiver adds a river as a ribbon whose width varies.
func (k *Ink) addRiver(s strand) {
	each := 6
	if s.onEdges || k.unit < 20 {
		each = 3
	} else if k.natural {
		each = 10
	}
	samples := make([]sample, 0, each*len(s.segments)+1)
	s.trace(each, func(at shape.Point, width float64) {
		if n := len(samples); n == 0 || samples[n-1].at != at || !s.segments[0].sharp {
			samples = append(samples, sample{at: at, half: width / 2})
		}
	})
	last, final := len(samples)-1, s.last()
	for i := 1; i < last; i++ {
		samples[i].heading = samples[i+1].at.Sub(samples[i-1].at).Unit()
	}
	samples[0].heading, samples[last].heading = s.segments[0].b.Sub(s.segments[0].a).Unit(), final.d.Sub(final.c).Unit()
	if k.natural && !s.onEdges {
		k.flare(s, samples)
	} else if s.end == board.Shore {
		samples[last].half *= 1.55
		samples[last-1].half *= 1.08
	}
	if !final.sharp {
		k.addReach(s, samples)
		return
	}
	// A ribbon would round the corners off, so each leg is one of its own, and their round ends make the joins.
	for i := range last {
		leg, from, to := strand{onEdges: s.onEdges}, samples[i], samples[i+1]
		if i == 0 {
			leg.start = s.start
		}
		if i == last-1 {
			leg.end = s.end
		}
		from.heading = to.at.Sub(from.at).Unit()
		to.heading = from.heading
		k.addReach(leg, []sample{from, to})
	}
}

// addReach adds a stretch of river that has no corner.
func (k *Ink) addReach(s strand, samples []sample) {
	if k.Casing.A > 0 {
		k.ribbon(&k.banks, s, samples, k.casing())
	}
	k.ribbon(&k.marks, s, samples, 0)
}

// ribbon outlines a river, grown on each side. Every outline turns the same way,
// so where they overlap they are filled as one.
func (k *Ink) ribbon(path *shape.Path, s strand, samples []sample, grown float64) {
	bank := make([]shape.Point, len(samples))
	for pass, ending := range [...]board.Ending{s.end, s.start} {
		way := float64(1 - 2*pass)
		for i, p := range samples {
			bank[i] = p.at.Sub(p.heading.Right().Mul(way * (p.half + grown)))
		}
		tip := samples[len(samples)-1]
		if pass == 1 {
			slices.Reverse(bank)
			tip = samples[0]
		} else {
			path.MoveTo(bank[0])
		}
		for i := 1; i < len(bank)-2; i++ {
			path.QuadTo(bank[i], bank[i].Lerp(bank[i+1], 0.5))
		}
		from := bank[len(bank)-1]
		path.QuadTo(bank[len(bank)-2], from)
		to := from.Lerp(tip.at, 2)
		switch ahead := tip.heading.Mul(way); {
		case ending == board.Shore:
			// The water runs on over the coastline. At a corner, the coast falls away on both sides.
			over := 0.0
			if grown == 0 && k.Casing.A > 0 {
				over = k.px(2.5)
			}
			if s.onEdges {
				over += float64((tip.half + grown) * 0.58)
			}
			path.LineTo(from.Add(ahead.Mul(over)))
			path.LineTo(to.Add(ahead.Mul(over)))
			path.LineTo(to)
		case ending == board.Free || s.onEdges:
			bulge := ahead.Mul((tip.half + grown) * 4 / 3)
			path.CubicTo(from.Add(bulge), to.Add(bulge), to)
		default:
			path.LineTo(to)
		}
	}
	path.Close()
}
