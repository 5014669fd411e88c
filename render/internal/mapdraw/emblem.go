package mapdraw

import (
	"image/color"

	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// emblem is a drawing in its colours, made to show on one ground.
type emblem struct {
	art, halo scene.Use // halo has no symbol if none is needed
	bounds    shape.Box
}

// place adds a copy whose square has the given centre and side.
func (e *emblem) place(uses scene.Uses, at shape.Point, side float64) scene.Uses {
	for _, use := range [...]scene.Use{e.halo, e.art} {
		if use.Symbol != nil {
			use.At, use.Scale = at, side/theme.IconSide
			uses = append(uses, use)
		}
	}
	return uses
}

// box returns what such a copy covers.
func (e *emblem) box(at shape.Point, side float64) shape.Box {
	k := side / theme.IconSide
	return shape.Box{Min: e.bounds.Min.Mul(k), Max: e.bounds.Max.Mul(k)}.Add(at)
}

// emblems makes each emblem once.
type emblems struct {
	theme   *theme.Theme
	made    map[emblemKey]*emblem
	studies map[*shape.Symbol]*study
}

type emblemKey struct {
	art     *theme.Art
	palette theme.Palette
	ground  color.NRGBA
}

func newEmblems(t *theme.Theme) emblems {
	return emblems{t, map[emblemKey]*emblem{}, map[*shape.Symbol]*study{}}
}

// landmark returns an emblem that stands out. It keeps the colours that were asked
// for, with a halo behind them if they would be lost on the ground.
func (es emblems) landmark(art *theme.Art, own theme.Palette, ground color.NRGBA) *emblem {
	key := emblemKey{art, own, ground}
	if e := es.made[key]; e != nil {
		return e
	}
	ground = es.seen(ground)
	e, s := es.plain(art, own, ground)
	if s.lostOn(ground, e.art.Color) {
		e.halo, e.bounds = scene.Use{Symbol: s.halo, Color: tone.Legible(ground, ground)}, s.bounds.Grow(haloWidth)
	}
	es.made[key] = e
	return e
}

// terrain returns an emblem that may be faint, but does not vanish.
func (es emblems) terrain(art *theme.Art, own theme.Palette, ground color.NRGBA) *emblem {
	const faintest = 12
	ground = es.seen(ground)
	e, s := es.plain(art, own, ground)
	if s.allInk && e.art.Color.A > 0 && tone.Contrast(e.art.Color, ground) < faintest {
		e.art.Color = tone.Legible(e.art.Color, ground)
	}
	return e
}

// plain returns an emblem without a halo. One that is all ink turns black or
// white to be legible, unless its ink was chosen.
func (es emblems) plain(art *theme.Art, own theme.Palette, ground color.NRGBA) (*emblem, *study) {
	palette := own.Or(es.theme.Palette)
	symbol := art.Symbol(palette)
	if es.studies[symbol] == nil {
		es.studies[symbol] = newStudy(symbol)
	}
	s := es.studies[symbol]
	if s.allInk && own.Ink == (color.NRGBA{}) {
		palette.Ink = tone.Legible(palette.Ink, ground)
	}
	return &emblem{art: scene.Use{Symbol: symbol, Color: palette.Ink}, bounds: s.bounds}, s
}

// seen returns a hex's colour as it looks on the sheet.
func (es emblems) seen(ground color.NRGBA) color.NRGBA {
	return tone.Mix(es.theme.Background, color.NRGBA{ground.R, ground.G, ground.B, 0xff}, int(ground.A)*100/0xff)
}
