package text

import (
	"math"
	"strconv"
	"strings"
)

const thinSpace = "\u2009"

// Number writes a number to some significant digits, but rounds no whole part that is short enough to read.
func Number(v float64, digits int) string {
	written := strconv.FormatFloat(v, 'g', digits, 64)
	if size := math.Abs(v); size == 0 {
		written = "0"
	} else if 1e-5 <= size && size < 1e12 && strings.Contains(written, "e") {
		rounded, _ := strconv.ParseFloat(written, 64)
		if size >= 1 {
			rounded = math.Round(v)
		}
		written = strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	return strings.ReplaceAll(GroupDigits(written, thinSpace), "-", "−")
}

// GroupDigits parts the whole digits of a long number in threes. A space reads the same in
// every country, where a comma does not. Four digits, such as a year's, stay together.
func GroupDigits(number, space string) string { return group(number, space, 5) }

// group parts the whole digits if there are at least so many.
func group(number, mark string, fewest int) string {
	start := len(number) - len(strings.TrimLeft(number, "-−"))
	end := len(number) - len(strings.TrimLeft(number[start:], "0123456789"))
	for i := end - 3; end-start >= fewest && i > start; i -= 3 {
		number = number[:i] + mark + number[i:]
	}
	return number
}

// Repunctuated gives what [Number] or [Fixed] has written other marks for its thousands and its decimals.
func Repunctuated(number, thousands, point string) string {
	return group(strings.NewReplacer(thinSpace, "", ".", point).Replace(number), thousands, 4)
}
