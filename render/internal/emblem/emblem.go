// Package emblem colours an icon's art so that it shows on a given ground.
package emblem

import (
	"image/color"

	"hexfig/internal/iconfile"
	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// Emblem is a drawing in its colours, made to show on one ground.
type Emblem struct {
	art, halo scene.Use // halo has no symbol if none is needed
	bounds    shape.Box
}

// Place appends a copy whose square has the given centre and side.
func (e *Emblem) Place(uses scene.Uses, at shape.Point, side float64) scene.Uses {
	for _, use := range [...]scene.Use{e.halo, e.art} {
		if use.Symbol != nil {
			use.At, use.Scale = at, side/iconfile.Side
			uses = append(uses, use)
		}
	}
	return uses
}

// Box returns what such a copy covers.
func (e *Emblem) Box(at shape.Point, side float64) shape.Box {
	k := side / iconfile.Side
	return shape.Box{Min: e.bounds.Min.Mul(k), Max: e.bounds.Max.Mul(k)}.Add(at)
}

// Maker makes each emblem of a theme once.
type Maker struct {
	theme   *theme.Theme
	made    map[request]*Emblem
	studies map[*shape.Symbol]*study
}

type request struct {
	art     *theme.Art
	palette theme.Palette
	ground  color.NRGBA
}

// NewMaker returns a maker for a theme.
func NewMaker(t *theme.Theme) Maker {
	return Maker{t, map[request]*Emblem{}, map[*shape.Symbol]*study{}}
}

// ForPlace returns an emblem that stands out. It keeps the colours that were asked
// for, with a halo behind them if they would be lost on the ground.
func (m Maker) ForPlace(art *theme.Art, own theme.Palette, ground color.NRGBA) *Emblem {
	key := request{art, own, ground}
	if e := m.made[key]; e != nil {
		return e
	}
	ground = m.seen(ground)
	e, s := m.plain(art, own, ground)
	if s.lostOn(ground, e.art.Color) {
		e.halo, e.bounds = scene.Use{Symbol: s.halo, Color: tone.Legible(ground, ground)}, s.bounds.Grow(haloWidth)
	}
	m.made[key] = e
	return e
}

// ForTerrain returns an emblem that may be faint, but does not vanish.
func (m Maker) ForTerrain(art *theme.Art, own theme.Palette, ground color.NRGBA) *Emblem {
	const faintest = 12
	ground = m.seen(ground)
	e, s := m.plain(art, own, ground)
	if s.allInk && e.art.Color.A > 0 && tone.Contrast(e.art.Color, ground) < faintest {
		e.art.Color = tone.Legible(e.art.Color, ground)
	}
	return e
}

// plain returns an emblem without a halo. One that is all ink turns black or
// white to be legible, unless its ink was chosen.
func (m Maker) plain(art *theme.Art, own theme.Palette, ground color.NRGBA) (*Emblem, *study) {
	palette := own.Or(m.theme.Palette)
	colors := iconfile.Colors{Fill: palette.Fill, Shade: palette.Shade, Accent: palette.Accent}
	symbol := (*iconfile.Art)(art).Symbol(colors)
	if m.studies[symbol] == nil {
		m.studies[symbol] = newStudy(symbol)
	}
	s := m.studies[symbol]
	if s.allInk && own.Ink == (color.NRGBA{}) {
		palette.Ink = tone.Legible(palette.Ink, ground)
	}
	return &Emblem{art: scene.Use{Symbol: symbol, Color: palette.Ink}, bounds: s.bounds}, s
}

// seen returns a hex's colour as it looks on the page.
func (m Maker) seen(ground color.NRGBA) color.NRGBA {
	return tone.Mix(m.theme.Background, tone.Opaque(ground), int(ground.A)*100/0xff)
}
