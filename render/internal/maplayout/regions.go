package maplayout

import (
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/landform"
)

// A region is a line just inside its edge, a soft band inside that, and a wash or hatching.
const (
	borderGap, borderWidth, bandWidth = 0.012, 0.036, 0.1 // of a hex
	// sharedWidth is that of a line on the edge itself.
	sharedWidth = 0.05
	// deepestBorder is how many regions' lines may lie inside one another on one side.
	deepestBorder = 4
)

// Outline is the shapes of a region. It has Hatch only if it is hatched, and Band and Border only if it is outlined.
type Outline struct {
	Inside, Band, Hatch, Border shape.Path
	outlinePlan
	hatching hatching
}

// outlinePlan is what an outline is made from, beside the land.
type outlinePlan struct {
	zone   *board.Zone
	shared bool
	// These depend on the regions before it. depths has one for each side of its borders in turn.
	slant  int
	depths []depth
}

// isFor reports whether the plan would suit a zone with the same regions before it.
// Steps share the memory of borders that are the same.
func (p *outlinePlan) isFor(zone *board.Zone, shared bool) bool {
	own := p.zone
	return p.shared == shared && (own == zone || own.Outline == zone.Outline && own.Fill == zone.Fill &&
		own.Name == zone.Name && own.Area.Equal(zone.Area) &&
		(&own.Borders[0] == &zone.Borders[0] || slices.EqualFunc(own.Borders, zone.Borders, slices.Equal)))
}

// SampleHatch returns the region's hatching in a box, for a legend.
func (o Outline) SampleHatch(box shape.Box) shape.Path {
	if o.hatching == (hatching{}) {
		return shape.Path{}
	}
	// However large the hexes are, a few lines must fit.
	h, scale := o.hatching, min(1, box.Size().Y/2.6/o.hatching.pitch)
	h.origin, h.pitch, h.width = box.Center(), h.pitch*scale, max(h.width*scale, min(h.width, 1))
	return h.within(shape.Rounded(box, 0).Flatten(1)[0].Points)
}

// outlines takes over those of the last step that are still the same, and brings that step's tally up to date.
func (p Plane) outlines(land *landform.Land, last *Layout) []*Outline {
	before, tally := last.Outlines, last.tally
	outlines, shared := make([]*Outline, len(p.Zones)), p.sharesBorders()
	isAsBefore := func(i int) bool {
		return land == last.landform && i < len(before) && before[i].isFor(p.Zones[i], shared)
	}
	first := 0 // that may have changed
	for ; first < len(outlines) && isAsBefore(first); first++ {
		outlines[first] = before[first]
	}
	for _, o := range before[first:] {
		tally.add(o.outlinePlan, -1)
	}
	for i := first; i < len(outlines); i++ {
		plan := outlinePlan{zone: p.Zones[i], shared: shared}
		if plan.zone.Fill == hexmap.Hatch {
			plan.slant = tally.slantFor(plan.zone)
		}
		plan.depths = tally.add(plan, 1)
		if isAsBefore(i) && plan.slant == before[i].slant && slices.Equal(plan.depths, before[i].depths) {
			outlines[i] = before[i]
		} else {
			outlines[i] = p.outlineOf(plan, land)
		}
	}
	return outlines
}

func (p Plane) outlineOf(plan outlinePlan, land *landform.Land) *Outline {
	o, depths := &Outline{outlinePlan: plan}, plan.depths
	width := max(borderWidth, min(1/p.Unit, 3*borderWidth))
	var rims [][]shape.Point // where hatching ends
	for _, sides := range plan.zone.Borders {
		loop := p.legsOf(sides, land)
		edge := p.inset(loop, func(leg) float64 { return 0 })
		o.Inside.Polygon(edge...)
		if plan.zone.Outline == hexmap.NoOutline {
			rims = append(rims, edge)
			continue
		}
		// line returns the corners of the region's line, at a fraction of the way across it.
		line := func(across float64) []shape.Point {
			return p.inset(loop, func(l leg) float64 {
				if plan.shared {
					return float64((across - 0.5) * max(sharedWidth, min(1.5/p.Unit, 3*sharedWidth)))
				}
				outer := borderGap + float64(float64(depths[l.number].outside)*(width+borderGap))
				return outer + float64(across*width)
			})
		}
		if rims = append(rims, line(0.5)); plan.zone.Outline == hexmap.Dashed {
			p.addDashes(&o.Border, loop, line(0), line(1))
		} else {
			addStrip(&o.Border, loop, line(0), line(1))
		}
		band := p.inset(loop, func(leg) float64 { return borderGap + borderWidth + bandWidth })
		addStrip(&o.Band, loop, edge, band)
		depths = depths[len(sides):]
	}
	if plan.zone.Fill == hexmap.Hatch {
		o.hatching = p.hatching(plan.slant)
		o.Hatch = o.hatching.within(rims...)
	}
	return o
}

