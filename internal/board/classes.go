package board

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"hexfig/model/hexmap"
)

// limitsOf returns the limits between the classes of some values, which lie on a scale from low to high.
func limitsOf(s *hexmap.Shade, values []float64, low, high float64) []float64 {
	switch {
	case len(s.Breaks) > 0:
		return s.Breaks
	case s.Quantiles:
		return quantiles(values, s.Classes)
	case s.Center != nil:
		return limitsAbout(*s.Center, max(high-*s.Center, *s.Center-low), s.Classes)
	}
	return roundLimits(low, high, s.Classes)
}

// rounded returns a number to some significant digits, exactly as if it had been typed so.
func rounded(v float64, digits int) float64 {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'e', digits-1, 64), 64)
	return v
}

// exact is the digits that arithmetic on round numbers leaves untouched.
const exact = 14

// sliver is the least share of a step that a class at an end must span.
const sliver = 1.0 / 3

// largestStep returns the largest round step that suits some span, or 0 if none does.
func largestStep(span float64, suits func(step float64) bool) float64 {
	const tried = 4 // powers of ten
	power := 39
	for power > -300 && math.Pow10(power) > span {
		power--
	}
	for p := power; p > power-tried; p-- {
		for _, factor := range [...]float64{5, 2.5, 2, 1} {
			// Steps of 2.5 would give whole numbers limits that are not.
			if step := rounded(factor*math.Pow10(p), 2); step != 2.5 && suits(step) {
				return step
			}
		}
	}
	return 0
}

// roundLimits returns evenly spaced limits in the middle of a range. The classes at the ends are open,
// so the limits need not span it.
func roundLimits(low, high float64, classes int) (limits []float64) {
	multiples := func(step float64) (first, last float64) {
		return math.Ceil(low/step + sliver), math.Floor(high/step - sliver)
	}
	step := largestStep(high-low, func(step float64) bool {
		first, last := multiples(step)
		return last-first+1 >= float64(classes-1)
	})
	if step == 0 {
		return nil
	}
	first, last := multiples(step)
	middle := float64((low+high)/2) / step
	start := max(first, min(math.Round(middle-float64(float64(classes-2)/2)), last-float64(classes-2)))
	for i := range classes - 1 {
		limits = append(limits, rounded((start+float64(i))*step, exact))
	}
	return slices.Compact(limits)
}

// limitsAbout returns limits that are the same on both sides of a centre. That is a limit itself if the
// classes are even in number, and otherwise the middle of one.
func limitsAbout(center, reach float64, classes int) (limits []float64) {
	steps := func(i int) float64 { return float64((2*i + 2 - classes) / (2 - classes%2)) }
	step := largestStep(reach, func(step float64) bool { return (steps(classes-2)+sliver)*step <= reach })
	for i := range classes - 1 {
		limits = append(limits, rounded(center+rounded(steps(i)*step, exact), exact))
	}
	return slices.Compact(limits)
}

// quantiles returns limits that give classes about as many values each. Each is as round as can be
// without moving a value to another class. Equal values stay together, so there may be fewer classes.
func quantiles(values []float64, classes int) (limits []float64) {
	values = slices.Sorted(slices.Values(values))
	for i := 1; i < classes; i++ {
		first, _ := slices.BinarySearch(values, values[i*len(values)/classes])
		if first == 0 { // the least value fills a class, so the limit goes above it
			first, _ = slices.BinarySearch(values, math.Nextafter(values[0], math.Inf(1)))
		}
		if first < len(values) {
			limits = append(limits, roundest(values[first-1], values[first]))
		}
	}
	return slices.Compact(limits)
}

// roundest returns a number with few digits that is above one number, and no more than another.
func roundest(above, most float64) float64 {
	if above < 0 && most >= 0 {
		return 0
	}
	for digits := 1; digits <= exact; digits++ {
		for _, near := range [...]float64{(above + most) / 2, most} {
			if v := rounded(near, digits); above < v && v <= most {
				return v
			}
		}
	}
	return most
}

// classColors returns a colour for each class. A list with one for each is used as it is. Otherwise they are
// spread over the scale, and on one with a centre, classes equally far from that get equally strong colours.
func classColors(s *hexmap.Shade, limits []float64) []color.NRGBA {
	count := len(limits) + 1
	if len(s.Colors) == count && s.Center == nil {
		return s.Colors
	}
	// A class's place is counted in half classes from the middle.
	middle := count - 1
	if s.Center != nil {
		below, onLimit := slices.BinarySearch(limits, *s.Center)
		if middle = 2 * below; onLimit {
			middle++
		}
	}
	place := func(class int) int {
		from := 2*class - middle
		if s.Center != nil && from%2 != 0 { // so that the two classes at the centre are not too pale to tell apart
			from += max(-1, min(from, 1))
		}
		return from
	}
	reach := max(-place(0), place(count-1), 1)
	colors := make([]color.NRGBA, count)
	for i := range colors {
		colors[i] = along(s.Colors, reach+place(i), 2*reach)
	}
	return colors
}
