package draft

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"hexfig/model/hexmap"
)

// width chooses a hex's width: enough for its label, unless the image would be unwieldy.
func (m *Map) width(box image.Rectangle) int {
	const (
		usual, leastForIcons, least = 60, 32, 4
		// The image's longest side, in pixels.
		handy, longest, longestLettered = 1600, 8000, 16_000
	)
	span := max(box.Dx(), box.Dy())
	if forLabels := m.widthForLabels(); forLabels > 0 || m.Numbers != hexmap.NoNumbers {
		return max(least, min(max(usual, forLabels), longestLettered/span))
	}
	return max(least, min(max(leastForIcons, handy/span), usual, longest/span))
}

// widthForLabels returns a width at which nearly all labels fit in their own hexes.
func (m *Map) widthForLabels() int {
	const perLetter, most = 7, 120
	var longestWords []int
	for _, h := range m.Hexes {
		if h.Detail == nil || h.Label == "" {
			continue
		}
		longest := 0
		for word := range strings.FieldsFuncSeq(h.Label, func(r rune) bool { return r == ' ' || r == '-' }) {
			longest = max(longest, utf8.RuneCountInString(word))
		}
		longestWords = append(longestWords, longest)
	}
	if len(longestWords) == 0 {
		return 0
	}
	slices.Sort(longestWords)
	needed := perLetter * longestWords[len(longestWords)*95/100]
	return min((needed+9)/10*10, most)
}
