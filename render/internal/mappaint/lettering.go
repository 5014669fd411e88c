package mappaint

import (
	"image/color"

	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// paintLabels has an actor for the labels of each row of hexes, and under all those, one for their halos.
func paintLabels(c canvas) []scene.Node {
	halos, texts := c.troupe("halos", len(c.Labels)), c.troupe("labels", len(c.Labels))
	for _, label := range c.Labels {
		p, row := c.print(label), c.rowOf(label.Runs[0].At)
		halos.add(row, p.halo)
		texts.add(row, p.text)
	}
	return append(halos.actors, texts.actors...)
}

// printed is a label on some backdrop.
type printed struct {
	label maplayout.Label
	footprint
	backdrop
	// halo may be nil. It is no text, or a search would find each label twice.
	halo, text scene.Node
}

// print returns a label as it is on this map, until it is printed on another.
func (c canvas) print(label *maplayout.Label) *printed {
	p, under := c.memory.printOf(label.Setting), backdrop{}
	if !label.Aloof && !label.Bare {
		if p.points == 0 {
			p.footprint = c.footprintOf(label.Setting)
		}
		under = c.backdropOf(&p.footprint)
	}
	if p.label == *label && p.backdrop == under {
		return p
	}
	ink, halo := label.Ink, color.NRGBA{}
	if label.Aloof || !label.Bare {
		ink, halo = c.labelColors(label.Ink, under)
	}
	const ample = 20 // contrast
	if label.Exact {
		// The ink is the author's, so it is the halo that gives way.
		if ink = label.Ink; halo.A > 0 && tone.Contrast(ink, halo) < ample {
			halo = tone.Legible(tone.Opaque(ink), tone.Opaque(ink))
		}
	}
	if p.label, p.backdrop, p.text, p.halo = *label, under, label.Text(ink), nil; halo.A > 0 {
		p.halo = label.Halo(halo).AppendUses(nil)
	}
	return p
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
