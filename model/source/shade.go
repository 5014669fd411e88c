package source

import (
	"math"
	"slices"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

var optionalNumber = decl.Optional(decl.Number(-math.MaxFloat32, math.MaxFloat32))

func (r *mapReader) shadeField() decl.Field {
	var s hexmap.Shade
	name, colors := decl.Form{Words: hexmap.ShadeNames()}, decl.ListOf(decl.Color.Form)
	reverse := func(n decl.Node) {
		if on, _ := decl.Switch.Read(n); on {
			slices.Reverse(s.Colors)
		}
	}
	fields := decl.Record{
		decl.Do("colors", decl.Either(name, colors), func(n decl.Node) { readScale(&s, n) },
			"The name of a scale, or a list of colours from the least value to the greatest."),
		decl.Set("title", &s.Title, decl.Text, "The heading of the colour bar."),
		decl.Set("min", &s.Min, optionalNumber, "The value at the low end. The default is the least that is shown."),
		decl.Set("max", &s.Max, optionalNumber,
			"The value at the high end. The default is the greatest that is shown."),
		decl.Set("center", &s.Center, optionalNumber, "The value in the middle. A diverging scale has 0 there."),
		decl.Do("reverse", decl.Switch.Form, reverse, "Turn the colours round."),
	}
	read := func(n decl.Node) {
		viridis, _ := hexmap.NamedShade("viridis")
		s, r.Shade = *viridis, &s
		switch on, isSwitch := decl.ParseSwitch(n.Word()); {
		case n.Is("none") || isSwitch && !on:
			r.Shade = nil
		case n.IsMapping():
			values := fields.Values(n)
			fields.Apply(values)
			if values["center"].Exists() && values["min"].Exists() && values["max"].Exists() {
				n.Fail("min and max put the centre halfway between them; give at most two of min, center and max")
			}
		case !isSwitch:
			readScale(&s, n)
		}
	}
	return decl.Do("shade", decl.Either(name, decl.Switch.Form, colors, fields.Form()), read,
		"Colour hexes by their value, with a colour bar: the name of a scale, none, or {colors, title, min, max}.")
}

func readScale(s *hexmap.Shade, n decl.Node) {
	const what = "the name of a scale such as viridis, or a list of at least two colours"
	if n.IsList() {
		if s.Colors, _ = decl.List(decl.Color).Read(n); len(s.Colors) < 2 {
			n.Fail("shade needs %s", what)
		}
		return
	}
	if name, ok := n.Scalar(what); ok {
		if named, err := hexmap.NamedShade(name); err != nil {
			n.Fail("%v", err)
		} else {
			*s = *named
		}
	}
}
