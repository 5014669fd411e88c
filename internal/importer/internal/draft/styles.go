package draft

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hexfig/internal/csscolor"
	"hexfig/internal/importer/internal/input"
	"hexfig/model/theme"
)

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
