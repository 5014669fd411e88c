package tower

import (
	"math"

	"hexfig/internal/shape"
	"hexfig/model/puzzle"
	"hexfig/render/internal/text"
)

// layout is where the parts of one picture go.
type layout struct {
	stand
	names []inscription // of the pegs
	// captionBox and panelBox are empty if there is no caption, or no stack.
	captionBox, panelBox shape.Box
	rows                 rows
	// used holds all of that, and a flying disc.
	used shape.Box
}

// widestPanel is in ems of the picture's lettering. In a wider one, a state would stray from its row.
const widestPanel = 17

// layOut fits a puzzle into a room of a picture of some size. depth is that of the solver's deepest stack.
func layOut(p *puzzle.Puzzle, names []text.Paragraph, depth int, size shape.Point, room shape.Box) (l layout) {
	m := measureOf(size)
	switch {
	case !p.Stack:
		l.placeStand(p, names, m, room)
	case 10*size.Y >= 9*size.X: // a tall or square picture leaves the pegs its whole width
		width := math.Round(min(room.Size().X, widestPanel*m.lettering))
		l.rows = newRows(p, m, depth, shape.Pt(width, room.Size().Y/2))
		height := math.Floor(l.rows.height)
		room.Max.Y -= height + m.pad
		l.placeStand(p, names, m, room)
		corner := shape.Pt(math.Round(room.Center().X-float64(width/2)), math.Floor(l.used.Max.Y+m.pad))
		l.panelBox = shape.Box{Max: shape.Pt(width, height)}.Add(corner)
	default: // the panel stands level with the base, unless its rows need more
		side := room
		side.Min.X = room.Max.X - math.Round(min(0.35*room.Size().X, widestPanel*m.lettering))
		room.Max.X = side.Min.X - m.pad
		l.placeStand(p, names, m, room)
		l.rows = newRows(p, m, depth, side.Size())
		height := min(side.Size().Y, max(l.rows.height, l.base.Max.Y-l.pegTop+l.thickness))
		side.Min.Y = max(side.Min.Y, math.Floor(l.base.Max.Y-height))
		side.Max.Y = math.Floor(side.Min.Y + height)
		l.panelBox = side
	}
	l.used = l.used.Union(l.panelBox)
	return l
}

// placeStand places the pegs, their names and the caption.
func (l *layout) placeStand(p *puzzle.Puzzle, names []text.Paragraph, m measure, room shape.Box) {
	var strip, gap float64
	if p.Caption {
		strip, gap = math.Round(1.4*m.lettering), math.Round(0.4*m.pad)
		room.Max.Y -= strip
	}
	size, lines := float64(0.9*m.lettering), 1
	for _, words := range names {
		name := fit(words, 0.9*m.lettering, 0.9*(room.Size().X-m.pad)/float64(len(names)))
		if l.names = append(l.names, name); len(name.lines) > 0 {
			size, lines = min(size, name.size), max(lines, min(len(name.lines), 2))
		}
	}
	l.stand = newStand(m, room, p.Discs, p.Pegs, lines)
	for i, name := range l.names {
		// Names match in size, unless one is so long that it would spoil the others.
		tallest := 0.88 * l.base.Size().Y / (leading * float64(len(name.lines)))
		l.names[i].size = min(name.size, max(size, 0.6*m.lettering), tallest)
	}
	top, bottom := l.pegTop-l.thickness-l.arc, l.base.Max.Y+gap+strip
	l.used = shape.Box{Min: shape.Pt(room.Min.X, top), Max: shape.Pt(room.Max.X, bottom)}
	if p.Caption {
		l.captionBox = shape.Box{Min: shape.Pt(room.Min.X, bottom-strip), Max: l.used.Max}
	}
}

// rows is the layout of the panel that shows the solver's stack.
type rows struct {
	count   int
	row     shape.Point // the size of each
	pitch   float64     // from row to row
	margin  float64
	height  float64 // that the panel needs
	heading float64 // the size of its text
	size    float64 // of the rows' text
	chip    shape.Point
	// pegsX and stateX are where a row's pegs begin and its state ends. worded tells that there is room for a state.
	pegsX, stateX float64
	worded        bool
}

// newRows lays out rows for a stack of some depth, or as many as can be read in a room.
func newRows(p *puzzle.Puzzle, m measure, depth int, room shape.Point) rows {
	r := rows{margin: math.Round(m.pad / 2), heading: min(0.85*m.lettering, 0.85*room.X/headingEms)}
	frame := shape.Pt(r.margin+r.margin, r.margin+r.margin+math.Round(1.7*r.heading))
	inner := room.Sub(frame)
	chipEms, pegsEms, wordEms := 1.9, 4.0, 5.3
	if p.Pegs > 3 {
		chipEms = 3.4
	}
	if r.worded = inner.X/(chipEms+pegsEms+wordEms)*p.Scale >= smallestLegible; !r.worded {
		wordEms = 0
	}
	r.size = min(0.9*m.lettering, inner.X/(chipEms+pegsEms+wordEms+0.8))
	r.pitch = max(1, math.Floor(max(min(inner.Y/float64(depth), 2.2*r.size), min(1.25*r.size, inner.Y/2))))
	r.count = min(depth, max(2, int(inner.Y/r.pitch)))
	r.row = shape.Pt(inner.X, r.pitch-math.Floor(r.pitch/9))
	r.size = min(r.size, 0.7*r.row.Y)
	r.chip = shape.Pt(math.Round(chipEms*r.size), r.row.Y-float64(2*math.Floor(r.row.Y/8)))
	r.pegsX, r.stateX = r.chip.X+math.Round(0.7*r.size), inner.X-math.Round(0.45*r.size)
	r.height = min(room.Y, float64(float64(r.count)*r.pitch)+frame.Y)
	return r
}

