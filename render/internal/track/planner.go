package track

import (
	"image"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/scene"
)

// keyWidth is a hex width that is enough to tell all centres and corners apart.
const keyWidth = 16

// planner works out how the tracks of a map's boards share the ground, one board after another. That is quick,
// and tells which few of them must be bent again.
type planner struct {
	lattice scene.Lattice
	// stops and steps has all that any track has passed.
	stops map[image.Point]*stop
	steps map[stepKey]*step
	// These are of the last board. land is nil unless the map is natural.
	land    *landform.Land
	courses memo.Roll[*board.Track, course]
	passed  []*stop
	taken   []*step
}

// stop is a centre or a corner that a track passes.
type stop struct {
	key image.Point // the same at every width
	at  shape.Point
	stopUse
	// was is its use on the board before.
	was stopUse
	// onLand and inWater are the first to pass through it, for later tracks to meet.
	onLand, inWater passer
}

// stopUse is what a board makes of a stop.
type stopUse struct {
	isPassed bool
	// pinned tells that a straight track ends here, and can't bend to meet the others.
	pinned bool
	// reaches counts the steps of river that meet here.
	icons, reaches int
}

// step is the way between two neighbouring stops, which tracks may share. Lines of
// one kind merge there, and so do all rivers; the rest run side by side.
type step struct {
	stepUse
	// was is its use on the board before. changed tells that this or one of its stops has another now.
	was     stepUse
	changed bool
	lanes   []lane
	turns   []turn // that have been drawn
}

// stepUse is what a board makes of a step. Its lengths are in pixels to the right of the way that its first track goes.
type stepUse struct {
	from, to *stop
	// before and after are where its first track comes from and goes on to.
	before, after shape.Point
	left, right   float64 // the outer sides of the lanes
	river         float64 // the width of the widest one
	// first is the kind of the first lane, or nil.
	first *theme.Line
	// square tells that a track ends on this step, so all cross at a right angle.
	square bool
	// straight tells that a straight track takes this step, so all keep to its line.
	straight bool
}

// stepKey is the sum of the keys of a step's stops. A step from hex to hex has the
// same sum as the edge that it crosses.
type stepKey struct {
	sum    image.Point
	isEdge bool
}

// passage is one track's use of a step.
type passage struct {
	*step
	way float64 // 1 if it goes the step's own way, else -1
	// offset is that of its lane, and former what that was on the board before.
	offset, former float64
	// repeat tells that an earlier track of the same kind has drawn the turn onto it.
	repeat bool
}

// course is a track on its way to being a curve.
type course struct {
	*board.Track
	gauge    gauge
	land     *landform.Land
	stops    []*stop
	passages []passage
	ends     [2]end
	// moved tells that its middle may not lie where it did on the board before.
	moved bool
	// curve is nil if it has to be bent.
	curve *Curve
}

// plan gives every track a lane on each of its steps, and finds where it meets others.
func (p *planner) plan(b *board.Board, land *landform.Land) []*course {
	p.clear()
	courses := make([]*course, len(b.Tracks))
	for i, t := range b.Tracks {
		courses[i] = p.courseOf(t)
		p.takeSteps(courses[i], b)
	}
	for _, c := range courses {
		if c.Line.Style != theme.Flowing {
			c.takeLanes()
		}
	}
	for _, s := range p.taken {
		if s.river > 0 && land != nil {
			s.from.reaches++
			s.to.reaches++
		}
	}
	for _, s := range p.taken {
		s.changed = land != p.land || s.stepUse != s.was || s.from.stopUse != s.from.was || s.to.stopUse != s.to.was
	}
	for _, c := range courses {
		c.land, c.moved = land, slices.ContainsFunc(c.passages, passage.hasMoved)
		if c.takeTurns(); c.moved {
			c.curve = nil
		}
	}
	for _, c := range courses { // ends come last, since they aim for the curves of others
		c.findEnds()
	}
	p.land = land
	p.courses.Close()
	return courses
}

