package decl

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"hexfig/internal/csscolor"
	"hexfig/model/internal/yamlnode"
	"hexfig/model/mistake"
)

// Value reads one sort of value. Read reports its own mistakes.
type Value[V any] struct {
	Form Form
	Read func(Node) (V, bool)
	// Show, if it is set, writes a default for help, the schema and the reference.
	Show func(V) string
}

// Scalar declares a value that is parsed from text. what describes it, as in
// "a size such as 640x360", for when parse says no.
func Scalar[V any](what string, form Form, parse func(string) (V, bool), show func(V) string) Value[V] {
	read := func(n Node) (v V, ok bool) {
		text, ok := n.Scalar(what)
		if !ok {
			return v, false
		}
		v, ok = parse(text)
		return v, ok || n.Expected(what)
	}
	return Value[V]{form, read, show}
}

// Text is free text.
var Text = Value[string]{Read: Node.Prose, Show: func(s string) string { return s }}

// Texts is a list of free texts.
var Texts = List(Text)

// Switch is true or false.
var Switch = Scalar("true or false", Form{Kind: SwitchKind}, ParseSwitch, strconv.FormatBool)

// ParseSwitch reads the words that people use for true and false.
func ParseSwitch(text string) (on, ok bool) {
	switch yamlnode.Fold(text) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

// Whole is a whole number within bounds.
func Whole(least, most int) Value[int] {
	form := Form{Kind: WholeKind, Min: float64(least), Max: float64(most)}
	read := func(n Node) (int, bool) {
		v, ok := readNumber(n, form)
		return int(v), ok
	}
	return Value[int]{form, read, strconv.Itoa}
}

// Number is a number within bounds.
func Number(least, most float64) Value[float64] {
	form := Form{Kind: NumberKind, Min: least, Max: most}
	return Value[float64]{form, func(n Node) (float64, bool) { return readNumber(n, form) }, plainly}
}

func readNumber(n Node, form Form) (float64, bool) {
	what := func() string {
		if form.Kind == WholeKind {
			return fmt.Sprintf("a whole number from %.0f to %.0f", form.Min, form.Max)
		}
		if form.Max >= math.MaxFloat32 {
			return "a number"
		}
		return fmt.Sprintf("a number from %s to %s", plainly(form.Min), plainly(form.Max))
	}
	if !n.IsScalar() || n.IsBlank() {
		return 0, n.Expected(what())
	}
	text := n.Word()
	switch v, ok := ParseNumber(strings.TrimSuffix(strings.ToLower(text), "px")); {
	case !ok && strings.Contains(text, ","):
		return 0, n.Fail("expected %s, not %.60q; write a number with no commas, and a point before any decimals",
			what(), text)
	case !ok || v < form.Min || form.Kind == WholeKind && v != math.Floor(v):
		return 0, n.Expected(what())
	case v > form.Max:
		return 0, n.Fail("%.40s is past the limit of %s; use %s", text, plainly(form.Max), what())
	default:
		return v, true
	}
}

func plainly(v float64) string { return strconv.FormatFloat(v, 'f', -1, 32) }

// ParseNumber reads a finite decimal number, which may have a typeset minus sign.
func ParseNumber(text string) (float64, bool) {
	text = strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(text), "−", "-"), "–", "-")
	v, err := strconv.ParseFloat(text, 64)
	return v, err == nil && strings.Trim(text, "0123456789+-.eE") == ""
}

// Word is one of some words, read as its index. what names the kind of word.
func Word[V ~int](what string, words ...string) Value[V] {
	read := func(n Node) (V, bool) {
		text, ok := n.Scalar(strings.Join(words, " or "))
		i := slices.IndexFunc(words, n.Is)
		if ok && i < 0 {
			n.Fail("%s", mistake.Unknown(what, text, words))
			// Going on with the word that was meant keeps further mistakes from following from this one.
			meant, _ := mistake.Nearest(text, words)
			i = slices.Index(words, meant)
		}
		return V(max(i, 0)), i >= 0
	}
	return Value[V]{Form{Kind: WordKind, Words: words}, read, func(v V) string { return words[v] }}
}

// List is several values, or one on its own.
func List[V any](item Value[V]) Value[[]V] {
	read := func(n Node) ([]V, bool) {
		values, allOK := []V{}, true
		for each := range n.Items() {
			v, ok := item.Read(each)
			values, allOK = append(values, v), allOK && ok
		}
		return values, allOK
	}
	return Value[[]V]{Form: Either(item.Form, ListOf(item.Form)), Read: read}
}

// Optional is a value whose absence means something.
func Optional[V any](value Value[V]) Value[*V] {
	read := func(n Node) (*V, bool) {
		v, ok := value.Read(n)
		return &v, ok
	}
	return Value[*V]{Form: value.Form, Read: read}
}

// OrNone is a value, or the word none for its zero.
func OrNone[V any](value Value[V]) Value[V] {
	read := func(n Node) (zero V, ok bool) {
		if n.Is("none") {
			return zero, true
		}
		return value.Read(n)
	}
	return Value[V]{Form: Either(value.Form, None), Read: read}
}

// Entries visits the entries of a mapping whose keys are names of the writer's
// choosing. Names are given in lower case.
func Entries(n Node, visit func(name string, key, value Node)) {
	if !n.IsMapping() && !n.IsBlank() {
		n.Expected("a mapping of names")
	}
	lines := map[string]int{}
	for key, value := range n.Pairs() {
		name, ok := key.Scalar("a name")
		name = strings.ToLower(name)
		if line, twice := lines[name]; ok && twice {
			key.Fail(givenTwice, name, line)
		} else if ok {
			lines[name] = key.Place().Line
			visit(name, key, value)
		}
	}
}

// Color is a CSS colour: a name, #rgb, #rrggbb, #rrggbbaa, rgb() or transparent.
var Color = Value[color.NRGBA]{Form: Form{Name: "colour"}, Read: readColor, Show: csscolor.Format}

func readColor(n Node) (color.NRGBA, bool) {
	const what = `a colour such as gold, "#ffc800" or rgb(255, 200, 0)`
	text, ok := n.Scalar(what)
	if !ok {
		return color.NRGBA{}, false
	}
	if c, ok := csscolor.Parse(text); ok {
		return c, true
	}
	if _, digits := csscolor.Parse("#" + text); digits && len(text) >= 6 {
		return color.NRGBA{}, n.Fail("a colour in hex digits begins with #; write \"#%s\"", text)
	}
	if _, near := mistake.Nearest(text, colornames.Names); near {
		return color.NRGBA{}, n.Fail("%s", mistake.Unknown("colour", text, colornames.Names))
	}
	return color.NRGBA{}, n.Expected(what)
}
