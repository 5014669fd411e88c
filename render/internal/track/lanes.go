package track

import (
	"image"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/scene"
)

// keyWidth is a hex width that is enough to tell all centres and corners apart.
const keyWidth = 16

// stop is a centre or a corner that a track passes.
type stop struct {
	key   image.Point // the same at every width
	at    shape.Point
	icons int
	// pinned tells that a straight track ends here, and can't bend to meet the others.
	pinned bool
}

// step is the way between two neighbouring stops, which tracks may share. Lines of
// one kind merge there, and so do all rivers; the rest run side by side. Its
// lengths are in pixels to the right of the way that its first track goes.
type step struct {
	from, to stop
	// before and after are where its first track comes from and goes on to.
	before, after shape.Point
	lanes         []lane
	turns         []turn  // that have been drawn
	left, right   float64 // the outer sides of the lanes
	river         float64 // the width of the widest one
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

type lane struct {
	kind   *theme.Line
	offset float64
	// user is the last course that took the lane, and way is how it went.
	user *course
	way  float64
}

// passage is one track's use of a step.
type passage struct {
	*step
	way    float64 // 1 if it goes the step's own way, else -1
	offset float64 // of its lane
}

// course is a track on its way to being a curve.
type course struct {
	*board.Track
	gauge    gauge
	stops    []stop
	passages []passage
	// land and forks are nil unless the map is natural.
	land  *landform.Land
	forks map[image.Point]bool
}

// planCourses gives every track a lane on each of its steps.
func planCourses(b *board.Board, lattice scene.Lattice, land *landform.Land) []course {
	total := 0
	for _, t := range b.Tracks {
		total += t.Len()
	}
	courses, steps := make([]course, len(b.Tracks)), make(map[stepKey]*step, total)
	pinned := straightEnds(b.Tracks)
	for i, t := range b.Tracks {
		c := course{Track: t, gauge: gauge{t.Line, float64(lattice.Width)}, land: land}
		c.stops, c.passages = make([]stop, t.Len()), make([]passage, t.Len()-1)
		for j := range c.stops {
			key := t.ToPoint(j, keyWidth)
			c.stops[j] = stop{key, lattice.Point(t.ToPoint(j, lattice.Width)), iconsAt(b, t, j), pinned[key]}
		}
		c.findSteps(steps)
		courses[i] = c
	}
	var forks map[image.Point]bool
	if land != nil {
		forks = forksOf(steps)
	}
	for i := range courses {
		if courses[i].forks = forks; courses[i].Line.Style != theme.Flowing {
			courses[i].takeLanes()
		}
	}
	return courses
}

// straightEnds returns the stops where straight tracks end. Arrows meet nothing, and so don't count.
func straightEnds(tracks []*board.Track) map[image.Point]bool {
	ends := map[image.Point]bool{}
	for _, t := range tracks {
		for _, end := range [...]int{0, t.Len() - 1} {
			if t.Straight && t.Line.Style != theme.Arrow && t.Enters(end) && !t.Loop() {
				ends[t.ToPoint(end, keyWidth)] = true
			}
		}
	}
	return ends
}

// iconsAt counts the icons at a track's stop i.
func iconsAt(b *board.Board, t *board.Track, i int) int {
	if t.Hexes == nil || b.At(t.Hexes[i]).Detail == nil {
		return 0
	}
	return len(b.At(t.Hexes[i]).Detail.Icons)
}

// findSteps looks up a course's steps. A river takes the middle of each.
func (c *course) findSteps(steps map[stepKey]*step) {
	for i := range c.passages {
		from, to := c.stops[i], c.stops[i+1]
		key := stepKey{from.key.Add(to.key), c.Corners != nil}
		s := steps[key]
		if s == nil {
			s = &step{from: from, to: to, before: c.around(i, -1), after: c.around(i+1, 1)}
			steps[key] = s
		}
		c.passages[i] = passage{step: s, way: 1}
		if s.from.key != from.key {
			c.passages[i].way = -1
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

func (c *course) endsOnEdge(ending board.Ending) bool {
	return c.Hexes != nil && (ending == board.Cut || ending == board.Shore)
}

// around returns the place of the stop before or after stop i. Past an end, that is straight on.
func (c *course) around(i, way int) shape.Point {
	last := len(c.stops) - 1
	switch j := i + way; {
	case 0 <= j && j <= last:
		return c.stops[j].at
	case c.Loop():
		return c.stops[(j+last)%last].at
	}
	return c.stops[i-way].at.Lerp(c.stops[i].at, 2)
}

// takeLanes keeps to one side of the others for as long as the course runs with them.
func (c *course) takeLanes() {
	left, right := c.gauge.sides()
	side := 0.0
	for i := range c.passages {
		p := &c.passages[i]
		if i > 0 && c.passages[i-1].step == p.step {
			side = -side // it turns back without crossing the others
		}
		// A course merges with its own kind, but its way back must show beside its way out.
		merges := func(l lane) bool { return l.kind == c.Line && (l.user != c || l.way == p.way) }
		if own := slices.IndexFunc(p.lanes, merges); own >= 0 {
			p.offset = p.lanes[own].offset
			p.lanes[own].user, p.lanes[own].way, side = c, p.way, p.offset*p.way
			continue
		}
		low, high := -left, right
		if p.way < 0 {
			low, high = -right, left
		}
		if !p.taken() {
			side, p.left, p.right = 0, low, high
		} else {
			if side == 0 {
				side = c.sideFrom(i)
			}
			if gap := c.gauge.px(laneGap); side*p.way > 0 {
				p.offset = p.right + gap - low
			} else {
				p.offset = p.left - gap - high
			}
			p.left, p.right = min(p.left, p.offset+low), max(p.right, p.offset+high)
		}
		if c.Line.Style != theme.Arrow { // two journeys are never one
			p.lanes = append(p.lanes, lane{c.Line, p.offset, c, p.way})
		}
	}
}

func (s *step) taken() bool { return s.left < s.right }

// ends returns where the step's first track is before and after it, as this passage goes.
func (p passage) ends() (before, after shape.Point) {
	if p.way < 0 {
		return p.after, p.before
	}
	return p.before, p.after
}

// sideFrom chooses the side on which a course joins others at a step, so that it
// need not cross them: the one that it comes from, or else the one that it leaves
// by. Right is positive.
func (c *course) sideFrom(first int) float64 {
	last := first
	for last+1 < len(c.passages) && c.passages[last+1].taken() {
		last++
	}
	theirs, _ := c.passages[first].ends()
	coming := rightOf(c.stops[first].at, c.stops[first+1].at, c.around(first, -1), theirs)
	_, theirs = c.passages[last].ends()
	leaving := -rightOf(c.stops[last+1].at, c.stops[last].at, c.around(last+1, 1), theirs)
	switch {
	case coming != 0 && (first > 0 || leaving == 0):
		return coming
	case leaving != 0:
		return leaving
	}
	return 1
}

// rightOf tells how far one way into a stop lies to the right of another, for
// someone who goes on from there to next.
func rightOf(at, next, ours, theirs shape.Point) float64 {
	ahead := next.Sub(at).Unit()
	bearing := func(from shape.Point) float64 { // 0 behind, and up to ±2 ahead
		v := from.Sub(at).Unit()
		return math.Copysign(1+ahead.Dot(v), ahead.Cross(v))
	}
	return math.Round(bearing(ours) - bearing(theirs))
}
