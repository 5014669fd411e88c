package hexmap

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// MaxDecimals is the most decimals of a [Format].
const MaxDecimals = 9

// Format is a way to write values.
type Format struct {
	// Thousands, which may be empty, parts the whole digits in threes. Point goes before decimals, by default a dot.
	Thousands, Point string
	// Decimals is how many a value has in its hex. A key has as many as its figures need.
	Decimals int
	// Plus gives a sign to values above zero too.
	Plus bool
}

var samplePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\+?)(?:[1-9#][0-9#]{0,2}(?:([.,'’\p{Zs}])[0-9#]{3})+|[0-9#]+)(?:([.,])([0-9#]+))?$`)
})

// FormatLike returns the format that a figure shows, such as 1,234 or +1.234,5 or 0.00.
func FormatLike(sample string) (*Format, error) {
	parts := samplePattern().FindStringSubmatch(strings.TrimSpace(sample))
	if parts == nil || parts[2] != "" && parts[2] == parts[3] || len(parts[4]) > MaxDecimals {
		return nil, fmt.Errorf(`%.40q is no format; write a figure as you want them, with at most %d decimals, `+
			`such as "1,234", "+1.234,5" or "0.00". Its unit goes under unit`, sample, MaxDecimals)
	}
	f := &Format{Thousands: parts[2], Point: parts[3], Decimals: len(parts[4]), Plus: parts[1] != ""}
	if f.Thousands == " " {
		f.Thousands = "\u00a0" // so that no line is broken there
	} else if f.Thousands == "." {
		f.Point = ","
	}
	return f, nil
}
