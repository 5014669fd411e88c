package mapdraw

import (
	"cmp"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
)

// drawnPath is a track as it lies on the sheet.
type drawnPath struct {
	*board.Track
	Points []shape.Point
	// Width is the most that its paint spans, in pixels.
	Width float64
}

// pathExtent returns a box round the paint of paths that lies outside the hexes,
// with the centre of <0,0,0> for its origin. It is empty if there is none.
func (d *drawing) pathExtent() (box shape.Box) {
	lattice := scene.Lattice{Width: d.Width.Pixels, Orientation: d.Orientation}
	for i := range d.Tracks {
		t := &d.Tracks[i]
		_, reach := pen{t.Line, d.unit}.sides()
		if t.Line.Style == theme.Arrow {
			reach += pen{t.Line, d.unit}.headLength()
		}
		for _, corner := range t.Corners {
			at := lattice.Corner(corner)
			box = box.Union(shape.Box{Min: at, Max: at}.Grow(reach))
		}
		for j, h := range t.Hexes {
			if t.Enters(j) && !d.Area.Contains(h) {
				polygon := lattice.Polygon(h)
				box = box.Union(shape.BoxOf(polygon[:]...))
			}
		}
	}
	return box
}

// drawPaths draws every track, and returns where each one runs.
func (d *drawing) drawPaths() []drawnPath {
	if len(d.Tracks) == 0 {
		return nil
	}
	var inkings []*inking
	byLine := map[*theme.Line]*inking{}
	drawn := make([]drawnPath, len(d.Tracks))
	for i, s := range strandsOf(d.planCourses()) {
		t := &d.Tracks[i]
		k := byLine[t.Line]
		if k == nil {
			k = &inking{pen: pen{t.Line, d.unit}}
			byLine[t.Line], inkings = k, append(inkings, k)
		}
		k.add(s)
		_, reach := k.sides()
		drawn[i] = drawnPath{t, s.points(), 2 * reach}
	}
	d.scene.Add(stack(inkings)...)
	return drawn
}

// stack puts water lowest, then what is built on land, then journeys. Within each
// of those, all casings lie under all cores, which is what makes forks clean.
func stack(inkings []*inking) (items []scene.Item) {
	storey := func(k *inking) int {
		switch k.Style {
		case theme.Flowing:
			return 0
		case theme.Arrow:
			return 2
		}
		return 1
	}
	slices.SortStableFunc(inkings, func(p, q *inking) int {
		return cmp.Or(storey(p)-storey(q), cmp.Compare(p.Width, q.Width))
	})
	var cores []scene.Item
	for i, k := range inkings {
		if i > 0 && storey(k) != storey(inkings[i-1]) {
			items, cores = append(items, cores...), nil
		}
		items, cores = append(items, k.casings()...), append(cores, k.cores()...)
	}
	return append(items, cores...)
}

// lineSwatch returns a sample of a line that spans a box, for the legend.
func (d *drawing) lineSwatch(line *theme.Line, box shape.Box) []scene.Item {
	// It is as on the map, unless that is too small to make out or too large to fit.
	size := box.Size()
	k := &inking{pen: pen{line, max(2.5*size.Y, min(d.unit, 4*size.Y))}}
	left, right := k.sides()
	if span := left + right; span > size.Y {
		k.unit *= size.Y / span
		left, right = k.sides()
	}
	middle := box.Center().Sub(shape.Pt(0, (right-left)/2))
	arm := shape.Pt(max(1, float64(size.X/2)-left), 0)
	from, to, wave := middle.Sub(arm), middle.Add(arm), shape.Point{}
	s := strand{}
	switch line.Style {
	case theme.Flowing:
		wave = shape.Pt(0, (size.Y-left-right)*0.7)
	case theme.Arrow:
		to = to.Sub(shape.Pt(k.headLength()*0.8, 0))
	}
	centre := from.Lerp(to, 0.5)
	for i, half := range [...][2]shape.Point{{from, centre}, {centre, to}} {
		lift := wave.Mul(float64(i) - 0.5)
		s.links = append(s.links, link{a: half[0], b: half[0].Lerp(half[1], 1.0/3).Add(lift), c: half[0].Lerp(half[1], 2.0/3).Add(lift), d: half[1],
			widths: [2]float64{k.riverWidth(3 + 4*i), k.riverWidth(7 + 4*i)}})
	}
	k.add(s)
	return stack([]*inking{k})
}
