package source

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"hexfig/model/hexmap"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
)

var pointForm = decl.Either(hexForm, decl.Form{Name: "point"})

func (r *mapReader) marksField() decl.Field {
	var mark hexmap.Mark
	var facing decl.Node
	fields := decl.Record{
		decl.Do("line", decl.ListOf(pointForm), func(n decl.Node) { mark.Line = r.points(n) },
			"Points to join: hexes, corners such as 0304.NE, or the middles of sides such as 0304/NE."),
		decl.Set("heads", &mark.Heads, decl.Word[hexmap.Heads]("heads", "none", "end", "both", "bars"),
			"How a line ends."),
		decl.Set("curve", &mark.Curve, decl.Switch, "Whether a line bends smoothly through its points."),
		decl.Do("kind", lineForm, func(n decl.Node) { mark.Kind = r.line(n) }, "A kind of line to take the look from."),
		decl.Set("width", &mark.Width, decl.Number(0.1, hexmap.MaxSize), "A line's width, in hundredths of a hex."),
		decl.Set("dash", &mark.Dash, markDashValue, "The lengths of dashes and gaps in turn, or none."),
		decl.Do("at", pointForm, func(n decl.Node) {
			mark.At = r.point(n)
		}, "The point of a text, an icon or a piece."),
		decl.Set("text", &mark.Text, decl.Text, "Words at the point, on the piece, or beside the line."),
		decl.Do("icon", decl.Form{Name: "icon"}, func(n decl.Node) { mark.Icon = themefile.ReadIconName(r.Theme, n) },
			"An icon at the point, or on the piece. dot marks a point."),
		decl.Set("piece", &mark.Piece, decl.Word[hexmap.Piece]("piece", "none", "square", "disc", "hex"), "A counter."),
		decl.Do("facing", decl.Form{Name: "direction"}, keep(&facing),
			"Where a piece faces: a side such as NE, or a corner such as .NE."),
		decl.Set("size", &mark.Size, hundredthsValue,
			"That of the piece, or else the icon, or else the text, in hundredths of a hex."),
		decl.Set("nudge", &mark.Nudge, nudgeValue,
			"How far to move it right and down. On a line, this moves the text."),
		decl.Set("turn", &mark.Turn, decl.Number(-360, 360), "Degrees clockwise."),
		decl.Set("color", &mark.Color, decl.Optional(decl.Color), "Its colour."),
		decl.Set("id", &mark.ID, decl.Text, "A name. In a step, a mark with a known one changes that mark."),
		decl.Set("remove", &mark.Remove, decl.Switch, "In a step, takes away the mark with this id."),
		r.keepField(&mark.Fleeting, keepDoc),
	}
	read := func(n decl.Node) {
		for item := range n.Items() {
			mark, facing = hexmap.Mark{Place: item.Place()}, decl.Node{}
			switch values, allKnown := readItem(fields, item); {
			case r.inStep && mark.ID != "": // what it lacks may come from an earlier mark
				mark.Keys = slices.Sorted(maps.Keys(values))
			case mark.Remove:
				values["remove"].Fail("remove is for a mark in a step, beside the id of an earlier one")
			case allKnown:
				checkMark(item, values)
			}
			if facing.Exists() {
				mark.Facing = r.facing(facing)
			}
			r.layer.Marks = append(r.layer.Marks, mark)
		}
	}
	return decl.Do("marks", decl.ListOf(fields.Form()), read,
		"Lines, text, icons and pieces, drawn over the map in order.")
}

// checkMark reports keys that are missing, or that would do nothing.
func checkMark(n decl.Node, values decl.Values) {
	has := func(key string) bool { return values[key].Exists() }
	idle, owner := []string{"heads", "curve", "kind", "width", "dash"}, "a line"
	switch {
	case has("line") == has("at"):
		n.Fail("a mark has either line, for two points or more, or at, for one")
		return
	case has("line"):
		idle, owner = []string{"icon", "piece", "facing"}, "a mark with at"
	case !has("text") && !has("icon") && !has("piece"):
		n.Fail("this mark has nothing to show; give it text, an icon or a piece")
	case has("facing") && !has("piece"):
		values["facing"].Fail("facing is for a piece; to turn an icon or a text, use turn")
	}
	for _, key := range idle {
		if has(key) {
			values[key].Fail("%s is for %s", key, owner)
		}
	}
}

