package importer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// The values of --label, --value and --region that name no property: each hex's key, and no labels.
const (
	key     = "id"
	nothing = "none"
)

// cartogram reads HexJSON, the format of hex cartograms.
type cartogram struct {
	*draft.Map
	*Options
	// sources holds the node that each hex of the map came from.
	sources []*input.Node
}

func readHexJSON(m *draft.Map, root *input.Node, options *Options) {
	r := &cartogram{Map: m, Options: options}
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

// layouts swaps odd and even for columns. HexJSON shifts its odd columns up, so in hexfig the even ones shift down.
var layouts = map[string]hex.Layout{
	"odd-r":  {Orientation: hex.Pointy, Shift: hex.Odd},
	"even-r": {Orientation: hex.Pointy, Shift: hex.Even},
	"odd-q":  {Orientation: hex.Flat, Shift: hex.Even},
	"even-q": {Orientation: hex.Flat, Shift: hex.Odd},
}

func readLayout(root *input.Node) hex.Layout {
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

func (r *cartogram) locate(n *input.Node) hex.Coord {
	column, row := n.Whole("q"), n.Whole("r")
	r.Locate(n.Position, column, row) // checks the limits, with the file's own numbers in the message
	return r.FromOffset(column, -row)
}

func (r *cartogram) place(n *input.Node) {
	if n.Get("q") == nil && n.Get("r") == nil {
		n.Note("%s is left out, as it has no q and r", title(n))
	} else if _, i := r.Put(n.Position, r.locate(n)); i == len(r.sources) {
		r.sources = append(r.sources, n)
	} else {
		r.sources[i].Note("%s is left out, as %s has the same q and r", title(r.sources[i]), title(n))
		r.sources[i] = n
	}
}

// title is how a note names a hex.
func title(n *input.Node) string {
	if name := n.String("n", "name"); name != "" && name != n.Name {
		return fmt.Sprintf("%q (%q)", n.Name, name)
	}
	return strconv.Quote(n.Name)
}

// checkProperties refuses a pick that no hex has, and notes the properties that nothing uses.
func (r *cartogram) checkProperties(hexes *input.Node) {
	var names []string
	first, counts := map[string]*input.Node{}, map[string]int{}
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
			input.Stop(hexes.Errorf("%s", mistake.Unknown("property", pick, names[:min(len(names), mostOffered)])))
		}
	}
	for _, name := range names {
		first[name].NoteMany(counts[name], "the property %q is left out; --label, --value or --region can use it", name)
	}
}

func (r *cartogram) uses(n, property *input.Node, label string) bool {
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

func pick(n *input.Node, property string) string {
	switch property {
	case "":
		return ""
	case key:
		return cmp.Or(n.String(key), n.Name)
	}
	return n.String(property)
}

func (r *cartogram) label(n *input.Node) string {
	if r.Label == "" {
		return cmp.Or(n.String("n", "name"), n.Name)
	}
	return pick(n, r.Label)
}

// describe gives each hex its id, its label, its colour or value, and its region.
func (r *cartogram) describe() {
	regions := map[string]int{}
	for i, n := range r.sources {
		d := r.Hexes[i].Details()
		d.ID, d.Label = draft.Prose(n.Position, n.Name), draft.Lettering(n.Position, r.label(n))
		if r.Value == "" {
			d.Color = draft.Color(n.Position, n.String("colour", "color"))
		} else if d.Value = r.value(n); d.Value != "" {
			r.Shade = r.Value
		}
		if name := pick(n, r.Region); name != "" {
			if regions[name] == 0 {
				r.Regions = append(r.Regions, draft.Region{Name: draft.Lettering(n.Position, name)})
				regions[name] = len(r.Regions)
			}
			region := &r.Regions[regions[name]-1]
			region.Hexes = append(region.Hexes, r.Hexes[i].At)
		}
	}
}

func (r *cartogram) value(n *input.Node) string {
	text := pick(n, r.Value)
	v, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(text, "%")), 64)
	switch {
	case text == "":
		n.Note("this hex has no %q, so it is drawn as no data", r.Value)
	case err != nil || !(math.Abs(v) <= math.MaxFloat32):
		n.Note("the value %q is left out, as it is no plain number such as 1234.5", text)
	default:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return ""
}

