package theme

import (
	"cmp"
	"image/color"
	"strings"
	"sync"

	"hexfig/internal/iconfile"
	"hexfig/internal/shape"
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

// IconSide is the side of the square that all art is fitted to. It is for hexfig's own use.
const IconSide = iconfile.Side

// Art is one drawing, which is made when it is first asked for. It comes from a
// built-in theme or from a source, and may be shared between icons and themes.
type Art struct {
	// draw's symbols lie within a square of IconSide, and take their ink from [shape.Inherited].
	draw    func(Palette) *shape.Symbol
	symbols sync.Map // by Palette
}

// Symbol returns the drawing in a palette's colours, all but the ink, which is
// given where the symbol is placed. It is for hexfig's own use.
func (a *Art) Symbol(p Palette) *shape.Symbol {
	p.Ink = color.NRGBA{}
	symbol, ok := a.symbols.Load(p)
	if !ok {
		symbol, _ = a.symbols.LoadOrStore(p, a.draw(p))
	}
	return symbol.(*shape.Symbol)
}

// builtInIcons lists the embedded art without reading any. The files tree.1.svg
// and tree.2.svg are two drawings of the icon tree.
func builtInIcons() map[string]Icon {
	icons := map[string]Icon{}
	files, _ := embedded.ReadDir("art")
	for _, file := range files {
		name, _, _ := strings.Cut(file.Name(), ".")
		art := &Art{draw: func(p Palette) *shape.Symbol {
			data, _ := embedded.ReadFile("art/" + file.Name())
			return checkedSVG(data, p)
		}}
		icons[name] = Icon{Name: legendName(name), Art: append(icons[name].Art, art)}
	}
	return icons
}

// variables returns the palette as an SVG file sees it.
func (p Palette) variables() map[string]color.NRGBA {
	return map[string]color.NRGBA{"fill": p.Fill, "shade": p.Shade, "accent": p.Accent}
}

// checkedSVG reads a file that is known to be sound. A palette can only make that fail by hiding all of it.
func checkedSVG(data []byte, p Palette) *shape.Symbol {
	symbol, _ := iconfile.SVG(data, p.variables())
	return cmp.Or(symbol, new(shape.Symbol))
}
