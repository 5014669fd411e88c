package maplayout

import (
	"image/color"
	"math"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
)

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
