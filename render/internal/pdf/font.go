package pdf

import (
	"fmt"
	"math"
	"strings"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// thousand is the units of a font to the em.
const thousand = 1000

// blankWidth is that of a letter with no ink. Readers guess a Type 3 font's size from
// its first letter, which they take for half an em wide, so each font begins with a blank.
const blankWidth = thousand / 2

// letter is an outline and the characters that it stands for. One with no outline is blank.
type letter struct {
	outline *scene.Outline
	chars   string
}

func (l letter) width() int {
	if l.outline == nil {
		return blankWidth
	}
	return int(math.Round(l.outline.Advance * thousand))
}

// font is a Type 3 font. Its glyphs are our own outlines, so no font file has to be cut down and embedded.
type font struct {
	object
	letters []letter // by code
}

// code is where a letter is found.
type code struct {
	font *font
	byte byte
}

// codeOf adds a letter to the last font, if no font has it yet. A font holds 256.
func (d *document) codeOf(l letter) code {
	if _, known := d.codes[l]; !known {
		if len(d.fonts) == 0 || len(d.fonts[len(d.fonts)-1].letters) == 256 {
			d.fonts = append(d.fonts, &font{d.reserve(), []letter{{chars: " "}}})
		}
		f := d.fonts[len(d.fonts)-1]
		d.codes[l], f.letters = code{f, byte(len(f.letters))}, append(f.letters, l)
	}
	return d.codes[l]
}

// writeFonts returns the entries of their resource dictionary.
func (d *document) writeFonts() (names string) {
	for _, f := range d.fonts {
		var box shape.Box
		var procedures, encoding, widths strings.Builder
		written := map[*scene.Outline]object{}
		for _, l := range f.letters {
			if written[l.outline] == 0 {
				written[l.outline] = d.procedure(l)
				fmt.Fprintf(&procedures, "/g%d %v", int(written[l.outline]), written[l.outline])
			}
			fmt.Fprintf(&encoding, "/g%d", int(written[l.outline]))
			fmt.Fprintf(&widths, "%d ", l.width())
			if l.outline != nil {
				box = box.Union(l.outline.Box)
			}
		}
		box = box.Union(shape.Box{Min: shape.Pt(0, -0.8), Max: shape.Pt(1, 0.2)}).Transform(upward(thousand))
		d.put(f.object, "<</Type/Font/Subtype/Type3/FontMatrix[.001 0 0 .001 0 0]/FontBBox[%s]"+
			"/CharProcs<<%s>>/Encoding<</Differences[0%s]>>/FirstChar 0/LastChar %d/Widths[%s]/ToUnicode %v>>",
			rectangle(shape.FromPixels(box.Pixels())), &procedures, &encoding, len(f.letters)-1, &widths,
			d.toUnicode(f))
		names += fmt.Sprintf("/F%d %v", int(f.object), f.object)
	}
	return names
}

// upward scales, and turns the scene's y, which points down, into that of a font.
func upward(scale float64) shape.Matrix {
	return shape.Matrix{X: shape.Pt(scale, 0), Y: shape.Pt(0, -scale)}
}

// procedure writes what draws a letter. It begins with d0, not d1, because readers keep
// a d1 glyph as a bitmap and snap it to their pixels, which spaces small print unevenly.
func (d *document) procedure(l letter) object {
	c := content{document: d}
	c.numbers(1, float64(l.width()), 0)
	if c.write("d0"); l.outline != nil {
		c.precision = scene.Definition{Symbol: l.outline.Symbol}.Precision()
		c.transform(upward(thousand*l.outline.Scale), 1)
		for _, s := range l.outline.Symbol.Shapes {
			c.path(s.Path)
			c.write("f")
		}
	}
	return d.stream("", c.text)
}

// toUnicode writes the map from a font's codes to their characters.
func (d *document) toUnicode(f *font) object {
	const mostInABlock = 100
	cmap := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CMapName/CMap def/CMapType 2 def\n1 begincodespacerange<00><FF>endcodespacerange\n")
	for first := 0; first < len(f.letters); first += mostInABlock {
		block := f.letters[first:min(first+mostInABlock, len(f.letters))]
		cmap = fmt.Appendf(cmap, "%d beginbfchar\n", len(block))
		for i, l := range block {
			cmap = fmt.Appendf(cmap, "<%02X><%s>\n", first+i, utf16Hex(l.chars))
		}
		cmap = append(cmap, "endbfchar\n"...)
	}
	return d.stream("", append(cmap, "endcmap CMapName currentdict/CMap defineresource pop end end"...))
}
