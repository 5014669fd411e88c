package board

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"sort"

	"hexfig/model/hexmap"
)

// ColorBar is the key to a shaded map.
type ColorBar struct {
	Title string
	// Min and Max are the values at its ends. They are equal if all values are.
	Min, Max float64
	// Below and Above tell that some values lie past the ends, and have their colours.
	Below, Above bool
	// Limits is those between classes, rising. A smooth scale has none.
	Limits []float64
	// Colors has one for each class, or else every colour of the scale, evenly spaced from Min to Max.
	Colors []color.NRGBA
}

func checkShade(s *hexmap.Shade) error {
	for _, v := range [...]*float64{s.Min, s.Max, s.Center} {
		if err := checkValue(v); err != nil {
			return err
		}
	}
	for i, limit := range s.Breaks {
		if err := checkValue(&limit); err != nil {
			return err
		}
		if i > 0 && limit <= s.Breaks[i-1] {
			return fmt.Errorf("shade's breaks must rise, but %v follows %v", limit, s.Breaks[i-1])
		}
	}
	switch {
	case len(s.Breaks) >= hexmap.MaxClasses || s.Classes > hexmap.MaxClasses:
		return fmt.Errorf("shade has more classes than the limit of %d; use fewer, or a smooth scale",
			hexmap.MaxClasses)
	case s.Classes < 0 || s.Classes == 1:
		return fmt.Errorf("shade needs at least two classes, not %d", s.Classes)
	case s.Format != nil && (s.Format.Decimals < 0 || s.Format.Decimals > hexmap.MaxDecimals):
		return fmt.Errorf("shade's format must have from 0 to %d decimals, not %d",
			hexmap.MaxDecimals, s.Format.Decimals)
	case len(s.Colors) == 1:
		return errors.New("shade needs at least two colours, or the name of a scale such as viridis")
	case s.Min != nil && s.Max != nil && *s.Min >= *s.Max:
		return fmt.Errorf("shade's min, %v, must be less than its max, %v; to turn the colours round, use reverse",
			*s.Min, *s.Max)
	}
	return nil
}

// newColorBar returns the scale for some values, or nil if there are none.
func newColorBar(s *hexmap.Shade, values []float64) *ColorBar {
	if len(values) == 0 {
		return nil
	}
	if len(s.Colors) == 0 {
		viridis, _ := hexmap.NamedShade("viridis")
		s = new(*s)
		s.Colors = viridis.Colors
	}
	least, most := slices.Min(values), slices.Max(values)
	bar := &ColorBar{Title: s.Title}
	bar.Min, bar.Max = scaleEnds(s, least, most)
	bar.Below, bar.Above = least < bar.Min, most > bar.Max
	if len(s.Breaks) > 0 || s.Classes > 0 {
		bar.Limits = limitsOf(s, values, bar.Min, bar.Max)
	}
	if len(bar.Limits) > 0 {
		bar.Colors = classColors(s, bar.Limits)
	} else {
		bar.Colors = levels(s.Colors)
	}
	return bar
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
	case len(b.Limits) > 0:
		return sort.Search(last, func(i int) bool { return value < b.Limits[i] })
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
	levels := make([]color.NRGBA, steps+1)
	for i := range levels {
		levels[i] = along(colors, i, steps)
	}
	return levels
}

// along returns the colour that lies some steps along a scale.
func along(colors []color.NRGBA, step, steps int) color.NRGBA {
	at := step * (len(colors) - 1)
	return blend(colors[at/steps], colors[(at+steps-1)/steps], float64(at%steps)/float64(steps))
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
