package tower

import (
	"image/color"
	"math"
	"math/big"
	"strconv"
	"strings"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// caption is the "Move 9 of 31" line. The number grows to the left, so that from
// move to move nothing changes but a digit or two.
type caption struct {
	// word and digits are placed as if they ended where the number does.
	word   scene.Glyph
	digits [10]scene.Glyph
	total  text.Line
	joint  shape.Point // where the number ends
	size   float64
	ink    color.NRGBA
	pitch  float64 // from digit to digit
	gap    float64 // between groups of three digits
	// shown is the last line that was made, and number is its move.
	shown  *scene.Group
	number string
	// phrases is the parts of the sentences about pushes and pops, which take the line's place.
	phrases map[string]text.Line
}

// paintCaption fits the caption into its box. last is the highest number to show.
func (s *stage) paintCaption(last, total *big.Int) {
	figures := func(ascii string) text.Line { return s.style.Figures(ascii, s.style.Bold) }
	grouped := text.GroupDigits(total.String(), " ")
	word := figures("Move ")
	c := &caption{word: word.Merged().Glyphs[0], total: figures(" of " + grouped), ink: s.style.Ink}
	var space, widest float64
	if strings.Contains(grouped, " ") {
		space = figures("0 0").Width - figures("00").Width
	}
	for digit := range c.digits {
		widest = max(widest, figures(strconv.Itoa(digit)).Width)
	}
	for digit := range c.digits {
		line := figures(strconv.Itoa(digit))
		c.digits[digit] = line.Glyphs[0]
		c.digits[digit].At.X += float64((widest - line.Width) / 2)
	}
	c.word.At.X = -word.Width

	const margin = 0.6 // ems at each end
	mostDigits, words := len(last.String()), word.Width+c.total.Width
	ems := words + float64(widest*float64(mostDigits)) + float64(space*float64((mostDigits-1)/3)) + 2*margin
	c.size = min(s.lettering, s.captionBox.Size().X/ems)
	// Quarters of a pixel keep the stamps few, and never make the line longer.
	c.pitch = float64(math.Floor(float64(4*widest*c.size)+0.1) / 4)
	c.gap = float64(math.Floor(4*space*c.size) / 4)
	half, middle := float64((float64(words*c.size)+c.length(mostDigits))/2), s.captionBox.Center()
	c.joint = shape.Pt(math.Round(middle.X+half-float64(c.total.Width*c.size)), baseline(middle.Y, c.size))
	if s.script.calls {
		c.phrases, half = map[string]text.Line{}, float64(s.captionBox.Size().X/2)-float64(margin*c.size)
	}
	if s.caption = c; s.style.Plate.A > 0 {
		reach := shape.Pt(half+float64(margin*c.size), s.captionBox.Size().Y/2)
		box := shape.Box{Min: middle.Sub(reach), Max: middle.Add(reach)}.Pixels()
		s.shapes = append(s.shapes, filled(shape.FromPixels(box), 0.35*c.size, s.style.Plate))
	}
}

// length is the pixels that a number of some digits takes.
func (c *caption) length(digits int) float64 {
	return float64(c.pitch*float64(digits)) + float64(c.gap*float64((digits-1)/3))
}

// appendLine appends the caption of a move. A nil caption has none.
func (c *caption) appendLine(actors []scene.Node, number []byte) []scene.Node {
	if c == nil {
		return actors
	}
	if c.shown != nil && c.number == string(number) {
		return append(actors, c.shown)
	}
	glyphs := make([]scene.Glyph, 0, 1+len(number)+len(c.total.Glyphs))
	before := func(g scene.Glyph, digits int) {
		g.At.X -= c.length(digits) / c.size
		glyphs = append(glyphs, g)
	}
	before(c.word, len(number))
	for i, digit := range number {
		g, left := c.digits[digit-'0'], len(number)-i
		g.AfterSpace = i == 0 || c.gap > 0 && left%3 == 0
		before(g, left)
	}
	line := text.Line{Glyphs: append(glyphs, c.total.Glyphs...), Chars: "Move " + string(number) + c.total.Chars}
	written := &scene.Text{Runs: []scene.Run{line.Run(c.joint)}, Size: c.size, Color: c.ink}
	c.number, c.shown = string(number), &scene.Group{ID: "caption", Children: []scene.Node{written}}
	return append(actors, c.shown)
}

// appendChange appends the caption of a push or a pop, if the picture has a caption.
func (s *stage) appendChange(actors []scene.Node, change *change) []scene.Node {
	const space = 0.28 // ems
	c := s.caption
	if c == nil {
		return actors
	}
	phrases := s.script.phrases(change)
	line := text.Line{Chars: strings.Join(phrases, " ")}
	for i, phrase := range phrases {
		if _, known := c.phrases[phrase]; !known {
			c.phrases[phrase] = s.style.Set(phrase, s.style.Bold, s.PlaceOf("names")).Line().Merged()
		}
		line.Append(c.phrases[phrase])
		line.Glyphs[i].AfterSpace, line.Width = i > 0, line.Width+space
	}
	line.Width -= space
	words := inscription{[]text.Line{line}, min(c.size, 0.95*s.captionBox.Size().X/line.Width)}
	written := words.around(s.captionBox.Center(), c.ink)
	return append(actors, &scene.Group{ID: "caption", Children: []scene.Node{written}})
}

// appendCast appends a caption for each digit.
func (c *caption) appendCast(actors []scene.Node) []scene.Node {
	for digit := range byte(10) {
		actors = c.appendLine(actors, []byte{'0' + digit})
	}
	return actors
}
