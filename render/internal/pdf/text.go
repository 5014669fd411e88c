package pdf

import (
	"encoding/hex"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// setText writes text that a reader can search and select. A line that bends, or whose letters
// stand apart, would be read as many words. So it is drawn as copies, under a straight line of blanks.
func (c *content) setText(t *scene.Text) {
	var chars string
	for _, run := range t.Runs {
		chars += run.Chars
	}
	// poppler breaks a slanting line into letters, and mixes a wrapped label with what stands beside it, unless
	// it is told the text. But it would turn round a told text that runs leftward, so that is set level instead.
	leftward := strings.ContainsFunc(chars, runsLeftward)
	if len(t.Runs) > 1 && !leftward {
		c.write("/Span<</ActualText" + textString(chars) + ">>BDC")
		defer c.write("EMC")
	}
	for line := range t.Lines() {
		if isClose(line) {
			c.setLine(t, &line.Runs[0])
		} else {
			c.uses((&scene.Text{Runs: line.Runs, Size: t.Size, Color: t.Color}).AppendUses(nil))
			c.setBlanks(line, t.Size, leftward)
		}
	}
}

// isClose reports whether a line is level, with each letter on the baseline and next to the last.
func isClose(line scene.Line) bool {
	const widestGap = 0.09 // ems; readers take a tenth for a space
	end := math.Inf(1)
	for _, g := range line.Runs[0].Glyphs {
		if g.Chars == "" {
			continue
		}
		if g.At.Y != 0 || !g.AfterSpace && g.At.X-end > widestGap {
			return false
		}
		end = g.At.X + g.Advance
	}
	return len(line.Runs) == 1 && line.Runs[0].Heading == scene.Level
}

// setLine writes a run's letters in our fonts. Readers take the gaps for spaces. Accents that are
// glyphs of their own are drawn as copies, since their letters stand for them.
func (c *content) setLine(t *scene.Text, run *scene.Run) {
	var accents scene.Uses
	c.begin(shape.Solid(t.Color), "rg")
	line := c.beginLine(t.Size, shape.Turning(scene.Level, run.At))
	for _, g := range run.Glyphs {
		if g.Chars == "" {
			accents = append(accents, t.Use(run, g))
		} else {
			line.add(letter{g.Outline, g.Chars}, int(math.Round(g.At.X*thousand)))
		}
	}
	line.end()
	c.write("Q")
	c.uses(accents)
}

// setBlanks writes a line's characters with no ink, evenly from one of its ends to the other.
func (c *content) setBlanks(line scene.Line, size float64, level bool) {
	var letters []letter
	for _, run := range line.Runs {
		for _, g := range run.Glyphs {
			if g.AfterSpace {
				letters = append(letters, letter{chars: " "})
			}
			if g.Chars != "" {
				letters = append(letters, letter{chars: g.Chars})
			}
		}
	}
	along := line.To.Sub(line.From)
	if level {
		along = shape.Pt(along.Len(), 0)
	}
	stretch := along.Len() * thousand / (size * blankWidth * float64(len(letters)))
	m := shape.Turning(along.Unit(), line.From.Lerp(line.To, 0.5).Sub(along.Mul(0.5)))
	m.X = m.X.Mul(stretch)
	blanks := c.beginLine(size, m)
	for i, l := range letters {
		blanks.add(l, i*blankWidth)
	}
	blanks.end()
}

func runsLeftward(r rune) bool {
	if r < utf8.RuneSelf {
		return false
	}
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// textLine is a text object being written.
type textLine struct {
	*content
	size float64
	font *font // nil until the first letter
	x    int   // where the next letter would go, in thousandths of an em
}

// beginLine starts a line whose own coordinates, with y pointing down, are m's.
func (c *content) beginLine(size float64, m shape.Matrix) textLine {
	c.write("BT")
	c.numbers(1e4, m.X.X, m.X.Y, -m.Y.X, -m.Y.Y)
	c.points(m.Origin)
	c.write("Tm")
	return textLine{content: c, size: size}
}

func (t *textLine) add(l letter, x int) {
	code := t.codeOf(l)
	if code.font != t.font {
		if t.font != nil {
			t.write(">]TJ")
		}
		t.name("/F", int(code.font.object))
		t.text = append(t.text, ' ')
		t.numbers(1e4, t.size)
		t.text, t.font = append(t.text, "Tf[<"...), code.font
	}
	if back := t.x - x; back < -1 || back > 1 {
		t.text, t.x = fmt.Appendf(t.text, ">%d<", back), x
	}
	t.text, t.x = hex.AppendEncode(t.text, []byte{code.byte}), t.x+l.width()
}

func (t *textLine) end() {
	if t.font != nil {
		t.write(">]TJ")
	}
	t.write("ET")
}
