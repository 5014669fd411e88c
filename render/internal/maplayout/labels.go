package maplayout

import (
	"cmp"
	"image/color"
	"iter"
	"math"
	"slices"
	"sync"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
)

// Label is a name in its place.
type Label struct {
	*lettering.Setting
	// Written is its text as the source has it.
	Written string
	// Ink is its colour, unless that would be hard to read.
	Ink color.NRGBA
	// Landmark marks the name of a terrain's one large symbol, such as a volcano, which may lie under it.
	Landmark bool
	// Exact tells that Ink was chosen, and must not be changed. Bare tells that it needs no halo.
	Exact, Bare bool
	// Aloof gives it the theme's halo whatever is under it, so that all of its kind look the same.
	Aloof bool
}

// request is a name that needs a place. It lasts for as many steps as its subject does.
type request struct {
	*lettering.Label
	// offer returns what proposes its settings in some step.
	offer    func(*labeller) func(*lettering.Search)
	written  string
	face     text.Style
	text     text.Paragraph
	place    mistake.Place
	rank     labelRank
	ink      color.NRGBA
	landmark bool
	aloof    bool
	// home is a point of what it names, for a leader or a key.
	home shape.Point
	// extent holds all of what it names.
	extent shape.Box
	// style is what the author has asked for. A label with a position is pinned there.
	style     hexmap.LabelStyle
	displaced bool
	// failed tells that it found no room when it last looked.
	failed bool
	// placed is the label as the last step had it.
	placed *Label
}

// labelRank is the order in which labels choose their places: the more important and the less free, the sooner.
type labelRank int

const (
	capitalRank labelRank = iota
	townRank
	placeRank
	hexRank
	pathRank
	areaRank
)

// labeller gathers a map's labels, and what they must keep clear of.
type labeller struct {
	Plane
	*labelMemory
	setter *text.Setter
	// em is the usual size of a label, in pixels.
	em      float64
	numbers *numbering
	// numbersMoved tells that they lie otherwise than in the step before.
	numbersMoved bool
	// icons has the icons' box in some hexes, by number in the area.
	icons map[int]shape.Box
	// pieces returns the box of the pieces in some hexes.
	pieces func() map[hex.Coord]shape.Box
	// alone has the label of each hex that has one to itself, by number in the area. evenness returns their size.
	alone    []*request
	evenness func() evenness
	// fresh is those of the labels that the step before did not have.
	labels, fresh []*request
	// fixed, if it is set, is the only size that labels may have.
	fixed float64
}

// gatherLabels collects the labels of hexes, paths and regions, and all that they must keep clear of.
// before is the step before, or nil.
func (l *Layout) gatherLabels(setter *text.Setter, before *Layout) *labeller {
	const usual, readable = 0.215, 9 // of a hex; pixels
	em := l.TypeSize(max(usual*l.Unit, l.Legible(readable, l.Zoom)))
	g := &labeller{Plane: l.Plane, setter: setter, em: em, numbers: l.newNumbering(setter, before)}
	if before != nil {
		g.labelMemory = before.labeller.labelMemory
	} else {
		g.labelMemory = &labelMemory{field: lettering.NewField(em), fits: map[fitKey]float64{}}
	}
	g.icons, g.pieces = l.Tiles.withSprites(l.Icons.Boxes), sync.OnceValue(l.piecesByHex)
	g.field.Begin(g.toll)
	if g.numbersMoved = before != nil && !g.numbers.liesAs(before.labeller.numbers); g.numbersMoved {
		g.field.Recheck()
	}
	if g.labels = make([]*request, 0, g.requests.Len()+1); !l.NoLabels {
		g.gatherHexes()
	}
	g.gatherPaths(l.Paths)
	g.gatherZones()
	g.keepPlaces()
	g.reserveHexes()
	g.avoidIcons()
	g.avoidHeads(l.Paths)
	g.avoidMarks(l.Marks)
	return g
}

// placeAll finds room for each label that has none. land is nil unless the map is natural.
func (l *labeller) placeAll(paths []track.Path, outlines []*Outline, land *landform.Land) {
	vacated := l.field.Vacated()
	isHopeless := func(r *request) bool {
		return r.failed && !l.numbersMoved && !slices.ContainsFunc(vacated, l.rangeOf(r).Overlaps)
	}
	lost := slices.DeleteFunc(l.lost(), isHopeless)
	if len(lost) == 0 { // as in most of a map's steps, which then need not weigh what a label would cover
		return
	}
	var sought shape.Box
	for _, r := range lost {
		sought = sought.Union(l.rangeOf(r))
	}
	l.avoidCoast(land, sought)
	l.avoidLines(paths, outlines, sought)
	for _, r := range lost {
		r.Propose = r.offer(l)
		l.field.Place(r.Label)
	}
	for _, r := range lost {
		if r.Setting == nil {
			l.withStyle(r.style).lead(r)
		}
		r.failed = r.Setting == nil
	}
}

