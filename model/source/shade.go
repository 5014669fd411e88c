package source

import (
	"fmt"
	"math"
	"slices"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/theme"
)

var (
	numberValue    = decl.Number(-math.MaxFloat32, math.MaxFloat32)
	optionalNumber = decl.Optional(numberValue)
)

var formatValue = decl.Value[*hexmap.Format]{Read: func(n decl.Node) (*hexmap.Format, bool) {
	sample, ok := n.Scalar(`a figure such as "1,234.5"`)
	if !ok {
		return nil, false
	}
	format, err := hexmap.FormatLike(sample)
	if err != nil {
		n.Fail("%v", err)
	}
	return format, err == nil
}}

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
		breaksField(&s),
		decl.Set("unit", &s.Unit, decl.Text, "Text after each figure, such as % or km."),
		decl.Set("format", &s.Format, formatValue,
			`A figure written as all of them should be, such as "1,234", "+1.234,5" or "0.00".`),
		decl.Set("missing", &s.Missing, decl.Optional(decl.Color),
			"The colour of hexes with no data, in place of hatching."),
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
		"Colour hexes by their value, with a colour bar: the name of a scale, none, or {colors, title, breaks, unit}.")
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
			s.Colors, s.Center = named.Colors, named.Center
		}
	}
}

func breaksField(s *hexmap.Shade) decl.Field {
	count := decl.Whole(2, hexmap.MaxClasses)
	quantiles := decl.Record{decl.Set("quantiles", &s.Classes, count, "So many classes, of about as many hexes each.")}
	read := func(n decl.Node) {
		switch {
		case n.IsList() && n.Len() > 0:
			s.Breaks, _ = decl.List(numberValue).Read(n)
		case n.IsMapping() && n.Len() > 0:
			s.Quantiles = quantiles.Read(n)
		default:
			if v, ok := decl.ParseNumber(n.Word()); !ok || v != math.Floor(v) || v < 2 || v > hexmap.MaxClasses {
				n.Expected(fmt.Sprintf("limits in brackets, such as [50, 60], a number of classes from 2 to %d, "+
					"or {quantiles: 5}", hexmap.MaxClasses))
			} else {
				s.Classes = int(v)
			}
		}
	}
	return decl.Do("breaks", decl.Either(decl.ListOf(numberValue.Form), count.Form, quantiles.Form()), read,
		"Classes in place of a smooth scale: the limits between them, their number, or {quantiles: N}.")
}

// categoriesField reads a mapping from each category to its look, or a list that gives only their order.
// What a later file lists comes first, and keeps the keys that it leaves out.
func (r *mapReader) categoriesField() decl.Field {
	var c hexmap.Category
	color := decl.Set("color", &c.Color, decl.Optional(decl.Color), "Its colour.")
	fields := decl.Record{color, decl.Set("name", &c.Name, decl.Text, "What the legend calls it.")}
	read := func(n decl.Node) {
		var listed []hexmap.Category
		add := func(key, look decl.Node) {
			text, _ := key.Prose()
			same := func(other hexmap.Category) bool { return theme.Fold(other.Text) == theme.Fold(text) }
			c = hexmap.Category{Text: text}
			if i := slices.IndexFunc(r.Categories, same); i >= 0 {
				c, r.Categories = r.Categories[i], slices.Delete(r.Categories, i, i+1)
			}
			if look.IsMapping() {
				fields.Read(look)
			} else if look.Exists() && !look.IsBlank() && !look.IsNull() {
				color.Read(look)
			}
			if len(listed)+len(r.Categories) == hexmap.MaxCategories {
				key.Fail("this is past the limit of %d categories; merge the small ones", hexmap.MaxCategories)
			} else if slices.ContainsFunc(listed, same) {
				key.Fail("the category %.60q is given twice; keep one", text)
			} else {
				listed = append(listed, c)
			}
		}
		for key, look := range n.Pairs() {
			add(key, look)
		}
		for i := 0; n.IsList() && i < min(n.Len(), hexmap.MaxCategories+1); i++ {
			add(n.Item(i), decl.Node{})
		}
		if n.IsScalar() && !n.IsBlank() {
			n.Expected(`each category with its colour, as in {Lab: red, Con: blue}`)
		}
		r.Categories = append(listed, r.Categories...)
	}
	form := decl.Either(decl.DictionaryOf(decl.Either(color.Form, fields.Form())), decl.ListOf(decl.Form{}))
	return decl.Do("categories", form, read, "The order of categories, each with its colour or {color, name}.")
}
