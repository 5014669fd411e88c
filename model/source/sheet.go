package source

import (
	"strings"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/page"
)

// sheetFields is the settings of a map's sheet: its edges, and the furniture on it.
func sheetFields(s *hexmap.Settings) decl.Record {
	labels := decl.Do("labels", decl.Switch.Form, func(n decl.Node) {
		on, _ := decl.Switch.Read(n)
		s.NoLabels = !on
	}, "Draw the labels of hexes.")
	labels.Default = func() string { return "true" }
	return decl.Record{
		marginField(s),
		decl.Set("trim", &s.Trim, decl.Switch,
			"Cut the map at its outer hexes' centres, so that boards butt together."),
		decl.Set("bleed", &s.Bleed, lengthValue, "A length added past each edge, for the printer to cut off."),
		posterField(s),
		decl.Set("frame", &s.Framed, decl.Switch,
			"Draw a printed map's border. With numbers, it has those of the columns and rows."),
		compassField(s),
		legendField(s),
		labels,
		decl.Set("index", &s.Index, indexValue, "A list under the map: auto for the labels that find no room, "+
			"true for each hex with a label or a note, or false."),
	}
}

func compassField(s *hexmap.Settings) decl.Field {
	degrees := decl.Number(-360, 360)
	read := func(n decl.Node) {
		on, isSwitch := decl.ParseSwitch(n.Word())
		switch _, isNumber := decl.ParseNumber(n.Word()); {
		case on:
			s.Compass = new(0.0)
		case isSwitch || n.Is("none"):
			s.Compass = nil
		case isNumber:
			north, _ := degrees.Read(n)
			s.Compass = &north
		default:
			n.Expected("true, false, or the degrees from up to north, clockwise, such as 30")
		}
	}
	f := decl.Do("compass", decl.Either(decl.Switch.Form, degrees.Form, decl.None), read,
		"Draw a compass rose: true, or the degrees from up to north, clockwise.")
	f.Default = func() string { return "false" }
	return f
}

var autoForm = decl.Form{Kind: decl.WordKind, Words: []string{"auto"}}

func marginField(s *hexmap.Settings) decl.Field {
	usual := s.Margin
	exact := decl.Scalar("auto, whole pixels such as 16, or a length such as 10mm", lengthForm, parseLength, nil)
	f := decl.Do("margin", decl.Either(autoForm, lengthForm), func(n decl.Node) {
		if n.Is("auto") {
			s.Margin, s.MarginInches, s.ExactMargin = usual, 0, false
		} else if l, ok := exact.Read(n); ok {
			s.Margin, s.MarginInches, s.ExactMargin = l.Pixels, l.Inches, true
		}
	}, "The space round the figure: exact pixels or a printed length, or auto, which grows for labels.")
	f.Default = func() string { return "auto" }
	return f
}

var indexValue = decl.Scalar("auto, true or false", decl.Either(decl.Switch.Form, autoForm),
	func(text string) (hexmap.Indexing, bool) {
		switch on, isSwitch := decl.ParseSwitch(text); {
		case !isSwitch:
			return hexmap.AutoIndex, strings.EqualFold(text, "auto")
		case on:
			return hexmap.FullIndex, true
		}
		return hexmap.NoIndex, true
	}, func(hexmap.Indexing) string { return "auto" })

func posterField(s *hexmap.Settings) decl.Field {
	var poster hexmap.Poster
	fields := decl.Record{
		decl.Set("paper", &poster.Paper, paperValue, "The size of each page."),
		decl.Set("overlap", &poster.Overlap, lengthValue, "How much of its neighbours each page repeats."),
	}
	read := func(n decl.Node) {
		switch on, isSwitch := decl.ParseSwitch(n.Word()); {
		case n.Is("none") || isSwitch && !on:
			s.Poster = nil
			return
		case n.IsMapping():
			values := fields.Values(n)
			if fields.Apply(values); poster.Paper == (page.Paper{}) && !values["paper"].Exists() {
				n.Fail("the poster needs the paper of its pages, as in {paper: A4, overlap: 10mm}")
			}
		default:
			fields.Apply(decl.Values{"paper": n})
		}
		s.Poster = &poster
	}
	return decl.Do("poster", decl.Either(paperValue.Form, decl.None, fields.Form()), read,
		"Spread a PDF over several pages: their paper, or {paper, overlap}.")
}

func legendField(s *hexmap.Settings) decl.Field {
	style := &s.LegendStyle
	position := decl.Word[hexmap.LegendPosition]("position",
		"bottom", "right", "top-left", "top-right", "bottom-left", "bottom-right")
	fields := decl.Record{
		decl.Set("position", &style.Position, position,
			"Where it goes. A corner uses the empty space beside the hexes."),
		decl.Set("title", &style.Title, decl.Text, "Its heading."),
		decl.Set("hide", &style.Hide, decl.Texts, "The terrains, icons, lines and regions to leave out."),
	}
	read := func(n decl.Node) {
		on, isSwitch := decl.ParseSwitch(n.Word())
		if s.Legend = on || !isSwitch; n.IsMapping() {
			fields.Read(n)
		} else if !isSwitch {
			fields.Apply(decl.Values{"position": n})
		}
	}
	f := decl.Do("legend", decl.Either(decl.Switch.Form, position.Form, fields.Form()), read,
		"Show a legend of what is on the map: true, its position, or {position, title, hide}.")
	f.Default = func() string { return "false" }
	return f
}

// definedIn returns the names that a key such as terrains defines, in the order that they are written.
func definedIn(layers []decl.Values, key string) (names []string) {
	for _, layer := range layers {
		if n := layer[key]; n.Exists() && n.IsMapping() {
			for name := range n.Pairs() {
				names = append(names, name.Word())
			}
		}
	}
	return names
}
