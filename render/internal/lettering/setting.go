// Package lettering finds room for labels on a field.
//
// Each label proposes settings, with a cost for how far each is from its ideal.
// The field adds the cost of what a setting would cover, refuses those that
// collide, and keeps the cheapest. A cost of 1 is about as bad as type one size smaller.
package lettering

import (
	"image/color"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// Leading is the distance between baselines, in ems.
const Leading = 1.08

// Setting is one way to put a label on the field.
type Setting struct {
	Size float64 // pixels to the em
	Runs []Run
	// Boxes cover the glyphs and their halos, with one for each run, and then the leader.
	Boxes []shape.Box
	// Leader is the ends of a line from what the label names to the label. Most have none.
	Leader []shape.Point
}

// Run is glyphs on one straight baseline.
type Run struct {
	text.Line
	At shape.Point // the line's origin
	// Heading is the unit vector that the baseline follows.
	Heading shape.Point
}

func (s *Setting) reset(size float64) { *s = Setting{size, s.Runs[:0], s.Boxes[:0], s.Leader[:0]} }

// add appends a run whose glyphs lie in the given box, in ems.
func (s *Setting) add(r Run, ink shape.Box) {
	box := ink.Grow(text.HaloReach)
	if r.Heading == scene.Level { // as nearly all are, and this is far quicker
		box = shape.Box{Min: box.Min.Mul(s.Size), Max: box.Max.Mul(s.Size)}.Add(r.At)
	} else {
		box = box.Transform(shape.Turning(r.Heading.Mul(s.Size), r.At))
	}
	s.Runs, s.Boxes = append(s.Runs, r), append(s.Boxes, box)
}

// Letters returns the boxes that cover the glyphs.
func (s *Setting) Letters() []shape.Box { return s.Boxes[:len(s.Runs)] }

// Lead gives the setting a leader, from a dot to the nearest of its letters. The leader
// takes room from a point on its way, and as far as reach on each side.
func (s *Setting) Lead(dot, from shape.Point, reach float64) {
	to := s.Boxes[0].Center()
	for _, box := range s.Boxes {
		// The line aims at the body of a word, since a box's corners are often empty.
		body := shape.Pt(max(box.Min.X, min(from.X, box.Max.X)), box.Center().Y)
		if inset := float64(box.Size().Y / 2); box.Min.X < from.X && from.X < box.Max.X && box.Size().X > 2*inset {
			body = shape.Pt(max(box.Min.X+inset, min(from.X, box.Max.X-inset)), max(box.Min.Y, min(from.Y, box.Max.Y)))
		}
		if body.Sub(from).Len() < to.Sub(from).Len() {
			to = body
		}
	}
	s.Leader = append(s.Leader, dot, to)
	steps := math.Ceil(to.Sub(from).Len() / (2 * reach))
	for i := range int(steps) {
		s.Boxes = append(s.Boxes, shape.BoxOf(from.Lerp(to, float64(i)/steps)).Grow(reach))
	}
}

// Bounds returns a box that holds all of the setting.
func (s *Setting) Bounds() (bounds shape.Box) {
	for _, box := range s.Boxes {
		bounds = bounds.Union(box)
	}
	return bounds
}

// Text returns the setting in some ink.
func (s *Setting) Text(ink color.NRGBA) *scene.Text {
	return s.text(ink, func(l text.Line) text.Line { return l })
}

// Halo returns what goes under the setting's text.
func (s *Setting) Halo(c color.NRGBA) *scene.Text { return s.text(c, text.Line.Halo) }

func (s *Setting) text(c color.NRGBA, part func(text.Line) text.Line) *scene.Text {
	t := &scene.Text{Size: s.Size, Color: c, Runs: make([]scene.Run, 0, len(s.Runs))}
	for _, r := range s.Runs {
		if line := part(r.Line); len(line.Glyphs) > 0 {
			t.Runs = append(t.Runs, scene.Run{Glyphs: line.Glyphs, At: r.At, Heading: r.Heading, Chars: line.Chars})
		}
	}
	return t
}

// Block is lines that stand one above another. Its lengths are ems.
type Block struct {
	lines []text.Line
	inks  []shape.Box
	pitch float64
	// Width is that of the widest line.
	Width float64
}

// NewBlock stacks lines, with at least the given distance between their baselines.
func NewBlock(lines []text.Line, pitch float64) Block {
	b := Block{lines: lines, inks: make([]shape.Box, len(lines)), pitch: pitch}
	for i, line := range lines {
		b.inks[i] = line.Box().Union(shape.Box{Min: shape.Pt(0, -text.CapHeight), Max: shape.Pt(line.Width, 0)})
		b.Width = max(b.Width, line.Width)
		if i > 0 {
			b.pitch = max(b.pitch, b.inks[i-1].Max.Y-b.inks[i].Min.Y) // stacked accents need more
		}
	}
	return b
}

// Level returns the block with room for descenders, whether it has any or not. Such blocks then have
// their last baselines level when their feet are.
func (b Block) Level() Block {
	const descent = 0.22
	b.inks = slices.Clone(b.inks)
	last := &b.inks[len(b.inks)-1]
	last.Max.Y = max(last.Max.Y, descent)
	return b
}

// Lines returns how many lines the block has.
func (b Block) Lines() int { return len(b.lines) }

// Height runs from the top of the first line's capitals to the last baseline.
func (b Block) Height() float64 { return float64(float64(len(b.lines)-1)*b.pitch) + text.CapHeight }

// Middle is the anchor that centres a block. An anchor says which part of a block goes at a point:
// each of X and Y runs from 0, for the left or the top, to 1. Lines are aligned as X says.
var Middle = shape.Point{X: 0.5, Y: 0.5}

// Set fills a setting with the block, upright and with its baselines on whole
// pixels. An anchor at a side keeps the halo on that side of the point too.
func (b Block) Set(s *Setting, size float64, at, anchor shape.Point) {
	s.reset(size)
	last := len(b.lines) - 1
	pitch := math.Round(b.pitch * size)
	depth := float64(float64(last) * pitch)
	var y float64
	switch anchor.Y {
	case 0:
		y = math.Ceil(at.Y + float64((text.HaloReach-b.inks[0].Min.Y)*size))
	case 1:
		y = math.Floor(at.Y-float64((text.HaloReach+b.inks[last].Max.Y)*size)) - depth
	default:
		y = math.Round(at.Y + float64((float64(text.CapHeight*size)-depth)/2))
	}
	for i, line := range b.lines {
		const hair = 0.01 // keeps rounding error from making a touch an overlap
		ink := b.inks[i].Grow(text.HaloReach + hair)
		x := at.X - float64(ink.Min.Lerp(ink.Max, anchor.X).X*size)
		s.add(Run{line, shape.Pt(x, y), scene.Level}, b.inks[i])
		y += pitch
	}
}

// SetTurned fills a setting with the block, centred on a point and running along a heading.
func (b Block) SetTurned(s *Setting, size float64, center, heading shape.Point) {
	s.reset(size)
	frame := shape.Turning(heading.Mul(size), center)
	y := text.CapHeight - float64(b.Height()/2)
	for _, line := range b.lines {
		at := frame.Apply(shape.Pt(-line.Width/2, y))
		for piece := range line.Pieces() {
			s.add(Run{piece, at, heading}, piece.Box())
		}
		y += b.pitch
	}
}
