package text

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// run is a stretch of text with one font, script and direction.
type run struct {
	start, end int
	face       *face
	script     language.Script
	level      int
}

// clusters shapes text, in the order it is read.
func (s *Setter) clusters(text []rune, style Style) (clusters []cluster, err error) {
	runs, err := s.split(text, style)
	if err != nil {
		return nil, err
	}
	for _, r := range runs {
		if !s.guard(r.face, func() { clusters, err = s.shapeRun(clusters, text, r) }) {
			return s.clusters(text, style)
		}
		if err != nil {
			return nil, err
		}
	}
	return clusters, nil
}

// split divides text into runs, keeping each letter with its marks.
func (s *Setter) split(text []rune, style Style) (runs []run, err error) {
	levels := levelsOf(text)
	s.segmenter.Init(text)
	var last run
	for letters := s.segmenter.GraphemeIterator(); letters.Next(); {
		letter := letters.Grapheme()
		next := run{
			letter.Offset, letter.Offset + len(letter.Text), last.face, language.LookupScript(letter.Text[0]),
			levels[letter.Offset],
		}
		if next.face == nil || !isBlank(letter.Text[0]) || len(letter.Text) > 1 {
			if next.face, err = s.faceFor(letter.Text, style); err != nil {
				return nil, err
			}
		}
		if !next.script.Strong() {
			next.script = last.script
		}
		if next.face == last.face && next.level == last.level && (next.script == last.script || last.script == 0) {
			runs, next.start = runs[:len(runs)-1], last.start
		}
		runs, last = append(runs, next), next
	}
	return runs, nil
}

func (s *Setter) shapeRun(clusters []cluster, text []rune, r run) ([]cluster, error) {
	// The shaper rounds sizes to whole pixels, so it works in font units.
	input := shaping.Input{
		Text: text, RunStart: r.start, RunEnd: r.end, Face: r.face.Face, Script: r.script,
		Size: fixed.I(int(r.face.Upem())),
	}
	if r.level%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	ems := func(v fixed.Int26_6) float64 { return float64(v.Round()) / float64(r.face.Upem()) }
	first, shaped := len(clusters), s.shaper.ShapeNoExtents(input).Glyphs
	clusters = slices.Grow(clusters, len(shaped))
	glyphs := make([]scene.Glyph, 0, len(shaped)) // each cluster has a slice of it
	for _, g := range shaped {
		character := text[g.TextIndex()]
		if len(clusters) == first || clusters[len(clusters)-1].start != g.TextIndex() {
			clusters = append(clusters, cluster{
				Line:  Line{Chars: string(text[g.TextIndex():][:g.RunesCount()])},
				start: g.TextIndex(), level: r.level, space: unicode.IsSpace(character), joins: joins(r.script),
			})
		}
		c := &clusters[len(clusters)-1]
		if g.GlyphID == 0 && !isBlank(character) {
			return nil, s.missing(character)
		}
		if outline := r.face.outline(g.GlyphID); outline != nil && g.GlyphID != 0 {
			at := shape.Pt(c.Width+ems(g.XOffset), -ems(g.YOffset))
			glyphs = append(glyphs, scene.Glyph{Outline: outline, At: at, Tied: len(c.Glyphs) > 0})
			c.Glyphs = glyphs[len(glyphs)-len(c.Glyphs)-1:]
		}
		c.Width += ems(g.Advance)
	}
	for _, c := range clusters[first:] {
		c.nameGlyph()
	}
	if r.level%2 == 1 {
		slices.Reverse(clusters[first:])
	}
	return clusters, nil
}

// nameGlyph gives a cluster's characters to its letter, which is the first glyph that is no accent.
func (c cluster) nameGlyph() {
	if c.level%2 == 1 {
		seen := []rune(c.Chars)
		slices.Reverse(seen)
		c.Chars = string(seen)
	}
	if len(c.Glyphs) > 0 {
		c.Glyphs[max(0, slices.IndexFunc(c.Glyphs, func(g scene.Glyph) bool { return g.Advance > 0 }))].Chars = c.Chars
	}
}

// joins reports whether the letters of a script touch one another.
func joins(script language.Script) bool {
	switch script {
	case language.Arabic, language.Syriac, language.Nko, language.Mongolian, language.Adlam, language.Devanagari,
		language.Bengali, language.Gurmukhi:
		return true
	}
	return false
}
