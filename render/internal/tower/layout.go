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
