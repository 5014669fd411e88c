package tileart

import (
	"cmp"
	"image/color"
	"math"

	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
)

// Tile is a tile that has been fitted to a hex.
type Tile struct {
	Layer int
	// Painted is the box of what shows.
	Painted shape.Box
	// Color is the mean of its colours in the hex. Its alpha is the share of the hex that they hide.
	Color color.NRGBA
	// Spills tells that it shows outside the hex.
	Spills bool
	// Sprite tells that it leaves much of the hex unpainted, as a house does.
	Sprite bool
	// Rim is nil unless it fills the hex, so that nothing under it shows there.
	Rim *Rim

	use scene.Use // in a hex of Width at the origin
	fit *fit
}

// At returns a copy of the tile in a hex that is some pixels wide.
func (t *Tile) At(center shape.Point, width float64) scene.Use {
	return t.use.OnPage(shape.Scaling(width/Width, center))
}

// Rises reports whether the tile stands up out of its hex at a point, or crosses a side there to do so.
// Ground that is merely wider than the hex doesn't.
func (t *Tile) Rises(p shape.Point) bool {
	h, beyond := t.fit.hexagon, 1+slack/3
	if t.fit.isPixelArt {
		beyond = 1 + slack
	}
	isWide := t.Rim != nil && t.Painted.Size().X > beyond*h.box().Size().X
	if !t.Spills || isWide || p.Y >= 0 || t.use.Symbol.Inlay.Fade >= 0x80 {
		return false
	}
	toArt := t.fit.matrix.Then(t.use.Matrix()).Inverse()
	shows := func(p shape.Point) bool {
		return (t.fit.clip == nil || h.reach(p.Sub(t.use.At)) <= 1) && t.fit.at(toArt.Apply(p)).A >= 0x80
	}
	return shows(p) && shows(p.Mul(max(1, beyond/h.reach(p))))
}

// IsAskew reports whether the tile was drawn for hexes of the other orientation, and so leaves gaps.
func (t *Tile) IsAskew() bool { return t.fit.isAskew }

// Hexes is what tiles are fitted to.
type Hexes struct {
	Orientation hex.Orientation
	// Pixels is the width of one in a raster image.
	Pixels float64
}

// fit is a picture in one pose. Tiles that differ only in their nudges share it.
type fit struct {
	*picture
	// matrix takes the picture to the hex. foot is the box that the hex has in the picture, if it is painted there.
	matrix shape.Matrix
	foot   shape.Box
	clip   []shape.Point

	hexagon hexagon
	isAskew bool
}

// Fit fits a tile, over another one or nil. A sprite is placed as the tile under it is, if their canvases are alike.
// The symbols are kept with the art, so all the pictures of one map share them.
func (h Hexes) Fit(tile theme.Tile, palette theme.Palette, under *Tile) *Tile {
	type fitKey struct {
		picture     *picture
		orientation hex.Orientation
		size        [2]float64
		pose        shape.Matrix
		foot        shape.Box
	}
	type inlayKey struct {
		*fit
		fade  uint8
		crisp bool
	}
	type tileKey struct {
		inlayKey
		nudge shape.Point
		layer int
	}
	p, outline := pictureOf(tile, palette), hexagonOf(h.Orientation)
	key := fitKey{p, h.Orientation, tile.Size, pose(tile), shape.Box{}}
	if under != nil && under.fit.pixels.Rect.Size() == p.pixels.Rect.Size() {
		key.foot = under.fit.foot
	}
	store := &p.symbol.Derived
	f := memo.Get(store, key, func() *fit { return p.fit(outline, key.size, key.pose, key.foot) })

	const nearlyOne = 0.97
	enlarged := f.matrix.X.Len()*h.Pixels/Width >= nearlyOne*p.toPixels.X.X
	look := inlayKey{f, uint8(math.Round(tile.Fade * 0xff)), p.isPixelArt && enlarged}
	symbol := memo.Get(store, look, func() *shape.Symbol {
		inlay := &shape.Inlay{Art: p.symbol, Matrix: f.matrix, Clip: f.clip, Fade: look.fade, Crisp: look.crisp}
		return &shape.Symbol{Inlay: inlay}
	})
	nudge := shape.Pt(tile.Nudge[0], tile.Nudge[1])
	return memo.Get(store, tileKey{look, nudge, tile.Layer}, func() *Tile {
		use := scene.Use{Symbol: symbol, At: nudge, Scale: 1, Color: color.NRGBA{A: 0xff}}
		if p.symbol.Image == nil {
			use.Color = palette.Ink
		}
		return newTile(use, f, outline, tile.Layer)
	})
}

