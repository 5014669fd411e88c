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
	// A box is empty if its part is not shown.
	captionBox, treeBox, graphBox shape.Box
	stackBoxes                    []shape.Box
	rows                          rows
	// used holds all of that, and a flying disc.
	used shape.Box
}

// These are in ems of the picture's lettering. In a wider stack, a state would stray from its row.
const widestStack, widestStand = 17, 34

func hasPanels(p *puzzle.Puzzle) bool { return p.Tree || p.Graph || len(p.Stacks()) > 0 }

// layOut fits a puzzle into a room of a picture of some size. depth is that of the solver's deepest stack.
// The tree takes the foot of the room. The graph and the stacks stand beside the pegs or, in a tall or
// square picture, under them.
func layOut(p *puzzle.Puzzle, names []text.Paragraph, depth int, size shape.Point, room shape.Box) (l layout) {
	m, stacks, tall := measureFor(p, size), float64(len(p.Stacks())), 10*size.Y >= 9*size.X
	if p.Tree {
		share := 0.54
		if p.Graph {
			share = 0.38
		}
		l.treeBox = takeFoot(&room, min(share*room.Size().Y, treeEms(p)*m.lettering), m.pad)
	}
	if p.Graph && tall {
		l.graphBox = takeFoot(&room, min(room.Size().X, room.Size().Y*1.6/(2.6+min(stacks, 1))), m.pad)
	} else if p.Graph {
		l.graphBox = takeSide(&room, min(1.12*room.Size().Y, room.Size().X*2.2/(4+stacks)), m.pad)
	}
	switch {
	case stacks == 0:
		if spare := math.Floor((room.Size().X - float64(widestStand*m.lettering)) / 2); spare > 0 && hasPanels(p) {
			room.Min.X, room.Max.X = room.Min.X+spare, room.Max.X-spare
		}
		l.placeStand(p, names, m, room)
	case tall:
		l.placeStacksUnder(p, names, m, depth, room)
	default:
		l.placeStacksBeside(p, names, m, depth, room)
	}
	for _, box := range append([]shape.Box{l.treeBox, l.graphBox}, l.stackBoxes...) {
		l.used = l.used.Union(box)
	}
	return l
}

// takeFoot cuts a box, and a gap, from the foot of a room.
func takeFoot(room *shape.Box, height, gap float64) shape.Box {
	box := *room
	box.Min.Y = room.Max.Y - math.Round(height)
	room.Max.Y = box.Min.Y - gap
	return box
}

// takeSide cuts a box, and a gap, from the right of a room.
func takeSide(room *shape.Box, width, gap float64) shape.Box {
	box := *room
	box.Min.X = room.Max.X - math.Round(width)
	room.Max.X = box.Min.X - gap
	return box
}

// placeStacksUnder leaves the pegs the whole width.
func (l *layout) placeStacksUnder(p *puzzle.Puzzle, names []text.Paragraph, m measure, depth int, room shape.Box) {
	count := float64(len(p.Stacks()))
	width := math.Round(min((room.Size().X+m.pad)/count-m.pad, widestStack*m.lettering))
	l.rows = newRows(p, m, depth, shape.Pt(width, room.Size().Y/2))
	height := math.Floor(l.rows.height)
	room.Max.Y -= height + m.pad
	l.placeStand(p, names, m, room)
	left := math.Round(room.Center().X - float64((float64(count*(width+m.pad))-m.pad)/2))
	l.lineUpStacks(p, shape.Box{Max: shape.Pt(width, height)}.Add(shape.Pt(left, math.Floor(l.used.Max.Y+m.pad))))
}

// placeStacksBeside stands the stacks level with the base, unless their rows need more. Among
// other panels they take the whole height, so that the edges line up.
func (l *layout) placeStacksBeside(p *puzzle.Puzzle, names []text.Paragraph, m measure, depth int, room shape.Box) {
	share := [...]float64{1: 0.35, 2: 0.26}[len(p.Stacks())]
	width := min(share*room.Size().X, widestStack*m.lettering)
	var side shape.Box
	for range p.Stacks() {
		side = takeSide(&room, width, m.pad)
	}
	l.placeStand(p, names, m, room)
	l.rows = newRows(p, m, depth, side.Size())
	if !p.Tree && !p.Graph {
		height := min(side.Size().Y, max(l.rows.height, l.base.Max.Y-l.pegTop+l.thickness))
		side.Min.Y = max(side.Min.Y, math.Floor(l.base.Max.Y-height))
		side.Max.Y = math.Floor(side.Min.Y + height)
	}
	l.lineUpStacks(p, side)
}

func (l *layout) lineUpStacks(p *puzzle.Puzzle, box shape.Box) {
	for range p.Stacks() {
		l.stackBoxes, box = append(l.stackBoxes, box), box.Add(shape.Pt(box.Size().X+l.pad, 0))
	}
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
	count int
	// surplus is how many rows of the deepest stack have no room.
	surplus int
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
	r.surplus = depth - r.count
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

// measureFor suits a puzzle's picture. A size that is larger for the sake of panels has lettering no larger.
func measureFor(p *puzzle.Puzzle, size shape.Point) measure {
	usual := shape.FromPixel(p.UsualSize())
	return measureOf(shape.Pt(size.X*(640/usual.X), size.Y*(360/usual.Y)))
}
