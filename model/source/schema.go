package source

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/colornames"

	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
	"hexfig/model/theme"
)

// Schema returns a JSON Schema for the files of maps and puzzles. It is for
// editors, and checks less than [Read] does.
func Schema() []byte {
	w := &schemaWriter{definitions: schema{}, defaults: allDefaults()}
	hanoi := puzzleFile()[puzzleFile().Find("hanoi")]
	return w.document("hexfig map or puzzle", schema{
		// This lets an editor offer the key that makes a file a puzzle.
		"properties": schema{"hanoi": schema{"description": hanoi.Doc}},
		"if":         schema{"not": schema{"propertyNames": schema{"not": schema{"pattern": anySpelling("hanoi")}}}},
		"then":       w.of(puzzleFile().Form(), "puzzle"),
		"else":       w.of(mapFile().Form(), "map"),
	})
}

// ThemeSchema is [Schema] for theme files.
func ThemeSchema() []byte {
	w := &schemaWriter{definitions: schema{}}
	return w.document("hexfig theme", w.record(themefile.FileForm()))
}

// schema is an object of JSON Schema. It is draft 7, which most editors know.
type schema map[string]any

// typed returns the schema of some JSON types.
func typed(types ...string) schema { return schema{"type": types} }

func (s schema) with(keyword string, value any) schema {
	s[keyword] = value
	return s
}

// matching adds a pattern for strings, and what the YAML language server says in place of quoting it.
func (s schema) matching(pattern, mismatch string) schema {
	return s.with("pattern", pattern).with("patternErrorMessage", mismatch)
}

// schemaWriter defines each record and named form once, however many keys have it.
type schemaWriter struct {
	forms       []decl.Form
	names       []string
	definitions schema
	defaults    defaults
}

func (w *schemaWriter) document(title string, root schema) []byte {
	maps.Copy(root, schema{"$schema": "http://json-schema.org/draft-07/schema#", "title": title,
		"type": []string{"object"}, "definitions": w.definitions})
	text, _ := json.MarshalIndent(root, "", "  ") // nothing in a schema fails to marshal
	return append(text, '\n')
}

// of returns the schema of a form. key is the nearest key above it, to name a record by.
func (w *schemaWriter) of(form decl.Form, key string) schema {
	if form.Name == "" && form.Kind != decl.RecordKind {
		return w.plain(form, key)
	}
	if reflect.DeepEqual(form, innerAreaForm) {
		form = areaForm()
	}
	i := slices.IndexFunc(w.forms, func(f decl.Form) bool { return reflect.DeepEqual(f, form) })
	if i < 0 {
		key = cmp.Or(form.Name, key)
		name := key
		for n := 2; slices.Contains(w.names, name); n++ {
			name = fmt.Sprint(key, "-", n)
		}
		i, w.forms, w.names = len(w.forms), append(w.forms, form), append(w.names, name)
		w.definitions[name] = w.narrow(w.plain(form, key), form)
	}
	// Draft 7 ignores whatever stands beside a $ref, such as a description.
	return schema{"allOf": []schema{{"$ref": "#/definitions/" + url.PathEscape(w.names[i])}}}
}

// plain returns the schema of a form, ignoring its name. Scalars allow several JSON types: the
// reader takes each as text, but an editor sees 007 as a number, and yes or "5" as a string.
func (w *schemaWriter) plain(form decl.Form, key string) schema {
	number := func(jsonType, digits, mismatch string) schema {
		s := typed(jsonType, "string").with("minimum", form.Min).with("maximum", form.Max)
		return s.matching(`^[-+−]?`+digits+`\s*([Pp][Xx])?$`, mismatch)
	}
	switch form.Kind {
	case decl.WordKind:
		return schema{"anyOf": spellingsOf(form.Words)}
	case decl.SwitchKind:
		words := anySpelling("true", "false", "yes", "no", "on", "off")
		return typed("boolean", "string").matching(words, "Expected true or false.")
	case decl.WholeKind:
		return number("integer", `\d+`, "Expected a whole number.")
	case decl.NumberKind:
		return number("number", `[\d.]+([eE][-+]?\d+)?`, "Expected a number.")
	case decl.ListKind:
		return w.anyOf(key, form, form.Parts[0]) // one item may stand for a list of itself
	case decl.DictionaryKind:
		return typed("object", "null").with("additionalProperties", w.of(form.Parts[0], key))
	case decl.RecordKind:
		return w.record(form)
	case decl.EitherKind:
		return w.anyOf(key, form.Parts...)
	}
	text := typed("string", "number", "boolean")
	if form.Words != nil {
		text["examples"] = form.Words
	}
	return text
}