// readRest reads the top-level members other than the layout and the hexes.
func (r *cartogram) readRest(root *input.Node) {
	layout, hexes := root.Get("layout"), root.Get("hexes")
	for n := range root.All() {
		switch {
		case n == layout || n == hexes || n.Name == "version" || n.Kind == input.Null:
		case n.Name == "boundaries":
			r.readBoundaries(n)
		case n.Kind != input.Scalar:
			n.Note("%q is left out", n.Name)
		case n.Name == "title":
			r.Title = draft.Lettering(n.Position, n.Text)
		case n.Name == "description":
			r.Description = draft.Prose(n.Position, n.Text)
		default:
			r.Remarks = append(r.Remarks, n.Name+": "+n.Text)
		}
	}
}

// edge is one side of a hex, from one corner to the next. As in [draft.Path], a corner is the start of a side.
type edge [2]hex.Side

// readBoundaries turns boundaries into paths. Those of one type share a kind of line, to be restyled in one place.
func (r *cartogram) readBoundaries(boundaries *input.Node) {
	type look struct{ name, color string }
	kinds := map[look]string{}
	for n := range boundaries.All() {
		var edges []edge
		for e := range n.Get("edges").All() {
			edges = append(edges, r.readEdge(e))
		}
		if len(edges) == 0 {
			n.Note("the boundary %q is left out, as it has no edges", n.Name)
			continue
		}
		color := draft.Color(n.Position, n.String("stroke", "colour", "color"))
		l := look{cmp.Or(n.String("type"), n.Name, "boundary"), cmp.Or(color, "black")}
		if kinds[l] == "" {
			kinds[l] = r.Lines.Add(draft.Style{Name: l.name, Color: l.color, Width: "5"})
		}
		first := len(r.Paths)
		for _, corners := range chain(edges) {
			r.Paths = append(r.Paths, draft.Path{Kind: kinds[l], Along: corners})
		}
		if n.Name != "" && n.Name != l.name {
			r.Paths[first].Comments = []string{n.Name}
		}
		for p := range n.All() {
			if !slices.Contains([]string{"edges", "type", "stroke", "colour", "color"}, p.Name) {
				p.Note("the boundary property %q is left out", p.Name)
			}
		}
	}
}

// readEdge reads an edge, whose number counts clockwise from NE on a pointy hex, and from N on a flat one.
func (r *cartogram) readEdge(n *input.Node) edge {
	at, e := r.locate(n), n.Whole("e")
	if e = max(e, -e); e < 1 || e > 6 {
		cmp.Or(n.Get("e"), n).Refuse("an edge is from 1 to 6, or from -1 to -6")
	}
	from, to := hex.NorthEast.Turn(e-1), hex.NorthEast.Turn(e)
	if r.Orientation == hex.Flat { // a flat hex is a mirrored pointy one, so its corners count the other way
		from, to = 5-from, 5-to
	}
	return edge{{Hex: at, Direction: from}, {Hex: at, Direction: to}}
}

// chain joins edges, in any order and either direction, into unbroken lines with each edge once.
func chain(edges []edge) (lines [][]hex.Side) {
	onward := map[hex.Corner][]hex.Side{}
	leadsTo := func(to hex.Corner) func(hex.Side) bool {
		return func(c hex.Side) bool { return c.Start() == to }
	}
	for _, e := range edges {
		if from, to := e[0].Start(), e[1].Start(); !slices.ContainsFunc(onward[from], leadsTo(to)) {
			onward[from], onward[to] = append(onward[from], e[1]), append(onward[to], e[0])
		}
	}
	walk := func(start hex.Side) []hex.Side {
		line := []hex.Side{start}
		for at := start.Start(); len(onward[at]) > 0; at = line[len(line)-1].Start() {
			next := onward[at][0]
			onward[at], onward[next.Start()] = onward[at][1:], slices.DeleteFunc(onward[next.Start()], leadsTo(at))
			line = append(line, next)
		}
		return line
	}
	// Lines with loose ends go first. What is left then is rings.
	for _, parity := range [...]int{1, 0} {
		for _, e := range edges {
			for _, start := range e {
				if ways := len(onward[start.Start()]); ways > 0 && ways%2 == parity {
					lines = append(lines, walk(start))
				}
			}
		}
	}
	return lines
}
