// Package decl declares settings. One declaration reads a setting from YAML or
// a flag, and describes it for help, the schema and the reference.
package decl

import "slices"

// Kind is the broad sort of a [Form].
type Kind int

// The kinds.
const (
	TextKind       Kind = iota // any scalar
	WordKind                   // one of Words
	SwitchKind                 // true or false
	WholeKind                  // from Min to Max
	NumberKind                 // from Min to Max
	ListKind                   // of Parts[0]
	DictionaryKind             // any keys, with values of Parts[0]
	RecordKind                 // Keys
	EitherKind                 // one of Parts
)

// Form describes what may be written for a value.
type Form struct {
	Kind Kind
	// Name is what the reference calls the form, such as "colour", if it has a name.
	Name string
	// Words is all that a word may be, or suggestions for a text.
	Words    []string
	Min, Max float64
	Parts    []Form
	fields   Record
}

// Keys returns those of a record.
func (f Form) Keys() (keys []Key) {
	for _, field := range f.fields {
		keys = append(keys, field.Key)
	}
	return keys
}

// Key describes one key of a record.
type Key struct {
	Name, Doc string
	Form      Form
}

// None is the form of the word none.
var None = Form{Kind: WordKind, Words: []string{"none"}}

// Named returns the form with a name.
func (f Form) Named(name string) Form {
	f.Name = name
	return f
}

// Either is the form that may be any of the given ones.
func Either(forms ...Form) Form { return Form{Kind: EitherKind, Parts: forms} }

// ListOf is the form of a list.
func ListOf(item Form) Form { return Form{Kind: ListKind, Parts: []Form{item}} }

// DictionaryOf is the form of a mapping with keys of the writer's choosing.
func DictionaryOf(value Form) Form { return Form{Kind: DictionaryKind, Parts: []Form{value}} }

// isFreeText reports whether any word at all could be meant as a value, even null.
func (f Form) isFreeText() bool {
	return f.Kind == TextKind && f.Name == "" ||
		f.Kind == EitherKind && f.Parts[0].isFreeText() && f.Parts[1].Kind == RecordKind
}

// Simple reports whether a value can be a scalar, and so a flag.
func (f Form) Simple() bool {
	if f.Kind != EitherKind {
		return f.Kind < ListKind
	}
	return slices.ContainsFunc(f.Parts, Form.Simple)
}
