package source

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
)

var (
	coordinateForm = decl.Form{Kind: decl.WholeKind, Min: -hexmap.MaxCoordinate, Max: hexmap.MaxCoordinate}
	hexForm        = decl.Either(decl.Form{}, decl.ListOf(coordinateForm)).Named("hex")
)

// hex reads one hex in any spelling.
func (r *mapReader) hex(n decl.Node) (h hex.Coord, ok bool) {
	if n.IsList() {
		return r.listedHex(n)
	}
	text, ok := n.Scalar("a hex such as [3, 2]")
	if !ok {
		return h, false
	}
	h, err := r.notation.Parse(text)
	if first, second, ok := strings.Cut(text, ", "); ok {
		r.noteDoubt(n, first, second)
	}
	if !n.Place().File.IsFlag {
		r.spellings.add(hexmap.NumberingOf(text))
	}
	return h, err == nil || n.Fail("%v", err)
}

// listedHex reads a hex that is a list of its numbers.
func (r *mapReader) listedHex(n decl.Node) (h hex.Coord, ok bool) {
	var parts [3]string
	switch count := n.Len(); {
	case count == 1 && n.Item(0).IsScalar():
		return r.hex(n.Item(0))
	case count > len(parts):
		return h, n.Fail("a hex has two numbers, not %d; "+
			"write several hexes as [[3, 2], [4, 5]], where a list of them can stand", count)
	}
	for i := range n.Len() {
		if n.Item(i).IsList() {
			return h, n.Fail("just one hex can stand here; for several, use area")
		}
		if parts[i], ok = n.Item(i).Scalar("a whole number"); !ok {
			return h, false
		}
	}
	if n.Len() == 2 {
		r.noteDoubt(n, parts[0], parts[1])
	}
	h, err := r.notation.ParseNumbers(parts[:n.Len()]...)
	r.spellings.add(styleOfNumbers(n.Len()))
	return h, err == nil || n.Fail("%v", err)
}

func styleOfNumbers(count int) hexmap.Numbering {
	if count == 3 {
		return hexmap.Triples
	}
	return hexmap.Pairs
}

// hexes reads a list of hexes, or one on its own.
func (r *mapReader) hexes(n decl.Node) (hexes []hex.Coord) {
	for item := range r.listed(n) {
		h, _ := r.hex(item)
		hexes = append(hexes, h)
	}
	return hexes
}

// listed yields the items of a list of hexes or areas, or the one hex that stands in place of a list.
func (r *mapReader) listed(n decl.Node) iter.Seq[decl.Node] {
	if n.IsList() && !r.isOneHex(n) {
		return n.Items()
	}
	first, rest, _ := strings.Cut(n.Word(), ",")
	if second, _, _ := strings.Cut(rest, ","); r.notation.IsWholeHex(first) && r.notation.IsWholeHex(second) {
		n.Fail("put a list of hexes in brackets, as in [%.20s, %.20s]; "+
			"for one far-off hex, part its numbers with a dot", first, strings.TrimSpace(second))
		return slices.Values([]decl.Node{})
	}
	return slices.Values([]decl.Node{n})
}

// isOneHex tells [3, 2] from [0302, 0405]. A list with some of each is hexes,
// with a mistake in one, unless it is a pair such as [1000, 5].
func (r *mapReader) isOneHex(list decl.Node) bool {
	hexes := 0
	for item := range list.Items() {
		text := item.Word()
		if _, isNumber := decl.ParseNumber(text); !isNumber {
			return false
		}
		if r.notation.IsWholeHex(text) {
			if hexes++; text[0] == '0' {
				return false
			}
		}
	}
	return list.Len() > 0 && hexes == 0 || list.Len() == 2 && hexes == 1
}

// innerAreaForm stands for the form of an area within that form itself.
var innerAreaForm = decl.Form{Name: "area"}

var areaFields = sync.OnceValue(func() decl.Record {
	return decl.Record{
		decl.Do("around", hexForm, nil, "The middle hex."),
		decl.Do("radius", radiusValue.Form, nil, "How many steps from the hex of around, ring or sight."),
		decl.Do("from", hexForm, nil, "One corner of a rectangle."),
		decl.Do("to", hexForm, nil, "The opposite corner."),
		decl.Do("ring", hexForm, nil, "The middle of the hexes that are exactly radius steps away."),
		decl.Do("line", decl.ListOf(hexForm), nil, "The two ends of a straight line of hexes."),
		decl.Do("where", decl.Either(terrainForm, decl.ListOf(terrainForm)), nil, "The hexes of these terrains."),
		decl.Do("reach", hexForm, nil, "The start of the routes that cost no more than cost."),
		decl.Do("cost", reachValue.Form, nil, "The most that a route from reach may cost."),
		decl.Do("sight", hexForm, nil, "The hex from which the others are seen, within radius."),
		decl.Do("of", innerAreaForm, nil, "Any area, for grow and except to change."),
		decl.Do("grow", growValue.Form, nil, "Adds the map's hexes within this many steps."),
		decl.Do("except", innerAreaForm, nil, "Hexes to leave out, after grow."),
	}
})

