package text

import (
	"math"
	"strconv"
	"strings"
)

// isPlain reports whether [Number] writes a number with no exponent.
func isPlain(v float64) bool { return v == 0 || 1e-5 <= math.Abs(v) && math.Abs(v) < 1e12 }

// Decimals returns how many decimals some numbers should all have. That is as many as any needs, within some
// significant digits of the largest, unless the smallest would then have fewer than two.
func Decimals(numbers []float64, digits int) int {
	needed, most, least := 0, math.MaxInt, 0
	for _, v := range numbers {
		if v == 0 || !isPlain(v) {
			continue
		}
		mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(v), 'e', digits-1, 64), "e")
		power, _ := strconv.Atoi(exponent)
		own := len(strings.TrimRight(mantissa, "0")) - len("0.") - power
		needed, most, least = max(needed, own), min(most, digits-1-power), max(least, min(own, 1-power))
	}
	return max(least, min(needed, most))
}

// Fixed writes a number with some decimals or, if it needs an exponent, to some significant digits.
func Fixed(v float64, decimals, digits int) string {
	if !isPlain(v) {
		return Number(v, digits)
	}
	written := GroupDigits(strconv.FormatFloat(math.Abs(v), 'f', decimals, 64), thinSpace)
	if v < 0 && strings.ContainsAny(written, "123456789") {
		return "−" + written
	}
	return written
}
