package maplayout

import (
	"cmp"
	"image/color"
	"iter"
	"maps"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/mistake"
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
}

// request is a name that needs a place.
type request struct {
	lettering.Label
	written  string
	text     text.Paragraph
	place    mistake.Place
	rank     labelRank
	ink      color.NRGBA
	landmark bool
	// home is a point of what it names, for a leader or a key.
	home shape.Point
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
	setter *text.Setter
	// em is the usual size of a label, in pixels.
	em      float64
	field   *lettering.Field
	numbers *numbering
	// icons and owners are the icons' box and the label of some hexes, by number in the area.
	icons  map[int]shape.Box
	owners map[int]*lettering.Label
	// members is the hexes that share a label, by [board.Detail.LabelPaint].
	members map[int][]hex.Coord
	// homes is the hexes that have a label to themselves.
	homes  []hex.Coord
	labels []*request
	// crossed is the hexes whose numbers a path crosses.
	crossed map[hex.Coord]bool
}

// placeLabels finds room for the labels of hexes, paths and regions.
func (p Plane) placeLabels(setter *text.Setter, numbers *numbering, icons Icons, paths []track.Path) *labeller {
	const usual, readable = 0.215, 9 // of a hex; pixels
	em := p.TypeSize(max(usual*p.Unit, p.Legible(readable, p.Zoom)))
	l := &labeller{Plane: p, setter: setter, em: em, numbers: numbers, icons: icons.Boxes}
	l.owners, l.members = map[int]*lettering.Label{}, map[int][]hex.Coord{}
	l.field = lettering.NewField(l.em, l.toll)
	if !p.NoLabels {
		l.gatherHexes()
	}
	l.gatherPaths(paths)
	l.gatherZones()
	l.avoidIcons()
	l.avoidCoast()
	l.crossed = l.avoidPaths(paths)
	slices.SortStableFunc(l.labels, func(a, b *request) int { return cmp.Compare(a.rank, b.rank) })
	for _, label := range l.labels {
		l.field.Place(&label.Label)
	}
	for _, label := range l.lost() {
		l.lead(label)
	}
	return l
}

// add shapes a label's text. Text that would leave no mark gives a request that is never placed.
func (l *labeller) add(written string, place mistake.Place, style text.Style, rank labelRank) *request {
	r := &request{written: written, place: place, rank: rank, ink: l.Theme.Lettering.Color}
	if r.text = l.setter.Set(written, style, place); !r.text.Empty() {
		l.labels = append(l.labels, r)
	}
	return r
}

// smallest returns the least size of a label.
func (l *labeller) smallest() float64 { return l.Legible(7, l.Zoom) }

// sizes yields the sizes that a label of the given magnitude may shrink
// through, each with its cost. All labels share one ladder, so that their glyphs recur.
func (l *labeller) sizes(magnitude int) iter.Seq2[float64, float64] {
	const rung, lowest = 1.14, -3
	smallest := l.smallest()
	return func(yield func(size, cost float64) bool) {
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

// toll is the cost of lettering over numbers, off the map, or past most of the margin.
func (l *labeller) toll(box shape.Box) float64 {
	const number, offMap, offSheet = 2.2, 0.2, 0.8 // each; a square em; a square em
	if l.Limit != (shape.Box{}) && !l.Limit.Holds(box) {
		return math.Inf(1)
	}
	cost := float64(number * float64(l.numbers.hits(box)))
	if frame := l.Frame; !frame.Holds(box) {
		beyond := func(limit shape.Box) float64 {
			return (lettering.Shared(box, box) - lettering.Shared(limit, box)) / (l.em * l.em)
		}
		cost += float64(offMap*beyond(frame)) + float64(offSheet*beyond(frame.Grow(float64(l.Margin-l.Margin/4))))
	}
	return cost
}

// lost returns the labels that have found no room.
func (l *labeller) lost() []*request {
	return slices.DeleteFunc(slices.Clone(l.labels), func(r *request) bool { return r.Setting != nil })
}

// placed returns the labels that have found room, from the top down.
func (l *labeller) placed() (placed []Label) {
	for _, r := range l.labels {
		if r.Setting != nil {
			placed = append(placed, Label{r.Setting, r.written, r.ink, r.landmark})
		}
	}
	slices.SortStableFunc(placed, func(a, b Label) int {
		p, q := a.Runs[0].At, b.Runs[0].At
		return cmp.Or(cmp.Compare(p.Y, q.Y), cmp.Compare(p.X, q.X))
	})
	return placed
}

// avoidIcons keeps labels off the icons of places, and away from those that they don't name.
func (l *labeller) avoidIcons() {
	const aura, weight = 0.12, 2.5
	if len(l.labels) == 0 {
		return
	}
	for _, i := range slices.Sorted(maps.Keys(l.icons)) { // so that costs add up alike every time
		l.field.Forbid(l.icons[i])
		l.field.Discourage(l.icons[i].Grow(float64(aura*l.Unit)), weight, l.owners[i])
	}
}

// avoidCoast makes it cost something to letter over the coastline. Only the hexes
// that have labels and those next to them count, since a coast may be very long.
func (l *labeller) avoidCoast() {
	const weight, pieces = 2.8, 4
	if l.Theme.Coast.Color.A == 0 || len(l.homes) == 0 {
		return
	}
	seen := make([]bool, len(l.Hexes))
	for _, home := range l.homes {
		around := home.Neighbors()
		for _, h := range append(around[:], home) {
			i, ok := l.Area.Index(h)
			if !ok || seen[i] {
				continue
			}
			seen[i] = true
			for _, side := range l.coastOf(i, h) {
				if other, _ := l.Area.Index(side.Beyond()); seen[other] {
					continue
				}
				from, to := l.Lattice.Corner(side.Start()), l.Lattice.Corner(side.End())
				for piece := range pieces {
					at := from.Lerp(to, (float64(piece)+0.5)/pieces)
					l.field.Discourage(shape.BoxOf(at).Grow(float64(0.055*l.Unit)), weight, nil)
				}
			}
		}
	}
}

// avoidPaths makes it cost something to letter over paths and borders. It
// returns the hexes whose numbers a path crosses.
func (l *labeller) avoidPaths(paths []track.Path) (crossed map[hex.Coord]bool) {
	if len(l.labels) == 0 && !l.numbers.shown() {
		return nil
	}
	crossed = map[hex.Coord]bool{}
	avoid := func(polyline []shape.Point, width, weight float64) {
		side := max(width, l.em/3)
		for _, p := range lettering.NewCurve(polyline, width, side).Points {
			box := shape.BoxOf(p).Grow(float64(side / 2))
			if len(l.labels) > 0 {
				l.field.Discourage(box, weight, nil)
			}
			if h := l.Lattice.HexAt(p); width > 0 && l.numbers.box.Add(l.Lattice.Center(h)).Overlaps(box) {
				crossed[h] = true
			}
		}
	}
	const pathWeight, borderWeight = 1.6, 1
	for _, path := range paths {
		avoid(path.Points, path.Width, pathWeight)
	}
	for _, zone := range l.Zones {
		for _, border := range slices.Concat(zone.Borders...) {
			if !border.Open {
				avoid([]shape.Point{l.Lattice.Corner(border.Start()), l.Lattice.Corner(border.End())}, 0, borderWeight)
			}
		}
	}
	return crossed
}
