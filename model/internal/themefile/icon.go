package themefile

import (
	"encoding/hex"
	"image/color"
	"path/filepath"
	"slices"
	"strings"

	"hexfig/internal/iconfile"
	"hexfig/model/internal/decl"
	"hexfig/model/internal/themerule"
	"hexfig/model/theme"
)

// paletteColor keeps transparent apart from unset.
var paletteColor = decl.Value[color.NRGBA]{Form: decl.Color.Form, Read: func(n decl.Node) (color.NRGBA, bool) {
	c, ok := decl.Color.Read(n)
	if c.A == 0 {
		c = color.NRGBA{R: 0xff, G: 0xff, B: 0xff}
	}
	return c, ok
}}

func paletteField(p *theme.Palette, doc string) decl.Field {
	return decl.Nest("palette", decl.Record{
		decl.Set("ink", &p.Ink, paletteColor, "Outlines, path data, and currentColor in SVG."),
		decl.Set("fill", &p.Fill, paletteColor, "The lit side of things; var(--fill) in SVG."),
		decl.Set("shade", &p.Shade, paletteColor, "The side away from the light; var(--shade) in SVG."),
		decl.Set("accent", &p.Accent, paletteColor, "Roofs, flags, snow and fire; var(--accent) in SVG."),
	}, doc)
}

var iconForm = decl.Form{Name: "icon"}

// IconsForm is the form of an icon, or a list of them.
var IconsForm = decl.Either(iconForm, decl.ListOf(iconForm))

func iconsField(t *theme.Theme) decl.Field {
	var icon theme.Icon
	fields := decl.Record{
		decl.Do("art", IconsForm, func(n decl.Node) { readArt(t, &icon, n) },
			"A picture's file, path data, or another icon's name. With a list, each hex takes one of them."),
		decl.Set("name", &icon.Name, decl.Text, "What the legend calls it."),
		decl.Set("color", &icon.Palette.Ink, paletteColor, "Short for the palette's ink."),
		paletteField(&icon.Palette, "Colours in place of the theme's."),
	}
	read := func(name string, key, value decl.Node) {
		icon = entryOr(t.Icons, name, theme.Icon{Name: themerule.LegendName(key.Word())})
		if value.IsMapping() {
			fields.Read(value)
		} else {
			readArt(t, &icon, value)
		}
		if icon.Art == nil {
			key.Fail("the new icon %s needs art: a picture's file, path data, or another icon's name", name)
		}
		t.Icons[name] = icon
	}
	return decl.Dictionary("icons", decl.Either(IconsForm, fields.Form()), read, "Icons to add or restyle, by name.")
}

func readArt(t *theme.Theme, icon *theme.Icon, n decl.Node) {
	const maxDrawings = 64
	if n.IsBlank() || n.IsList() && n.Len() == 0 {
		n.Fail("expected a picture's file, path data, or another icon's name, but there is nothing here")
	}
	icon.Art = []*theme.Art{}
	for item := range n.Items() {
		other := t.Icons[theme.Fold(ReadIconName(t, item))]
		icon.Art, icon.Palette = append(icon.Art, other.Art...), icon.Palette.Or(other.Palette)
	}
	// Lists of lists would otherwise double with every line.
	if len(icon.Art) > maxDrawings {
		n.Fail("this icon has more drawings than the limit of %d; list fewer", maxDrawings)
		icon.Art = icon.Art[:1]
	}
}

// ReadIconName reads a use of an icon: a name, a file or path data. It returns a
// name that [theme.Theme.Icon] knows.
func ReadIconName(t *theme.Theme, n decl.Node) string {
	text, ok := n.Scalar("an icon's name, a picture's file, or path data")
	if _, known := t.Icons[theme.Fold(text)]; known || !ok {
		return text
	}
	name, read := "icon", readPathData
	switch {
	case isPathData(text):
	case strings.ContainsAny(text, `./\`):
		text, _ = n.Path()
		name, read = strings.TrimSuffix(filepath.Base(text), filepath.Ext(text)), readIconFile
	default:
		_, err := t.Icon(text)
		n.Fail("%v", err)
		return text
	}
	key := themerule.Unnamed + hex.EncodeToString([]byte(text)) // letter case counts in both, but not in keys
	if _, known := t.Icons[key]; !known {
		t.Icons[key] = theme.Icon{Name: themerule.LegendName(name), Art: []*theme.Art{(*theme.Art)(read(n))}}
	}
	return key
}

// isPathData tells "M0 0L9 9Z" from the names "m16" and "m4 tank.svg".
func isPathData(text string) bool {
	numbers := strings.TrimLeft(text, "Mm \t\n")
	extension := theme.Fold(filepath.Ext(text))
	return numbers != text && numbers != "" && strings.ContainsAny(numbers[:1], "+-.0123456789") &&
		strings.ContainsAny(text, " ,-") &&
		!slices.Contains([]string{".svg", ".png", ".jpg", ".jpeg", ".webp"}, extension)
}

func readPathData(n decl.Node) *iconfile.Art {
	symbol, err := iconfile.PathData(n.Word())
	if err != nil {
		n.Fail("can't use this path data: %v", err)
	}
	return iconfile.Fixed(symbol)
}

func readIconFile(n decl.Node) *iconfile.Art { return readArtFile(n, "an icon", iconfile.WidestIcon) }

// readArtFile returns the art of the file that a node names, or nil. use and widest are what it is
// for, and the most pixels that such a thing may have on a side.
func readArtFile(n decl.Node, use string, widest int) *iconfile.Art {
	path, data, ok := n.ReadFile()
	if !ok {
		return nil
	}
	art, err := n.Library().Read(path, data, widest)
	if err != nil {
		n.Fail("can't use %s as %s: %v", path, use, err)
	}
	return art
}
