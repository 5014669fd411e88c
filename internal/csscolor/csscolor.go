// Package csscolor reads and writes colours as CSS spells them.
package csscolor

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/mazznoer/csscolorparser"
	"golang.org/x/image/colornames"
)

// Parse reads a name, #rgb, #rrggbb, #rrggbbaa, rgb() or transparent.
func Parse(text string) (color.NRGBA, bool) {
	if text = strings.ToLower(text); !strings.ContainsAny(text, "#(") {
		words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '-' || r == '_' })
		text = strings.Join(words, "") // light grey is lightgrey
	}
	// The parser also takes "bad" for hex digits and NaN for a number, and its Lab forms differ between CPUs.
	_, named := colornames.Map[text]
	function := strings.HasPrefix(text, "rgb") && !strings.Contains(text, "n")
	if !named && !function && !strings.HasPrefix(text, "#") && text != "transparent" && text != "rebeccapurple" {
		return color.NRGBA{}, false
	}
	c, err := csscolorparser.Parse(text)
	channel := func(v float64) uint8 { return uint8(float64(max(0, min(v, 1))*0xff) + 0.5) }
	return color.NRGBA{channel(c.R), channel(c.G), channel(c.B), channel(c.A)}, err == nil
}

// Format writes a colour as #rrggbb, with its alpha if it has one.
func Format(c color.NRGBA) string {
	if c.A == 0xff {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}
