package tower

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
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

func newDyes(tower theme.Tower, look style) dyes {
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
	if slices.ContainsFunc(d.bodies, look.faint) {
		d.outline = look.Ink
	}
	return d
}

func (d dyes) body(disc int) color.NRGBA { return d.bodies[(disc-1)%len(d.bodies)] }

// hue returns a disc's colour for a line or a tint, or the ink if that would not show.
func (s *stage) hue(disc int) color.NRGBA {
	if body := s.dyes.body(disc); !s.style.faint(body) {
		return body
	}
	return s.style.Ink
}

// draw returns a disc that fills a box, with some text on it. Its shading is
// three flat tones, which a GIF keeps exactly and packs well.
func (d dyes) draw(disc int, box shape.Box, number inscription) *shape.Symbol {
	body, thickness := d.body(disc), box.Size().Y
	s := new(shape.Symbol)
	fill := func(box shape.Box, radius float64, c color.NRGBA) {
		s.Shapes = append(s.Shapes, filled(box, radius, c))
	}
	rounding := float64(0.42 * thickness)
	if d.outline.A > 0 {
		width := min(max(1, math.Round(thickness/22)), thickness/6)
		fill(box, rounding, d.outline)
		fill(box.Grow(-width), rounding-width, body)
	} else {
		lip := math.Round(thickness / 8)
		fill(box, rounding, tone.Mix(body, tone.Black, 22))
		fill(shape.Box{Min: box.Min, Max: box.Max.Sub(shape.Pt(0, lip))}, rounding, body)
		inset := math.Round(0.4 * thickness)
		if thickness >= 12 && box.Size().X > 4*inset && number.size < 0.65*thickness {
			gleam := shape.Box{
				Min: box.Min.Add(shape.Pt(inset, lip-1)),
				Max: shape.Pt(box.Max.X-inset, box.Min.Y+lip-1+math.Round(thickness/14)),
			}
			if gleam.Size().Y <= 3 {
				rounding = 0 // it would not be seen
			}
			fill(gleam, rounding, tone.Mix(body, tone.White, 26))
		}
	}
	ink := shape.Solid(tone.Legible(d.figure, body))
	for _, run := range number.around(box.Center().Sub(shape.Pt(0, thickness/64)), ink.Color).Runs {
		s.Shapes = append(s.Shapes, text.Line{Glyphs: run.Glyphs}.Shapes(shape.Scaling(number.size, run.At), ink)...)
	}
	return s
}

// moveDisc returns a disc's actor with the middle of its underside at p. A disc that
// stays where it was is the same group, so an animation passes over it.
func (s *stage) moveDisc(disc int, p shape.Point) *scene.Group {
	if old := s.discs[disc-1]; old.At != p {
		s.discs[disc-1] = new(*old)
		s.discs[disc-1].At = p
	}
	return s.discs[disc-1]
}

// paintDiscs makes each disc. Numbers are all of one size, and are left out if that is too small to read.
func (s *stage) paintDiscs() {
	numbers := make([]inscription, s.Discs)
	size := max(0.56*s.thickness, min(0.72*s.thickness, 0.8*s.lettering), min(0.9*s.thickness, smallestLegible+2))
	for i := range numbers {
		numbers[i].lines = []text.Line{s.style.Figures(strconv.Itoa(i+1), s.style.Bold)}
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
			number = inscription{}
		}
		radius := s.radius(i + 1)
		symbol := s.dyes.draw(i+1, shape.Box{Min: shape.Pt(-radius, -s.thickness), Max: shape.Pt(radius, trap)}, number)
		s.discs = append(s.discs, &scene.Group{
			ID: "disc " + strconv.Itoa(i+1), Glides: s.timing().steps >= fewestGlidingSteps,
			Children: []scene.Node{scene.Uses{{Symbol: symbol, Scale: 1}}},
		})
	}
}
