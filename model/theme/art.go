package theme

import (
	"cmp"
	"embed"
	"image/color"
	"strings"

	"hexfig/internal/iconfile"
	"hexfig/model/internal/themerule"
)

// Icon is a small picture for a hex.
type Icon struct {
	Name string // as a legend shows it
	// Art has one drawing or more. A hex's coordinates choose among them.
	Art     []*Art
	Palette Palette
}

// Palette is the colours that art may ask for. A zero colour is unset.
type Palette struct {
	Ink    color.NRGBA // outlines: currentColor in SVG
	Fill   color.NRGBA // the lit side of things: var(--fill)
	Shade  color.NRGBA // the side away from the light: var(--shade)
	Accent color.NRGBA // roofs, flags, snow and fire: var(--accent)
}

// Or returns p, with the colours that it leaves unset taken from q.
func (p Palette) Or(q Palette) Palette {
	return Palette{cmp.Or(p.Ink, q.Ink), cmp.Or(p.Fill, q.Fill), cmp.Or(p.Shade, q.Shade), cmp.Or(p.Accent, q.Accent)}
}

// Art is one drawing. It comes from a built-in theme or from a source, and may be shared between icons and themes.
type Art iconfile.Art

//go:embed art/*.svg
var embedded embed.FS

// builtInIcons lists the embedded art without reading any. The files tree.1.svg
// and tree.2.svg are two drawings of the icon tree.
func builtInIcons() map[string]Icon {
	icons := map[string]Icon{}
	files, _ := embedded.ReadDir("art")
	for _, file := range files {
		name, _, _ := strings.Cut(file.Name(), ".")
		art := iconfile.FromSVG(func() []byte {
			data, _ := embedded.ReadFile("art/" + file.Name())
			return data
		})
		icons[name] = Icon{Name: themerule.LegendName(name), Art: append(icons[name].Art, (*Art)(art))}
	}
	return icons
}
