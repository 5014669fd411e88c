package iconfile

import (
	"cmp"
	"image/color"
	"sync"

	"hexfig/internal/shape"
)

// Colors is what an SVG file sees as var(--fill), var(--shade) and var(--accent).
type Colors struct{ Fill, Shade, Accent color.NRGBA }

// Variables returns the colours by name.
func (c Colors) Variables() map[string]color.NRGBA {
	return map[string]color.NRGBA{"fill": c.Fill, "shade": c.Shade, "accent": c.Accent}
}

// Art is one drawing, which is made once for each set of colours that it is asked for in.
type Art struct {
	draw    func(Colors) *shape.Symbol
	symbols sync.Map // by Colors
}

// Fixed returns art that takes no colours but its ink.
func Fixed(symbol *shape.Symbol) *Art {
	return &Art{draw: func(Colors) *shape.Symbol { return symbol }}
}

// FromSVG returns the art of a file that is known to be sound. Colours can make it fail only by hiding all of it.
func FromSVG(read func() []byte) *Art {
	return &Art{draw: func(c Colors) *shape.Symbol {
		symbol, _ := SVG(read(), c.Variables())
		return cmp.Or(symbol, new(shape.Symbol))
	}}
}

// Usable is false for nil and for the zero Art.
func (a *Art) Usable() bool { return a != nil && a.draw != nil }

// Symbol returns the drawing, within a square of [Side]. It takes its ink from where it is placed.
func (a *Art) Symbol(c Colors) *shape.Symbol {
	symbol, ok := a.symbols.Load(c)
	if !ok {
		symbol, _ = a.symbols.LoadOrStore(c, a.draw(c))
	}
	return symbol.(*shape.Symbol)
}
