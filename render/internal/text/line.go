// Package text shapes strings into glyph outlines, from the fonts that a figure names and the embedded ones.
package text

import (
	"iter"
	"math"
	"strings"
	"sync"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// CapHeight is the height of capitals and digits in ems, near enough for every built-in style.
const CapHeight = 0.68

// Line is shaped text at a size of one em, from left to right as it is seen.
// Its origin is on the baseline, at the left.
type Line struct {
	Glyphs []scene.Glyph
	Width  float64
	// Chars is the text, in the order it is read.
	Chars string
	// open marks a line whose letters are too far apart for their halos to meet.
	open bool
}

// Run returns the line, level and with its origin at a point.
func (l Line) Run(at shape.Point) scene.Run {
	return scene.Run{Glyphs: l.Glyphs, At: at, Heading: scene.Level, Chars: l.Chars}
}

// Halo returns the line's halo, which goes under it, as a line of its own.
func (l Line) Halo() Line {
	halo := Line{Glyphs: make([]scene.Glyph, len(l.Glyphs), len(l.Glyphs)+4), Width: l.Width}
	for i, g := range l.Glyphs {
		if halo.Glyphs[i] = (scene.Glyph{Outline: g.Halo, At: g.At}); i == 0 || !g.AfterSpace && !l.open {
			continue
		}
		from, to := shape.Pt(l.Glyphs[i-1].At.X+l.Glyphs[i-1].Box.Max.X, 0), shape.Pt(g.At.X+g.Box.Min.X, 0)
		count := math.Ceil((to.X - from.X + 0.1) / bridgeSpan)
		for j := 0.5; j < count; j++ {
			halo.Glyphs = append(halo.Glyphs, scene.Glyph{Outline: bridge(), At: from.Lerp(to, j/count)})
		}
	}
	return halo
}

const bridgeSpan = 0.55 // ems

// bridge is the halo of a gap. Without it, a line that shows between two letters reads as a hyphen.
var bridge = sync.OnceValue(func() *scene.Outline {
	box := shape.Box{Min: shape.Pt(-bridgeSpan/2, -0.6), Max: shape.Pt(bridgeSpan/2, 0.12)}
	symbol := &shape.Symbol{Shapes: []shape.Shape{{Path: shape.Rounded(box, 0), Fill: shape.Inherited}}}
	return &scene.Outline{Symbol: symbol, Scale: 1, Box: box}
})

// Append sets the glyphs of another line after this one's.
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

// Shapes returns the line's glyphs under a transform from ems, to become part of a symbol.
func (l Line) Shapes(m shape.Matrix, paint shape.Paint) (shapes []shape.Shape) {
	for _, g := range l.Glyphs {
		for _, s := range g.Symbol.Shapes {
			shapes = append(shapes, shape.Shape{Path: s.Path.Transform(shape.Scaling(g.Scale, g.At).Then(m)),
				Fill: paint})
		}
	}
	return shapes
}

// Merged returns the line as one glyph, which an animation copies in one step.
func (l Line) Merged() Line {
	var chars strings.Builder
	var advance float64
	for _, g := range l.Glyphs {
		if advance = max(advance, g.At.X+g.Advance); g.AfterSpace {
			chars.WriteByte(' ')
		}
		chars.WriteString(g.Chars)
	}
	symbol := &shape.Symbol{Shapes: l.Shapes(scene.Identity, shape.Inherited)}
	outline := &scene.Outline{Symbol: symbol, Scale: 1, Box: l.Box(), Advance: advance}
	l.Glyphs = []scene.Glyph{{Outline: outline, Chars: chars.String()}}
	return l
}

// Pieces yields the parts that may be turned or moved apart: a letter with its marks or, in a
// script that joins, a whole word. They keep the line's origin, and the first has its Chars.
func (l Line) Pieces() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for start, end, chars := 0, 1, l.Chars; start < len(l.Glyphs); end++ {
			if end < len(l.Glyphs) && l.Glyphs[end].Tied {
				continue
			}
			if !yield(Line{Glyphs: l.Glyphs[start:end:end], Width: l.Width, Chars: chars}) {
				return
			}
			start, chars = end, ""
		}
	}
}

// Spaced returns the line with a gap, in ems, added between its pieces.
func (l Line) Spaced(gap float64) Line {
	spaced := Line{Glyphs: make([]scene.Glyph, len(l.Glyphs)), Chars: l.Chars, open: gap > HaloReach}
	for i, g := range l.Glyphs {
		if i > 0 && !g.Tied {
			spaced.Width += gap
		}
		if g.AfterSpace {
			spaced.Width += gap
		}
		g.At.X += spaced.Width
		spaced.Glyphs[i] = g
	}
	spaced.Width += l.Width
	return spaced
}
