package decl

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"hexfig/model/internal/yamlnode"
	"hexfig/model/mistake"
)

// Fold returns what all spellings of a key or a word have in common:
// Frames_Per_Move and frames-per-move, or colour and color.
func Fold(word string) string { return yamlnode.Fold(word) }

// unknownKey reports a key that is not one of names, with its likeliest cause.
func unknownKey(key, value Node, name string, names []string) {
	const few = 12 // keys that are worth listing beside another hint
	message := mistake.Unknown("key", name, names)
	_, near := mistake.Nearest(name, names)
	before, _, glued := strings.Cut(name, ":")
	switch home := key.Misplaced(name); {
	case glued && value.IsBlank():
		message = fmt.Sprintf("%.40s needs a space after its colon", before)
	case home != "" && near:
		message += " " + name + " " + home
	case home != "" && len(names) <= few:
		message = fmt.Sprintf("unknown key %q; the keys here are %s, while %[1]s %[3]s",
			name, strings.Join(names, ", "), home)
	case home != "":
		message = fmt.Sprintf("unknown key %q here; it %s", name, home)
	case value.IsBlank() && (!near || name != Fold(name)):
		message = fmt.Sprintf("unknown key %.60q, with no value; if it is part of the text before it, "+
			"put all of that in quotes, or else use one of %s", name, strings.Join(names, ", "))
	}
	key.Fail("%s", message)
}

// IsSlip reports whether two words are at most one typo apart: a letter added,
// dropped or changed, or two letters swapped.
func IsSlip(typed, meant string) bool {
	for typed != "" && meant != "" && typed[0] == meant[0] {
		typed, meant = typed[1:], meant[1:]
	}
	for typed != "" && meant != "" && typed[len(typed)-1] == meant[len(meant)-1] {
		typed, meant = typed[:len(typed)-1], meant[:len(meant)-1]
	}
	swapped := len(typed) == 2 && len(meant) == 2 && typed[0] == meant[1] && typed[1] == meant[0]
	return swapped || len(typed) <= 1 && len(meant) <= 1
}

// reportSwallowed reports a key that has lost its colon, and so become part of
// the value before it, as in {label: Fort, terrain forest}.
func reportSwallowed(field string, value Node, names []string) bool {
	text, _ := value.Scalar("")
	for _, part := range strings.Split(text, ",")[1:] {
		if word, name, rest := leadingKey(strings.TrimSpace(part), names); name != "" {
			return !value.Fail(`if %s is a key here, it needs a colon, as in %s: %.40s; `+
				`if it is part of the text, put all of that in quotes, as in %s: %.80q`,
				word, name, cmp.Or(rest, "VALUE"), field, text)
		}
	}
	return false
}

// leadingKey returns a phrase's first word, the key that it may stand for or "", and the rest.
func leadingKey(phrase string, names []string) (word, name, rest string) {
	end := strings.IndexAny(phrase+" ", " \t\n=;")
	word, rest = phrase[:end], strings.TrimLeft(phrase[end:], " \t\n=;")
	lastWord := phrase[strings.LastIndexByte(phrase, ' ')+1:]
	isName := len(word) > 1 && unicode.IsUpper(rune(word[0])) && unicode.IsUpper(rune(lastWord[0]))

	// Many ordinary words are near a short key, so the shorter the key, the closer a word must be.
	switch name, _ = mistake.Nearest(Fold(word), names); {
	case len(name) < len("at") || !unicode.IsLetter(rune(word[0])):
	case Fold(word) == Fold(name), len(name) >= len("terrain"):
		return word, name, rest
	case len(name) >= len("icon") && IsSlip(Fold(word), name) && !isName: // but not Iron Hills
		return word, name, rest
	}
	return word, "", rest
}
