// Package themerule holds the rules that a theme keeps, whether it is read from a file or changed in Go.
package themerule

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// The ranges of a theme's numbers. The grid's are pixels, and other lengths hundredths of a hex.
const (
	WidestGrid, WidestCoast       = 1000, 10
	DearestTerrain                = 1_000_000
	SmallestSymbol, LargestSymbol = 5, 100
	ThinnestLine, WidestLine      = 0.1, 100
	finestDashes, LongestDash     = 1, 1000
	SmallestTile, LargestTile     = 1, 10_000
	LargestDot                    = 30
	HighestLayer                  = 1000
)

// CheckRange says what is wrong with a number that is out of range.
func CheckRange(what string, v, least, most float64) error {
	if !(least <= v && v <= most) { // so that NaN fails
		return fmt.Errorf("%s must be from %.9g to %.9g, not %v", what, least, most, v)
	}
	return nil
}

// CheckDash says what is wrong with a pattern of dashes.
func CheckDash(dash []float64) error {
	sum := 0.0
	for _, length := range dash {
		if err := CheckRange("a dash", length, 0, LongestDash); err != nil {
			return err
		}
		sum += length
	}
	if sum < finestDashes*float64(len(dash)) {
		return errors.New("these dashes are too fine to see; " +
			"they are in hundredths of a hex, like [7, 7], and none gives a solid line")
	}
	return nil
}

// LegendName turns a key such as salt-marsh into Salt marsh. One with capitals, such as SNP or
// Lib-Dem, stays as it is written, and so does a hyphen that follows no letter, as in 5-10%.
func LegendName(key string) string {
	name := []rune(strings.ReplaceAll(key, "_", " "))
	if strings.ContainsFunc(key, unicode.IsUpper) {
		return string(name)
	}
	for i, r := range name {
		if i == 0 {
			name[i] = unicode.ToTitle(r)
		} else if r == '-' && unicode.IsLetter(name[i-1]) {
			name[i] = ' '
		}
	}
	return string(name)
}

// Unnamed begins the keys of icons that are given as a file or as path data where they are used.
const Unnamed = "\x00"
