package mappaint

import (
	"image/color"
	"slices"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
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

func paintLabels(c canvas) []scene.Node {
	return c.lettered(c.Labels...)
}

// lettered prints labels over their halos. A halo is no text, or a search would find each label twice.
func (c canvas) lettered(labels ...maplayout.Label) []scene.Node {
	var halos scene.Uses
	nodes := make([]scene.Node, 1, 1+len(labels))
	for _, label := range labels {
		ink, halo := label.Ink, color.NRGBA{}
		if label.Aloof {
			ink, halo = c.labelColors(label.Ink, backdrop{})
		} else if !label.Bare {
			ink, halo = c.labelColors(label.Ink, c.backdropOf(label.Setting, c.ground()))
		}
		const ample = 20 // contrast
		if label.Exact {
			// The ink is the author's, so it is the halo that gives way.
			if ink = label.Ink; halo.A > 0 && tone.Contrast(ink, halo) < ample {
				halo = tone.Legible(tone.Opaque(ink), tone.Opaque(ink))
			}
		}
		if nodes = append(nodes, label.Text(ink)); halo.A > 0 {
			halos = label.Halo(halo).AppendUses(halos)
		}
	}
	nodes[0] = halos
	return nodes
}

// backdrop is what lies under a label.
type backdrop struct {
	// color is transparent if there are several that differ much.
	color color.NRGBA
	// flat tells that it has one colour and no symbols, and bare that it has no lines either.
	flat, bare bool
}

// backdropOf samples the ground under a label. Similar colours count as one, and a tenth of the samples may differ.
func (c canvas) backdropOf(s *lettering.Setting, ground []color.NRGBA) backdrop {
	middle, ok := c.Area.Index(c.Lattice.HexAt(s.Boxes[len(s.Runs)/2].Center()))
	if !ok {
		return backdrop{}
	}
	b := backdrop{ground[middle], true, len(c.Tracks)+len(c.Zones)+len(c.Marks) == 0}
	rim, others := rimOf(s), 0
	for _, p := range rim {
		under := c.Theme.Background
		i, ok := c.Area.Index(c.Lattice.HexAt(p))
		if ok && c.Tiles.Textured(i) && c.Theme.Lettering.Halo.A >= 0x80 {
			return backdrop{} // art has many colours
		}
		if ok {
			under = ground[i]
			b.flat = b.flat && (c.Hexes[i].Terrain == nil || c.Hexes[i].Terrain.Icon == "")
		}
		if tone.Gap(under, b.color) > 80 {
			others++
		} else if under != b.color {
			b.flat = false
		}
		b.bare = b.bare && b.flat && ok && i == middle && !c.Hexes[i].NoData
	}
	if 10*others > len(rim) {
		return backdrop{}
	}
	return b
}

// rimOf returns points along the top and the bottom of a setting's glyphs.
func rimOf(s *lettering.Setting) []shape.Point {
	points := make([]shape.Point, 0, 10*len(s.Runs))
	for _, box := range s.Letters() {
		box = box.Grow(-float64(text.HaloReach * s.Size))
		for _, across := range [...]float64{0, 0.25, 0.5, 0.75, 1} {
			x := box.Min.Lerp(box.Max, across).X
			points = append(points, shape.Pt(x, box.Min.Y), shape.Pt(x, box.Max.Y))
		}
	}
	return points
}

// labelColors returns the ink and the halo for lettering on a backdrop. The ink
// shows on the halo, so that it does not matter what else lies under them.
func (c canvas) labelColors(ink color.NRGBA, under backdrop) (_, halo color.NRGBA) {
	const glaring = 45 // contrast
	halo = c.Theme.Lettering.Halo
	switch {
	case halo.A < 0x80: // the theme wants none
		return tone.Readable(tone.Legible(ink, under.color), under.color), halo
	case under.color.A < 0xff:
	case under.bare:
		return c.strengthen(ink, under.color), color.NRGBA{}
	case under.flat || tone.Contrast(halo, under.color) >= glaring:
		halo = under.color // it only has to hide lines
	default:
		// A halo that has some of the ground's colour draws less attention to itself.
		halo = tone.Mix(halo, under.color, 55)
	}
	return c.strengthen(ink, halo), halo
}

// strengthen returns the colour nearest to ink that is easily read on some ground.
func (c canvas) strengthen(ink, ground color.NRGBA) color.NRGBA {
	const ample, middling = 45, 38 // contrasts; on a middle tone, white is the easier to read
	strongest := tone.Black
	if tone.Contrast(tone.White, ground) >= middling {
		strongest = tone.White
	}
	if ink == c.Theme.Lettering.Color && tone.Contrast(ink, ground) < ample {
		return tone.Readable(strongest, ground) // it has no hue worth keeping
	}
	for percent := 0; percent < 100; percent += 20 {
		if mixed := tone.Mix(ink, strongest, percent); tone.Contrast(mixed, ground) >= ample {
			return tone.Readable(mixed, ground)
		}
	}
	return tone.Readable(strongest, ground)
}