var radiusValue = decl.Whole(0, hexmap.MaxRadius)

func areaForm() decl.Form {
	shape, all := areaFields().Form(), decl.Form{Kind: decl.WordKind, Words: []string{"all"}}
	return decl.Either(shape, all, decl.ListOf(innerAreaForm)).Named("area")
}

// area reads a hex, a shape, the word all, or a list of those.
func (r *mapReader) area(n decl.Node) area {
	if n.IsMapping() {
		return r.shapedArea(n)
	}
	var singles []hex.Coord
	var parts []hex.Area
	var formulas []hexmap.Formula
	for item := range r.listed(n) {
		switch {
		case item.Is("all"):
			formulas = append(formulas, hexmap.All{})
		case item.IsScalar() || item.IsList() && r.isOneHex(item):
			h, _ := r.hex(item)
			singles = append(singles, h)
		default:
			part := r.area(item)
			parts, formulas = append(parts, part.listed), append(formulas, part.computed...)
		}
	}
	if parts == nil {
		return area{hex.AreaOf(singles...), formulas}
	}
	return area{hex.Union(append(parts, hex.AreaOf(singles...))...), formulas}
}

// limit reads revealed or crop. An area with any formula in it is all formulas, so no part passes for the whole.
func (r *mapReader) limit(n decl.Node) (*hex.Area, []hexmap.Formula) {
	if n.Is("none") {
		return nil, nil
	}
	a := r.area(n)
	if a.computed != nil {
		return nil, a.formulas()
	}
	return &a.listed, nil
}

func (r *mapReader) disc(n decl.Node, v decl.Values) (a area) {
	centre, centreOK := r.hex(v["around"])
	radius, ok := radiusValue.Read(v["radius"])
	if centreOK && ok && r.afford(n, 3*radius*(radius+1)+1, 2*radius+1) {
		a.listed = hex.Around(centre, radius)
	}
	return a
}

func (r *mapReader) rectangle(n decl.Node, v decl.Values) (a area) {
	from, fromOK := r.hex(v["from"])
	to, toOK := r.hex(v["to"])
	left, top := r.notation.ToOffset(from)
	right, bottom := r.notation.ToOffset(to)
	span := func(i, j int) int { return max(i-j, j-i) + 1 }
	if fromOK && toOK && r.afford(n, span(left, right)*span(top, bottom), span(from.B(), to.B())) {
		a.listed = r.notation.Rectangle(from, to)
	}
	return a
}

func (r *mapReader) ring(n decl.Node, v decl.Values) (a area) {
	centre, centreOK := r.hex(v["ring"])
	radius, ok := radiusValue.Read(v["radius"])
	if centreOK && ok && r.afford(n, 6*radius, 4*radius) {
		a.listed = hex.Around(centre, radius).Without(hex.Around(centre, radius-1))
	}
	return a
}

func (r *mapReader) straightLine(n decl.Node, v decl.Values) (a area) {
	ends := r.hexes(v["line"])
	if len(ends) != 2 {
		v["line"].Fail("a line has two ends, as in [[1, 2], [5, 3]]; for several lines, use a list of them")
	} else if length := ends[0].Distance(ends[1]) + 1; r.afford(n, length, length) {
		a.listed = hex.AreaOf(slices.Collect(ends[0].Line(ends[1]))...)
	}
	return a
}

// work is what the areas so far will cost.
type work struct {
	hexes int // to paint, for one figure
	lines int // of hexes to keep in memory, for all of a source's outputs
}

// afford checks an area against the limits before it is made.
func (r *mapReader) afford(n decl.Node, hexes, lines int) bool {
	const (
		mostHexes = 16 * hexmap.MaxHexes // how often the largest map may be painted over
		mostLines = hexmap.MaxHexes
	)
	w := r.work
	if hexes > hexmap.MaxHexes {
		return n.Fail("this area has %d hexes, past the limit of %d; make it smaller", hexes, hexmap.MaxHexes)
	}
	if w.hexes += hexes; w.hexes > mostHexes {
		return n.Fail("the areas up to here add up to more than the limit of %d hexes; use fewer or smaller ones",
			mostHexes)
	}
	w.lines += lines
	return w.lines <= mostLines || n.Fail("the areas up to here, once for each output, "+
		"add up to more than the limit of %d rows; use fewer areas or outputs", mostLines)
}
