// Package maplayout decides where everything on a map goes, and returns that as plain data.
package maplayout

import (
	"image/color"
	"math"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/mistake"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
)

// Layout is where everything on a map goes. It has no furniture.
type Layout struct {
	Plane
	// Fills is the colour of each hex, by number in Area.
	Fills []color.NRGBA
	Coast *Coast // nil if there is none
	// Outlines has one entry for each of the Zones.
	Outlines []Outline
	Paths    []track.Path
	Inks     []*track.Ink
	Icons    Icons
	Numbers  Numbers
	// Labels is those that found room, in the order they are read.
	Labels []Label
	// Symbols is those of terrains. They keep clear of all the rest.
	Symbols scene.Uses
	// Omissions is the warnings of what had to be left out.
	Omissions []*mistake.Mistake
}

// Lay places all that is on a map. The things with the fewest places to choose from go first.
func Lay(p Plane, setter *text.Setter) *Layout {
	l := &Layout{Plane: p, Fills: p.fills(), Coast: p.coast(), Outlines: p.outlines()}
	l.Paths, l.Inks = track.Lay(p.Board, p.Lattice)
	l.Icons = p.icons(l.Fills)
	numbers := p.newNumbering(setter)
	labels := p.placeLabels(setter, numbers, l.Icons, l.Paths)
	l.Numbers = numbers.place(labels.field, labels.crossed)
	placed, omitted := labels.results()
	l.Labels, l.Omissions = placed, append(numbers.omissions, omitted...)
	l.Symbols = p.symbols(l.Fills, l.clutter)
	return l
}

// Lettered returns the box of the labels, which is empty if there are none.
func (l *Layout) Lettered() (box shape.Box) {
	for _, label := range l.Labels {
		box = box.Union(label.Bounds())
	}
	return box
}

// clutter returns the ground that is drawn on. Tints and the grid hide nothing, and so don't count.
func (l *Layout) clutter() *clutter {
	c := newClutter(l.Unit / 24)
	if l.Coast != nil {
		c.markShapes(l.Coast.Ripple)
	}
	for i, outline := range l.Outlines {
		c.markShapes(shape.Filled(outline.Border, l.Zones[i].Color))
	}
	for _, ink := range l.Inks {
		c.markShapes(append(ink.Casings(), ink.Cores()...)...)
	}
	c.markUses(l.Icons.Uses)
	for _, number := range l.Numbers.Each {
		if c.markText(l.Numbers.Text(number, color.NRGBA{})); number.Backed {
			c.mark(l.Numbers.Plate.Add(number.Box.Center()))
		}
	}
	for _, label := range l.Labels {
		if !label.Landmark {
			c.markText(label.Halo(color.NRGBA{}))
		}
	}
	return c
}

// Plane is a board's hexes in their places. The origin is the top left of the margin round them.
type Plane struct {
	*board.Board
	Lattice scene.Lattice
	// Unit is a hex's width in pixels; most sizes are fractions of it.
	Unit float64
	// Frame is the box of the hexes and the paths, in whole pixels.
	Frame shape.Box
}

// Place is the quick first step of a layout. It tells how large the picture is at least.
func Place(b *board.Board) Plane {
	hexes := b.Area.Bounds(b.Width.Pixels)
	hexes.Min, hexes.Max = b.Orientation.Apply(hexes.Min), b.Orientation.Apply(hexes.Max)
	frame := hexes.Union(track.Extent(b).Pixels())
	corner, bias := frame.Inset(-b.Margin).Min, scene.Grid(b.Theme.Grid).Bias()
	origin := shape.Pt(bias, bias).Sub(shape.FromPixel(corner))
	lattice := scene.Lattice{Width: b.Width.Pixels, Orientation: b.Orientation, Origin: origin}
	return Plane{b, lattice, float64(b.Width.Pixels), shape.FromPixels(frame.Sub(corner))}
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

func (p Plane) fills() []color.NRGBA {
	fills := make([]color.NRGBA, len(p.Hexes))
	land := p.Theme.Terrains["land"].Color
	for i, h := range p.Hexes {
		switch {
		case h.Fog:
			fills[i] = p.Theme.Fog
		case h.Detail != nil && h.Detail.Color != nil:
			fills[i] = *h.Detail.Color
		case h.Terrain != nil:
			fills[i] = h.Terrain.Color
		default:
			fills[i] = land
		}
	}
	return fills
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
