// Package relief draws the mountains of natural maps. No two seeds give the same one.
package relief

import (
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/theme"
	"hexfig/render/internal/noise"
	"hexfig/render/internal/tone"
)

// Peak is a mountain to be drawn. Its lengths are hundredths of a hex.
type Peak struct {
	Width, Height float64
	// Snow is the share of its height, from the top, that is white.
	Snow    float64
	Palette theme.Palette
	Dice    noise.Dice
}

// pen is the width of an outline.
const pen = 1.75

// Symbol returns the mountain, lit from the left, with the middle of its foot at the origin. Its ink is inherited.
func (p Peak) Symbol() *shape.Symbol {
	top := shape.Pt(p.Dice.Between(-0.1, 0.1)*p.Width, -p.Height)
	left, right := p.slope(top, shape.Pt(-p.Width/2, 0)), p.slope(top, shape.Pt(p.Width/2, 0))
	spine := p.spine(top, shape.Pt(top.X+float64(p.Dice.Between(0.02, 0.16)*p.Width), 0.09*p.Width))
	var body, shade, outline, lines, hatching shape.Path
	outline.Polyline(slices.Concat(backward(left), right[1:])...)
	lines.Polyline(spine[:len(spine)-1]...)
	body.Polygon(slices.Concat(left, p.foot(left, spine), backward(p.foot(right, spine)), backward(right))...)
	shade.Polygon(slices.Concat(right, p.foot(right, spine), backward(spine))...)
	p.addSpurs(&shade, &lines, left, spine)
	shapes, snowline := []shape.Shape{shape.Filled(body, p.Palette.Fill)}, -p.Height*(1-p.Snow)
	if !p.engraved() {
		shapes = append(shapes, shape.Filled(shade, p.Palette.Shade))
	}
	if p.Snow > 0 {
		shapes = append(shapes, p.snow(left, right, spine, snowline)...)
	}
	// Light ink would make no shade.
	if tone.Contrast(p.Palette.Ink, tone.Black) < tone.Contrast(p.Palette.Fill, tone.Black) {
		p.addHatching(&hatching, spine, right, snowline)
	}
	return &shape.Symbol{Shapes: append(shapes, p.stroke(hatching, 0.5), p.stroke(lines, 0.62), p.stroke(outline, 1))}
}

// engraved reports whether lines stand for the shade. Solid black would make a blot of a whole range.
func (p *Peak) engraved() bool { return p.Palette.Shade == p.Palette.Ink }

// stroke returns a line whose width is a share of the pen's.
func (p *Peak) stroke(path shape.Path, share float64) shape.Shape {
	if p.engraved() {
		share *= 1.35
	}
	return shape.Shape{Path: path, Stroke: shape.Stroke{Paint: shape.Inherited, Width: share * pen}}
}

// foot returns the uneven line from the end of a slope to the end of the spine.
func (p *Peak) foot(slope, spine []shape.Point) []shape.Point {
	end, toe, down := slope[len(slope)-1], spine[len(spine)-1], shape.Pt(0, p.Width)
	return []shape.Point{end.Lerp(toe, 0.3).Add(down.Mul(0.012)), end.Lerp(toe, 0.62).Sub(down.Mul(0.03)), toe}
}

func backward(points []shape.Point) []shape.Point {
	points = slices.Clone(points)
	slices.Reverse(points)
	return points
}

// slope returns a skyline from the top down to a foot. It is steepest near the top, and has a shoulder or two.
func (p *Peak) slope(top, foot shape.Point) []shape.Point {
	n := 3 + int(p.Height/11)
	points, shoulder := []shape.Point{top}, 1+p.Dice.Pick(n-2)
	for i := 1; i < n; i++ {
		t := (float64(i) + p.Dice.Between(-0.25, 0.25)) / float64(n)
		across := float64(t*0.74) + float64(0.26*t*t) + p.Dice.Between(-0.04, 0.04)
		at := shape.Pt(top.Lerp(foot, across).X, top.Lerp(foot, t).Y)
		if i == shoulder {
			step := shape.Pt((foot.X-top.X)*0.075, -p.Height*p.Dice.Between(-0.01, 0.025))
			points, at = append(points, at.Sub(step)), at.Add(step)
		}
		points = append(points, at)
	}
	return append(points, foot)
}