func (r *mapReader) points(n decl.Node) (points []hexmap.Point) {
	for item := range r.listed(n) {
		// The comma of [3,4.NE] is within one point, but that of [0304, 0404.NE] is between two.
		first, second, _ := strings.Cut(item.Word(), ",")
		dot := strings.LastIndexAny(second, "./")
		if !item.IsJoined() || dot < 0 || r.notation.Coordinates != hexmap.Offset ||
			!r.notation.IsWholeHex(first) || !r.notation.IsWholeHex(second[:dot]) {
			points = append(points, r.point(item))
			continue
		}
		h, _ := r.notation.Parse(first) // it is a whole hex
		points = append(points, hexmap.Point{Hex: h}, r.partAt(item, second))
	}
	if len(points) < 2 {
		n.Fail("a line needs at least two points, as in [[0, 0], [3, 2]]")
	}
	return points
}

// point reads a hex, or a hex with a dot and a corner, or with a slash and a side.
func (r *mapReader) point(n decl.Node) (p hexmap.Point) {
	text := n.Word()
	if i := strings.LastIndexAny(text, "./"); i >= 0 &&
		(text[i] == '/' || strings.ContainsFunc(text[i:], unicode.IsLetter)) {
		return r.partAt(n, text)
	}
	p.Hex, _ = r.hex(n)
	return p
}

// partAt reads a corner or a side from some of a node's text.
func (r *mapReader) partAt(n decl.Node, text string) hexmap.Point {
	i := strings.LastIndexAny(text, "./")
	p, err := r.partNamed(text[i:])
	if err == nil {
		p.Hex, err = r.notation.Parse(text[:i])
	}
	if err != nil {
		n.Fail("%v", err)
	}
	return p
}

// partNamed reads the end of a point: a dot and a corner, or a slash and a side.
func (r *mapReader) partNamed(text string) (hexmap.Point, error) {
	p, kind, names := hexmap.Point{Part: hexmap.Side}, "side", r.Orientation.SideNames()
	if text[0] == '.' {
		p.Part, kind, names = hexmap.Corner, "corner", r.Orientation.CornerNames()
	}
	if p.Index = slices.Index(names[:], strings.ToUpper(strings.TrimSpace(text[1:]))); p.Index < 0 {
		return hexmap.Point{}, fmt.Errorf("these hexes have no %s %.20q; theirs are %s. A corner follows a dot, and "+
			"a side a slash",
			kind, text[1:], strings.Join(names[:], ", "))
	}
	return p, nil
}

// facing takes a bare name for a side or, if no side has it, for a corner.
func (r *mapReader) facing(n decl.Node) *hexmap.Point {
	name, ok := n.Scalar("a side such as NE, or a corner such as .NE")
	for _, text := range [...]string{"/" + strings.TrimPrefix(name, "/"), "." + strings.TrimPrefix(name, ".")} {
		if p, err := r.partNamed(text); err == nil {
			return &p
		}
	}
	if sides, corners := r.Orientation.SideNames(), r.Orientation.CornerNames(); ok {
		n.Fail("a piece can't face %.20q; the sides are %s, and the corners .%s",
			name, strings.Join(sides[:], ", "), strings.Join(corners[:], ", ."))
	}
	return nil
}

var nudgeValue = decl.Value[[2]float64]{
	Form: decl.ListOf(decl.Number(-hexmap.MaxSize, hexmap.MaxSize).Form),
	Read: func(n decl.Node) ([2]float64, bool) {
		both, ok := decl.List(decl.Number(-hexmap.MaxSize, hexmap.MaxSize)).Read(n)
		if len(both) != 2 {
			return [2]float64{}, n.Expected("how far right and how far down, as in [0, -12]")
		}
		return [2]float64(both), ok
	},
}

// markDashValue tells none, which overrides the dashes of a kind, from a dash that was left out.
var markDashValue = decl.Value[[]float64]{
	Form: themefile.DashValue.Form,
	Read: func(n decl.Node) ([]float64, bool) {
		dash, ok := themefile.DashValue.Read(n)
		return append([]float64{}, dash...), ok
	},
}