// sharesBorders reports whether neighbouring regions have one line between them, as on a newspaper's cartogram.
// They do on a map of data whose outlines all look the same, where two lines would tell no more than one.
func (p Plane) sharesBorders() bool {
	return p.ShowsData && !slices.ContainsFunc(p.Zones, func(zone *board.Zone) bool {
		return zone.Color != p.Zones[0].Color || zone.Color.A < 0xff || zone.Outline != p.Zones[0].Outline
	})
}

// inset returns the corner at the start of each side of a loop, once the sides
// have moved in by their depths, which are in hexes. Open sides don't move.
func (p Plane) inset(loop []leg, depth func(leg) float64) []shape.Point {
	inward := p.Unit
	if p.Orientation == hex.Flat { // which is a mirror image
		inward = -inward
	}
	offset := func(b leg) float64 {
		if b.Open {
			return 0
		}
		return depth(b) * inward
	}
	corners, before := make([]shape.Point, len(loop)), loop[len(loop)-1]
	for i, after := range loop {
		in, out := after.start.Sub(before.start), loop[(i+1)%len(loop)].start.Sub(after.start)
		corners[i], before = shape.Miter(after.start, in, out, offset(before), offset(after)), after
	}
	return corners
}

// addStrip adds the strip between two insets of a loop, but for its open sides.
func addStrip(path *shape.Path, loop []leg, outside, inside []shape.Point) {
	var outer, inner []shape.Point
	open, n := slices.IndexFunc(loop, func(b leg) bool { return b.Open }), len(loop)
	for i := range n {
		before, after := (open+n+i)%n, (open+i+1)%n
		if loop[before].Open && loop[after].Open {
			continue
		}
		outer, inner = append(outer, outside[after]), append(inner, inside[after])
		if loop[after].Open {
			slices.Reverse(inner)
			path.Polygon(append(outer, inner...)...)
			outer, inner = outer[:0], inner[:0]
		}
	}
	slices.Reverse(inner)
	path.Polygon(outer...)
	path.Polygon(inner...)
}

// addDashes adds such a strip in dashes of one length. One is bent round each
// corner, and if the hexes are large enough, another lies in the middle of each side.
func (p Plane) addDashes(path *shape.Path, loop []leg, outside, inside []shape.Point) {
	const side, inked, roomy = 2 * rowPitch / 3, 0.58, 36 // in hexes; of a dash and its gap; pixels to a hex
	arm := float64(p.Unit * side * inked / 2)
	if p.Unit >= roomy {
		arm = float64(arm / 2)
	}
	for i, border := range loop {
		if border.Open {
			continue
		}
		next := (i + 1) % len(loop)
		if border.coastal {
			if border.inked {
				path.Polygon(outside[i], outside[next], inside[next], inside[i])
			}
			continue
		}
		from, to := outside[i].Lerp(inside[i], 0.5), outside[next].Lerp(inside[next], 0.5)
		ahead := to.Sub(from).Unit()
		out := ahead.Right().Mul(outside[i].Sub(from).Dot(ahead.Right()))
		first, middle, last := from.Add(ahead.Mul(arm)), from.Lerp(to, 0.5), to.Sub(ahead.Mul(arm))
		path.Polygon(outside[i], first.Add(out), first.Sub(out), inside[i])
		path.Polygon(last.Add(out), outside[next], inside[next], last.Sub(out))
		if start, end := middle.Sub(ahead.Mul(arm)), middle.Add(ahead.Mul(arm)); p.Unit >= roomy {
			path.Polygon(start.Add(out), end.Add(out), end.Sub(out), start.Sub(out))
		}
	}
}
