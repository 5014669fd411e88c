// Package draft holds the map that an importer fills in, and writes it as YAML.
package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hexfig/internal/csscolor"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/words"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
)

// Map is what the YAML will say. Colours are kept as they will be written.
type Map struct {
	hexmap.Notation
	// Numbers is how the hexes' numbers are printed on the map.
	Numbers hexmap.Numbering
	// Remarks become comments at the top.
	Remarks            []string
	Title, Description string
	Theme              string
	// Width is that of a hex, unless it is 0 or too large for the map.
	Width int
	// Settings is further lines of YAML.
	Settings []string
	Legend   bool
	// Shade is the title of the colour bar, if hexes are coloured by their values.
	Shade string
	// Terrains, Icons and Lines are those that the map adds or restyles.
	Terrains, Icons, Lines Styles
	Paths                  []Path
	Regions                []Region
	// Hexes is in the order of adding. Only [Map.Put] adds to it.
	Hexes []Hex

	index map[hex.Coord]int32
	// steps is the length of all paths, and spares the number of terrains that were given a default colour.
	steps, spares int
}

// New returns an empty map.
func New() *Map {
	return &Map{
		Terrains: Styles{isBuiltIn: words.IsTerrain, uses: map[string]int{}},
		Icons:    Styles{isBuiltIn: words.IsIcon, uses: map[string]int{}},
		Lines:    Styles{isBuiltIn: words.IsLine, uses: map[string]int{}},
		index:    map[hex.Coord]int32{},
	}
}

// Hex is one hex. Its Detail is nil if it is only a terrain.
type Hex struct {
	At      hex.Coord
	Terrain string
	*Detail
}

// Detail is everything about a hex but its terrain.
type Detail struct {
	ID, Color, Label, Link, Value string
	Icons                         []string
	Tiles                         []Tile
	// Edges names a line for each side, by [hex.Direction].
	Edges [6]string
	// Comments stand above the hex.
	Comments []string
}

// Details returns the hex's detail, to be changed.
func (h *Hex) Details() *Detail {
	if h.Detail == nil {
		h.Detail = new(Detail)
	}
	return h.Detail
}

// AddIcon adds an icon, unless the hex has it.
func (h *Hex) AddIcon(name string) {
	if d := h.Details(); !slices.Contains(d.Icons, name) {
		d.Icons = append(d.Icons, name)
	}
}

// Path is a line through hexes, or along the sides between neighbouring corners.
type Path struct {
	Kind, Label string
	Through     []hex.Coord
	// Along gives each corner as the start of a side, since the YAML names a corner by one of its hexes.
	Along    []hex.Side
	Comments []string
}

// Region is a named group of hexes.
type Region struct {
	Name  string
	Hexes []hex.Coord
}

// Locate returns the hex that two numbers at a position stand for. Numbers past the limits refuse the import.
func (m *Map) Locate(at input.Position, first, second int) hex.Coord {
	h, err := m.Hex(first, second)
	if err != nil {
		at.Refuse("%v", err)
	}
	return h
}

// Put returns a hex of the map, which it adds if need be, and its index in Hexes. The pointer is good until the next
// call. One hex too many refuses the import.
func (m *Map) Put(at input.Position, h hex.Coord) (_ *Hex, index int) {
	i, ok := m.index[h]
	if !ok {
		CheckLimit(at, "hexes", len(m.Hexes)+1, hexmap.MaxHexes)
		i = int32(len(m.Hexes))
		m.index[h], m.Hexes = i, append(m.Hexes, Hex{At: h})
	}
	return &m.Hexes[i], int(i)
}

// Find returns a hex of the map, or nil.
func (m *Map) Find(h hex.Coord) *Hex {
	if i, ok := m.index[h]; ok {
		return &m.Hexes[i]
	}
	return nil
}

// AddPath adds a path through some hexes, and tells whether it did. Paths too long in all refuse the import.
func (m *Map) AddPath(at input.Position, path Path) bool {
	const maxSteps = 1_000_000
	path.Through = slices.Compact(path.Through)
	if len(path.Through) < 2 {
		at.Note("a path within one hex is left out")
		return false
	}
	for i, stop := range path.Through[1:] {
		m.steps += path.Through[i].Distance(stop)
	}
	if m.steps > maxSteps {
		at.Refuse("the paths so far pass more hexes than the limit of %d; shorten them", maxSteps)
	}
	m.Paths = append(m.Paths, path)
	return true
}

