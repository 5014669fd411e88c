package mapdraw

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// smallPrint is the size of the figures on a bar, in ems.
const smallPrint = 0.88

// scaleBar returns a chequered bar, and a hex with what it spans. The second
// says it in the author's own words, so it needs no plural in any language.
func (f furnisher) scaleBar(mapWidth float64) []panel {
	words := f.paragraph(f.Distance, f.family.Regular, f.PlaceOf("distance"))
	if words.Empty() {
		return nil
	}
	var p panel
	height := max(4, math.Round(0.42*f.em))
	f.chequer(&p, mapWidth, height)
	var caption panel
	f.drawEquation(&caption, words)
	by := shape.Pt(math.Round(p.box.Max.X+float64(1.2*f.em)), math.Round(height/2))
	if by.X+caption.box.Max.X > mapWidth {
		by = shape.Pt(0, math.Round(p.box.Max.Y+f.em))
	}
	p.add(caption, by)
	return []panel{p}
}

// drawEquation draws a hex, "=" and the distance, to the right of the origin.
func (f furnisher) drawEquation(p *panel, distance text.Paragraph) {
	const fine = 1000 // a hex this wide has corners that rounding does not disturb
	corners := scene.Lattice{Width: fine, Orientation: f.Orientation}.Polygon(hex.Coord{})
	var outline shape.Path
	outline.Polygon(corners[:]...)
	mark := shape.Shape{Path: outline.Transform(shape.Scaling(0.95*f.em/fine, shape.Pt(0.55*f.em, 0))), Stroke: shape.Stroke{Paint: shape.Solid(f.ink), Width: f.rule()}}
	p.items, p.box = append(p.items, scene.Shape(mark)), mark.Bounds()
	var equals text.Line
	f.setter.Figures(&equals, []byte("="), f.family.Regular)
	f.write(p, equals, shape.Pt(1.4, text.CapHeight/2).Mul(f.em), 0, f.em)
	for i, line := range distance.Wrap(2 * longestName) {
		f.write(p, line, shape.Pt(1.7+equals.Width, text.CapHeight/2+float64(nameLeading*float64(i))).Mul(f.em), 0, f.em)
	}
}

// chequer draws the bar, with figures if the distance can be multiplied.
func (f furnisher) chequer(p *panel, mapWidth, height float64) {
	span, countable := parseSpan(f.Distance)
	figure := func(hexes int) (line text.Line) {
		f.setter.Figures(&line, []byte(span.times(hexes)), f.family.Regular)
		return line
	}
	const mostParts = 5
	step, parts := 1, 1
	if countable {
		for i := 0; float64(step)*f.unit < (figure(mostParts*step).Width+0.9)*smallPrint*f.em; i++ {
			step = step * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10
		}
		parts = max(1, min(int(0.36*mapWidth/(float64(step)*f.unit)), mostParts))
	}
	part := float64(float64(step) * f.unit)
	for i := range parts + 1 {
		x := float64(float64(i) * part)
		if i%2 == 0 && i < parts {
			p.fill(x, 0, x+part, height, f.ink)
		}
		if countable {
			f.write(p, figure(i*step), shape.Pt(x, height+float64(1.1*smallPrint*f.em)), 0.5, smallPrint*f.em)
		}
	}
	f.outline(p, float64(parts)*part, height)
}

// span is the number in a distance, kept as digits so that its multiples are exact.
type span struct {
	digits   int
	mark     string // "." or ",", if it has one
	decimals int
}

// parseSpan reads the number of "6 miles" or "1,5 km". It fails on "half a day",
// and on "1/2 day" or "5 km (3 miles)", whose first number does not tell all.
func parseSpan(distance string) (s span, ok bool) {
	distance = strings.TrimSpace(distance)
	unit := strings.TrimLeft(distance, "0123456789.,")
	number := distance[:len(distance)-len(unit)]
	if i := strings.IndexAny(number, ".,"); i >= 0 {
		s.mark, s.decimals, number = number[i:i+1], len(number)-i-1, number[:i]+number[i+1:]
	}
	digits, err := strconv.ParseUint(number, 10, 20)
	s.digits = int(digits)
	return s, err == nil && digits > 0 && s.decimals < 7 && !strings.ContainsFunc(unit, unicode.IsNumber)
}

// times writes a multiple in the style of the original. Three decimals are
// kept whole, as they may be thousands: twice "1,500" is "3,000" either way.
func (s span) times(n int) string {
	all := strconv.Itoa(n * s.digits)
	if n == 0 || s.decimals == 0 {
		return all
	}
	all = strings.Repeat("0", max(0, s.decimals+1-len(all))) + all
	whole, fraction := all[:len(all)-s.decimals], all[len(all)-s.decimals:]
	if s.decimals != 3 {
		fraction = strings.TrimRight(fraction, "0")
	}
	return strings.TrimSuffix(whole+s.mark+fraction, s.mark)
}
