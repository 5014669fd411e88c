// Package emblem colours an icon's art so that it shows on a given ground.
package emblem

import (
	"image"
	"image/color"
	"slices"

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

// Of returns the emblem of a symbol that has its colours, but for the ink.
func Of(symbol *shape.Symbol, ink color.NRGBA) *Emblem {
	return &Emblem{art: scene.Use{Symbol: symbol, Color: ink}, bounds: symbol.TightBounds()}
}

// Redrawn returns the art at another size within its square. Its lines are scaled by a factor of their own, so that
// a large drawing and a small one can look as if one pen had made them.
func (e *Emblem) Redrawn(size, pen float64) *Emblem {
	m, old := shape.Scaling(size, shape.Point{}), e.art.Symbol
	symbol := &shape.Symbol{Image: old.Image, ImageBox: old.ImageBox.Transform(m)}
	for _, s := range old.Shapes {
		s.Path, s.Stroke.Width, s.Stroke.Dash = s.Path.Transform(m), s.Stroke.Width*pen, slices.Clone(s.Stroke.Dash)
		for i := range s.Stroke.Dash {
			s.Stroke.Dash[i] *= size
		}
		symbol.Shapes = append(symbol.Shapes, s)
	}
	return &Emblem{art: scene.Use{Symbol: symbol, Color: e.art.Color}, bounds: e.bounds.Transform(m)}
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

// haloWidth is in the units of an icon's box.
const haloWidth = 3

// study is what must be known of a drawing to make it show on any ground.
type study struct {
	bounds shape.Box
	// outer is the paints that tell it from the ground. One that contrasts is enough.
	outer  []shape.Paint
	allInk bool
	halo   *shape.Symbol // its silhouette, a little larger
}

func newStudy(symbol *shape.Symbol) *study {
	s := &study{bounds: symbol.TightBounds(), allInk: symbol.Image == nil, halo: new(shape.Symbol)}
	if symbol.Image != nil {
		s.addImage(symbol.Image, symbol.ImageBox)
	}
	var fills, strokes []shape.Paint
	for _, part := range symbol.Shapes {
		rim := shape.Stroke{Paint: shape.Inherited, Width: part.Stroke.Width + 2*haloWidth}
		halo := shape.Shape{Path: part.Path, EvenOdd: part.EvenOdd, Stroke: rim}
		if part.Fill.Visible() {
			fills, halo.Fill = append(fills, part.Fill), shape.Inherited
		}
		if part.Stroke.Visible() {
			strokes = append(strokes, part.Stroke.Paint)
		}
		s.halo.Shapes = append(s.halo.Shapes, halo)
	}
	// An outline is the first stroke. Without one, the first fill lies under the rest.
	if paints := append(strokes, fills...); len(paints) > 0 {
		s.outer = append(s.outer, paints[0])
		s.allInk = s.allInk && !slices.ContainsFunc(paints, func(p shape.Paint) bool { return !p.Inherit })
	}
	return s
}

// addImage samples a picture for its colours and its silhouette.
func (s *study) addImage(picture *image.NRGBA, box shape.Box) {
	const samples = 48 // each way; a halo is wider than the gaps between them
	size, step := picture.Rect.Size(), box.Size().Mul(1.0/samples)
	center := func(x, y int) shape.Point {
		return box.Min.Add(shape.Pt(step.X*(float64(x)+0.5), step.Y*(float64(y)+0.5)))
	}
	at := func(x, y int) color.NRGBA {
		p := picture.Rect.Min.Add(image.Pt((2*x+1)*size.X, (2*y+1)*size.Y).Div(2 * samples))
		return picture.NRGBAAt(p.X, p.Y)
	}
	var colors []color.NRGBA
	halo := shape.Shape{Stroke: shape.Stroke{Paint: shape.Inherited, Width: 2 * haloWidth}}
	for y := range samples {
		for x := 0; x < samples; x++ {
			first := x
			for ; x < samples && at(x, y).A >= 0x80; x++ {
				colors = append(colors, at(x, y))
			}
			if x > first {
				halo.Path.Polyline(center(first, y), center(x-1, y))
			}
		}
	}
	if n := len(colors); n > 0 {
		slices.SortStableFunc(colors, func(a, b color.NRGBA) int {
			return tone.Contrast(a, tone.Black) - tone.Contrast(b, tone.Black)
		})
		s.outer = []shape.Paint{shape.Solid(colors[n/10]), shape.Solid(colors[n-1-n/10])}
		s.halo.Shapes = append(s.halo.Shapes, halo)
	}
}

// lostOn reports whether the drawing would be hard to see. A mostly transparent ground is unknown.
func (s *study) lostOn(ground, ink color.NRGBA) bool {
	const enough = 17
	shows := func(p shape.Paint) bool {
		return p.Resolve(ink).A == 0 || tone.Contrast(p.Resolve(ink), ground) >= enough
	}
	return ground.A >= 0x80 && len(s.outer) > 0 && !slices.ContainsFunc(s.outer, shows)
}
