package source

import (
	"strings"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

var hundredthsValue = decl.Number(1, hexmap.MaxSize)

var numberingForm = decl.Form{Words: []string{"0101", "01.01", "A1", "1A", "<3,2,1>"}}

func (r *mapReader) numbersField() decl.Field {
	style, plain := &r.NumberStyle, decl.Either(decl.Switch.Form, numberingForm)
	fields := decl.Record{
		decl.Do("style", plain, r.readNumbering, "A style by example. The default is as the file writes hexes."),
		decl.Set("position", &style.Position, decl.Word[hexmap.NumberPosition]("position", "top", "center", "bottom"),
			"Where in its hex each number is."),
		decl.Set("size", &style.Size, hundredthsValue, "Their size, in hundredths of a hex."),
		decl.Set("color", &style.Color, decl.Optional(decl.Color), "Their colour."),
	}
	read := func(n decl.Node) {
		if !n.IsMapping() {
			r.readNumbering(n)
			return
		}
		r.numbersAsWritten = r.numbersAsWritten || r.Numbers == hexmap.NoNumbers
		fields.Read(n)
	}
	return decl.Do("numbers", decl.Either(decl.Switch.Form, numberingForm, fields.Form()), read,
		"Print each hex's coordinates: true for as the file writes them, a style by example "+
			"(0101, 01.01, A1, 1A or <3,2,1>), or {style, position, size, color}.")
}

func (r *mapReader) readNumbering(n decl.Node) {
	const what = "true, false, or a style by example: 0101, 01.01, A1, 1A or <3,2,1>"
	text, ok := n.Scalar(what)
	on, isSwitch := decl.ParseSwitch(text)
	r.Numbers, r.numbersAsWritten = hexmap.NoNumbers, on
	if !ok || isSwitch {
		return
	}
	_, offsetErr := hexmap.Notation{Coordinates: hexmap.Offset}.Parse(text)
	_, abcErr := hexmap.Notation{}.Parse(text)
	if offsetErr != nil && abcErr != nil || strings.HasSuffix(text, "px") { // 12px would pass for 1A
		n.Expected(what)
	}
	if r.Numbers = hexmap.NumberingOf(text); r.Numbers == hexmap.Triples && strings.ContainsAny(text, "<⟨") {
		r.Numbers = hexmap.Bracketed
	}
}

// labelField reads a label's text alone, or with its style.
func labelField(paint *hexmap.Paint) decl.Field {
	var style hexmap.LabelStyle
	position := decl.Word[hexmap.LabelPosition]("position", "auto", "above", "below", "left", "right", "center")
	text := decl.Set("text", &paint.Label, decl.Optional(decl.Text), "The name.")
	fields := decl.Record{
		text,
		decl.Set("position", &style.Position, position, "Where it goes, from the hex's icon or middle."),
		decl.Set("size", &style.Size, hundredthsValue, "Its size, in hundredths of a hex."),
		decl.Set("color", &style.Color, decl.Optional(decl.Color), "Its colour."),
		decl.Set("bold", &style.Bold, decl.Optional(decl.Switch), "Whether it is bold."),
		decl.Set("italic", &style.Italic, decl.Optional(decl.Switch), "Whether it is italic."),
	}
	read := func(n decl.Node) {
		if !n.IsMapping() {
			text.Read(n)
			return
		}
		style = hexmap.LabelStyle{}
		if values, allKnown := readItem(fields, n); allKnown && !values["text"].Exists() {
			n.Fail("this label has no text; write it like {text: Harbour, position: above}")
		}
		paint.LabelStyle = new(style)
	}
	return decl.Do("label", decl.Either(text.Form, fields.Form()), read,
		"A name to print, or {text, position, size, color, bold, italic}.")
}
