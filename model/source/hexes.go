package source

import (
	"image/color"
	"slices"
	"strings"
	"sync"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
	"hexfig/model/mistake"
)

// entry is one item of hexes being read.
type entry struct {
	*mapReader
	hexmap.Paint
	at, area decl.Node
	abc      [3]decl.Node
}

// linkValue reads a link as free text, but drops any curly quotes around it.
var linkValue = decl.Value[string]{Read: func(n decl.Node) (string, bool) {
	if text, ok := n.Prose(); !ok || strings.Contains(text, " #") {
		return text, ok
	}
	return n.Text()
}}

// paintFields is what an entry may say about its hexes.
var paintFields = sync.OnceValue(func() decl.Record[entry] {
	icon := decl.Form{Name: "icon"}
	return decl.Record[entry]{
		decl.Do("terrain", "The kind of ground.",
			terrainForm, func(e *entry, n decl.Node) { e.Terrain = e.terrain(n) }),
		decl.Set("color", "A colour in place of the terrain's.",
			decl.Optional(decl.Color), func(e *entry) **color.NRGBA { return &e.Color }),
		decl.Do("icon", "An icon, or a list of them.", decl.Either(icon, decl.ListOf(icon)), (*entry).readIcons),
		decl.Set("label", "A name to print.", decl.Optional(decl.Text), func(e *entry) **string { return &e.Label }),
		decl.Set("link", "Where a click leads, in SVG and PDF.",
			decl.Optional(linkValue), func(e *entry) **string { return &e.Link }),
		decl.Set("value", "A number for shade to colour by.",
			optionalNumber, func(e *entry) **float64 { return &e.Value }),
		decl.Do("edges", "A line for some sides, such as {N: cliff}.",
			decl.DictionaryOf(decl.Form{Name: "line"}), (*entry).readEdges),
	}
})

// entryFields adds the keys that say which hexes an item of a list is about.
var entryFields = sync.OnceValue(func() decl.Record[entry] {
	return slices.Concat(decl.Record[entry]{
		decl.Do("at", "One hex.", hexForm, func(e *entry, n decl.Node) { e.at = n }),
	}, paintFields(), decl.Record[entry]{
		decl.Do("area", "Several hexes.", areaForm(), func(e *entry, n decl.Node) { e.area = n }),
		decl.Do("a", "With b, in place of at.", coordinateForm, func(e *entry, n decl.Node) { e.abc[0] = n }),
		decl.Do("b", "With a, in place of at.", coordinateForm, func(e *entry, n decl.Node) { e.abc[1] = n }),
		decl.Do("c", "Optional beside a and b, and checked: a - b.",
			decl.Whole(-2*hexmap.MaxCoordinate, 2*hexmap.MaxCoordinate).Form,
			func(e *entry, n decl.Node) { e.abc[2] = n }),
	})
})

func hexesForm() decl.Form {
	return decl.Either(decl.ListOf(entryFields().Form()),
		decl.DictionaryOf(decl.Either(terrainForm, paintFields().Form())))
}

// singles is the entries that are for one hex each.
type singles struct {
	paints []hexmap.Paint
	lines  map[hex.Coord]int // where each hex was written
}

func (s *singles) add(e *entry, at decl.Node, h hex.Coord) {
	if line, twice := s.lines[h]; twice {
		spelt := e.notation
		spelt.Spelling = e.spellings.usual
		at.Fail("hex %s is given twice, on lines %d and %d; merge the two entries",
			spelt.Spell(h), line, at.Place().Line)
	}
	s.lines[h], e.Area = at.Place().Line, hex.AreaOf(h)
	s.paints = append(s.paints, e.Paint)
}

// readHexes reads either form of hexes. Areas are painted before single hexes.
func (r *layerReader) readHexes(n decl.Node) {
	// The slice and the map are sized once, since growing them for a million hexes leaves gigabytes of
	// garbage. Items of a list that have no keys are mistakes, and need no room.
	room := n.Len()
	for i := 0; n.IsList() && i < n.Len(); i++ {
		if item := n.Item(i); !item.IsMapping() || item.Len() == 0 {
			room--
		}
	}
	s := singles{make([]hexmap.Paint, 0, room), make(map[hex.Coord]int, room)}
	switch {
	case n.IsList():
		r.readEntries(n, &s)
	case n.IsMapping():
		r.readKeyedHexes(n, &s)
	case !n.IsBlank():
		n.Expected("a list of hexes, or a mapping from each hex to its terrain")
	}
	r.Paints = slices.Insert(s.paints, 0, r.Paints...)
}

func (r *layerReader) readEntries(list decl.Node, s *singles) {
	e := new(entry)
	for item := range list.Items() {
		*e = entry{mapReader: r.mapReader, Paint: hexmap.Paint{Place: item.Place()}}
		if !entryFields().Read(e, item) {
			continue
		}
		if e.area.Exists() && !e.at.Exists() && e.abc == [3]decl.Node{} {
			e.Area = r.area(e.area)
			r.Paints = append(r.Paints, e.Paint)
		} else if h, ok := e.single(item); ok {
			s.add(e, item, h)
		}
	}
}

func (r *layerReader) readKeyedHexes(mapping decl.Node, s *singles) {
	e := new(entry)
	for key, value := range mapping.Pairs() {
		if len(s.paints) == 0 && slices.ContainsFunc(entryFields().Names(), key.Is) {
			key.Fail(`each entry of hexes begins with a dash, as in "- {at: [3, 2], terrain: forest}"`)
			return
		}
		*e = entry{mapReader: r.mapReader, Paint: hexmap.Paint{Place: key.Place()}}
		if value.IsMapping() {
			paintFields().Read(e, value)
		} else {
			e.Terrain = r.terrain(value)
		}
		if h, ok := r.hex(key); ok {
			s.add(e, key, h)
		}
	}
}

// single returns the one hex of an entry that is no area.
func (e *entry) single(item decl.Node) (hex.Coord, bool) {
	lettered := e.abc != [3]decl.Node{}
	switch {
	case e.area.Exists() || lettered && e.at.Exists():
		return hex.Coord{}, item.Fail("an entry has just one of at, area, or a and b")
	case e.at.Exists():
		return e.hex(e.at)
	case !e.abc[0].Exists() || !e.abc[1].Exists():
		for key := range item.Pairs() {
			if !slices.ContainsFunc(entryFields().Names(), key.Is) {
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

func (e *entry) readIcons(n decl.Node) {
	e.Icons = []string{}
	for item := range n.Items() {
		if !item.Is("none") {
			e.Icons = append(e.Icons, themefile.ReadIconName(e.Theme, item))
		}
	}
}

func (e *entry) readEdges(n decl.Node) {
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
