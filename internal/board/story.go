package board

import (
	"cmp"
	"slices"
	"time"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// Story is a resolved map's steps, from the first up to the last of its range. A map without steps has one.
type Story struct {
	Steps []Step
	// Skipped is how many of them come before the range.
	Skipped int
	// Boards has the board of each step, once.
	Boards []*Board
	// Warnings is what is likely to be a slip, though it can be drawn.
	Warnings []*mistake.Mistake
}

// Step is one picture of a story. The steps of a search share a board.
type Step struct {
	// Board is a number in Boards.
	Board int
	// Visits is how many of the visits of that board's search have been made.
	Visits int
	// IsVisit tells that the step is the last of those.
	IsVisit bool
	Caption string
	Pace    time.Duration
	Place   mistake.Place
}

// Last returns the board of the last step.
func (s *Story) Last() *Board { return s.Boards[len(s.Boards)-1] }

// Tell checks a map, and works out what its view shows at each step.
func Tell(m *hexmap.Map) (*Story, error) { return TellIf(m, func(*Board) error { return nil }) }

// TellIf is [Tell] for a map that may be too large. If its area is known before the long work, admit is asked about
// a board that has that area, but no Hexes and no border.
func TellIf(m *hexmap.Map, admit func(bare *Board) error) (*Story, error) {
	t, err := newTeller(m, admit)
	if err != nil {
		return nil, err
	}
	if len(m.Steps) == 0 {
		t.add(t.show(t.lasting), Step{})
	}
	for i := 0; i < len(m.Steps) && !t.isDone(); i++ {
		t.play(&m.Steps[i])
	}
	if err := t.mistakes.Err(); err != nil {
		return nil, err
	}
	if err := t.cutToRange(); err != nil {
		return nil, err
	}
	warnings, err := colour(t.Boards)
	if err != nil {
		return nil, err
	}
	t.Warnings = slices.Concat(t.Warnings, warnings, t.Last().unseenData(t.view.layers))
	for _, b := range t.Boards {
		b.Warnings = t.Warnings
		if err := b.checkDetails(); err != nil {
			return nil, err
		}
	}
	return new(t.Story), nil // which lets go of the teller
}

// teller plays a map's steps.
type teller struct {
	Story
	m        *hexmap.Map
	view     view
	mistakes *mistake.List
	// lasting is what the next step starts from, and shown what the last one showed.
	lasting, shown state
	regions        regionMemory
	outlook        *outlook // of the last board
	hexes          int      // of all the boards
}

// state is a map at some step, before its view is applied.
type state struct {
	acts  []*act
	marks []*hexmap.Mark
	// revealed is nil if there is no fog.
	revealed *hex.Area
	// search is the latest, and route is what it has found.
	search *Search
	route  *Track
}

// act is what is painted at once: the map as it is before any step, or one step.
type act struct {
	layers []hexmap.Layer
	// painted has the hexes as they are after it, as if there were no fog.
	painted *builder
	// whole is all the hexes of the map by then.
	whole   hex.Area
	courses []Track
	regions []*hexmap.Region
	// zones is what was last shown of those, in some outlook.
	zones   []*Zone
	outlook *outlook
}

// outlook is how much of a map there is to see. The boards that follow one another with the same have much in common.
type outlook struct {
	revealed *hex.Area
	whole    hex.Area
	paths    sightings
}

func newTeller(m *hexmap.Map, admit func(bare *Board) error) (*teller, error) {
	seen, whole, err := checked(m)
	if err != nil {
		return nil, err
	}
	if len(m.Steps) == 0 && len(seen.computedCrop) == 0 {
		bare := newBoard(m, inside(seen.crop, whole))
		if bare.Framed = false; bare.Area.Len() > 0 {
			if err := admit(bare); err != nil {
				return nil, err
			}
		}
	}
	p, err := paintedFor(m, &seen, whole)
	if err != nil {
		return nil, err
	}
	t := &teller{m: m, view: seen, mistakes: p.mistakes}
	t.regions = regionMemory{newRegionColors(m.Theme), map[*hexmap.Region]regionShape{}}
	if len(m.Steps) > 0 {
		p.looks = &budget{mistakes: p.mistakes}
	}
	t.lasting = state{
		acts: []*act{t.newAct(seen.layers, p, whole)}, marks: marksOf(seen.layers), revealed: seen.revealed,
	}
	return t, nil
}

// newAct finds the routes of some layers. Fog only removes: they are found on the real terrain, and cut afterwards.
func (t *teller) newAct(layers []hexmap.Layer, painted *builder, whole hex.Area) *act {
	a := &act{layers: layers, painted: painted, whole: whole, courses: painted.traceAll(layers, whole)}
	for _, layer := range layers {
		for i := range layer.Regions {
			a.regions = append(a.regions, &layer.Regions[i])
		}
	}
	t.Warnings = append(t.Warnings, painted.Warnings...)
	return a
}

func (t *teller) isDone() bool {
	const tooMany = hexmap.MaxSteps + 1
	return t.mistakes.Err() != nil || len(t.Steps) >= min(cmp.Or(t.m.Range.Last, tooMany), tooMany)
}

// play adds the pictures of a written step.
func (t *teller) play(step *hexmap.Step) {
	before, layers := t.lasting, layersOf(step, t.m.View)
	previous := before.acts[len(before.acts)-1]
	whole := hex.Union(previous.whole, areaOf(layers, t.m.Layout))
	p := previous.painted.next(layers, whole)
	if !t.checkStep(step, layers, p) {
		return
	}
	p.paintLayers(layers, nil)
	a := t.newAct(layers, p, whole)
	now := state{append(slices.Clip(before.acts), a), nil, before.revealed, before.search, before.route}
	if now.revealed != nil && (step.Reveal != nil || len(step.ComputedReveal) > 0) {
		listed := hex.Union(*now.revealed, *cmp.Or(step.Reveal, new(hex.Area)))
		now.revealed = new(p.survey(p.Hexes, nil).extend(listed, step.ComputedReveal, step.Place))
	}
	marks := marksOf(layers)
	if now.marks = t.changeMarks(before.marks, marks); step.Search != nil {
		now = t.playSearch(step, now)
	} else {
		b, pace := t.show(now), cmp.Or(step.Pace, t.m.Pace, hexmap.UsualPace)
		b.Moves = p.moves(b, t.shown.marks, now.marks, a.courses)
		t.add(b, Step{Visits: now.search.Len(), Caption: step.Caption, Pace: pace, Place: step.Place})
	}
	if t.shown = now; !step.Fleeting {
		t.lasting = now.settled()
		t.lasting.marks = t.changeMarks(before.marks, slices.DeleteFunc(marks, isFleeting))
	}
}

func layersOf(step *hexmap.Step, view hexmap.View) []hexmap.Layer {
	if view == hexmap.GameMaster {
		return []hexmap.Layer{step.Layer, step.Secrets}
	}
	return []hexmap.Layer{step.Layer}
}

// settled returns the state without the paths and regions that its last act shows only once.
func (s state) settled() state {
	s.acts = slices.Clone(s.acts)
	a := new(*s.acts[len(s.acts)-1])
	s.acts[len(s.acts)-1] = a
	a.courses = slices.DeleteFunc(slices.Clone(a.courses), func(t Track) bool { return t.fleeting })
	if isFleeting := func(r *hexmap.Region) bool { return r.Fleeting }; slices.ContainsFunc(a.regions, isFleeting) {
		a.regions, a.zones, a.outlook = slices.DeleteFunc(slices.Clone(a.regions), isFleeting), nil, nil
	}
	return s
}

// add appends a board, and some steps that show it.
func (t *teller) add(b *Board, steps ...Step) {
	for _, step := range steps {
		step.Board = len(t.Boards)
		t.Steps = append(t.Steps, step)
	}
	t.Boards = append(t.Boards, b)
}

// show applies the view to a state.
func (t *teller) show(s state) *Board {
	seen, painted := t.view, s.paintedInFog()
	seen.revealed = s.revealed
	p, whole := painted[len(painted)-1].fork(), s.acts[len(s.acts)-1].whole
	b := p.Board
	seen.veil(b)
	if t.outlook == nil || t.outlook.revealed != s.revealed || !t.outlook.whole.Equal(whole) {
		t.outlook = &outlook{revealed: s.revealed, whole: whole}
	}
	paths, regions := 0, 0
	for _, a := range s.acts {
		paths, regions = paths+len(a.courses), regions+len(a.regions)
	}
	courses := make([]*Track, 0, paths)
	b.Zones = slices.Grow(b.Zones, regions)
	for i, a := range s.acts {
		var surveyed *survey
		known := func() *survey {
			if surveyed == nil {
				surveyed = painted[i].survey(painted[i].Hexes, s.revealed)
			}
			return surveyed
		}
		for j := range a.courses {
			course := &a.courses[j]
			if isNew := i > 0 && i == len(s.acts)-1; isNew || course.Costs != nil {
				course = new(*course)
				if course.New = isNew; course.Costs != nil {
					course.Costs = known().runningCosts(course.Hexes)
				}
			}
			courses = append(courses, course)
		}
		if len(a.regions) > 0 && a.outlook != t.outlook {
			a.zones, a.outlook = seen.zones(a.regions, known(), whole, &t.regions), t.outlook
		}
		b.Zones = append(b.Zones, a.zones...)
	}
	edges := p.edges()
	if s.route != nil {
		courses = append(courses, s.route)
	}
	b.Tracks, b.Search, b.crop = seen.tracks(courses, edges, b, whole, &t.outlook.paths), s.search, seen.crop
	if b.Natural && seen.crop != nil {
		b.Uncropped = &Board{Settings: b.Settings, Area: b.Area, Hexes: b.Hexes}
		b.Uncropped.Tracks = view{revealed: seen.revealed}.tracks(courses, edges, b, whole, new(sightings))
	}
	b.Marks = p.marks(s.marks)
	b.noteCategories()
	seen.trim(b)
	return b
}

// paintedInFog returns the hexes after each act. Under fog, computed paints see only what is revealed by now.
func (s state) paintedInFog() []*builder {
	painted, repaints := make([]*builder, 0, len(s.acts)), false
	for i, a := range s.acts {
		repaints = repaints || s.revealed != nil && slices.ContainsFunc(a.layers, hasComputedPaint)
		p := a.painted
		if repaints {
			if p = p.fork(); i > 0 {
				p = painted[i-1].next(a.layers, a.whole)
			}
			p.paintLayers(a.layers, s.revealed)
		}
		painted = append(painted, p)
	}
	return painted
}

// cutToRange drops the steps after the range, and counts those before it.
func (t *teller) cutToRange() error {
	r, place := t.m.Range, t.m.PlaceOf("range")
	switch last := cmp.Or(r.Last, len(t.Steps)); {
	case len(t.m.Steps) == 0:
	case min(last, len(t.Steps)) > hexmap.MaxSteps:
		return t.Steps[hexmap.MaxSteps].Place.Errorf("with this, the steps are past the limit of %d; "+
			"search a smaller map, or show part with a range such as 1-1000", hexmap.MaxSteps)
	case max(r.First, last) > len(t.Steps):
		return place.Errorf("there is no step %d; the last is %d", max(r.First, last), len(t.Steps))
	default:
		t.Steps, t.Boards, t.Skipped = t.Steps[:last], t.Boards[:t.Steps[last-1].Board+1], max(r.First-1, 0)
		if r.Still {
			t.Skipped = last - 1
		}
	}
	return nil
}
