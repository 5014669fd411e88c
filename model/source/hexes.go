package source

import (
	"slices"
	"strings"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
	"hexfig/model/mistake"
)

// hexesReader reads hexes, one entry at a time.
type hexesReader struct {
	*mapReader
	entry
	// paintFields is what an entry may say about its hexes. entryFields adds
	// the keys that say which hexes an item of a list is about.
	paintFields, entryFields decl.Record

	singles []hexmap.Paint // the entries that are for one hex each
	// lines has where each of those hexes was written, or 0. Neighbours share a key, which keeps a million quick.
	lines map[hex.Coord]*[hexesPerKey]int32
}

const hexesPerKey = 16

// entry is one item of hexes.
type entry struct {
	hexmap.Paint
	at, several decl.Node
	abc         [3]decl.Node
}

// linkValue reads a link as free text, but drops any curly quotes around it.
var linkValue = decl.Value[string]{Read: func(n decl.Node) (string, bool) {
	if text, ok := n.Prose(); !ok || strings.Contains(text, " #") {
		return text, ok
	}
	return n.Word(), true
}}

func (r *mapReader) newHexesReader() *hexesReader {
	e := &hexesReader{mapReader: r}
	e.paintFields = decl.Record{
		decl.Do("terrain", terrainForm, func(n decl.Node) { e.Terrain = r.terrain(n) }, "The kind of ground."),
		decl.Set("color", &e.Color, decl.Optional(decl.Color), "A colour in place of the terrain's."),
		decl.Do("icon", themefile.IconsForm, e.readIcons, "An icon, or a list of them."),
		decl.Set("tiles", &e.Tiles, themefile.Tiles(), "Tiles to stack over the terrain, lowest first, or none."),
		labelField(&e.Paint),
		decl.Set("note", &e.Note, decl.Optional(decl.Text), "A longer text, for the index."),
		decl.Set("link", &e.Link, decl.Optional(linkValue), "Where a click leads, in SVG and PDF."),
		r.valueField(&e.Paint),
		decl.Set("category", &e.Category, decl.Optional(decl.Text), "A text to colour by, such as a party."),
		decl.Set("id", &e.ID, decl.Optional(decl.Text), "The name by which the rows of data find it."),
		decl.Do("edges", decl.DictionaryOf(lineForm), e.readEdges, "A line for some sides, such as {N: cliff}."),
	}
	at := decl.Do("at", hexForm, keep(&e.at), "One hex.")
	difference := decl.Whole(-2*hexmap.MaxCoordinate, 2*hexmap.MaxCoordinate).Form
	e.entryFields = slices.Concat(decl.Record{at}, e.paintFields, decl.Record{
		decl.Do("area", areaForm(), keep(&e.several), "Several hexes."),
		decl.Do("a", coordinateForm, keep(&e.abc[0]), "With b, in place of at."),
		decl.Do("b", coordinateForm, keep(&e.abc[1]), "With a, in place of at."),
		decl.Do("c", difference, keep(&e.abc[2]), "Optional beside a and b, and checked: a - b."),
	})
	return e
}

// keep stores a node, to be read once the other keys are known.
func keep(into *decl.Node) func(decl.Node) { return func(n decl.Node) { *into = n } }

func (r *mapReader) hexesField() decl.Field {
	e := r.newHexesReader()
	keyed := decl.DictionaryOf(decl.Either(terrainForm, e.paintFields.Form()))
	return decl.Do("hexes", decl.Either(decl.ListOf(e.entryFields.Form()), keyed), e.read,
		"Hexes and areas, as a list or as a mapping from each hex.")
}

func (e *hexesReader) addSingle(at decl.Node, h hex.Coord) {
	first := hex.New(h.A()&^(hexesPerKey-1), h.B())
	lines := e.lines[first]
	if lines == nil {
		lines = new([hexesPerKey]int32)
		e.lines[first] = lines
	}
	line := &lines[h.A()-first.A()]
	if *line != 0 {
		spelt := e.notation
		spelt.Spelling = e.spellings.usual
		at.Fail("hex %s is given twice, on lines %d and %d; merge the two entries",
			spelt.Spell(h), *line, at.Place().Line)
	}
	*line, e.Area = int32(at.Place().Line), hex.AreaOf(h)
	e.singles = append(e.singles, e.Paint)
}

