package draft

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hexfig/internal/csscolor"
	"hexfig/internal/importer/internal/input"
	"hexfig/model/theme"
)

// MaxKinds is the most different tiles or types that a map may use.
const MaxKinds = 20_000

// CheckKinds refuses a count past [MaxKinds].
func CheckKinds(at input.Spot, count int) error {
	if count > MaxKinds {
		return at.Errorf("the map uses more different tiles or types than the limit of %d; split it into several maps", MaxKinds)
	}
	return nil
}

// Style is a terrain, an icon or a kind of line.
type Style struct {
	Name, Color string
	// Caption is what the legend calls it, if not by its name.
	Caption string
	// Art is an icon's path data, or another's name. Icon is the one that a terrain has.
	Art, Icon string
	Water     bool
	Width     string
	Dash      []string
}

// Styles is the terrains, the icons or the lines that a map defines.
type Styles struct {
	list []Style
	// uses counts how often each name has been asked for.
	uses   map[string]int
	spares int
}

// Restyle changes one of the theme's own.
func (s *Styles) Restyle(style Style) {
	if s.uses == nil {
		s.uses = map[string]int{}
	}
	if s.uses[theme.Fold(style.Name)]++; s.uses[theme.Fold(style.Name)] == 1 {
		s.list = append(s.list, style)
	}
}

// Add defines a new one, and returns the name that it got: a plain one that
// neither the map nor, as isBuiltIn tells, the theme has yet.
func (s *Styles) Add(style Style, isBuiltIn func(string) bool) string {
	base := slug(style.Name)
	for style.Name = base; isBuiltIn(style.Name) || s.uses[theme.Fold(style.Name)] > 0; {
		if s.uses == nil {
			s.uses = map[string]int{}
		}
		s.uses[theme.Fold(base)]++
		style.Name = base + "-" + strconv.Itoa(max(2, s.uses[theme.Fold(base)]))
	}
	s.Restyle(style)
	return style.Name
}

// SpareColor returns the next of some muted colours, for a terrain that came with none.
// Each time round they are darker or lighter, so that sixty terrains can be told apart.
func (s *Styles) SpareColor() string {
	colors := [...]int{0xc9a9a0, 0xa9b8d0, 0xc4c48a, 0xb9a3c6, 0x8fbfb0, 0xdbb27c, 0x9c9c9c, 0xd9a5bd, 0x86a386, 0xa88b6c, 0xd8d0c4, 0x7f93ad}
	lifts := [...]int{0, -48, 32, -84, -24}
	rgb, lift := colors[s.spares%len(colors)], lifts[s.spares/len(colors)%len(lifts)]
	s.spares++
	return fmt.Sprintf("#%06x", rgb+lift*0x010101)
}

func slug(name string) string {
	const longest = 40
	words := strings.FieldsFunc(norm.NFC.String(strings.ToLower(name)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	joined := []rune(strings.Join(words, "-"))
	if len(joined) == 0 {
		return "unnamed"
	}
	return string(joined[:min(len(joined), longest)])
}

// Color returns a colour as hexfig reads it, or else notes it and returns nothing.
func Color(at input.Spot, text string) string {
	if text = strings.TrimSpace(text); text == "" {
		return ""
	}
	c, ok := csscolor.Parse(text)
	if !ok {
		at.Note("the colour %s is left out, as hexfig can't read it", input.Quote(text))
		return ""
	}
	if IsColorName(text) {
		return strings.ToLower(text)
	}
	return csscolor.Format(c)
}

// IsColorName tells whether a word is one of the CSS colours.
func IsColorName(word string) bool {
	_, ok := csscolor.Parse(word)
	return ok && !strings.ContainsAny(word, "#(")
}

// Fade returns a colour of [Color] with its opacity multiplied.
func Fade(text string, opacity float64) string {
	c, ok := csscolor.Parse(text)
	if !ok || !(0 <= opacity && opacity < 1) {
		return text
	}
	return csscolor.Format(color.NRGBA{c.R, c.G, c.B, uint8(float64(c.A) * opacity)})
}
