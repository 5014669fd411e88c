// Package hexjson imports HexJSON, the format of hex cartograms.
package hexjson

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/tree"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// Picks names the properties that become labels, values and regions.
type Picks struct{ Label, Value, Region string }

// The names of a label that are no property.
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
func Read(root *tree.Node, picks Picks) (*draft.Map, error) {
	layout, err := readLayout(root)
	if err != nil {
		return nil, err
	}
	r := &reader{Picks: picks, Map: &draft.Map{
		Notation: hexmap.Notation{Layout: layout, Coordinates: hexmap.Offset},
		Spelling: hexmap.Pairs,
		Remarks:  []string{"HexJSON's r grows upward and hexfig's rows downward, so each hex here is q,-r."},
		Settings: []string{"grid: {color: white, width: 1.5}"},
	}}
	r.Terrains.Restyle(draft.Style{Name: "land", Color: "#d5dde4"})
	hexes := root.Get("hexes")
	if hexes == nil || len(hexes.Children) == 0 {
		return nil, root.Errorf(`HexJSON needs "hexes", with a q and an r for each`)
	}
	if err := r.place(hexes); err != nil {
		return nil, err
	}
	if err := r.checkProperties(hexes); err != nil {
		return nil, err
	}
	r.describe()
	return r.Map, r.readRest(root)
}

// readLayout allows for r growing upward: columns that move up leave the others lower.
func readLayout(root *tree.Node) (hex.Layout, error) {
	const choices = "odd-r, even-r, odd-q or even-q"
	switch name := root.String("layout"); strings.ToLower(strings.TrimSpace(name)) {
	case "odd-r":
		return hex.Layout{Orientation: hex.Pointy, Shift: hex.Odd}, nil
	case "even-r":
		return hex.Layout{Orientation: hex.Pointy, Shift: hex.Even}, nil
	case "odd-q":
		return hex.Layout{Orientation: hex.Flat, Shift: hex.Even}, nil
	case "even-q":
		return hex.Layout{Orientation: hex.Flat, Shift: hex.Odd}, nil
	case "":
		return hex.Layout{}, root.Errorf(`HexJSON needs a "layout": %s`, choices)
	default:
		return hex.Layout{}, root.Get("layout").Errorf("the layout is %s, not %s", choices, input.Quote(name))
	}
}

func (r *reader) locate(n *tree.Node) (hex.Coord, error) {
	column, err := n.Whole("q")
	if err != nil {
		return hex.Coord{}, err
	}
	row, err := n.Whole("r")
	if err != nil {
		return hex.Coord{}, err
	}
	if _, err := r.Locate(n.Spot, column, row); err != nil { // so that the message has the file's own numbers
		return hex.Coord{}, err
	}
	return r.FromOffset(column, -row), nil
}

func (r *reader) place(hexes *tree.Node) error {
	for n := range hexes.All() {
		if n.Get("q") == nil && n.Get("r") == nil {
			n.Note("%s is left out, as it has no q and r", title(n))
			continue
		}
		at, err := r.locate(n)
		if err != nil {
			return err
		}
		_, number, err := r.Put(n.Spot, at)
		if err != nil {
			return err
		}
		if number == len(r.sources) {
			r.sources = append(r.sources, n)
			continue
		}
		covered := r.sources[number]
		covered.Note("%s is left out, as %s has the same q and r", title(covered), title(n))
		r.sources[number] = n
	}
	return nil
}

// title is how a note names a hex.
func title(n *tree.Node) string {
	if name := n.String("n", "name"); name != "" && name != n.Name {
		return input.Quote(n.Name) + " (" + input.Quote(name) + ")"
	}
	return input.Quote(n.Name)
}

// checkProperties refuses a pick that no hex has, and notes the properties that nothing uses.
func (r *reader) checkProperties(hexes *tree.Node) error {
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
			return hexes.Errorf("%s", mistake.Unknown("property", pick, names[:min(len(names), mostOffered)]))
		}
	}
	for _, name := range names {
		if counts[name] > 0 {
			first[name].NoteMany(counts[name], "the property %s is left out; --label, --value or --region can use it", input.Quote(name))
		}
	}
	return nil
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
	switch {
	case property == "":
		return ""
	case property == key:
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
	shaded := false
	for i, h := range r.Hexes() {
		n := r.sources[i]
		d := h.Details()
		if d.Label = draft.Lettering(n.Spot, r.label(n)); d.Label != n.Name {
			d.Remark = n.Name
		}
		if r.Value == "" {
			d.Color = draft.Color(n.Spot, n.String("colour", "color"))
		} else if d.Value = r.value(n); d.Value != "" {
			shaded = true
		}
		if name := pick(n, r.Region); name != "" {
			if regions[name] == 0 {
				r.Regions = append(r.Regions, draft.Region{Name: draft.Lettering(n.Spot, name)})
				regions[name] = len(r.Regions)
			}
			region := &r.Regions[regions[name]-1]
			region.Hexes = append(region.Hexes, h.At)
		}
	}
	if shaded {
		r.Shade(r.Value)
		for i := range r.Regions {
			r.Regions[i].Color = "black" // any hue would be taken for a value
		}
	}
}

func (r *reader) value(n *tree.Node) string {
	text := pick(n, r.Value)
	v, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(text, "%")), 64)
	switch {
	case text == "":
		n.Note("this hex has no %s, so it is not shaded", input.Quote(r.Value))
	case err != nil || !(math.Abs(v) <= math.MaxFloat32):
		n.Note("the value %s is left out, as it is no plain number such as 1234.5", input.Quote(text))
	default:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return ""
}

// readRest reads what stands beside the layout and the hexes.
func (r *reader) readRest(root *tree.Node) error {
	layout, hexes := root.Get("layout"), root.Get("hexes")
	for n := range root.All() {
		switch {
		case n == layout || n == hexes || n.Name == "version" || n.Kind == tree.Null:
		case n.Name == "boundaries":
			if err := r.readBoundaries(n); err != nil {
				return err
			}
		case n.Kind != tree.Scalar:
			n.Note("%s is left out", input.Quote(n.Name))
		case n.Name == "title":
			r.Title = draft.Lettering(n.Spot, n.Text)
		case n.Name == "description":
			r.Description = draft.Prose(n.Spot, n.Text)
		default:
			r.Remarks = append(r.Remarks, n.Name+": "+n.Text)
		}
	}
	return nil
}