// spine returns the ridge that zigzags down toward the reader, and parts light from shade.
func (p *Peak) spine(top, toe shape.Point) []shape.Point {
	n := 3 + int(p.Height/14)
	points, way := []shape.Point{top}, -1.0
	for i := 1; i < n; i++ {
		t := (float64(i) + p.Dice.Between(-0.2, 0.2)) / float64(n)
		swing := way * p.Width * p.Dice.Between(0.03, 0.08) * min(1, 0.25+float64(1.5*t))
		points, way = append(points, top.Lerp(toe, t).Add(shape.Pt(swing, 0))), -way
	}
	return append(points, toe)
}

// atHeight returns where a line that runs downhill first comes to some y.
func atHeight(line []shape.Point, y float64) shape.Point {
	for i := 1; i < len(line); i++ {
		if from, to := line[i-1], line[i]; to.Y >= y && to.Y > from.Y {
			return from.Lerp(to, (y-from.Y)/(to.Y-from.Y))
		}
	}
	return line[len(line)-1]
}

// addSpurs adds lesser ridges that run down the lit face, each with a sliver of shade.
func (p *Peak) addSpurs(shade, lines *shape.Path, left, spine []shape.Point) {
	// A point of the face is its way down the mountain, and its way across from the skyline to the spine.
	face := func(down, across float64) shape.Point {
		y := (down - 1) * p.Height
		return atHeight(left, y).Lerp(atHeight(spine, y), across)
	}
	spur := func(from, to, across, lean float64) {
		middle := float64((from + to) / 2)
		top, bend := face(from, across), face(middle, across+float64(lean*p.Dice.Between(0.7, 1.1)))
		knee, end := face(middle+0.08, across+float64(lean*0.6)), face(to, across+lean)
		shade.Polygon(top, face(middle+0.05, across+float64(lean*0.6)+0.2), end, knee, bend)
		lines.Polyline(top, bend)
	}
	if p.Height > 28 {
		spur(p.Dice.Between(0.35, 0.5), p.Dice.Between(0.85, 0.98), p.Dice.Between(0.75, 0.95), -0.3)
	}
	if p.Height > 45 {
		spur(p.Dice.Between(0.5, 0.62), p.Dice.Between(0.85, 0.95), 0.03, 0.16)
	}
}

// addHatching adds strokes that run down the dark face from the spine.
func (p *Peak) addHatching(path *shape.Path, spine, right []shape.Point, from float64) {
	pitch, least, most := 7.5, 0.3, 0.6
	if p.engraved() {
		pitch, least, most = 3.4, 0.8, 1.05
	}
	for y := from + pitch; y < -1; y += pitch {
		start := atHeight(spine, y)
		level := min(2, y+float64(0.75*(atHeight(right, y).X-start.X)))
		path.Polyline(start, start.Lerp(atHeight(right, level).Lerp(start, 0.12), p.Dice.Between(least, most)))
	}
}

// snow returns the cap above a ragged snowline, on the lit face and the dark one.
func (p *Peak) snow(left, right, spine []shape.Point, snowline float64) []shape.Shape {
	above := func(line []shape.Point) []shape.Point {
		n := slices.IndexFunc(line, func(at shape.Point) bool { return at.Y >= snowline })
		return append(line[:n:n], atHeight(line, snowline))
	}
	var edge shape.Path
	face := func(side []shape.Point) (path shape.Path) {
		outer, inner := above(side), above(spine)
		from, to := outer[len(outer)-1], inner[len(inner)-1]
		tongue := func(t, drop float64) shape.Point { return from.Lerp(to, t).Add(shape.Pt(0, drop*p.Height)) }
		ragged := []shape.Point{
			from, tongue(0.15, p.Dice.Between(0.04, 0.1)), tongue(0.45, -0.04),
			tongue(0.65, p.Dice.Between(0.04, 0.12)), to,
		}
		edge.Polyline(ragged...)
		path.Polygon(slices.Concat(outer, ragged, backward(inner))...)
		return path
	}
	lit, dark := face(left), face(right)
	if p.engraved() {
		return []shape.Shape{p.stroke(edge, 0.42)}
	}
	shaded := tone.Mix(p.Palette.Accent, p.Palette.Shade, 38)
	return []shape.Shape{shape.Filled(lit, p.Palette.Accent), shape.Filled(dark, shaded)}
}
