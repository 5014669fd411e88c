package maplayout

import (
	"cmp"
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
	Line *text.Line
	Box  shape.Box
	// Backed tells that a path runs there, so it needs a plate.
	Backed bool
}

// Text returns one of the numbers in some ink.
func (n Numbers) Text(number Number, ink color.NRGBA) *scene.Text {
	run := number.Line.Run(shape.Pt(number.Box.Min.X, number.Box.Max.Y))
	return &scene.Text{Runs: []scene.Run{run}, Size: n.Size, Color: ink}
}

// numbering is how the numbers are to be set: at one spot of every hex.
type numbering struct {
	Plane
	setter *text.Setter
	size   float64
	// box holds the widest number, about the centre of its hex. It is empty if there are no numbers.
	box       shape.Box
	omissions []*mistake.Mistake
	// lines has the numbers that have been set, in this step or another.
	lines map[hex.Coord]*text.Line
}

// newNumbering takes the step before, or nil.
func (p Plane) newNumbering(setter *text.Setter, before *Layout) *numbering {
	const (
		usual       = 0.155      // of a hex: the size
		room, limit = 0.56, 0.74 // of a hex: the width that a number may take, and may take to stay readable
		readable    = 7.5        // pixels
	)
	n := &numbering{Plane: p, setter: setter}
	if p.Numbers == hexmap.NoNumbers {
		return n
	}
	if before != nil {
		n.lines = before.labeller.numbers.lines
	} else {
		n.lines = make(map[hex.Coord]*text.Line, len(p.Hexes))
	}
	widest := 0.0
	for _, run := range p.Area.Runs() { // the longest numbers are at the rim
		widest = max(widest, n.set(hex.New(run.First, run.B)).Width, n.set(hex.New(run.Last, run.B)).Width)
	}
	n.size = max(p.Unit*min(usual, room/widest),
		min(p.Legible(readable, p.Zoom)/p.Scale, p.Unit*min(2*usual, limit/widest)))
	n.size = cmp.Or(p.pixels(p.NumberStyle.Size), n.size)
	if p.tooSmall(n.size) {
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
	above := [...]float64{hexmap.AtTop: rise - height, hexmap.AtCenter: -height / 2, hexmap.AtBottom: -rise}
	baseline := math.Ceil(-above[p.NumberStyle.Position]) - bias // between pixels it would blur
	n.box = shape.Box{Min: shape.Pt(-widest*n.size/2, baseline-height), Max: shape.Pt(widest*n.size/2, baseline)}
	return n
}

func (n *numbering) set(h hex.Coord) *text.Line {
	line := n.lines[h]
	if line == nil {
		var digits [32]byte
		line = new(n.setter.Figures(string(n.AppendNumber(digits[:0], h, n.Numbers)), text.Sans))
		n.lines[h] = line
	}
	return line
}

func (n *numbering) omit(message string) {
	n.omissions = append(n.omissions, n.PlaceOf("numbers").Errorf("%s", message))
}

func (n *numbering) shown() bool { return n.box != shape.Box{} }

// liesAs reports whether the numbers take the same room as those of another step.
func (n *numbering) liesAs(other *numbering) bool {
	return n.box == other.box && (!n.shown() || n.Area.Equal(other.Area))
}

// hits returns how many numbers a box overlaps.
func (n *numbering) hits(box shape.Box) int {
	if !n.shown() {
		return 0
	}
	box = box.Grow(0.5) // centres are rounded to pixels
	return n.centersIn(shape.Box{Min: box.Min.Sub(n.box.Max), Max: box.Max.Sub(n.box.Min)})
}

// place puts each number in its hex. None ever moves. Labels keep off them, but one that the author has
// covered, with a mark or a pinned label, is left out: part of it would be misread. So is one on the cut of trim.
func (n *numbering) place(room func() lettering.Room, crossed map[hex.Coord]bool) Numbers {
	if !n.shown() {
		return Numbers{}
	}
	plate := n.box.Add(n.box.Center().Mul(-1)).Grow(float64(0.12 * n.size))
	numbers := Numbers{n.size, plate, make([]Number, 0, len(n.Hexes))}
	for _, h := range n.Area.All() {
		line, box := n.set(h), n.box
		box.Max.X = float64(line.Width * n.size / 2)
		box.Min.X = -box.Max.X
		if box = box.Add(n.Lattice.Center(h)); !room().Covered(box) && (!n.Trim || n.Frame.Holds(box)) {
			numbers.Each = append(numbers.Each, Number{h, line, box, crossed[h]})
		}
	}
	return numbers
}
