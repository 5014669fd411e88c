// Package mapkey makes the furniture that explains a map, and has the sheet place it.
package mapkey

import (
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// furnisher makes the blocks of one map. Their lengths are multiples of its Em. Its layout has all that any step shows.
type furnisher struct {
	*maplayout.Layout
	sheet.Style
	*Furniture
	// isOneStep tells that its layout is just one of the steps instead.
	isOneStep bool
}

// Furnish returns the sheet of a map's steps. On paper, its Zoom is what would fill the page. The caller
// puts it there, with [sheet.Sheet.Center].
func Furnish(steps []Step, setter *text.Setter) *Furniture {
	f := newFurnisher(steps, setter)
	framed, drawing := f.drawing()
	if f.Paper != (page.Paper{}) {
		f.Sheet = f.arrangeOnPaper(drawing)
		return f.Furniture
	}
	f.Sheet = f.arrange(drawing, 1, shape.Point{})
	f.Sheet.Surround(framed.Union(f.Sheet.Furniture()), f.PageMargin())
	if f.Limit == (shape.Box{}) && !f.Framed {
		f.Sheet.Surround(f.Lettered(), float64(f.Margin/4)) // labels may use most of the margin before the sheet grows
	}
	return f.Furniture
}

// drawing returns the box that the margin goes round, and the one that the furniture keeps clear of.
func (f furnisher) drawing() (framed, drawing shape.Box) {
	if f.Framed {
		return f.Window(), f.Window()
	}
	if framed = f.Frame.Union(f.Marked()); f.Limit == (shape.Box{}) {
		return framed, framed.Union(f.Lettered())
	}
	return framed, framed
}

// LeastShare is how far furniture may shrink a map on paper before its own lettering shrinks too.
const LeastShare = 0.55

// arrangeOnPaper looks for the zoom at which the furniture, spread over the room at that zoom, just fits.
func (f furnisher) arrangeOnPaper(drawing shape.Box) (s *sheet.Sheet) {
	const passes, near = 6, 0.97
	for pass, zoom := 0, f.Zoom; pass < passes; pass++ {
		s = f.arrange(drawing, max(zoom, LeastShare*f.Zoom), f.Room().Mul(1/zoom))
		if s.Zoom = sheet.ZoomToFill(s.Box().Size(), f.Room()); f.Width.Inches != 0 || s.Zoom > near*zoom {
			break
		}
		zoom = math.Sqrt(zoom * s.Zoom) // a list grows both ways
	}
	return s
}

// sizedFor returns a furnisher whose lettering suits a drawing of some size, and is legible at some zoom.
func (f furnisher) sizedFor(size shape.Point, zoom float64) furnisher {
	usual, readable := 0.22, 11.0 // of a hex; pixels
	if f.ShowsData {
		readable = 13 // the key is all that makes sense of such a map
	}
	distant := min(max(size.X, size.Y)/100, max(f.Unit/2, 18)) // a large map is seen from further away
	f.Em = f.TypeSize(max(usual*f.Unit, f.Legible(readable, zoom), distant))
	return f
}

// arrange puts the heading over a drawing, the legend where it is asked for, and the rest under it. Its
// lettering is legible at some zoom. Lists may spread over a room, where that is larger than the drawing.
func (f furnisher) arrange(drawing shape.Box, zoom float64, room shape.Point) *sheet.Sheet {
	l, s := f.Layout, &sheet.Sheet{Drawing: drawing}
	f = f.sizedFor(drawing.Size(), zoom)
	corner, cornered := corners[l.LegendStyle.Position]
	cornered = cornered && l.Legend
	// A frame goes round a legend in a corner, unless the map fills it.
	inside := cornered && !(f.Framed && f.Flush())
	if inside {
		s.InCorner(f.cornerLegends(), corner, f.taken(), f.Em, f.bulk)
	}
	f.adorn(s)
	size := s.Drawing.Size()
	const spread = 0.99 // of the room, which leaves some for rounding
	rose, width := f.spareCompass(size.X)
	gap, bars, align := float64(legendGap*f.Em), f.scaleBar(width), sheet.Align(&l.Page)
	var legend sheet.Block
	switch {
	case !l.Legend || l.LegendStyle.Position == hexmap.Bottom:
		if bars = f.row(width, f.colorBar(width), bars); rose.Empty() {
			width = max(width, spread*room.X)
		}
		legend = f.legendAcross(width)
	case !cornered:
		s.Beside(f.legendDown(max(size.Y, room.Y/2)), gap)
	case !inside:
		s.InCorner(f.cornerLegends(), corner, []shape.Box{s.Drawing}, f.Em, f.bulk)
	}
	top := s.Box().Max.Y
	s.Under(bars, f.Em, 0)
	s.Under(legend, gap, 0)
	f.putBeside(s, rose, top, bars, legend)
	s.Under(f.indexes(max(s.Box().Size().X, spread*room.X)), gap, 0)
	s.Under(f.Footer(&l.Page, max(s.Box().Size().X, narrowest*f.Em)), float64(1.2*f.Em), align)
	s.Over(f.captions(s.Box().Size().X, f.captionAlign()), float64(0.7*f.Em), f.captionAlign())
	s.Over(f.heading(s.Box().Size().X), float64(1.2*f.Em), align)
	return s
}

// adorn gives a drawing its frame, and its compass if there is room for that.
func (f furnisher) adorn(s *sheet.Sheet) {
	if f.Furniture.Rose = f.placeCompass(s, s.Box()); f.Framed {
		f.enclose(s)
	}
}

// narrowest is the ems that a heading or a footer may take, however narrow the map is.
const narrowest = 16

func (f furnisher) heading(width float64) sheet.Block {
	const least, most = 1.45, 2.6 // ems
	return f.Heading(&f.Page, sheet.Fit{
		Largest: min(most*f.Em, width/24), Smallest: least * f.Em,
		Width: max(width, narrowest*f.Em), MostLines: math.MaxInt,
	})
}

// row sets blocks side by side. One that would pass a width begins another row.
func (f furnisher) row(width float64, blocks ...sheet.Block) (row sheet.Block) {
	var corner shape.Point
	for _, b := range blocks {
		if b.Empty() {
			continue
		}
		if !row.Empty() && corner.X+b.Size().X > width {
			corner = shape.Pt(0, row.Box.Max.Y+float64(0.8*f.Em))
		}
		row.Put(b, corner)
		corner.X += b.Size().X + float64(2.5*f.Em)
	}
	return row
}

var corners = map[hexmap.LegendPosition]sheet.Corner{
	hexmap.TopLeft: {X: -1, Y: -1}, hexmap.TopRight: {X: 1, Y: -1},
	hexmap.BottomLeft: {X: -1, Y: 1}, hexmap.BottomRight: {X: 1, Y: 1},
}

// bulk tells how bad a size is for the figure: by its area or, on paper, mostly by how far it would have to shrink.
func (f furnisher) bulk(size shape.Point) float64 {
	if f.Paper == (page.Paper{}) {
		return size.X * size.Y
	}
	across, down := size.X/f.Room().X, size.Y/f.Room().Y
	return max(across, down) + float64(0.01*across*down)
}

// taken returns boxes that cover all that is drawn of the map.
func (f furnisher) taken() (boxes []shape.Box) {
	for _, run := range f.Area.Runs() {
		first, last := f.Lattice.Polygon(hex.New(run.First, run.B)), f.Lattice.Polygon(hex.New(run.Last, run.B))
		boxes = append(boxes, shape.BoxOf(append(first[:], last[:]...)...))
	}
	return append(boxes, f.drawnOver()...)
}

// drawnOver returns boxes that cover the labels, marks and paths.
func (f furnisher) drawnOver() (boxes []shape.Box) {
	for _, label := range f.Labels {
		boxes = append(boxes, label.Boxes...)
	}
	for _, mark := range f.Marks {
		boxes = append(boxes, mark.Bounds())
	}
	for _, path := range f.Paths {
		for _, p := range path.Points {
			boxes = append(boxes, shape.BoxOf(p).Grow(path.Width))
		}
	}
	return boxes
}

// rule returns the width of the furniture's thin lines.
func (f furnisher) rule() float64 { return max(1, math.Round(f.Em/18)) }

// outline adds a thin line just inside a rectangle.
func (f furnisher) outline(b *sheet.Block, width, height float64) {
	rule := f.rule()
	b.Fill(0, 0, width, rule, f.Ink)
	b.Fill(0, height-rule, width, height, f.Ink)
	b.Fill(0, 0, rule, height, f.Ink)
	b.Fill(width-rule, 0, width, height, f.Ink)
}