// read reads either form of hexes. Areas are painted before single hexes.
func (e *hexesReader) read(n decl.Node) {
	// The slice is sized once, since growing it for a million hexes leaves gigabytes of
	// garbage. Items of a list that have no keys are mistakes, and need no room.
	room := n.Len()
	for i := 0; n.IsList() && i < n.Len(); i++ {
		if item := n.Item(i); !item.IsMapping() || item.Len() == 0 {
			room--
		}
	}
	e.singles, e.lines = make([]hexmap.Paint, 0, room), map[hex.Coord]*[hexesPerKey]int32{}
	switch {
	case n.IsList():
		e.readListed(n)
	case n.IsMapping():
		e.readKeyed(n)
	case !n.IsBlank():
		n.Expected("a list of hexes, or a mapping from each hex to its terrain")
	}
	e.layer.Paints = slices.Insert(e.singles, 0, e.layer.Paints...)
}

func (e *hexesReader) readListed(list decl.Node) {
	for item := range list.Items() {
		e.entry = entry{Paint: hexmap.Paint{Place: item.Place()}}
		if !e.entryFields.Read(item) {
			continue
		}
		if e.several.Exists() && !e.at.Exists() && e.abc == [3]decl.Node{} {
			a := e.area(e.several)
			e.Area, e.Computed = a.listed, a.computed
			e.layer.Paints = append(e.layer.Paints, e.Paint)
		} else if h, ok := e.single(item); ok {
			e.addSingle(item, h)
		}
	}
}

func (e *hexesReader) readKeyed(mapping decl.Node) {
	for key, value := range mapping.Pairs() {
		if len(e.singles) == 0 && e.entryFields.Find(key.Word()) >= 0 {
			key.Fail(`each entry of hexes begins with a dash, as in "- {at: [3, 2], terrain: forest}"`)
			return
		}
		e.Paint = hexmap.Paint{Place: key.Place()}
		if value.IsMapping() {
			e.paintFields.Read(value)
		} else {
			e.Terrain = e.terrain(value)
		}
		if h, ok := e.hex(key); ok {
			e.addSingle(key, h)
		}
	}
}

// single returns the one hex of an entry that is no area.
func (e *hexesReader) single(item decl.Node) (hex.Coord, bool) {
	lettered := e.abc != [3]decl.Node{}
	switch {
	case e.several.Exists() || lettered && e.at.Exists():
		return hex.Coord{}, item.Fail("an entry has just one of at, area, or a and b")
	case e.at.Exists():
		return e.hex(e.at)
	case !e.abc[0].Exists() || !e.abc[1].Exists():
		for key := range item.Pairs() {
			if e.entryFields.Find(key.Word()) < 0 {
				return hex.Coord{}, false // the unknown key has been reported, and is likely a misspelt at
			}
		}
		return hex.Coord{}, item.Fail("this entry names no hex; give it at, area, or both a and b")
	case e.notation.Coordinates != hexmap.ABC:
		return hex.Coord{}, item.Fail("a, b and c are for \"coordinates: abc\"; use at")
	}
	parts := make([]string, 0, 3)
	for _, n := range e.abc {
		if n.Exists() {
			part, ok := n.Scalar("a whole number")
			if !ok {
				return hex.Coord{}, false
			}
			parts = append(parts, part)
		}
	}
	e.spellings.add(styleOfNumbers(len(parts)))
	h, err := e.notation.ParseNumbers(parts...)
	return h, err == nil || e.abc[len(parts)-1].Fail("%v", err)
}

// named reads the name of something that the theme must have.
func named[T any](n decl.Node, what string, find func(string) (T, error)) string {
	name, ok := n.Scalar(what)
	if !ok {
		return ""
	}
	if _, err := find(name); err != nil {
		n.Fail("%v", err)
	}
	return name
}

func (r *mapReader) terrain(n decl.Node) string { return named(n, "a terrain", r.Theme.Terrain) }

func (r *mapReader) line(n decl.Node) string { return named(n, "a kind of line", r.Theme.Line) }

func (e *hexesReader) readIcons(n decl.Node) {
	e.Icons = []string{}
	for item := range n.Items() {
		if !item.Is("none") {
			e.Icons = append(e.Icons, themefile.ReadIconName(e.Theme, item))
		}
	}
}

func (e *hexesReader) readEdges(n decl.Node) {
	e.Edges = new([6]string)
	sides := e.Orientation.SideNames()
	decl.Entries(n, func(name string, key, value decl.Node) {
		if side := slices.IndexFunc(sides[:], key.Is); side >= 0 {
			e.Edges[side] = e.line(value)
		} else {
			key.Fail("%s", mistake.Unknown("side", name, sides[:]))
		}
	})
}
