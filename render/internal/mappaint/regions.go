package mappaint

import (
	"image/color"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// The opacities of a region's wash, and of the band inside its border, in percent.
const washPercent, BandPercent = 13, 24

// Tints reports whether a region colours its hexes. Where colours stand for data, nothing may change them.
func Tints(b *board.Board, zone board.Zone) bool {
	return zone.Fill == hexmap.Tint && !b.ShowsData
}

// Tinted reports whether a board has regions that colour its hexes.
func Tinted(b *board.Board) bool {
	return slices.ContainsFunc(b.Zones, func(zone board.Zone) bool { return Tints(b, zone) })
}

// washOf returns the opacity of a region's wash. With no outline, the wash alone must show the region.
func washOf(zone board.Zone) (percent int) {
	if zone.Outline == hexmap.NoOutline {
		return BandPercent
	}
	return washPercent
}

// fewRegions share an actor.
const fewRegions = 16

func paintTints(c canvas) []scene.Node {
	tints, buried := c.troupe("tints"), buriedTints(c.Board)
	for i := range c.Zones {
		if zone := &c.Zones[i]; Tints(c.Board, *zone) && !buried[i] {
			tints.add(i/fewRegions, filled(c.Outlines[i].Inside, tone.Fade(zone.Color, washOf(*zone))))
			tints.add(i/fewRegions, filled(c.Outlines[i].Band, tone.Fade(zone.Color, BandPercent)))
		}
	}
	return tints.actors
}

// filled returns nil if the path is empty.
func filled(path shape.Path, c color.NRGBA) scene.Node {
	if path.Empty() {
		return nil
	}
	return scene.Shape(shape.Filled(path, c))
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
		for _, h := range zone.Area.All() {
			if i, _ := b.Area.Index(h); showing[i] >= faintest {
				buried[z], showing[i] = false, showing[i]*through
			}
		}
	}
	return buried
}

// paintBorders draws the lines of regions, with all hatching under all outlines.
func paintBorders(c canvas) []scene.Node {
	hatches, borders := c.troupe("hatches"), c.troupe("borders")
	for i := range c.Zones {
		hatches.add(i/fewRegions, filled(c.Outlines[i].Hatch, c.Zones[i].Color))
		borders.add(i/fewRegions, filled(c.Outlines[i].Border, c.Zones[i].Color))
	}
	return append(hatches.actors, borders.actors...)
}

func withoutEmpty(shapes []shape.Shape) []scene.Node {
	return scene.Shapes(slices.DeleteFunc(shapes, func(s shape.Shape) bool { return s.Path.Empty() })...)
}

// tintedFills returns the colours of the hexes as they look under the washes of regions.
func (c canvas) tintedFills() []color.NRGBA {
	if !Tinted(c.Board) {
		return c.Fills
	}
	ground := slices.Clone(c.Fills)
	for _, zone := range c.Zones {
		if !Tints(c.Board, zone) {
			continue
		}
		wash, percent := zone.Color, washOf(zone)*int(zone.Color.A)/0xff
		for _, h := range zone.Area.All() {
			i, _ := c.Area.Index(h)
			wash.A = ground[i].A
			ground[i] = tone.Mix(ground[i], wash, percent)
		}
	}
	return ground
}
