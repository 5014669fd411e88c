package draft

import (
	"slices"
	"strconv"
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

// oneLine keeps a text from ending its comment, or from being refused by a YAML reader.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}

// scalar spells a text so that any YAML reader gets it back exactly, in a flow collection too.
func scalar(text string) string {
	plain := text != "" && !strings.HasSuffix(text, " ") && !slices.Contains(keywords, strings.ToLower(text))
	for i, r := range text {
		mayFollow := unicode.IsDigit(r) || strings.ContainsRune(" -_.'’()/&", r)
		plain = plain && (unicode.IsLetter(r) || i > 0 && mayFollow)
	}
	if plain {
		return text
	}
	return strconv.Quote(text) // YAML has all of Go's escapes
}

var keywords = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}

// mapping is the pairs of a flow mapping.
type mapping []string

// raw adds a pair whose value is YAML already. Like text, it skips an empty value.
func (m *mapping) raw(key, value string) {
	if value != "" {
		*m = append(*m, key+": "+value)
	}
}

func (m *mapping) text(key, value string) {
	if value != "" {
		m.raw(key, scalar(value))
	}
}

func (m mapping) String() string {
	if len(m) == 0 {
		return ""
	}
	return "{" + strings.Join(m, ", ") + "}"
}

// list returns a flow list, broken into lines if it is long. An empty list gives nothing.
func list(items []string) string {
	const room = 90
	if len(items) == 0 {
		return ""
	}
	var text strings.Builder
	start := 0
	for i, item := range items {
		if i > 0 && text.Len()-start+len(item) > room {
			text.WriteString(",\n      ")
			start = text.Len()
		} else if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(item)
	}
	return "[" + text.String() + "]"
}

// isCode tells E12000008, which means nothing to a map's readers, from a name that is worth printing.
func isCode(name string) bool {
	digits := strings.TrimLeftFunc(name, unicode.IsUpper)
	return len(digits) > len("2027") && strings.TrimLeftFunc(digits, unicode.IsDigit) == ""
}
