package maplayout

import (
	"fmt"
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// Numbers is the coordinates of the hexes, all at one size.
type Numbers struct {
	Size float64
	// Plate is the box that goes under a number which is Backed, about the number's centre.
	Plate shape.Box
	Each  []Number
}

// Number is the coordinates of one hex.
type Number struct {
	Hex  hex.Coord
	Line text.Line
	Box  shape.Box
	// Backed tells that something else is drawn there, so it needs a plate.
	Backed bool
}

// Text returns one of the numbers in some ink.
func (n Numbers) Text(number Number, ink color.NRGBA) *scene.Text {
	run := number.Line.Run(shape.Pt(number.Box.Min.X, number.Box.Max.Y))
	return &scene.Text{Runs: []scene.Run{run}, Size: n.Size, Color: ink}
}

// numbering is how the numbers are to be set: near the top of each hex.
type numbering struct {
	Plane
	setter *text.Setter
	size   float64
	// box holds the widest number, about the centre of its hex. It is empty if there are no numbers.
	box       shape.Box
	omissions []*mistake.Mistake
}

func (p Plane) newNumbering(setter *text.Setter) *numbering {
	const (
		usual       = 0.155      // of a hex: the size
		room, limit = 0.56, 0.74 // of a hex: the width that a number may take, and may take to stay readable
		readable    = 7.5        // pixels
		illegible   = 4.5
	)
	n := &numbering{Plane: p, setter: setter}
	if p.Numbers == hexmap.NoNumbers {
		return n
	}
	widest := 0.0
	for _, run := range p.Area.Runs() { // the longest numbers are at the rim
		widest = max(widest, n.set(hex.New(run.First, run.B)).Width, n.set(hex.New(run.Last, run.B)).Width)
	}
	n.size = max(p.Unit*min(usual, room/widest),
		min(p.Legible(readable, p.Zoom)/p.Scale, p.Unit*min(2*usual, limit/widest)))
	if n.size*p.Scale*max(1, p.Zoom) < p.Legible(illegible, p.Zoom) {
		n.omit("the hexes are too small for their numbers, which are left out; raise width or scale")
		return n
	}
	// As high as the hex's shoulders allow.
	half := float64(widest*n.size/2) + float64(0.04*p.Unit)
	rise := min(p.Unit*0.4, (p.Unit-half)/math.Sqrt(3))
	if p.Orientation == hex.Flat {
		rise = min(p.Unit*0.43, p.Unit-float64(half*math.Sqrt(3)))
	}
	height := float64(text.CapHeight * n.size)
	bias := p.Lattice.Origin.Y - math.Floor(p.Lattice.Origin.Y)
	baseline := math.Ceil(height-rise) - bias // between pixels it would blur
	n.box = shape.Box{Min: shape.Pt(-widest*n.size/2, baseline-height), Max: shape.Pt(widest*n.size/2, baseline)}
	return n
}

func (n *numbering) set(h hex.Coord) text.Line {
	var digits [32]byte
	return n.setter.Figures(string(n.AppendNumber(digits[:0], h, n.Numbers)), text.Sans)
}

func (n *numbering) omit(message string) {
	n.omissions = append(n.omissions, n.PlaceOf("numbers").Errorf("%s", message))
}

func (n *numbering) shown() bool { return n.box != shape.Box{} }

// hits returns how many numbers a box overlaps.
func (n *numbering) hits(box shape.Box) int {
	if !n.shown() {
		return 0
	}
	return n.centersIn(shape.Box{Min: box.Min.Sub(n.box.Max), Max: box.Max.Sub(n.box.Min)})
}

// place puts each number at the top of its hex. One that a label covers goes to the foot
// or, failing that, is left out with a warning: part of it would be misread.
func (n *numbering) place(labels *lettering.Field, crossed map[hex.Coord]bool) Numbers {
	if !n.shown() {
		return Numbers{}
	}
	plate := n.box.Add(n.box.Center().Mul(-1)).Grow(float64(0.2 * n.size))
	numbers := Numbers{n.size, plate, make([]Number, 0, len(n.Hexes))}
	drop := shape.Pt(0, math.Floor(-n.box.Min.Y-n.box.Max.Y))
	var lost []string
	for _, h := range n.Area.All() {
		line, box, backed := n.set(h), n.box, crossed[h]
		box.Max.X = float64(line.Width * n.size / 2)
		box.Min.X = -box.Max.X
		box = box.Add(n.Lattice.Center(h))
		if n.Trim && !n.Frame.Holds(box) {
			continue // part of a number would be misread, and the hex is shared with the next board
		}
		if labels.Covered(box) {
			if box, backed = box.Add(drop), true; !labels.Free(box) || n.Trim && !n.Frame.Holds(box) {
				lost = append(lost, line.Chars)
				continue
			}
		}
		numbers.Each = append(numbers.Each, Number{h, line, box, backed})
	}
	if len(lost) > 1 {
		lost[0] += fmt.Sprintf(" and %d more", len(lost)-1)
	}
	if len(lost) > 0 {
		n.omit("labels leave no room for the number of hex " + lost[0] + "; shorten those nearby, or raise width")
	}
	return numbers
}
