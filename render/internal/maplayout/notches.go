package maplayout

import (
	"image/color"
	"maps"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
)

// Flush reports whether the map is cut off straight at its Frame.
func (p Plane) Flush() bool { return p.Trim || p.notches != nil }

// findNotches returns the gaps between the hexes of a rectangular map and its Frame, each with the hex that it
// takes after. It is nil if the map has another outline, which a border had better leave as it is.
func (p Plane) findNotches() map[hex.Coord]hex.Coord {
	var ends []shape.Point
	for _, run := range p.Area.Runs() {
		ends = append(ends, p.Lattice.Center(hex.New(run.First, run.B)), p.Lattice.Center(hex.New(run.Last, run.B)))
	}
	centers := shape.BoxOf(ends...)
	inner := centers.Grow(-p.Unit / 8)
	reach := 0.8 // of a hex, from the outermost centres to the Frame
	if slices.ContainsFunc(p.Hexes, hasTiles) {
		reach = 1.6 // for those that rise
	}
	if size := centers.Size(); min(size.X, size.Y) < p.Unit || !centers.Grow(reach*p.Unit).Holds(p.Frame.Grow(-2)) {
		return nil
	}
	notches := map[hex.Coord]hex.Coord{}
	for queue := p.justOutside(); len(queue) > 0; queue = queue[1:] {
		h, corners := queue[0], p.Lattice.Polygon(queue[0])
		if _, done := notches[h]; done || p.Area.Contains(h) || !shape.BoxOf(corners[:]...).Overlaps(p.Frame) {
			continue
		}
		center, around := p.Lattice.Center(h), h.Neighbors()
		nearest := shape.Pt(max(inner.Min.X, min(center.X, inner.Max.X)), max(inner.Min.Y, min(center.Y, inner.Max.Y)))
		if notches[h], queue = p.Lattice.HexAt(nearest), append(queue, around[:]...); !p.Area.Contains(notches[h]) {
			return nil
		}
		notches[h] = p.offIsland(notches[h])
	}
	return notches
}

// offIsland returns a hex of the water round an island of one hex, or of the land round such a lake, which
// would else run off the map. Any other hex is returned as it is.
func (p Plane) offIsland(h hex.Coord) hex.Coord {
	off, own := h, p.At(h)
	for _, next := range h.Neighbors() {
		if other := p.At(next); !p.Area.Contains(next) {
			continue
		} else if other.Fog || own.Fog || other.IsWater() == own.IsWater() {
			return h
		}
		off = next
	}
	return off
}

// justOutside returns the hex beyond each side of the map's outline.
func (p Plane) justOutside() (hexes []hex.Coord) {
	for _, loop := range p.Area.Outlines(func(int) int { return 0 }) {
		for _, side := range loop {
			hexes = append(hexes, side.Beyond())
		}
	}
	return hexes
}

// Model returns the hex whose ground a notch has. Any other hex is its own model.
func (p Plane) Model(h hex.Coord) hex.Coord {
	if model, ok := p.notches[h]; ok {
		return model
	}
	return h
}

// toBorder returns the plane with ground in its notches, and with the paths that leave the map running on over that.
// The ground is copied from hexes that are shown, so it tells nothing new.
func (p Plane) toBorder() Plane {
	if p.notches != nil {
		p.Board = p.widened(p.Board)
	}
	return p
}

func (p Plane) widened(b *board.Board) *board.Board {
	wide := *b
	wide.Area = hex.Union(b.Area, hex.AreaOf(slices.Collect(maps.Keys(p.notches))...))
	wide.Hexes = make([]board.Hex, wide.Area.Len())
	for i, h := range wide.Area.All() {
		if p.Area.Contains(h) {
			wide.Hexes[i] = p.At(h)
		} else if model, ok := p.notches[h]; !ok {
			wide.Hexes[i] = b.At(h)
		} else if wide.Hexes[i] = p.At(model); wide.Hexes[i].Detail != nil {
			wide.Hexes[i].Detail = &board.Detail{Color: wide.Hexes[i].Detail.Color}
		}
	}
	if b.Uncropped != nil {
		wide.Uncropped = p.widened(b.Uncropped)
	}
	wide.Tracks = slices.Clone(b.Tracks)
	for i, t := range wide.Tracks {
		if len(t.Hexes) == 0 || t.Line.Style == theme.Arrow { // its head would be cut off
			continue
		}
		start, end := p.runOn(t.Start, t.Hexes[0]), p.runOn(t.End, t.Hexes[len(t.Hexes)-1])
		if start != t.Start || end != t.End {
			wide.Tracks[i] = new(*t)
			wide.Tracks[i].Start, wide.Tracks[i].End = start, end
		}
	}
	return &wide
}

// zonedToBorder returns a board whose zones' borders take in the notches that take after their hexes.
// They are open at the Frame, as the map may go on there.
func (p Plane) zonedToBorder(b *board.Board) *board.Board {
	if p.notches == nil || len(b.Zones) == 0 {
		return b
	}
	copies := map[hex.Coord][]hex.Coord{}
	for notch, model := range p.notches {
		copies[model] = append(copies[model], notch)
	}
	open := func(beyond hex.Coord) bool { return !b.Area.Contains(p.Model(beyond)) || b.At(p.Model(beyond)).Fog }
	zoned := *b
	zoned.Zones = slices.Clone(b.Zones)
	for i, zone := range b.Zones {
		var notches []hex.Coord
		for _, h := range zone.Area.All() {
			notches = append(notches, copies[h]...)
		}
		zoned.Zones[i] = new(*zone)
		zoned.Zones[i].Borders = board.BordersOf(hex.Union(zone.Area, hex.AreaOf(notches...)), open)
	}
	return &zoned
}

// runOn lets a track that is cut before a notch go on to its centre, which lies under the border.
func (p Plane) runOn(end board.Ending, last hex.Coord) board.Ending {
	if _, ok := p.notches[last]; ok && end == board.Cut {
		return board.Free
	}
	return end
}

// allMarked returns the box of the Frame and all the marks.
func (l *Layout) allMarked() shape.Box {
	box := l.Frame
	for _, mark := range l.Marks {
		box = box.Union(mark.Bounds())
	}
	return box
}

// Window returns the box that a border goes round.
func (l *Layout) Window() shape.Box {
	const air = 0.25 // of a hex
	if l.Flush() {
		return l.Frame
	}
	box := l.allMarked()
	if l.Limit == (shape.Box{}) {
		box = box.Union(l.Lettered())
	}
	return shape.FromPixels(box.Grow(float64(air * l.Unit)).Pixels())
}

// withNotches returns a copy of the layout whose plane and fills go on into the notches.
func (l *Layout) withNotches() *Layout {
	wide := *l
	if l.notches != nil {
		wide.Plane, wide.Fills = l.toBorder(), make([]color.NRGBA, 0, len(l.Ground.Fills))
		for j, h := range l.Ground.Area.All() {
			if i, ok := l.Area.Index(h); ok {
				wide.Fills = append(wide.Fills, l.Fills[i])
			} else {
				wide.Fills = append(wide.Fills, l.Ground.Fills[j])
			}
		}
	}
	return &wide
}