func (w *schemaWriter) anyOf(key string, forms ...decl.Form) schema {
	var choices []schema
	for _, form := range forms {
		if form.Kind == decl.ListKind {
			choices = append(choices, typed("array", "null").with("items", w.of(form.Parts[0], key)))
		} else {
			choices = append(choices, w.of(form, key))
		}
	}
	return schema{"anyOf": choices}
}

func (w *schemaWriter) record(form decl.Form) schema {
	properties := schema{}
	var names []string
	for _, key := range form.Keys() {
		value := w.of(key.Form, key.Name).with("description", key.Doc)
		if text := w.defaults.of(key); json.Valid([]byte(text)) {
			value["default"] = json.RawMessage(text) // a number or a switch
		} else if text != "" {
			value["default"] = text
		}
		properties[key.Name], names = value, append(names, key.Name)
	}
	// Other spellings of a key, and YAML's key for merging, go unchecked.
	unchecked := schema{anySpelling(append(names, "<<")...): schema{}, splitOff: typed("null")}
	return schema{"type": []string{"object", "null"}, "properties": properties, "patternProperties": unchecked,
		"additionalProperties": false}
}

// splitOff matches the keys that YAML makes of the rest of 3,2 or <3,2,1> or
// rgb(1, 2, 3) within braces. The reader joins them up again.
const splitOff = `^[-+]?[\d.]+%?[>)]?$`

// narrow adds what is known about the text of a named form. The patterns are
// loose, since flagging a valid value is worse than missing a mistake.
func (w *schemaWriter) narrow(s schema, form decl.Form) schema {
	mismatch := "This is no " + form.Name + "."
	switch form.Name {
	case "colour":
		const digits = `^#([\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$`
		const function, spacedName = `^[Rr][Gg][Bb][Aa]?\(`, `^[A-Za-z]+([-_ ][A-Za-z]+)+$`
		// An unquoted #ffc800 is a comment to YAML, which leaves a null.
		other := typed("string", "null").matching(digits+"|"+function+"|"+spacedName, mismatch)
		names := slices.Concat(colornames.Names, []string{"rebeccapurple", "transparent"})
		return schema{"anyOf": append(spellingsOf(names), other)}
	case "hex":
		return s.with("type", []string{"string", "number", "array"}).
			matching(`^[<(\[]?\s*[-+]?[A-Za-z]{0,5}[-+]?\d`, mismatch)
	case "area":
		return w.anyOf("area", slices.Concat(form.Parts, []decl.Form{hexForm})...)
	case "length":
		units := caseless("px", "mm", "cm", "in", "pt")
		return typed("string", "integer").matching(`^\+?[\d.]+\s*(`+units+`)?$`, mismatch)
	case "size":
		return typed("string").matching(`^\d+\s*[xX×]\s*\d+$`, mismatch)
	case "time":
		return typed("string").matching(`^([\d.]+\s*[A-Za-zµ]+\s*)+$`, mismatch)
	case "theme":
		return typed("string").with("examples", form.Words).matching(anySpelling(form.Words...)+`|[./\\]`, mismatch)
	case "terrain":
		s["examples"] = slices.Sorted(maps.Keys(theme.Classic().Terrains))
	case "icon":
		s["examples"] = slices.Sorted(maps.Keys(theme.Classic().Icons))
	case "line":
		s["examples"] = slices.Sorted(maps.Keys(theme.Classic().Lines))
	}
	return s
}

// spellingsOf returns an enum for an editor to offer, and a pattern for the other spellings.
func spellingsOf(words []string) []schema {
	return []schema{{"enum": words}, typed("string").with("pattern", anySpelling(words...))}
}

// anySpelling matches some words as the reader does. A schema's patterns have no flag for letter case.
func anySpelling(words ...string) string {
	variants := strings.NewReplacer(caseless("color"), caseless("colo")+"[Uu]?[Rr]",
		caseless("grey"), "[Gg][Rr][AaEe][Yy]", "-", "[-_ ]?")
	return "^(" + variants.Replace(caseless(words...)) + ")$"
}

// caseless matches any of some lower-case words, in which no character has a meaning in patterns.
func caseless(words ...string) string {
	var pattern strings.Builder
	for _, r := range strings.Join(words, "|") {
		if upper := unicode.ToUpper(r); upper != r {
			fmt.Fprintf(&pattern, "[%c%c]", upper, r)
		} else {
			pattern.WriteRune(r)
		}
	}
	return pattern.String()
}
