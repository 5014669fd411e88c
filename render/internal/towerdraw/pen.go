package towerdraw

import (
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/page"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// smallestLegible is a size of text, in the pixels of the image.
const smallestLegible = 7

// pen is the lettering of a picture. All but the stack is bold, because each
// font that is parsed costs more than a small GIF does.
type pen struct {
	text.Setter
	text.Family
	// paper is the background or, if that is transparent, the colour of the plates
	// that text then stands on: the page behind may be any colour, and a GIF has
	// no soft edges without one.
	paper, ink color.NRGBA
	plated     bool
}

func newPen(p *page.Page) *pen {
	look := p.Theme
	n := &pen{Setter: text.Setter{Fonts: p.Fonts}, Family: text.FamilyOf(look.Lettering.Serif), paper: look.Background}
	if n.plated = n.paper.A < 0x80; n.plated {
		n.paper = look.Lettering.Halo
	}
	n.paper.A = 0xff
	n.ink = tone.Legible(look.Lettering.Color, n.paper)
	return n
}

// tint returns the paper with some percent of ink in it.
func (n *pen) tint(percent int) color.NRGBA { return tone.Mix(n.paper, n.ink, percent) }

// faint reports whether a shape of some colour would be lost on the paper.
func (n *pen) faint(c color.NRGBA) bool { return tone.Contrast(c, n.paper) < 13 }

// figures sets ASCII, which can't fail.
func (n *pen) figures(ascii string, style text.Style) (line text.Line) {
	n.Figures(&line, []byte(ascii), style)
	return line
}

// scenery is the parts of a picture that never move.
type scenery struct {
	shapes []shape.Shape
	glyphs scene.Uses
}

func (s *scenery) fill(box shape.Box, radius float64, c color.NRGBA) {
	s.shapes = append(s.shapes, shape.Filled(shape.Rounded(box, radius), c))
}

func (s *scenery) addTo(sheet *scene.Scene) {
	for _, part := range s.shapes {
		sheet.Add(scene.Shape(part))
	}
	sheet.Add(s.glyphs)
}

// plate puts paper behind some text, if the background has none.
func (n *pen) plate(s *scenery, box shape.Box, size float64) {
	if n.plated {
		pixels := box.Pixels()
		s.fill(shape.Box{Min: shape.FromPixel(pixels.Min), Max: shape.FromPixel(pixels.Max)}, 0.35*size, n.paper)
	}
}

// block is some lines of text, and their size.
type block struct {
	lines []text.Line
	size  float64
}

// leading is the ems from one baseline to the next.
const leading = 1.15

// fit sets text as large as it can be, up to size, within a width and some
// lines. It shrinks a little before it takes another line.
func (n *pen) fit(words string, size, width float64, mostLines int) (best block, err error) {
	paragraph, err := n.Paragraph(words, n.Bold)
	if err != nil || paragraph.Empty() {
		return block{}, err
	}
	for count := 1; count <= mostLines && best.size < 0.75*size; count++ {
		b := block{paragraph.Fold(count), 1}
		if b.size = min(size, width/b.width()); b.size > best.size {
			best = b
		}
	}
	return best, nil
}

func (b block) width() (width float64) {
	for _, line := range b.lines {
		width = max(width, line.Width*b.size)
	}
	return width
}

func (b block) height() float64 { return float64(float64(len(b.lines)) * leading * b.size) }

// within returns the block shrunk to a height, if it is taller.
func (b block) within(height float64) block {
	if b.height() > height {
		b.size *= height / b.height()
	}
	return b
}

// place appends the block's glyphs, centred on a point.
func (b block) place(uses scene.Uses, middle shape.Point, c color.NRGBA) scene.Uses {
	for i, line := range b.lines {
		down := float64(i) - float64(float64(len(b.lines)-1)/2)
		at := middle.Add(shape.Pt(-line.Width/2, down*leading).Mul(b.size))
		uses = line.Place(uses, shape.Pt(at.X, baseline(at.Y, b.size)), b.size, c)
	}
	return uses
}

// baseline centres capitals of some size on a height.
func baseline(middle, size float64) float64 {
	return math.Round(middle + float64(text.CapHeight*size/2))
}

// outlines returns placed glyphs as shapes, to become part of a symbol.
func outlines(glyphs scene.Uses, paint shape.Paint) (shapes []shape.Shape) {
	for _, glyph := range glyphs {
		for _, s := range glyph.Symbol.Shapes {
			shapes = append(shapes, shape.Shape{Path: s.Path.Transform(glyph.Matrix()), Fill: paint})
		}
	}
	return shapes
}

// label makes one symbol of a line, so that it is one sprite. Its origin is the line's.
func label(line text.Line, size float64) *shape.Symbol {
	return &shape.Symbol{Shapes: outlines(line.Place(nil, shape.Point{}, size, color.NRGBA{}), shape.Inherited)}
}

// setTitle returns a page's title, no larger than room.
func (n *pen) setTitle(p *page.Page, m measure, room shape.Point) (block, error) {
	title, err := n.fit(p.Title, 1.25*m.lettering, room.X-m.lettering, 3)
	if err != nil {
		return block{}, p.PlaceOf("title").Errorf("%v", err)
	}
	return title.within(room.Y), nil
}

// titleHeight includes the space under a title.
func titleHeight(title block) float64 {
	return math.Ceil(title.height() + float64(0.4*title.size))
}

// drawTitle puts a title at the top of a room.
func (n *pen) drawTitle(s *scenery, title block, room shape.Box) {
	if len(title.lines) == 0 {
		return
	}
	middle := shape.Pt(room.Center().X, room.Min.Y+float64(title.height()/2))
	half := shape.Pt(title.width()/2, title.height()/2).Add(shape.Pt(0.45, 0.15).Mul(title.size))
	n.plate(s, shape.Box{Min: middle.Sub(half), Max: middle.Add(half)}, title.size)
	s.glyphs = title.place(s.glyphs, middle, n.ink)
}
