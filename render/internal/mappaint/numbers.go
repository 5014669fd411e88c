package mappaint

import (
	"image/color"
	"slices"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// paintNumbers prints each hex's coordinates. One that a path, hatching or a search may cross has a plate
// under it, which pales the lines but lets them show through.
func paintNumbers(c canvas) []scene.Node {
	if len(c.Numbers.Each) == 0 {
		return nil
	}
	ground, bordered, hatchings := c.ground(), map[hex.Coord]bool{}, []hex.Area(nil)
	for _, zone := range c.Zones {
		for _, border := range slices.Concat(zone.Borders...) {
			bordered[border.Hex] = true
		}
		if zone.Fill == hexmap.Hatch {
			hatchings = append(hatchings, zone.Area)
		}
	}
	hatched := hex.Union(hatchings...)
	outline := shape.Rounded(c.Numbers.Plate, 0.4*c.Numbers.Size)
	plate := &shape.Symbol{Shapes: []shape.Shape{{Path: outline, Fill: shape.Inherited}}}
	// Each block of hexes is an actor, so that a step costs only those whose numbers it changes.
	const blockHexes = 32
	indexes := make([]int, len(c.Numbers.Each))
	for n, number := range c.Numbers.Each {
		indexes[n], _ = c.Area.Index(number.Hex)
	}
	var plates scene.Uses
	var texts, actors []scene.Node
	for n, number := range c.Numbers.Each {
		i := indexes[n]
		number.Backed = number.Backed || hatched.Contains(number.Hex) || c.Hexes[i].NoData || c.Tiles.Textured(i) ||
			c.Search != nil
		under := ground[i]
		if number.Backed && under.A == 0xff {
			veil := c.veilOf(i, under)
			under = tone.Opaque(veil)
			plates = append(plates, scene.Use{Symbol: plate, At: number.Box.Center(), Scale: 1, Color: veil})
		}
		ink := c.numberInk(under, number.Backed || bordered[number.Hex])
		if shallows := c.Theme.Coast.Shallows; shallows.A > 0 && c.Hexes[i].IsWater() && c.NumberStyle.Color == nil {
			ink = tone.Readable(ink, tone.Mix(under, tone.Opaque(shallows), int(shallows.A)*100/0xff))
		}
		texts = append(texts, c.Numbers.Text(number, ink))
		if block := i / blockHexes; n+1 == len(indexes) || indexes[n+1]/blockHexes != block {
			actors = append(actors, &scene.Group{
				ID: "numbers " + strconv.Itoa(block), Stored: c.Search != nil,
				Children: slices.DeleteFunc(append([]scene.Node{plates}, texts...), isEmpty),
			})
			plates, texts = nil, texts[:0]
		}
	}
	return actors
}

// numberInk returns a colour that shows on the ground. Where a number is easy to read, it is fainter than names are.
func (c canvas) numberInk(ground color.NRGBA, busy bool) color.NRGBA {
	const large, ample = 8.5, 40 // pixels; contrast
	if chosen := c.NumberStyle.Color; chosen != nil {
		return *chosen
	}
	ink := tone.Legible(c.Theme.Lettering.Color, ground)
	easy := !busy && c.Numbers.Size >= large && ground.A == 0xff
	if easy && tone.Contrast(tone.Mix(ink, ground, 25), ground) >= ample {
		ink = tone.Fade(ink, 75)
	}
	return tone.Readable(ink, ground)
}