// fit chooses how the picture lies on a hex. usual is the foot for a picture that has none, if that is not empty.
func (p *picture) fit(h hexagon, size [2]float64, pose shape.Matrix, usual shape.Box) *fit {
	f := &fit{picture: p, hexagon: h}
	switch half := shape.Pt(size[0]/2, size[1]/2); {
	case half != shape.Point{}:
		f.matrix = shape.Stretching(p.box, shape.Box{Min: half.Mul(-1), Max: half})
	case !p.hasClearCorner():
		const overlap = 1.01 // two smoothed edges that merely touch would let the ground through
		clip := h.transform(shape.Scaling(overlap, shape.Point{}))
		f.matrix, f.clip = p.cover(h.transform(pose.Inverse()).box()), clip[:]
	default:
		var found bool
		if f.foot, found = p.foot(h); !found {
			_, fitsOther := p.foot(h.transform(shape.Matrix{X: shape.Pt(0, 1), Y: shape.Pt(1, 0)}))
			isUpright := pose.X.Y == 0
			f.foot, f.isAskew = usual, fitsOther && isUpright
		}
		f.matrix = shape.Stretching(cmp.Or(f.foot, p.stand(h)), h.box())
	}
	f.matrix = f.matrix.Then(pose)
	return f
}

func newTile(use scene.Use, f *fit, h hexagon, layer int) *Tile {
	toHex := f.matrix.Then(use.Matrix())
	toArt, opacity := toHex.Inverse(), 0xff-int(use.Symbol.Inlay.Fade)
	t := &Tile{Layer: layer, Painted: f.painted.Transform(toHex), use: use, fit: f}
	isCut := func(p shape.Point) bool { return f.clip != nil && h.reach(p.Sub(use.At)) > 1 }
	if f.clip != nil {
		t.Painted = h.box().Add(use.At)
	}
	var sum mean
	for p := range h.inside(16) {
		if sum.count++; !isCut(p) {
			sum.add(f.at(toArt.Apply(p)))
		}
	}
	const mostly = 0xd8 // of 255
	t.Color, t.Sprite = sum.color(), sum.alpha < mostly*sum.count
	t.Color.A = uint8(sum.alpha * opacity / 0xff / sum.count)
	for p := range lattice(t.Painted, 24) {
		if t.Spills = h.reach(p) > 1+slack && !isCut(p) && f.at(toArt.Apply(p)).A >= faint; t.Spills {
			break
		}
	}
	if t.Color.A >= solid && (f.clip == nil || use.At == shape.Point{}) && f.covers(h, toArt) {
		t.Rim = newRim(h, func(p shape.Point) color.NRGBA { return f.at(toArt.Apply(p)) })
	}
	return t
}

// mean averages colours by their alphas.
type mean struct{ red, green, blue, alpha, count int }

func (m *mean) add(c color.NRGBA) {
	a := int(c.A)
	m.red, m.green, m.blue, m.alpha = m.red+a*int(c.R), m.green+a*int(c.G), m.blue+a*int(c.B), m.alpha+a
}

// color is opaque.
func (m *mean) color() color.NRGBA {
	level := func(sum int) uint8 { return uint8((sum + m.alpha/2) / max(1, m.alpha)) }
	return color.NRGBA{level(m.red), level(m.green), level(m.blue), 0xff}
}
