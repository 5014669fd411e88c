package tower

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// treePanel shows the tree of calls. Those on the stack are outlined, the top one is lit, and those
// that have returned are tinted. Beside each row stands the number of its moves.
type treePanel struct {
	*stage
	callTree
	badges []badge // by a call's index
	room   shape.Box
	pitch  shape.Point // of columns and rows
	size   float64     // of text

	returned  trail
	open, top []*scene.Group // by a call's index, and made when first needed
	onStack   []*call
}

// The least room for a column and a row of the tree, in pixels, and the most columns.
const narrowestColumn, lowestRow, mostColumns = 9, 18, 256

// treeEms returns the height that a puzzle's tree could use.
func treeEms(p *puzzle.Puzzle) float64 { return 3.6 + float64(2.5*float64(max(p.Discs, 4))) }

func (s *stage) paintTree() *treePanel {
	t := &treePanel{stage: s, size: float64(0.85 * s.lettering), returned: trail{id: "returned"}}
	t.room = s.paintPlate(s.treeBox, "Call tree", 0.85*s.lettering)
	total := s.style.Figures(text.GroupDigits(s.script.total, " "), s.style.Bold)
	whole, tallied := t.room, 8*total.Width*t.size < t.room.Size().X
	aside := 3.4 // ems for the discs and the tally, and the same on each side so that the tree is in the middle
	if tallied {
		aside, t.room.Max.Y = max(total.Width, 2.2)+1.8, t.room.Max.Y-math.Round(0.7*t.size)
	}
	t.room.Min.X, t.room.Max.X = t.room.Min.X+math.Round(aside*t.size), t.room.Max.X-math.Round(aside*t.size)
	t.room.Max = shape.Pt(max(t.room.Max.X, t.room.Min.X+1), max(t.room.Max.Y, t.room.Min.Y+1))
	t.fit()
	if len(t.calls) == 0 {
		return t
	}
	t.placeBadges()
	t.paintCalls()
	if s.Pegs == 3 {
		t.paintDiscs(whole.Min.X)
	}
	if tallied {
		t.paintTally(whole.Max, total)
	}
	return t
}

// fit folds the tree as its room needs, and spaces its rows and columns.
func (t *treePanel) fit() {
	room, pixel := t.room.Size(), t.pixel()
	columns := min(room.X/(narrowestColumn*pixel), mostColumns)
	rows := room.Y / max(lowestRow*pixel, t.size*float64(t.labelLines())*1.3)
	t.callTree = fitTree(t.script.Solution, int(columns), int(room.X/(3*t.size)), int(rows))
	count := len(t.rows)
	if t.folded {
		count++
	}
	t.pitch = shape.Pt(min(room.X/float64(max(t.columns, 1)), 20*t.size), room.Y/float64(max(count, 1)))
	t.size = min(t.size, t.pitch.Y/(0.9+float64(leading*float64(t.labelLines()))))
}

// labelLines is two where a call's row does not tell its discs.
func (t *treePanel) labelLines() int { return min(t.Pegs-2, 2) }

func (t *treePanel) rowY(row int) float64 {
	return t.room.Min.Y + math.Round((float64(row)+0.5)*t.pitch.Y)
}

// placeBadges labels the calls of each row that has room for it.
func (t *treePanel) placeBadges() {
	const air, gap = 0.8, 0.6 // ems in a badge beside its label, and between two
	labels, widest := t.labels()
	t.badges = make([]badge, len(t.calls))
	for row, calls := range t.rows {
		space := t.room.Size().X
		for i, c := range calls[1:] {
			space = min(space, (c.column-calls[i].column)*t.pitch.X)
		}
		size := min(t.size, space/(widest+air+gap))
		legible := size >= 0.65*t.size && size >= smallestLegible*t.pixel()
		for _, c := range calls {
			across := float64((c.column - float64(float64(t.columns-1)/2)) * t.pitch.X)
			middle, side := shape.Pt(t.room.Center().X+across, t.rowY(row)), min(0.7*space, 0.85*t.size)
			b := newBadge(middle, shape.Pt(side, side), inscription{}, t.hue(c.Disc))
			if legible {
				height := float64(leading*float64(t.labelLines())) + 0.3
				b = newBadge(middle, shape.Pt(widest+air, height).Mul(size), inscription{labels[c.index], size}, b.hue)
			}
			if c.folded {
				foot, half := shape.Pt(b.box.Center().X, t.rowY(row+1)+float64(0.5*t.size)), min(0.4*space, 2*t.size)
				b.under.Polygon(shape.Pt(foot.X, b.box.Max.Y), foot.Add(shape.Pt(half, 0)), foot.Sub(shape.Pt(half, 0)))
			}
			t.badges[c.index] = b
		}
	}
}

// labels returns the lines of each call's label, and the ems of the widest.
func (t *treePanel) labels() (labels [][]text.Line, widest float64) {
	names, journeys := t.setPegs(abbreviations(t.script.Names)), map[[2]int]text.Line{}
	for _, c := range t.calls {
		pegs := [2]int{c.From, c.To}
		if _, known := journeys[pegs]; !known {
			journeys[pegs] = journey(names[c.From], names[c.To], 1)
		}
		lines := []text.Line{t.style.Figures(discsOf(c.Request), t.style.Bold), journeys[pegs]}[2-t.labelLines():]
		labels, widest = append(labels, lines), max(widest, lines[0].Width, journeys[pegs].Width)
	}
	return labels, widest
}

