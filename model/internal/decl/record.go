package decl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hexfig/model/internal/yamlnode"
	"hexfig/model/mistake"
)

// Node is a YAML node that reports its own mistakes.
type Node = yamlnode.Node

// Field is one key of a mapping, bound to the variable that it is read into.
type Field struct {
	Key
	// Read is nil for a key that whoever reads the record looks at itself.
	Read func(Node)
	// Default, if it is set, writes the variable as a user would. It is for variables that nothing has been read into.
	Default func() string
}

// Set declares a field that is stored as it is read.
func Set[V any](name string, into *V, value Value[V], doc string) Field {
	read, show := value.Read, value.Show
	store := func(n Node) {
		if v, ok := read(n); ok {
			*into = v
		}
	}
	f := Do(name, value.Form, store, doc)
	if show != nil {
		f.Default = func() string { return show(*into) }
	}
	return f
}

// Do declares a field that takes more than storing.
func Do(name string, form Form, read func(Node), doc string) Field {
	return Field{Key: Key{name, doc, form}, Read: read}
}

// Nest declares a field that has keys of its own.
func Nest(name string, record Record, doc string) Field {
	return Do(name, record.Form(), func(n Node) { record.Read(n) }, doc)
}

// Dictionary declares a field whose keys are names of the writer's choosing. visit is called as by [Entries].
func Dictionary(name string, values Form, visit func(name string, key, value Node), doc string) Field {
	return Do(name, DictionaryOf(values), func(n Node) { Entries(n, visit) }, doc)
}

// Record is the fields of a mapping: at most maxFields.
type Record []Field

const maxFields = 64

// Form describes the record.
func (r Record) Form() Form { return Form{Kind: RecordKind, fields: r} }

// Names returns the record's keys.
func (r Record) Names() (names []string) {
	for _, f := range r {
		names = append(names, f.Name)
	}
	return names
}

// Find returns the index of the field that a key names, or -1.
func (r Record) Find(key string) int {
	for i := range r {
		if key == r[i].Name {
			return i
		}
	}
	key = yamlnode.Fold(key)
	return slices.IndexFunc(r, func(f Field) bool { return key == yamlnode.Fold(f.Name) })
}

const givenTwice = "%s is given twice; the first is on line %d, so keep one, or merge the two"

// each visits the known keys of a mapping, and reports the others.
func (r Record) each(n Node, visit func(f *Field, value Node)) bool {
	if !n.IsMapping() {
		return n.Expected("keys such as " + strings.Join(r[:min(3, len(r))].Names(), ", "))
	}
	var lines [maxFields]int // where each field was given
	for key, value := range n.Pairs() {
		name, ok := key.Scalar("a key")
		switch i := r.Find(name); {
		case !ok:
		case i < 0:
			unknownKey(key, value, name, r.Names())
		case lines[i] != 0:
			key.Fail(givenTwice, r[i].Name, lines[i])
		case value.IsNull() && (key.IsQuoted() || !r[i].Form.isFreeText()): // how programs leave a key out
		case value.IsJoined() && reportSwallowed(r[i].Name, value, r.Names()):
		default:
			lines[i] = key.Place().Line
			visit(&r[i], value)
		}
	}
	return true
}

// Read reads a mapping in the order that it was written. It reports whether n is one.
func (r Record) Read(n Node) bool {
	return r.each(n, func(f *Field, value Node) {
		if f.Read != nil {
			f.Read(value)
		}
	})
}

// Values is the nodes of a mapping, by field name.
type Values map[string]Node

// Values checks a mapping's keys without reading their values.
func (r Record) Values(n Node) Values {
	values := Values{}
	r.each(n, func(f *Field, value Node) { values[f.Name] = value })
	return values
}

// Apply reads the fields in the order that they were declared, so that one may
// depend on those before it. Each is read from every layer, so the last wins.
func (r Record) Apply(layers ...Values) {
	for _, f := range r {
		for _, layer := range layers {
			if n := layer[f.Name]; n.Exists() && f.Read != nil {
				f.Read(n)
			}
		}
	}
}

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
	case value.IsBlank() && (!near || name != yamlnode.Fold(name)):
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
	for _, part := range strings.Split(value.Word(), ",")[1:] {
		if word, name, rest := leadingKey(strings.TrimSpace(part), names); name != "" {
			return !value.Fail(`if %s is a key here, it needs a colon, as in %s: %.40s; `+
				`if it is part of the text, put all of that in quotes, as in %s: %.80q`,
				word, name, cmp.Or(rest, "VALUE"), field, value.Word())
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
	switch name, _ = mistake.Nearest(yamlnode.Fold(word), names); {
	case len(name) < len("at") || !unicode.IsLetter(rune(word[0])):
	case yamlnode.Fold(word) == yamlnode.Fold(name), len(name) >= len("terrain"):
		return word, name, rest
	case name == "note", name == "tile", name == "tiles": // too many words are near them: not, vote, time, miles
	case len(name) >= len("icon") && IsSlip(yamlnode.Fold(word), name) && !isName: // but not Iron Hills
		return word, name, rest
	}
	return word, "", rest
}
