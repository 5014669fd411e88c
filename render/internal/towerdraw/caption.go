package towerdraw

import (
	"math"
	"math/big"
	"strings"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// caption is the "Move 9 of 31" line. The number grows to the left, so that from
// move to move nothing changes but a digit or two.
type caption struct {
	word   scene.Use // where it is before a number of no digits
	digits [10]scene.Use
	pitch  float64 // from digit to digit
	gap    float64 // between groups of three digits
	width  int     // the most digits
}

// newCaption draws what never changes in the middle of a strip. last is the highest number to show.
func newCaption(n *pen, s *scenery, strip shape.Box, size float64, last, total *big.Int) *caption {
	c := &caption{width: len(last.String())}
	spaced := inGroups(total.String())
	word, rest := n.figures("Move ", n.Bold), n.figures(" of "+spaced, n.Bold)
	var space float64
	if strings.Contains(spaced, " ") {
		space = n.figures("0 0", n.Bold).Width - n.figures("00", n.Bold).Width
	}
	var widest float64
	for digit := range c.digits {
		widest = max(widest, n.figures(string(rune('0'+digit)), n.Bold).Width)
	}
	const margin = 0.6 // ems at each end
	size = min(size, strip.Size().X/(word.Width+float64(widest*float64(c.width))+float64(space*float64((c.width-1)/3))+rest.Width+2*margin))
	// Quarters of a pixel keep the stamps few, and never make the line longer.
	c.pitch = float64(math.Floor(float64(4*widest*size)+0.1) / 4)
	c.gap = float64(math.Floor(4*space*size) / 4)
	number := c.length(c.width)
	half := float64((float64((word.Width+rest.Width)*size) + number) / 2)
	middle := strip.Center()
	joint := shape.Pt(math.Round(middle.X+half-float64(rest.Width*size)), baseline(middle.Y, size))

	reach := shape.Pt(half+float64(margin*size), strip.Size().Y/2)
	n.plate(s, shape.Box{Min: middle.Sub(reach), Max: middle.Add(reach)}, size)
	s.glyphs = rest.Place(s.glyphs, joint, size, n.ink)
	c.word = scene.Use{Symbol: label(word, size), At: joint.Sub(shape.Pt(word.Width*size, 0)), Scale: 1, Color: n.ink}
	for digit := range c.digits {
		line := n.figures(string(rune('0'+digit)), n.Bold)
		for _, glyph := range line.Place(nil, joint.Add(shape.Pt((widest-line.Width)*size/2, 0)), size, n.ink) {
			c.digits[digit] = glyph
		}
	}
	return c
}

// inGroups spaces out a number of over four digits in threes, which reads the same in every country.
func inGroups(digits string) string {
	if len(digits) > 4 {
		for i := len(digits) - 3; i > 0; i -= 3 {
			digits = digits[:i] + " " + digits[i:]
		}
	}
	return digits
}

// length is that of a number of some digits.
func (c *caption) length(digits int) float64 {
	return float64(c.pitch*float64(digits)) + float64(c.gap*float64((digits-1)/3))
}

// place appends the sprites for a move, always as many. A nil caption has none.
func (c *caption) place(uses scene.Uses, number []byte) scene.Uses {
	if c == nil {
		return uses
	}
	uses = append(uses, c.back(c.word, len(number)))
	for i := 1; i <= c.width; i++ {
		var digit scene.Use
		if i <= len(number) {
			digit = c.back(c.digits[number[len(number)-i]-'0'], i)
		}
		uses = append(uses, digit)
	}
	return uses
}

// back moves a sprite to the left by some digits.
func (c *caption) back(use scene.Use, digits int) scene.Use {
	use.At.X -= c.length(digits)
	return use
}

// cast appends every sprite.
func (c *caption) cast(uses scene.Uses) scene.Uses {
	if c == nil {
		return uses
	}
	for _, digit := range c.digits {
		uses = append(uses, c.back(digit, 1))
	}
	return append(uses, c.back(c.word, 1))
}
