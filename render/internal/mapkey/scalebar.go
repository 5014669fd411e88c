package mapkey

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// smallPrint is the size of the figures on a bar, in ems.
const smallPrint = 0.88

// scaleBar returns a chequered bar, and a hex with what it spans. The second
// says it in the author's own words, so it needs no plural in any language.
func (f furnisher) scaleBar(mapWidth float64) (b sheet.Block) {
	words := f.Set(f.Distance, f.Regular, f.PlaceOf("distance"))
	if words.Empty() {
		return b
	}
	height := max(4, math.Round(0.42*f.Em))
	f.chequer(&b, mapWidth, height)
	var caption sheet.Block
	f.drawEquation(&caption, words)
	by := shape.Pt(math.Round(b.Box.Max.X+float64(1.2*f.Em)), math.Round(height/2))
	if by.X+caption.Box.Max.X > mapWidth {
		by = shape.Pt(0, math.Round(b.Box.Max.Y+f.Em))
	}
	b.Add(caption, by)
	return b
}

// drawEquation draws a hex, "=" and the distance, to the right of the origin.
func (f furnisher) drawEquation(b *sheet.Block, distance text.Paragraph) {
	const fine = 1000 // a hex this wide has corners that rounding does not disturb
	corners := scene.Lattice{Width: fine, Orientation: f.Orientation}.Polygon(hex.Coord{})
	var outline shape.Path
	outline.Polygon(corners[:]...)
	outline = outline.Transform(shape.Scaling(0.95*f.Em/fine, shape.Pt(0.55*f.Em, 0)))
	b.Draw(shape.Shape{Path: outline, Stroke: shape.Stroke{Paint: shape.Solid(f.Ink), Width: f.rule()}})
	equals, lettering := f.Figures("=", f.Regular), f.Lettering(f.Em, 0)
	b.Write(lettering, shape.Pt(1.4, text.CapHeight/2).Mul(f.Em), equals)
	b.Write(lettering, shape.Pt(1.7+equals.Width, text.CapHeight/2).Mul(f.Em), distance.Wrap(2*longestName)...)
}

// chequer draws the bar, with figures if the distance can be multiplied.
func (f furnisher) chequer(b *sheet.Block, mapWidth, height float64) {
	span, countable := parseSpan(f.Distance)
	figure := func(hexes int) text.Line { return f.Figures(span.times(hexes), f.Regular) }
	const mostParts = 5
	step, parts := 1, 1
	if countable {
		for float64(step)*f.Unit < (figure(mostParts*step).Width+0.9)*smallPrint*f.Em {
			step = roundStep(float64(step + 1))
		}
		parts = max(1, min(int(0.36*mapWidth/(float64(step)*f.Unit)), mostParts))
	}
	part := float64(float64(step) * f.Unit)
	for i := range parts + 1 {
		x := float64(float64(i) * part)
		if i%2 == 0 && i < parts {
			b.Fill(x, 0, x+part, height, f.Ink)
		}
		if countable {
			b.Write(f.Lettering(smallPrint*f.Em, 0.5), shape.Pt(x, height+float64(1.1*smallPrint*f.Em)), figure(i*step))
		}
	}
	f.outline(b, float64(parts)*part, height)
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
