package draft

import (
	"slices"
	"strings"
	"unicode"

	"hexfig/internal/importer/internal/input"
)

// Prose returns a text without the control characters that a source may not contain.
func Prose(at input.Position, text string) string {
	clean := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || r == 0xfffe || r == 0xffff {
			return -1
		}
		return r
	}, text)
	if clean != text {
		at.Note("the control characters in %q are left out", text)
	}
	return clean
}

// Lettering is [Prose] for a text that will be drawn. It warns if the script has no built-in font.
func Lettering(at input.Position, text string) string {
	if needsFont(text) {
		at.Note("the built-in fonts may lack some of these characters; if so, name a font that has them under fonts")
	}
	return Prose(at, text)
}

func needsFont(text string) bool {
	const firstEmoji = 0x1f000
	return strings.ContainsFunc(text, func(r rune) bool {
		return r >= firstEmoji || r > unicode.MaxLatin1 && unicode.IsLetter(r) && !unicode.In(r,
			unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Hebrew, unicode.Arabic, unicode.Common)
	})
}

// hasLegend tells whether the map gets a legend. It gets none that would be very long, or would need another font.
func (m *Map) hasLegend() bool {
	const most = 40
	added := slices.Concat(m.Terrains.list, m.Icons.list, m.Lines.list)
	lacksFont := func(s Style) bool { return needsFont(s.Name) }
	return m.Legend && len(added) <= most && !slices.ContainsFunc(added, lacksFont)
}
