package maplayout

import (
	"image"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
)

// Plane is a board's hexes in their places. The origin is the top left of the margin round them.
type Plane struct {
	*board.Board
	Lattice scene.Lattice
	// Unit is a hex's width in pixels; most sizes are fractions of it.
	Unit float64
	// Frame is the box of the hexes and the paths, or what trim leaves of them, in whole pixels.
	Frame shape.Box
	// Limit is the box that labels must keep inside. It is empty if the sheet grows for them.
	Limit shape.Box
	// Zoom is what paper scales the frame by: to its printed width, or else to fill the paper on its own.
	Zoom float64
	// notches is nil unless the ground runs on to a border. See [Plane.findNotches].
	notches map[hex.Coord]hex.Coord
}

// Place is the quick first stage of a layout. It tells how large the picture is at least.
// The board lies in one frame with those of any other steps.
func Place(b *board.Board, others ...*board.Board) Plane {
	frame, bias := frameOf(b), scene.Grid(b.Theme.Grid).Bias()
	for _, other := range others {
		frame = frame.Union(frameOf(other))
	}
	if b.Trim {
		bias = 0 // the cut goes through the very centres
	}
	corner := frame.Inset(-b.Margin).Min
	origin := shape.Pt(bias, bias).Sub(shape.FromPixel(corner))
	lattice := scene.Lattice{Width: b.Width.Pixels, Orientation: b.Orientation, Origin: origin}
	p := Plane{Board: b, Lattice: lattice, Unit: float64(b.Width.Pixels), Zoom: 1}
	if p.Frame = shape.FromPixels(frame.Sub(corner)); b.Paper != (page.Paper{}) {
		p.Zoom = b.Width.Exact(b.DPI) / p.Unit
		if b.Width.Inches == 0 {
			p.Zoom = sheet.ZoomToFill(p.Frame.Size(), p.Room())
		}
	}
	differs := func(other *board.Board) bool { return !other.Area.Equal(b.Area) || other.ShowsData }
	if b.Framed && !b.Trim && !differs(b) && !slices.ContainsFunc(others, differs) {
		p.notches = p.findNotches()
	}
	return p.limited()
}

// limited returns the plane with its Limit.
func (p Plane) limited() Plane {
	if p.Limit = (shape.Box{}); p.Flush() {
		p.Limit = p.Frame
	} else if p.ExactMargin {
		p.Limit = p.Frame.Grow(p.overhang())
	}
	return p
}

// With returns the plane with the board of another step on it.
func (p Plane) With(b *board.Board) Plane {
	p.Board = b
	return p
}

// frameOf returns the frame about the centre of hex <0,0,0>.
func frameOf(b *board.Board) image.Rectangle {
	turned := func(r image.Rectangle) image.Rectangle {
		return image.Rectangle{Min: b.Orientation.Apply(r.Min), Max: b.Orientation.Apply(r.Max)}
	}
	if !b.Trim {
		return turned(b.Area.Bounds(b.Width.Pixels)).Union(track.Extent(b).Union(tileExtent(b)).Pixels())
	}
	var centers []shape.Point
	for _, run := range b.Area.Runs() {
		for _, a := range [...]int{run.First, run.Last} {
			centers = append(centers, shape.FromPixel(hex.New(a, run.B).ToPoint(b.Width.Pixels)))
		}
	}
	return turned(shape.BoxOf(centers...).Pixels())
}

// overhang returns how far labels may reach into an exact margin. Furniture
// doesn't move for them there, so they keep to the gap before it.
func (p Plane) overhang() float64 {
	const gap = 0.2 // of a hex
	margin := math.Floor(p.PageMargin() / p.Zoom)
	furnished := p.Title+p.Subtitle+p.Footer+p.Distance != "" || p.Legend || p.ColorBar != nil || p.Compass != nil
	if furnished || p.Framed || p.Index == hexmap.FullIndex {
		return min(margin, gap*p.Unit)
	}
	return margin
}

// Room returns what the margin leaves of the paper.
func (p Plane) Room() shape.Point { return sheet.Inside(sheet.SizeOf(p.Paper, p.DPI), p.PageMargin()) }

// Legible takes a least size of type, in pixels on a screen, to one that is as easily read on the page at some zoom.
func (p Plane) Legible(size, zoom float64) float64 {
	const printed = 125 // pixels to an inch that read as well in print as pixels do on a screen
	if p.Paper.Printed() {
		size, zoom = size*min(1, p.DPI/printed), zoom/max(1, p.DPI/printed)
	}
	return size / min(zoom, 1)
}

// tooSmall reports whether digits of some size could not be read in the image.
func (p Plane) tooSmall(size float64) bool {
	const illegible = 4.5 // pixels
	return size*p.Scale*max(1, p.Zoom) < p.Legible(illegible, p.Zoom)
}

// inward returns how far a box must move to lie within the limit.
func (p Plane) inward(box shape.Box) shape.Point {
	if p.Limit == (shape.Box{}) {
		return shape.Point{}
	}
	push := func(low, high float64) float64 { return math.Ceil(max(0, low)) + math.Floor(min(0, high)) }
	low, high := p.Limit.Min.Sub(box.Min), p.Limit.Max.Sub(box.Max)
	return shape.Pt(push(low.X, high.X), push(low.Y, high.Y))
}

// Family returns the styles of the map's lettering.
func (p Plane) Family() text.Family { return text.FamilyOf(p.Theme.Lettering.Serif) }

// TypeSize makes up for the small letters of the serif face.
func (p Plane) TypeSize(size float64) float64 {
	if p.Theme.Lettering.Serif {
		return size * 1.08
	}
	return size
}

// rowPitch is the distance between rows of hexes, in hexes.
const rowPitch = 0.8660254037844386

// reachOf returns how far a box extends from the centre of a hex toward its sides:
// the pair that lies square to the page, and the slanting ones.
func reachOf(box shape.Box, center shape.Point, orientation hex.Orientation) (square, slanting float64) {
	near, far := center.Sub(box.Min), box.Max.Sub(center)
	corner := shape.Pt(max(near.X, far.X), max(near.Y, far.Y)).SwapIf(orientation == hex.Flat)
	return corner.X, corner.Dot(shape.Pt(0.5, rowPitch))
}

// centersIn counts the map's hexes whose centres lie in a box.
func (p Plane) centersIn(box shape.Box) (count int) {
	from := box.Min.Sub(p.Lattice.Origin).Mul(1 / p.Unit).SwapIf(p.Orientation == hex.Flat)
	to := box.Max.Sub(p.Lattice.Origin).Mul(1 / p.Unit).SwapIf(p.Orientation == hex.Flat)
	for b := math.Ceil(from.Y / rowPitch); b <= to.Y/rowPitch; b++ {
		for a := math.Ceil(from.X + float64(b/2)); a <= to.X+float64(b/2); a++ {
			if p.Area.Contains(hex.New(int(a), int(b))) {
				count++
			}
		}
	}
	return count
}

// Prepare reads the art and the font that the hexes call for. A spare core can do that while they are arranged.
func (p Plane) Prepare() {
	s, seen := p.newSower(), map[*theme.Terrain]bool{}
	if slices.ContainsFunc(p.Hexes, func(h board.Hex) bool { return h.Detail != nil && h.Detail.Label != "" }) {
		text.Prepare(p.Family().Regular)
	}
	for _, h := range p.Hexes {
		if hasSymbols(h) && !seen[h.Terrain] {
			seen[h.Terrain] = true
			s.variants(h.Terrain, h.Terrain.Color)
		}
	}
}