func (p passage) hasMoved() bool { return p.changed || p.offset != p.former }

// clear frees the ground for the next board.
func (p *planner) clear() {
	for _, s := range p.passed {
		*s = stop{key: s.key, at: s.at, was: s.stopUse}
	}
	for _, s := range p.taken {
		s.was, s.stepUse, s.lanes, s.turns = s.stepUse, stepUse{}, s.lanes[:0], s.turns[:0]
	}
	p.passed, p.taken = p.passed[:0], p.taken[:0]
}

// courseOf returns the course of a track, which is the last board's if that had the track too.
func (p *planner) courseOf(t *board.Track) *course {
	c := p.courses.Call(t)
	if c.Track != nil {
		return c
	}
	c.Track, c.gauge = t, gauge{t.Line, float64(p.lattice.Width)}
	c.stops, c.passages = make([]*stop, t.Len()), make([]passage, t.Len()-1)
	for j := range c.stops {
		key := t.ToPoint(j, keyWidth)
		if c.stops[j] = p.stops[key]; c.stops[j] == nil {
			c.stops[j] = &stop{key: key, at: p.lattice.Point(t.ToPoint(j, p.lattice.Width))}
			p.stops[key] = c.stops[j]
		}
	}
	for j := range c.passages {
		key := stepKey{c.stops[j].key.Add(c.stops[j+1].key), t.Corners != nil}
		c.passages[j].step = memo.Entry(p.steps, key)
	}
	return c
}

// takeSteps puts a course on its stops and its steps. A river takes the middle of each.
func (p *planner) takeSteps(c *course, b *board.Board) {
	for i, s := range c.stops {
		if !s.isPassed {
			s.isPassed, s.icons, p.passed = true, iconsAt(b, c.Track, i), append(p.passed, s)
		}
	}
	for _, i := range [...]int{0, len(c.stops) - 1} {
		if c.Straight && c.Line.Style != theme.Arrow && c.Enters(i) && !c.isLoop() { // arrows meet nothing
			c.stops[i].pinned = true
		}
	}
	for i := range c.passages {
		s := &c.passages[i]
		if s.from == nil {
			s.from, s.to, s.before, s.after = c.stops[i], c.stops[i+1], c.around(i, -1), c.around(i+1, 1)
			p.taken = append(p.taken, s.step)
		}
		if s.way, s.offset, s.former = 1, 0, s.offset; s.from != c.stops[i] {
			s.way = -1
		}
		if i == 0 && c.endsOnEdge(c.Start) || i == len(c.passages)-1 && c.endsOnEdge(c.End) {
			s.square = true
		}
		s.straight = s.straight || c.Straight
		if c.Line.Style == theme.Flowing {
			s.river = max(s.river, c.gauge.riverWidth(c.Flow[i])+float64(2*c.gauge.casing()))
			s.left, s.right = -s.river/2, s.river/2
		}
	}
}

// iconsAt counts the icons at a track's stop i.
func iconsAt(b *board.Board, t *board.Track, i int) int {
	if t.Hexes != nil {
		if detail := b.At(t.Hexes[i]).Detail; detail != nil {
			return len(detail.Icons)
		}
	}
	return 0
}

func (c *course) isLoop() bool { return c.stops[0] == c.stops[len(c.stops)-1] && c.Loop() }

func (c *course) endsOnEdge(ending board.Ending) bool {
	return c.Hexes != nil && (ending == board.Cut || ending == board.Shore)
}

// around returns the place of the stop before or after stop i. Past an end, that is straight on.
func (c *course) around(i, way int) shape.Point {
	last := len(c.stops) - 1
	switch j := i + way; {
	case 0 <= j && j <= last:
		return c.stops[j].at
	case c.isLoop():
		return c.stops[(j+last)%last].at
	}
	return c.stops[i-way].at.Lerp(c.stops[i].at, 2)
}