// done lets go of the lists of labels, which a map's steps would else each hold on to.
func (l *labeller) done() *labeller {
	l.alone, l.evenness, l.labels, l.fresh = nil, nil, nil, nil
	return l
}

// withStyle returns a labeller that keeps to a label's own size, if it has one.
func (l *labeller) withStyle(style hexmap.LabelStyle) *labeller {
	if style.Size == 0 {
		return l
	}
	sized := *l
	sized.fixed = l.pixels(style.Size)
	sized.em = max(l.em, sized.fixed)
	return &sized
}

// newRequest shapes a label's text.
func (l *labeller) newRequest(written string, place mistake.Place, style text.Style, rank labelRank) *request {
	return &request{
		Label: new(lettering.Label), written: written, face: style, text: l.setter.Set(written, style, place),
		place: place, rank: rank, ink: l.Theme.Lettering.Color,
	}
}

// smallest returns the least size of a label.
func (l *labeller) smallest() float64 { return l.Legible(7, l.Zoom) }

// sizes yields the sizes that a label of the given magnitude may shrink
// through, each with its cost. All labels share one ladder, so that their glyphs recur.
func (l *labeller) sizes(magnitude int) iter.Seq2[float64, float64] {
	const rung, lowest = 1.14, -3
	smallest := l.smallest()
	return func(yield func(size, cost float64) bool) {
		if l.fixed != 0 {
			yield(l.fixed, 0)
			return
		}
		size := l.em
		for range magnitude {
			size *= rung
		}
		for range -magnitude {
			size = max(size/rung, smallest)
		}
		for step := magnitude; step >= lowest+min(magnitude, 0) && size >= smallest; step, size = step-1, size/rung {
			if !yield(math.Round(4*size)/4, float64(magnitude-step)) {
				return
			}
		}
	}
}

// toll is the cost of lettering off the map, or past most of the margin. None may cover a number or pass the limit.
func (l *labeller) toll(box shape.Box) (cost float64) {
	const offMap, offSheet = 0.2, 0.8 // a square em
	if l.Limit != (shape.Box{}) && !l.Limit.Holds(box) || l.numbers.hits(box) > 0 {
		return math.Inf(1)
	}
	if frame := l.Frame; !frame.Holds(box) {
		beyond := func(limit shape.Box) float64 {
			return (lettering.Shared(box, box) - lettering.Shared(limit, box)) / (l.em * l.em)
		}
		cost += float64(offMap*beyond(frame)) + float64(offSheet*beyond(frame.Grow(float64(l.Margin-l.Margin/4))))
	}
	return cost
}

// lost returns the labels that have no room, in the order that they choose.
func (l *labeller) lost() (lost []*request) {
	for _, r := range l.labels {
		if r.Setting == nil {
			lost = append(lost, r)
		}
	}
	slices.SortStableFunc(lost, func(a, b *request) int { return cmp.Compare(a.rank, b.rank) })
	return lost
}

// rangeOf returns a box that holds all the room that a label may try.
func (l *labeller) rangeOf(r *request) shape.Box {
	const largest = 1.5 // of the usual size
	sized := l.withStyle(r.style)
	name := float64(min(largest*r.text.Line().Width, widestLed) * sized.em)
	return r.extent.Grow(float64(l.Unit/2) + float64(leaderSteps*sized.leaderStep()) + name)
}

// placed returns the labels that have found room, from the top down.
func (l *labeller) placed() []*Label {
	type spot struct {
		shape.Point
		number int
	}
	spots := make([]spot, 0, len(l.labels))
	for i, r := range l.labels {
		if r.Setting != nil {
			spots = append(spots, spot{r.Setting.Runs[0].At, i})
		}
	}
	slices.SortFunc(spots, func(p, q spot) int {
		if p.Y != q.Y {
			return cmp.Compare(p.Y, q.Y)
		}
		return cmp.Or(cmp.Compare(p.X, q.X), p.number-q.number)
	})
	placed := make([]*Label, len(spots))
	for i, s := range spots {
		r := l.labels[s.number]
		if r.placed == nil || r.placed.Setting != r.Setting {
			ink, exact := *cmp.Or(r.style.Color, &r.ink), r.style.Color != nil
			isLandmark := r.landmark && len(r.Setting.Leader) == 0
			r.placed = &Label{r.Setting, r.written, ink, isLandmark, exact, false, r.aloof}
		}
		placed[i] = r.placed
	}
	return placed
}
