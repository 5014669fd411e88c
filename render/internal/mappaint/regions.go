package mappaint

import (
	"image/color"
	"iter"
	"slices"
	"strconv"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// The opacities of a region's wash, and of the band inside its border, in percent.
const washPercent, BandPercent = 13, 24

// Tints reports whether a region colours its hexes. Where colours stand for data, nothing may change them.
func Tints(b *board.Board, zone *board.Zone) bool {
	return zone.Fill == hexmap.Tint && !b.ShowsData
}

// Tinted reports whether a board has regions that colour its hexes.
func Tinted(b *board.Board) bool {
	return slices.ContainsFunc(b.Zones, func(zone *board.Zone) bool { return Tints(b, zone) })
}

// washOf returns the opacity of a region's wash. With no outline, the wash alone must show the region.
func washOf(zone *board.Zone) (percent int) {
	if zone.Outline == hexmap.NoOutline {
		return BandPercent
	}
	return washPercent
}

// fewRegions share an actor.
const fewRegions = 16

// regionLook is all that a region's shapes are made from. It is zero if a layer leaves the region out.
type regionLook struct {
	outline *maplayout.Outline
	color   color.NRGBA
	wash    int
}

// regionActor is some regions in one layer.
type regionActor struct {
	looks [fewRegions]regionLook
	group *scene.Group
}

// regionLayer returns the actors for some shapes of each region that is shown. It takes over those that the last
// painting had alike.
func (c canvas) regionLayer(name string, shown func(i int) bool, shapes func(regionLook) []shape.Shape) []scene.Node {
	var actors []scene.Node
	for first := 0; first < len(c.Zones); first += fewRegions {
		var looks [fewRegions]regionLook
		for i, zone := range c.Zones[first:min(first+fewRegions, len(c.Zones))] {
			if shown(first + i) {
				looks[i] = regionLook{c.Outlines[first+i], zone.Color, washOf(zone)}
			}
		}
		id := name + " " + strconv.Itoa(first/fewRegions)
		actor, stored := c.memory.regionsOf(id), c.Search != nil
		if actor.group == nil || actor.looks != looks || actor.group.Stored != stored {
			actor.looks, actor.group = looks, &scene.Group{ID: id, Pile: name, Stored: stored}
			for _, look := range looks {
				if look.outline != nil {
					actor.group.Children = append(actor.group.Children, withoutEmpty(shapes(look))...)
				}
			}
		}
		if len(actor.group.Children) > 0 {
			actors = append(actors, actor.group)
		}
	}
	return actors
}

func paintTints(c canvas) []scene.Node {
	buried := buriedTints(c.Board)
	shown := func(i int) bool { return Tints(c.Board, c.Zones[i]) && !buried[i] }
	return c.regionLayer("tints", shown, func(l regionLook) []shape.Shape {
		return []shape.Shape{
			shape.Filled(l.outline.Inside, tone.Fade(l.color, l.wash)),
			shape.Filled(l.outline.Band, tone.Fade(l.color, BandPercent)),
		}
	})
}

// buriedTints tells which regions lie under so many washes that their own could change no colour.
func buriedTints(b *board.Board) []bool {
	const (
		faintest = 1.0 / 512 // half a level of colour
		fewest   = 22        // washes, of the strongest kind, let more through than that
	)
	buried := make([]bool, len(b.Zones))
	if len(b.Zones) <= fewest {
		return buried
	}
	showing := slices.Repeat([]float64{1}, len(b.Hexes))
	for z, zone := range slices.Backward(b.Zones) {
		if buried[z] = Tints(b, zone); !buried[z] {
			continue
		}
		through := 1 - float64(washOf(zone)*int(zone.Color.A))/(100*0xff)
		for i := range numbersIn(b.Area, zone.Area) {
			if showing[i] >= faintest {
				buried[z], showing[i] = false, showing[i]*through
			}
		}
	}
	return buried
}

// numbersIn yields the numbers that an area has for the hexes of a part of it.
func numbersIn(whole, part hex.Area) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, run := range part.Runs() {
			first, _ := whole.Index(hex.New(run.First, run.B))
			for i := first; i <= first+run.Last-run.First; i++ {
				if !yield(i) {
					return
				}
			}
		}
	}
}

// paintBorders draws the lines of regions, with all hatching under all outlines.
func paintBorders(c canvas) []scene.Node {
	all := func(int) bool { return true }
	hatch := func(l regionLook) []shape.Shape { return []shape.Shape{shape.Filled(l.outline.Hatch, l.color)} }
	border := func(l regionLook) []shape.Shape { return []shape.Shape{shape.Filled(l.outline.Border, l.color)} }
	return append(c.regionLayer("hatches", all, hatch), c.regionLayer("borders", all, border)...)
}

func withoutEmpty(shapes []shape.Shape) []scene.Node {
	return scene.Shapes(slices.DeleteFunc(shapes, func(s shape.Shape) bool { return s.Path.Empty() })...)
}

// washed is some colours of hexes, and the ground that they make under the washes of some regions.
type washed struct {
	fills, ground []color.NRGBA
	zones         []*board.Zone
}

// tintedFills returns the colours of the hexes as they look under the washes of regions.
func (c canvas) tintedFills() []color.NRGBA {
	if !Tinted(c.Board) {
		return c.Fills
	}
	last := c.memory.lastWashed()
	if done := len(last.zones); done > len(c.Zones) || !slices.Equal(last.zones, c.Zones[:done]) ||
		!slices.Equal(last.fills, c.Fills) {
		*last = washed{ground: c.Fills}
	}
	ground := slices.Clone(last.ground)
	for _, zone := range c.Zones[len(last.zones):] {
		if !Tints(c.Board, zone) {
			continue
		}
		wash, percent := zone.Color, washOf(zone)*int(zone.Color.A)/0xff
		for i := range numbersIn(c.Area, zone.Area) {
			wash.A = ground[i].A
			ground[i] = tone.Mix(ground[i], wash, percent)
		}
	}
	*last = washed{c.Fills, ground, c.Zones}
	return ground
}
