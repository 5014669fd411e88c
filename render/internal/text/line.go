// Package text shapes strings into glyph outlines, from the fonts that a figure
// names and the embedded ones. It never looks at the machine's fonts.
package text

import (
	"image/color"
	"iter"
	"math"
	"sync"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// CapHeight is the height of capitals and digits in ems, near enough for every built-in style.
const CapHeight = 0.68

// Line is shaped text at a size of one em, from left to right as it is seen.
// Its origin is on the baseline, at the left.
type Line struct {
	Glyphs []Glyph
	Width  float64
	// open marks a line whose letters are too far apart for their halos to meet.
	open bool
}

// Glyph is one outline of a line.
type Glyph struct {
	*Outline
	At shape.Point
	// tied marks a glyph that must move as one with the glyph before it.
	// afterSpace marks one that has a space to its left.
	tied, afterSpace bool
}

// Place appends the line's glyphs, size pixels to the em, with its origin at the given point.
func (l Line) Place(uses scene.Uses, at shape.Point, size float64, c color.NRGBA) scene.Uses {
	for _, g := range l.Glyphs {
		uses = append(uses, scene.Use{Symbol: g.Symbol, At: at.Add(g.At.Mul(size)), Scale: g.Scale * size, Color: c})
	}
	return uses
}

// PlaceHalo is [Line.Place] for the halo, which goes under the glyphs.
func (l Line) PlaceHalo(uses scene.Uses, at shape.Point, size float64, c color.NRGBA) scene.Uses {
	first := len(uses)
	uses = l.Place(uses, at, size, c)
	for i, g := range l.Glyphs {
		uses[first+i].Symbol = g.Halo
		if i == 0 || !g.afterSpace && !l.open {
			continue
		}
		from, to := shape.Pt(l.Glyphs[i-1].At.X+l.Glyphs[i-1].Box.Max.X, 0), shape.Pt(g.At.X+g.Box.Min.X, 0)
		count := math.Ceil((to.X - from.X + 0.1) / bridgeSpan)
		for j := 0.5; j < count; j++ {
			uses = append(uses, scene.Use{Symbol: bridge(), At: at.Add(from.Lerp(to, j/count).Mul(size)), Scale: size, Color: c})
		}
	}
	return uses
}

const bridgeSpan = 0.55 // ems

// bridge is the halo of a gap. Without it, a line that shows between two letters reads as a hyphen.
var bridge = sync.OnceValue(func() *shape.Symbol {
	box := shape.Box{Min: shape.Pt(-bridgeSpan/2, -0.6), Max: shape.Pt(bridgeSpan/2, 0.12)}
	return &shape.Symbol{Shapes: []shape.Shape{{Path: shape.Rounded(box, 0), Fill: shape.Inherited}}}
})

// Append sets another line after this one.
func (l *Line) Append(next Line) {
	for _, g := range next.Glyphs {
		g.At.X += l.Width
		l.Glyphs = append(l.Glyphs, g)
	}
	l.Width += next.Width
}

// Box returns a box that holds the glyphs, without their halo.
func (l Line) Box() (box shape.Box) {
	for _, g := range l.Glyphs {
		box = box.Union(g.Box.Add(g.At))
	}
	return box
}

// Pieces yields the parts that may be turned or moved apart: a letter with its
// marks or, in a script that joins, a whole word. They keep the line's origin.
func (l Line) Pieces() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for start, end := 0, 1; start < len(l.Glyphs); end++ {
			if end < len(l.Glyphs) && l.Glyphs[end].tied {
				continue
			}
			if !yield(Line{Glyphs: l.Glyphs[start:end:end], Width: l.Width}) {
				return
			}
			start = end
		}
	}
}

// Spaced returns the line with a gap, in ems, added between its pieces.
func (l Line) Spaced(gap float64) Line {
	spaced := Line{Glyphs: make([]Glyph, len(l.Glyphs)), open: gap > HaloReach}
	for i, g := range l.Glyphs {
		if i > 0 && !g.tied {
			spaced.Width += gap
		}
		if g.afterSpace {
			spaced.Width += gap
		}
		g.At.X += spaced.Width
		spaced.Glyphs[i] = g
	}
	spaced.Width += l.Width
	return spaced
}
