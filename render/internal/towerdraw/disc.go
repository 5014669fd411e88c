package towerdraw

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/tone"
)

// dyes is the colours of the discs.
type dyes struct {
	bodies []color.NRGBA
	// figure is the ink of every disc's number, unless it can't be read there.
	figure color.NRGBA
	// outline is transparent unless some disc would be lost without one.
	outline color.NRGBA
}

func newDyes(tower theme.Tower, n *pen) dyes {
	d := dyes{bodies: tower.Discs, figure: tone.White}
	if len(d.bodies) == 0 {
		d.bodies = []color.NRGBA{tower.Peg}
	}
	suits := func(ink color.NRGBA) bool {
		return !slices.ContainsFunc(d.bodies, func(body color.NRGBA) bool { return tone.Legible(ink, body) != ink })
	}
	if dark := tone.Mix(tone.Black, tone.White, 8); !suits(tone.White) && suits(dark) {
		d.figure = dark
	}
	if slices.ContainsFunc(d.bodies, n.faint) {
		d.outline = n.ink
	}
	return d
}

func (d dyes) body(disc int) color.NRGBA { return d.bodies[(disc-1)%len(d.bodies)] }

// draw returns a disc that fills a box, with some text on it. Its shading is
// three flat tones, which a GIF keeps exactly and packs well.
func (d dyes) draw(disc int, box shape.Box, number block) *shape.Symbol {
	body, thickness := d.body(disc), box.Size().Y
	var s scenery
	rounding := float64(0.42 * thickness)
	if d.outline.A > 0 {
		width := min(max(1, math.Round(thickness/22)), thickness/6)
		s.fill(box, rounding, d.outline)
		s.fill(box.Grow(-width), rounding-width, body)
	} else {
		lip := math.Round(thickness / 8)
		s.fill(box, rounding, tone.Mix(body, tone.Black, 22))
		s.fill(shape.Box{Min: box.Min, Max: box.Max.Sub(shape.Pt(0, lip))}, rounding, body)
		if inset := math.Round(0.4 * thickness); thickness >= 12 && box.Size().X > 4*inset && number.size < 0.65*thickness {
			gleam := shape.Box{Min: box.Min.Add(shape.Pt(inset, lip-1)), Max: shape.Pt(box.Max.X-inset, box.Min.Y+lip-1+math.Round(thickness/14))}
			if gleam.Size().Y <= 3 {
				rounding = 0 // it would not be seen
			}
			s.fill(gleam, rounding, tone.Mix(body, tone.White, 26))
		}
	}
	glyphs := number.place(nil, box.Center().Sub(shape.Pt(0, thickness/64)), color.NRGBA{})
	return &shape.Symbol{Shapes: append(s.shapes, outlines(glyphs, shape.Solid(tone.Legible(d.figure, body)))...)}
}

// drawDiscs makes each disc, with its origin in the middle of its underside.
// Numbers are all of one size, and are left out if that is too small to read.
func (s *stage) drawDiscs() {
	numbers := make([]block, s.discs)
	size := max(0.56*s.thickness, min(0.72*s.thickness, 0.8*s.lettering), min(0.9*s.thickness, smallestLegible+2))
	for i := range numbers {
		numbers[i].lines = append(numbers[i].lines, s.pen.figures(strconv.Itoa(i+1), s.pen.Bold))
		size = min(size, 1.6*s.radius(i+1)/numbers[i].lines[0].Width)
	}
	// Soft edges that merely touch would let the peg show through, so such a disc
	// reaches behind the one below.
	var trap float64
	if s.thickness != math.Floor(s.thickness) {
		trap = 0.75
	}
	for i, number := range numbers {
		if number.size = size; !s.Numbers || size*s.Scale < smallestLegible {
			number = block{}
		}
		radius := s.radius(i + 1)
		s.symbols = append(s.symbols, s.dyes.draw(i+1, shape.Box{Min: shape.Pt(-radius, -s.thickness), Max: shape.Pt(radius, trap)}, number))
	}
}
