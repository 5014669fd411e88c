// Package hexjson imports HexJSON, the format of hex cartograms.
package hexjson

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/tree"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// Picks names the properties that become labels, values and regions.
type Picks struct{ Label, Value, Region string }

// The picks that name no property: each hex's key, and no labels.
const (
	key     = "id"
	nothing = "none"
)

type reader struct {
	*draft.Map
	Picks
	// sources holds the node that each hex of the map came from.
	sources []*tree.Node
}

// Read imports a HexJSON document.
func Read(m *draft.Map, root *tree.Node, picks Picks) {
	r := &reader{Map: m, Picks: picks}
	m.Notation = hexmap.Notation{Layout: readLayout(root), Coordinates: hexmap.Offset, Spelling: hexmap.Pairs}
	m.Remarks = []string{"HexJSON's r grows upward and hexfig's rows downward, so each hex here is q,-r."}
	m.Settings = []string{"grid: {color: white, width: 1.5}"}
	m.Terrains.Restyle(draft.Style{Name: "land", Color: "#d5dde4"})
	hexes := root.Get("hexes")
	if hexes == nil || len(hexes.Children) == 0 {
		root.Refuse(`HexJSON needs "hexes", with a q and an r for each`)
	}
	for n := range hexes.All() {
		r.place(n)
	}
	r.checkProperties(hexes)
	r.describe()
	r.readRest(root)
}

// layouts allows for r growing upward: when the odd columns move up, the even ones are the lower.
var layouts = map[string]hex.Layout{
	"odd-r":  {Orientation: hex.Pointy, Shift: hex.Odd},
	"even-r": {Orientation: hex.Pointy, Shift: hex.Even},
	"odd-q":  {Orientation: hex.Flat, Shift: hex.Even},
	"even-q": {Orientation: hex.Flat, Shift: hex.Odd},
}

func readLayout(root *tree.Node) hex.Layout {
	const choices = "odd-r, even-r, odd-q or even-q"
	name := root.String("layout")
	layout, ok := layouts[strings.ToLower(strings.TrimSpace(name))]
	if name == "" {
		root.Refuse(`HexJSON needs a "layout": %s`, choices)
	} else if !ok {
		root.Get("layout").Refuse("the layout is %s, not %q", choices, name)
	}
	return layout
}

func (r *reader) locate(n *tree.Node) hex.Coord {
	column, row := n.Whole("q"), n.Whole("r")
	r.Locate(n.Spot, column, row) // checks the limits, with the file's own numbers in the message
	return r.FromOffset(column, -row)
}

func (r *reader) place(n *tree.Node) {
	if n.Get("q") == nil && n.Get("r") == nil {
		n.Note("%s is left out, as it has no q and r", title(n))
	} else if _, i := r.Put(n.Spot, r.locate(n)); i == len(r.sources) {
		r.sources = append(r.sources, n)
	} else {
		r.sources[i].Note("%s is left out, as %s has the same q and r", title(r.sources[i]), title(n))
		r.sources[i] = n
	}
}

// title is how a note names a hex.
func title(n *tree.Node) string {
	if name := n.String("n", "name"); name != "" && name != n.Name {
		return fmt.Sprintf("%q (%q)", n.Name, name)
	}
	return strconv.Quote(n.Name)
}

// checkProperties refuses a pick that no hex has, and notes the properties that nothing uses.
func (r *reader) checkProperties(hexes *tree.Node) {
	var names []string
	first, counts := map[string]*tree.Node{}, map[string]int{}
	for _, n := range r.sources {
		label := r.label(n)
		for p := range n.All() {
			if first[p.Name] == nil {
				first[p.Name], names = p, append(names, p.Name)
			}
			if !r.uses(n, p, label) {
				counts[p.Name]++
			}
		}
	}
	for i, pick := range [...]string{r.Label, r.Value, r.Region} {
		if pick != "" && pick != key && first[pick] == nil && (i > 0 || pick != nothing) {
			const mostOffered = 100
			hexes.Refuse("%v", errors.New(mistake.Unknown("property", pick, names[:min(len(names), mostOffered)])))
		}
	}
	for _, name := range names {
		first[name].NoteMany(counts[name], "the property %q is left out; --label, --value or --region can use it", name)
	}
}

func (r *reader) uses(n, property *tree.Node, label string) bool {
	switch property.Name {
	case "q", "r":
		return true
	case "colour", "color":
		return r.Value == ""
	case "n", "name", key:
		if property.Text == label || property.Text == n.Name {
			return true
		}
	}
	return property.Name != "" && slices.Contains([]string{r.Label, r.Value, r.Region}, property.Name)
}

func pick(n *tree.Node, property string) string {
	switch property {
	case "":
		return ""
	case key:
		return cmp.Or(n.String(key), n.Name)
	}
	return n.String(property)
}

func (r *reader) label(n *tree.Node) string {
	if r.Label == "" {
		return cmp.Or(n.String("n", "name"), n.Name)
	}
	return pick(n, r.Label)
}

// describe gives each hex its label, its colour or value, and its region.
func (r *reader) describe() {
	regions := map[string]int{}
	for i, n := range r.sources {
		d := r.Hexes[i].Details()
		if d.Label = draft.Lettering(n.Spot, r.label(n)); d.Label != n.Name {
			d.Remark = n.Name
		}
		if r.Value == "" {
			d.Color = draft.Color(n.Spot, n.String("colour", "color"))
		} else if d.Value = r.value(n); d.Value != "" {
			r.Shade = r.Value
		}
		if name := pick(n, r.Region); name != "" {
			if regions[name] == 0 {
				r.Regions = append(r.Regions, draft.Region{Name: draft.Lettering(n.Spot, name)})
				regions[name] = len(r.Regions)
			}
			region := &r.Regions[regions[name]-1]
			region.Hexes = append(region.Hexes, r.Hexes[i].At)
		}
	}
}

func (r *reader) value(n *tree.Node) string {
	text := pick(n, r.Value)
	v, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(text, "%")), 64)
	switch {
	case text == "":
		n.Note("this hex has no %q, so it is not shaded", r.Value)
	case err != nil || !(math.Abs(v) <= math.MaxFloat32):
		n.Note("the value %q is left out, as it is no plain number such as 1234.5", text)
	default:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return ""
}

// readRest reads what stands beside the layout and the hexes.
func (r *reader) readRest(root *tree.Node) {
	layout, hexes := root.Get("layout"), root.Get("hexes")
	for n := range root.All() {
		switch {
		case n == layout || n == hexes || n.Name == "version" || n.Kind == tree.Null:
		case n.Name == "boundaries":
			r.readBoundaries(n)
		case n.Kind != tree.Scalar:
			n.Note("%q is left out", n.Name)
		case n.Name == "title":
			r.Title = draft.Lettering(n.Spot, n.Text)
		case n.Name == "description":
			r.Description = draft.Prose(n.Spot, n.Text)
		default:
			r.Remarks = append(r.Remarks, n.Name+": "+n.Text)
		}
	}
}
