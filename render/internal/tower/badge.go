package tower

import (
	"image/color"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// badge is a node of the tree or of the graph: a label in a box or, where there is no room for that, a dot.
type badge struct {
	box   shape.Box
	label inscription
	hue   color.NRGBA
	// under is more of the badge, which takes its colours.
	under shape.Path
}

// newBadge returns a badge of some size. One with a label lies on whole pixels, which keeps it crisp.
func newBadge(middle, size shape.Point, label inscription, hue color.NRGBA) badge {
	corner := middle.Sub(size.Mul(0.5))
	if len(label.lines) > 0 {
		corner, size = corner.Round(), size.Round()
	}
	return badge{box: shape.Box{Max: size}.Add(corner), label: label, hue: hue}
}

func (b badge) isDot() bool { return len(b.label.lines) == 0 }

// rounding returns the radius of the badge's corners.
func (b badge) rounding() float64 {
	if b.isDot() {
		return float64(b.box.Size().Y / 2)
	}
	return float64(0.4 * b.label.size)
}

// outline runs some way inside the badge's edge.
func (b badge) outline(inset float64) shape.Path {
	path := shape.Rounded(b.box.Grow(-inset), b.rounding()-inset)
	path.Append(b.under)
	return path
}

// rim returns where a line from the badge's middle toward a point leaves it.
func (b badge) rim(toward shape.Point) shape.Point {
	const halvings = 12
	core, inside, outside := b.box.Grow(-b.rounding()), b.box.Center(), toward
	for range halvings {
		p := inside.Lerp(outside, 0.5)
		nearest := shape.Pt(min(max(p.X, core.Min.X), core.Max.X), min(max(p.Y, core.Min.Y), core.Max.Y))
		if p.Sub(nearest).Len() < b.rounding() {
			inside = p
		} else {
			outside = p
		}
	}
	return inside
}

// hairline returns the width of the panels' thin lines.
func (s *stage) hairline() float64 { return max(min(1, s.pixel()), math.Round(s.unit)) }

// paintBadges paints some badges as they are before the solver gets to them.
func (s *stage) paintBadges(badges []badge, width float64) {
	var outlines shape.Path
	for _, b := range badges {
		if outlines.Append(b.outline(width / 2)); !b.isDot() {
			s.texts = append(s.texts, b.label.around(b.box.Center(), s.style.tint(80)))
		}
	}
	plain := stroked(outlines, width, s.style.tint(38))
	plain.Fill = shape.Solid(s.style.paper)
	s.shapes = append(s.shapes, plain)
}

// done returns the badge's look once it is behind the solver. The tint is translucent, so the label shows through.
func (b badge) done(width float64) shape.Shape {
	look := stroked(b.outline(width/2), width, b.hue)
	if look.Fill = shape.Solid(tone.Fade(b.hue, 24)); b.isDot() {
		look.Fill = shape.Solid(b.hue)
	}
	return look
}

// lit returns the look of the badge at which the solver is.
func (s *stage) lit(b badge, id string) *scene.Group {
	width := float64(1.5 * s.hairline())
	if b.isDot() {
		b.box = b.box.Grow(max(0, float64(2.5*width)-float64(b.box.Size().X/2)))
	}
	// It is the badge that gives way, so its label has the ink of its disc's number.
	ink := tone.Legible(s.dyes.figure, b.hue)
	if !b.isDot() {
		b.hue = tone.Readable(b.hue, ink)
	}
	ring := b
	ring.under = shape.Path{}
	looks := copyOf(stroked(ring.outline(-width), 2*width, s.style.panel()),
		stroked(ring.outline(float64(-1.5*width)), width, s.style.Ink), shape.Filled(b.outline(0), b.hue))
	g := &scene.Group{ID: id, Children: []scene.Node{looks}}
	if !b.isDot() {
		g.Children = append(g.Children, b.label.around(b.box.Center(), ink))
	}
	return g
}

// trail is an actor that grows by pieces. It shows runs of them as single symbols,
// so that a frame or a page takes a few copies, however long the trail is.
type trail struct {
	id     string
	pieces [][]shape.Shape
	runs   map[[2]int]scene.Use // by first piece and length
	shown  *scene.Group
	count  int // of the pieces in shown
}

func (t *trail) add(piece ...shape.Shape) { t.pieces = append(t.pieces, piece) }

// first returns the actor with so many pieces.
func (t *trail) first(count int) *scene.Group {
	if t.shown == nil {
		t.runs = map[[2]int]scene.Use{}
	} else if t.count == count {
		return t.shown
	}
	var uses scene.Uses
	start := 0
	for _, length := range [...]int{64, 8, 1} {
		for ; start+length <= count; start += length {
			run := [2]int{start, length}
			if _, known := t.runs[run]; !known {
				t.runs[run] = copyOf(slices.Concat(t.pieces[start : start+length]...)...)[0]
			}
			uses = append(uses, t.runs[run])
		}
	}
	t.shown, t.count = &scene.Group{ID: t.id, Children: []scene.Node{uses}}, count
	return t.shown
}

// whole returns the actor with all of its pieces.
func (t *trail) whole() *scene.Group { return t.first(len(t.pieces)) }
