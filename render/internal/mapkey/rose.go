package mapkey

import (
	"cmp"
	"image/color"

	"hexfig/internal/iconfile"
	"hexfig/internal/shape"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// rose is a compass rose that is being drawn about the origin. Its lengths are shares of its radius.
type rose struct {
	sheet.Block
	radius, north float64
	ink, light    color.NRGBA
	hairline      float64 // pixels
}

// at returns the point at some degrees clockwise from north.
func (r *rose) at(bearing, distance float64) shape.Point {
	return iconfile.Heading(r.north + bearing - 90).Mul(distance * r.radius)
}

func (r *rose) outlined(path shape.Path, fill color.NRGBA) {
	line := shape.Stroke{Paint: shape.Solid(r.ink), Width: r.hairline}
	r.Draw(shape.Shape{Path: path, Fill: shape.Solid(fill), Stroke: line})
}

func (r *rose) circle(radius float64, fill color.NRGBA) {
	r.outlined(shape.Disc(shape.Point{}, float64(radius*r.radius)), fill)
}

// point adds one point of the star, light on one side and dark on the other.
func (r *rose) point(bearing, length, waist float64, dark color.NRGBA) {
	for i, fill := range [...]color.NRGBA{r.light, dark} {
		var half shape.Path
		half.Polygon(shape.Point{}, r.at(bearing, length), r.at(bearing+float64(90*i-45), waist))
		r.outlined(half, fill)
	}
}

// engrave draws sixteen points over a chequered ring.
func (r *rose) engrave(accent color.NRGBA) {
	const inner, outer, parts = 0.49, 0.55, 32
	r.circle(0.59, tone.Fade(r.light, 45))
	var light, dark shape.Path
	for i := range parts {
		from := float64(float64(i) * 360 / parts)
		middle, to := from+180.0/parts, from+360.0/parts
		[...]*shape.Path{&light, &dark}[i%2].Polygon(r.at(from, inner), r.at(from, outer), r.at(middle, outer),
			r.at(to, outer), r.at(to, inner), r.at(middle, inner))
	}
	r.Draw(shape.Filled(light, r.light))
	r.Draw(shape.Filled(dark, r.ink))
	r.circle(outer, color.NRGBA{})
	r.circle(inner, color.NRGBA{})
	const roomy = 3.5 // pixels across the shortest points, under which they would be a blur
	for i := 0; i < 8 && 0.08*r.radius > roomy; i++ {
		r.point(float64(45*i)+22.5, 0.43, 0.1, r.ink)
	}
	for i := range 4 {
		r.point(float64(90*i+45), 0.58, 0.12, r.ink)
	}
	for i := range 3 {
		r.point(float64(90*i+90), 0.76, 0.15, r.ink)
	}
	r.point(0, 0.76, 0.15, accent)
	r.circle(0.05, r.light)
}

// rule draws four points over a circle.
func (r *rose) rule(accent color.NRGBA) {
	r.circle(0.42, color.NRGBA{})
	for i := range 3 {
		r.point(float64(90*i+90), 0.58, 0.15, r.ink)
	}
	r.point(0, 0.66, 0.15, accent)
}

// rose draws the compass within some radius of the origin, for a ground of some colour.
func (f furnisher) rose(radius float64, ground color.NRGBA) sheet.Block {
	style := f.Theme.Ornament
	r := rose{radius: radius, north: *f.Compass, hairline: max(0.5, radius/100)}
	r.ink = tone.Readable(f.ornamentInk(), ground)
	r.light = tone.Opaque(f.Theme.Lettering.Halo)
	if style.Engraved && style.Fill.A > 0 {
		r.light = style.Fill
	}
	draw, size := r.rule, float64(0.36*radius)
	if style.Engraved {
		draw, size = r.engrave, float64(0.3*radius)
	}
	draw(cmp.Or(style.Accent, r.ink))
	// The letter stays upright, just past the tip.
	baseline := r.at(0, 1.07-0.55*size/radius).Add(shape.Pt(0, text.CapHeight*size/2))
	r.Write(sheet.Lettering{Size: size, Color: r.ink, Align: 0.5}, baseline, f.Figures("N", f.Bold))
	return r.Block
}
