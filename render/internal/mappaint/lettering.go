package mappaint

import (
	"image/color"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// paintNumbers prints each hex's coordinates. One that a path crosses has a plate under it.
func paintNumbers(c canvas) []scene.Node {
	if len(c.Numbers.Each) == 0 {
		return nil
	}
	ground, bordered := c.tintedFills(), map[hex.Coord]bool{}
	for _, zone := range c.Zones {
		for _, border := range slices.Concat(zone.Borders...) {
			bordered[border.Hex] = true
		}
	}
	outline := shape.Rounded(c.Numbers.Plate, 0.4*c.Numbers.Size)
	plate := &shape.Symbol{Shapes: []shape.Shape{{Path: outline, Fill: shape.Inherited}}}
	var plates scene.Uses
	nodes := make([]scene.Node, 1, 1+len(c.Numbers.Each))
	for _, number := range c.Numbers.Each {
		i, _ := c.Area.Index(number.Hex)
		if number.Backed && ground[i].A == 0xff {
			plates = append(plates, scene.Use{Symbol: plate, At: number.Box.Center(), Scale: 1, Color: ground[i]})
		}
		nodes = append(nodes, c.Numbers.Text(number, c.numberInk(ground[i], number.Backed || bordered[number.Hex])))
	}
	nodes[0] = plates
	return nodes
}

// numberInk returns a colour that shows on the ground. Where a number is easy to read, it is fainter than names are.
func (c canvas) numberInk(ground color.NRGBA, busy bool) color.NRGBA {
	const large, ample = 8.5, 40 // pixels; contrast
	ink := tone.Legible(c.Theme.Lettering.Color, ground)
	easy := !busy && c.Numbers.Size >= large && ground.A == 0xff
	if easy && tone.Contrast(tone.Mix(ink, ground, 25), ground) >= ample {
		return tone.Fade(ink, 75)
	}
	return ink
}

// paintLabels prints the labels over their halos. A halo is no text, or a search would find each label twice.
func paintLabels(c canvas) []scene.Node {
	if len(c.Labels) == 0 {
		return nil
	}
	ground := c.tintedFills()
	var halos scene.Uses
	nodes := make([]scene.Node, 1, 1+len(c.Labels))
	for _, label := range c.Labels {
		ink, halo := c.labelColors(label.Ink, c.backdropOf(label.Setting, ground))
		if nodes = append(nodes, label.Text(ink)); halo.A > 0 {
			halos = label.Halo(halo).AppendUses(halos)
		}
	}
	nodes[0] = halos
	return nodes
}