// headingEms is about the width of the panel's longer heading.
const headingEms = 6.8

// measure is the lengths that follow from a picture's size alone.
type measure struct {
	unit      float64 // 1 in a picture of 640 by 360
	lettering float64 // the size of text
	pad       float64
}

func measureOf(size shape.Point) measure {
	unit := min(size.X/640, size.Y/360)
	// Text shrinks more slowly than the picture, to stay legible.
	lettering := min(18*max(unit, math.Sqrt(unit)), size.Y/10, size.X/16)
	return measure{unit, lettering, math.Round(16 * unit)}
}

// stand is where the base, the pegs and the discs go. Lengths are whole pixels wherever there
// is room, so that edges are crisp and a disc needs one stamp.
type stand struct {
	measure
	discCount, pegs int
	base            shape.Box
	pitch           float64 // from peg to peg
	thickness       float64 // of a disc
	pegTop          float64
	arc             float64 // how far a disc rises above the pegs
}

// newStand fits a stand into a room. Its base is deep enough for so many lines of names.
func newStand(m measure, room shape.Box, discs, pegs, nameLines int) stand {
	s := stand{measure: m, discCount: discs, pegs: pegs}
	s.pitch = wholeIfLarge((room.Size().X - m.pad) / float64(pegs))
	depth := wholeIfLarge(m.lettering * (0.75 + float64(0.6*float64(nameLines))))
	height := room.Size().Y - depth

	// Over the base stand the tower, the peg's tip, a lifted disc and its arc.
	const fewestLevels = 3
	levels := float64(max(discs, fewestLevels))
	tip, arc := min(6*m.unit, height/16), min(12*m.unit, height/12)
	stoutest := max(s.pitch/6.4, min(s.pitch/3, 22*m.unit), min(s.pitch/4.4, 30*m.unit))
	s.thickness = wholeIfLarge(min(height/(levels+2.4), (height-tip-arc)/(levels+1), stoutest))
	s.arc = wholeIfLarge(max(arc, 0.8*s.thickness))
	peg := wholeIfLarge(float64(levels*s.thickness) + max(tip, 0.6*s.thickness))

	bottom := room.Max.Y - math.Floor(0.4*max(0, height-peg-s.thickness-s.arc))
	s.base = shape.Box{Min: shape.Pt(room.Min.X, bottom-depth), Max: shape.Pt(room.Max.X, bottom)}
	s.pegTop = s.base.Min.Y - peg
	return s
}

func wholeIfLarge(length float64) float64 {
	if length >= 3 {
		return math.Floor(length)
	}
	return length
}

func (s stand) pegX(peg int) float64 {
	return s.snap(s.base.Center().X + float64((float64(peg)-float64(float64(s.pegs-1)/2))*s.pitch))
}

// snap rounds to a whole pixel, unless the pegs are too close for that.
func (s stand) snap(x float64) float64 {
	if s.pitch < 10 {
		return x
	}
	return math.Round(x)
}

// seat returns the middle of the underside of a disc that has level discs under it.
func (s stand) seat(peg, level int) shape.Point {
	return shape.Pt(s.pegX(peg), s.base.Min.Y-float64(float64(level)*s.thickness))
}

func (s stand) pegRadius() float64 {
	return min(max(1, math.Round(min(5*s.unit, s.pitch/25))), s.pitch/16)
}

// radius returns half the width of a disc.
func (s stand) radius(disc int) float64 {
	widest := float64(0.47 * s.pitch)
	narrowest := min(max(0.75*s.thickness, 2.5*s.pegRadius()), widest/2.5)
	step := (widest - narrowest) / float64(max(s.discCount, 3))
	radius := narrowest + float64(float64(disc)*step)
	if step >= 2 {
		return math.Floor(radius)
	}
	return radius
}

// fewestGlidingSteps is one each for up, across and down.
const fewestGlidingSteps = 3

// flight returns where a disc is after one of a move's steps. It gathers speed
// up its peg, crosses above all the pegs, and slows down the other one. Each
// part takes whole steps, so it recurs whatever the others are, and a straight
// line between two steps cuts no corner.
func (s stand) flight(from, to shape.Point, step, steps int) shape.Point {
	climb := (3*steps + 4) / 11 // none, for fewer steps than a glide takes
	clear := s.pegTop - min(1, s.arc/2)
	lift := func(seat shape.Point, step int) shape.Point {
		t := float64(step) / float64(climb)
		return shape.Pt(seat.X, min(seat.Y, math.Floor(seat.Lerp(shape.Pt(seat.X, clear), t*t*(2-t)).Y+1e-6)))
	}
	switch {
	case step <= 0:
		return from
	case step >= steps:
		return to
	case step <= climb:
		return lift(from, step)
	case step >= steps-climb:
		return lift(to, steps-step)
	}
	u := float64(step-climb) / float64(steps-2*climb)
	across := float64(u * u * (3 - float64(2*u)))
	return shape.Pt(s.snap(from.Lerp(to, across).X), math.Floor(clear-float64(4*u*(1-u)*max(0, s.arc-1))+1e-6))
}
