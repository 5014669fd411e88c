// Package maplayout decides where everything on a map goes, and returns that as plain data.
package maplayout

import (
	"image/color"
	"slices"
	"sync"

	"hexfig/internal/board"
	"hexfig/internal/parallel"
	"hexfig/internal/shape"
	"hexfig/model/mistake"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
)

// Layout is where everything on a map goes. It has no furniture.
type Layout struct {
	Plane
	// Fills is the colour of each hex, by number in Area.
	Fills []color.NRGBA
	// Ground is the hexes that are coloured: those of the map, and any that fill its bleed.
	Ground Ground
	Tiles  Tiles
	Coast  *Coast // nil if there is none
	// Landscape is nil unless the map is natural. It lies over the Ground, and has the coast.
	Landscape *Landscape
	// Outlines has one entry for each of the Zones.
	Outlines []*Outline
	track.Network
	Icons   Icons
	Marks   []*Mark
	Numbers Numbers
	Dots    scene.Uses
	Amounts []Amount
	// Labels is those that found room, in the order they are read.
	Labels []*Label
	// Keys stand in for labels that found none, and Entries is the index, which explains them.
	Keys    []Key
	Entries []Entry
	// Symbols is those of terrains. They keep clear of all the rest.
	Symbols scene.Uses
	// Omissions is the warnings of what had to be left out.
	Omissions []*mistake.Mistake
	// Costs is where a search prints its costs.
	Costs Costs
	// Motions is the marks that move since the step before.
	Motions []Motion
	// Rose is the box of a compass that lies on the map.
	Rose shape.Box

	// These are kept to finish the layout, and for the next step to follow it.
	labeller *labeller
	claims   lettering.Claims
	marker   *marker
	tally    *regionTally
	landform *landform.Land // nil unless the map is natural
}

// ArrangeAll arranges some boards on a plane, each after the one before. If a mark reaches out of the map,
// the border goes round that too, and so the notches stay empty.
func ArrangeAll(p Plane, boards []*board.Board, setter *text.Setter) (layouts []*Layout) {
	var l *Layout
	for _, b := range boards {
		l = Arrange(p.With(p.zonedToBorder(b)), setter, l)
		if p.notches != nil && !p.Frame.Grow(1).Holds(l.allMarked()) {
			p.notches = nil
			return ArrangeAll(p.limited(), boards, setter)
		}
		layouts = append(layouts, l)
	}
	l.Network.Close()
	*l.labeller.labelMemory, *l.tally = labelMemory{}, regionTally{} // which only a later step would need
	return layouts
}

// Arrange places what the sheet and the next step depend on, which is all but what [Layout.Finished] adds.
// The things with the fewest places to choose from go first. before is the step before, or nil.
func Arrange(p Plane, setter *text.Setter, before *Layout) *Layout {
	wide, last := p.toBorder(), before
	if last == nil {
		last = &Layout{tally: newRegionTally()}
	}
	l := &Layout{Plane: p, Fills: p.fills(), landform: wide.land(last.landform), tally: last.tally}
	l.Ground, l.Outlines = p.ground(l.Fills), p.outlines(l.landform, last)
	l.Tiles, l.Ground.Fills, l.Fills = p.tiles(l.Ground, l.Fills)
	l.Network = track.Lay(wide.Board, p.Lattice, l.landform, last.Network)
	l.Icons = p.icons(l.Fills, last.Icons)
	l.marker = p.newMarker(setter, l.Fills, l.Icons, last.marker)
	l.Marks = l.marker.marks()
	if before != nil {
		l.Motions = l.motionsFrom(before)
	}
	labels := l.gatherLabels(setter, before)
	var unprinted, unplaced []*mistake.Mistake
	l.Amounts, unprinted = labels.placeAmounts(l.Paths)
	labels.placeAll(l.Paths, l.Outlines, l.landform)
	l.Keys, l.Entries, unplaced = labels.index()
	l.Omissions = slices.Concat(labels.numbers.omissions, unprinted, labels.displacements(), unplaced, l.Tiles.warnings)
	if labels.numbers.shown() || l.hasDots() || l.Search != nil { // which are all that ask later what is taken
		l.claims = labels.field.Claims()
	}
	l.Labels = labels.placed()
	l.labeller = labels.done()
	return l
}

// Finished returns the layout with what every hex has. That is most of its size, so a map's steps don't keep it.
func (l Layout) Finished() *Layout {
	wide := l.withNotches()
	var taken *clutter
	letter := func() {
		room := sync.OnceValue(l.claims.Room)
		l.Numbers = l.uncovered(l.labeller.numbers.place(room, l.labeller.crossed(l.Inks)))
		l.Dots, l.Costs = l.dots(room), l.labeller.placeCosts(room)
	}
	outline := func() {
		if l.Coast = wide.coast(); slices.ContainsFunc(wide.Hexes, hasSymbols) {
			taken = wide.clutter(l.Coast)
		}
	}
	parallel.Do(func() {
		if parallel.Do(letter, outline); taken != nil {
			wide.Numbers = l.Numbers
			l.Symbols = wide.symbols(taken)
		}
	}, func() { l.Landscape = wide.landscape(l.landform) })
	return &l
}

// Lettered returns the box of the labels, which is empty if there are none.
func (l *Layout) Lettered() (box shape.Box) {
	for _, label := range l.Labels {
		box = box.Union(label.Bounds())
	}
	for _, key := range l.Keys {
		box = box.Union(key.Box)
	}
	return box
}

// Marked returns the box of the marks that the sheet must hold. An exact margin grows only for those outside the map.
func (l *Layout) Marked() (box shape.Box) {
	for _, mark := range l.Marks {
		if !l.Trim && (mark.Outside || !l.ExactMargin) {
			box = box.Union(mark.Bounds())
		}
	}
	return box
}

// clutter returns the ground that is drawn on, but for the numbers.
// Tints and the grid hide nothing, and so don't count.
func (l *Layout) clutter(coast *Coast) *clutter {
	c := newClutter(l.Unit / 24)
	if l.Trim { // half a symbol would meet a different half on the next board
		c.markPath(shape.Rounded(l.Frame, 0), 0)
	}
	if l.Rose != (shape.Box{}) {
		c.mark(l.Rose)
	}
	if coast != nil {
		c.markShapes(coast.Ripple)
	}
	for i, outline := range l.Outlines {
		c.markShapes(shape.Filled(outline.Border, l.Zones[i].Color))
	}
	for _, ink := range l.Inks {
		c.markInk(ink)
	}
	for _, box := range l.Tiles.taken {
		c.mark(box)
	}
	c.markUses(l.Icons.Uses)
	for _, label := range l.Labels {
		if !label.Landmark {
			c.markText(label.Halo(color.NRGBA{}))
		}
		for _, box := range label.Boxes[len(label.Runs):] {
			c.mark(box)
		}
	}
	for _, key := range l.Keys {
		c.mark(key.Box)
	}
	for _, amount := range l.Amounts {
		c.mark(amount.Boxes[0])
	}
	for _, mark := range l.Marks {
		if mark.Label != nil {
			c.markText(mark.Label.Halo(color.NRGBA{}))
		}
		if len(mark.Shafts) == 0 { // a line is too thin to clear the ground
			c.markUses(mark.Uses)
		}
	}
	return c
}
