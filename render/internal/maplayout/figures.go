package maplayout

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"hexfig/render/internal/text"
)

// amountDigits is the significant digits that a hex has room for. AllDigits leaves out only those of rounding errors.
const amountDigits, AllDigits = 6, 14

// Figure writes a value to some significant digits, in the map's format and with its unit.
func (p Plane) Figure(v float64, digits int) string { return p.dressed(text.Number(v, digits)) }

// decimalsOf returns how many the values in hexes have.
func (p Plane) decimalsOf(values []float64) int {
	if p.Shade != nil && p.Shade.Format != nil {
		return p.Shade.Format.Decimals
	}
	return text.Decimals(values, amountDigits)
}

// dressed gives a figure the map's format and unit. A unit that is a word stands apart.
func (p Plane) dressed(figure string) string {
	if p.Shade == nil {
		return figure
	}
	if f := p.Shade.Format; f != nil {
		figure = text.Repunctuated(figure, f.Thousands, cmp.Or(f.Point, "."))
		if f.Plus && !strings.HasPrefix(figure, "−") && strings.ContainsAny(figure, "123456789") {
			figure = "+" + figure
		}
	}
	if unit := p.Shade.Unit; unit == "£" || unit == "$" {
		digits := strings.TrimLeft(figure, "+−")
		return figure[:len(figure)-len(digits)] + unit + digits
	}
	if first, _ := utf8.DecodeRuneInString(p.Shade.Unit); unicode.IsLetter(first) {
		figure += "\u00a0"
	}
	return figure + p.Shade.Unit
}