// edge returns the line from a call to one that it makes. On over three pegs the tree is
// uneven, and a line keeps between the rows so that it crosses no badge.
func (t *treePanel) edge(from, to *call) shape.Path {
	end := func(b, other badge, y float64) shape.Point {
		if b.isDot() || t.Pegs == 3 {
			return b.rim(other.box.Center())
		}
		return shape.Pt(b.box.Center().X, y)
	}
	a, b := t.badges[from.index], t.badges[to.index]
	return segment(end(a, b, a.box.Max.Y), end(b, a, b.box.Min.Y))
}

func (t *treePanel) paintCalls() {
	var edges shape.Path
	for _, c := range t.calls {
		for _, child := range c.children {
			edges.Append(t.edge(c, child))
		}
		t.returned.add(t.badges[c.index].done(t.hairline()))
	}
	t.shapes = append(t.shapes, stroked(edges, t.hairline(), t.style.tint(38)))
	t.paintBadges(t.badges, t.hairline())
	t.open, t.top = make([]*scene.Group, len(t.calls)), make([]*scene.Group, len(t.calls))
}

// paintDiscs puts before each row the disc that its calls move, and before the folds those that they hide.
func (t *treePanel) paintDiscs(left float64) {
	size := shape.Pt(2.4, 1.4).Mul(t.size).Round()
	for row, calls := range t.rows {
		disc, box := calls[0].Disc, shape.Box{Max: size}.Add(shape.Pt(left, t.rowY(row)-math.Round(size.Y/2)))
		number := inscription{[]text.Line{t.style.Figures(strconv.Itoa(disc), t.style.Bold)}, t.size}
		if t.shapes = append(t.shapes, t.dyes.draw(disc, box, number).Shapes...); calls[0].folded {
			number.lines[0] = t.style.Figures(discsOf(hanoi.Request{Top: 1, Disc: disc - 1}), t.style.Bold)
			t.texts = append(t.texts, number.around(shape.Pt(box.Center().X, t.rowY(row+1)), t.style.Ink))
		}
	}
}

// paintTally adds up the moves of the rows, in a column that ends at a corner.
func (t *treePanel) paintTally(corner shape.Point, total text.Line) {
	write := func(line text.Line, y float64) {
		middle := shape.Pt(corner.X-float64(line.Width*t.size/2), y)
		t.texts = append(t.texts, inscription{[]text.Line{line}, t.size}.around(middle, t.style.Ink))
	}
	write(t.style.Figures("moves", t.style.Regular), t.room.Min.Y-float64(1.2*0.85*t.lettering))
	tally := t.tally()
	for row, moves := range tally {
		figures := text.GroupDigits(moves.String(), " ")
		if row > 0 {
			figures = "+ " + figures
		}
		write(t.style.Figures(figures, t.style.Regular), t.rowY(row))
	}
	rule := t.rowY(len(tally)-1) + math.Round(0.9*t.size)
	width := math.Round((total.Width + 1) * t.size)
	line := shape.Box{Min: shape.Pt(corner.X-width, rule), Max: shape.Pt(corner.X, rule+t.hairline())}
	t.shapes = append(t.shapes, filled(line, 0, t.style.Ink))
	write(total, rule+float64(0.9*t.size))
}

func (t *treePanel) appendActors(actors []scene.Node, m *moment) []scene.Node {
	t.onStack = t.path(t.onStack[:0], m.stacks[hanoi.CallStack])
	actors = append(actors, t.returned.first(t.done(m.made, t.onStack)))
	if len(t.onStack) == 0 {
		return actors
	}
	for depth := range t.onStack {
		actors = append(actors, t.opened(t.onStack[:depth+1]))
	}
	return append(actors, t.litCall(t.onStack[len(t.onStack)-1]))
}

// opened returns the outline of the last call of a path, and the line that leads to it.
func (t *treePanel) opened(path []*call) *scene.Group {
	c, width := path[len(path)-1], float64(2*t.hairline())
	if t.open[c.index] == nil {
		b := t.badges[c.index]
		looks := copyOf(stroked(b.outline(width/2), width, b.hue))
		if len(path) > 1 {
			looks = slices.Concat(copyOf(stroked(t.edge(path[len(path)-2], c), width, t.style.Ink)), looks)
		}
		t.open[c.index] = &scene.Group{ID: "call " + strconv.Itoa(c.row), Children: []scene.Node{looks}}
	}
	return t.open[c.index]
}

func (t *treePanel) litCall(c *call) *scene.Group {
	if t.top[c.index] == nil {
		// Each row has an actor of its own, which first appears after the row's outline and so lies over it.
		t.top[c.index] = t.lit(t.badges[c.index], "lit call "+strconv.Itoa(c.row))
	}
	return t.top[c.index]
}

func (t *treePanel) appendCast(actors []scene.Node) []scene.Node {
	var path []*call
	for _, row := range t.rows {
		if path = append(path, row[0]); len(path) > 1 && !slices.Contains(path[len(path)-2].children, row[0]) {
			break
		}
		actors = append(actors, t.opened(path))
	}
	var hues []color.NRGBA
	for _, c := range t.calls {
		if hue := t.badges[c.index].hue; !slices.Contains(hues, hue) {
			hues, actors = append(hues, hue), append(actors, t.litCall(c))
		}
	}
	return append(actors, t.returned.whole())
}
