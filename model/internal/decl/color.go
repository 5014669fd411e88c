package decl

import (
	"image/color"

	"golang.org/x/image/colornames"

	"hexfig/internal/csscolor"
	"hexfig/model/mistake"
)

// Color is a CSS colour: a name, #rgb, #rrggbb, #rrggbbaa, rgb() or transparent.
var Color = Value[color.NRGBA]{Form: Form{Name: "colour"}, Read: readColor, Show: csscolor.Format}

func readColor(n Node) (color.NRGBA, bool) {
	const what = `a colour such as gold, "#ffc800" or rgb(255, 200, 0)`
	text, ok := n.Scalar(what)
	if !ok {
		return color.NRGBA{}, false
	}
	if c, ok := csscolor.Parse(text); ok {
		return c, true
	}
	if _, digits := csscolor.Parse("#" + text); digits && len(text) >= 6 {
		return color.NRGBA{}, n.Fail("a colour in hex digits begins with #; write \"#%s\"", text)
	}
	if _, near := mistake.Nearest(text, colornames.Names); near {
		return color.NRGBA{}, n.Fail("%s", mistake.Unknown("colour", text, colornames.Names))
	}
	return color.NRGBA{}, n.Expected(what)
}
