package source

import (
	"math"
	"slices"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

var optionalNumber = decl.Optional(decl.Number(-math.MaxFloat32, math.MaxFloat32))

func shadeField() decl.Field[mapReader] {
	type S = hexmap.Shade
	name, colors := decl.Form{Words: hexmap.ShadeNames()}, decl.ListOf(decl.Color.Form)
	fields := decl.Record[S]{
		decl.Do("colors", "The name of a scale, or a list of colours from the least value to the greatest.",
			decl.Either(name, colors), readScale),
		decl.Set("title", "The heading of the colour bar.", decl.Text, func(s *S) *string { return &s.Title }),
		decl.Set("min", "The value at the low end. The default is the least that is shown.",
			optionalNumber, func(s *S) **float64 { return &s.Min }),
		decl.Set("max", "The value at the high end. The default is the greatest that is shown.",
			optionalNumber, func(s *S) **float64 { return &s.Max }),
		decl.Set("center", "The value in the middle. A diverging scale has 0 there.",
			optionalNumber, func(s *S) **float64 { return &s.Center }),
		decl.Do("reverse", "Turn the colours round.", decl.Switch.Form, readReverse),
	}
	return decl.Do("shade",
		"Colour hexes by their value, with a colour bar: the name of a scale, none, or {colors, title, min, max}.",
		decl.Either(name, decl.Switch.Form, colors, fields.Form()),
		func(r *mapReader, n decl.Node) { r.Shade = readShade(fields, n) })
}

func readShade(fields decl.Record[hexmap.Shade], n decl.Node) *hexmap.Shade {
	shade, _ := hexmap.NamedShade("viridis")
	switch on, isSwitch := decl.ParseSwitch(n.Word()); {
	case n.Is("none") || isSwitch && !on:
		return nil
	case n.IsMapping():
		values := fields.Values(n)
		fields.Apply(shade, values)
		if values["center"].Exists() && values["min"].Exists() && values["max"].Exists() {
			n.Fail("min and max put the centre halfway between them; give at most two of min, center and max")
		}
	case !isSwitch:
		readScale(shade, n)
	}
	return shade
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

func readReverse(s *hexmap.Shade, n decl.Node) {
	if on, _ := decl.Switch.Read(n); on {
		slices.Reverse(s.Colors)
	}
}
