package decl

import (
	"slices"
	"strings"

	"hexfig/model/internal/yamlnode"
)

// Node is a YAML node that reports its own mistakes.
type Node = yamlnode.Node

// Field is one key of a mapping that is read into an R.
type Field[R any] struct {
	Key
	// Read is nil for a key that whoever reads the record looks at itself.
	Read func(into *R, n Node)
	// Show writes the field's value as a user would, if it is simple.
	Show func(from *R) string
}

// Set declares a field that is stored as it is read.
func Set[R, V any](name, doc string, value Value[V], at func(*R) *V) Field[R] {
	f := Do(name, doc, value.Form, func(into *R, n Node) {
		if v, ok := value.Read(n); ok {
			*at(into) = v
		}
	})
	if value.Show != nil {
		f.Show = func(from *R) string { return value.Show(*at(from)) }
	}
	return f
}

// Do declares a field that takes more than storing.
func Do[R any](name, doc string, form Form, read func(into *R, n Node)) Field[R] {
	return Field[R]{Key: Key{name, doc, form}, Read: read}
}

// Nest declares a field whose own keys change a part of R.
func Nest[R, Part any](name, doc string, record Record[Part], at func(*R) *Part) Field[R] {
	return Do(name, doc, record.Form(), func(into *R, n Node) { record.Read(at(into), n) })
}

// Record is the fields of a mapping: at most 64.
type Record[R any] []Field[R]

// Embed makes the fields of a part into fields of the whole.
func Embed[R, Part any](record Record[Part], at func(*R) *Part) Record[R] {
	fields := make(Record[R], len(record))
	for i, f := range record {
		fields[i].Key = f.Key
		if f.Read != nil {
			fields[i].Read = func(into *R, n Node) { f.Read(at(into), n) }
		}
		if f.Show != nil {
			fields[i].Show = func(from *R) string { return f.Show(at(from)) }
		}
	}
	return fields
}

// Form describes the record.
func (r Record[R]) Form() Form {
	form := Form{Kind: RecordKind, Keys: make([]Key, len(r))}
	for i, f := range r {
		form.Keys[i] = f.Key
	}
	return form
}

// Names returns the record's keys.
func (r Record[R]) Names() (names []string) {
	for _, f := range r {
		names = append(names, f.Name)
	}
	return names
}

// Find returns the index of the field that a key names, or -1.
func (r Record[R]) Find(key string) int {
	for i := range r {
		if key == r[i].Name {
			return i
		}
	}
	key = Fold(key)
	return slices.IndexFunc(r, func(f Field[R]) bool { return key == Fold(f.Name) })
}

// each visits the known keys of a mapping, and reports the others.
func (r Record[R]) each(n Node, visit func(f *Field[R], value Node)) bool {
	if !n.IsMapping() {
		return n.Expected("keys such as " + strings.Join(r[:min(3, len(r))].Names(), ", "))
	}
	var seen uint64
	for key, value := range n.Pairs() {
		name, ok := key.Scalar("a key")
		switch i := r.Find(name); {
		case !ok:
		case i < 0:
			unknownKey(key, value, name, r.Names())
		case seen>>i&1 != 0:
			key.Fail("%s is given twice; the first is on line %d, so keep one, or merge the two", r[i].Name,
				r.lineOf(n, i))
		case value.IsNull() && (key.IsQuoted() || !r[i].Form.isFreeText()): // how programs leave a key out
		case value.IsJoined() && reportSwallowed(r[i].Name, value, r.Names()):
		default:
			seen |= 1 << i
			visit(&r[i], value)
		}
	}
	return true
}

// lineOf returns the line on which a mapping first has a field.
func (r Record[R]) lineOf(n Node, field int) int {
	for key := range n.Pairs() {
		if key.Is(r[field].Name) {
			return key.Place().Line
		}
	}
	return 0
}

// Read reads a mapping in the order that it was written. It reports whether n is one.
func (r Record[R]) Read(into *R, n Node) bool {
	return r.each(n, func(f *Field[R], value Node) {
		if f.Read != nil {
			f.Read(into, value)
		}
	})
}

// Values is the nodes of a mapping, by field name.
type Values map[string]Node

// Values checks a mapping's keys without reading their values.
func (r Record[R]) Values(n Node) Values {
	values := Values{}
	r.each(n, func(f *Field[R], value Node) { values[f.Name] = value })
	return values
}

// Apply reads the fields in the order that they were declared, so that one may
// depend on those before it. Each is read from every layer, so the last wins.
func (r Record[R]) Apply(into *R, layers ...Values) {
	for _, f := range r {
		for _, layer := range layers {
			if n := layer[f.Name]; n.Exists() && f.Read != nil {
				f.Read(into, n)
			}
		}
	}
}
