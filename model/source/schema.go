package source

import (
	"encoding/json"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strconv"

	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
)

// Schema returns a JSON Schema for the files of maps and puzzles. It is for
// editors, and checks less than [Read] does.
func Schema() []byte {
	w := newSchemaWriter()
	return w.document("hexfig map or puzzle", &schema{
		// This lets an editor offer the key that makes a file a puzzle.
		Properties: map[string]*schema{"hanoi": {Description: puzzleFile()[puzzleFile().Find("hanoi")].Doc}},
		If:         &schema{Not: &schema{PropertyNames: &schema{Not: &schema{Pattern: anySpelling("hanoi")}}}},
		Then:       w.of(puzzleFile().Form(), "puzzle"),
		Else:       w.of(mapFile().Form(), "map"),
	})
}

// ThemeSchema is [Schema] for theme files.
func ThemeSchema() []byte {
	w := newSchemaWriter()
	return w.document("hexfig theme", w.record(themefile.FileForm()))
}

// schema is the part of JSON Schema that is needed. It is draft 7, which most editors know.
type schema struct {
	Draft       string          `json:"$schema,omitempty"`
	Title       string          `json:"title,omitempty"`
	Description string          `json:"description,omitempty"`
	Default     json.RawMessage `json:"default,omitempty"`
	Examples    []string        `json:"examples,omitempty"`
	Ref         string          `json:"$ref,omitempty"`

	Type    []string `json:"type,omitempty"`
	Enum    []string `json:"enum,omitempty"`
	Pattern string   `json:"pattern,omitempty"`
	Minimum *float64 `json:"minimum,omitempty"`
	Maximum *float64 `json:"maximum,omitempty"`
	// Mismatch is what the YAML language server says in place of quoting Pattern.
	Mismatch string `json:"patternErrorMessage,omitempty"`

	Items             *schema            `json:"items,omitempty"`
	Properties        map[string]*schema `json:"properties,omitempty"`
	PatternProperties map[string]*schema `json:"patternProperties,omitempty"`
	PropertyNames     *schema            `json:"propertyNames,omitempty"`
	// Others is a schema, or false.
	Others json.RawMessage `json:"additionalProperties,omitempty"`

	AllOf []*schema `json:"allOf,omitempty"`
	AnyOf []*schema `json:"anyOf,omitempty"`
	Not   *schema   `json:"not,omitempty"`
	If    *schema   `json:"if,omitempty"`
	Then  *schema   `json:"then,omitempty"`
	Else  *schema   `json:"else,omitempty"`

	Definitions map[string]*schema `json:"definitions,omitempty"`
}

// schemaWriter defines each record and named form once, however many keys have it.
type schemaWriter struct {
	forms       []decl.Form
	names       []string
	definitions map[string]*schema
	defaults    defaults
}

func newSchemaWriter() *schemaWriter {
	return &schemaWriter{definitions: map[string]*schema{}, defaults: allDefaults()}
}

func (w *schemaWriter) document(title string, root *schema) []byte {
	root.Draft, root.Title, root.Type = "http://json-schema.org/draft-07/schema#", title, []string{"object"}
	root.Definitions = w.definitions
	text, _ := json.MarshalIndent(root, "", "  ") // nothing in a schema fails to marshal
	return append(text, '\n')
}

// of returns the schema of a form. key is the nearest key above it, to name a record by.
func (w *schemaWriter) of(form decl.Form, key string) *schema {
	if form.Name == "" && form.Kind != decl.RecordKind {
		return w.plain(form, key)
	}
	i := slices.IndexFunc(w.forms, func(f decl.Form) bool { return reflect.DeepEqual(f, form) })
	if i < 0 {
		if form.Name != "" {
			key = form.Name
		}
		name := key
		for n := 2; slices.Contains(w.names, name); n++ {
			name = fmt.Sprint(key, "-", n)
		}
		i, w.forms, w.names = len(w.forms), append(w.forms, form), append(w.names, name)
		w.definitions[name] = w.narrow(w.plain(form, key), form)
	}
	// Draft 7 ignores whatever stands beside a $ref, such as a description.
	return &schema{AllOf: []*schema{{Ref: "#/definitions/" + url.PathEscape(w.names[i])}}}
}

// plain returns the schema of a form, ignoring its name. Scalars allow several JSON types: the
// reader takes each as text, but an editor sees 007 as a number, and yes or "5" as a string.
func (w *schemaWriter) plain(form decl.Form, key string) *schema {
	switch form.Kind {
	case decl.WordKind:
		return wordSchema(form.Words)
	case decl.SwitchKind:
		return &schema{Type: []string{"boolean", "string"},
			Pattern: anySpelling("true", "false", "yes", "no", "on", "off"), Mismatch: "Expected true or false."}
	case decl.WholeKind:
		return &schema{Type: []string{"integer", "string"}, Minimum: &form.Min, Maximum: &form.Max,
			Pattern: `^[-+−]?\d+\s*([Pp][Xx])?$`, Mismatch: "Expected a whole number."}
	case decl.NumberKind:
		return &schema{Type: []string{"number", "string"}, Minimum: &form.Min, Maximum: &form.Max,
			Pattern: `^[-+−]?[\d.]+([eE][-+]?\d+)?\s*([Pp][Xx])?$`, Mismatch: "Expected a number."}
	case decl.ListKind:
		// One item may stand for a list of itself.
		return &schema{AnyOf: []*schema{w.list(form, key), w.of(form.Parts[0], key)}}
	case decl.DictionaryKind:
		values, _ := json.Marshal(w.of(form.Parts[0], key))
		return &schema{Type: []string{"object", "null"}, Others: values}
	case decl.RecordKind:
		return w.record(form)
	case decl.EitherKind:
		return w.either(form, key)
	}
	return &schema{Type: []string{"string", "number", "boolean"}, Examples: form.Words}
}

func (w *schemaWriter) list(form decl.Form, key string) *schema {
	return &schema{Type: []string{"array", "null"}, Items: w.of(form.Parts[0], key)}
}

func (w *schemaWriter) either(form decl.Form, key string) *schema {
	s := new(schema)
	for _, part := range form.Parts {
		if part.Kind == decl.ListKind {
			s.AnyOf = append(s.AnyOf, w.list(part, key))
		} else {
			s.AnyOf = append(s.AnyOf, w.of(part, key))
		}
	}
	return s
}

func (w *schemaWriter) record(form decl.Form) *schema {
	s := &schema{Type: []string{"object", "null"}, Properties: map[string]*schema{}, Others: json.RawMessage("false")}
	var names []string
	for _, key := range form.Keys {
		value := w.of(key.Form, key.Name)
		value.Description, value.Default = key.Doc, jsonOf(w.defaults.of(key))
		s.Properties[key.Name], names = value, append(names, key.Name)
	}
	// Other spellings of a key, and YAML's key for merging, go unchecked.
	spelt := anySpelling(append(names, "<<")...)
	s.PatternProperties = map[string]*schema{spelt: {}, splitOff: {Type: []string{"null"}}}
	return s
}

// jsonOf returns the value that YAML makes of a scalar, or nil if it is empty.
func jsonOf(text string) json.RawMessage {
	switch {
	case text == "":
		return nil
	case json.Valid([]byte(text)):
		return json.RawMessage(text)
	}
	return json.RawMessage(strconv.Quote(text))
}
