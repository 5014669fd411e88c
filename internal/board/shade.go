package board

import (
	"errors"
	"fmt"
	"image/color"
	"math"

	"hexfig/model/hexmap"
)

// ColorBar is the key to a shaded map.
type ColorBar struct {
	Title string
	// Min and Max are the values at its ends. They are equal if all values are.
	Min, Max float64
	// Below and Above tell that some values lie past the ends, and have their colours.
	Below, Above bool
	// Colors is every colour of the scale, evenly spaced from Min to Max.
	Colors []color.NRGBA
}

func checkShade(s *hexmap.Shade) error {
	for _, v := range [...]*float64{s.Min, s.Max, s.Center} {
		if err := checkValue(v); err != nil {
			return err
		}
	}
	switch {
	case len(s.Colors) == 1:
		return errors.New("shade needs at least two colours, or the name of a scale such as viridis")
	case s.Min != nil && s.Max != nil && *s.Min >= *s.Max:
		return fmt.Errorf("shade's min, %v, must be less than its max, %v; to turn the colours round, use reverse",
			*s.Min, *s.Max)
	}
	return nil
}

// shade colours the hexes that some boards show, on one scale, and gives each its key.
func shade(s *hexmap.Shade, boards []*Board) {
	shaded := func(d *Detail) bool { return d != nil && d.Value != nil && d.Color == nil }
	least, most := math.Inf(1), math.Inf(-1)
	for _, b := range boards {
		for _, h := range b.Hexes {
			if shaded(h.Detail) {
				least, most = min(least, *h.Detail.Value), max(most, *h.Detail.Value)
			}
		}
	}
	if least > most {
		return
	}
	bar := &ColorBar{Title: s.Title, Colors: levels(s.Colors)}
	bar.Min, bar.Max = scaleEnds(s, least, most)
	bar.Below, bar.Above = least < bar.Min, most > bar.Max
	for _, b := range boards {
		b.ColorBar = bar
		for _, h := range b.Hexes {
			if shaded(h.Detail) {
				h.Detail.Color = &bar.Colors[bar.level(*h.Detail.Value)]
			}
		}
	}
}

// scaleEnds returns the values at the ends of the scale, given those on the map.
func scaleEnds(s *hexmap.Shade, least, most float64) (low, high float64) {
	low, high = least, most
	if s.Center != nil {
		reach := max(most-*s.Center, *s.Center-least)
		if s.Min != nil && *s.Min < *s.Center {
			reach = *s.Center - *s.Min
		} else if s.Max != nil && *s.Max > *s.Center {
			reach = *s.Max - *s.Center
		}
		low, high = *s.Center-reach, *s.Center+reach
	}
	if s.Min != nil {
		low, high = *s.Min, max(high, *s.Min)
	}
	if s.Max != nil {
		low, high = min(low, *s.Max), *s.Max
	}
	return low, high
}

func (b *ColorBar) level(value float64) int {
	last := len(b.Colors) - 1
	switch {
	case value < b.Min:
		return 0
	case value > b.Max:
		return last
	case b.Min == b.Max:
		return last / 2
	}
	return int(math.Round((value - b.Min) / (b.Max - b.Min) * float64(last)))
}

// levels blends the colours into steps that are too fine to see.
func levels(colors []color.NRGBA) []color.NRGBA {
	const steps = 120 // many numbers divide it, so the given colours are among the levels
	if len(colors) == 0 {
		viridis, _ := hexmap.NamedShade("viridis")
		colors = viridis.Colors
	}
	levels := make([]color.NRGBA, steps+1)
	for i := range levels {
		at := i * (len(colors) - 1)
		levels[i] = blend(colors[at/steps], colors[(at+steps-1)/steps], float64(at%steps)/steps)
	}
	return levels
}

// blend weighs each colour by its opacity, so that "transparent" brings no black with it.
func blend(from, to color.NRGBA, t float64) color.NRGBA {
	alpha := between(float64(from.A), float64(to.A), t)
	if t == 0 || alpha == 0 {
		return from
	}
	p, q, share := labOf(from), labOf(to), t*float64(to.A)/alpha
	mixed := lab{between(p.l, q.l, share), between(p.a, q.a, share), between(p.b, q.b, share)}
	return mixed.color(uint8(math.Round(alpha)))
}
