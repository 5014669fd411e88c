// Package tone mixes and compares colours, in whole numbers so that every CPU agrees.
package tone

import "image/color"

// Black and White are opaque.
var (
	Black = color.NRGBA{A: 0xff}
	White = color.NRGBA{0xff, 0xff, 0xff, 0xff}
)

// Mix returns the colour that lies percent of the way from a to b.
func Mix(a, b color.NRGBA, percent int) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8((int(x)*(100-percent) + int(y)*percent + 50) / 100) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Fade returns the colour at percent of its opacity.
func Fade(c color.NRGBA, percent int) color.NRGBA {
	c.A = uint8((int(c.A)*percent + 50) / 100)
	return c
}

// Opaque returns the colour with no transparency.
func Opaque(c color.NRGBA) color.NRGBA { return color.NRGBA{c.R, c.G, c.B, 0xff} }

// luminance runs from 0 to 10,000. Squaring stands in for the sRGB curve.
func luminance(c color.NRGBA) int {
	r, g, b := int(c.R), int(c.G), int(c.B)
	return (2126*r*r + 7152*g*g + 722*b*b) / (0xff * 0xff)
}

// Contrast is about ten times the contrast ratio of WCAG: from 10 to 210.
func Contrast(a, b color.NRGBA) int {
	const flare = 500
	x, y := luminance(a)+flare, luminance(b)+flare
	return 10 * max(x, y) / min(x, y)
}

// Legible returns ink if it can be read on ground, or else black or white. A
// mostly transparent ground is unknown, so ink is trusted there.
func Legible(ink, ground color.NRGBA) color.NRGBA {
	const enough = 30
	switch {
	case ground.A < 0x80 || Contrast(ink, ground) >= enough:
		return ink
	case Contrast(Black, ground) >= Contrast(White, ground):
		return Black
	}
	return White
}

// Gap returns the most that any one channel of two colours differs by.
func Gap(a, b color.NRGBA) uint8 {
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A))
}
