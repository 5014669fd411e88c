package scene

import (
	"image/color"
	"iter"
	"slices"

	"hexfig/internal/shape"
)

// Level is the heading of upright text.
var Level = shape.Point{X: 1}

// Text is one piece of writing, such as a label. It keeps both its glyphs, to be
// drawn, and its characters, to be searched.
type Text struct {
	Runs  []Run
	Size  float64 // pixels to the em
	Color color.NRGBA
}

// Run is glyphs on one straight baseline, from left to right as they are seen.
// A line that bends has several.
type Run struct {
	Glyphs []Glyph
	At     shape.Point
	// Heading is the unit vector that the baseline follows.
	Heading shape.Point
	// Chars is the whole line that begins with this run, in the order it is read.
	// It is empty if the run goes on with the line of the one before.
	Chars string
}

// Glyph is an outline in its run. Its lengths are ems.
type Glyph struct {
	*Outline
	At shape.Point
	// Chars is what the glyph stands for, from left to right. An accent leaves that to its letter.
	Chars string
	// Tied marks a glyph that must move as one with the glyph before it.
	// AfterSpace marks one that has a space to its left.
	Tied, AfterSpace bool
}

// Outline is the art of a glyph.
type Outline struct {
	Symbol *shape.Symbol
	// Scale is the ems to a unit of the symbol.
	Scale float64
	// Box holds the ink, and Advance is the usual distance to the next glyph. Both are in ems.
	Box     shape.Box
	Advance float64
	// Halo is the outline grown by a border.
	Halo *Outline
}

// Use returns the copy that draws one of the text's glyphs.
func (t *Text) Use(r *Run, g Glyph) Use {
	use := Use{Symbol: g.Symbol, At: r.point(g.At, t.Size), Scale: g.Scale * t.Size, Color: t.Color}
	if r.Heading != Level {
		use.Heading = r.Heading
	}
	return use
}

// point takes a point of the run, in ems, to the run's group.
func (r *Run) point(ems shape.Point, size float64) shape.Point {
	return shape.Turning(r.Heading, r.At).Apply(ems.Mul(size))
}

// Len returns how many glyphs the text has.
func (t *Text) Len() (count int) {
	for i := range t.Runs {
		count += len(t.Runs[i].Glyphs)
	}
	return count
}

// AppendUses appends the copies that draw the text.
func (t *Text) AppendUses(uses Uses) Uses {
	for i := range t.Runs {
		for _, g := range t.Runs[i].Glyphs {
			uses = append(uses, t.Use(&t.Runs[i], g))
		}
	}
	return uses
}

// OnPage returns the text as it lies on the page, given the transform of its group.
func (t Text) OnPage(m shape.Matrix) *Text {
	t.Runs, t.Size = slices.Clone(t.Runs), t.Size*m.X.X
	for i := range t.Runs {
		t.Runs[i].At = m.Apply(t.Runs[i].At)
	}
	return &t
}

// Line is the runs of one line of a text, and the ends of its baseline.
type Line struct {
	Runs     []Run
	From, To shape.Point
}

// Lines yields the lines of the text, from the top.
func (t *Text) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for runs := t.Runs; len(runs) > 0; {
			n := 1
			for n < len(runs) && runs[n].Chars == "" {
				n++
			}
			first, last := &runs[0], &runs[n-1]
			end := last.Glyphs[len(last.Glyphs)-1]
			from, to := shape.Pt(first.Glyphs[0].At.X, 0), shape.Pt(end.At.X+end.Advance, 0)
			if !yield(Line{runs[:n], first.point(from, t.Size), last.point(to, t.Size)}) {
				return
			}
			runs = runs[n:]
		}
	}
}
