package mapkey

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/sheet"
)

// roseRadius returns that of a compass on the map, with its letter.
func (f furnisher) roseRadius() float64 {
	if f.Theme.Ornament.Engraved {
		return float64(4.8 * f.Em)
	}
	return float64(3.6 * f.Em)
}

// placeCompass puts the compass in a window: in empty space, or else on open sea. It returns the box that it took,
// which is empty if there was no room. It goes only by what every step shows, so it stays put and gives nothing away.
func (f furnisher) placeCompass(s *sheet.Sheet, window shape.Box) shape.Box {
	if f.Compass == nil || f.Area.Len() == 0 {
		return shape.Box{}
	}
	field := lettering.NewField(f.Em)
	for _, box := range append(f.drawnOver(), s.Foot.Box) {
		field.Forbid(box)
	}
	for _, key := range f.Keys {
		field.Forbid(key.Box)
	}
	for _, path := range f.Paths { // a straight stretch has no points along it
		for _, p := range lettering.NewCurve(path.Points, path.Width, f.Em).Points {
			field.Forbid(shape.BoxOf(p).Grow(path.Width))
		}
	}
	for _, atSea := range [...]bool{false, true} {
		for _, share := range [...]float64{1, 0.85, 0.7, 0.6} {
			radius := float64(share * f.roseRadius())
			for _, spot := range spotsIn(window.Grow(-radius-float64(0.4*f.Em)), radius/4) {
				box := shape.BoxOf(spot).Grow(radius)
				if ground, ok := f.openAround(spot, radius, atSea); ok && field.Free(box) {
					s.Foot.Add(f.rose(radius, ground), spot)
					return box
				}
			}
		}
	}
	return shape.Box{}
}

// spotsIn returns points all over a box, some way apart, and those nearest to its corners first.
func spotsIn(box shape.Box, apart float64) (spots []shape.Point) {
	const most = 24 // from a side to the middle, which bounds the work on a large map
	half := box.Size().Mul(0.5)
	if half.X < 0 || half.Y < 0 {
		return nil
	}
	across, down := min(most, math.Ceil(half.X/apart)), min(most, math.Ceil(half.Y/apart))
	var insets []shape.Point
	for y := 0.0; y <= down; y++ {
		for x := 0.0; x <= across; x++ {
			insets = append(insets, shape.Pt(x*half.X/max(1, across), y*half.Y/max(1, down)))
		}
	}
	slices.SortStableFunc(insets, func(a, b shape.Point) int { return cmp.Compare(a.Dot(a), b.Dot(b)) })
	for _, inset := range insets {
		near, far := box.Min.Add(inset).Round(), box.Max.Sub(inset).Round()
		spots = append(spots, shape.Pt(far.X, near.Y), shape.Pt(near.X, far.Y), far, near)
	}
	return spots
}

// openAround reports whether a disc has no hex under it or, atSea, only open water. It returns the colour there.
func (f furnisher) openAround(center shape.Point, radius float64, atSea bool) (ground color.NRGBA, ok bool) {
	middle := f.Lattice.HexAt(center)
	i, onMap := f.Area.Index(f.Model(middle))
	if ground = f.Theme.Background; onMap != atSea || atSea && (f.ShowsData || f.Search != nil) {
		return ground, false
	} else if onMap {
		if ground = f.Fills[i]; !f.isOpenSea(f.Model(middle)) {
			return ground, false
		}
	}
	reach := radius + float64(0.5*f.Unit) // to the centre of a hex whose side the disc touches
	if f.Natural && atSea {
		reach += float64(0.25 * f.Unit) // the coast wanders
	}
	for _, h := range hex.Around(middle, int(reach/f.Unit*1.2)+1).All() {
		if f.Lattice.Center(h).Sub(center).Len() > reach {
			continue
		}
		h = f.Model(h)
		if onMap = f.Area.Contains(h); onMap && !(atSea && f.isOpenSea(h)) || !onMap && atSea && !f.Flush() {
			return ground, false
		}
	}
	return ground, true
}

// isOpenSea reports whether a hex is water with nothing in it, at every step.
func (f furnisher) isOpenSea(h hex.Coord) bool {
	return !slices.ContainsFunc(f.steps, func(step Step) bool {
		content := step.At(h)
		d := content.Detail
		return !content.IsWater() || d != nil && (d.Color != nil || len(d.Icons)+len(d.Tiles) > 0) ||
			slices.ContainsFunc(step.Zones, func(z *board.Zone) bool { return z.Area.Contains(h) })
	})
}

// spareCompass returns the compass if it found no room on the map, and what it leaves of a width for the bars and
// the legend. That is all of it, if they would have too little beside the compass.
func (f furnisher) spareCompass(width float64) (rose sheet.Block, left float64) {
	if f.Compass == nil || f.Furniture.Rose != (shape.Box{}) {
		return rose, width
	}
	rose = f.rose(float64(0.7*f.roseRadius()), f.Theme.Background)
	if left = width - rose.Size().X - float64(1.5*f.Em); left < narrowest*f.Em {
		left = width
	}
	return rose, left
}

// putBeside puts a compass under the right end of the drawing, beside some blocks there or else under them.
func (f furnisher) putBeside(s *sheet.Sheet, rose sheet.Block, top float64, blocks ...sheet.Block) {
	corner := shape.Pt(s.Drawing.Max.X-rose.Size().X, top+f.Em)
	for _, b := range blocks {
		if !b.Empty() && s.Box().Min.X+b.Size().X+f.Em > corner.X {
			corner.Y = s.Box().Max.Y + f.Em
		}
	}
	s.Foot.Put(rose, corner)
}
