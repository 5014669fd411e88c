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

var areaFields = sync.OnceValue(func() decl.Record {
	return decl.Record{
		decl.Do("around", hexForm, nil, "The middle hex."),
		decl.Do("radius", radiusValue.Form, nil, "How many steps from the middle."),
		decl.Do("from", hexForm, nil, "One corner of a rectangle."),
		decl.Do("to", hexForm, nil, "The opposite corner."),
	}
})

var radiusValue = decl.Whole(0, 2*hexmap.MaxCoordinate)

func (r *mapReader) areaValue() decl.Value[hex.Area] {
	shape := areaFields().Form()
	form := decl.Either(shape, decl.ListOf(decl.Either(hexForm, shape))).Named("area")
	return decl.Value[hex.Area]{Form: form, Read: func(n decl.Node) (hex.Area, bool) { return r.area(n), true }}
}

// area reads a hex, a disc, a rectangle, or a list of those.
func (r *mapReader) area(n decl.Node) hex.Area {
	if n.IsMapping() {
		return r.shapedArea(n)
	}
	var singles []hex.Coord
	var parts []hex.Area
	for item := range r.listed(n) {
		if item.IsScalar() || item.IsList() && r.isOneHex(item) {
			h, _ := r.hex(item)
			singles = append(singles, h)
		} else {
			parts = append(parts, r.area(item))
		}
	}
	if parts == nil {
		return hex.AreaOf(singles...)
	}
	return hex.Union(append(parts, hex.AreaOf(singles...))...)
}

func (r *mapReader) shapedArea(n decl.Node) hex.Area {
	switch v := areaFields().Values(n); {
	case len(v) == 2 && v["around"].Exists() && v["radius"].Exists():
		centre, centreOK := r.hex(v["around"])
		radius, ok := radiusValue.Read(v["radius"])
		if centreOK && ok && r.afford(n, 3*radius*(radius+1)+1, 2*radius+1) {
			return hex.Around(centre, radius)
		}
	case len(v) == 2 && v["from"].Exists() && v["to"].Exists():
		from, fromOK := r.hex(v["from"])
		to, toOK := r.hex(v["to"])
		left, top := r.notation.ToOffset(from)
		right, bottom := r.notation.ToOffset(to)
		span := func(i, j int) int { return max(i-j, j-i) + 1 }
		if fromOK && toOK && r.afford(n, span(left, right)*span(top, bottom), span(from.B(), to.B())) {
			return r.notation.Rectangle(from, to)
		}
	case len(v) == n.Len():
		n.Fail("an area is a list of hexes, {around: HEX, radius: N} or {from: HEX, to: HEX}")
	}
	return hex.Area{}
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
