package themefile

import (
	"image/color"

	"hexfig/model/internal/decl"
	"hexfig/model/internal/themerule"
	"hexfig/model/theme"
)

var dashValue = decl.List(decl.Number(0, themerule.LongestDash))

func readDash(l *theme.Line, n decl.Node) {
	if l.Dash = nil; n.Is("none") {
		return
	}
	if dash, ok := dashValue.Read(n); ok {
		if err := themerule.CheckDash(dash); err != nil {
			n.Fail("%v", err)
		}
		l.Dash = dash
	}
}

func readCasing(l *theme.Line, n decl.Node) {
	if l.Casing = (color.NRGBA{}); !n.Is("none") {
		l.Casing, _ = decl.Color.Read(n)
	}
}

var lineFields = decl.Record[theme.Line]{
	decl.Set("name", "What the legend calls it.", decl.Text, func(l *theme.Line) *string { return &l.Name }),
	decl.Set("style", "The way it is drawn.",
		decl.Word[theme.LineStyle]("style", "plain", "flowing", "ties", "blocks", "hachure", "arrow"),
		func(l *theme.Line) *theme.LineStyle { return &l.Style }),
	decl.Set("color", "Its colour.", decl.Color, func(l *theme.Line) *color.NRGBA { return &l.Color }),
	decl.Do("casing", "The colour of a thin border on both sides, or none.", decl.Either(decl.Color.Form, noneForm),
		readCasing),
	decl.Set("width", "Its width, in hundredths of a hex.", decl.Number(themerule.ThinnestLine, themerule.WidestLine),
		func(l *theme.Line) *float64 { return &l.Width }),
	decl.Do("dash", "The lengths of dashes and gaps in turn, in hundredths of a hex, or none.",
		decl.Either(dashValue.Form, noneForm), readDash),
}

func readLines(t *theme.Theme, n decl.Node) {
	decl.Entries(n, func(name string, _, value decl.Node) {
		line, known := t.Lines[name]
		if !known {
			line = theme.Line{Name: themerule.LegendName(name), Color: t.Lettering.Color, Width: 4}
		}
		if value.IsScalar() {
			line.Color, _ = decl.Color.Read(value)
		} else {
			lineFields.Read(&line, value)
		}
		t.Lines[name] = line
	})
}
