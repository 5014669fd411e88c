package text

import (
	"cmp"
	"fmt"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"

	"hexfig/model/mistake"
	"hexfig/model/page"
	"hexfig/render/internal/scene"
)

// Setter shapes text. It serves one goroutine.
type Setter struct {
	// Fonts are tried before the built-in ones. Set them first, and ask [Setter.Err] last.
	Fonts []page.Font
	// NoInstalledFonts keeps it from looking at the machine's fonts, even to word an error.
	NoInstalledFonts bool

	users     map[userFont]*face // as far as they have been needed
	suggested map[rune]string    // installed families
	builtIns  map[*typeface]*face
	faults    mistake.List // of fonts
	mistakes  mistake.List // of text
	segmenter segmenter.Segmenter
	shaper    shaping.HarfbuzzShaper
	figures   [len(styles)]*[unicode.MaxASCII]Line // by style and character, as far as they have been needed
	// kept has the latest texts, since each step of a map sets them again.
	kept map[styled]Paragraph
}

type styled struct {
	text  string
	style Style
}

// NewSetter returns a setter for the text of a figure.
func NewSetter(p *page.Page) *Setter {
	return &Setter{Fonts: p.Fonts, NoInstalledFonts: p.NoInstalledFonts}
}

// userFont is one of the Fonts, by number. A family has a face for each style, and a file has one for all.
type userFont struct {
	number int
	style  Style
}

// face is a setter's own view of a typeface; a font.Face has caches that can't be shared.
type face struct {
	*font.Face
	typeface *typeface  // nil once the font has proved unusable
	user     *page.Font // nil for a built-in one
	weight   font.Weight
}

// Err returns what was wrong with the Fonts that were needed or, if nothing was, with the text given to
// [Setter.Set]. Text is set as if an unusable font were not there, so that font is why characters are missing.
func (s *Setter) Err() error { return cmp.Or(s.faults.Err(), s.mistakes.Err()) }

// Set is [Setter.Paragraph] for the text of a figure. It keeps its error for [Setter.Err].
func (s *Setter) Set(text string, style Style, place mistake.Place) Paragraph {
	const mostKept = 1 << 12
	if p, known := s.kept[styled{text, style}]; known {
		return p
	}
	p, err := s.Paragraph(text, style)
	if err != nil {
		s.mistakes.Add(place.Errorf("%v", err))
		return p
	}
	if s.kept == nil || len(s.kept) == mostKept {
		s.kept = map[styled]Paragraph{}
	}
	s.kept[styled{text, style}] = p
	return p
}

// Figures sets printable ASCII one character at a time. That is far quicker than
// shaping, and suits numbers, which come by the thousand.
func (s *Setter) Figures(ascii string, style Style) Line {
	line := Line{Glyphs: make([]scene.Glyph, 0, len(ascii)), Chars: ascii}
	for i, b := range []byte(ascii) {
		first := len(line.Glyphs)
		if line.Append(*s.figure(b, style)); i > 0 && first < len(line.Glyphs) {
			line.Glyphs[first].AfterSpace = ascii[i-1] == ' '
		}
	}
	return line
}

// figure shapes one character, but not as a paragraph, which would lose a space.
// A user's font that has the character and loses it in shaping is dropped.
func (s *Setter) figure(b byte, style Style) *Line {
	if s.figures[style] == nil {
		s.figures[style] = new([unicode.MaxASCII]Line)
	}
	line := &s.figures[style][b]
	for line.Chars == "" { // every built-in font has ASCII
		text := []rune{rune(b)}
		if clusters, _ := s.clusters(text, style); len(clusters) > 0 {
			*line = clusters[0].Line
		} else {
			culprit, _ := s.faceFor(text, style)
			s.drop(culprit)
		}
	}
	return line
}

// guard does some work with a font, and drops a user's font that makes the parser panic.
func (s *Setter) guard(f *face, work func()) (ok bool) {
	if f.user != nil {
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
	s.faults.Add(f.user.Place.Errorf("%v", errDamaged))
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
	return nil, s.missing(letter[furthest])
}

func (s *Setter) missing(r rune) error {
	family, asked := s.suggested[r]
	if !asked && !s.NoInstalledFonts {
		if s.suggested == nil {
			s.suggested = map[rune]string{}
		}
		family = familyWith(r)
		s.suggested[r] = family
	}
	if family != "" {
		return fmt.Errorf("no font has %q (%U); the installed family %q does, so name it in fonts", r, r, family)
	}
	return fmt.Errorf("no font has %q (%U); name a font file that does in fonts", r, r)
}

// lacks is also true of a character that the font has only as a colour picture.
func (f *face) lacks(r rune) bool {
	if r != ' ' && isBlank(r) {
		return false
	}
	id, ok := f.NominalGlyph(r)
	return !ok || id == 0 || r != ' ' && f.outline(id) == nil
}

// face returns the font that is tried i-th.
func (s *Setter) face(i int, style Style) *face {
	if i < len(s.Fonts) {
		return s.userFace(i, style)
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

func (s *Setter) userFace(number int, style Style) *face {
	source := &s.Fonts[number]
	if source.Family == "" {
		style = Sans
	}
	if f := s.users[userFont{number, style}]; f != nil {
		return f
	}
	if s.users == nil {
		s.users = map[userFont]*face{}
	}
	t, err := s.load(source, style)
	f := &face{typeface: t, user: source, weight: style.weight()}
	if s.users[userFont{number, style}] = f; err != nil {
		s.faults.Add(source.Place.Errorf("%v", err))
		return f
	}
	s.guard(f, func() {
		f.Face = font.NewFace(t.font)
		// Left to itself, a variable font is often at its thinnest.
		f.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(f.weight)}})
	})
	return f
}

func (s *Setter) load(source *page.Font, style Style) (*typeface, error) {
	switch {
	case source.Family == "":
		return parseOnce(source.Data)
	case s.NoInstalledFonts:
		return nil, fmt.Errorf("there is no font file %.60q, and installed fonts are not used here", source.Family)
	}
	return installedTypeface(source.Family, style)
}
