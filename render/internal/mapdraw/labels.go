package mapdraw

import (
	"cmp"
	"image/color"
	"iter"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/mistake"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
)

// label is a name on the map.
type label struct {
	lettering.Label
	written string
	place   mistake.Place
	rank    labelRank
	ink     color.NRGBA
	// landmark marks the name of a terrain's one large symbol, such as a volcano.
	landmark bool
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
	*drawing
	// em is the usual size of a label, in pixels.
	em      float64
	sheet   *lettering.Sheet
	numbers *numbering
	// icons and owners are the icons' box and the label of some hexes, by number in the area.
	icons  map[int]shape.Box
	owners map[int]*lettering.Label
	// members is the hexes that share a label, by [board.Detail.LabelPaint].
	members map[int][]hex.Coord
	// homes is the hexes that have a label to themselves.
	homes  []hex.Coord
	labels []*label
}

// drawLettering draws the numbers and the labels, and returns the box of the
// labels. It calls drawTerrain when all that the symbols must make way for is there.
func (d *drawing) drawLettering(ground []color.NRGBA, paths []track.Path, icons map[int]shape.Box, drawTerrain func()) shape.Box {
	const usual, readable = 0.215, 9 // of a hex; pixels
	l := &labeller{drawing: d, em: d.typeSize(max(usual*d.unit, readable)), numbers: d.newNumbering(), icons: icons}
	l.owners, l.members = map[int]*lettering.Label{}, map[int][]hex.Coord{}
	l.sheet = lettering.NewSheet(l.em, l.toll)
	l.gatherHexes()
	l.gatherPaths(paths)
	l.gatherZones()
	l.avoidIcons()
	l.avoidCoast()
	crossed := l.avoidPaths(paths)
	slices.SortStableFunc(l.labels, func(a, b *label) int { return cmp.Compare(a.rank, b.rank) })
	for _, label := range l.labels {
		l.sheet.Place(&label.Label)
	}
	if len(l.labels) > 0 || l.numbers.shown() {
		ground = l.tinted(ground)
	}
	l.numbers.draw(ground, l.sheet, crossed)
	bounds := l.draw(slices.DeleteFunc(slices.Clone(l.labels), func(x *label) bool { return x.landmark }), ground)
	drawTerrain()
	return bounds.Union(l.draw(slices.DeleteFunc(l.labels, func(x *label) bool { return !x.landmark }), ground))
}

// typeSize makes up for the small letters of the serif face.
func (d *drawing) typeSize(size float64) float64 {
	if d.Theme.Lettering.Serif {
		return size * 1.08
	}
	return size
}

// add shapes a label, or returns nil if it would leave no mark.
func (l *labeller) add(written string, place mistake.Place, style text.Style, rank labelRank) (*label, text.Paragraph) {
	p := l.paragraph(written, style, place)
	if p.Empty() {
		return nil, p
	}
	added := &label{written: written, place: place, rank: rank, ink: l.Theme.Lettering.Color}
	l.labels = append(l.labels, added)
	return added, p
}

// sizes yields the sizes that a label of the given magnitude may shrink
// through, each with its cost. All labels share one ladder, so that their glyphs recur.
func (l *labeller) sizes(magnitude int) iter.Seq2[float64, float64] {
	const rung, lowest, smallest = 1.14, -3, 7 // the last in pixels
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

// toll is the cost of lettering over numbers, off the map, or off the sheet as it stands.
func (l *labeller) toll(box shape.Box) float64 {
	const number, offMap, offSheet = 2.2, 0.2, 0.8 // each; a square em; a square em
	cost := float64(number * float64(l.numbers.hits(box)))
	if frame := l.frame(); frame.Union(box) != frame {
		beyond := func(limit shape.Box) float64 {
			return (lettering.Shared(box, box) - lettering.Shared(limit, box)) / (l.em * l.em)
		}
		cost += float64(offMap*beyond(frame)) + float64(offSheet*beyond(frame.Grow(float64(l.Margin-l.Margin/4))))
	}
	return cost
}

// draw prints the labels that found room, reports the others, and returns the box of the former.
func (l *labeller) draw(labels []*label, ground []color.NRGBA) (bounds shape.Box) {
	count := 0
	for _, label := range labels {
		if label.Setting != nil {
			count += label.Setting.Len()
		}
	}
	halos, glyphs := make(scene.Uses, 0, count+count/4), make(scene.Uses, 0, count)
	for _, label := range labels {
		if label.Setting == nil {
			l.warn(label.place.Errorf("there is no room for the label %.60q, so it is left out; shorten it or its neighbours, or raise width", label.written))
			continue
		}
		ink, halo := l.colors(label.ink, l.backdropOf(label.Setting, ground))
		if glyphs = label.Setting.Glyphs(glyphs, ink); halo.A > 0 {
			halos = label.Setting.Halo(halos, halo)
		}
		bounds = bounds.Union(label.Setting.Bounds())
	}
	l.addUses(halos, glyphs)
	return bounds
}
