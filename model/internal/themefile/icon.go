package themefile

import (
	"encoding/hex"
	"image/color"
	"path/filepath"
	"strings"

	"hexfig/internal/iconfile"
	"hexfig/internal/shape"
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

var paletteFields = decl.Record[theme.Palette]{
	decl.Set("ink", "Outlines, path data, and currentColor in SVG.", paletteColor, func(p *theme.Palette) *color.NRGBA {
		return &p.Ink
	}),
	decl.Set("fill", "The lit side of things; var(--fill) in SVG.", paletteColor, func(p *theme.Palette) *color.NRGBA {
		return &p.Fill
	}),
	decl.Set("shade", "The side away from the light; var(--shade) in SVG.", paletteColor,
		func(p *theme.Palette) *color.NRGBA { return &p.Shade }),
	decl.Set("accent", "Roofs, flags, snow and fire; var(--accent) in SVG.", paletteColor,
		func(p *theme.Palette) *color.NRGBA { return &p.Accent }),
}

// iconReader is an icon being defined.
type iconReader struct {
	theme.Icon
	of *theme.Theme
}

var (
	iconForm = decl.Form{Name: "icon"}
	artForm  = decl.Either(iconForm, decl.ListOf(iconForm))
)

var iconFields = decl.Record[iconReader]{
	decl.Do("art", "An SVG or PNG file, path data, or another icon's name. With a list, each hex takes one of them.",
		artForm, (*iconReader).readArt),
	decl.Set("name", "What the legend calls it.", decl.Text, func(r *iconReader) *string { return &r.Name }),
	decl.Set("color", "Short for the palette's ink.", paletteColor, func(r *iconReader) *color.NRGBA {
		return &r.Palette.Ink
	}),
	decl.Nest("palette", "Colours in place of the theme's.", paletteFields, func(r *iconReader) *theme.Palette {
		return &r.Palette
	}),
}

func readIcons(t *theme.Theme, n decl.Node) {
	decl.Entries(n, func(name string, key, value decl.Node) {
		icon, known := t.Icons[name]
		if !known {
			icon.Name = themerule.LegendName(name)
		}
		r := iconReader{icon, t}
		if value.IsMapping() {
			iconFields.Read(&r, value)
		} else {
			r.readArt(value)
		}
		if r.Art == nil {
			key.Fail("the new icon %s needs art: an SVG or PNG file, path data, or another icon's name", name)
		}
		t.Icons[name] = r.Icon
	})
}

func (r *iconReader) readArt(n decl.Node) {
	if n.IsBlank() || n.IsList() && n.Len() == 0 {
		n.Fail("expected an SVG or PNG file, path data, or another icon's name, but there is nothing here")
	}
	r.Art = []*theme.Art{}
	for item := range n.Items() {
		other := r.of.Icons[theme.Fold(ReadIconName(r.of, item))]
		r.Art, r.Palette = append(r.Art, other.Art...), r.Palette.Or(other.Palette)
	}
	// Lists of lists would otherwise double with every line.
	if len(r.Art) > maxDrawings {
		n.Fail("this icon has more drawings than the limit of %d; list fewer", maxDrawings)
		r.Art = r.Art[:1]
	}
}

const maxDrawings = 64

// ReadIconName reads a use of an icon: a name, a file or path data. It returns a
// name that [theme.Theme.Icon] knows.
func ReadIconName(t *theme.Theme, n decl.Node) string {
	text, ok := n.Scalar("an icon's name, an SVG or PNG file, or path data")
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
		strings.ContainsAny(text, " ,-") && extension != ".svg" && extension != ".png"
}

func readPathData(n decl.Node) *iconfile.Art {
	text, _ := n.Text()
	symbol, err := iconfile.PathData(text)
	if err != nil {
		n.Fail("can't use this path data: %v", err)
	}
	return iconfile.Fixed(symbol)
}

func readIconFile(n decl.Node) *iconfile.Art {
	path, data, ok := n.ReadFile()
	if !ok {
		return nil
	}
	var err error
	art := iconfile.FromSVG(func() []byte { return data })
	if iconfile.IsPNG(data) {
		var symbol *shape.Symbol
		symbol, err = iconfile.PNG(data)
		art = iconfile.Fixed(symbol)
	} else {
		black := color.NRGBA{A: 0xff}
		_, err = iconfile.SVG(data, iconfile.Colors{Fill: black, Shade: black, Accent: black}.Variables())
	}
	if err != nil {
		n.Fail("can't use %s as an icon: %v", path, err)
	}
	return art
}
