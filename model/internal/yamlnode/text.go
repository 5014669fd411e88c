package yamlnode

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"hexfig/model/internal/runes"
	"hexfig/model/mistake"
)

// Fold returns what all spellings of a key or a word have in common. It ignores
// letter case, hyphens, underscores, spaces and British spelling.
func Fold(word string) string {
	word = strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, word)
	return strings.ReplaceAll(strings.ReplaceAll(word, "colour", "color"), "grey", "gray")
}

// Is reports whether the node is a given word, in any spelling that [Fold] allows.
func (n Node) Is(word string) bool {
	return n.IsScalar() && (n.value() == word || Fold(n.uncurled()) == Fold(word))
}

// uncurled returns a scalar without the quotes that a word processor has curled, if it has them.
func (n Node) uncurled() string {
	text := n.value()
	if text == "" || text[0] < utf8.RuneSelf || !n.isPlain() {
		return text
	}
	opener, start := utf8.DecodeRuneInString(text)
	closer, end := utf8.DecodeLastRuneInString(text[start:])
	if strings.ContainsRune("“”„‘", opener) && strings.ContainsRune("“”‘’", closer) {
		return text[start : len(text)-end]
	}
	return text
}

func tidy(text string) string { return norm.NFC.String(strings.TrimSpace(text)) }

// Scalar returns a single value, with its accents composed and without the spaces or curly
// quotes around it. For any other node it records a mistake, which says that what was expected.
func (n Node) Scalar(what string) (string, bool) {
	if !n.IsScalar() || n.IsBlank() {
		return "", n.Expected(what)
	}
	return n.Word(), true
}

// Word is [Node.Scalar] without the mistake: it returns "" for any other node.
func (n Node) Word() string {
	if !n.IsScalar() {
		return ""
	}
	return tidy(n.uncurled())
}

// Prose is [Node.Scalar] for words of the writer's own, which keep their curly
// quotes, and may end as "Room #3" does.
func (n Node) Prose() (string, bool) {
	if n.IsList() || n.IsMapping() {
		return "", n.Expected("text (in quotes, if it begins with a bracket)")
	}
	text, ok := n.Scalar("text")
	if i := strings.IndexFunc(text, isForbidden); i >= 0 {
		return "", n.Fail("this text has the control character %U in it; remove that", firstRune(text[i:]))
	}
	if !ok || !n.isPlain() {
		return text, ok
	}
	if text = tidy(n.value()); text == "null" || text == "~" {
		return "", n.Fail("in YAML, %s means no value; leave the key out or, if that is the text, put it in quotes",
			text)
	}
	if n.raw.LineComment == "" {
		return text, true
	}
	return n.withNumber(text)
}

// withNumber adds to a text the number that YAML took for a comment, if any. A true
// comment has a space after its #, or several before it, or begins with a word.
func (n Node) withNumber(text string) (string, bool) {
	rest, attached := n.closeComment()
	number, more, _ := strings.Cut(strings.TrimRight(rest, " \t"), " ")
	if !attached || !isNumber(number) {
		return text, true
	}
	if comment, ok := strings.CutPrefix(strings.TrimSpace(more), "#"); more != "" && (!ok || isNumber(comment)) {
		return "", n.Fail("YAML takes #%.20s and what follows for a comment; "+
			"put the whole text in quotes or, if it is a comment, a space after the #", number)
	}
	return text + " #" + norm.NFC.String(number), true
}

// isNumber reports whether a text begins as 3 or B12 does.
func isNumber(text string) bool {
	digit := strings.IndexAny(text, digits)
	return digit == 0 || digit == 1 && text[0] != ' '
}

// closeComment returns what follows the # that comes one space after a plain scalar, on the last of its lines.
func (n Node) closeComment() (string, bool) {
	text, line := n.value(), n.source()
	for number := n.Place().Line + 1; ; number++ {
		if _, rest, ok := strings.Cut(line, text+" #"); ok { // an anchor may come first
			return rest, true
		}
		rest, wrapped := strings.CutPrefix(text, strings.TrimSpace(line))
		if line = n.doc.line(number); !wrapped || number > len(n.doc.lines) {
			return "", false
		}
		text = strings.TrimLeft(rest, " \n")
	}
}

func (n Node) isPlain() bool { return n.IsScalar() && n.raw.Style == 0 && !n.doc.file.IsFlag }

// IsJoined reports whether the node is a scalar inside brackets that has a comma
// in it but no quotes, which strict YAML would have split.
func (n Node) IsJoined() bool { return n.IsScalar() && n.raw.Tag == joinedTag }

// source returns what is written from the node's place to the end of its line.
func (n Node) source() string {
	place := n.Place()
	_, rest := runes.Cut(n.doc.line(place.Line), place.Column-1)
	return rest
}

// Lines yields each line of a scalar, with the place of its first character. The
// column is 0 if that is not known.
func (n Node) Lines() iter.Seq2[string, mistake.Place] {
	return func(yield func(string, mistake.Place) bool) {
		place := n.Place()
		if n.IsQuoted() {
			place.Column++
		} else if n.raw.Style&yaml.FoldedStyle != 0 {
			place.Column = 0
		}
		for line := range strings.SplitSeq(n.uncurled(), "\n") {
			if n.raw.Style&yaml.LiteralStyle != 0 {
				if place.Line++; line != "" {
					place.Column = utf8.RuneCountInString(n.doc.line(place.Line)) - utf8.RuneCountInString(line) + 1
				}
			}
			if !yield(norm.NFC.String(line), place) {
				return
			}
			place.Column = 0
		}
	}
}
