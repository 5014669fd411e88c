package text

import (
	"fmt"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"hexfig/internal/shape"
	"hexfig/model/mistake"
	"hexfig/model/page"
)

// Setter shapes text. It serves one goroutine. The zero Setter is ready.
type Setter struct {
	// Fonts are tried before the built-in ones. Set them first, and ask [Setter.Err] last.
	Fonts []page.Font

	users      []*face // by number in Fonts, as far as they have been needed
	builtIns   map[*typeface]*face
	faults     mistake.List
	segmenter  segmenter.Segmenter
	shaper     shaping.HarfbuzzShaper
	characters map[character]Line
}

// face is a setter's own view of a typeface; a font.Face has caches that can't be shared.
type face struct {
	*font.Face
	typeface *typeface // nil once the font has proved unusable
	place    mistake.Place
}

type character struct {
	rune  rune
	style Style
}

// Err returns what was wrong with the Fonts that were needed, each at its place.
// Text is set as if those were not there.
func (s *Setter) Err() error { return s.faults.Err() }

// Shape sets text on one line. A character that no font has is an error.
func (s *Setter) Shape(text string, style Style) (Line, error) {
	p, err := s.Paragraph(text, style)
	return p.Line(), err
}

// Figures appends printable ASCII to a line, one character at a time. That is
// far quicker than shaping, and suits numbers, which come by the thousand.
func (s *Setter) Figures(line *Line, ascii []byte, style Style) {
	for _, b := range ascii {
		key := character{rune(b), style}
		shaped, ok := s.characters[key]
		if !ok {
			if s.characters == nil {
				s.characters = map[character]Line{}
			}
			shaped = s.figure(key)
			s.characters[key] = shaped
		}
		line.Append(shaped)
	}
}

// figure shapes one character, but not as a paragraph, which would lose a space.
// A user's font that has the character and loses it in shaping is dropped.
func (s *Setter) figure(c character) Line {
	text := []rune{c.rune}
	for { // every built-in font has ASCII
		if clusters, _ := s.clusters(text, c.style); len(clusters) > 0 {
			return clusters[0].Line
		}
		culprit, _ := s.faceFor(text, c.style)
		s.drop(culprit)
	}
}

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

// guard does some work with a font, and drops a user's font that makes the parser panic.
func (s *Setter) guard(f *face, work func()) (ok bool) {
	if slices.Contains(s.users, f) {
		defer func() {
			if recover() != nil {
				s.drop(f)
			}
		}()
	}
	work()
	return true
}

func (s *Setter) drop(f *face) {
	f.typeface = nil
	s.faults.Add(f.place.Errorf("%v", errDamaged))
}

// split divides text into runs, keeping each letter with its marks.
func (s *Setter) split(text []rune, style Style) (runs []run, err error) {
	levels := levelsOf(text)
	s.segmenter.Init(text)
	var last run
	for letters := s.segmenter.GraphemeIterator(); letters.Next(); {
		letter := letters.Grapheme()
		next := run{letter.Offset, letter.Offset + len(letter.Text), last.face, language.LookupScript(letter.Text[0]), levels[letter.Offset]}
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

// isBlank reports whether a character needs no glyph of its own.
func isBlank(r rune) bool { return unicode.IsSpace(r) || harfbuzz.IsDefaultIgnorable(r) }

// faceFor returns the first font that has a letter and all of its marks.
func (s *Setter) faceFor(letter []rune, style Style) (*face, error) {
	furthest := 0
	for i := range len(s.Fonts) + 2 {
		f, lacked := s.face(i, style), 0
		if f.typeface == nil || !s.guard(f, func() { lacked = slices.IndexFunc(letter, f.lacks) }) {
			continue
		}
		if lacked < 0 {
			return f, nil
		}
		furthest = max(furthest, lacked)
	}
	return nil, missing(letter[furthest])
}

func missing(r rune) error {
	return fmt.Errorf("no font has %q (%U); name a font file that does in fonts", r, r)
}

// lacks is also true of a character that the font has only as a colour picture.
func (f *face) lacks(r rune) bool {
	if r != ' ' && isBlank(r) {
		return false
	}
	id, ok := f.NominalGlyph(r)
	return !ok || id == 0 || r != ' ' && f.typeface.outline(f.Face, id) == nil
}

// face returns the font that is tried i-th. They are asked for in order.
func (s *Setter) face(i int, style Style) *face {
	if i < len(s.Fonts) {
		if i == len(s.users) {
			s.load(s.Fonts[i])
		}
		return s.users[i]
	}
	get := styles[style]
	if i > len(s.Fonts) {
		get = fallback
	}
	t := get()
	if s.builtIns[t] == nil {
		if s.builtIns == nil {
			s.builtIns = map[*typeface]*face{}
		}
		s.builtIns[t] = &face{Face: font.NewFace(t.font), typeface: t}
	}
	return s.builtIns[t]
}

// load adds the next of the users' faces.
func (s *Setter) load(file page.Font) {
	t, err := parseOnce(file.Data)
	f := &face{typeface: t, place: file.Place}
	if s.users = append(s.users, f); err != nil {
		s.faults.Add(file.Place.Errorf("%v", err))
		return
	}
	s.guard(f, func() {
		f.Face = font.NewFace(t.font)
		// Left to itself, a variable font is often at its thinnest.
		f.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: 400}})
	})
}

func (s *Setter) shapeRun(clusters []cluster, text []rune, r run) ([]cluster, error) {
	// The shaper rounds sizes to whole pixels, so it works in font units.
	input := shaping.Input{Text: text, RunStart: r.start, RunEnd: r.end, Face: r.face.Face, Script: r.script, Size: fixed.I(int(r.face.Upem()))}
	if r.level%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	ems := func(v fixed.Int26_6) float64 { return float64(v.Round()) / float64(r.face.Upem()) }
	first, shaped := len(clusters), s.shaper.ShapeNoExtents(input).Glyphs
	clusters = slices.Grow(clusters, len(shaped))
	glyphs := make([]Glyph, 0, len(shaped)) // each cluster has a slice of it
	for _, g := range shaped {
		character := text[g.TextIndex()]
		if len(clusters) == first || clusters[len(clusters)-1].start != g.TextIndex() {
			clusters = append(clusters, cluster{start: g.TextIndex(), level: r.level, space: unicode.IsSpace(character), joins: joins(r.script)})
		}
		c := &clusters[len(clusters)-1]
		if g.GlyphID == 0 && !isBlank(character) {
			return nil, missing(character)
		}
		if outline := r.face.typeface.outline(r.face.Face, g.GlyphID); outline != nil && g.GlyphID != 0 {
			glyphs = append(glyphs, Glyph{Outline: outline, At: shape.Pt(c.Width+ems(g.XOffset), -ems(g.YOffset)), tied: len(c.Glyphs) > 0})
			c.Glyphs = glyphs[len(glyphs)-len(c.Glyphs)-1:]
		}
		c.Width += ems(g.Advance)
	}
	if r.level%2 == 1 {
		slices.Reverse(clusters[first:])
	}
	return clusters, nil
}

// joins reports whether the letters of a script touch one another.
func joins(script language.Script) bool {
	switch script {
	case language.Arabic, language.Syriac, language.Nko, language.Mongolian, language.Adlam, language.Devanagari, language.Bengali, language.Gurmukhi:
		return true
	}
	return false
}
