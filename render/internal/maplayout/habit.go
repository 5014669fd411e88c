package maplayout

import (
	"cmp"
	"math"
	"slices"

	"hexfig/model/theme"
	"hexfig/render/internal/emblem"
	"hexfig/render/internal/landform"
	"hexfig/render/internal/noise"
	"hexfig/render/internal/relief"
	"hexfig/render/internal/tone"
)

// habit is how a terrain's symbols grow on a natural map.
type habit struct {
	// crowd and size multiply the terrain's count and size.
	crowd, size float64
	// jitter is how far a symbol strays from its row, as a share of the way to the next.
	jitter float64
	// patchy is how much of the ground is left bare, from 0 to 1.
	patchy float64
	// dense symbols overlap, grow up to their limit, and run on under the hexes' numbers.
	dense bool
	// chained symbols stand in ranges. snow is the share of a high one that is white.
	chained bool
	snow    float64
}

// habitOf goes by the name of the symbol, so an author's terrain with trees is a wood too.
func habitOf(icon string) habit {
	switch icon {
	case "tree":
		return habit{crowd: 2.5, size: 1, jitter: 0.27, patchy: 0.05, dense: true}
	case "pine":
		return habit{crowd: 3, size: 1.05, jitter: 0.28, patchy: 0.05, dense: true}
	case "palm":
		return habit{crowd: 2.6, size: 0.9, jitter: 0.32, patchy: 0.05, dense: true}
	case "dead-tree", "roofs":
		return habit{crowd: 1.5, size: 0.9, jitter: 0.28, dense: true}
	case "mountain":
		return habit{crowd: 2.6, size: 1, jitter: 0.3, dense: true, chained: true}
	case "peak":
		return habit{crowd: 2.6, size: 1.1, jitter: 0.3, dense: true, chained: true, snow: 0.4}
	case "wooded-hill", "mesa":
		return habit{crowd: 1.3, size: 1.1, jitter: 0.3, patchy: 0.15, dense: true}
	case "hill":
		return habit{crowd: 1.8, size: 1.1, jitter: 0.27, patchy: 0.1, dense: true}
	case "wave", "swell", "ripple", "shoal":
		return habit{crowd: 0.75, size: 0.9, jitter: 0.3, patchy: 0.35}
	case "field":
		return habit{crowd: 2.5, size: 0.8, jitter: 0.08}
	case "crosses":
		return habit{crowd: 1.2, size: 1}
	}
	return habit{crowd: 1.5, size: 0.92, jitter: 0.3, patchy: 0.18}
}

// species is the symbols of one kind of ground.
type species struct {
	habit
	kind landform.Kind
	// pitch is the distance between symbols, and side the usual one's size, in hexes.
	pitch, side float64
	// drawings is by size, from the smallest, and then by variant. Each is made when it is first needed.
	drawings [][]*emblem.Emblem
	draw     func(size, variant int) *emblem.Emblem
	// tinted tells that the second half of the variants are darker copies of the first.
	tinted bool
}

// The sizes that symbols come in, as factors. Few of them keep files small, and drawing quick.
var (
	symbolSizes = [...]float64{0.66, 0.86, 1, 1.14}
	peakSizes   = [...]float64{0.55, 0.72, 0.96, 1.22, 1.5, 1.8}
)

// newSpecies returns nil if the kind has no symbols, or if they are to keep to their hexes.
func (s *sower) newSpecies(kind landform.Kind) *species {
	t := kind.Terrain
	if t == nil || t.Icon == "" || kind.Stiff || s.count(t) == 1 {
		return nil
	}
	name := theme.Fold(t.Icon)
	icon, sp := s.Theme.Icons[name], &species{habit: habitOf(name), kind: kind}
	sp.pitch = math.Sqrt(1 / (sp.crowd * float64(s.count(t))))
	sp.side = cmp.Or(t.Size, usualSizes[s.count(t)]) * sp.size / 100
	palette := t.Palette.Or(icon.Palette).Or(s.Theme.Palette)
	if sp.chained && slices.Equal(icon.Art, theme.Classic().Icons[name].Art) {
		sp.raisePeaks(palette)
		return sp
	}
	sizes := symbolSizes[:]
	if sp.chained {
		sizes = peakSizes[:]
	}
	// A wood has lighter trees and darker ones, unless it is in black and white.
	palettes := []theme.Palette{t.Palette.Or(icon.Palette)}
	if darker := palettes[0]; sp.dense && sp.crowd > 2 && palette.Shade != palette.Ink {
		darker.Fill, darker.Shade = tone.Mix(palette.Fill, palette.Shade, 42), tone.Mix(palette.Shade, tone.Black, 12)
		palettes, sp.tinted = append(palettes, darker), true
	}
	sp.makeRoom(len(sizes), len(icon.Art)*len(palettes))
	sp.draw = func(size, variant int) *emblem.Emblem {
		e := s.emblems.ForTerrain(icon.Art[variant%len(icon.Art)], palettes[variant/len(icon.Art)], kind.Color)
		return e.Redrawn(sp.side*sizes[size], sp.side*min(0.92, math.Sqrt(sizes[size])))
	}
	return sp
}

// raisePeaks gives a species mountains that are drawn for each size, with more ridges on the larger.
func (sp *species) raisePeaks(palette theme.Palette) {
	const variants = 7
	sp.makeRoom(len(peakSizes), variants)
	sp.draw = func(size, variant int) *emblem.Emblem {
		p := relief.Peak{Width: 100 * sp.side * peakSizes[size], Palette: palette, Dice: noise.At(size, variant, 5)}
		steepness := [len(peakSizes)]float64{0.44, 0.52, 0.62, 0.68, 0.72, 0.74}[size]
		if p.Height = p.Width * steepness * p.Dice.Between(0.9, 1.1); size >= 2 {
			p.Snow = sp.snow
		}
		return emblem.Of(p.Symbol(), palette.Ink)
	}
}

func (sp *species) makeRoom(sizes, variants int) {
	for range sizes {
		sp.drawings = append(sp.drawings, make([]*emblem.Emblem, variants))
	}
}

func (sp *species) drawing(size, variant int) *emblem.Emblem {
	if sp.drawings[size][variant] == nil {
		sp.drawings[size][variant] = sp.draw(size, variant)
	}
	return sp.drawings[size][variant]
}
