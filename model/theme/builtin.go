package theme

import (
	"cmp"
	"errors"
	"image/color"
	"strings"
	"sync"

	"hexfig/internal/csscolor"
	"hexfig/model/mistake"
)

// builtIn makes each built-in theme when it is first asked for.
var builtIn = map[string]func() *Theme{
	"classic": sync.OnceValue(classic), "atlas": sync.OnceValue(atlas), "ink": sync.OnceValue(ink),
	"dark": sync.OnceValue(dark), "slate": sync.OnceValue(slate), "board": sync.OnceValue(board),
}

// Names returns the names of the built-in themes.
func Names() []string { return []string{"classic", "atlas", "ink", "dark", "slate", "board"} }

// Named returns a copy of a built-in theme.
func Named(name string) (*Theme, error) {
	if get := builtIn[Fold(name)]; get != nil {
		return get().Clone(), nil
	}
	return nil, errors.New(mistake.Unknown("theme", Fold(name), Names()))
}

// Classic returns a copy of the default theme.
func Classic() *Theme { return builtIn["classic"]().Clone() }

// The built-in themes are written with the helpers below. Colours are CSS. A palette is
// its ink, fill, shade and accent, as far as it has them; "" or 0 leaves a value as it was.

func css(name string) color.NRGBA {
	c, _ := csscolor.Parse(name)
	return c
}

func colors(names ...string) (all []color.NRGBA) {
	for _, name := range names {
		all = append(all, css(name))
	}
	return all
}

func paletteOf(names ...string) Palette {
	c := append(colors(names...), make([]color.NRGBA, 4)...)
	return Palette{c[0], c[1], c[2], c[3]}
}

func (t *Theme) recolorTerrain(name, ground string, palette ...string) {
	kind := t.Terrains[name]
	kind.Color, kind.Palette = css(ground), paletteOf(palette...).Or(kind.Palette)
	t.Terrains[name] = kind
}

// strew is recolorTerrain that also sets the icon, the count and the size of its symbols.
func (t *Theme) strew(name, ground, icon string, count int, size float64, palette ...string) {
	kind := t.Terrains[name]
	kind.Icon, kind.Count, kind.Size = icon, count, size
	t.Terrains[name] = kind
	t.recolorTerrain(name, ground, palette...)
}

func (t *Theme) recolorIcons(names string, palette ...string) {
	for name := range strings.FieldsSeq(names) {
		icon := t.Icons[name]
		icon.Palette = paletteOf(palette...).Or(icon.Palette)
		t.Icons[name] = icon
	}
}

func (t *Theme) restyleLine(name, core, casing string, width float64, dash ...float64) {
	line := t.Lines[name]
	if line.Color, line.Width = css(core), cmp.Or(width, line.Width); casing != "" {
		line.Casing = css(casing)
	}
	if dash != nil {
		line.Dash = dash
	}
	t.Lines[name] = line
}
