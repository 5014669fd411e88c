package source

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/colornames"

	"hexfig/model/internal/decl"
	"hexfig/model/theme"
)

// splitOff matches the keys that YAML makes of the rest of 3,2 or <3,2,1> or
// rgb(1, 2, 3) within braces. The reader joins them up again.
const splitOff = `^[-+]?[\d.]+%?[>)]?$`

// narrow adds what is known about the text of a named form. The patterns are
// loose, since flagging a valid value is worse than missing a mistake.
func (w *schemaWriter) narrow(s *schema, form decl.Form) *schema {
	mismatch := "This is no " + form.Name + "."
	text := func(pattern string, others ...string) *schema {
		return &schema{Type: append([]string{"string"}, others...), Pattern: pattern, Mismatch: mismatch}
	}
	switch form.Name {
	case "colour":
		// An unquoted #ffc800 is a comment to YAML, which leaves a null.
		names := wordSchema(slices.Concat(colornames.Names, []string{"rebeccapurple", "transparent"}))
		const digits = `^#([\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$`
		const function, spacedName = `^[Rr][Gg][Bb][Aa]?\(`, `^[A-Za-z]+([-_ ][A-Za-z]+)+$`
		return &schema{AnyOf: append(names.AnyOf, text(digits+"|"+function+"|"+spacedName, "null"))}
	case "hex":
		s.Type, s.Mismatch = []string{"string", "number", "array"}, mismatch
		s.Pattern = `^[<(\[]?\s*[-+]?[A-Za-z]{0,5}[-+]?\d`
	case "area":
		s.AnyOf = append(s.AnyOf, w.of(hexForm, ""))
	case "length":
		return text(`^\+?[\d.]+\s*`+group(caseless("px", "mm", "cm", "in", "pt"))+`?$`, "integer")
	case "size":
		return text(`^\d+\s*[xX×]\s*\d+$`)
	case "time":
		return text(`^([\d.]+\s*[A-Za-zµ]+\s*)+$`)
	case "theme":
		s.Type, s.Mismatch, s.Pattern = []string{"string"}, mismatch, anySpelling(form.Words...)+`|[./\\]`
	case "terrain":
		s.Examples = slices.Sorted(maps.Keys(theme.Classic().Terrains))
	case "icon":
		s.Examples = slices.Sorted(maps.Keys(theme.Classic().Icons))
	case "line":
		s.Examples = slices.Sorted(maps.Keys(theme.Classic().Lines))
	}
	return s
}

// wordSchema has an enum for an editor to offer, and a pattern for the other spellings.
func wordSchema(words []string) *schema {
	return &schema{AnyOf: []*schema{{Enum: words}, {Type: []string{"string"}, Pattern: anySpelling(words...)}}}
}

// anySpelling matches some words as the reader does. A schema's patterns have no flag for letter case.
func anySpelling(words ...string) string {
	variants := strings.NewReplacer(caseless("color"), caseless("colo")+"[Uu]?[Rr]",
		caseless("grey"), "[Gg][Rr][AaEe][Yy]", "-", "[-_ ]?")
	return "^" + group(variants.Replace(caseless(words...))) + "$"
}

func group(pattern string) string { return "(" + pattern + ")" }

func caseless(words ...string) string {
	var pattern strings.Builder
	for i, word := range words {
		if i > 0 {
			pattern.WriteByte('|')
		}
		for _, r := range regexp.QuoteMeta(word) {
			if upper, lower := unicode.ToUpper(r), unicode.ToLower(r); upper != lower {
				pattern.WriteString(string([]rune{'[', upper, lower, ']'}))
			} else {
				pattern.WriteRune(r)
			}
		}
	}
	return pattern.String()
}