// CheckLimit refuses the import if the map has too many of something.
func CheckLimit(at input.Position, what string, count, limit int) {
	if count > limit {
		at.Refuse("the map has more %s than the limit of %d; split it into several maps", what, limit)
	}
}

// CheckKinds refuses the import if the map uses too many different tiles or types.
func CheckKinds(at input.Position, count int) {
	CheckLimit(at, "different tiles or types", count, 20_000)
}

// Style is a terrain, an icon or a kind of line.
type Style struct {
	Name, Color string
	// Caption is the style's name in the legend, if that is not Name.
	Caption string
	// Art is an icon's path data, or the name of another icon. Icon is a terrain's icon.
	Art, Icon string
	Water     bool
	Width     string
	Dash      []string
	// Tile is a terrain's art. Like is the built-in terrain whose cost and sight it takes.
	Tile *Tile
	Like *theme.Terrain
}

// Styles is the terrains, the icons or the lines that a map defines.
type Styles struct {
	list      []Style
	isBuiltIn func(name string) bool
	// uses counts how often each name has been asked for.
	uses map[string]int
}

// Restyle changes a style of the theme. The first change to each name stays.
func (s *Styles) Restyle(style Style) {
	if s.uses[theme.Fold(style.Name)]++; s.uses[theme.Fold(style.Name)] == 1 {
		s.list = append(s.list, style)
	}
}

// Add defines a new style. It returns the name that the style got, which is plain and is not yet in use.
func (s *Styles) Add(style Style) string {
	base := slug(style.Name)
	for style.Name = base; s.isBuiltIn(style.Name) || s.uses[theme.Fold(style.Name)] > 0; {
		s.uses[theme.Fold(base)]++
		style.Name = base + "-" + strconv.Itoa(max(2, s.uses[theme.Fold(base)]))
	}
	s.Restyle(style)
	return style.Name
}

// AddTerrain is [Styles.Add] for a terrain. A terrain with no colour gets the next of twelve muted ones, which are
// darker or lighter each time round, so that sixty terrains can be told apart.
func (m *Map) AddTerrain(style Style) string {
	colors := [...]int{
		0xc9a9a0, 0xa9b8d0, 0xc4c48a, 0xb9a3c6, 0x8fbfb0, 0xdbb27c,
		0x9c9c9c, 0xd9a5bd, 0x86a386, 0xa88b6c, 0xd8d0c4, 0x7f93ad,
	}
	lifts := [...]int{0, -48, 32, -84, -24}
	if style.Color == "" {
		rgb, lift := colors[m.spares%len(colors)], lifts[m.spares/len(colors)%len(lifts)]
		style.Color, m.spares = fmt.Sprintf("#%06x", rgb+lift*0x010101), m.spares+1
	}
	return m.Terrains.Add(style)
}

func slug(name string) string {
	const longest = 40
	words := strings.FieldsFunc(norm.NFC.String(strings.ToLower(name)), func(r rune) bool { return !isAlphanumeric(r) })
	return cmp.Or(fmt.Sprintf("%.*s", longest, strings.Join(words, "-")), "unnamed")
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// Color returns a colour as hexfig reads it. If it can't be read, it is noted, and the result is empty.
func Color(at input.Position, text string) string {
	text = strings.TrimSpace(text)
	if c, ok := csscolor.Parse(text); ok {
		return cmp.Or(NamedColor(text), csscolor.Format(c))
	}
	if text != "" {
		at.Note("the colour %q is left out, as hexfig can't read it", text)
	}
	return ""
}

// NamedColor returns a word in lower case if it is the name of a CSS colour, and otherwise nothing.
func NamedColor(word string) string {
	if _, ok := csscolor.Parse(word); !ok || strings.ContainsAny(word, "#(") {
		return ""
	}
	return strings.ToLower(word)
}

// hasLegend tells whether the map gets a legend. It gets none that would be very long, or would need another font.
func (m *Map) hasLegend() bool {
	const most = 40
	added := slices.Concat(m.Terrains.list, m.Icons.list, m.Lines.list)
	lacksFont := func(s Style) bool { return needsFont(s.Name) }
	return m.Legend && len(added) <= most && !slices.ContainsFunc(added, lacksFont)
}
