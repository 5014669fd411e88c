package tower

import (
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/model/page"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// smallestLegible is a size of text, in the pixels of the image.
const smallestLegible = 7

// style is the lettering of a picture. All but the panels is bold, because parsing
// a font takes longer than making a small GIF does.
type style struct {
	sheet.Style
	// paper is the background or, if that is transparent, the colour of the plates that
	// text then stands on. The page behind may be any colour, and a GIF needs one for soft edges.
	paper color.NRGBA
}

func newStyle(p *page.Page) style {
	s := style{paper: tone.Opaque(p.Theme.Background)}
	s.Setter, s.Family = text.NewSetter(p), text.FamilyOf(p.Theme.Lettering.Serif)
	if p.Theme.Background.A < 0x80 {
		s.paper = tone.Opaque(p.Theme.Lettering.Halo)
		s.Plate = s.paper
	}
	s.Ink = tone.Legible(p.Theme.Lettering.Color, s.paper)
	return s
}

// tint returns the paper with some percent of ink in it.
func (s style) tint(percent int) color.NRGBA { return tone.Mix(s.paper, s.Ink, percent) }

// panel returns the colour of a panel's ground.
func (s style) panel() color.NRGBA { return s.tint(5) }

// muted returns the faintest ink that is easily read on a panel.
func (s style) muted() color.NRGBA { return tone.Readable(s.tint(55), s.panel()) }

// faint reports whether a shape of some colour would be lost on the paper.
func (s style) faint(c color.NRGBA) bool { return tone.Contrast(c, s.paper) < 13 }

// visible replaces a colour that would be lost on the paper.
func (s style) visible(c color.NRGBA) color.NRGBA {
	if s.faint(c) {
		return s.tint(45)
	}
	return c
}

// furniture sets a page's heading and its footer to suit a picture, each within some room.
func (s style) furniture(p *page.Page, m measure, room shape.Point) (heading, footer sheet.Block) {
	const smallest, step = 0.3, 0.85 // of the usual size
	room.X -= m.lettering
	for share := 1.0; share > smallest; share *= step {
		size := float64(1.25 * m.lettering * share)
		s.Em = float64(0.75 * m.lettering * share)
		heading = s.Heading(p, sheet.Fit{Largest: size, Smallest: 0.75 * size, Width: room.X, MostLines: 3})
		if !heading.Empty() && s.Plate.A == 0 {
			heading.Box.Min.Y -= float64(0.22 * size) // the air that a line of type has over its capitals
		}
		if footer = s.Footer(p, room.X); max(heading.Size().Y, footer.Size().Y) <= room.Y {
			break
		}
	}
	return heading.Within(room), footer.Within(room)
}

// inscription is some lines of text, and their size.
type inscription struct {
	lines []text.Line
	size  float64
}

// leading is the ems from one baseline to the next.
const leading = 1.15

// fit sets words as large as they can be, up to size, within a width and two lines.
// They shrink a little before they take the second line.
func fit(words text.Paragraph, size, width float64) (best inscription) {
	for count := 1; count <= 2 && best.size < 0.75*size && !words.Empty(); count++ {
		tried := inscription{words.Fold(count), size}
		for _, line := range tried.lines {
			tried.size = min(tried.size, width/line.Width)
		}
		if tried.size > best.size {
			best = tried
		}
	}
	return best
}

// around returns the text, centred on a point.
func (n inscription) around(middle shape.Point, ink color.NRGBA) *scene.Text {
	t := &scene.Text{Size: n.size, Color: ink}
	for i, line := range n.lines {
		down := float64(i) - float64(float64(len(n.lines)-1)/2)
		at := middle.Add(shape.Pt(-line.Width/2, down*leading).Mul(n.size))
		if len(line.Glyphs) > 0 {
			t.Runs = append(t.Runs, line.Run(shape.Pt(at.X, baseline(at.Y, n.size))))
		}
	}
	return t
}

// baseline centres capitals of some size on a height.
func baseline(middle, size float64) float64 {
	return math.Round(middle + float64(text.CapHeight*size/2))
}

func filled(box shape.Box, radius float64, c color.NRGBA) shape.Shape {
	return shape.Filled(shape.Rounded(box, radius), c)
}

func stroked(path shape.Path, width float64, c color.NRGBA) shape.Shape {
	return shape.Shape{Path: path, Stroke: shape.Stroke{Paint: shape.Solid(c), Width: width}}
}

func segment(from, to shape.Point) (p shape.Path) {
	p.Polyline(from, to)
	return p
}

// copyOf makes some shapes a symbol, which an actor can hold.
func copyOf(shapes ...shape.Shape) scene.Uses {
	return scene.Uses{{Symbol: &shape.Symbol{Shapes: shapes}, Scale: 1}}
}
