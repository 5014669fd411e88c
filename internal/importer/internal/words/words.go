// Package words knows what other tools' names for terrains, icons and lines mean in hexfig.
package words

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"hexfig/internal/importer/internal/input"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// Meaning is what a name puts on a hex.
type Meaning struct {
	// Terrain is one of the theme's terrains. If Color is set instead, the name becomes a new terrain.
	Terrain, Color string
	// IsBackground marks a terrain that any other terrain on the hex replaces.
	IsBackground bool
	Icon         string
}

//go:embed words.txt
var table string

type dictionary struct {
	theme *theme.Theme
	hexes map[string]Meaning
	lines map[string]string
	names []string // of hexes, sorted
}

var known = sync.OnceValue(func() *dictionary {
	d := &dictionary{theme: theme.Classic(), hexes: map[string]Meaning{}, lines: map[string]string{}}
	for name := range d.theme.Icons {
		d.hexes[name] = Meaning{Icon: name}
	}
	for name := range d.theme.Terrains {
		d.hexes[name] = Meaning{Terrain: name, IsBackground: name == "land"}
	}
	for name := range d.theme.Lines {
		d.lines[name] = name
	}
	for line := range strings.Lines(table) {
		if names, target, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && line[0] != '#' {
			for name := range strings.FieldsSeq(names) {
				d.define(name, target)
			}
		}
	}
	d.names = slices.Sorted(maps.Keys(d.hexes))
	return d
})

func (d *dictionary) define(name, target string) {
	switch ground, icon, _ := strings.Cut(target, "+"); {
	case target[0] == '=':
		d.lines[name] = target[1:]
	case target[:2] == "~#":
		d.hexes[name] = Meaning{Color: target[1:], IsBackground: true}
	default:
		d.hexes[name] = Meaning{Terrain: strings.Trim(ground, "~ "), IsBackground: target[0] == '~', Icon: icon}
	}
}

// Hex returns what a name means on a hex. An unknown name gives the zero Meaning.
func Hex(name string) Meaning { return known().hexes[strings.ToLower(name)] }

// IsKnown tells whether there is any meaning.
func (m Meaning) IsKnown() bool { return m != Meaning{} }

// Line returns the kind of line that a name means, or nothing.
func Line(name string) string { return known().lines[strings.ToLower(name)] }

// GuessLine finds a kind of line in a free-form name such as "Dirt roads". Its last known word counts.
func GuessLine(name string) string {
	for _, part := range slices.Backward(split(name)) {
		if kind := cmp.Or(Line(part), Line(strings.TrimSuffix(part, "s"))); kind != "" {
			return kind
		}
	}
	return ""
}

// IsTerrain tells whether the themes have a terrain.
func IsTerrain(name string) bool { return has(known().theme.Terrains, name) }

// IsIcon tells whether the themes have an icon. "none" counts, as no icon can have that name.
func IsIcon(name string) bool { return has(known().theme.Icons, name) || name == "none" }

// IsLine tells whether the themes have a kind of line.
func IsLine(name string) bool { return has(known().theme.Lines, name) }

func has[T any](styles map[string]T, name string) bool {
	_, ok := styles[theme.Fold(name)]
	return ok
}

// IsWater tells whether one of the themes' terrains has a coast.
func IsWater(terrain string) bool { return known().theme.Terrains[terrain].Water }

// Guess finds a meaning in a free-form name such as "hexSnowMountain_02". It is
// exact if nothing in the name but numbering and the like was passed over.
func Guess(name string) (m Meaning, exact bool) {
	parts := split(name)
	if whole := Hex(strings.Join(parts, "-")); whole.IsKnown() {
		return whole, true
	}
	for _, part := range parts {
		next := loosely(part)
		// Other things are often drawn on these, so they give way to any other terrain in the name.
		isPlain := next.IsBackground || next.Terrain == "grass" || next.Terrain == "plains"
		switch {
		case next.Icon != "":
			m.Icon, m.Terrain = next.Icon, cmp.Or(m.Terrain, next.Terrain)
		case next.Terrain != "" && (m.Terrain == "" || !isPlain):
			m.Terrain, m.IsBackground = next.Terrain, next.IsBackground
		}
	}
	return m, false
}

// GuessAt is [Guess] for a name in a file. It notes a guess that is not exact.
func GuessAt(at input.Position, name string) Meaning {
	m, exact := Guess(name)
	if !exact && m.IsKnown() {
		at.Note("%q is taken for %s", name, strings.Join(strings.Fields(m.Terrain+" "+m.Icon), " with "))
	}
	return m
}

// loosely looks up a word, its singular, or a long word that has one letter missing or doubled.
func loosely(word string) Meaning {
	m := cmp.Or(Hex(word), Hex(strings.TrimSuffix(word, "s")), Hex(strings.TrimSuffix(word, "es")))
	if m.IsKnown() || len(word) < 7 || len(word) > 12 {
		return m
	}
	near, ok := mistake.Nearest(word, known().names)
	extra := len(near) - len(word)
	if ok && extra*extra == 1 && near[:2] == word[:2] && near[len(near)-2:] == word[len(word)-2:] {
		return known().hexes[near]
	}
	return Meaning{}
}

// split returns the first words of a name in lower case, without fillers such as "hex".
func split(name string) []string {
	const longest = 100
	var spaced []rune
	last := ' '
	for _, r := range name[:min(len(name), longest)] {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced = append(spaced, ' ')
		}
		if last = r; !unicode.IsLetter(r) {
			r = ' '
		}
		spaced = append(spaced, unicode.ToLower(r))
	}
	return slices.DeleteFunc(strings.Fields(string(spaced)), func(word string) bool {
		return slices.Contains([]string{"hex", "hexagon", "tile", "terrain"}, word)
	})
}
